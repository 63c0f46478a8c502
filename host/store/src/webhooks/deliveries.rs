//! Deliveries: one event to one endpoint.

use std::collections::HashMap;

use apipay_domain::{DeliveryId, EventId, TenantId, Timestamp, WebhookId};
use sqlx::PgConnection;
use uuid::Uuid;

use super::attempts::latest_of;
use super::{Attempt, Endpoint, SENDS_TOPIC};
use crate::{Page, PageQuery, Result, TenantTx, WorkerTx, sql};

#[derive(Debug, Clone, Copy, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "UPPERCASE")]
pub enum DeliveryStatus {
    Pending,
    Retrying,
    Delivered,
    Failed,
}

#[derive(Debug, Clone, sqlx::FromRow)]
pub struct Delivery {
    #[sqlx(try_from = "Uuid")]
    pub id: DeliveryId,
    #[sqlx(try_from = "Uuid")]
    pub tenant_id: TenantId,
    pub livemode: bool,
    #[sqlx(try_from = "Uuid")]
    pub endpoint_id: WebhookId,
    pub url: String,
    #[sqlx(try_from = "Uuid")]
    pub event_id: EventId,
    pub event_type: String,
    pub status: DeliveryStatus,
    pub attempt_count: i64,
    pub next_retry_at: Option<Timestamp>,
    pub delivered_at: Option<Timestamp>,
    pub failed_at: Option<Timestamp>,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
}

/// A delivery, and as many of its latest attempts as were asked for.
type WithAttempts = (Delivery, Vec<Attempt>);

#[derive(Debug, Clone, Copy, Default)]
pub struct DeliveryFilter {
    pub livemode: Option<bool>,
    pub status: Option<DeliveryStatus>,
    pub endpoint_id: Option<WebhookId>,
    pub event_id: Option<EventId>,
}

macro_rules! select_deliveries {
    ($($condition:literal),+) => {
        concat!(
            "SELECT id, tenant_id, livemode, endpoint_id, event_id, status, delivered_at, failed_at, created_at, updated_at,
                    (SELECT url FROM apipay.webhook_endpoints WHERE id = d.endpoint_id),
                    (SELECT type FROM apipay.events WHERE id = d.event_id) AS event_type,
                    (SELECT count(*) FROM apipay.webhook_attempts WHERE delivery_id = d.id) AS attempt_count,
                    (SELECT due_at FROM apipay.webhook_sends
                     WHERE id = d.id AND attempt_id IS NULL AND d.status = 'RETRYING') AS next_retry_at
             FROM apipay.webhook_deliveries d WHERE ",
            $($condition),+
        )
    };
}

/// `$narrowing` repeats a filter in a form that an index can serve, which `$n IS NULL OR` is not.
macro_rules! list_deliveries {
    ($narrowing:literal) => {
        select_deliveries!(
            $narrowing,
            " AND ($1::boolean IS NULL OR livemode = $1) AND ($2::text IS NULL OR status = $2)
              AND ($3::uuid IS NULL OR endpoint_id = $3) AND ($4::uuid IS NULL OR event_id = $4)
              AND id < $5 AND id >= (SELECT $6) AND created_at >= $7 AND created_at < $8
              ORDER BY id DESC LIMIT $9"
        )
    };
}

async fn list(
    conn: &mut PgConnection,
    filter: DeliveryFilter,
    page: &PageQuery,
    attempts: i64,
) -> Result<Page<WithAttempts>> {
    let select = match filter {
        DeliveryFilter { event_id: Some(_), .. } => list_deliveries!("event_id = $4"),
        DeliveryFilter { status: Some(DeliveryStatus::Failed), .. } => list_deliveries!("failed_at IS NOT NULL"),
        _ => list_deliveries!("true"),
    };
    let query = sql::query_as(select)
        .bind(filter.livemode)
        .bind(filter.status)
        .bind(filter.endpoint_id.map(WebhookId::uuid))
        .bind(filter.event_id.map(EventId::uuid));
    let deliveries: Page<Delivery> = page.page(page.bind(query).fetch_all(&mut *conn).await?);
    let ids: Vec<Uuid> = deliveries.items.iter().map(|delivery| delivery.id.uuid()).collect();
    let mut all = latest_of(conn, &ids, attempts).await?;
    Ok(deliveries.map(|delivery| {
        let own = all.extract_if(.., |attempt| attempt.delivery_id == delivery.id).collect();
        (delivery, own)
    }))
}

impl WorkerTx {
    pub async fn deliveries(
        &mut self,
        filter: DeliveryFilter,
        page: &PageQuery,
        attempts: i64,
    ) -> Result<Page<WithAttempts>> {
        list(self.conn(), filter, page, attempts).await
    }

    pub async fn tenant_of_delivery(&mut self, id: DeliveryId) -> Result<Option<TenantId>> {
        let select = sql::query_scalar("SELECT tenant_id FROM apipay.webhook_deliveries WHERE id = $1");
        let tenant_id: Option<Uuid> = select.bind(id.uuid()).fetch_optional(self.conn()).await?;
        Ok(tenant_id.map(TenantId::from))
    }
}

impl TenantTx {
    pub async fn deliveries(
        &mut self,
        filter: DeliveryFilter,
        page: &PageQuery,
        attempts: i64,
    ) -> Result<Page<WithAttempts>> {
        list(self.conn(), filter, page, attempts).await
    }

    pub async fn delivery(&mut self, id: DeliveryId, attempts: i64) -> Result<Option<WithAttempts>> {
        let select = sql::query_as(select_deliveries!("id = $1"));
        let Some(delivery) = select.bind(id.uuid()).fetch_optional(self.conn()).await? else { return Ok(None) };
        Ok(Some((delivery, latest_of(self.conn(), &[id.uuid()], attempts).await?)))
    }

    /// Stores an event that bypasses the outbox and goes to this endpoint alone.
    pub async fn deliver_only_to(
        &mut self,
        endpoint: &Endpoint,
        event_id: EventId,
        event_type: &str,
        body: &str,
    ) -> Result<DeliveryId> {
        let id = DeliveryId::new();
        sql::query(
            "WITH event AS (
                 INSERT INTO apipay.events (id, tenant_id, livemode, type, body, created_at)
                 VALUES ($5, $2, $3, $6, $7, now())
             ), delivery AS (
                 INSERT INTO apipay.webhook_deliveries (id, tenant_id, livemode, endpoint_id, event_id)
                 VALUES ($1, $2, $3, $4, $5)
             )
             INSERT INTO apipay.webhook_sends (id, tenant_id, endpoint_id, delivery_id) VALUES ($1, $2, $4, $1)",
        )
        .bind(id.uuid())
        .bind(endpoint.tenant_id.uuid())
        .bind(endpoint.livemode)
        .bind(endpoint.id.uuid())
        .bind(event_id.uuid())
        .bind(event_type)
        .bind(body)
        .execute(self.conn())
        .await?;
        self.notify(SENDS_TOPIC, "");
        Ok(id)
    }

    /// When the oldest was made of the deliveries that [`Self::recover_deliveries`] would send, for each of these
    /// endpoints that has one.
    pub async fn missed_since(&mut self, endpoint_ids: &[Uuid]) -> Result<HashMap<Uuid, Timestamp>> {
        let select = sql::query_as(
            "SELECT wanted.id, since FROM unnest($1::uuid[]) AS wanted (id), LATERAL (SELECT least(
                 (SELECT min(created_at) FROM apipay.webhook_deliveries
                  WHERE endpoint_id = wanted.id AND failed_at IS NOT NULL),
                 (SELECT min((SELECT created_at FROM apipay.webhook_deliveries WHERE id = send.id AND status = 'RETRYING'))
                  FROM apipay.webhook_sends send WHERE endpoint_id = wanted.id AND tries > 0)
             ) AS since OFFSET 0) missed WHERE since IS NOT NULL",
        );
        let rows: Vec<(Uuid, Timestamp)> = select.bind(endpoint_ids).fetch_all(self.conn()).await?;
        Ok(rows.into_iter().collect())
    }

    /// Of an endpoint's deliveries made at or after `since`, starts the schedule afresh for those that have failed,
    /// and makes those that wait for a retry due now. Gives their number.
    pub async fn recover_deliveries(&mut self, endpoint_id: WebhookId, since: Timestamp) -> Result<i64> {
        let count = sql::query_scalar(
            "WITH reopened AS (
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
             SELECT (SELECT count(*) FROM reopened) + (SELECT count(*) FROM hastened)",
        )
        .bind(endpoint_id.uuid())
        .bind(since)
        .fetch_one(self.conn())
        .await?;
        self.notify(SENDS_TOPIC, "");
        Ok(count)
    }
}
