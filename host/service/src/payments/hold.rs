//! Capture and cancel.

use apipay_domain::{
    IntentId, Scope,
    gateway::GatewayError,
    payment::{Context, Ending, Payment, Status},
};

use super::{Caller, CaptureIn, Desk, PaymentIntentOut, input::positive};
use crate::{Answer, Error, Hub, Idempotency, Result};

pub async fn capture(
    hub: &Hub,
    scope: Scope,
    caller: &Caller,
    id: IntentId,
    input: CaptureIn,
    key: &Idempotency,
) -> Result<Answer<PaymentIntentOut>> {
    let amount = input.amount_minor.map(positive).transpose()?;
    let request = |payment: &mut Payment, cx: &Context<'_>| Ok(payment.capture(amount, cx)?);
    let conclude = |payment: &Payment, ending| outcome(hub, payment, ending, Status::Succeeded);
    Desk::open(hub, scope).await?.act(id, caller, key, request, conclude).await
}

pub async fn cancel(
    hub: &Hub,
    scope: Scope,
    caller: &Caller,
    id: IntentId,
    key: &Idempotency,
) -> Result<Answer<PaymentIntentOut>> {
    let request = |payment: &mut Payment, cx: &Context<'_>| Ok(payment.cancel(cx)?);
    let conclude = |payment: &Payment, ending| outcome(hub, payment, ending, Status::Canceled);
    Desk::open(hub, scope).await?.act(id, caller, key, request, conclude).await
}

/// The intent, if it reached `goal` or still may. Otherwise why not.
fn outcome(hub: &Hub, payment: &Payment, ending: Option<Ending>, goal: Status) -> Result<PaymentIntentOut> {
    let status = payment.intent.status;
    match ending {
        _ if status == goal => {}
        None => {}
        Some(_) if status == Status::Succeeded => {
            return Err(Error::conflict("invalid_state", "The buyer paid first, so the payment has SUCCEEDED."));
        }
        Some(_) if status.is_final() => {
            let detail = format!("The gateway had already ended this payment, which is now {}.", status.name());
            return Err(Error::conflict("invalid_state", detail));
        }
        Some(Ending::NothingDone(error)) => return Err(error.into()),
        Some(Ending::Answered) if payment.work.operation.is_none() => {
            return Err(
                GatewayError::Rejected { message: "it left the payment open".to_owned(), gateway_code: None }.into()
            );
        }
        Some(_) => {}
    }
    Ok(PaymentIntentOut::with_link(payment, &hub.config))
}
