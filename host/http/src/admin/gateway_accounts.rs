//! Tenants' accounts at gateways.

use apipay_api_types::registry::{
    AllAccountsIn, CredentialCheckIn, CredentialCheckOut, GatewayAccountIn, GatewayAccountOut, GatewayAccountPatch,
    RegisterWebhookIn, TenantAccountsIn,
};
use apipay_registry::accounts;
use apipay_types::{AccountId, TenantId};

use crate::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_gateway_account, list_tenant_gateway_accounts))
        .routes(routes!(get_gateway_account, update_gateway_account))
        .routes(routes!(verify_gateway_account))
        .routes(routes!(register_gateway_webhook))
        .routes(routes!(list_gateway_accounts))
}

/// Add a gateway account
///
/// The settings are checked against the plugin's, and tried at the gateway: credentials of the other mode are 422
/// `wrong_mode`. Secret settings are never shown again.
#[utoipa::path(post, path = "/admin/v1/tenants/{id}/gateways", tag = "Gateway accounts", request_body = GatewayAccountIn,
    responses((status = 201, description = "The account.", body = GatewayAccountOut)))]
async fn create_gateway_account(
    Admin(app, operator): Admin,
    PathId(tenant_id): PathId<TenantId>,
    JsonBody(input): JsonBody<GatewayAccountIn>,
) -> ApiResult<Created<GatewayAccountOut>> {
    Ok(Created(accounts::create(&app.registry, &operator, tenant_id, input).await?))
}

/// List a tenant's gateway accounts
///
/// Secret settings are named, and never shown.
#[utoipa::path(get, path = "/admin/v1/tenants/{id}/gateways", tag = "Gateway accounts", params(PageIn, TenantAccountsIn),
    responses((status = 200, description = "Accounts, newest first.", body = List<GatewayAccountOut>)))]
async fn list_tenant_gateway_accounts(
    Admin(app, operator): Admin,
    PathId(tenant_id): PathId<TenantId>,
    Listing(page, filter): Listing<TenantAccountsIn>,
) -> JsonResult<List<GatewayAccountOut>> {
    Ok(Json(accounts::list(&app.registry, &operator, tenant_id, filter, &page).await?))
}

/// Get a gateway account
///
/// Give its `webhook_url` to the gateway.
#[utoipa::path(get, path = "/admin/v1/tenants/{id}/gateways/{account_id}", tag = "Gateway accounts",
    responses((status = 200, description = "The account.", body = GatewayAccountOut)))]
async fn get_gateway_account(
    Admin(app, operator): Admin,
    PathId((tenant_id, id)): PathId<(TenantId, AccountId)>,
) -> JsonResult<GatewayAccountOut> {
    Ok(Json(accounts::get(&app.registry, &operator, tenant_id, id).await?))
}

/// Change a gateway account
///
/// Changing `version` is the hot swap. Every node takes a change within a second. New settings are tried at
/// the gateway, as for a new account.
#[utoipa::path(patch, path = "/admin/v1/tenants/{id}/gateways/{account_id}", tag = "Gateway accounts",
    request_body = GatewayAccountPatch,
    responses((status = 200, description = "The account.", body = GatewayAccountOut)))]
async fn update_gateway_account(
    Admin(app, operator): Admin,
    PathId((tenant_id, id)): PathId<(TenantId, AccountId)>,
    JsonBody(patch): JsonBody<GatewayAccountPatch>,
) -> JsonResult<GatewayAccountOut> {
    Ok(Json(accounts::update(&app.registry, &operator, tenant_id, id, patch).await?))
}

/// Try an account's credentials
///
/// Makes a call to the gateway that changes nothing there. With `settings` it tries those, and saves nothing.
#[utoipa::path(post, path = "/admin/v1/tenants/{id}/gateways/{account_id}/verify", tag = "Gateway accounts",
    request_body = CredentialCheckIn,
    responses((status = 200, description = "Whether they work, and if not, why.", body = CredentialCheckOut)))]
async fn verify_gateway_account(
    Admin(app, operator): Admin,
    PathId((tenant_id, id)): PathId<(TenantId, AccountId)>,
    JsonBody(input): JsonBody<CredentialCheckIn>,
) -> JsonResult<CredentialCheckOut> {
    Ok(Json(accounts::verify(&app.registry, &operator, tenant_id, id, input).await?))
}

/// Register an account's webhook
///
/// Gives its `webhook_url` to the gateway, where `registers_webhook` is true. It is safe to repeat. If the gateway has
/// room for one URL and another is there, the answer is 409 `webhook_taken` unless `replace` is true.
#[utoipa::path(post, path = "/admin/v1/tenants/{id}/gateways/{account_id}/register-webhook", tag = "Gateway accounts",
    request_body = RegisterWebhookIn,
    responses((status = 200, description = "The account, to which the gateway now posts.", body = GatewayAccountOut)))]
async fn register_gateway_webhook(
    Admin(app, operator): Admin,
    PathId((tenant_id, id)): PathId<(TenantId, AccountId)>,
    JsonBody(input): JsonBody<RegisterWebhookIn>,
) -> JsonResult<GatewayAccountOut> {
    Ok(Json(accounts::register_webhook(&app.registry, &operator, tenant_id, id, input).await?))
}

/// List gateway accounts
///
/// Shows who is on a plugin or a version, across all the tenants that the caller may see.
#[utoipa::path(get, path = "/admin/v1/gateway-accounts", tag = "Gateway accounts", params(PageIn, AllAccountsIn),
    responses((status = 200, description = "Accounts, newest first.", body = List<GatewayAccountOut>)))]
async fn list_gateway_accounts(
    Admin(app, operator): Admin,
    Listing(page, filter): Listing<AllAccountsIn>,
) -> JsonResult<List<GatewayAccountOut>> {
    Ok(Json(accounts::list_all(&app.registry, &operator, filter, &page).await?))
}
