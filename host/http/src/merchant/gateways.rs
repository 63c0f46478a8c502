//! The gateways that a merchant can pay through.

use apipay_api_types::registry::{GatewayOut, GatewayQuery};
use apipay_registry::gateways;

use crate::prelude::*;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list_gateways))
}

/// List gateways
///
/// The tenant's gateways in this key's mode, with what each can do, in which currencies and by which methods.
#[utoipa::path(get, path = "/v1/gateways", tag = "Gateways", params(PageIn, GatewayQuery),
    responses((status = 200, description = "Gateways, newest first.", body = List<GatewayOut>)))]
async fn list_gateways(
    Merchant(app, scope): Merchant,
    Listing(page, query): Listing<GatewayQuery>,
) -> JsonResult<List<GatewayOut>> {
    Ok(Json(gateways::list(&app.registry, scope, &query, &page).await?))
}
