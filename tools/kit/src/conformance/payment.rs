//! What the host keeps of a payment from one call to the next.

use apipay_gateway::{
    Call, Context, KnownCharge, NextAction, Observation, Operation, Payer, Payment, Progress, RefundStatus,
};
use apipay_types::{Amount, IntentId, Money, Timestamp};
use chrono::TimeDelta;

pub const RETURN_URL: &str = "https://shop.example/return";
pub const TEST_PAGE_URL: &str = "https://hub.example/test-page";
pub const EMAIL: &str = "buyer@example.com";
pub const CUSTOMER: &str = "customer-1";

pub fn new(id: IntentId, order_id: &str, amount: Money, opened_at: Timestamp) -> Payment {
    Payment {
        id,
        order_id: order_id.to_owned(),
        amount,
        manual_capture: false,
        description: None,
        reference: None,
        customer_ref: Some(CUSTOMER.to_owned()),
        payer: Payer { email: Some(EMAIL.to_owned()), ..Payer::default() },
        installments: None,
        return_url: RETURN_URL.to_owned(),
        test_page_url: Some(TEST_PAGE_URL.to_owned()),
        opened_at,
        expires_at: opened_at + TimeDelta::minutes(30),
        gateway_reference: None,
        state: None,
        charges: Vec::new(),
        refund_references: Vec::new(),
        context: Context::default(),
    }
}

/// The operation of a call that can move money.
pub fn operation(call: &mut Call) -> Option<&mut Operation> {
    match call {
        Call::CreatePayment { operation, .. }
        | Call::ConfirmPayment { operation, .. }
        | Call::Capture { operation, .. }
        | Call::Cancel { operation, .. }
        | Call::Refund { operation, .. } => Some(operation),
        _ => None,
    }
}

pub fn absorb(payment: &mut Payment, observation: &Observation) {
    payment.state = observation.state.clone().or(payment.state.take());
    payment.gateway_reference = observation.gateway_reference.clone().or(payment.gateway_reference.take());
    if let Progress::AwaitingBuyer(Some(NextAction::Instructions(instructions))) = &observation.progress {
        payment.expires_at = payment.expires_at.max(instructions.expires_at.unwrap_or_default());
    }
    payment.expires_at = payment.expires_at.max(observation.payable_until.unwrap_or_default());
    for charge in &observation.charges {
        let position = payment.charges.iter().position(|known| known.reference == charge.reference);
        let refunded = position.map_or(Amount::ZERO, |position| payment.charges.remove(position).refunded);
        payment.charges.push(KnownCharge {
            reference: charge.reference.clone(),
            status: charge.status,
            amount: charge.amount.amount,
            refunded: charge.refunded_total.unwrap_or(refunded),
            authorization_code: charge.receipt.as_ref().and_then(|receipt| receipt.authorization_code.clone()),
        });
    }
    for refund in &observation.refunds {
        if refund.reference.as_ref().is_some_and(|reference| payment.refund_references.contains(reference)) {
            continue;
        }
        payment.refund_references.extend(refund.reference.clone());
        let has_total = observation.charges.iter().any(|charge| charge.refunded_total.is_some());
        let known = payment.charges.iter_mut().find(|known| known.reference == refund.charge_reference);
        if let Some(known) = known.filter(|_| refund.status == RefundStatus::Succeeded && !has_total) {
            known.refunded = known.refunded + refund.amount.amount;
        }
    }
}
