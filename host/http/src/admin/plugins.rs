//! The registry of plugins.

use apipay_api_types::registry::{PluginOut, PluginsIn, PublishIn, ReplayIn, ReplayOut, RevokeIn};
use apipay_registry::{
    calls,
    plugins::{self, MAX_COMPONENT_BYTES},
};
use axum::{body::Body, http::StatusCode};

use crate::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(publish_plugin, list_plugins))
        .routes(routes!(get_plugin))
        .routes(routes!(revoke_plugin))
        .routes(routes!(replay_plugin))
}

/// Publish a plugin
///
/// The component names its own id and version. A version's bytes never change, and publishing gives it no traffic.
#[utoipa::path(post, path = "/admin/v1/plugins", tag = "Plugins", params(PublishIn),
    request_body(description = "A WebAssembly component of up to 64 MiB.", content(("application/wasm"))),
    responses(
        (status = 201, description = "The new version.", body = PluginOut),
        (status = 200, description = "These bytes were published before.", body = PluginOut)))]
async fn publish_plugin(
    Admin(app, operator): Admin,
    StrictQuery(options): StrictQuery<PublishIn>,
    body: Body,
) -> ApiResult<(StatusCode, Json<PluginOut>)> {
    // Nobody else may make the hub hold this much.
    let limit = if operator.is_platform() { MAX_COMPONENT_BYTES } else { 0 };
    let bytes = read_body(body, limit).await;
    operator.require_platform()?;
    let published = plugins::publish(&app.registry, &operator, bytes?, options).await?;
    Ok((if published.created { StatusCode::CREATED } else { StatusCode::OK }, Json(published.plugin)))
}

/// List plugins
///
/// One item for each version, revoked ones too.
#[utoipa::path(get, path = "/admin/v1/plugins", tag = "Plugins", params(PageIn, PluginsIn),
    responses((status = 200, description = "Versions, the latest to be published first.", body = List<PluginOut>)))]
async fn list_plugins(Admin(app, _): Admin, Listing(page, filter): Listing<PluginsIn>) -> JsonResult<List<PluginOut>> {
    Ok(Json(plugins::list(&app.registry, filter, &page).await?))
}

/// Get a version of a plugin
///
/// With its settings and the permissions that it asks for.
#[utoipa::path(get, path = "/admin/v1/plugins/{id}/versions/{version}", tag = "Plugins",
    responses((status = 200, description = "The version.", body = PluginOut)))]
async fn get_plugin(Admin(app, _): Admin, PathId((id, version)): PathId<(String, String)>) -> JsonResult<PluginOut> {
    Ok(Json(plugins::get(&app.registry, &id, &version).await?))
}

/// Revoke a version
///
/// It takes no more calls, for good. One that was revoked with no `replacement` can be given one later.
#[utoipa::path(post, path = "/admin/v1/plugins/{id}/versions/{version}/revoke", tag = "Plugins", request_body = RevokeIn,
    responses((status = 200, description = "The version, revoked.", body = PluginOut)))]
async fn revoke_plugin(
    Admin(app, operator): Admin,
    PathId((id, version)): PathId<(String, String)>,
    JsonBody(input): JsonBody<RevokeIn>,
) -> JsonResult<PluginOut> {
    Ok(Json(plugins::revoke(&app.registry, &operator, &id, &version, input).await?))
}

/// Replay recorded calls
///
/// Runs this version on the plugin's latest recorded calls, with no network, and gives what it does differently.
#[utoipa::path(post, path = "/admin/v1/plugins/{id}/versions/{version}/replay", tag = "Plugins", request_body = ReplayIn,
    responses((status = 200, description = "The differences.", body = ReplayOut)))]
async fn replay_plugin(
    Admin(app, operator): Admin,
    PathId((id, version)): PathId<(String, String)>,
    JsonBody(input): JsonBody<ReplayIn>,
) -> JsonResult<ReplayOut> {
    Ok(Json(calls::replay(&app.registry, &operator, &id, &version, input).await?))
}
