//! Tenants.

use apipay_access::tenants;
use apipay_api_types::access::{Tenant, TenantIn, TenantPatch};
use apipay_types::TenantId;

use crate::prelude::*;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(create_tenant, list_tenants)).routes(routes!(get_tenant, update_tenant))
}

/// Create a tenant
///
/// For `PLATFORM_ADMIN`. It needs an API key and a gateway account before it can take a payment.
#[utoipa::path(post, path = "/admin/v1/tenants", tag = "Tenants", request_body = TenantIn,
    responses((status = 201, description = "The tenant.", body = Tenant)))]
async fn create_tenant(Admin(app, operator): Admin, JsonBody(input): JsonBody<TenantIn>) -> ApiResult<Created<Tenant>> {
    Ok(Created(tenants::create(&app.access, &operator, input).await?))
}

/// List tenants
///
/// The tenant roles see only their own.
#[utoipa::path(get, path = "/admin/v1/tenants", tag = "Tenants", params(PageIn),
    responses((status = 200, description = "Tenants, newest first.", body = List<Tenant>)))]
async fn list_tenants(Admin(app, operator): Admin, Listing(page, _): Listing) -> JsonResult<List<Tenant>> {
    Ok(Json(tenants::list(&app.access, &operator, &page).await?))
}

/// Get a tenant
///
/// With its branding and policies.
#[utoipa::path(get, path = "/admin/v1/tenants/{id}", tag = "Tenants",
    responses((status = 200, description = "The tenant.", body = Tenant)))]
async fn get_tenant(Admin(app, operator): Admin, PathId(id): PathId<TenantId>) -> JsonResult<Tenant> {
    Ok(Json(tenants::get(&app.access, &operator, id).await?))
}

/// Change a tenant
///
/// Fields that are left out keep their values. Every node follows within a second.
#[utoipa::path(patch, path = "/admin/v1/tenants/{id}", tag = "Tenants", request_body = TenantPatch,
    responses((status = 200, description = "The tenant.", body = Tenant)))]
async fn update_tenant(
    Admin(app, operator): Admin,
    PathId(id): PathId<TenantId>,
    JsonBody(patch): JsonBody<TenantPatch>,
) -> JsonResult<Tenant> {
    Ok(Json(tenants::update(&app.access, &operator, id, patch).await?))
}
