//! What a transaction announces: events, audit entries and notices. They are written just before the commit, while
//! its row locks are held, so the outbox has one payment's events in the order in which they happened.

use apipay_domain::{EventId, TenantId};
use chrono::{DateTime, Utc};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::notices::CHANNEL;
use crate::{Notice, Result, Store, sql};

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

/// The fields are in the order of the SQL type's.
#[derive(sqlx::Type)]
#[sqlx(type_name = "apipay.event_write")]
pub(crate) struct EventRow {
    id: Uuid,
    tenant_id: Uuid,
    livemode: bool,
    event_type: String,
    body: String,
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
            body: event.body,
            traceparent: apipay_trace::current(),
            created_at: event.created_at,
            intent_id,
        }
    }
}

pub(crate) async fn write_events(conn: &mut PgConnection, events: &[EventRow]) -> Result<()> {
    if !events.is_empty() {
        sql::query("SELECT apipay.add_events($1, '{}')").bind(events).execute(conn).await?;
    }
    Ok(())
}

/// What both kinds of transaction can announce.
#[derive(Default)]
pub(crate) struct Changes {
    pub audit: Vec<AuditEntry>,
    pub notices: Vec<String>,
}

impl Changes {
    pub async fn write(&self, conn: &mut PgConnection) -> Result<()> {
        for entry in &self.audit {
            write_audit(conn, entry).await?;
        }
        for notice in &self.notices {
            sql::query("SELECT pg_notify($1, $2)").bind(CHANNEL).bind(notice).execute(&mut *conn).await?;
        }
        Ok(())
    }

    /// Tells this process, without waiting to hear it back from PostgreSQL.
    pub fn committed(self, store: &Store) {
        if !self.audit.is_empty() {
            store.outbox_wakeup().notify_one();
        }
        for notice in self.notices {
            store.announce(Notice::decode(&notice));
        }
    }
}

async fn write_audit(conn: &mut PgConnection, entry: &AuditEntry) -> Result<()> {
    sql::query(
        "WITH stored AS (
             INSERT INTO apipay.audit_events (id, tenant_id, actor, action, target, details)
             VALUES ($1, $2, $3, $4, $5, $6)
         )
         INSERT INTO apipay.outbox_events (tenant_id, kind, ref_id) VALUES ($2, 'audit', $1)",
    )
    .bind(Uuid::now_v7())
    .bind(entry.tenant_id.map(|id| id.uuid()))
    .bind(&entry.actor)
    .bind(&entry.action)
    .bind(&entry.target)
    .bind(&entry.details)
    .execute(conn)
    .await?;
    Ok(())
}
