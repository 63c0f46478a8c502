//! What surrounds every request: an id, a span, a log line, metrics, and a guard against panics and hang-ups.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Instant};

use apipay_api_types::Error;
use axum::{
    Router,
    extract::{MatchedPath, Request, State},
    http::{HeaderValue, Method, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
};
use futures_util::FutureExt;
use tracing::Instrument;
use uuid::Uuid;

use crate::{
    ApiError, App,
    connections::Connection,
    request_id::{REQUEST_ID, REQUEST_ID_HEADER, request_id},
    strangers::{self, Unproven},
};

/// Surrounds the routes that `router` has so far.
pub fn observe<S: Clone + Send + Sync + 'static>(router: Router<S>, app: &Arc<App>) -> Router<S> {
    router.layer(middleware::from_fn_with_state(app.clone(), surround))
}

async fn surround(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let id = format!("req_{}", Uuid::now_v7().simple());
    // The route's pattern, never the URL, which may hold a gateway's token.
    let route = request.extensions().get::<MatchedPath>().map_or("unmatched", MatchedPath::as_str).to_owned();
    let method = method_label(request.method());
    let span = tracing::info_span!("request", request_id = id, method, route, tenant_id = tracing::field::Empty);
    apipay_trace::join(&span, request.headers().get(apipay_trace::HEADER).and_then(|value| value.to_str().ok()));
    let only_reads = request.method().is_safe();
    let connection = request.extensions().get::<Connection>().cloned();
    let handling = strangers::scope(connection.clone(), handle(app.clone(), request, next, method, route));
    let handling = REQUEST_ID.scope(id, handling).instrument(span);
    let (response, in_flood) = if only_reads {
        handling.await
    } else {
        // In a task of its own, so that a client who hangs up cannot stop a payment between a call and its record.
        app.tasks
            .spawn(handling)
            .await
            .unwrap_or_else(|error| (ApiError(Error::internal(error)).into_response(), false))
    };
    if in_flood {
        strangers::delay(connection).await;
    }
    response
}

/// Also gives whether the request is one of a stranger's flood.
async fn handle(app: Arc<App>, request: Request, next: Next, method: &'static str, route: String) -> (Response, bool) {
    let started = Instant::now();
    let outcome = apipay_db::freeing_keys(AssertUnwindSafe(next.run(request)).catch_unwind()).await;
    let mut response = outcome.unwrap_or_else(|_| ApiError(Error::internal("the handler panicked")).into_response());

    let headers = response.headers_mut();
    if let Ok(id) = HeaderValue::try_from(request_id()) {
        headers.entry(REQUEST_ID_HEADER).or_insert(id);
    }
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));

    let (status, elapsed) = (response.status().as_u16(), started.elapsed());
    let duration_ms = elapsed.as_micros() as f64 / 1000.0;
    let fruitless = match response.extensions().get::<Error>() {
        // The first is to be quick, and the second always logged.
        Some(error) => error.code != Error::OVERLOADED && status != 500,
        None => response.status().is_client_error() || response.extensions().get::<Unproven>().is_some(),
    };
    let in_flood = fruitless && !strangers::is_known() && !app.limits.stranger();
    // The detail of a client's error may quote its input, so only the code is logged.
    match response.extensions().get::<Error>() {
        // These come in floods, which the metric counts.
        error if in_flood => tracing::debug!(status, code = error.map(|error| error.code), "request"),
        Some(error) if error.code == Error::OVERLOADED => tracing::debug!(status, code = error.code, "request"),
        Some(error) if matches!(status, 500 | 503) => tracing::error!(status, duration_ms, %error, "request failed"),
        error => tracing::info!(status, duration_ms, code = error.map(|error| error.code), "request"),
    }
    metrics::histogram!("apipay_http_request_duration_seconds", "method" => method, "route" => route.clone())
        .record(elapsed);
    metrics::counter!("apipay_http_requests_total", "method" => method, "route" => route, "status" => status.to_string())
        .increment(1);
    (response, in_flood)
}

/// Clients can make methods up, and a metric's labels must stay few.
fn method_label(method: &Method) -> &'static str {
    const KNOWN: [&str; 7] = ["GET", "POST", "PATCH", "DELETE", "PUT", "HEAD", "OPTIONS"];
    KNOWN.into_iter().find(|known| method == *known).unwrap_or("other")
}
