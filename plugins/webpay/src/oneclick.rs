//! Oneclick Mall: charge a saved card. The payment is the parent order, with one child for the account's shop.

use apipay_plugin_sdk::amount::Decimal;
use apipay_plugin_sdk::*;
use serde::Serialize;

use crate::api;
use crate::commerce::Commerce;
use crate::inscriptions::Credential;
use crate::order::{Order, Status};

/// How long to keep looking for a charge that seems never to have arrived.
const WATCH_FOR_LATE_CHARGE: u64 = time::DAY;

#[derive(Serialize)]
struct ChargeRequest<'a> {
    username: String,
    tbk_user: String,
    buy_order: &'a str,
    details: [Detail<'a>; 1],
}

#[derive(Serialize)]
struct Detail<'a> {
    commerce_code: &'a str,
    buy_order: String,
    amount: Decimal,
    installments_number: u8,
}

/// Both orders follow from the host's id, so a charge can be found even if its answer is lost.
pub fn child_order(payment: &Payment) -> String {
    api::tagged_order("C", &payment.order_id)
}

pub fn charge(commerce: &Commerce, child_code: &str, payment: &Payment, credential: &str) -> Result<Observation> {
    let Credential { username, tbk_user } = state::decode(credential)?;
    let detail = Detail {
        commerce_code: child_code,
        buy_order: child_order(payment),
        amount: commerce.write_amount(payment.amount.minor),
        installments_number: payment.installments.filter(|count| *count > 1).unwrap_or(0),
    };
    let body = ChargeRequest { username, tbk_user, buy_order: &payment.order_id, details: [detail] };
    let order = Order::of(commerce, payment)?;
    let transaction = order.read(commerce.request("POST", "/transactions").json(&body).send()?)?;
    Ok(order.observe_authorization(&transaction)?.with_gateway_reference(&payment.order_id))
}

pub fn look_up(commerce: &Commerce, payment: &Payment, unsettled: Option<&Unsettled>) -> Result<Observation> {
    let order = Order::of(commerce, payment)?;
    let observation = match order.status()? {
        Status::Found(transaction) => order.observe(&transaction, unsettled)?,
        Status::TooOld => order.observe_too_old(unsettled),
        Status::NotFound => not_found(unsettled).look_again(None, payment.opened_at + WATCH_FOR_LATE_CHARGE),
    };
    Ok(observation.with_gateway_reference(&payment.order_id))
}

/// Until the request is overdue, "not found" may only mean that it is still on its way.
fn not_found(unsettled: Option<&Unsettled>) -> Observation {
    match unsettled {
        Some(Unsettled { kind: OperationKind::Create, overdue: true, .. }) => {
            let failure = Failure::new(FailureCode::ProcessingError, "The charge never reached Transbank.");
            Observation::new(Progress::Failed(failure))
        }
        _ => Observation::undetermined(),
    }
}
