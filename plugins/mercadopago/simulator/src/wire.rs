//! How the API reads requests, and writes numbers, dates and errors.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, Request};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use chrono::{DateTime, TimeDelta, Utc};
use rust_decimal::Decimal;
use serde_json::{Map, Value, json};

pub(crate) type Answer = Result<Json<Value>, Refusal>;
pub(crate) type Created = Result<(StatusCode, Json<Value>), Refusal>;

pub(crate) struct Refusal {
    status: StatusCode,
    error: &'static str,
    cause: Option<u32>,
    message: String,
}

impl Refusal {
    /// The form that payments, refunds and searches use.
    pub(crate) fn cause(code: u32, message: impl Into<String>) -> Self {
        Self { status: StatusCode::BAD_REQUEST, error: "bad_request", cause: Some(code), message: message.into() }
    }

    /// The form that preferences use.
    pub(crate) fn named(error: &'static str, message: &str) -> Self {
        Self { status: StatusCode::BAD_REQUEST, error, cause: None, message: message.to_owned() }
    }

    pub(crate) fn not_found(cause: Option<u32>, what: &str) -> Self {
        Self { status: StatusCode::NOT_FOUND, error: "not_found", cause, message: format!("{what} not found") }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let Self { status, error, cause, message } = self;
        let cause: Value =
            cause.iter().map(|code| json!({"code": code, "description": message, "data": null})).collect();
        let body = json!({"message": message, "error": error, "status": status.as_u16(), "cause": cause});
        (status, Json(body)).into_response()
    }
}

/// A JSON object. An empty body counts as one with no fields.
pub(crate) struct Body(pub(crate) Value);

impl<S: Send + Sync> FromRequest<S> for Body {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        let malformed = || Refusal::cause(1, "Params Error");
        let bytes = Bytes::from_request(request, state).await.map_err(|_| malformed())?;
        let fields =
            if bytes.is_empty() { Map::new() } else { serde_json::from_slice(&bytes).map_err(|_| malformed())? };
        Ok(Self(Value::Object(fields)))
    }
}

impl Body {
    pub(crate) fn allow_only(&self, names: &[&str]) -> Result<(), Refusal> {
        match self.0.as_object().into_iter().flat_map(Map::keys).find(|name| !names.contains(&name.as_str())) {
            Some(name) => Err(Refusal::cause(8, format!("The name of the following parameters is wrong : {name}"))),
            None => Ok(()),
        }
    }
}

pub(crate) fn idempotency_key(headers: &HeaderMap) -> Result<String, Refusal> {
    let key = headers.get("x-idempotency-key").and_then(|key| key.to_str().ok()).filter(|key| !key.is_empty());
    key.map(str::to_owned).ok_or_else(|| Refusal::cause(4292, "Header X-Idempotency-Key can't be null"))
}

pub(crate) fn is_https(url: &Value) -> bool {
    url.as_str().is_some_and(|url| url.starts_with("https://"))
}

pub(crate) fn is_email(address: &Value) -> bool {
    address.as_str().and_then(|address| address.split_once('@')).is_some_and(|(_, domain)| domain.contains('.'))
}

/// A JSON number. Those of up to 15 digits come out exactly.
pub(crate) fn number(amount: Decimal) -> Value {
    amount.normalize().to_string().parse().unwrap_or_default()
}

/// Answers carry this offset, whatever the country.
pub(crate) fn date(at: DateTime<Utc>) -> String {
    (at - TimeDelta::hours(4)).format("%Y-%m-%dT%H:%M:%S%.3f-04:00").to_string()
}

/// Takes only milliseconds and a numeric offset, the one form that is known to work everywhere.
pub(crate) fn read_date(value: &Value) -> Option<DateTime<Utc>> {
    let text = value.as_str().filter(|text| text.len() == "2026-01-01T09:30:00.000-04:00".len())?;
    DateTime::parse_from_rfc3339(text).ok().map(|date| date.to_utc())
}
