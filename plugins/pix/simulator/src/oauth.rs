//! Who is calling: the certificate, the token request of each bank, and the tokens and their scopes.

use std::collections::HashMap;

use apipay_simulator_kit::{Account, Simulator};
use axum::body::Bytes;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use base64::prelude::{BASE64_STANDARD, Engine};
use chrono::TimeDelta;
use serde_json::{Value, json};

use crate::dialect::{Dialect, Refusal, Refused};
use crate::merchant::Merchant;
use crate::records::{Records, Token};
use crate::tls::PeerKey;
use crate::wire;

const SCOPES: [&str; 6] = ["cob.write", "cob.read", "pix.write", "pix.read", "webhook.write", "webhook.read"];
const LIFETIME_SECONDS: i64 = 3600;

fn refusal(status: StatusCode, error: &str, description: &str) -> Response {
    (status, Json(json!({"error": error, "error_description": description}))).into_response()
}

fn bad_token() -> Response {
    refusal(StatusCode::UNAUTHORIZED, "invalid_token", "The token is missing, expired or revoked")
}

fn authorization<'a>(headers: &'a HeaderMap, scheme: &str) -> Option<&'a str> {
    headers.get(header::AUTHORIZATION)?.to_str().ok()?.strip_prefix(scheme)
}

fn has_type(headers: &HeaderMap, wanted: &str) -> bool {
    headers.get(header::CONTENT_TYPE).is_some_and(|given| given.as_bytes().starts_with(wanted.as_bytes()))
}

fn form(headers: &HeaderMap, body: &[u8]) -> HashMap<String, String> {
    let is_form = has_type(headers, "application/x-www-form-urlencoded");
    url::form_urlencoded::parse(body).into_owned().filter(|_| is_form).collect()
}

fn client_and_secret(dialect: Dialect, headers: &HeaderMap, body: &[u8]) -> Option<(String, String)> {
    if dialect == Dialect::Inter {
        let mut form = form(headers, body);
        return form.remove("client_id").zip(form.remove("client_secret"));
    }
    let pair = String::from_utf8(BASE64_STANDARD.decode(authorization(headers, "Basic ")?).ok()?).ok()?;
    pair.split_once(':').map(|(client_id, secret)| (client_id.to_owned(), secret.to_owned()))
}

/// A token begins with its client id, so that its account is found before any is opened.
pub fn authenticate(request: &Parts, body: &[u8]) -> Result<String, Box<Response>> {
    let dialect = Dialect::of(&request.uri);
    let client_id = if request.uri.path() == dialect.token_path() {
        let given = client_and_secret(dialect, &request.headers, body);
        let known = given.filter(|(client_id, secret)| Merchant(client_id).secret() == *secret);
        known.ok_or_else(|| refusal(StatusCode::UNAUTHORIZED, "invalid_client", "Invalid or inactive credentials"))?.0
    } else {
        let token = authorization(&request.headers, "Bearer ").and_then(|token| token.rsplit_once('.'));
        token.ok_or_else(bad_token)?.0.to_owned()
    };
    if !request.extensions.get::<PeerKey>().is_some_and(|key| Merchant(&client_id).owns(&key.0)) {
        return Err(refusal(StatusCode::UNAUTHORIZED, "invalid_client", "The certificate is not this account's").into());
    }
    Ok(client_id)
}

pub fn routes(dialect: Dialect) -> Router<Simulator<Records>> {
    let handler = async move |account, headers, body| issue(dialect, &account, &headers, &body);
    Router::new().route(dialect.token_path(), post(handler))
}

fn issue(dialect: Dialect, account: &Account<Records>, headers: &HeaderMap, body: &Bytes) -> Response {
    let mut records = account.records();
    let held: Vec<_> =
        SCOPES.into_iter().filter(|scope| !records.switches.missing_scopes.iter().any(|gone| gone == scope)).collect();
    let (grant_type, scopes) = match dialect {
        Dialect::Efi => {
            let json = serde_json::from_slice::<Value>(body).ok().filter(|_| has_type(headers, "application/json"));
            (json.and_then(|json| json["grant_type"].as_str().map(str::to_owned)), held.join(" "))
        }
        Dialect::Inter => {
            let mut form = form(headers, body);
            (form.remove("grant_type"), form.remove("scope").unwrap_or_default())
        }
    };
    if grant_type.as_deref() != Some("client_credentials") {
        return refusal(StatusCode::BAD_REQUEST, "unsupported_grant_type", "The grant must be client_credentials");
    }
    if !scopes.split(' ').all(|scope| held.contains(&scope)) {
        return refusal(StatusCode::UNAUTHORIZED, "invalid_scope", "The application lacks a scope that was asked for");
    }
    let token = format!("{}.{}", account.credential(), wire::random(24));
    let answer =
        json!({"access_token": token, "token_type": "Bearer", "expires_in": LIFETIME_SECONDS, "scope": scopes});
    let expires_at = account.now() + TimeDelta::seconds(LIFETIME_SECONDS);
    records.tokens.insert(token, Token { dialect, scopes, expires_at });
    Json(answer).into_response()
}

/// A caller whose token is good at this bank, and for this route.
pub struct Caller {
    pub account: Account<Records>,
    pub dialect: Dialect,
}

impl Caller {
    pub fn refuse(&self, refusal: Refusal) -> Refused {
        Refused(self.dialect, refusal)
    }

    pub fn pix_key(&self) -> String {
        Merchant(self.account.credential()).pix_key()
    }
}

impl FromRequestParts<Simulator<Records>> for Caller {
    type Rejection = Response;

    async fn from_request_parts(request: &mut Parts, simulator: &Simulator<Records>) -> Result<Self, Response> {
        let account = Account::from_request_parts(request, simulator).await.map_err(IntoResponse::into_response)?;
        let dialect = Dialect::of(&request.uri);
        let subject = request.uri.path().trim_start_matches(dialect.prefix()).split('/').nth(1).unwrap_or_default();
        let needed = format!("{subject}.{}", if request.method.is_safe() { "read" } else { "write" });
        let records = account.records();
        let token = authorization(&request.headers, "Bearer ").and_then(|token| records.tokens.get(token));
        let token = token.filter(|token| token.dialect == dialect && account.now() < token.expires_at);
        if !token.ok_or_else(bad_token)?.scopes.split(' ').any(|scope| scope == needed) {
            return Err(Refused(dialect, Refusal::NoScope).into_response());
        }
        drop(records);
        Ok(Self { account, dialect })
    }
}
