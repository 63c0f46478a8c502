//! What all of the API shares: its version, bodies, lists, ids and errors.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, Request};
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

const VERSION: &str = "application/vnd.conekta-v2.3.0+json";

pub type Result<T> = std::result::Result<T, Error>;
pub type Answer = Result<Json<Value>>;

pub struct Error {
    status: StatusCode,
    body: Value,
}

impl Error {
    fn new(status: StatusCode, kind: &str, code: &str, param: Option<&str>, message: &str) -> Self {
        let code = format!("conekta.errors.{}.{code}", kind.trim_end_matches("_error"));
        let details = [json!({"code": code, "param": param, "message": message, "debug_message": message})];
        Self { status, body: json!({"object": "error", "type": kind, "log_id": new_id(""), "details": details}) }
    }

    pub fn unauthorized() -> Self {
        Self::new(StatusCode::UNAUTHORIZED, "authentication_error", "missing_key", None, "The key is not valid.")
    }

    pub fn processing(code: &str, message: &str) -> Self {
        Self::new(StatusCode::PAYMENT_REQUIRED, "processing_error", code, None, message)
    }

    pub fn missing(id: &str) -> Self {
        Self::new(StatusCode::NOT_FOUND, "resource_not_found_error", "entity", None, &format!("{id} was not found."))
    }

    pub fn invalid(param: &str, fault: &str) -> Self {
        let (code, message) = (format!("{param}.invalid"), format!("{param} {fault}."));
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, "parameter_validation_error", &code, Some(param), &message)
    }

    pub fn wrong_state(code: &str, message: &str) -> Self {
        Self::new(StatusCode::PRECONDITION_REQUIRED, "precondition_required_error", code, None, message)
    }

    pub fn with_data(mut self, data: Value) -> Self {
        self.body["data"] = data;
        self
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        (self.status, Json(self.body)).into_response()
    }
}

pub fn require(holds: bool, param: &str, fault: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::invalid(param, fault)) }
}

pub async fn require_version(request: Request, next: Next) -> Result<Response> {
    let asked = request.headers().get(header::ACCEPT);
    require(asked.is_some_and(|version| version == VERSION), "Accept", &format!("must be {VERSION}"))?;
    Ok(next.run(request).await)
}

/// A JSON body. An empty one reads as `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Error;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let kind = request.headers().get(header::CONTENT_TYPE);
        let is_json = kind.is_some_and(|kind| kind.as_bytes().starts_with(b"application/json"));
        let bytes = Bytes::from_request(request, state).await.map_err(|_| Error::invalid("body", "is too long"))?;
        require(is_json || bytes.is_empty(), "Content-Type", "must be application/json")?;
        let read = serde_json::from_slice(if bytes.is_empty() { b"{}" } else { &bytes });
        read.map(Self).map_err(|error| Error::invalid("body", &format!("cannot be used: {error}")))
    }
}

/// A list that is part of another object.
pub fn list(items: impl IntoIterator<Item = Value>) -> Value {
    json!({"object": "list", "has_more": false, "data": Vec::from_iter(items)})
}

#[derive(Deserialize)]
pub struct Paging {
    limit: Option<usize>,
    next: Option<String>,
}

impl Paging {
    /// Newest first, of items that are given oldest first.
    pub fn page(&self, items: impl DoubleEndedIterator<Item = Value>) -> Answer {
        let limit = self.limit.unwrap_or(20);
        require((1..=250).contains(&limit), "limit", "must be from 1 to 250")?;
        let mut items = items.rev();
        if let Some(last) = &self.next {
            items.find(|item| item["id"] == **last).ok_or_else(|| Error::missing(last))?;
        }
        let mut page = list(items.by_ref().take(limit));
        page["has_more"] = items.next().is_some().into();
        Ok(Json(page))
    }
}

pub fn new_id(prefix: &str) -> String {
    format!("{prefix}{:024x}", rand::random::<u128>() >> 32)
}

pub fn digits(count: usize) -> String {
    (0..count).map(|_| char::from(rand::random_range(b'0'..=b'9'))).collect()
}
