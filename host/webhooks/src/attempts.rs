//! An endpoint's log of attempts, and attempts that a person asks for.

use std::collections::BTreeMap;

use apipay_api_types::webhooks::{AttemptFilter, AttemptMetadata, AttemptOut, AttemptStatus};
use apipay_api_types::{Error, List, Page, PageQuery, Result};
use apipay_db::{Answer, Idempotency, KeyState, TenantTx, Tx, columns::parse, compression::decompress};
use apipay_types::{DeliveryAttemptId, DeliveryId, WebhookId};
use serde_json::{Value, json};
use sqlx::types::Json;
use uuid::Uuid;

use crate::caller::{Caller, Webhooks, commit};
use crate::endpoints::stored;
use crate::wakeup::SENDS_TOPIC;

type Headers = Json<BTreeMap<String, String>>;

pub async fn list(
    webhooks: &Webhooks,
    caller: &Caller,
    webhook_id: WebhookId,
    filter: &AttemptFilter,
    page: &PageQuery,
) -> Result<List<AttemptOut>> {
    let mut tx = caller.read(webhooks).await?;
    stored::get(&mut tx, caller.livemode, webhook_id).await?;
    let ids = page_of_ids(&mut tx, webhook_id, filter, page).await?;
    let mut items: Vec<_> = load(&mut tx, &ids.items).await?.into_iter().rev().collect();
    if caller.only_reads() {
        items.iter_mut().for_each(hide_link);
    }
    Ok(List::new(Page { items, has_more: ids.has_more }, |attempt| attempt.id))
}

pub async fn get(
    webhooks: &Webhooks,
    caller: &Caller,
    webhook_id: WebhookId,
    id: DeliveryAttemptId,
) -> Result<AttemptOut> {
    let mut tx = caller.read(webhooks).await?;
    stored::get(&mut tx, caller.livemode, webhook_id).await?;
    let mut attempt = find(&mut tx, webhook_id, id).await?;
    if caller.only_reads() {
        hide_link(&mut attempt);
    }
    Ok(attempt)
}

/// An invoice's event has the link that pays it, and a receiver may answer with the event that it was sent.
pub(crate) fn hide_link(attempt: &mut AttemptOut) {
    if attempt.event_type.starts_with("invoice.") {
        let mut event: Value = serde_json::from_str(&attempt.request_body).unwrap_or_default();
        event.pointer_mut("/data/object/url").map(Value::take);
        (attempt.request_body, attempt.response_body, attempt.response_headers) = (event.to_string(), None, None);
    }
}

/// Queues one more request, under a new idempotency key, and gives its pending attempt.
pub async fn replay(
    webhooks: &Webhooks,
    caller: &Caller,
    webhook_id: WebhookId,
    id: DeliveryAttemptId,
    idem: &Idempotency,
) -> Result<Answer<AttemptOut>> {
    let mut tx = caller.write(webhooks).await?;
    if let KeyState::Replay(answer) = idem.begin(&mut tx).await? {
        return Ok(answer);
    }
    stored::get(&mut tx, caller.livemode, webhook_id).await?;
    let delivery_id = find(&mut tx, webhook_id, id).await?.delivery_id;
    let replay_id = queue(&mut tx, delivery_id, Some(id)).await?.ok_or_else(no_such_attempt)?;
    tx.audit(caller.audit("webhook_delivery.replayed", delivery_id, json!({ "replay_of": id })));
    let replay = find(&mut tx, webhook_id, replay_id).await?;
    commit(tx, idem, 202, &replay).await
}

async fn find(tx: &mut TenantTx, webhook_id: WebhookId, id: DeliveryAttemptId) -> Result<AttemptOut> {
    load(tx, &[id.uuid()]).await?.pop().filter(|attempt| attempt.webhook_id == webhook_id).ok_or_else(no_such_attempt)
}

fn no_such_attempt() -> Error {
    Error::not_found("delivery attempt")
}

async fn page_of_ids(
    tx: &mut TenantTx,
    webhook_id: WebhookId,
    filter: &AttemptFilter,
    page: &PageQuery,
) -> apipay_db::Result<Page<Uuid>> {
    let range = tx.page_range(page).await?;
    let select = sqlx::query_scalar!(
        "SELECT id FROM apipay.webhook_attempts
         WHERE endpoint_id = $1 AND ($2::text IS NULL OR status = $2)
           AND ($3::bigint IS NULL OR attempt >= $3) AND ($4::bigint IS NULL OR attempt < $4)
           AND ($5::uuid IS NULL OR delivery_id = (
               SELECT id FROM apipay.webhook_deliveries WHERE event_id = $5 AND endpoint_id = $1))
           AND id < $6 AND id >= (SELECT $7::uuid) AND created_at >= $8 AND created_at < $9
         ORDER BY id DESC LIMIT $10",
        webhook_id.uuid(),
        filter.status.map(<&str>::from),
        filter.attempt_gte.map(i64::from),
        filter.attempt_lt.map(i64::from),
        filter.system_event_id.map(Uuid::from),
        range.before,
        range.from,
        range.since,
        range.until,
        range.limit,
    );
    Ok(page.page(select.fetch_all(tx.conn()).await?))
}

/// Oldest first. A success cancels the retries, so from then on no attempt shows one.
pub(crate) async fn load(tx: &mut Tx, ids: &[Uuid]) -> apipay_db::Result<Vec<AttemptOut>> {
    let select = sqlx::query!(
        r#"SELECT a.id, a.livemode, a.endpoint_id, a.delivery_id, d.event_id, e.type, e.body, a.trigger, a.attempt,
                  a.replay_of, a.status, a.request_headers AS "request_headers: Headers", a.response_status,
                  a.response_headers AS "response_headers: Headers", a.response_body, a.response_truncated, a.error,
                  a.duration_ms, CASE WHEN d.status <> 'DELIVERED' THEN a.next_retry_at END AS next_retry_at,
                  a.created_at, a.updated_at
           FROM apipay.webhook_attempts a
           JOIN apipay.webhook_deliveries d ON d.id = a.delivery_id
           JOIN apipay.events e ON e.id = d.event_id
           WHERE a.id = ANY($1) ORDER BY a.id"#,
        ids
    );
    let attempts = select.fetch_all(tx.conn()).await?.into_iter().map(|row| {
        let status = parse(&row.status)?;
        let response_binary = row.response_body.as_ref().is_some_and(|body| body.contains(char::REPLACEMENT_CHARACTER));
        Ok(AttemptOut {
            id: row.id.into(),
            object: "webhook_attempt",
            livemode: row.livemode,
            webhook_id: row.endpoint_id.into(),
            delivery_id: row.delivery_id.into(),
            system_event_id: row.event_id.into(),
            event_type: row.r#type,
            attempt: row.attempt,
            status,
            request_headers: row.request_headers.unwrap_or_default().0,
            request_body: decompress(&row.body)?,
            response_status: row.response_status,
            response_headers: row.response_headers.map(|headers| headers.0),
            response_body: row.response_body,
            error: row.error,
            duration_ms: row.duration_ms,
            delivered_at: (status == AttemptStatus::Success).then_some(row.updated_at),
            next_retry_at: row.next_retry_at,
            metadata: AttemptMetadata {
                trigger: parse(&row.trigger)?,
                replay_of: row.replay_of.map(Into::into),
                response_truncated: row.response_truncated,
                response_binary,
            },
            created_at: row.created_at,
            updated_at: row.updated_at,
        })
    });
    attempts.collect()
}

/// Logs a pending attempt and queues it ahead of the endpoint's backlog: a replay of `replay_of`, or else a manual
/// retry. Gives nothing if the delivery has been pruned.
pub(crate) async fn queue(
    tx: &mut TenantTx,
    delivery_id: DeliveryId,
    replay_of: Option<DeliveryAttemptId>,
) -> apipay_db::Result<Option<DeliveryAttemptId>> {
    // Touching the delivery keeps it from being pruned, and makes concurrent retries number themselves in turn.
    let touch =
        sqlx::query!("UPDATE apipay.webhook_deliveries SET updated_at = now() WHERE id = $1", delivery_id.uuid());
    touch.execute(tx.conn()).await?;
    let insert = sqlx::query_scalar!(
        "WITH logged AS (
             INSERT INTO apipay.webhook_attempts
                    (id, tenant_id, livemode, endpoint_id, delivery_id, trigger, replay_of, attempt)
             SELECT apipay.uuid_v7(), tenant_id, livemode, endpoint_id, id, $2, $3,
                    (SELECT count(*) + 1 FROM apipay.webhook_attempts
                     WHERE delivery_id = $1 AND trigger <> 'replay' AND $2 <> 'replay')
             FROM apipay.webhook_deliveries WHERE id = $1
             RETURNING id, tenant_id, endpoint_id, delivery_id, trigger
         )
         INSERT INTO apipay.webhook_sends (id, tenant_id, endpoint_id, delivery_id, trigger, due_at)
         SELECT logged.*, 'epoch' FROM logged
         RETURNING id",
        delivery_id.uuid(),
        if replay_of.is_some() { "replay" } else { "manual" },
        replay_of.map(Uuid::from),
    );
    tx.notify(SENDS_TOPIC, "");
    Ok(insert.fetch_optional(tx.conn()).await?.map(Into::into))
}
