//! Storing an event that has passed its check, and refusing one that has not.

use apipay_api_types::{
    Error, Result,
    inbound::{Disposition, ReceivedOut},
};
use apipay_gateway::{Account, Verdict, Verification, Webhook};
use apipay_types::InboundEventId;

use super::{
    apply,
    check::{Checked, Finding, Passed},
    sql::{self, PendingEvent},
};
use crate::Payments;

/// Stores and applies an event that passed its check, and refuses one that did not.
pub async fn receive(payments: &Payments, checked: Checked) -> Result<ReceivedOut> {
    let count =
        |status: &'static str| metrics::counter!("apipay_inbound_webhooks_total", "status" => status).increment(1);
    let detail = match checked.0 {
        Finding::Passed(passed) => {
            return take(payments, *passed).await.inspect(|received| count(received.status.into()));
        }
        Finding::Refused(account, reason) => {
            let detail = format!("The event's signature was refused: {reason}");
            payments.refusals.note(account, reason).await?;
            detail
        }
        Finding::NoAccount => {
            "This event names no payment of this hub, so it cannot be verified. Post it to the account's webhook_url."
                .to_owned()
        }
    };
    count("refused");
    Err(Error::bad_request("invalid_signature", detail))
}

async fn take(payments: &Payments, passed: Passed) -> Result<ReceivedOut> {
    let Passed { account, webhook, verification, unsigned_slot: _slot } = passed;
    let Verification { verdict, event_type, event_id, acknowledgement } = verification;
    let status = match verdict {
        Verdict::Valid => accept(payments, &account, webhook, true, event_id, event_type).await?,
        // Its id is not kept: a forger could otherwise have the real event taken for a duplicate.
        Verdict::Unsigned => accept(payments, &account, webhook, false, None, event_type).await?,
        Verdict::Ignore | Verdict::Invalid(_) => Disposition::Unhandled,
    };
    Ok(ReceivedOut { received: true, status, acknowledgement })
}

async fn accept(
    payments: &Payments,
    account: &Account,
    request: Webhook,
    signed: bool,
    external_id: Option<String>,
    event_type: Option<String>,
) -> Result<Disposition> {
    payments.limits.gateway(account.id, signed)?;
    let event = PendingEvent { id: InboundEventId::new(), account_id: account.id, signed, retry_count: 0, request };
    let if_abandoned = payments.store.now() + payments.config.lease();
    let mut tx = payments.store.worker().await?;
    let new =
        sql::insert(&mut tx, account, &event, external_id.as_deref(), event_type.as_deref(), if_abandoned).await?;
    tx.commit().await?;
    if !new {
        return Ok(Disposition::Duplicate);
    }
    // It is stored, so from here on the answer is a 200 whatever happens.
    Ok(apply::handle(payments, account, &event).await.unwrap_or_else(|error| {
        tracing::warn!(%error, event = %event.id, "an inbound event's outcome was not recorded");
        Disposition::Queued
    }))
}
