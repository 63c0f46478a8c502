//! Signing in, with an admin token or through the identity provider, and signing out.

use std::collections::BTreeMap;

use apipay_http::{ApiResult, extract::query_pairs};
use apipay_service::{
    Error, Hub, Operator, Result,
    access::{
        oidc::{Oidc, PendingSignIn, ProviderTokens},
        sessions,
    },
};
use axum::{
    Json, Router,
    body::Body,
    extract::State,
    http::{HeaderMap, Uri},
    response::{AppendHeaders, IntoResponse, Redirect, Response},
    routing::{get, post},
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    Backoffice,
    browser::{Cookie, own_origin},
    render,
    session::{self, Session},
};

const AWAY: Cookie = Cookie { name: "apipay_sign_in", seconds: 600 };
const CALLBACK: &str = "/oidc/callback";
const MAX_FORM: usize = 16 * 1024;

/// Sealed into a cookie while the browser is at the provider, so that any node can finish the sign-in.
#[derive(Serialize, Deserialize)]
struct Away {
    pending: PendingSignIn,
    next: String,
}

pub fn routes() -> Router<Backoffice> {
    Router::new()
        .route("/sign-in", get(page).post(by_token))
        .route("/oidc/start", get(leave))
        .route(CALLBACK, get(come_back))
        .route("/sign-out", post(sign_out))
}

async fn page(State(office): State<Backoffice>, uri: Uri) -> Response {
    let mut context = context(&office.hub, &uri);
    context["resume"] = query_pairs(&uri).is_ok_and(|query| query.contains_key("resume")).into();
    render::page("sign_in.html", &context)
}

async fn by_token(
    State(Backoffice { hub, .. }): State<Backoffice>,
    uri: Uri,
    headers: HeaderMap,
    body: Body,
) -> Response {
    let signing_in = async {
        let form = apipay_http::extract::read_body(body, MAX_FORM).await?;
        let token = url::form_urlencoded::parse(&form).find(|(name, _)| name == "token").unwrap_or_default().1;
        enter(&hub, &hub.access.token_holder(&token).await?, None, &next(&uri), &headers).await
    };
    or_try_again(signing_in.await, &hub, &uri)
}

async fn leave(State(Backoffice { hub, .. }): State<Backoffice>, uri: Uri, headers: HeaderMap) -> Response {
    let leaving = async {
        let (provider, pending) = oidc(&hub)?.begin_sign_in(own_origin(&headers) + CALLBACK).await?;
        let away = json!(Away { pending, next: next(&uri) }).to_string();
        let sealed = BASE64_URL_SAFE_NO_PAD.encode(hub.store.keyring().seal(AWAY.name, Uuid::nil(), away));
        Ok(([AWAY.set(&sealed, &headers)], Redirect::to(provider.as_str())).into_response())
    };
    or_try_again(leaving.await, &hub, &uri)
}

async fn come_back(State(Backoffice { hub, .. }): State<Backoffice>, uri: Uri, headers: HeaderMap) -> Response {
    let returning = async {
        let answer = query_pairs(&uri)?;
        let away = away(&hub, &headers).filter(|away| answer.get("state") == Some(&away.pending.state));
        let away =
            away.ok_or_else(|| Error::unauthorized("This sign-in began elsewhere or took too long. Try again."))?;
        let (operator, tokens) = oidc(&hub)?.finish_sign_in(&away.pending, code(&answer)?).await?;
        enter(&hub, &operator, Some(&tokens), &away.next, &headers).await
    };
    or_try_again(returning.await, &hub, &uri)
}

async fn sign_out(State(Backoffice { hub, .. }): State<Backoffice>, headers: HeaderMap) -> ApiResult<Response> {
    Session::of_form(&hub, &headers).await?.close(&hub).await?;
    Ok(([session::COOKIE.set("", &headers)], Json(json!({}))).into_response())
}

async fn enter(
    hub: &Hub,
    operator: &Operator,
    tokens: Option<&ProviderTokens>,
    next: &str,
    headers: &HeaderMap,
) -> Result<Response> {
    let cookies = [session::COOKIE.set(&sessions::open(hub, operator, tokens).await?, headers), AWAY.set("", headers)];
    Ok((AppendHeaders(cookies), Redirect::to(next)).into_response())
}

fn or_try_again(outcome: Result<Response>, hub: &Hub, uri: &Uri) -> Response {
    outcome.unwrap_or_else(|error| render::failure("sign_in.html", context(hub, uri), error))
}

fn context(hub: &Hub, uri: &Uri) -> Value {
    json!({"oidc": hub.access.oidc().is_some(), "dev": hub.config.dev, "next": next(uri)})
}

/// Where to go once signed in: only ever a path of this site.
fn next(uri: &Uri) -> String {
    let is_local = |path: &String| {
        path.starts_with('/') && !path.starts_with("//") && path.chars().all(|c| c.is_ascii_graphic() && c != '\\')
    };
    query_pairs(uri).ok().and_then(|mut query| query.remove("next")).filter(is_local).unwrap_or_else(|| "/".to_owned())
}

fn oidc(hub: &Hub) -> Result<&Oidc> {
    hub.access.oidc().ok_or_else(|| Error::not_found("identity provider: APIPAY_OIDC_ISSUER is not set"))
}

fn away(hub: &Hub, headers: &HeaderMap) -> Option<Away> {
    let sealed = BASE64_URL_SAFE_NO_PAD.decode(AWAY.read(headers)?).ok()?;
    serde_json::from_slice(&hub.store.keyring().open(AWAY.name, Uuid::nil(), &sealed).ok()?).ok()
}

fn code(answer: &BTreeMap<String, String>) -> Result<&String> {
    answer.get("code").ok_or_else(|| {
        let reason = answer.get("error_description").or(answer.get("error")).map_or("it gave no code", String::as_str);
        Error::unauthorized(format!("The identity provider did not sign you in: {reason:.300}"))
    })
}
