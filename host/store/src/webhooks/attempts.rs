//! The log of attempts, and attempts that a person asks for.

use std::collections::BTreeMap;

use apipay_domain::{AttemptId, DeliveryId, EventId, Timestamp, WebhookId};
use sqlx::PgConnection;
use sqlx::types::Json;
use uuid::Uuid;

use super::SENDS_TOPIC;
use crate::{Page, PageQuery, Result, TenantTx, sql};

#[derive(Debug, Clone, Copy, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "lowercase")]
pub enum AttemptStatus {
    Pending,
    Success,
    Failed,
}

/// What caused an attempt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "lowercase")]
pub enum Trigger {
    Schedule,
    /// One more try, which a receiver that already has the event will ignore.
    Manual,
    /// A copy under a new idempotency key, which a receiver may act on again.
    Replay,
}

#[derive(Debug, Clone, sqlx::FromRow)]
pub struct Attempt {
    #[sqlx(try_from = "Uuid")]
    pub id: AttemptId,
    pub livemode: bool,
    #[sqlx(try_from = "Uuid")]
    pub endpoint_id: WebhookId,
    #[sqlx(try_from = "Uuid")]
    pub delivery_id: DeliveryId,
    #[sqlx(try_from = "Uuid")]
    pub event_id: EventId,
    pub event_type: String,
    pub trigger: Trigger,
    pub attempt: i32,
    pub replay_of: Option<Uuid>,
    pub status: AttemptStatus,
    pub request_headers: Option<Json<BTreeMap<String, String>>>,
    pub request_body: String,
    pub response_status: Option<i32>,
    pub response_headers: Option<Json<BTreeMap<String, String>>>,
    pub response_body: Option<String>,
    pub response_truncated: bool,
    pub error: Option<String>,
    pub duration_ms: Option<i32>,
    pub next_retry_at: Option<Timestamp>,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct AttemptFilter {
    pub status: Option<AttemptStatus>,
    pub attempt_gte: Option<i64>,
    pub attempt_lt: Option<i64>,
    pub event_id: Option<EventId>,
}

/// A success cancels the retries, so from then on no attempt shows one.
macro_rules! select_attempts {
    ($condition:literal) => {
        concat!(
            "SELECT a.id, a.livemode, a.endpoint_id, a.delivery_id, d.event_id, e.type AS event_type, a.trigger,
                    a.attempt, a.replay_of, a.status, a.request_headers, e.body AS request_body, a.response_status,
                    a.response_headers, a.response_body, a.response_truncated, a.error, a.duration_ms,
                    CASE WHEN d.status <> 'DELIVERED' THEN a.next_retry_at END AS next_retry_at,
                    a.created_at, a.updated_at
             FROM apipay.webhook_attempts a
             JOIN apipay.webhook_deliveries d ON d.id = a.delivery_id
             JOIN apipay.events e ON e.id = d.event_id
             WHERE ",
            $condition
        )
    };
}

impl TenantTx {
    pub async fn attempt(&mut self, endpoint_id: WebhookId, id: AttemptId) -> Result<Option<Attempt>> {
        let select = select_attempts!("a.id = $1 AND a.endpoint_id = $2");
        Ok(sql::query_as(select).bind(id.uuid()).bind(endpoint_id.uuid()).fetch_optional(self.conn()).await?)
    }

    pub async fn attempts(
        &mut self,
        endpoint_id: WebhookId,
        filter: AttemptFilter,
        page: &PageQuery,
    ) -> Result<Page<Attempt>> {
        let query = sql::query_as(select_attempts!(
            "a.endpoint_id = $1 AND ($2::text IS NULL OR a.status = $2) AND a.attempt >= $3 AND a.attempt < $4
             AND ($5::uuid IS NULL OR d.event_id = $5)
             AND a.id < $6 AND a.id >= (SELECT $7) AND a.created_at >= $8 AND a.created_at < $9
             ORDER BY a.id DESC LIMIT $10"
        ))
        .bind(endpoint_id.uuid())
        .bind(filter.status)
        .bind(filter.attempt_gte.unwrap_or(0))
        .bind(filter.attempt_lt.unwrap_or(i64::MAX))
        .bind(filter.event_id.map(EventId::uuid));
        Ok(page.page(page.bind(query).fetch_all(self.conn()).await?))
    }

    /// Logs a pending attempt and queues it ahead of the endpoint's backlog: a replay of `replay_of`, or else a
    /// manual retry. Gives nothing if the delivery has been pruned.
    pub async fn queue_attempt(
        &mut self,
        delivery_id: DeliveryId,
        replay_of: Option<AttemptId>,
    ) -> Result<Option<AttemptId>> {
        // Touching the delivery keeps it from being pruned, and makes concurrent retries number themselves in turn.
        sql::query("UPDATE apipay.webhook_deliveries SET updated_at = now() WHERE id = $1")
            .bind(delivery_id.uuid())
            .execute(self.conn())
            .await?;
        let id: Option<Uuid> = sql::query_scalar(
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
        )
        .bind(delivery_id.uuid())
        .bind(if replay_of.is_some() { Trigger::Replay } else { Trigger::Manual })
        .bind(replay_of.map(AttemptId::uuid))
        .fetch_optional(self.conn())
        .await?;
        self.notify(SENDS_TOPIC, "");
        Ok(id.map(AttemptId::from))
    }
}

/// Up to `limit` of the latest attempts of each of these deliveries, oldest first.
pub(super) async fn latest_of(conn: &mut PgConnection, delivery_ids: &[Uuid], limit: i64) -> Result<Vec<Attempt>> {
    let select = select_attempts!(
        "a.id = ANY(ARRAY(
             SELECT latest.id FROM unnest($1::uuid[]) AS wanted (id), LATERAL (
                 SELECT id FROM apipay.webhook_attempts WHERE delivery_id = wanted.id ORDER BY created_at DESC LIMIT $2
             ) latest
         ))
         ORDER BY a.id"
    );
    Ok(sql::query_as(select).bind(delivery_ids).bind(limit).fetch_all(conn).await?)
}
