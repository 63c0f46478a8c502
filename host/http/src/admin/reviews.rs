//! Reviews.

use apipay_api_types::reviews::{ResolutionIn, ReviewOut, ReviewQuery};
use apipay_payments::reviews;
use apipay_types::ReviewId;

use crate::prelude::*;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list)).routes(routes!(resolve))
}

/// List reviews
///
/// Payments and refunds that need, or needed, a person.
#[utoipa::path(get, path = "/admin/v1/reviews", operation_id = "list_reviews", tag = "Reviews", params(PageIn, ReviewQuery),
    responses((status = 200, description = "Reviews, newest first.", body = List<ReviewOut>)))]
async fn list(Admin(app, operator): Admin, Listing(page, query): Listing<ReviewQuery>) -> JsonResult<List<ReviewOut>> {
    Ok(Json(reviews::list(&app.payments, &operator, &query, page).await?))
}

/// Resolve a review
///
/// Check the gateway's own records first. For an unknown outcome, or a payment whose charges do not add up,
/// `succeeded` and `failed` settle it and tell the merchant. For the other reasons they are only recorded.
#[utoipa::path(post, path = "/admin/v1/reviews/{id}/resolve", operation_id = "resolve_review", tag = "Reviews",
    request_body = ResolutionIn, responses((status = 200, description = "The review, resolved.", body = ReviewOut)))]
async fn resolve(
    Admin(app, operator): Admin,
    PathId(id): PathId<ReviewId>,
    JsonBody(input): JsonBody<ResolutionIn>,
) -> JsonResult<ReviewOut> {
    Ok(Json(reviews::resolve(&app.payments, &operator, id, input).await?))
}
