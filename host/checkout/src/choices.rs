//! The ways to pay that a page offers, and why the last one did not work.

use apipay_api_types::payments::{CheckoutGatewayOut, FailureOut};
use apipay_domain::payment::{Payment, Status, TransactionStatus};
use apipay_payments::browser::BuyerView;
use serde_json::{Value, json};

pub fn context(view: &BuyerView) -> Value {
    let BuyerView { tenant, payment, shown, .. } = view;
    let listed = shown.checkout.as_ref().map_or(&[][..], |checkout| &checkout.payment_methods);
    let open = payment.current_attempt();
    let open_at = listed.iter().find(|gateway| open.is_some_and(|open| open.route.gateway_id == gateway.gateway_id));
    let may_choose = payment.intent.status == Status::Created || (payment.may_leave() && !payment.is_being_confirmed());
    let obstacle = match tenant.require_active() {
        Err(_) => Some("suspended"),
        Ok(()) => view.card_removed.then_some("card_removed"),
    };
    // A rule can tell two accounts at one gateway apart.
    let routed = shown.checkout.as_ref().is_some_and(|checkout| checkout.routed);
    let is_other = |gateway: &&CheckoutGatewayOut| {
        open_at
            .is_none_or(|open| if routed { open.gateway_id != gateway.gateway_id } else { open.name != gateway.name })
    };
    let offered = listed.iter().filter(is_other).filter(|_| may_choose && obstacle.is_none());
    let offered = offered.filter(|gateway| !gateway.requires_token).collect();
    json!({
        "gateways": if routed { offered } else { one_of_each_name(payment, offered) },
        "routed": routed,
        "without_installments": view.without_installments,
        "obstacle": obstacle,
        "open_at": open_at.map(|gateway| &gateway.name),
        "reason": reason(view),
        "tries": payment.tries().count(),
        "tries_left": payment.tries_left(),
    })
}

/// A buyer cannot tell two accounts at one gateway apart, so the oldest stands for all, until it turns the payment away.
/// Those that have done so come last.
fn one_of_each_name<'a>(payment: &Payment, mut gateways: Vec<&'a CheckoutGatewayOut>) -> Vec<&'a CheckoutGatewayOut> {
    let refusals = || payment.attempts.iter().filter(|attempt| !attempt.reached_gateway());
    gateways.sort_by_key(|gateway| refusals().filter(|attempt| attempt.route.gateway_id == gateway.gateway_id).count());
    let mut names = std::collections::BTreeSet::new();
    gateways.retain(|gateway| names.insert(&gateway.name));
    gateways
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
