//! Flow's parameters, signature, errors and callbacks.

use std::collections::BTreeMap;

use apipay_simulator_kit::Webhook;
use axum::Json;
use axum::body::to_bytes;
use axum::extract::{FromRequest, Request};
use axum::http::request::Parts;
use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use chrono::{DateTime, Utc};
use hmac::{Hmac, KeyInit, Mac};
use serde_json::{Value, json};
use sha2::Sha256;
use url::form_urlencoded;

pub const NAME: &str = "Flow";

pub type Answer = Result<Json<Value>, Refusal>;

pub struct Refusal(StatusCode, u32, String);

impl Refusal {
    pub fn invalid(code: u32, message: impl Into<String>) -> Self {
        Self(StatusCode::BAD_REQUEST, code, message.into())
    }

    /// Flow documents 401 as a business error.
    pub fn business(code: u32, message: &str) -> Self {
        Self(StatusCode::UNAUTHORIZED, code, message.into())
    }

    pub fn not_found() -> Self {
        Self::invalid(1700, "Transaction not found")
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, Json(json!({"code": self.1, "message": self.2}))).into_response()
    }
}

/// A GET's query, or a POST's form.
pub struct Params(BTreeMap<String, String>);

impl Params {
    pub fn of(request: &Parts, body: &[u8]) -> Self {
        let content_type = request.headers.get(header::CONTENT_TYPE).map(|value| value.as_bytes()).unwrap_or_default();
        let encoded = match request.method {
            Method::GET => request.uri.query().unwrap_or_default().as_bytes(),
            _ if content_type.starts_with(b"application/x-www-form-urlencoded") => body,
            _ => &[],
        };
        Self(form_urlencoded::parse(encoded).into_owned().collect())
    }

    /// The API key whose secret key signed them.
    pub fn signer(&self) -> Result<String, Refusal> {
        let (key, claimed) = (self.required("apiKey")?, hex::decode(self.required("s")?).unwrap_or_default());
        let wrong = || Refusal::business(108, "Invalid signature");
        let mut mac = Hmac::<Sha256>::new_from_slice(secret_key_of(key).as_bytes()).map_err(|_| wrong())?;
        for (name, value) in self.0.iter().filter(|(name, _)| *name != "s") {
            mac.update(name.as_bytes());
            mac.update(value.as_bytes());
        }
        mac.verify_slice(&claimed).map(|()| key.to_owned()).map_err(|_| wrong())
    }

    pub fn optional(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    pub fn required(&self, name: &str) -> Result<&str, Refusal> {
        self.optional(name).ok_or_else(|| Refusal::invalid(104, format!("There's some missing params: {name}")))
    }

    pub fn number(&self, name: &str) -> Result<u64, Refusal> {
        self.required(name)?.parse().map_err(|_| Refusal::invalid(105, format!("{name} is not a whole number")))
    }

    pub fn email(&self, name: &str) -> Result<&str, Refusal> {
        let email = self.required(name)?;
        let is_real =
            email.split_once('@').is_some_and(|(_, domain)| domain != "example.com" && !domain.ends_with(".invalid"));
        if is_real { Ok(email) } else { Err(Refusal::invalid(1620, format!("The userEmail: {email} is not valid."))) }
    }
}

impl<S: Sync> FromRequest<S> for Params {
    type Rejection = StatusCode;

    async fn from_request(request: Request, _: &S) -> Result<Self, StatusCode> {
        let (head, body) = request.into_parts();
        Ok(Self::of(&head, &to_bytes(body, usize::MAX).await.map_err(|_| StatusCode::BAD_REQUEST)?))
    }
}

pub fn secret_key_of(api_key: &str) -> String {
    format!("secret-{api_key}")
}

pub fn new_token() -> String {
    hex::encode_upper(rand::random::<[u8; 20]>())
}

pub fn new_number() -> u64 {
    rand::random_range(1_000_000_000..10_000_000_000)
}

pub fn date(time: DateTime<Utc>) -> String {
    time.format("%Y-%m-%d %H:%M:%S").to_string()
}

pub fn callback(kind: &str, url: &str, token: &str) -> Webhook {
    Webhook { kind: kind.to_owned(), url: Some(url.to_owned()), body: format!("token={token}"), ..Webhook::default() }
}
