//! What a transaction announces: events, audit entries and notices. They are written just before the commit, while
//! its row locks are held, so the outbox has one payment's events in the order in which they happened.

use apipay_api_types::events::{EventData, EventOut};
use apipay_api_types::{Error, Result as ApiResult};
use apipay_types::{EventId, TenantId};
use chrono::{DateTime, Utc};
use serde::Serialize;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::Result;
use crate::compression::compress;
use crate::notices::CHANNEL;

#[derive(Debug, Clone)]
pub struct AuditEntry {
    /// `None` for a change to the platform. In a tenant's transaction it must be that tenant.
    pub tenant_id: Option<TenantId>,
    pub actor: String,
    /// Such as `api_key.revoked`.
    pub action: String,
    /// The id of what changed.
    pub target: String,
    /// Stored in clear, so never a secret.
    pub details: serde_json::Value,
}

/// An event to store and to queue for delivery.
#[derive(Debug)]
pub struct NewEvent {
    pub id: EventId,
    pub livemode: bool,
    pub event_type: &'static str,
    pub created_at: DateTime<Utc>,
    pub body: String,
}

impl NewEvent {
    /// An event about `object` as it is now.
    pub fn new(
        livemode: bool,
        event_type: &'static str,
        at: DateTime<Utc>,
        object: &impl Serialize,
    ) -> ApiResult<Self> {
        let id = EventId::new();
        let data = EventData { object: serde_json::value::to_raw_value(object).map_err(Error::internal)? };
        let event = EventOut { id, r#type: event_type.to_owned(), created: at.timestamp(), livemode, data };
        let body = serde_json::to_string(&event).map_err(Error::internal)?;
        Ok(Self { id, livemode, event_type, created_at: at, body })
    }
}

/// The fields are in the order of the SQL type's.
#[derive(sqlx::Type)]
#[sqlx(type_name = "apipay.event_write")]
pub struct EventRow {
    id: Uuid,
    tenant_id: Uuid,
    livemode: bool,
    event_type: String,
    body: Vec<u8>,
    traceparent: Option<String>,
    created_at: DateTime<Utc>,
    intent_id: Option<Uuid>,
}

impl EventRow {
    pub fn new(event: NewEvent, tenant_id: TenantId, intent_id: Option<Uuid>) -> Self {
        Self {
            id: event.id.uuid(),
            tenant_id: tenant_id.uuid(),
            livemode: event.livemode,
            event_type: event.event_type.to_owned(),
            body: compress(event.body),
            traceparent: apipay_trace::current(),
            created_at: event.created_at,
            intent_id,
        }
    }
}

#[derive(Default)]
pub(crate) struct Outgoing {
    pub events: Vec<EventRow>,
    pub audit: Vec<AuditEntry>,
    pub notices: Vec<String>,
    /// A statement has added to the outbox already.
    pub queued: bool,
}

impl Outgoing {
    pub fn adds_to_outbox(&self) -> bool {
        self.queued || !self.events.is_empty() || !self.audit.is_empty()
    }

    pub async fn write(&self, conn: &mut PgConnection) -> Result<()> {
        if !self.events.is_empty() {
            sqlx::query!("SELECT FROM apipay.add_events($1, '{}')", &self.events as _).execute(&mut *conn).await?;
        }
        for entry in &self.audit {
            sqlx::query!(
                "WITH stored AS (
                     INSERT INTO apipay.audit_events (id, tenant_id, actor, action, target, details)
                     VALUES ($1, $2, $3, $4, $5, $6)
                 )
                 INSERT INTO apipay.outbox_events (tenant_id, kind, ref_id) VALUES ($2, 'audit', $1)",
                Uuid::now_v7(),
                entry.tenant_id.map(TenantId::uuid),
                entry.actor,
                entry.action,
                entry.target,
                entry.details,
            )
            .execute(&mut *conn)
            .await?;
        }
        for notice in &self.notices {
            sqlx::query!("SELECT FROM pg_notify($1, $2)", CHANNEL, notice).execute(&mut *conn).await?;
        }
        Ok(())
    }
}
