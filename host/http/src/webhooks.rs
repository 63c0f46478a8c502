//! Webhook endpoints and their attempts. The admin API has the same routes under each tenant, for both modes.

use std::sync::Arc;

use apipay_api_types::webhooks::{
    AttemptFilter, AttemptOut, DeletedWebhookOut, DeliveryOut, RecoveryIn, RecoveryOut, RotationIn, WebhookIn,
    WebhookOut, WebhookPatch,
};
use apipay_types::DeliveryAttemptId;
use apipay_webhooks::{attempts, deliveries, endpoints};
use serde::Deserialize;
use utoipa::{IntoParams, openapi::path::Paths};
use utoipa_axum::router::UtoipaMethodRouter;

use crate::prelude::*;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
struct ModeFilter {
    /// Only the endpoints of live mode, or of test mode.
    livemode: Option<bool>,
}

#[derive(Deserialize)]
struct AttemptPath {
    attempt_id: DeliveryAttemptId,
}

fn all() -> [UtoipaMethodRouter<Arc<App>>; 8] {
    [
        routes!(create, list),
        routes!(get, update, delete),
        routes!(rotate_secret),
        routes!(send_test),
        routes!(recover),
        routes!(list_attempts),
        routes!(get_attempt),
        routes!(replay),
    ]
}

pub fn merchant_routes() -> Routes {
    all().into_iter().fold(Routes::new(), Routes::routes)
}

pub fn admin_routes() -> Routes {
    let moved = all().map(|(schemas, paths, handlers)| (schemas, under_tenant(paths), handlers));
    moved.into_iter().fold(Routes::new(), Routes::routes)
}

fn under_tenant(merchant: Paths) -> Paths {
    let mut admin = Paths::new();
    for (path, mut item) in merchant.paths {
        for operation in [&mut item.get, &mut item.post, &mut item.patch, &mut item.delete].into_iter().flatten() {
            if operation.operation_id.as_deref() == Some("list_webhooks") {
                operation
                    .parameters
                    .get_or_insert_default()
                    .extend(ModeFilter::into_params(|| None).into_iter().map(Into::into));
            }
            operation.operation_id = operation.operation_id.take().map(|id| id.replace("_webhook", "_tenant_webhook"));
        }
        admin.paths.insert(path.replace("{id}", "{webhook_id}").replace("/v1", "/admin/v1/tenants/{id}"), item);
    }
    admin
}

/// Create a webhook endpoint
///
/// It is sent the events that happen from now on. Keep its `secret`, which is shown only here.
#[utoipa::path(post, path = "/v1/webhooks", operation_id = "create_webhook", tag = "Webhooks", request_body = WebhookIn,
    responses((status = 201, description = "The endpoint, with its secret.", body = WebhookOut)))]
async fn create(Owner(app, caller): Owner, Idempotent(input, idem): Idempotent<WebhookIn>) -> ApiResult<Answered> {
    Ok(endpoints::create(&app.webhooks, &caller, input, &idem).await?.into())
}

/// List webhook endpoints
///
/// Disabled ones too, and never their secrets.
#[utoipa::path(get, path = "/v1/webhooks", operation_id = "list_webhooks", tag = "Webhooks", params(PageIn),
    responses((status = 200, description = "Endpoints, newest first.", body = List<WebhookOut>)))]
async fn list(Owner(app, caller): Owner, Listing(page, filter): Listing<ModeFilter>) -> JsonResult<List<WebhookOut>> {
    Ok(Json(endpoints::list(&app.webhooks, &caller.in_mode(filter.livemode), &page).await?))
}

/// Get a webhook endpoint
///
/// `failing_since` and `disabled_reason` show its health.
#[utoipa::path(get, path = "/v1/webhooks/{id}", operation_id = "get_webhook", tag = "Webhooks",
    responses((status = 200, description = "The endpoint.", body = WebhookOut)))]
async fn get(Endpoint(app, caller, id): Endpoint) -> JsonResult<WebhookOut> {
    Ok(Json(endpoints::get(&app.webhooks, &caller, id).await?))
}

/// Change a webhook endpoint
///
/// The change holds from the next attempt, also for deliveries that are being retried.
#[utoipa::path(patch, path = "/v1/webhooks/{id}", operation_id = "update_webhook", tag = "Webhooks",
    request_body = WebhookPatch, responses((status = 200, description = "The endpoint.", body = WebhookOut)))]
async fn update(
    Endpoint(app, caller, id): Endpoint,
    JsonBody(patch): JsonBody<WebhookPatch>,
) -> JsonResult<WebhookOut> {
    Ok(Json(endpoints::update(&app.webhooks, &caller, id, patch).await?))
}

/// Delete a webhook endpoint
///
/// Nothing more is sent to it, retries included.
#[utoipa::path(delete, path = "/v1/webhooks/{id}", operation_id = "delete_webhook", tag = "Webhooks",
    responses((status = 200, description = "The endpoint is gone.", body = DeletedWebhookOut)))]
async fn delete(Endpoint(app, caller, id): Endpoint) -> JsonResult<DeletedWebhookOut> {
    Ok(Json(endpoints::delete(&app.webhooks, &caller, id).await?))
}

/// Rotate a signing secret
///
/// Until the old secret expires, each request carries a signature by both.
#[utoipa::path(post, path = "/v1/webhooks/{id}/rotate-secret", operation_id = "rotate_webhook_secret", tag = "Webhooks",
    request_body = Option<RotationIn>,
    responses((status = 200, description = "The endpoint, with its new secret.", body = WebhookOut)))]
async fn rotate_secret(
    Endpoint(app, caller, id): Endpoint,
    Idempotent(input, idem): Idempotent<RotationIn>,
) -> ApiResult<Answered> {
    Ok(endpoints::rotate_secret(&app.webhooks, &caller, id, input, &idem).await?.into())
}

/// Send a test event
///
/// A `webhook.test` event goes to this endpoint alone, and is signed, logged and retried like any other.
#[utoipa::path(post, path = "/v1/webhooks/{id}/test", operation_id = "test_webhook", tag = "Webhooks",
    responses((status = 202, description = "The delivery, queued.", body = DeliveryOut)))]
async fn send_test(
    Endpoint(app, caller, id): Endpoint,
    Idempotent(_input, idem): Idempotent<NoFields>,
) -> ApiResult<Answered> {
    Ok(deliveries::send_test(&app.webhooks, &caller, id, &idem).await?.into())
}

/// Resend all that failed
///
/// Failed deliveries start their schedule again, and those that wait for a retry are tried now. An endpoint that the
/// hub had disabled is enabled.
#[utoipa::path(post, path = "/v1/webhooks/{id}/recover", operation_id = "recover_webhook", tag = "Webhooks",
    request_body = RecoveryIn, responses((status = 202, description = "How many were queued.", body = RecoveryOut)))]
async fn recover(
    Endpoint(app, caller, id): Endpoint,
    Idempotent(input, idem): Idempotent<RecoveryIn>,
) -> ApiResult<Answered> {
    Ok(deliveries::recover(&app.webhooks, &caller, id, input, &idem).await?.into())
}

/// List delivery attempts
///
/// One row for each request to the endpoint, with what it answered.
#[utoipa::path(get, path = "/v1/webhooks/{id}/deliveries", operation_id = "list_webhook_attempts", tag = "Webhooks",
    params(PageIn, AttemptFilter),
    responses((status = 200, description = "Attempts, newest first.", body = List<AttemptOut>)))]
async fn list_attempts(
    Endpoint(app, caller, id): Endpoint,
    Listing(page, filter): Listing<AttemptFilter>,
) -> JsonResult<List<AttemptOut>> {
    Ok(Json(attempts::list(&app.webhooks, &caller, id, &filter, &page).await?))
}

/// Get a delivery attempt
///
/// The request, with credentials redacted, and the response or the error.
#[utoipa::path(get, path = "/v1/webhooks/{id}/deliveries/{attempt_id}", operation_id = "get_webhook_attempt",
    tag = "Webhooks", responses((status = 200, description = "The attempt.", body = AttemptOut)))]
async fn get_attempt(
    Endpoint(app, caller, id): Endpoint,
    PathId(AttemptPath { attempt_id }): PathId<AttemptPath>,
) -> JsonResult<AttemptOut> {
    Ok(Json(attempts::get(&app.webhooks, &caller, id, attempt_id).await?))
}

/// Replay a delivery attempt
///
/// Sends the event once more, now, under a new `X-Idempotency-Key`. A success ends the delivery's retries.
#[utoipa::path(post, path = "/v1/webhooks/{id}/deliveries/{attempt_id}/replay", operation_id = "replay_webhook_attempt",
    tag = "Webhooks", responses((status = 202, description = "The new attempt, pending.", body = AttemptOut)))]
async fn replay(
    Endpoint(app, caller, id): Endpoint,
    PathId(AttemptPath { attempt_id }): PathId<AttemptPath>,
    Idempotent(_input, idem): Idempotent<NoFields>,
) -> ApiResult<Answered> {
    Ok(attempts::replay(&app.webhooks, &caller, id, attempt_id, &idem).await?.into())
}
