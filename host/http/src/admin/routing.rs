//! Routing rules, and the health of gateway accounts.

use apipay_api_types::payments::PaymentIntentIn;
use apipay_api_types::routing::{GatewayHealthOut, ModeIn, RoutingExplanationOut, RoutingIn, RoutingRulesOut};
use apipay_routing::{explain, health, rules};
use apipay_types::{Scope, TenantId};

use crate::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(get_routing, replace_routing))
        .routes(routes!(explain_routing))
        .routes(routes!(list_gateway_health))
}

fn scope(tenant_id: TenantId, mode: &ModeIn) -> Scope {
    Scope::new(tenant_id, mode.livemode.unwrap_or(false))
}

/// Get routing rules
///
/// Test mode and live mode each have their own.
#[utoipa::path(get, path = "/admin/v1/tenants/{id}/routing", tag = "Routing", params(ModeIn),
    responses((status = 200, description = "The rules, in order.", body = RoutingRulesOut)))]
async fn get_routing(
    Admin(app, operator): Admin,
    PathId(tenant_id): PathId<TenantId>,
    StrictQuery(mode): StrictQuery<ModeIn>,
) -> JsonResult<RoutingRulesOut> {
    Ok(Json(rules::get(&app.routing, &operator, scope(tenant_id, &mode)).await?))
}

/// Replace routing rules
///
/// Every node follows them within a second. An empty list turns routing off.
#[utoipa::path(put, path = "/admin/v1/tenants/{id}/routing", tag = "Routing", params(ModeIn), request_body = RoutingIn,
    responses((status = 200, description = "The rules as they were saved.", body = RoutingRulesOut)))]
async fn replace_routing(
    Admin(app, operator): Admin,
    PathId(tenant_id): PathId<TenantId>,
    StrictQuery(mode): StrictQuery<ModeIn>,
    JsonBody(input): JsonBody<RoutingIn>,
) -> JsonResult<RoutingRulesOut> {
    Ok(Json(rules::put(&app.routing, &operator, scope(tenant_id, &mode), input).await?))
}

/// Explain a payment's routing
///
/// Takes the fields of a new intent, and gives the gateways that a confirm would try, with the reason for each. Any
/// text will do as a token. Nothing is made or changed, so an analyst may ask too.
#[utoipa::path(post, path = "/admin/v1/tenants/{id}/routing/explain", tag = "Routing", params(ModeIn),
    request_body = PaymentIntentIn,
    responses((status = 200, description = "The order of gateways.", body = RoutingExplanationOut)))]
async fn explain_routing(
    Admin(app, operator): Admin,
    PathId(tenant_id): PathId<TenantId>,
    StrictQuery(mode): StrictQuery<ModeIn>,
    JsonBody(input): JsonBody<PaymentIntentIn>,
) -> JsonResult<RoutingExplanationOut> {
    Ok(Json(explain(&app.routing, &operator, scope(tenant_id, &mode), input).await?))
}

/// Get gateway health
///
/// Each account's recent approval rate, errors, latency and state, as all nodes together have seen them.
#[utoipa::path(get, path = "/admin/v1/tenants/{id}/gateway-health", tag = "Routing", params(ModeIn),
    responses((status = 200, description = "All of the mode's accounts, oldest first.", body = List<GatewayHealthOut>)))]
async fn list_gateway_health(
    Admin(app, operator): Admin,
    PathId(tenant_id): PathId<TenantId>,
    StrictQuery(mode): StrictQuery<ModeIn>,
) -> JsonResult<List<GatewayHealthOut>> {
    Ok(Json(health::list(&app.routing, &operator, scope(tenant_id, &mode)).await?))
}
