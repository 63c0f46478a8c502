//! Events that gateways post: verify the raw bytes, store, then apply. A gateway never resends after a 200,
//! so what cannot be applied at once is retried by the hub.

mod apply;
pub mod check;
pub mod log;
mod refusals;

use apipay_domain::{
    InboundEventId,
    gateway::{Acknowledgement, Verdict, Verification, Webhook},
};
use apipay_store::{Addressee, PendingEvent};
use serde::Serialize;
use utoipa::ToSchema;

pub(crate) use apply::retry;
use check::{Checked, Finding, Passed};
pub(crate) use refusals::Refusals;

use crate::{Error, Hub, Result, accounts::Account};

/// What became of an event. The hub itself retries the last two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Disposition {
    Processed,
    Duplicate,
    Unhandled,
    Queued,
    Error,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct ReceivedOut {
    pub received: bool,
    pub status: Disposition,
    /// The answer that this gateway needs in place of the JSON.
    #[serde(skip)]
    pub acknowledgement: Option<Acknowledgement>,
}

/// Stores and applies an event that passed its check, and refuses one that did not.
pub async fn receive(hub: &Hub, checked: Checked) -> Result<ReceivedOut> {
    let count =
        |status: &'static str| metrics::counter!("apipay_inbound_webhooks_total", "status" => status).increment(1);
    let detail = match checked.0 {
        Finding::Passed(passed) => {
            return take(hub, *passed).await.inspect(|received| count(received.status.into()));
        }
        Finding::Refused(account, reason) => {
            let detail = format!("The event's signature was refused: {reason}");
            refusals::note(hub, account, reason).await?;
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

async fn take(hub: &Hub, passed: Passed) -> Result<ReceivedOut> {
    let Passed { account, webhook, verification, unsigned_slot: _slot } = passed;
    let Verification { verdict, event_type, event_id, acknowledgement } = verification;
    let status = match verdict {
        Verdict::Valid => accept(hub, &account, webhook, true, event_id, event_type).await?,
        // Its id is not kept: a forger could otherwise have the real event taken for a duplicate.
        Verdict::Unsigned => accept(hub, &account, webhook, false, None, event_type).await?,
        Verdict::Ignore | Verdict::Invalid(_) => Disposition::Unhandled,
    };
    Ok(ReceivedOut { received: true, status, acknowledgement })
}

async fn accept(
    hub: &Hub,
    account: &Account,
    request: Webhook,
    signed: bool,
    external_id: Option<String>,
    event_type: Option<String>,
) -> Result<Disposition> {
    hub.limits.gateway(account.id, signed)?;
    let event = PendingEvent { id: InboundEventId::new(), account_id: account.id, signed, retry_count: 0, request };
    let if_abandoned = apipay_domain::now() + hub.config.lease();
    let mut tx = hub.store.worker().await?;
    let new = tx
        .insert_inbound(addressee(account), &event, external_id.as_deref(), event_type.as_deref(), if_abandoned)
        .await?;
    tx.commit().await?;
    if !new {
        return Ok(Disposition::Duplicate);
    }
    // It is stored, so from here on the answer is a 200 whatever happens.
    Ok(apply::handle(hub, account, &event).await.unwrap_or_else(|error| {
        tracing::warn!(%error, event = %event.id, "an inbound event's outcome was not recorded");
        Disposition::Queued
    }))
}

fn addressee(account: &Account) -> Addressee<'_> {
    Addressee { scope: account.scope, account_id: account.id, gateway_id: &account.gateway_id }
}
