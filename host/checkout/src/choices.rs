//! The ways to pay that a page offers, and why the last one did not work.

use apipay_api_types::payments::{CheckoutGatewayOut, FailureOut};
use apipay_domain::payment::{Attempt, Status, TransactionStatus};
use apipay_payments::browser::BuyerView;
use serde_json::{Value, json};

use crate::ways::{CARD, Offer, Ways};

pub fn context(view: &BuyerView, words: &Value) -> Value {
    let BuyerView { tenant, payment, shown, .. } = view;
    let may_choose = payment.intent.status == Status::Created || (payment.may_leave() && !payment.is_being_confirmed());
    let obstacle = match tenant.require_active() {
        Err(_) => Some("suspended"),
        Ok(()) => view.card_removed.then_some("card_removed"),
    };
    let Some(checkout) = &shown.checkout else { return Value::Null };
    let mut ways = Ways::of(checkout, payment);
    ways.offers.retain(|_| may_choose && obstacle.is_none());
    let open = payment.current_attempt().and_then(|attempt| Open::of(view, attempt, ways.by_method));
    if let Some(open) = &open {
        ways.offers.retain(|offer| open.is_worth_leaving_for(offer));
        ways.offers.iter_mut().for_each(|offer| offer.another = open.could_be_taken_for(offer));
    }
    let open_at = open.map(|open| match open.method {
        Some(method) if method != CARD => method_name(view, words),
        _ if checkout.routed && ways.by_method => Value::Null,
        _ => json!(open.gateway.name),
    });
    json!({
        "ways": ways.shown(words),
        "by_method": ways.by_method,
        "routed": checkout.routed,
        "without_installments": view.without_installments,
        "obstacle": obstacle,
        "open_at": open_at,
        "reason": reason(view),
        "tries": payment.tries().count(),
        "tries_left": payment.tries_left(),
    })
}

/// The attempt that is under way.
struct Open<'a> {
    gateway: &'a CheckoutGatewayOut,
    method: Option<&'a str>,
    has_code: bool,
}

impl<'a> Open<'a> {
    fn of(view: &'a BuyerView, attempt: &'a Attempt, by_method: bool) -> Option<Self> {
        Some(Self {
            gateway: gateway_of(view, attempt)?,
            method: attempt.method().filter(|_| by_method),
            has_code: view.shown.instructions.as_ref().is_some_and(|todo| json!(todo.r#type) != "approval"),
        })
    }

    fn is_worth_leaving_for(&self, offer: &Offer<'_>) -> bool {
        match offer.method {
            method if method.map(|method| method.id.as_str()) != self.method => true,
            // A second code is no other way to pay, but another bank or phone number is.
            Some(method) if method.id != CARD => !method.fields.is_empty() && !self.has_code,
            // A rule can tell two accounts at one gateway apart.
            _ if offer.routed => offer.gateway.gateway_id != self.gateway.gateway_id,
            _ => offer.gateway.name != self.gateway.name,
        }
    }

    /// A confirm that names neither another gateway nor another method is a copy of the one that opened the attempt.
    fn could_be_taken_for(&self, offer: &Offer<'_>) -> bool {
        let names_no_other = offer.routed || offer.gateway.gateway_id == self.gateway.gateway_id;
        names_no_other && offer.method.is_none_or(|method| method.id == CARD && self.method == Some(CARD))
    }
}

fn gateway_of<'a>(view: &'a BuyerView, attempt: &Attempt) -> Option<&'a CheckoutGatewayOut> {
    view.shown.checkout.as_ref()?.payment_methods.iter().find(|gateway| gateway.gateway_id == attempt.route.gateway_id)
}

/// What the method that paid, or that is open, is called.
pub fn method_name(view: &BuyerView, words: &Value) -> Value {
    let name = view.payment.shown_attempt().and_then(|attempt| {
        let id = attempt.method()?;
        let listed = gateway_of(view, attempt).and_then(|gateway| gateway.methods.iter().find(|it| it.id == id));
        Some(listed.map_or_else(|| json!(words["method"][id]["name"].as_str().unwrap_or(id)), |it| json!(it.name)))
    });
    name.unwrap_or_default()
}

/// Some gateways' pages stay open after a decline, so an open attempt can have a reason too.
fn reason(BuyerView { payment, shown, .. }: &BuyerView) -> Value {
    let Some(open) = payment.current_attempt() else {
        return json!(shown.last_error.as_ref().map(|error| &error.code));
    };
    let rejected = open.activity.charges().last().filter(|charge| charge.status == TransactionStatus::Rejected);
    let failure = rejected.and_then(|charge| charge.details.failure.as_ref());
    json!(failure.map(|failure| FailureOut::from(failure).for_buyer().code))
}
