//! Deliveries: test events and recovery for the merchant, and the operator's view with its manual retry.

use apipay_domain::{DeliveryId, EventId, TenantId, Timestamp, WebhookId, now};
use apipay_store::webhooks::{self as stored, Delivery, Endpoint, EndpointStatus};
use apipay_store::{PageQuery, TenantTx};
use chrono::SubsecRound;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::{IntoParams, ToSchema};

use super::attempts::AttemptOut;
use super::{Caller, commit, endpoints};
use crate::{Answer, Begun, Error, Hub, Idempotency, List, Operator, Result, paging};

pub const TEST_EVENT: &str = "webhook.test";

/// How many of its latest attempts a delivery shows: a list holds many deliveries, and each attempt two bodies.
const ATTEMPTS_IN_LIST: i64 = 10;
const ATTEMPTS_ALONE: i64 = 100;

/// `FAILED` once the retries have run out, or if the endpoint was disabled or deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "UPPERCASE")]
pub enum DeliveryStatus {
    #[serde(alias = "pending")]
    Pending,
    #[serde(alias = "retrying")]
    Retrying,
    #[serde(alias = "delivered")]
    Delivered,
    #[serde(alias = "failed")]
    Failed,
}

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct DeliveryFilter {
    /// Only this tenant's deliveries.
    #[param(value_type = Option<String>)]
    pub tenant_id: Option<TenantId>,
    /// Only those of live mode, or of test mode.
    pub livemode: Option<bool>,
    /// Only deliveries with this status.
    #[param(inline)]
    pub status: Option<DeliveryStatus>,
    /// Only deliveries to this endpoint.
    #[param(value_type = Option<String>)]
    pub webhook_id: Option<WebhookId>,
    /// Only deliveries of this event.
    #[param(value_type = Option<String>)]
    pub event_id: Option<EventId>,
}

/// One event to one endpoint.
#[derive(Debug, Serialize, ToSchema)]
pub struct DeliveryOut {
    #[schema(value_type = String, example = "whd_06dkb4wq2xv7h3r9m5c8e1t0yg")]
    pub id: DeliveryId,
    #[schema(example = "webhook_delivery")]
    pub object: &'static str,
    #[schema(value_type = String, example = "ten_06dkb4wq2xv7h3r9m5c8e1t0yg")]
    pub tenant_id: TenantId,
    pub livemode: bool,
    #[schema(value_type = String, example = "wh_06dkb4wq2xv7h3r9m5c8e1t0yg")]
    pub webhook_id: WebhookId,
    /// The endpoint's URL as it is now.
    #[schema(example = "https://shop.example/webhooks")]
    pub url: String,
    #[schema(value_type = String, example = "evt_06dkb4wq2xv7h3r9m5c8e1t0yg")]
    pub event_id: EventId,
    #[schema(example = "payment_intent.succeeded")]
    pub event_type: String,
    pub status: DeliveryStatus,
    /// All its attempts, replays too.
    pub attempt_count: i64,
    /// The latest attempts, oldest first: up to 10 in a list, and otherwise 100.
    pub attempts: Vec<AttemptOut>,
    #[schema(required, value_type = Option<String>, format = DateTime)]
    pub next_retry_at: Option<Timestamp>,
    #[schema(required, value_type = Option<String>, format = DateTime)]
    pub delivered_at: Option<Timestamp>,
    #[schema(required, value_type = Option<String>, format = DateTime)]
    pub failed_at: Option<Timestamp>,
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Timestamp,
    #[schema(value_type = String, format = DateTime)]
    pub updated_at: Timestamp,
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RecoveryIn {
    pub since: Since,
}

/// Deliveries made at or after this time: RFC 3339, or Unix seconds. The endpoint's `missed_since` or `failing_since`
/// gives all that it has missed.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(untagged, expecting = "must be a time such as 2026-01-31T12:00:00Z, or whole Unix seconds")]
pub enum Since {
    #[schema(format = DateTime, example = "2026-01-31T12:00:00Z")]
    Text(String),
    Seconds(i64),
}

#[derive(Debug, Serialize, ToSchema)]
pub struct RecoveryOut {
    #[schema(example = "webhook_recovery")]
    pub object: &'static str,
    #[schema(value_type = String, example = "wh_06dkb4wq2xv7h3r9m5c8e1t0yg")]
    pub webhook_id: WebhookId,
    /// How many deliveries were queued.
    #[schema(example = 12)]
    pub recovered: i64,
}

impl DeliveryOut {
    fn new(row: Delivery, attempts: Vec<stored::Attempt>) -> Self {
        Self {
            id: row.id,
            object: "webhook_delivery",
            tenant_id: row.tenant_id,
            livemode: row.livemode,
            webhook_id: row.endpoint_id,
            url: row.url,
            event_id: row.event_id,
            event_type: row.event_type,
            status: match row.status {
                stored::DeliveryStatus::Pending => DeliveryStatus::Pending,
                stored::DeliveryStatus::Retrying => DeliveryStatus::Retrying,
                stored::DeliveryStatus::Delivered => DeliveryStatus::Delivered,
                stored::DeliveryStatus::Failed => DeliveryStatus::Failed,
            },
            attempt_count: row.attempt_count,
            attempts: attempts.into_iter().map(AttemptOut::from).collect(),
            next_retry_at: row.next_retry_at,
            delivered_at: row.delivered_at,
            failed_at: row.failed_at,
            created_at: row.created_at,
            updated_at: row.updated_at,
        }
    }
}

/// Sends a `webhook.test` event to this endpoint alone, whatever it subscribes to.
pub async fn send_test(
    hub: &Hub,
    caller: Caller<'_>,
    id: WebhookId,
    idem: &Idempotency,
) -> Result<Answer<DeliveryOut>> {
    let mut tx = caller.write(hub).await?;
    if let Begun::Replay(answer) = idem.begin(&mut tx).await? {
        return Ok(answer);
    }
    let endpoint = caller.endpoint(&mut tx, id).await?;
    if endpoint.status != EndpointStatus::Enabled {
        return Err(disabled());
    }
    let event_id = EventId::new();
    let event = json!({
        "id": event_id,
        "type": TEST_EVENT,
        "created": now().timestamp(),
        "livemode": endpoint.livemode,
        "data": { "object": { "id": id, "object": "webhook", "livemode": endpoint.livemode } },
    });
    let delivery_id = tx.deliver_only_to(&endpoint, event_id, TEST_EVENT, &event.to_string()).await?;
    tx.audit(caller.audit("webhook.tested", id, json!({ "event_id": event_id })));
    let delivery = find(&mut tx, delivery_id).await?;
    commit(tx, idem, 202, &delivery).await
}

/// Sends again all that has failed since a time, and enables an endpoint that the hub had disabled.
pub async fn recover(
    hub: &Hub,
    caller: Caller<'_>,
    id: WebhookId,
    given: RecoveryIn,
    idem: &Idempotency,
) -> Result<Answer<RecoveryOut>> {
    let mut since = match given.since {
        Since::Text(text) => paging::time("since", &text)?,
        Since::Seconds(seconds) => paging::time("since", &seconds.to_string())?,
    };
    let mut tx = caller.write(hub).await?;
    if let Begun::Replay(answer) = idem.begin(&mut tx).await? {
        return Ok(answer);
    }
    let mut endpoint = caller.lock_endpoint(&mut tx, id).await?;
    // An event is older than its first failure, and whoever gives `failing_since` means to have that one too.
    if endpoint
        .failing_since
        .is_some_and(|failing| [0, 3, 6].map(|digits| failing.trunc_subsecs(digits)).contains(&since))
    {
        since = tx.missed_since(&[id.uuid()]).await?.into_values().fold(since, Timestamp::min);
    }
    match endpoint.status {
        EndpointStatus::Enabled => {}
        EndpointStatus::Failing => {
            endpoints::set_enabled(&mut endpoint, true);
            tx.save_endpoint(&Endpoint { updated_at: now(), ..endpoint }).await?;
        }
        EndpointStatus::Paused | EndpointStatus::Deleted => return Err(disabled()),
    }
    let recovered = tx.recover_deliveries(id, since).await?;
    tx.audit(caller.audit("webhook.recovered", id, json!({ "since": since, "recovered": recovered })));
    commit(tx, idem, 202, &RecoveryOut { object: "webhook_recovery", webhook_id: id, recovered }).await
}

pub async fn list(
    hub: &Hub,
    operator: &Operator,
    filter: &DeliveryFilter,
    page: &PageQuery,
) -> Result<List<DeliveryOut>> {
    let wanted = stored::DeliveryFilter {
        livemode: filter.livemode,
        status: filter.status.map(|status| match status {
            DeliveryStatus::Pending => stored::DeliveryStatus::Pending,
            DeliveryStatus::Retrying => stored::DeliveryStatus::Retrying,
            DeliveryStatus::Delivered => stored::DeliveryStatus::Delivered,
            DeliveryStatus::Failed => stored::DeliveryStatus::Failed,
        }),
        endpoint_id: filter.webhook_id,
        event_id: filter.event_id,
    };
    let rows = match operator.tenant_filter(filter.tenant_id)? {
        Some(tenant_id) => hub.store.tenant(tenant_id).await?.deliveries(wanted, page, ATTEMPTS_IN_LIST).await?,
        None => hub.store.worker().await?.deliveries(wanted, page, ATTEMPTS_IN_LIST).await?,
    };
    Ok(List::new(rows.map(|(row, attempts)| DeliveryOut::new(row, attempts)), |delivery| delivery.id))
}

/// An event's deliveries, one for each endpoint, oldest first.
pub(crate) async fn of_event(tx: &mut TenantTx, id: EventId) -> Result<Vec<DeliveryOut>> {
    let wanted = stored::DeliveryFilter { livemode: None, status: None, endpoint_id: None, event_id: Some(id) };
    let rows = tx.deliveries(wanted, &PageQuery::first(100), ATTEMPTS_IN_LIST).await?.items;
    Ok(rows.into_iter().rev().map(|(row, attempts)| DeliveryOut::new(row, attempts)).collect())
}

pub async fn get(hub: &Hub, operator: &Operator, id: DeliveryId) -> Result<DeliveryOut> {
    find(&mut tenant_of(hub, operator, id).await?, id).await
}

/// One more attempt now, under the event's own idempotency key. If it fails, the schedule goes on as it was.
pub async fn retry(hub: &Hub, operator: &Operator, id: DeliveryId) -> Result<DeliveryOut> {
    operator.require_write()?;
    let mut tx = tenant_of(hub, operator, id).await?;
    let attempt_id = tx.queue_attempt(id, None).await?.ok_or_else(no_such_delivery)?;
    let delivery = find(&mut tx, id).await?;
    if tx.endpoint(None, delivery.webhook_id).await?.is_none() {
        return Err(Error::conflict("invalid_state", "This delivery's endpoint has been deleted."));
    }
    let details = json!({ "attempt_id": attempt_id });
    tx.audit(operator.audit(Some(delivery.tenant_id), "webhook_delivery.retried", id, details));
    tx.commit().await?;
    Ok(delivery)
}

/// A transaction of the delivery's tenant, or of the operator's own, in which another tenant's is not found.
async fn tenant_of(hub: &Hub, operator: &Operator, id: DeliveryId) -> Result<TenantTx> {
    let tenant_id = match operator.tenant_id() {
        Some(own) => own,
        None => hub.store.worker().await?.tenant_of_delivery(id).await?.ok_or_else(no_such_delivery)?,
    };
    Ok(hub.store.tenant(tenant_id).await?)
}

async fn find(tx: &mut TenantTx, id: DeliveryId) -> Result<DeliveryOut> {
    let (row, attempts) = tx.delivery(id, ATTEMPTS_ALONE).await?.ok_or_else(no_such_delivery)?;
    Ok(DeliveryOut::new(row, attempts))
}

fn no_such_delivery() -> Error {
    Error::not_found("webhook delivery")
}

fn disabled() -> Error {
    Error::conflict("invalid_state", "This webhook endpoint is disabled. Set `enabled` to true first.")
}
