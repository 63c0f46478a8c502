//! Saved cards and their inscriptions.

use apipay_api_types::saved_cards::{
    InscriptionConfirmIn, InscriptionIn, InscriptionOut, PaymentMethodIn, PaymentMethodOut, PaymentMethodQuery,
};
use apipay_cards::{self as cards, inscriptions};
use apipay_types::{InscriptionId, PaymentMethodId};
use axum::http::Uri;

use crate::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(start_inscription))
        .routes(routes!(get_inscription))
        .routes(routes!(confirm_inscription))
        .routes(routes!(create, list))
        .routes(routes!(get, revoke))
}

/// Start saving a card
///
/// Send the buyer to `redirect_url`. They come back to `return_url`, with `inscription=ins_…` added.
#[utoipa::path(post, path = "/v1/payment-methods/inscriptions", operation_id = "create_inscription", tag = "Inscriptions",
    params(RequiredKey), request_body = InscriptionIn,
    responses((status = 201, description = "The new inscription.", body = InscriptionOut)))]
async fn start_inscription(
    Merchant(app, scope): Merchant,
    KeyRequired(input, key): KeyRequired<InscriptionIn>,
) -> ApiResult<Answered> {
    Ok(inscriptions::start(&app.payments.cards, scope, input, &key).await?.into())
}

/// Get an inscription
///
/// Once it has `SUCCEEDED` it names its payment method.
#[utoipa::path(get, path = "/v1/payment-methods/inscriptions/{id}", operation_id = "get_inscription", tag = "Inscriptions",
    responses((status = 200, description = "The inscription.", body = InscriptionOut)))]
async fn get_inscription(
    Merchant(app, scope): Merchant,
    PathId(id): PathId<InscriptionId>,
) -> JsonResult<InscriptionOut> {
    Ok(Json(inscriptions::get(&app.payments.cards, scope, id).await?))
}

/// Finish saving a card
///
/// Pass all that the browser brought back, as `gateway_params` or in the query. If no card was saved the answer is
/// 422 `inscription_failed`.
#[utoipa::path(post, path = "/v1/payment-methods/inscriptions/{id}/confirm", operation_id = "confirm_inscription",
    tag = "Inscriptions", params(RequiredKey), request_body = InscriptionConfirmIn,
    responses((status = 201, description = "The saved card.", body = PaymentMethodOut)))]
async fn confirm_inscription(
    Merchant(app, scope): Merchant,
    PathId(id): PathId<InscriptionId>,
    uri: Uri,
    KeyRequired(input, key): KeyRequired<InscriptionConfirmIn>,
) -> ApiResult<Answered> {
    Ok(inscriptions::confirm(&app.payments.cards, scope, id, input, query_pairs(&uri)?, &key).await?.into())
}

/// Save a card from a token
///
/// For a gateway with `capabilities.saves_tokens`. It moves no money. A card that the gateway declines is 422
/// `card_declined`.
#[utoipa::path(post, path = "/v1/payment-methods", operation_id = "create_payment_method", tag = "Payment methods",
    params(RequiredKey), request_body = PaymentMethodIn,
    responses((status = 201, description = "The saved card.", body = PaymentMethodOut)))]
async fn create(
    Merchant(app, scope): Merchant,
    KeyRequired(input, key): KeyRequired<PaymentMethodIn>,
) -> ApiResult<Answered> {
    Ok(cards::save(&app.payments.cards, scope, input, &key).await?.into())
}

/// List payment methods
///
/// Revoked ones are left out.
#[utoipa::path(get, path = "/v1/payment-methods", operation_id = "list_payment_methods", tag = "Payment methods",
    params(PageIn, PaymentMethodQuery),
    responses((status = 200, description = "Saved cards, newest first.", body = List<PaymentMethodOut>)))]
async fn list(
    Merchant(app, scope): Merchant,
    Listing(page, query): Listing<PaymentMethodQuery>,
) -> JsonResult<List<PaymentMethodOut>> {
    Ok(Json(cards::list(&app.payments.cards, scope, &query, page).await?))
}

/// Get a payment method
///
/// A revoked one is shown too.
#[utoipa::path(get, path = "/v1/payment-methods/{id}", operation_id = "get_payment_method", tag = "Payment methods",
    responses((status = 200, description = "The saved card.", body = PaymentMethodOut)))]
async fn get(Merchant(app, scope): Merchant, PathId(id): PathId<PaymentMethodId>) -> JsonResult<PaymentMethodOut> {
    Ok(Json(cards::get(&app.payments.cards, scope, id).await?))
}

/// Revoke a payment method
///
/// Removes the card at its gateway and keeps the record. Safe to repeat.
#[utoipa::path(delete, path = "/v1/payment-methods/{id}", operation_id = "revoke_payment_method", tag = "Payment methods",
    responses((status = 200, description = "The card, revoked.", body = PaymentMethodOut)))]
async fn revoke(Merchant(app, scope): Merchant, PathId(id): PathId<PaymentMethodId>) -> JsonResult<PaymentMethodOut> {
    Ok(Json(cards::revoke(&app.payments.cards, scope, id).await?))
}
