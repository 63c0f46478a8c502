//! Webhook deliveries, across endpoints and tenants.

use apipay_api_types::webhooks::{DeliveryFilter, DeliveryOut};
use apipay_types::DeliveryId;
use apipay_webhooks::deliveries;
use axum::http::StatusCode;

use crate::prelude::*;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list)).routes(routes!(get)).routes(routes!(retry))
}

/// List webhook deliveries
///
/// Each is one event to one endpoint, with its latest attempts.
#[utoipa::path(get, path = "/admin/v1/webhook-deliveries", operation_id = "list_webhook_deliveries",
    tag = "Webhook deliveries", params(PageIn, DeliveryFilter),
    responses((status = 200, description = "Deliveries, newest first.", body = List<DeliveryOut>)))]
async fn list(
    Admin(app, operator): Admin,
    Listing(page, filter): Listing<DeliveryFilter>,
) -> JsonResult<List<DeliveryOut>> {
    Ok(Json(deliveries::list(&app.webhooks, &operator, &filter, &page).await?))
}

/// Get a webhook delivery
///
/// With its attempts, oldest first.
#[utoipa::path(get, path = "/admin/v1/webhook-deliveries/{id}", operation_id = "get_webhook_delivery",
    tag = "Webhook deliveries", responses((status = 200, description = "The delivery.", body = DeliveryOut)))]
async fn get(Admin(app, operator): Admin, PathId(id): PathId<DeliveryId>) -> JsonResult<DeliveryOut> {
    Ok(Json(deliveries::get(&app.webhooks, &operator, id).await?))
}

/// Retry a webhook delivery
///
/// One more attempt now, under the event's own idempotency key. If it fails, the schedule goes on as it was.
#[utoipa::path(post, path = "/admin/v1/webhook-deliveries/{id}/retry", operation_id = "retry_webhook_delivery",
    tag = "Webhook deliveries",
    responses((status = 202, description = "The delivery, with the new attempt pending.", body = DeliveryOut)))]
async fn retry(
    Admin(app, operator): Admin,
    PathId(id): PathId<DeliveryId>,
    _: JsonBody<NoFields>,
) -> ApiResult<(StatusCode, Json<DeliveryOut>)> {
    Ok((StatusCode::ACCEPTED, Json(deliveries::retry(&app.webhooks, &operator, id).await?)))
}
