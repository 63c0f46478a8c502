//! Deliveries: test events and recovery for the merchant, and the operator's view with its manual retry.

use apipay_access::Operator;
use apipay_api_types::webhooks::{DeliveryFilter, DeliveryOut, RecoveryIn, RecoveryOut, Since};
use apipay_api_types::{Error, List, Page, PageQuery, Result, events::TEST_EVENT, paging};
use apipay_db::{
    Answer, Idempotency, KeyState, NewEvent, TenantTx, Tx,
    columns::parse,
    compression::{compress, decompress},
};
use apipay_types::{DeliveryId, EventId, Timestamp, WebhookId};
use chrono::SubsecRound;
use serde_json::json;
use uuid::Uuid;

use crate::caller::{Caller, Webhooks, commit};
use crate::endpoints::stored::{self, Endpoint, EndpointStatus};
use crate::wakeup::SENDS_TOPIC;
use crate::{attempts, event_log};

/// How many of its latest attempts a delivery shows: a list holds many deliveries, and each attempt two bodies.
const ATTEMPTS_IN_LIST: i64 = 10;
const ATTEMPTS_ALONE: i64 = 100;

/// Sends a `webhook.test` event to this endpoint alone, whatever it subscribes to.
pub async fn send_test(
    webhooks: &Webhooks,
    caller: &Caller,
    id: WebhookId,
    idem: &Idempotency,
) -> Result<Answer<DeliveryOut>> {
    let mut tx = caller.write(webhooks).await?;
    if let KeyState::Replay(answer) = idem.begin(&mut tx).await? {
        return Ok(answer);
    }
    let endpoint = stored::get(&mut tx, caller.livemode, id).await?;
    if endpoint.status != EndpointStatus::Enabled {
        return Err(disabled());
    }
    let object = json!({ "id": id, "object": "webhook", "livemode": endpoint.livemode });
    let event = NewEvent::new(endpoint.livemode, TEST_EVENT, tx.now(), &object)?;
    let delivery_id = deliver_only_to(&mut tx, &endpoint, &event).await?;
    tx.audit(caller.audit("webhook.tested", id, json!({ "event_id": event.id })));
    let delivery = find(&mut tx, delivery_id).await?;
    commit(tx, idem, 202, &delivery).await
}

/// Sends again all that has failed since a time, and enables an endpoint that the hub had disabled.
pub async fn recover(
    webhooks: &Webhooks,
    caller: &Caller,
    id: WebhookId,
    given: RecoveryIn,
    idem: &Idempotency,
) -> Result<Answer<RecoveryOut>> {
    let mut since = match given.since {
        Since::Text(text) => paging::time("since", &text)?,
        Since::Seconds(seconds) => paging::time("since", &seconds.to_string())?,
    };
    let mut tx = caller.write(webhooks).await?;
    if let KeyState::Replay(answer) = idem.begin(&mut tx).await? {
        return Ok(answer);
    }
    let mut endpoint = stored::lock(&mut tx, caller.livemode, id).await?;
    // An event is older than its first failure, and whoever gives `failing_since` means to have that one too.
    if endpoint
        .failing_since
        .is_some_and(|failing| [0, 3, 6].map(|digits| failing.trunc_subsecs(digits)).contains(&since))
    {
        since = stored::missed_since(&mut tx, &[id.uuid()]).await?.into_values().fold(since, Timestamp::min);
    }
    match endpoint.status {
        EndpointStatus::Enabled => {}
        EndpointStatus::Failing => {
            endpoint.updated_at = tx.now();
            endpoint.set_enabled(true, endpoint.updated_at);
            stored::save(&mut tx, &endpoint).await?;
        }
        EndpointStatus::Paused | EndpointStatus::Deleted => return Err(disabled()),
    }
    let recovered = requeue(&mut tx, id, since).await?;
    tx.audit(caller.audit("webhook.recovered", id, json!({ "since": since, "recovered": recovered })));
    commit(tx, idem, 202, &RecoveryOut { object: "webhook_recovery", webhook_id: id, recovered }).await
}

pub async fn list(
    webhooks: &Webhooks,
    operator: &Operator,
    filter: &DeliveryFilter,
    page: &PageQuery,
) -> Result<List<DeliveryOut>> {
    let deliveries = match operator.tenant_filter(filter.tenant_id)? {
        Some(tenant_id) => select(&mut *webhooks.store.tenant(tenant_id).await?, None, filter, page).await?,
        None => select(&mut *webhooks.store.worker().await?, None, filter, page).await?,
    };
    Ok(List::new(deliveries.map(|delivery| shown_to(operator, delivery)), |delivery| delivery.id))
}

/// An event's deliveries, one for each endpoint, oldest first.
pub async fn of_event(tx: &mut TenantTx, id: EventId) -> Result<Vec<DeliveryOut>> {
    let filter = DeliveryFilter { event_id: Some(id), ..DeliveryFilter::default() };
    Ok(select(tx, None, &filter, &PageQuery::first(100)).await?.items.into_iter().rev().collect())
}

pub async fn get(webhooks: &Webhooks, operator: &Operator, id: DeliveryId) -> Result<DeliveryOut> {
    Ok(shown_to(operator, find(&mut tenant_of(webhooks, operator, id).await?, id).await?))
}

fn shown_to(operator: &Operator, mut delivery: DeliveryOut) -> DeliveryOut {
    if operator.require_write().is_err() {
        delivery.attempts.iter_mut().for_each(attempts::hide_link);
    }
    delivery
}

/// One more attempt now, under the event's own idempotency key. If it fails, the schedule goes on as it was.
pub async fn retry(webhooks: &Webhooks, operator: &Operator, id: DeliveryId) -> Result<DeliveryOut> {
    operator.require_write()?;
    let mut tx = tenant_of(webhooks, operator, id).await?;
    let attempt_id = attempts::queue(&mut tx, id, None).await?.ok_or_else(no_such_delivery)?;
    let delivery = find(&mut tx, id).await?;
    if stored::find(&mut tx, None, delivery.webhook_id).await?.is_none() {
        return Err(Error::conflict("invalid_state", "This delivery's endpoint has been deleted."));
    }
    let details = json!({ "attempt_id": attempt_id });
    tx.audit(operator.audit(Some(delivery.tenant_id), "webhook_delivery.retried", id, details));
    tx.commit().await?;
    Ok(delivery)
}

/// A transaction of the delivery's tenant, or of the operator's own, in which another tenant's is not found.
async fn tenant_of(webhooks: &Webhooks, operator: &Operator, id: DeliveryId) -> Result<TenantTx> {
    let tenant_id = match operator.tenant_id() {
        Some(own) => own,
        None => {
            webhooks.store.locate("apipay.webhook_deliveries", id.uuid()).await?.ok_or_else(no_such_delivery)?.tenant_id
        }
    };
    Ok(webhooks.store.tenant(tenant_id).await?)
}

async fn find(tx: &mut TenantTx, id: DeliveryId) -> Result<DeliveryOut> {
    select(tx, Some(id), &DeliveryFilter::default(), &PageQuery::first(1))
        .await?
        .items
        .pop()
        .ok_or_else(no_such_delivery)
}

fn no_such_delivery() -> Error {
    Error::not_found("webhook delivery")
}

fn disabled() -> Error {
    Error::conflict("invalid_state", "This webhook endpoint is disabled. Set `enabled` to true first.")
}

/// The test of `failed_at` repeats that of the status, in the form that an index serves.
async fn select(
    tx: &mut Tx,
    id: Option<DeliveryId>,
    filter: &DeliveryFilter,
    page: &PageQuery,
) -> apipay_db::Result<Page<DeliveryOut>> {
    let range = tx.page_range(page).await?;
    let select = sqlx::query!(
        r#"SELECT id, tenant_id, livemode, endpoint_id, event_id, status, delivered_at, failed_at,
                  created_at, updated_at,
                  (SELECT url FROM apipay.webhook_endpoints WHERE id = d.endpoint_id) AS "url!",
                  (SELECT type FROM apipay.events WHERE id = d.event_id) AS "event_type!",
                  (SELECT body FROM apipay.events WHERE id = d.event_id) AS "body!",
                  (SELECT count(*) FROM apipay.webhook_attempts WHERE delivery_id = d.id) AS "attempt_count!",
                  ARRAY(SELECT id FROM apipay.webhook_attempts WHERE delivery_id = d.id
                        ORDER BY created_at DESC LIMIT $6) AS "attempt_ids!",
                  (SELECT due_at FROM apipay.webhook_sends
                   WHERE id = d.id AND attempt_id IS NULL AND d.status = 'RETRYING') AS next_retry_at
           FROM apipay.webhook_deliveries d
           WHERE ($1::uuid IS NULL OR id = $1) AND ($2::boolean IS NULL OR livemode = $2)
             AND ($3::text IS NULL OR status = $3) AND ($3 IS DISTINCT FROM 'FAILED' OR failed_at IS NOT NULL)
             AND ($4::uuid IS NULL OR endpoint_id = $4) AND ($5::uuid IS NULL OR event_id = $5)
             AND id < $7 AND id >= (SELECT $8::uuid) AND created_at >= $9 AND created_at < $10
           ORDER BY id DESC LIMIT $11"#,
        id.map(Uuid::from),
        filter.livemode,
        filter.status.map(<&str>::from),
        filter.webhook_id.map(Uuid::from),
        filter.event_id.map(Uuid::from),
        if id.is_some() { ATTEMPTS_ALONE } else { ATTEMPTS_IN_LIST },
        range.before,
        range.from,
        range.since,
        range.until,
        range.limit,
    );
    let rows = page.page(select.fetch_all(tx.conn()).await?);
    let ids: Vec<Uuid> = rows.items.iter().flat_map(|row| &row.attempt_ids).copied().collect();
    let mut attempts = attempts::load(tx, &ids).await?;
    rows.try_map(|row| {
        Ok(DeliveryOut {
            id: row.id.into(),
            object: "webhook_delivery",
            tenant_id: row.tenant_id.into(),
            livemode: row.livemode,
            webhook_id: row.endpoint_id.into(),
            url: row.url,
            event_id: row.event_id.into(),
            event_type: row.event_type,
            payment_intent_id: event_log::id_in(&decompress(&row.body)?, "payment_intent_id"),
            status: parse(&row.status)?,
            attempt_count: row.attempt_count,
            attempts: attempts.extract_if(.., |attempt| attempt.delivery_id.uuid() == row.id).collect(),
            next_retry_at: row.next_retry_at,
            delivered_at: row.delivered_at,
            failed_at: row.failed_at,
            created_at: row.created_at,
            updated_at: row.updated_at,
        })
    })
}

/// Stores an event that bypasses the outbox and goes to this endpoint alone.
async fn deliver_only_to(tx: &mut TenantTx, endpoint: &Endpoint, event: &NewEvent) -> apipay_db::Result<DeliveryId> {
    let id = DeliveryId::new();
    let insert = sqlx::query!(
        "WITH event AS (
             INSERT INTO apipay.events (id, tenant_id, livemode, type, body, created_at)
             VALUES ($5, $2, $3, $6, $7, now())
         ), delivery AS (
             INSERT INTO apipay.webhook_deliveries (id, tenant_id, livemode, endpoint_id, event_id)
             VALUES ($1, $2, $3, $4, $5)
         )
         INSERT INTO apipay.webhook_sends (id, tenant_id, endpoint_id, delivery_id) VALUES ($1, $2, $4, $1)",
        id.uuid(),
        endpoint.tenant_id.uuid(),
        endpoint.livemode,
        endpoint.id.uuid(),
        event.id.uuid(),
        event.event_type,
        compress(&event.body),
    );
    insert.execute(tx.conn()).await?;
    tx.notify(SENDS_TOPIC, "");
    Ok(id)
}

/// Of an endpoint's deliveries made at or after `since`, starts the schedule afresh for those that have failed, and
/// makes those that wait for a retry due now. Gives their number.
async fn requeue(tx: &mut TenantTx, endpoint_id: WebhookId, since: Timestamp) -> apipay_db::Result<i64> {
    let count = sqlx::query_scalar!(
        r#"WITH reopened AS (
               UPDATE apipay.webhook_deliveries SET status = 'PENDING', failed_at = NULL, updated_at = now()
               WHERE endpoint_id = $1 AND failed_at IS NOT NULL AND created_at >= $2
               RETURNING id, tenant_id
           ), restarted AS (
               INSERT INTO apipay.webhook_sends (id, tenant_id, endpoint_id, delivery_id)
               SELECT id, tenant_id, $1, id FROM reopened
           ), hastened AS (
               UPDATE apipay.webhook_sends send SET due_at = now()
               WHERE endpoint_id = $1 AND due_at > now() AND attempt_id IS NULL
                 AND (SELECT status = 'RETRYING' AND created_at >= $2 FROM apipay.webhook_deliveries WHERE id = send.id)
               RETURNING id
           )
           SELECT (SELECT count(*) FROM reopened) + (SELECT count(*) FROM hastened) AS "n!""#,
        endpoint_id.uuid(),
        since
    );
    tx.notify(SENDS_TOPIC, "");
    Ok(count.fetch_one(tx.conn()).await?)
}
