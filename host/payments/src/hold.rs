//! Capture, cancel, and a look-up on request.

use apipay_api_types::{
    Error, Result,
    payments::{CaptureIn, PaymentIntentOut},
};
use apipay_db::{Answer, Idempotency};
use apipay_domain::payment::{CallOutcome, Payment, Status};
use apipay_gateway::GatewayError;
use apipay_types::{IntentId, Scope};

use crate::{Caller, Payments, command::Simple, creation::positive, executor::Executor, show};

pub async fn capture(
    payments: &Payments,
    scope: Scope,
    caller: &Caller,
    id: IntentId,
    input: CaptureIn,
    key: &Idempotency,
) -> Result<Answer<PaymentIntentOut>> {
    let amount = input.amount_minor.map(positive).transpose()?;
    let finish = |payment: &Payment, ended| answer(payments, payment, ended, Status::Succeeded);
    let command = Simple::new(id, |payment, cx| payment.capture(amount, cx), finish);
    Executor::new(payments, scope).await?.execute(command, caller, key).await
}

pub async fn cancel(
    payments: &Payments,
    scope: Scope,
    caller: &Caller,
    id: IntentId,
    key: &Idempotency,
) -> Result<Answer<PaymentIntentOut>> {
    let finish = |payment: &Payment, ended| answer(payments, payment, ended, Status::Canceled);
    Executor::new(payments, scope).await?.execute(Simple::new(id, Payment::cancel, finish), caller, key).await
}

/// Asks the gateway now.
pub async fn sync(payments: &Payments, scope: Scope, caller: &Caller, id: IntentId) -> Result<()> {
    let command = Simple::new(
        id,
        |payment, cx| Ok(payment.read_all(cx)),
        |_, outcome| match outcome {
            Some(CallOutcome::NothingDone(error) | CallOutcome::Unknown(error)) => Err(error.into()),
            _ => Ok(()),
        },
    );
    Executor::new(payments, scope).await?.execute(command, caller, &Idempotency::none()).await.map(drop)
}

/// The intent, if it reached `goal` or still may. Otherwise why not.
fn answer(
    payments: &Payments,
    payment: &Payment,
    outcome: Option<CallOutcome>,
    goal: Status,
) -> Result<PaymentIntentOut> {
    let status = payment.intent.status;
    match outcome {
        _ if status == goal => {}
        None => {}
        Some(_) if status == Status::Succeeded => {
            return Err(Error::conflict("invalid_state", "The buyer paid first, so the payment has SUCCEEDED."));
        }
        Some(_) if status.is_final() => {
            let detail = format!("The gateway had already ended this payment, which is now {}.", status.name());
            return Err(Error::conflict("invalid_state", detail));
        }
        Some(CallOutcome::NothingDone(error)) => return Err(error.into()),
        Some(CallOutcome::Answered)
            if payment.current_attempt().is_none_or(|current| current.operation().is_none()) =>
        {
            return Err(
                GatewayError::Rejected { message: "it left the payment open".to_owned(), gateway_code: None }.into()
            );
        }
        Some(_) => {}
    }
    Ok(show::intent_with_link(&payments.config, payment))
}
