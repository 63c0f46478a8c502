//! Reading the audit log.

use apipay_domain::{AuditEventId, TenantId, Timestamp};
use apipay_store::{AuditRow, PageQuery};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{Error, Hub, List, Operator, Result};

/// What the hub records, to tell a misspelt filter from an action that has not happened yet.
const ACTIONS: &[&str] = &[
    "admin_token.created",
    "admin_token.revoked",
    "api_key.created",
    "api_key.revoked",
    "gateway_account.created",
    "gateway_account.updated",
    "payment_intent.cancel",
    "payment_intent.capture",
    "payment_intent.refund",
    "payment_intent.sync",
    "plugin.published",
    "plugin.revoked",
    "plugin.upgraded",
    "review.resolved",
    "rollout.aborted",
    "rollout.completed",
    "rollout.rolled_back",
    "rollout.started",
    "rollout.superseded",
    "session.opened",
    "session.unconfirmed",
    "tenant.created",
    "tenant.updated",
    "webhook.created",
    "webhook.deleted",
    "webhook.disabled",
    "webhook.recovered",
    "webhook.secret_rotated",
    "webhook.tested",
    "webhook.updated",
    "webhook_delivery.replayed",
    "webhook_delivery.retried",
];

#[derive(Debug, Serialize, ToSchema)]
pub struct AuditEventOut {
    #[schema(value_type = String, example = "aud_06dkb4wq2xv7h3r9m5c8e1t0yg")]
    pub id: AuditEventId,
    #[schema(example = "audit_event")]
    pub object: &'static str,
    /// `null` for a change to the platform itself.
    #[schema(value_type = Option<String>)]
    pub tenant_id: Option<TenantId>,
    /// An admin token's id, `oidc:` and a person, or `system:` and a part of the hub.
    pub actor: String,
    #[schema(example = "api_key.revoked")]
    pub action: String,
    /// The id of what changed.
    pub target: String,
    #[schema(value_type = Object)]
    pub details: serde_json::Value,
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Timestamp,
}

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct AuditFilter {
    /// Only this tenant's.
    #[param(value_type = Option<String>)]
    pub tenant_id: Option<TenantId>,
    /// Only this action, such as `api_key.revoked`.
    pub action: Option<String>,
    /// Only changes to the thing with this id.
    pub target: Option<String>,
}

pub async fn list(
    hub: &Hub,
    operator: &Operator,
    filter: &AuditFilter,
    page: &PageQuery,
) -> Result<List<AuditEventOut>> {
    let tenant_id = operator.tenant_filter(filter.tenant_id)?;
    let mut tx = hub.store.worker().await?;
    let rows = tx.audit_events(tenant_id, filter.action.as_deref(), filter.target.as_deref(), page).await?;
    if rows.items.is_empty() && filter.action.as_deref().is_some_and(|action| !ACTIONS.contains(&action)) {
        return Err(Error::invalid("action", format!("must be one of {}", ACTIONS.join(", "))));
    }
    Ok(List::new(rows.map(AuditEventOut::from), |event| event.id))
}

impl From<AuditRow> for AuditEventOut {
    fn from(row: AuditRow) -> Self {
        let AuditRow { id, tenant_id, actor, action, target, details, created_at } = row;
        let tenant_id = tenant_id.map(TenantId::from);
        Self { id, object: "audit_event", tenant_id, actor, action, target, details, created_at }
    }
}
