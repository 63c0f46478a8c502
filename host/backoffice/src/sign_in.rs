//! Signing in, with an admin token or through the identity provider, and signing out.

use std::sync::Arc;

use apipay_access::{
    oidc::{Oidc, PendingSignIn},
    sessions,
};
use apipay_api_types::{Error, Result};
use apipay_http::{ApiResult, App, extract::query_pairs};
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
use serde_json::json;
use uuid::Uuid;

use crate::{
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

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/sign-in", get(page).post(by_token))
        .route("/oidc/start", get(leave))
        .route(CALLBACK, get(come_back))
        .route("/sign-out", post(sign_out))
}

async fn page(State(app): State<Arc<App>>, uri: Uri) -> Response {
    let mut context = render::sign_in(&app, &next(&uri));
    context["resume"] = query_pairs(&uri).is_ok_and(|query| query.contains_key("resume")).into();
    render::page("sign_in.html", &context)
}

async fn by_token(State(app): State<Arc<App>>, uri: Uri, headers: HeaderMap, body: Body) -> Response {
    let signing_in = async {
        let form = apipay_http::extract::read_body(body, MAX_FORM).await?;
        let token = url::form_urlencoded::parse(&form).find(|(name, _)| name == "token").unwrap_or_default().1;
        let operator = app.access.token_holder(&token).await?;
        Ok(enter(&sessions::open(&app.access, &operator, None).await?, &next(&uri), &headers))
    };
    or_try_again(signing_in.await, &app, &uri)
}

async fn leave(State(app): State<Arc<App>>, uri: Uri, headers: HeaderMap) -> Response {
    let leaving = async {
        let (provider, pending) = oidc(&app)?.begin_sign_in(own_origin(&headers) + CALLBACK).await?;
        let away = json!(Away { pending, next: next(&uri) }).to_string();
        let sealed = BASE64_URL_SAFE_NO_PAD.encode(app.store.keyring().seal(AWAY.name, Uuid::nil(), away));
        Ok(([AWAY.set(&sealed, &headers)], Redirect::to(provider.as_str())).into_response())
    };
    or_try_again(leaving.await, &app, &uri)
}

async fn come_back(State(app): State<Arc<App>>, uri: Uri, headers: HeaderMap) -> Response {
    let returning = async {
        let answer = query_pairs(&uri)?;
        let away = away(&app, &headers).filter(|away| answer.get("state") == Some(&away.pending.state));
        let away =
            away.ok_or_else(|| Error::unauthorized("This sign-in began elsewhere or took too long. Try again."))?;
        let reason = answer.get("error_description").or(answer.get("error")).map_or("it gave no code", String::as_str);
        let refused = || Error::unauthorized(format!("The identity provider did not sign you in: {reason:.300}"));
        let code = answer.get("code").ok_or_else(refused)?;
        let (operator, tokens) = oidc(&app)?.finish_sign_in(&away.pending, code).await?;
        Ok(enter(&sessions::open(&app.access, &operator, Some(&tokens)).await?, &away.next, &headers))
    };
    or_try_again(returning.await, &app, &uri)
}

async fn sign_out(State(app): State<Arc<App>>, headers: HeaderMap) -> ApiResult<Response> {
    Session::of_form(&app, &headers).await?.close(&app).await?;
    Ok(([session::COOKIE.set("", &headers)], Json(json!({}))).into_response())
}

fn enter(secret: &str, next: &str, headers: &HeaderMap) -> Response {
    (AppendHeaders([session::COOKIE.set(secret, headers), AWAY.set("", headers)]), Redirect::to(next)).into_response()
}

fn or_try_again(outcome: Result<Response>, app: &App, uri: &Uri) -> Response {
    outcome.unwrap_or_else(|error| render::failure("sign_in.html", render::sign_in(app, &next(uri)), error))
}

/// Where to go once signed in: only ever a path of this site.
fn next(uri: &Uri) -> String {
    let is_local = |path: &String| {
        path.starts_with('/') && !path.starts_with("//") && path.chars().all(|c| c.is_ascii_graphic() && c != '\\')
    };
    query_pairs(uri).ok().and_then(|mut query| query.remove("next")).filter(is_local).unwrap_or_else(|| "/".to_owned())
}

fn oidc(app: &App) -> Result<&Oidc> {
    app.access.oidc().ok_or_else(|| Error::not_found("identity provider: APIPAY_OIDC_ISSUER is not set"))
}

fn away(app: &App, headers: &HeaderMap) -> Option<Away> {
    let sealed = BASE64_URL_SAFE_NO_PAD.decode(AWAY.read(headers)?).ok()?;
    serde_json::from_slice(&app.store.keyring().open(AWAY.name, Uuid::nil(), &sealed).ok()?).ok()
}
