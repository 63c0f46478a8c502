//! The dispatcher's queue: finding endpoints with work, claiming sends, and recording what came of them.

use std::collections::BTreeMap;
use std::time::Duration;

use apipay_api_types::webhooks::AttemptTrigger;
use apipay_db::{Result, WorkerTx, columns::parse, compression::decompress};
use apipay_types::{DeliveryAttemptId, EventId, TenantId, WebhookId};
use serde::Serialize;
use uuid::Uuid;

/// One endpoint's part of the queue.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Queue {
    pub tenant_id: TenantId,
    pub endpoint_id: WebhookId,
}

#[derive(Debug)]
pub struct ClaimedSend {
    pub id: Uuid,
    pub queue: Queue,
    pub attempt_id: DeliveryAttemptId,
    pub trigger: AttemptTrigger,
    /// How many attempts this send has had, counting this one.
    pub tries: i32,
    /// The attempt is an earlier one, whose lease ran out. It is to be closed, not sent.
    pub interrupted: bool,
    pub event_id: EventId,
    pub event_type: String,
    pub body: String,
    pub traceparent: Option<String>,
}

/// What an attempt means for its delivery.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "verdict", rename_all = "snake_case")]
pub enum Verdict {
    Delivered,
    Retry {
        wait_ms: u64,
    },
    /// The schedule has run out.
    GiveUp,
    /// A failed manual retry or replay, which leaves the schedule alone.
    Unchanged,
}

/// What an attempt's row shows. It is stored in clear.
#[derive(Debug, Default, Serialize)]
pub struct AttemptLog {
    pub request_headers: Option<BTreeMap<String, String>>,
    pub response_status: Option<u16>,
    pub response_headers: Option<BTreeMap<String, String>>,
    pub response_body: Option<String>,
    pub response_truncated: bool,
    pub error: Option<String>,
    pub duration_ms: Option<i32>,
}

#[derive(Debug, Serialize)]
pub struct AttemptRecord {
    pub send_id: Uuid,
    pub attempt_id: Uuid,
    #[serde(flatten)]
    pub verdict: Verdict,
    #[serde(flatten)]
    pub log: AttemptLog,
}

/// The endpoints with a send that is due. It costs one index probe for each endpoint that is owed anything,
/// however much that is.
pub async fn due(tx: &mut WorkerTx) -> Result<Vec<Queue>> {
    let select = sqlx::query_as!(
        Queue,
        r#"WITH RECURSIVE head AS (
               (SELECT endpoint_id, tenant_id, due_at FROM apipay.webhook_sends ORDER BY endpoint_id, due_at LIMIT 1)
               UNION ALL
               SELECT next.* FROM head, LATERAL (
                   SELECT endpoint_id, tenant_id, due_at FROM apipay.webhook_sends
                   WHERE endpoint_id > head.endpoint_id ORDER BY endpoint_id, due_at LIMIT 1
               ) next
           )
           SELECT tenant_id AS "tenant_id!", endpoint_id AS "endpoint_id!"
           FROM head WHERE due_at <= now() ORDER BY due_at"#
    );
    Ok(select.fetch_all(tx.conn()).await?)
}

/// Leases up to the given number of each endpoint's due sends, and logs a pending attempt for each.
///
/// This is also where a success ends the schedule: its row is dropped when it comes due. Deciding here needs
/// no lock between a replay that succeeds and a scheduled attempt that fails at the same moment.
pub async fn claim(tx: &mut WorkerTx, wanted: &[(Queue, u32)], lease: Duration) -> Result<Vec<ClaimedSend>> {
    let (endpoints, slots): (Vec<_>, Vec<_>) =
        wanted.iter().map(|&(queue, slots)| (queue.endpoint_id.uuid(), i64::from(slots))).unzip();
    let claim = sqlx::query!(
        r#"WITH due AS MATERIALIZED (
               SELECT send.*, delivery.livemode, delivery.event_id,
                      send.held_by IS NOT NULL AS interrupted,
                      delivery.status IS NULL
                          OR (delivery.status = 'DELIVERED' AND trigger = 'schedule' AND held_by IS NULL) AS needless,
                      coalesce(held_by, CASE trigger WHEN 'schedule' THEN apipay.uuid_v7() ELSE send.id END)
                          AS attempt_id
               FROM unnest($1::uuid[], $2::bigint[]) AS wanted (endpoint_id, slots)
               CROSS JOIN LATERAL (
                   SELECT id, tenant_id, endpoint_id, delivery_id, trigger, attempt_id AS held_by,
                          tries + (attempt_id IS NULL)::integer AS tries
                   FROM apipay.webhook_sends WHERE endpoint_id = wanted.endpoint_id AND due_at <= now()
                   ORDER BY due_at LIMIT wanted.slots FOR UPDATE SKIP LOCKED
               ) send
               LEFT JOIN LATERAL (
                   SELECT livemode, event_id, status FROM apipay.webhook_deliveries WHERE id = send.delivery_id LIMIT 1
               ) delivery ON true
           ), dropped AS (
               DELETE FROM apipay.webhook_sends WHERE id = ANY(ARRAY(SELECT id FROM due WHERE needless))
           ), leased AS (
               UPDATE apipay.webhook_sends send
               SET attempt_id = due.attempt_id, tries = due.tries, due_at = now() + $3 * interval '1 s'
               FROM due WHERE send.id = due.id AND NOT needless
           ), logged AS (
               INSERT INTO apipay.webhook_attempts (id, tenant_id, livemode, endpoint_id, delivery_id, trigger, attempt)
               SELECT attempt_id, tenant_id, livemode, endpoint_id, delivery_id, trigger,
                      (SELECT count(*) + 1 FROM apipay.webhook_attempts
                       WHERE delivery_id = due.delivery_id AND trigger <> 'replay')
               FROM due WHERE trigger = 'schedule' AND NOT interrupted AND NOT needless
           )
           SELECT id, tenant_id, endpoint_id, attempt_id AS "attempt_id!", trigger, tries AS "tries!",
                  interrupted AS "interrupted!", event_id AS "event_id!", event.*
           FROM due, LATERAL (
               SELECT type AS event_type, body, traceparent FROM apipay.events WHERE id = due.event_id LIMIT 1
           ) event
           WHERE NOT needless"#,
        &endpoints,
        &slots,
        lease.as_secs_f64()
    );
    let sends = claim.fetch_all(tx.conn()).await?.into_iter().map(|row| {
        Ok(ClaimedSend {
            id: row.id,
            queue: Queue { tenant_id: row.tenant_id.into(), endpoint_id: row.endpoint_id.into() },
            attempt_id: row.attempt_id.into(),
            trigger: parse(&row.trigger)?,
            tries: row.tries,
            interrupted: row.interrupted,
            event_id: row.event_id.into(),
            event_type: row.event_type,
            body: decompress(&row.body)?,
            traceparent: row.traceparent,
        })
    });
    sends.collect()
}

/// Closes attempts, and moves their sends and deliveries on. Safe to repeat: an attempt that is closed already
/// changes only if it turns out to have succeeded.
pub async fn record(tx: &mut WorkerTx, records: &[&AttemptRecord]) -> Result<()> {
    let record = sqlx::query!(
        "WITH closed AS (
             UPDATE apipay.webhook_attempts a
             SET status = CASE o.verdict WHEN 'delivered' THEN 'success' ELSE 'failed' END,
                 request_headers = o.request_headers, response_status = o.response_status,
                 response_headers = CASE WHEN NOT erased THEN o.response_headers END,
                 response_body = CASE WHEN NOT erased THEN o.response_body END,
                 response_truncated = o.response_truncated, error = o.error, duration_ms = o.duration_ms,
                 next_retry_at = now() + o.wait_ms * interval '1 ms', updated_at = now()
             FROM json_to_recordset($1::text::json) AS o (
                 send_id uuid, attempt_id uuid, verdict text, wait_ms bigint, request_headers json,
                 response_status integer, response_headers json, response_body text, response_truncated boolean,
                 error text, duration_ms integer
             )
             WHERE a.id = o.attempt_id AND (a.status = 'pending' OR o.verdict = 'delivered')
             RETURNING a.id, a.delivery_id, a.next_retry_at, o.send_id, o.verdict
         ), ended AS (
             DELETE FROM apipay.webhook_sends send USING closed
             WHERE send.id = closed.send_id AND send.attempt_id = closed.id AND verdict <> 'retry'
         ), postponed AS (
             UPDATE apipay.webhook_sends send SET attempt_id = NULL, due_at = closed.next_retry_at FROM closed
             WHERE send.id = closed.send_id AND send.attempt_id = closed.id AND verdict = 'retry'
         )
         UPDATE apipay.webhook_deliveries delivery
         SET status = CASE verdict WHEN 'delivered' THEN 'DELIVERED' WHEN 'retry' THEN 'RETRYING' ELSE 'FAILED' END,
             delivered_at = CASE verdict WHEN 'delivered' THEN now() END,
             failed_at = CASE verdict WHEN 'give_up' THEN now() END,
             updated_at = now()
         FROM (
             SELECT DISTINCT ON (delivery_id) delivery_id, verdict FROM closed WHERE verdict <> 'unchanged'
             ORDER BY delivery_id, verdict <> 'delivered'
         ) best
         WHERE delivery.id = best.delivery_id AND delivery.status <> 'DELIVERED'",
        serde_json::to_string(records)?
    );
    record.execute(tx.conn()).await?;
    Ok(())
}

/// Undoes the claim of sends that were never begun. The row of a manual retry or a replay is older than its claim, and stays.
pub async fn put_back(tx: &mut WorkerTx, sends: &[ClaimedSend]) -> Result<()> {
    let (ids, attempts): (Vec<_>, Vec<_>) = sends.iter().map(|send| (send.id, send.attempt_id.uuid())).unzip();
    let put_back = sqlx::query!(
        "WITH freed AS (
             UPDATE apipay.webhook_sends send SET attempt_id = NULL, tries = tries - 1, due_at = now()
             FROM unnest($1::uuid[], $2::uuid[]) AS unsent (id, attempt_id)
             WHERE send.id = unsent.id AND send.attempt_id = unsent.attempt_id
             RETURNING unsent.attempt_id
         )
         DELETE FROM apipay.webhook_attempts
         WHERE id = ANY(ARRAY(SELECT attempt_id FROM freed)) AND trigger = 'schedule' AND status = 'pending'",
        &ids,
        &attempts
    );
    put_back.execute(tx.conn()).await?;
    Ok(())
}

/// Notes which endpoints have just answered well or badly, and disables and returns those that are `gone` or have done
/// nothing but fail for `disable_after`. Two failures with a silence that long between them are not a run.
///
/// A row that another transaction holds is skipped, as the endpoint's next attempt will say the same.
pub async fn note_health(
    tx: &mut WorkerTx,
    health: BTreeMap<WebhookId, bool>,
    gone: &[Uuid],
    disable_after: Duration,
) -> Result<Vec<Queue>> {
    let (ids, healthy): (Vec<_>, Vec<_>) = health.into_iter().map(|(id, healthy)| (id.uuid(), healthy)).unzip();
    let disabled = sqlx::query_as!(
        Queue,
        "WITH judged AS (
             SELECT endpoint.* FROM unnest($1::uuid[], $2::boolean[]) AS report (id, healthy), LATERAL (
                 SELECT id, CASE WHEN report.healthy THEN NULL
                                 WHEN last_failure_at > now() - $3 * interval '1 s' THEN coalesce(failing_since, now())
                                 ELSE now() END AS since
                 FROM apipay.webhook_endpoints WHERE id = report.id AND status = 'enabled'
                 FOR NO KEY UPDATE SKIP LOCKED
             ) endpoint
         ), noted AS (
             UPDATE apipay.webhook_endpoints endpoint
             SET failing_since = since,
                 last_failure_at = CASE WHEN since IS NOT NULL THEN now() END,
                 status = CASE WHEN since <= now() - $3 * interval '1 s' OR since IS NOT NULL AND judged.id = ANY($4)
                     THEN 'failing' ELSE status END,
                 disabled_at = CASE WHEN since <= now() - $3 * interval '1 s' OR since IS NOT NULL AND judged.id = ANY($4)
                     THEN now() END
             FROM judged WHERE endpoint.id = judged.id
             RETURNING endpoint.tenant_id, endpoint.id, endpoint.status
         )
         SELECT tenant_id, id AS endpoint_id FROM noted WHERE status = 'failing'",
        &ids,
        &healthy,
        disable_after.as_secs_f64(),
        gone
    );
    Ok(disabled.fetch_all(tx.conn()).await?)
}
