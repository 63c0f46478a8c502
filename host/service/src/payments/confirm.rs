//! Confirm, which opens a payment at its gateway and, after a redirect, settles it.

use std::collections::BTreeMap;

use apipay_domain::{
    IntentId, Scope,
    gateway::{Flow, Payer, PayerField, Source},
    payment::{Begun, Ending, Inputs, Method, Opening, Payment, Route, Status, Terms},
};

use super::{
    Caller, ConfirmIn, Desk, PaymentIntentOut,
    confirmation::Confirmation,
    desk::Request,
    draft::Draft,
    routing::{Offers, is_named},
};
use crate::{Answer, Error, Hub, Idempotency, Result, links::BuyerLinks};

pub async fn confirm(
    hub: &Hub,
    scope: Scope,
    caller: &Caller,
    id: IntentId,
    input: ConfirmIn,
    query: BTreeMap<String, String>,
    key: &Idempotency,
) -> Result<Answer<PaymentIntentOut>> {
    let confirmation = input.checked(query)?;
    let desk = Desk::open(hub, scope).await?;
    let offers = desk.offers(id, confirmation.gateway_id.as_deref().filter(|_| !caller.is_buyer())).await;
    let request = Confirm { desk: &desk, offers: &offers, confirmation: &confirmation };
    let show = |payment: &Payment, ending| match ending {
        Some(Ending::NothingDone(error)) if !payment.intent.status.is_final() => {
            Err(confirmation.refused_param(&error).unwrap_or_else(|| error.into()))
        }
        _ if caller.is_buyer() => {
            Ok(PaymentIntentOut::with_link(payment, &hub.config).for_buyer(offers.checkout(payment)))
        }
        _ => Ok(PaymentIntentOut::with_link(payment, &hub.config)),
    };
    desk.act(id, caller, key, request, show).await
}

pub(super) struct Confirm<'a> {
    pub desk: &'a Desk<'a>,
    pub offers: &'a Offers,
    pub confirmation: &'a Confirmation,
}

impl Request for Confirm<'_> {
    async fn begin(&self, draft: &mut Draft<'_>) -> Result<Begun> {
        let payment = &draft.payment;
        if payment.intent.status != Status::Created {
            self.confirmation.check_as_return(&payment.intent.order.details)?;
        }
        match payment.intent.status {
            status if status.is_final() => Ok(Begun::Done),
            _ if payment.is_operating(&draft.cx) => Ok(Begun::Busy),
            Status::Created => self.open(draft).await,
            _ => self.carry_on(draft),
        }
    }
}

impl Confirm<'_> {
    async fn open(&self, draft: &mut Draft<'_>) -> Result<Begun> {
        let Self { desk, offers, confirmation } = self;
        desk.tenant.require_active()?;
        self.keep_to_its_gateway(&draft.payment)?;
        confirmation.apply_to(&mut draft.payment.intent.order.details)?;
        let (method, source) = match (draft.payment.intent.order.payment_method_id, &confirmation.token) {
            (Some(_), Some(_)) => {
                return Err(Error::invalid("payment_token", "cannot be given with a payment_method_id"));
            }
            (Some(id), None) => {
                let card = draft.guard.saved_card(desk.hub, desk.scope, id).await?;
                (Method::SavedCard, Source::SavedCard(card.credential.0))
            }
            (None, Some(token)) => (Method::Token, Source::Token(token.clone())),
            (None, None) => (Method::Hosted, Source::Hosted),
        };
        let Payment { intent, secrets, .. } = &mut *draft.payment;
        let offer = match intent.route.as_ref().map(|route| &route.gateway_id).or(confirmation.gateway_id.as_ref()) {
            Some(gateway_id) => offers.named(gateway_id)?,
            None => offers.only_fit(&intent.order, method)?,
        };
        require_payer(offer.flow(&intent.order, method)?, &intent.order.details.payer, &offer.account.gateway_id)?;
        let capabilities = offer.capabilities()?;
        let links = BuyerLinks::new(&desk.hub.config, intent.id, &secrets.return_token);
        let opening = Opening {
            route: Route { plugin: Some(offer.plugin.clone()), ..offer.route() },
            terms: Terms::from(capabilities),
            inputs: Inputs {
                source,
                params: confirmation.opening_params(),
                return_url: links.coming_back(intent.order.details.return_url.as_deref(), "payment_intent"),
                test_page_url: links.test_page(desk.scope.livemode),
            },
        };
        Ok(draft.payment.open(opening, &draft.cx)?)
    }

    /// On a payment under way, a confirm is a buyer's return, or a copy of the confirm that opened it.
    fn carry_on(&self, draft: &mut Draft<'_>) -> Result<Begun> {
        let Confirmation { token, params, installments, .. } = self.confirmation;
        self.keep_to_its_gateway(&draft.payment)?;
        let opened_with = draft.payment.secrets.inputs.as_ref();
        let charged_in = draft.payment.intent.order.details.installments.unwrap_or(1);
        let is_copy = |inputs: &Inputs| inputs.params == *params || inputs.params == self.confirmation.opening_params();
        match token {
            _ if installments.is_some_and(|asked| asked != charged_in) => {
                let detail = "This payment is already under way, so its installments cannot change. Cancel it, or make a new intent.";
                Err(Error::conflict("invalid_state", detail))
            }
            Some(token) if opened_with.is_none_or(|inputs| inputs.source != Source::Token(token.clone())) => {
                let detail = "This payment is already under way, so it takes no new payment_token. Cancel it, or make a new intent.";
                Err(Error::conflict("invalid_state", detail))
            }
            None if !params.is_empty() && !opened_with.is_some_and(is_copy) => {
                Ok(draft.payment.buyer_returned(params.clone(), &draft.cx))
            }
            _ => Ok(Begun::Done),
        }
    }

    fn keep_to_its_gateway(&self, payment: &Payment) -> Result<()> {
        let (Some(route), Some(named)) = (&payment.intent.route, &self.confirmation.gateway_id) else { return Ok(()) };
        match payment.intent.order.payment_method_id {
            _ if is_named(&route.gateway_id, named) => Ok(()),
            Some(_) => Err(wrong_gateway_for_card(&route.gateway_id)),
            None => {
                let detail = format!(
                    "This payment is bound to {}. To try another gateway, make a new intent.",
                    route.gateway_id
                );
                Err(Error::conflict("gateway_locked", detail))
            }
        }
    }
}

pub(super) fn wrong_gateway_for_card(gateway_id: &str) -> Error {
    Error::invalid("gateway_id", format!("must be {gateway_id}, where the payment method was saved, or be left out"))
}

fn require_payer(flow: &Flow, payer: &Payer, gateway_id: &str) -> Result<()> {
    let name = |field| match field {
        PayerField::Email => "email".to_owned(),
        _ => format!("payer.{}", <&str>::from(field)),
    };
    let missing: Vec<String> = flow.missing_from(payer).into_iter().map(name).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let error = Error::bad_request("invalid_request", format!("{gateway_id} needs {}.", missing.join(", ")));
    Err(missing.into_iter().fold(error, |error, field| error.with_field(field, format!("is required by {gateway_id}"))))
}
