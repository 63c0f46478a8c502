//! The attempts that one confirm may make: the first, and those that it fails over to.

use apipay_api_types::{
    Error, Result,
    links::{BuyerLinks, with_query},
};
use apipay_cards::{NOT_RETRYABLE, SameCard};
use apipay_domain::payment::{Answers, CallOutcome, Inputs, NewAttempt, Order, Payment, RoutingReason, Setup, Way};
use apipay_domain::routing::NotRetryable;
use apipay_gateway::{Advice, Candidate, CardUse, Initiator, Params, Source};
use apipay_routing::{
    candidates::{self, Candidates, is_named},
    fit::{self, Wanted},
};
use apipay_types::OperationId;

use crate::{
    Config,
    change::PendingChange,
    confirmation::{ATTEMPT_PARAM, Confirmation},
};

pub(crate) struct Plan<'a> {
    confirmation: &'a Confirmation,
    /// With the confirm's payer and instalments.
    order: Order,
    /// The one that was named, unless a card says as much.
    method: Option<String>,
    steps: Vec<Step<'a>>,
    /// The number that the first is to have. If another request takes it, the plan is void.
    first_number: u32,
    /// How many declines the card may have.
    declines_left: usize,
}

struct Step<'a> {
    candidate: &'a Candidate,
    source: Source,
    fields: Params,
    card_use: Option<CardUse>,
    reason: RoutingReason,
    order_id: OperationId,
}

impl<'a> Plan<'a> {
    /// Chooses the gateways, and checks all that can be checked before any call. `named` says who named one.
    pub async fn new(
        change: &mut PendingChange<'_>,
        candidates: &'a Candidates,
        confirmation: &'a Confirmation,
        named: Option<(String, RoutingReason)>,
        by_buyer: bool,
    ) -> Result<Self> {
        let mut order = change.payment.intent.order.clone();
        confirmation.apply_to(&mut order.details)?;
        refuse_barred_token(&change.payment, confirmation)?;
        let way = confirmation.way(&order)?;
        let SameCard { mut saved, charged, declines_left } = match (order.payment_method_id, way) {
            (Some(id), _) => change.saved_cards(id).await?,
            // A token that one gateway has declined is no other's.
            (None, Way::Token) => SameCard { declines_left: confirmation.tokens.len(), ..SameCard::default() },
            (None, _) => SameCard { declines_left: usize::MAX, ..SameCard::default() },
        };
        if let Some((gateway_id, by)) = &named {
            saved.truncate(1);
            if *by == RoutingReason::Buyer {
                candidates.require_offered(&order, way.method(), gateway_id)?;
            }
        }
        let (named, named_by) = named.unzip();
        let mut has_card: Vec<&str> = confirmation.tokens.keys().map(String::as_str).collect();
        let saved_at = saved.iter().map(|card| card.gateway_id.as_str());
        has_card.extend(saved_at.filter(|at| named.as_ref().is_none_or(|named| is_named(at, named))));
        let kept = &change.payment.intent.secrets.method_fields;
        let answers = Answers::new(&confirmation.fields, kept, &order);
        let initiator =
            if by_buyer { Initiator::Buyer } else { order.details.initiator.unwrap_or(Initiator::Merchant) };
        let wanted = Wanted { order: &order, way, answers, named: named.as_deref(), has_card: &has_card };
        let mut steps = Vec::new();
        for (candidate, by_rule) in candidates.choose(&change.payment, &wanted)? {
            let card = saved.iter().find(|card| card.account_id == candidate.account.id);
            let (source, otherwise) = match (card, confirmation.token_for(&candidate.account.gateway_id)) {
                (Some(card), _) => (Source::SavedCard(card.credential.0.clone()), Some(RoutingReason::SavedCard)),
                (None, _) if way == Way::SavedCard => {
                    return Err(candidates::wrong_gateway_for_card(&saved[0].gateway_id));
                }
                (None, token) => {
                    (token.map_or(Source::Hosted, |token| Source::Token(token.to_owned())), named_by.clone())
                }
            };
            let reason = by_rule.or(otherwise).unwrap_or(RoutingReason::OnlyFit);
            let card_use = card.map(|card| CardUse { initiator, first: !charged.contains(&card.id) });
            let fields = fit::field_values(candidate, &wanted)?;
            steps.push(Step { candidate, source, fields, card_use, reason, order_id: OperationId::new() });
        }
        let method = if let Way::Hosted(named) = way { named.map(str::to_owned) } else { None };
        Ok(Self {
            confirmation,
            order,
            method,
            steps,
            first_number: change.payment.next_attempt_number(),
            declines_left,
        })
    }

    /// The place of the step that the payment's latest attempt was made for.
    pub fn reached(&self, payment: &Payment) -> Option<usize> {
        self.steps
            .iter()
            .position(|step| payment.attempts.last().is_some_and(|last| last.setup.order_id == step.order_id))
    }

    /// How many of its attempts a gateway has taken up.
    pub fn tries_made(&self, payment: &Payment) -> usize {
        payment.tries().filter(|tried| self.steps.iter().any(|step| step.order_id == tried.setup.order_id)).count()
    }

    /// The attempt to make now, if any. `outcome` is that of the confirm's last call.
    pub fn next(&self, payment: &Payment, outcome: Option<&CallOutcome>, config: &Config) -> Option<NewAttempt> {
        let place = match (self.reached(payment), payment.attempts.last()) {
            (Some(place), Some(last)) => {
                let is_sure = matches!(outcome, Some(CallOutcome::Answered | CallOutcome::NothingDone(_)));
                let may_be_declined = self.tries_made(payment) < self.declines_left.max(1);
                (is_sure && last.invites_failover() && may_be_declined).then_some(place + 1)?
            }
            _ => (payment.next_attempt_number() == self.first_number).then_some(0)?,
        };
        let (Self { confirmation, order, .. }, step, intent) = (self, self.steps.get(place)?, &payment.intent);
        let max_attempts = confirmation.max_attempts(&order.details);
        let links = BuyerLinks::new(&config.public_url, intent.id, &intent.secrets.return_token);
        let number = max_attempts.map(|_| (ATTEMPT_PARAM.to_owned(), payment.next_attempt_number().to_string()));
        let for_own_pages = || number.iter().chain(confirmation.checkout.iter().flatten()).cloned();
        let return_url = links.coming_back(order.details.return_url.as_deref(), "payment_intent");
        let inputs = Inputs {
            source: step.source.clone(),
            params: confirmation.opening_params(),
            return_url: match order.details.return_url {
                Some(_) => with_query(&return_url, number.clone()),
                None => with_query(&return_url, for_own_pages()),
            },
            test_page_url: links.test_page(intent.scope.livemode).map(|url| with_query(&url, for_own_pages())),
            fields: step.fields.clone(),
            card_use: step.card_use,
            buyer_ip: confirmation.buyer_ip,
            locale: confirmation.locale.clone().filter(|_| order.details.locale.is_none()),
        };
        let setup = Setup {
            order_id: step.order_id,
            capabilities: step.candidate.capabilities.as_deref().ok()?.into(),
            payer: order.details.payer.clone(),
            installments: order.details.installments,
            method: self.method.clone(),
            max_attempts,
            reason: step.reason.clone(),
        };
        Some(NewAttempt {
            route: candidates::route(step.candidate),
            plugin: step.candidate.plugin.clone(),
            setup,
            inputs,
        })
    }
}

/// The tokens of one confirm are of one card, so what an issuer has said of one holds for all.
fn refuse_barred_token(payment: &Payment, confirmation: &Confirmation) -> Result<()> {
    let mut barred = payment.tries().filter(|tried| tried.failure().is_some_and(|why| why.advice() == Advice::Never));
    let is_given = |token: &String| confirmation.tokens.values().any(|given| given == token);
    if barred.any(|tried| matches!(&tried.secrets.inputs.source, Source::Token(used) if is_given(used))) {
        return Err(Error::conflict(NOT_RETRYABLE, format!("This card is not charged. {}", NotRetryable::Never)));
    }
    Ok(())
}
