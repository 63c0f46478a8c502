//! Applying a stored event to the payments that it is about.

use std::time::Duration;

use apipay_domain::{
    InboundEventId, IntentId,
    gateway::{Call, GatewayError, Notice, Reply},
    now,
    payment::{Begun, Ending, wait_after},
};
use apipay_store::{Handling, PendingEvent};

use super::Disposition;
use crate::{Error, Hub, Result, accounts::Account, patience::Patience, payments::Desk};

/// How long an event waits for a payment that is busy. Gateways give only seconds for the answer.
const WAIT_FOR_TURN: Duration = Duration::from_secs(1);

/// An event that the gateway goes on refusing to explain is about something that it does not have.
const MAX_REFUSALS: i32 = 10;

enum Applied {
    To(IntentId),
    NotOurs,
    Later(Option<IntentId>),
}

/// Tries a stored event again, if it is still owed.
pub(crate) async fn retry(hub: &Hub, id: InboundEventId) -> Result<()> {
    let Some(event) = hub.store.worker().await?.pending_inbound(id).await? else { return Ok(()) };
    let account = hub.accounts.find(event.account_id).await?.ok_or_else(|| Error::not_found("gateway account"))?;
    handle(hub, &account, &PendingEvent { retry_count: event.retry_count.saturating_add(1), ..event }).await.map(drop)
}

pub(super) async fn handle(hub: &Hub, account: &Account, event: &PendingEvent) -> Result<Disposition> {
    let outcome = apply(hub, account, event).await;
    let (disposition, intent_id) = match outcome {
        Ok(Applied::To(id)) => (Disposition::Processed, Some(id)),
        Ok(Applied::NotOurs) => (Disposition::Unhandled, None),
        Ok(Applied::Later(id)) => (Disposition::Queued, id),
        Err(_) => (Disposition::Error, None),
    };
    let error = outcome.err();
    // Anyone can post an unsigned event, so none of those is retried for long either.
    let hopeless = !event.signed || error.as_ref().is_some_and(|error| error.code == "gateway_rejected");
    let owed = matches!(disposition, Disposition::Queued | Disposition::Error)
        && !(hopeless && event.retry_count >= MAX_REFUSALS);
    let handling = Handling {
        status: disposition.into(),
        intent_id,
        error: error.as_ref().map(|error| error.detail.as_str()),
        retry_count: event.retry_count,
        retry_at: owed.then(|| now() + wait_after(&hub.config.reconcile_schedule, event.retry_count.unsigned_abs())),
    };
    let mut tx = hub.store.worker().await?;
    tx.record_handling(event.id, handling).await?;
    tx.commit().await?;
    Ok(disposition)
}

async fn apply(hub: &Hub, account: &Account, event: &PendingEvent) -> Result<Applied> {
    let call = Call::ResolveWebhook { webhook: event.request.clone() };
    let notices = match hub.gateways.call(account, &account.plugin, None, call).await {
        Ok(Reply::Notices(notices)) => notices,
        Ok(_) | Err(GatewayError::Unsupported(_)) => Vec::new(),
        Err(error) => return Err(error.into()),
    };
    let desk = Desk::open(hub, account.scope).await?;
    let mut overall = Applied::NotOurs;
    for notice in &notices {
        let applied = match find(hub, account, event, notice).await? {
            Applied::To(id) => apply_notice(&desk, id, notice, event.signed).await?,
            other => other,
        };
        if matches!((&overall, &applied), (Applied::NotOurs, _) | (_, Applied::Later(_))) {
            overall = applied;
        }
    }
    Ok(overall)
}

/// Looks only among the payments of the account that the event came for.
async fn find(hub: &Hub, account: &Account, event: &PendingEvent, notice: &Notice) -> Result<Applied> {
    let named = notice.hint.payment_id.as_ref().and_then(|id| id.parse().ok());
    let mut tx = hub.store.tenant(account.scope.tenant_id).await?;
    // Asked first: a payment that learns its references between the two questions is then found by the second.
    let early =
        named.is_none() && tx.awaits_references(account.scope.livemode, account.id, event.request.received_at).await?;
    let references = if named.is_some() { &[] } else { notice.hint.references.as_slice() };
    Ok(match tx.find_payment(account.id, named, references).await? {
        Some(id) => Applied::To(id),
        None if early => Applied::Later(None),
        None => Applied::NotOurs,
    })
}

async fn apply_notice(desk: &Desk<'_>, id: IntentId, notice: &Notice, signed: bool) -> Result<Applied> {
    let observation = notice.observation.as_ref().filter(|_| signed);
    if observation.and_then(|observation| observation.payment_id.as_ref()).is_some_and(|named| *named != id.to_string())
    {
        return Err(
            GatewayError::Rejected { message: "the event names two payments".to_owned(), gateway_code: None }.into()
        );
    }
    let mut patience = Patience::new(WAIT_FOR_TURN);
    loop {
        let mut locked = desk.lock(id).await?;
        locked.catch_up()?;
        let begun = match observation {
            _ if locked.payment.work.session.is_none() => return Ok(Applied::NotOurs),
            Some(observation) if locked.payment.take_notice(observation, &locked.cx) => Begun::Done,
            Some(_) => Begun::Busy,
            None => locked.payment.read(notice.hint.references.clone(), &locked.cx),
        };
        match begun {
            Begun::Turn(turn) => {
                return match desk.run_alone(locked, turn).await? {
                    Ending::Answered | Ending::RefusalUpheld(_) => Ok(Applied::To(id)),
                    Ending::Stale => Ok(Applied::Later(Some(id))),
                    Ending::NothingDone(error) | Ending::Unknown(error) => Err(error.into()),
                };
            }
            Begun::Done => return locked.commit().await.map(|()| Applied::To(id)),
            Begun::Busy => locked.commit().await?,
        }
        if patience.wait().await.is_err() {
            return Ok(Applied::Later(Some(id)));
        }
    }
}
