//! `/webhook/{chave}`, and the posts to that URL.

use apipay_simulator_kit::{Account, Endpoint, Simulator, Webhook};
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};
use url::Url;

use crate::cob::Pix;
use crate::dialect::{Answer, Dialect, Refusal};
use crate::oauth::Caller;
use crate::records::Records;
use crate::wire::instant;

pub fn routes(prefix: &str) -> Router<Simulator<Records>> {
    Router::new().route(&format!("{prefix}/webhook/{{chave}}"), get(read).put(register))
}

/// The suffix is added to the URL's text, so after a query it is part of that.
pub fn announce(account: &Account<Records>, kind: &str, pix: &Pix) {
    let (url, body) = (account.endpoint().map(|url| url + "/pix"), json!({"pix": [pix.to_json()]}).to_string());
    account.send(Webhook { kind: kind.to_owned(), url, body, ..Webhook::default() });
}

async fn read(caller: Caller, Path(key): Path<String>) -> Answer {
    let url = caller.account.endpoint().filter(|_| key == caller.pix_key());
    let url = url.ok_or(caller.refuse(Refusal::NoSuchWebhook))?;
    Ok(Json(json!({"webhookUrl": url, "chave": key, "criacao": instant(caller.account.now())})).into_response())
}

async fn register(
    State(simulator): State<Simulator<Records>>,
    caller: Caller,
    Path(key): Path<String>,
    headers: HeaderMap,
    Json(body): Json<Value>,
) -> Answer {
    let refuse = |reason| caller.refuse(Refusal::BadWebhook(reason));
    if key != caller.pix_key() {
        return Err(refuse("A chave não pertence a esta conta."));
    }
    let url = body["webhookUrl"].as_str().filter(|url| is_allowed(url)).ok_or(refuse("A URL deve usar HTTPS."))?;
    if caller.dialect == Dialect::Efi {
        let skips_check = headers.get("x-skip-mtls-checking").is_some_and(|value| value == "true");
        probe(&simulator, url, skips_check).await.map_err(refuse)?;
    }
    caller.account.register_endpoint(Endpoint { url: Some(url.to_owned()), secret: None });
    Ok(Json(json!({"webhookUrl": url})).into_response())
}

/// A bank takes only HTTPS. A hub on this machine has none.
fn is_allowed(url: &str) -> bool {
    Url::parse(url)
        .is_ok_and(|url| url.scheme() == "https" || matches!(url.host_str(), Some("127.0.0.1" | "localhost")))
}

/// Efí posts with no certificate, which must be refused unless the check is skipped. Its second post, with its
/// certificate, is not simulated.
async fn probe(simulator: &Simulator<Records>, url: &str, skips_check: bool) -> Result<(), &'static str> {
    let answer = simulator.client().post(url).json(&json!({"evento": "teste_webhook"})).send().await;
    match (answer.is_ok_and(|answer| answer.status().is_success()), skips_check) {
        (false, true) => Err("A URL não respondeu com 200."),
        (true, false) => Err("A URL não exige TLS mútuo."),
        _ => Ok(()),
    }
}
