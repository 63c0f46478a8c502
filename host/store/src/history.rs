//! Reading the events and audit entries that transactions have announced.

use apipay_domain::{AuditEventId, EventId, TenantId, Timestamp};
use uuid::Uuid;

use crate::{Page, PageQuery, Result, TenantTx, WorkerTx, sql};

#[derive(sqlx::FromRow)]
pub struct EventBody {
    #[sqlx(try_from = "Uuid")]
    pub id: EventId,
    pub body: String,
}

#[derive(sqlx::FromRow)]
pub struct AuditRow {
    #[sqlx(try_from = "Uuid")]
    pub id: AuditEventId,
    pub tenant_id: Option<Uuid>,
    pub actor: String,
    pub action: String,
    pub target: String,
    pub details: serde_json::Value,
    pub created_at: Timestamp,
}

impl TenantTx {
    pub async fn event_body(&mut self, livemode: bool, id: EventId) -> Result<Option<EventBody>> {
        let query = sql::query_as("SELECT id, body FROM apipay.events WHERE livemode = $1 AND id = $2");
        Ok(query.bind(livemode).bind(id.uuid()).fetch_optional(self.conn()).await?)
    }

    /// `pattern` is a type, or a prefix and `*`.
    pub async fn event_bodies(&mut self, livemode: bool, pattern: &str, page: &PageQuery) -> Result<Page<EventBody>> {
        macro_rules! matching {
            ($condition:literal) => {
                concat!(
                    "SELECT id, body FROM apipay.events WHERE livemode = $1 AND ",
                    $condition,
                    " AND id < $3 AND id >= (SELECT $4) AND created_at >= $5 AND created_at < $6
                      ORDER BY id DESC LIMIT $7"
                )
            };
        }
        let query = match pattern.strip_suffix('*') {
            Some(prefix) => sql::query_as(matching!("starts_with(type, $2)")).bind(livemode).bind(prefix),
            None => sql::query_as(matching!("type = $2")).bind(livemode).bind(pattern),
        };
        Ok(page.page(page.bind(query).fetch_all(self.conn()).await?))
    }
}

impl WorkerTx {
    pub async fn audit_events(
        &mut self,
        tenant: Option<TenantId>,
        action: Option<&str>,
        target: Option<&str>,
        page: &PageQuery,
    ) -> Result<Page<AuditRow>> {
        let query = sql::query_as(
            "SELECT id, tenant_id, actor, action, target, details, created_at FROM apipay.audit_events
             WHERE ($1::uuid IS NULL OR tenant_id = $1) AND ($2::text IS NULL OR action = $2)
             AND ($3::text IS NULL OR target = $3)
             AND id < $4 AND id >= $5 AND created_at >= $6 AND created_at < $7 ORDER BY id DESC LIMIT $8",
        );
        let query = query.bind(tenant.map(TenantId::uuid)).bind(action).bind(target);
        Ok(page.page(page.bind(query).fetch_all(self.conn()).await?))
    }
}
