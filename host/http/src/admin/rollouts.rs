//! Rollouts of a plugin's versions.

use apipay_api_types::registry::{RolloutIn, RolloutOut, StartedRolloutOut};
use apipay_registry::rollouts;
use apipay_types::RolloutId;

use crate::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(start_rollout, list_rollouts))
        .routes(routes!(get_rollout))
        .routes(routes!(abort_rollout))
        .routes(routes!(complete_rollout))
}

/// Start a rollout
///
/// Sends a share of new payments to another version, and rolls itself back if that fails more than the old one.
/// To change `percent`, start it again with the same `to`, `from` and `tenant_ids`.
#[utoipa::path(post, path = "/admin/v1/plugins/{id}/rollouts", tag = "Rollouts", request_body = RolloutIn,
    responses((status = 201, description = "The rollout, and whom it reaches.", body = StartedRolloutOut)))]
async fn start_rollout(
    Admin(app, operator): Admin,
    PathId(plugin_id): PathId<String>,
    JsonBody(input): JsonBody<RolloutIn>,
) -> ApiResult<Created<StartedRolloutOut>> {
    Ok(Created(rollouts::start(&app.registry, &operator, &plugin_id, input).await?))
}

/// List rollouts
///
/// Those of one plugin, ended ones too.
#[utoipa::path(get, path = "/admin/v1/plugins/{id}/rollouts", tag = "Rollouts", params(PageIn),
    responses((status = 200, description = "Rollouts, newest first.", body = List<RolloutOut>)))]
async fn list_rollouts(
    Admin(app, operator): Admin,
    PathId(plugin_id): PathId<String>,
    Listing(page, _): Listing,
) -> JsonResult<List<RolloutOut>> {
    Ok(Json(rollouts::list(&app.registry, &operator, &plugin_id, &page).await?))
}

/// Get a rollout
///
/// Its `status` says whether it is still under way.
#[utoipa::path(get, path = "/admin/v1/plugins/{id}/rollouts/{rollout_id}", tag = "Rollouts",
    responses((status = 200, description = "The rollout.", body = RolloutOut)))]
async fn get_rollout(
    Admin(app, operator): Admin,
    PathId((plugin_id, id)): PathId<(String, RolloutId)>,
) -> JsonResult<RolloutOut> {
    Ok(Json(rollouts::get(&app.registry, &operator, &plugin_id, id).await?))
}

/// Abort a rollout
///
/// New payments go back to each account's own version. Open ones finish where they began.
#[utoipa::path(post, path = "/admin/v1/plugins/{id}/rollouts/{rollout_id}/abort", tag = "Rollouts",
    responses((status = 200, description = "The rollout, aborted.", body = RolloutOut)))]
async fn abort_rollout(
    Admin(app, operator): Admin,
    PathId((plugin_id, id)): PathId<(String, RolloutId)>,
    _input: JsonBody<NoFields>,
) -> JsonResult<RolloutOut> {
    Ok(Json(rollouts::abort(&app.registry, &operator, &plugin_id, id).await?))
}

/// Complete a rollout
///
/// Puts every account that it reaches on the new version, and stops judging it.
#[utoipa::path(post, path = "/admin/v1/plugins/{id}/rollouts/{rollout_id}/complete", tag = "Rollouts",
    responses((status = 200, description = "The rollout, completed.", body = RolloutOut)))]
async fn complete_rollout(
    Admin(app, operator): Admin,
    PathId((plugin_id, id)): PathId<(String, RolloutId)>,
    _input: JsonBody<NoFields>,
) -> JsonResult<RolloutOut> {
    Ok(Json(rollouts::complete(&app.registry, &operator, &plugin_id, id).await?))
}
