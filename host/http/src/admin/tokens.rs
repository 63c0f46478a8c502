//! Admin tokens.

use apipay_access::tokens;
use apipay_api_types::access::{AdminTokenFilter, AdminTokenIn, AdminTokenOut};
use apipay_types::AdminTokenId;

use crate::prelude::*;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(create_token, list_tokens)).routes(routes!(revoke_token))
}

/// Create an admin token
///
/// It is shown in this answer and never again. `TENANT_ADMIN` may make tokens for its own tenant.
#[utoipa::path(post, path = "/admin/v1/tokens", tag = "Admin tokens", request_body = AdminTokenIn,
    responses((status = 201, description = "The token, with `token`.", body = AdminTokenOut)))]
async fn create_token(
    Admin(app, operator): Admin,
    JsonBody(input): JsonBody<AdminTokenIn>,
) -> ApiResult<Created<AdminTokenOut>> {
    Ok(Created(tokens::create(&app.access, &operator, input).await?))
}

/// List admin tokens
///
/// Revoked ones too.
#[utoipa::path(get, path = "/admin/v1/tokens", tag = "Admin tokens", params(PageIn, AdminTokenFilter),
    responses((status = 200, description = "Tokens, newest first.", body = List<AdminTokenOut>)))]
async fn list_tokens(
    Admin(app, operator): Admin,
    Listing(page, filter): Listing<AdminTokenFilter>,
) -> JsonResult<List<AdminTokenOut>> {
    Ok(Json(tokens::list(&app.access, &operator, &filter, &page).await?))
}

/// Revoke an admin token
///
/// Every node refuses it within a second. Safe to repeat.
#[utoipa::path(delete, path = "/admin/v1/tokens/{id}", tag = "Admin tokens",
    responses((status = 200, description = "The token, revoked.", body = AdminTokenOut)))]
async fn revoke_token(Admin(app, operator): Admin, PathId(id): PathId<AdminTokenId>) -> JsonResult<AdminTokenOut> {
    Ok(Json(tokens::revoke(&app.access, &operator, id).await?))
}
