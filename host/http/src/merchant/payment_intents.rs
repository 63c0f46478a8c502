//! Payment intents.

use apipay_domain::IntentId;
use apipay_service::payments::{self, Caller, CaptureIn, ConfirmIn, IntentQuery, PaymentIntentIn, PaymentIntentOut};
use axum::http::Uri;

use crate::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create, list))
        .routes(routes!(get))
        .routes(routes!(confirm))
        .routes(routes!(capture))
        .routes(routes!(cancel))
}

impl MerchantOrBuyer {
    fn caller(self) -> Caller {
        self.client_secret.map_or(Caller::Merchant, Caller::Buyer)
    }
}

/// Create a payment intent
///
/// With `confirm: true` it is also confirmed. The answer is still 201 if the gateway did nothing, with the reason in
/// `last_error`. With `unique_reference: true` it is 200 if the order already has an open or paid intent. Only these
/// answers show `client_secret`.
#[utoipa::path(post, path = "/v1/payment-intents", operation_id = "create_payment_intent", tag = "Payment intents",
    params(RequiredKey), request_body = PaymentIntentIn,
    responses((status = 201, description = "The new intent.", body = PaymentIntentOut),
        (status = 200, description = "With `unique_reference`, the order's open or paid intent.", body = PaymentIntentOut)))]
async fn create(
    State(hub): State<Arc<Hub>>,
    merchant: Merchant,
    KeyRequired(input, key): KeyRequired<PaymentIntentIn>,
) -> ApiResult<Answered> {
    Ok(payments::create(&hub, merchant.scope, input, &key).await?.into())
}

/// List payment intents
///
/// Each filter matches a whole value.
#[utoipa::path(get, path = "/v1/payment-intents", operation_id = "list_payment_intents", tag = "Payment intents",
    params(PageIn, IntentQuery),
    responses((status = 200, description = "Intents, newest first.", body = List<PaymentIntentOut>)))]
async fn list(
    State(hub): State<Arc<Hub>>,
    merchant: Merchant,
    Listing(page, query): Listing<IntentQuery>,
) -> ApiResult<Json<List<PaymentIntentOut>>> {
    Ok(Json(payments::list(&hub, merchant.scope, query, page).await?))
}

/// Get a payment intent
///
/// With a publishable key it has no `metadata`, and adds `checkout`.
#[utoipa::path(get, path = "/v1/payment-intents/{id}", operation_id = "get_payment_intent", tag = "Payment intents",
    responses((status = 200, description = "The intent.", body = PaymentIntentOut)))]
async fn get(
    State(hub): State<Arc<Hub>>,
    who: MerchantOrBuyer,
    PathId(id): PathId<IntentId>,
) -> ApiResult<Json<PaymentIntentOut>> {
    Ok(Json(payments::get(&hub, who.scope, &who.caller(), id).await?))
}

/// Confirm a payment intent
///
/// The first confirm opens the payment at its gateway. After a redirect, a second one with all that the browser
/// brought back settles it; query parameters merge into `gateway_params` and win. The hub's own fields go in the body.
///
/// Read `status`, not the HTTP code: a decline is `FAILED` and an unknown outcome is `PROCESSING`. If the gateway
/// surely did nothing, the answer is 502 `gateway_unavailable` or 422 `gateway_rejected`, and the intent is open again.
#[utoipa::path(post, path = "/v1/payment-intents/{id}/confirm", operation_id = "confirm_payment_intent",
    tag = "Payment intents", request_body = ConfirmIn,
    responses((status = 200, description = "The intent as it now stands.", body = PaymentIntentOut)))]
async fn confirm(
    State(hub): State<Arc<Hub>>,
    who: MerchantOrBuyer,
    PathId(id): PathId<IntentId>,
    uri: Uri,
    Idempotent(input, key): Idempotent<ConfirmIn>,
) -> ApiResult<Answered> {
    Ok(payments::confirm(&hub, who.scope, &who.caller(), id, input, query_pairs(&uri)?, &key).await?.into())
}

/// Capture a payment intent
///
/// Takes the money that is held, once. If the outcome is unknown the intent is `PROCESSING`.
#[utoipa::path(post, path = "/v1/payment-intents/{id}/capture", operation_id = "capture_payment_intent",
    tag = "Payment intents", request_body = CaptureIn,
    responses((status = 200, description = "The intent as it now stands.", body = PaymentIntentOut)))]
async fn capture(
    State(hub): State<Arc<Hub>>,
    merchant: Merchant,
    PathId(id): PathId<IntentId>,
    Idempotent(input, key): Idempotent<CaptureIn>,
) -> ApiResult<Answered> {
    Ok(payments::capture(&hub, merchant.scope, &Caller::Merchant, id, input, &key).await?.into())
}

/// Cancel a payment intent
///
/// Voids a hold or closes the gateway's page. If the buyer paid first the answer is 409, and the intent succeeds.
#[utoipa::path(post, path = "/v1/payment-intents/{id}/cancel", operation_id = "cancel_payment_intent",
    tag = "Payment intents",
    responses((status = 200, description = "The intent as it now stands.", body = PaymentIntentOut)))]
async fn cancel(
    State(hub): State<Arc<Hub>>,
    merchant: Merchant,
    PathId(id): PathId<IntentId>,
    Idempotent(_no_fields, key): Idempotent<NoFields>,
) -> ApiResult<Answered> {
    Ok(payments::cancel(&hub, merchant.scope, &Caller::Merchant, id, &key).await?.into())
}
