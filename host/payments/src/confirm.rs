//! Confirm, which begins an attempt at a gateway and, after a redirect, settles it.

use std::{collections::BTreeMap, sync::Arc};

use apipay_api_types::{
    Error, Result,
    payments::{ConfirmIn, PaymentIntentOut},
};
use apipay_db::{Answer, Idempotency};
use apipay_domain::payment::{
    Attempt, CallOutcome, Context, Inputs, LeasedCall, Method, NewAttempt, NextStep, Payment, RoutingReason, Setup,
    Status,
};
use apipay_gateway::Source;
use apipay_types::{AttemptId, IntentId, OperationId, Scope};

use crate::{
    Caller, Payments,
    candidates::{self, Candidates, is_named},
    change::PendingChange,
    command::{Command, Target},
    confirmation::{ATTEMPT_PARAM, Confirmation},
    executor::Executor,
    links::{BuyerLinks, with_query},
    show,
};

/// How many tries a buyer has on the hub's own checkout, unless the merchant says.
const CHECKOUT_ATTEMPTS: u8 = 5;

pub async fn confirm(
    payments: &Payments,
    scope: Scope,
    caller: &Caller,
    id: IntentId,
    input: ConfirmIn,
    query: BTreeMap<String, String>,
    key: &Idempotency,
) -> Result<Answer<PaymentIntentOut>> {
    run(payments, scope, caller, id, Confirmation::new(input, query)?, key).await
}

pub(crate) async fn run(
    payments: &Payments,
    scope: Scope,
    caller: &Caller,
    id: IntentId,
    confirmation: Confirmation,
    key: &Idempotency,
) -> Result<Answer<PaymentIntentOut>> {
    let executor = Executor::new(payments, scope).await?;
    let only = confirmation.gateway_id.as_deref().filter(|_| !caller.is_buyer() && confirmation.tokens.is_empty());
    let candidates = Candidates(payments.gateways.candidates(scope, id, only).await?);
    executor.execute(Confirm::new(&executor, caller, id, &candidates, &confirmation), caller, key).await
}

pub(crate) struct Confirm<'a> {
    executor: &'a Executor<'a>,
    caller: &'a Caller,
    id: IntentId,
    candidates: &'a Candidates,
    pub confirmation: &'a Confirmation,
    /// The attempt whose call this request has waited for.
    awaited: Option<AttemptId>,
    /// The attempt to begin, with its number, once the open one has been left.
    next: Option<Box<(u32, NewAttempt)>>,
}

impl Command for Confirm<'_> {
    type Output = PaymentIntentOut;

    fn intent_id(&self) -> IntentId {
        self.id
    }

    fn in_hand(&self) -> Option<Target> {
        let created = self.executor.payments.created.remove(&(self.executor.scope, self.id))?;
        matches!(self.caller, Caller::Merchant).then(|| Target::Cached(Arc::unwrap_or_clone(created)))
    }

    async fn begin(&mut self, change: &mut PendingChange<'_>) -> Result<NextStep> {
        let (payment, confirmation) = (&change.payment, self.confirmation);
        let status = payment.intent.status;
        // A return that comes late, or twice, must not begin an attempt.
        let is_late_return = confirmation.is_only_a_return() && payment.tries().next().is_some();
        if status != Status::Created || is_late_return {
            confirmation.check_as_return(&payment.intent.order.details)?;
        }
        self.next = None;
        let awaited = self.awaited.and_then(|id| payment.attempt(id)).filter(|awaited| awaited.reached_gateway());
        match payment.current_attempt() {
            Some(current) if current.is_operating(&change.cx) => {
                self.awaited = Some(current.id);
                Ok(NextStep::Busy)
            }
            Some(current) if self.asks_for_another(current) => self.leave(change).await,
            Some(_) => self.carry_on(change),
            None if is_late_return => self.carry_on(change),
            // A double click has the answer of the first, and uses up no second try.
            None if status.is_final() || awaited.is_some_and(|awaited| !self.asks_for_another(awaited)) => {
                Ok(NextStep::Done)
            }
            None => {
                let attempt = self.plan(change).await?;
                Ok(change.payment.open(attempt, &change.cx)?)
            }
        }
    }

    fn resume(&self, payment: &mut Payment, cx: &Context<'_>) -> Option<LeasedCall> {
        let (_, next) = self.next.as_deref().filter(|_| self.is_yet_to_begin(payment))?;
        match payment.open(next.clone(), cx) {
            Ok(NextStep::Call(call)) => Some(call),
            _ => None,
        }
    }

    fn finish(&self, payment: &Payment, outcome: Option<CallOutcome>) -> Result<PaymentIntentOut> {
        if let Some(CallOutcome::NothingDone(error)) = outcome
            && !payment.intent.status.is_final()
            && !self.is_yet_to_begin(payment)
        {
            return Err(self.confirmation.refused_param(&error).unwrap_or_else(|| error.into()));
        }
        let shown = show::intent_with_link(&self.executor.payments.config, payment);
        Ok(if self.caller.is_buyer() { shown.for_buyer(payment, self.candidates.checkout(payment)) } else { shown })
    }
}

impl<'a> Confirm<'a> {
    pub fn new(
        executor: &'a Executor<'a>,
        caller: &'a Caller,
        id: IntentId,
        candidates: &'a Candidates,
        confirmation: &'a Confirmation,
    ) -> Self {
        Self { executor, caller, id, candidates, confirmation, awaited: None, next: None }
    }

    /// Chooses the gateway and checks all that can be checked before any call.
    async fn plan(&self, change: &mut PendingChange<'_>) -> Result<NewAttempt> {
        let Self { executor, candidates, confirmation, .. } = self;
        executor.tenant.require_active()?;
        let fixed = self.fixed_gateway(&change.payment)?.map(str::to_owned);
        let mut order = change.payment.intent.order.clone();
        confirmation.apply_to(&mut order.details)?;
        let (method, card) = match (order.payment_method_id, confirmation.token_field()) {
            (Some(_), Some(field)) => return Err(Error::invalid(field, "cannot be given with a payment_method_id")),
            (Some(id), None) => (Method::SavedCard, Some(change.saved_card(id).await?.credential.0)),
            (None, Some(_)) => (Method::Token, None),
            (None, None) => (Method::Hosted, None),
        };
        let named = fixed.as_deref().or(confirmation.gateway_id.as_deref());
        let candidate = candidates.choose(named, &confirmation.tokens, &order, method)?;
        let token = confirmation.token_for(&candidate.account.gateway_id).map(str::to_owned);
        let reason = match named {
            _ if card.is_some() => RoutingReason::SavedCard,
            None => RoutingReason::OnlyFit,
            Some(_) if fixed.is_none() && self.caller.is_buyer() => RoutingReason::Buyer,
            Some(_) => RoutingReason::Merchant,
        };

        let (payment, max_attempts) = (&change.payment, self.max_attempts(&change.payment));
        let links = BuyerLinks::new(&executor.payments.config, payment.intent.id, &payment.intent.secrets.return_token);
        let number = max_attempts.map(|_| (ATTEMPT_PARAM.to_owned(), payment.next_attempt_number().to_string()));
        let for_own_pages = || number.iter().chain(confirmation.checkout.iter().flatten()).cloned();
        let return_url = links.coming_back(order.details.return_url.as_deref(), "payment_intent");
        let inputs = Inputs {
            source: card.map(Source::SavedCard).or(token.map(Source::Token)).unwrap_or(Source::Hosted),
            params: confirmation.opening_params(),
            return_url: match order.details.return_url {
                Some(_) => with_query(&return_url, number.clone()),
                None => with_query(&return_url, for_own_pages()),
            },
            test_page_url: links.test_page(executor.scope.livemode).map(|url| with_query(&url, for_own_pages())),
        };
        let setup = Setup {
            order_id: OperationId::new(),
            capabilities: candidates::capabilities(candidate)?.into(),
            payer: order.details.payer,
            installments: order.details.installments,
            max_attempts,
            reason,
        };
        Ok(NewAttempt { route: candidates::route(candidate), plugin: candidate.plugin.clone(), setup, inputs })
    }

    /// Closes the open attempt, for one at another gateway or with another card.
    async fn leave(&mut self, change: &mut PendingChange<'_>) -> Result<NextStep> {
        let payment = &change.payment;
        self.fixed_gateway(payment)?;
        let has_a_try = self.max_attempts(payment).is_some_and(|limit| payment.tries().count() < limit.into());
        if has_a_try && payment.may_leave() {
            self.next = Some(Box::new((payment.next_attempt_number(), self.plan(change).await?)));
            return Ok(change.payment.leave(&change.cx)?);
        }
        let remedy = if has_a_try && payment.tries_left() > 0 {
            "It may have been paid, so no other way is taken until it is settled."
        } else {
            "It has no other try left. Cancel it, or make a new intent."
        };
        Err(match payment.current_attempt().filter(|current| self.names_another_gateway(current)) {
            Some(Attempt { route, .. }) => {
                Error::conflict("gateway_locked", format!("This payment is bound to {}. {remedy}", route.gateway_id))
            }
            None => {
                let detail = format!("This payment is already under way, so it takes no new payment_token. {remedy}");
                Error::conflict("invalid_state", detail)
            }
        })
    }

    /// Otherwise a confirm is a buyer's return, or a copy of the confirm that opened the attempt.
    fn carry_on(&self, change: &mut PendingChange<'_>) -> Result<NextStep> {
        let Confirmation { params, installments, attempt: number, .. } = self.confirmation;
        let Some(attempt) = change.payment.attempt_for_return(*number) else { return Ok(NextStep::Done) };
        if attempt.is_current() && installments.is_some_and(|asked| asked != attempt.setup.installments.unwrap_or(1)) {
            let detail = "This payment is already under way, so its installments cannot change. Cancel it, or make a new intent.";
            return Err(Error::conflict("invalid_state", detail));
        }
        let opened_with = &attempt.secrets.inputs.params;
        let is_copy = opened_with == params || *opened_with == self.confirmation.opening_params();
        if self.confirmation.token_field().is_some() || params.is_empty() || is_copy {
            return Ok(NextStep::Done);
        }
        Ok(change.payment.buyer_returned(*number, params.clone(), &change.cx)?)
    }

    fn asks_for_another(&self, attempt: &Attempt) -> bool {
        let token = self.confirmation.token_for(&attempt.route.gateway_id);
        let same_card = matches!(&attempt.secrets.inputs.source, Source::Token(used) if Some(used.as_str()) == token);
        let is_return = self.confirmation.attempt.is_some();
        !is_return && (self.names_another_gateway(attempt) || (self.confirmation.token_field().is_some() && !same_card))
    }

    fn names_another_gateway(&self, attempt: &Attempt) -> bool {
        self.confirmation.gateway_id.as_ref().is_some_and(|named| !is_named(&attempt.route.gateway_id, named))
    }

    fn is_yet_to_begin(&self, payment: &Payment) -> bool {
        self.next.as_deref().is_some_and(|(number, next)| {
            *number == payment.next_attempt_number()
                && payment.attempts.iter().all(|attempt| attempt.setup.order_id != next.setup.order_id)
        })
    }

    fn max_attempts(&self, payment: &Payment) -> Option<u8> {
        let Confirmation { checkout, tokens, .. } = self.confirmation;
        let by_default = checkout.as_ref().map(|_| CHECKOUT_ATTEMPTS).or(u8::try_from(tokens.len()).ok());
        payment.intent.order.details.max_attempts.or(by_default.filter(|count| *count > 0))
    }

    /// The gateway that was fixed at creation. The confirm may name no other.
    fn fixed_gateway<'p>(&self, Payment { intent, .. }: &'p Payment) -> Result<Option<&'p str>> {
        let Some(route) = intent.route.as_ref().filter(|_| intent.order.details.gateway_fixed) else { return Ok(None) };
        let gateway_id = route.gateway_id.as_str();
        match (&self.confirmation.gateway_id, intent.order.payment_method_id) {
            (Some(named), Some(_)) if !is_named(gateway_id, named) => {
                Err(candidates::wrong_gateway_for_card(gateway_id))
            }
            (Some(named), None) if !is_named(gateway_id, named) => {
                let detail =
                    format!("This payment is bound to {gateway_id}. To try another gateway, make a new intent.");
                Err(Error::conflict("gateway_locked", detail))
            }
            _ => Ok(Some(gateway_id)),
        }
    }
}
