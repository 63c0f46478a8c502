//! Where gateways post their events.

use apipay_api_types::{Error, Result, inbound::ReceivedOut};
use apipay_gateway::Webhook;
use apipay_payments::{
    Payments,
    inbound::{
        self,
        check::{self, Checked},
    },
};
use apipay_types::{AccountId, Clock};
use axum::{
    extract::Request,
    http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use url::form_urlencoded;

use crate::{
    prelude::*,
    strangers::{self, Unproven, while_unproven},
};

const MAX_EVENT: usize = 1 << 20;
const MAX_SUFFIX: usize = 100;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(to_account)).routes(routes!(to_account_with_suffix)).routes(routes!(to_plugin))
}

/// Receive a gateway's event
///
/// This is a gateway account's `webhook_url`; gateways call it, and merchants do not. A bad signature is a 400.
/// Otherwise the event is stored before the answer, and the hub retries what it could not apply.
#[utoipa::path(post, path = "/v1/gateways/{gateway_id}/webhooks/{account_id}", operation_id = "receive_account_event",
    tag = "Gateway events", security(()), request_body(content = Object, description = "As the gateway sends it."),
    responses((status = 200, description = "The event is stored.", body = ReceivedOut)))]
async fn to_account(
    app: AppState,
    PathId((gateway_id, id)): PathId<(String, AccountId)>,
    request: Request,
) -> ApiResult<Response> {
    let webhook = raw(request, app.store.clock()).await?;
    for_account(&app.payments, &gateway_id, id, webhook).await
}

/// Receive a gateway's event, with a suffix
///
/// For a gateway that adds one segment, of at most 100 bytes, to the `webhook_url` that it was given.
#[utoipa::path(post, path = "/v1/gateways/{gateway_id}/webhooks/{account_id}/{suffix}",
    operation_id = "receive_account_event_with_suffix",
    tag = "Gateway events", security(()), request_body(content = Object, description = "As the gateway sends it."),
    responses((status = 200, description = "The event is stored.", body = ReceivedOut)))]
async fn to_account_with_suffix(
    app: AppState,
    PathId((gateway_id, id, suffix)): PathId<(String, AccountId, String)>,
    request: Request,
) -> ApiResult<Response> {
    if suffix.len() > MAX_SUFFIX {
        return Err(Error::invalid("suffix", format!("must be at most {MAX_SUFFIX} bytes")).into());
    }
    let webhook = Webhook { suffix: Some(format!("/{suffix}")), ..raw(request, app.store.clock()).await? };
    for_account(&app.payments, &gateway_id, id, webhook).await
}

async fn for_account(payments: &Payments, gateway_id: &str, id: AccountId, webhook: Webhook) -> ApiResult<Response> {
    receive(payments, while_unproven(size(&webhook), check::for_account(payments, gateway_id, id, webhook)).await?)
        .await
}

/// Receive a gateway's event for any account
///
/// Takes a plugin's id, and works where the event itself identifies the payment.
#[utoipa::path(post, path = "/v1/gateways/{gateway_id}/webhooks", operation_id = "receive_plugin_event",
    tag = "Gateway events", security(()), request_body(content = Object, description = "As the gateway sends it."),
    responses((status = 200, description = "The event is stored.", body = ReceivedOut)))]
async fn to_plugin(app: AppState, PathId(plugin_id): PathId<String>, request: Request) -> ApiResult<Response> {
    let webhook = raw(request, app.store.clock()).await?;
    receive(&app.payments, while_unproven(size(&webhook), check::for_plugin(&app.payments, &plugin_id, webhook)).await?)
        .await
}

async fn receive(payments: &Payments, checked: Checked) -> ApiResult<Response> {
    let signed = checked.is_signed();
    if signed {
        strangers::note_known();
    }
    // Boxed, or each event that waits for its check would carry the room for it.
    let mut response = acknowledge(Box::pin(inbound::receive(payments, checked)).await?);
    if !signed {
        response.extensions_mut().insert(Unproven);
    }
    Ok(response)
}

fn size(webhook: &Webhook) -> usize {
    let pairs = webhook.headers.iter().chain(&webhook.query);
    webhook.body.len() + pairs.map(|pair| size_of_val(pair) + pair.0.len() + pair.1.len()).sum::<usize>()
}

async fn raw(request: Request, clock: &Clock) -> Result<Webhook> {
    let (parts, body) = request.into_parts();
    let body = read_body(body, MAX_EVENT).await?.into();
    let headers = parts
        .headers
        .iter()
        .map(|(name, value)| (name.to_string(), String::from_utf8_lossy(value.as_bytes()).into_owned()));
    Ok(Webhook {
        headers: headers.collect(),
        query: form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes()).into_owned().collect(),
        body,
        received_at: clock.now(),
        suffix: None,
    })
}

fn acknowledge(mut received: ReceivedOut) -> Response {
    match received.acknowledgement.take() {
        // A plugin wrote it, so no browser may run it as a page of the hub's.
        Some(own) => {
            let content_type = own.content_type.replace(|c: char| !(' '..='~').contains(&c), "");
            (
                [(CONTENT_TYPE, content_type.as_str()), (CONTENT_SECURITY_POLICY, "sandbox; default-src 'none'")],
                own.body,
            )
                .into_response()
        }
        None => Json(received).into_response(),
    }
}
