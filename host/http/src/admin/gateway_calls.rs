//! The record of plugin calls.

use apipay_api_types::registry::{GatewayCallOut, GatewayCallsIn};
use apipay_registry::calls;
use apipay_types::GatewayCallId;

use crate::prelude::*;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list_gateway_calls)).routes(routes!(get_gateway_call))
}

/// List gateway calls
///
/// Only `PLATFORM_ADMIN` sees their bodies.
#[utoipa::path(get, path = "/admin/v1/gateway-calls", tag = "Gateway calls", params(PageIn, GatewayCallsIn),
    responses((status = 200, description = "Calls, newest first.", body = List<GatewayCallOut>)))]
async fn list_gateway_calls(
    Admin(app, operator): Admin,
    Listing(page, filter): Listing<GatewayCallsIn>,
) -> JsonResult<List<GatewayCallOut>> {
    Ok(Json(calls::list(&app.registry, &operator, filter, &page).await?))
}

/// Get a gateway call
///
/// Only `PLATFORM_ADMIN` sees its body.
#[utoipa::path(get, path = "/admin/v1/gateway-calls/{id}", tag = "Gateway calls",
    responses((status = 200, description = "The call.", body = GatewayCallOut)))]
async fn get_gateway_call(
    Admin(app, operator): Admin,
    PathId(id): PathId<GatewayCallId>,
) -> JsonResult<GatewayCallOut> {
    Ok(Json(calls::get(&app.registry, &operator, id).await?))
}
