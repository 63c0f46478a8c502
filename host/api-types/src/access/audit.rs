use apipay_types::{AuditEventId, TenantId};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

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
    /// The token's name or the person, and `null` for the hub. To a tenant, a platform token is `Platform admin`.
    pub actor_name: Option<String>,
    #[schema(example = "api_key.revoked")]
    pub action: String,
    /// The id of what changed.
    pub target: String,
    /// What it is called now, if it is a tenant, key, token, gateway account, webhook endpoint or payment.
    pub target_name: Option<String>,
    #[schema(value_type = Object)]
    pub details: serde_json::Value,
    pub created_at: DateTime<Utc>,
}

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct AuditFilter {
    /// Only this tenant's.
    #[param(value_type = Option<String>)]
    pub tenant_id: Option<TenantId>,
    /// Only this action, such as `api_key.revoked`, or either half of one: `api_key`, `api_key.*` or `revoked`.
    /// `tenant.updated` takes in `tenant.suspended` and `tenant.reinstated`.
    pub action: Option<String>,
    /// Only changes to the thing with this id.
    pub target: Option<String>,
    /// Only what this `actor` did.
    pub actor: Option<String>,
}
