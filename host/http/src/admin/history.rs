//! The audit log, and any tenant's events.

use apipay_access::audit;
use apipay_api_types::{
    Error,
    access::{AuditEventOut, AuditFilter},
    events::{EventFilter, EventOut},
};
use apipay_types::{Scope, TenantId};
use apipay_webhooks::event_log;

use crate::prelude::*;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list_audit_events)).routes(routes!(list_events))
}

#[derive(serde::Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
struct TenantEvents {
    /// Required of `PLATFORM_ADMIN`.
    #[param(value_type = Option<String>)]
    tenant_id: Option<TenantId>,
    /// Live events in place of test events.
    livemode: Option<bool>,
    /// One type, or a family such as `refund.*`.
    r#type: Option<String>,
}

/// List audit events
///
/// Each was written in the transaction that made its change.
#[utoipa::path(get, path = "/admin/v1/audit-events", tag = "Audit", params(PageIn, AuditFilter),
    responses((status = 200, description = "Audit events, newest first.", body = List<AuditEventOut>)))]
async fn list_audit_events(
    Admin(app, operator): Admin,
    Listing(page, filter): Listing<AuditFilter>,
) -> JsonResult<List<AuditEventOut>> {
    Ok(Json(audit::list(&app.access, &operator, &filter, &page).await?))
}

/// List a tenant's events
///
/// What `GET /v1/events` gives the tenant.
#[utoipa::path(get, path = "/admin/v1/events", tag = "Events", params(PageIn, TenantEvents),
    responses((status = 200, description = "Events, newest first.", body = List<EventOut>)))]
async fn list_events(
    Admin(app, operator): Admin,
    Listing(page, filter): Listing<TenantEvents>,
) -> JsonResult<List<EventOut>> {
    let tenant_id =
        operator.tenant_filter(filter.tenant_id)?.ok_or_else(|| Error::invalid("tenant_id", "is required"))?;
    let scope = Scope { tenant_id: app.access.tenant(tenant_id).await?.id, livemode: filter.livemode.unwrap_or(false) };
    Ok(Json(event_log::list(&app.webhooks, scope, &EventFilter { r#type: filter.r#type }, &page).await?))
}
