//! Captures, cancels and refunds an order.

use apipay_plugin_sdk::{
    Account, ChargeAmount, ChargeStatus, GatewayError, Observation, Operation, Payment, Progress, Result,
};
use serde_json::{Value, json};

use crate::objects::Order;
use crate::observe::{self, has_charge, has_ended};
use crate::{api, status};

pub fn capture(account: &Account, payment: &Payment, target: &ChargeAmount) -> Result<Observation> {
    // No documented field would show how much of a hold was taken.
    if payment.charge(&target.charge_reference).is_none_or(|hold| hold.amount_minor != target.amount_minor) {
        return Err(GatewayError::rejected("a hold at Conekta can only be captured whole"));
    }
    let overtaken = |seen: &Observation| has_charge(seen, ChargeStatus::Captured) || has_ended(seen);
    match change(payment, "capture", None) {
        Ok(order) => observe::order(account, payment, &order),
        Err(refusal @ GatewayError::Rejected(_)) => {
            status::read(account, payment).ok().filter(overtaken).ok_or(refusal)
        }
        Err(error) => Err(error),
    }
}

/// Conekta documents a cancel only for unpaid cash. For anything else it is tried, and the order tells what came of it.
pub fn cancel(account: &Account, payment: &Payment) -> Result<Observation> {
    // What a cancel does to a paid order is not documented either, so none is sent for one.
    let before = status::read(account, payment)?;
    if has_charge(&before, ChargeStatus::Captured) || has_ended(&before) {
        return Ok(before);
    }
    let (seen, refusal) = match change(payment, "cancel", None) {
        Ok(order) => (observe::order(account, payment, &order)?, None),
        Err(refusal @ GatewayError::Rejected(_)) => (status::read(account, payment)?, Some(refusal)),
        Err(error) => return Err(error),
    };
    if has_charge(&seen, ChargeStatus::Captured) || has_ended(&seen) {
        return Ok(seen);
    }
    if matches!(seen.progress, Progress::AwaitingBuyer(_)) && !has_charge(&seen, ChargeStatus::Pending) {
        // It may still be paid. The observation asks for look-ups until it cannot, and any money is then surplus.
        return Ok(Observation { progress: Progress::Canceled, ..seen });
    }
    Err(refusal.unwrap_or_else(|| GatewayError::rejected("Conekta took the cancel, and left the charge as it was")))
}

pub fn refund(
    account: &Account,
    payment: &Payment,
    operation: &Operation,
    target: &ChargeAmount,
) -> Result<Observation> {
    let mut captured = payment.charges.iter().filter(|charge| charge.status == ChargeStatus::Captured);
    if captured.any(|charge| charge.reference != target.charge_reference) {
        return Err(GatewayError::rejected("the order has several paid charges, and a refund cannot name one of them"));
    }
    let order = change(payment, "refunds", Some(json!({"amount": target.amount_minor, "reason": "other"})))?;
    let mut seen = observe::order(account, payment, &order)?;
    if !status::claim_refund(&mut seen, &order, payment, operation, target) {
        return Err(GatewayError::unknown("Conekta took the refund, and its order does not show it"));
    }
    Ok(seen)
}

fn change(payment: &Payment, action: &str, body: Option<Value>) -> Result<Order> {
    api::post(&format!("{}/{action}", status::order_path(payment)?), body)
}
