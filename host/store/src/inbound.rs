//! The events that gateways post. Only the worker writes them; a tenant may read its own.

use apipay_domain::{
    AccountId, InboundEventId, IntentId, Scope, TenantId, Timestamp,
    gateway::{Params, Webhook},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Serialize};
use sqlx::{AssertSqlSafe, FromRow, PgConnection};
use uuid::Uuid;

use crate::{Page, PageQuery, Result, StoreError, TenantTx, WorkerTx, columns::Conditions, sql};

const REQUEST: &str = "inbound_webhook_events.request";

/// The account that an event was posted for.
#[derive(Clone, Copy)]
pub struct Addressee<'a> {
    pub scope: Scope,
    pub account_id: AccountId,
    pub gateway_id: &'a str,
}

/// An event that has passed its check and is still to be applied.
#[derive(Clone, Debug)]
pub struct PendingEvent {
    pub id: InboundEventId,
    pub account_id: AccountId,
    pub signed: bool,
    pub retry_count: i32,
    pub request: Webhook,
}

/// What came of one try at applying an event.
pub struct Handling<'a> {
    pub status: &'a str,
    pub intent_id: Option<IntentId>,
    pub error: Option<&'a str>,
    pub retry_count: i32,
    /// None if nothing more is owed.
    pub retry_at: Option<Timestamp>,
}

#[derive(Clone, Debug, Default)]
pub struct InboundFilter {
    pub tenant_id: Option<TenantId>,
    pub livemode: Option<bool>,
    pub intent_id: Option<IntentId>,
    pub status: Option<&'static str>,
}

#[derive(Clone, Debug, FromRow)]
pub struct InboundEvent {
    pub id: Uuid,
    pub tenant_id: Uuid,
    pub livemode: bool,
    pub account_id: Uuid,
    pub gateway_id: String,
    pub external_id: Option<String>,
    pub event_type: Option<String>,
    pub signed: bool,
    pub status: String,
    pub deliveries: i32,
    pub intent_id: Option<Uuid>,
    pub error: Option<String>,
    pub retry_count: i32,
    pub due_at: Option<Timestamp>,
    pub processed_at: Option<Timestamp>,
    pub created_at: Timestamp,
}

#[derive(Serialize, Deserialize)]
struct StoredRequest {
    headers: Params,
    query: Params,
    body_base64: String,
}

impl WorkerTx {
    /// Stores an event, to be retried at `due_at` unless it is handled first. False if the account has it already.
    pub async fn insert_inbound(
        &mut self,
        to: Addressee<'_>,
        event: &PendingEvent,
        external_id: Option<&str>,
        event_type: Option<&str>,
        due_at: Timestamp,
    ) -> Result<bool> {
        let Webhook { headers, query, body, received_at } = event.request.clone();
        let request = StoredRequest { headers, query, body_base64: BASE64_STANDARD.encode(body) };
        let stored: Uuid = sql::query_scalar(
            "INSERT INTO apipay.inbound_webhook_events AS e (id, tenant_id, livemode, account_id, gateway_id, external_id,
                 event_type, signed, status, request, due_at, created_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 'queued', $9, $10, $11)
             ON CONFLICT (account_id, external_id) DO UPDATE SET deliveries = e.deliveries + 1
             RETURNING id",
        )
        .bind(event.id.uuid())
        .bind(to.scope.tenant_id.uuid())
        .bind(to.scope.livemode)
        .bind(to.account_id.uuid())
        .bind(to.gateway_id)
        .bind(external_id)
        .bind(event_type)
        .bind(event.signed)
        .bind(self.keyring().seal_json(REQUEST, event.id.uuid(), &request)?)
        .bind(due_at)
        .bind(received_at)
        .fetch_one(self.conn())
        .await?;
        Ok(stored == event.id.uuid())
    }

    /// Counts requests whose signature was bad, so that an operator can see a wrong secret.
    pub async fn note_refusals(&mut self, to: Addressee<'_>, reason: &str, count: i32) -> Result<()> {
        sql::query(
            "INSERT INTO apipay.inbound_webhook_events AS e (id, tenant_id, livemode, account_id, gateway_id, signed,
                 status, error, deliveries, processed_at, created_at)
             VALUES ($1, $2, $3, $4, $5, false, 'refused', $6, $7, now(), date_trunc('minute', now()))
             ON CONFLICT (account_id, created_at) WHERE status = 'refused'
             DO UPDATE SET deliveries = e.deliveries + $7, error = $6",
        )
        .bind(InboundEventId::new().uuid())
        .bind(to.scope.tenant_id.uuid())
        .bind(to.scope.livemode)
        .bind(to.account_id.uuid())
        .bind(to.gateway_id)
        .bind(reason)
        .bind(count)
        .execute(self.conn())
        .await?;
        Ok(())
    }

    pub async fn pending_inbound(&mut self, id: InboundEventId) -> Result<Option<PendingEvent>> {
        let row: Option<(Uuid, bool, i32, Vec<u8>, Timestamp)> = sql::query_as(
            "SELECT account_id, signed, retry_count, request, created_at
             FROM apipay.inbound_webhook_events WHERE id = $1 AND processed_at IS NULL",
        )
        .bind(id.uuid())
        .fetch_optional(self.conn())
        .await?;
        let Some((account_id, signed, retry_count, sealed, received_at)) = row else { return Ok(None) };
        let StoredRequest { headers, query, body_base64 } = self.keyring().open_json(REQUEST, id.uuid(), &sealed)?;
        let body = BASE64_STANDARD.decode(body_base64).map_err(StoreError::corrupt)?;
        let request = Webhook { headers, query, body, received_at };
        Ok(Some(PendingEvent { id, account_id: account_id.into(), signed, retry_count, request }))
    }

    pub async fn record_handling(&mut self, id: InboundEventId, handling: Handling<'_>) -> Result<()> {
        sql::query(
            "UPDATE apipay.inbound_webhook_events
             SET status = $2, intent_id = coalesce($3, intent_id), error = $4, retry_count = $5, due_at = $6,
                 processed_at = CASE WHEN $6 IS NULL THEN now() END
             WHERE id = $1 AND processed_at IS NULL",
        )
        .bind(id.uuid())
        .bind(handling.status)
        .bind(handling.intent_id.map(Uuid::from))
        .bind(handling.error)
        .bind(handling.retry_count)
        .bind(handling.retry_at)
        .execute(self.conn())
        .await?;
        Ok(())
    }

    pub async fn inbound_events(&mut self, filter: &InboundFilter, page: PageQuery) -> Result<Page<InboundEvent>> {
        list(self.conn(), filter, page).await
    }
}

impl TenantTx {
    pub async fn inbound_events(&mut self, filter: &InboundFilter, page: PageQuery) -> Result<Page<InboundEvent>> {
        list(self.conn(), filter, page).await
    }
}

async fn list(conn: &mut PgConnection, filter: &InboundFilter, page: PageQuery) -> Result<Page<InboundEvent>> {
    let (clause, arguments) = Conditions::default()
        .and("tenant_id = $", filter.tenant_id.map(Uuid::from))?
        .and("livemode = $", filter.livemode)?
        .and("intent_id = $", filter.intent_id.map(Uuid::from))?
        .and("status = $", filter.status)?
        .paged_and_pruned();
    let statement = format!(
        "SELECT id, tenant_id, livemode, account_id, gateway_id, external_id, event_type, signed, status, deliveries,
                intent_id, error, retry_count, due_at, processed_at, created_at
         FROM apipay.inbound_webhook_events {clause}"
    );
    Ok(page.page(page.bind(sql::query_as_with(AssertSqlSafe(statement), arguments)).fetch_all(conn).await?))
}
