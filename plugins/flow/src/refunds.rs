//! Refunds, which at Flow are offers that the buyer has ten days to accept.

use std::mem;

use apipay_plugin_sdk::amount::Decimal;
use apipay_plugin_sdk::lenient::Text;
use apipay_plugin_sdk::*;
use serde::Deserialize;

use crate::api::{self, Api, CURRENCY};
use crate::status::{OpenRefund, Order};

/// In a callback URL's query, the id of the operation that asked for the refund.
pub const REFUND: &str = "refund";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Offer {
    token: String,
    flow_refund_order: Text,
    status: String,
    amount: Decimal,
}

pub fn create(api: &Api, payment: &Payment, operation: &Operation, target: &ChargeAmount) -> Result<Observation> {
    let mut order: Order = payment.require_state()?;
    // The offer goes to whoever paid, who for a saved card is known only to Flow.
    let email = match &payment.payer.email {
        Some(email) if order.token.is_some() => email.clone(),
        _ => payer_email(api, &order)?,
    };
    let answer = api.post(
        "/refund/create",
        &[
            ("refundCommerceOrder", &operation.id),
            ("receiverEmail", &email),
            ("amount", &target.amount_minor.to_string()),
            ("flowTrxId", &target.charge_reference),
            ("urlCallBack", &http::with_query(&api.callback_url(payment), &[(REFUND, &operation.id)])),
        ],
    )?;
    let offer: Offer = api::success(answer)?.json()?;
    let asked = open(&offer.token, operation, target);
    Ok(report(&mut order, asked, &offer, Observation::new(Progress::Completed))?.with_state(&order))
}

/// No refund has been sent yet. An unknown one would never be sent, nor found.
fn payer_email(api: &Api, order: &Order) -> Result<String> {
    let status = order.status(api).map_err(|error| match error {
        GatewayError::Unknown(reason) => GatewayError::Unavailable(reason),
        error => error,
    })?;
    status.payer.0.ok_or_else(|| GatewayError::rejected("Flow shows no e-mail to refund to"))
}

fn read(api: &Api, token: &str) -> Result<Offer> {
    api::success(api.get("/refund/getStatus", &[("token", token)])?)?.json()
}

/// Adds what has become of the refunds that were open. One that cannot be read stays open, and holds up no other.
pub fn follow(api: &Api, mut order: Order, mut seen: Observation) -> Result<Observation> {
    for refund in mem::take(&mut order.refunds) {
        match read(api, &refund.token) {
            Ok(offer) => seen = report(&mut order, refund, &offer, seen)?,
            Err(error) => {
                log::warn(format!("a refund cannot be read: {}", error.message()));
                order.refunds.push(refund);
            }
        }
    }
    Ok(seen.with_state(&order))
}

pub fn hint(operation_id: &str, token: &str) -> String {
    format!("{operation_id}:{token}")
}

/// No call finds a refund whose answer was lost, but its callback brings its token. A refund's status names neither the
/// payment nor our id, so the proof is the operation's id in the callback's URL, which only Flow was told, and the amount.
pub fn adopt_lost(
    api: &Api,
    order: &mut Order,
    operation: &Operation,
    target: &ChargeAmount,
    hints: &[String],
) -> Result<()> {
    let prefix = hint(&operation.id, "");
    let Some(token) = hints.iter().find_map(|hint| hint.strip_prefix(&prefix)) else { return Ok(()) };
    let answer = api.get("/refund/getStatus", &[("token", token)])?;
    if api::is_not_found(&answer) || order.refunds.iter().any(|known| known.token == token) {
        return Ok(());
    }
    if api::success(answer)?.json::<Offer>()?.amount.to_minor(0)? == target.amount_minor {
        order.refunds.push(open(token, operation, target));
    }
    Ok(())
}

fn open(token: &str, operation: &Operation, target: &ChargeAmount) -> OpenRefund {
    let charge_reference = target.charge_reference.clone();
    OpenRefund { token: token.to_owned(), operation_id: operation.id.clone(), charge_reference }
}

fn report(order: &mut Order, asked: OpenRefund, offer: &Offer, seen: Observation) -> Result<Observation> {
    let status = match offer.status.as_str() {
        "refunded" => RefundStatus::Succeeded,
        "rejected" | "canceled" => RefundStatus::Failed,
        _ => RefundStatus::Pending,
    };
    let amount = Money::new(offer.amount.to_minor(0)?, CURRENCY);
    let mut refund = Refund::new(&asked.charge_reference, status, &offer.status, amount)
        .with_reference(&offer.flow_refund_order.0)
        .with_operation_id(&asked.operation_id);
    let seen = seen.with_reference(&asked.token);
    match status {
        RefundStatus::Pending => order.refunds.push(asked),
        RefundStatus::Failed => {
            let message = "The buyer did not accept Flow's offer of this refund, or it was canceled.";
            refund = refund.with_failure(Failure::new(FailureCode::ProcessingError, message));
        }
        RefundStatus::Succeeded => {}
    }
    Ok(seen.with_refund(refund))
}
