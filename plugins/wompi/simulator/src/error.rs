//! Wompi's answers: the `data` envelope, and the error object.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

pub type Result<T = Response> = std::result::Result<T, Error>;

pub struct Error(StatusCode, Value);

impl Error {
    pub fn unauthorized() -> Self {
        Self(StatusCode::UNAUTHORIZED, json!({"type": "INVALID_ACCESS_TOKEN", "reason": "La llave no es válida"}))
    }

    pub fn not_found() -> Self {
        Self(StatusCode::NOT_FOUND, json!({"type": "NOT_FOUND_ERROR", "reason": "La entidad solicitada no existe"}))
    }

    /// A dotted `field` gives nested objects.
    pub fn invalid(field: &str, fault: &str) -> Self {
        let messages = field.rsplit('.').fold(json!([fault]), |inner, name| json!({name: inner}));
        Self(StatusCode::UNPROCESSABLE_ENTITY, json!({"type": "INPUT_VALIDATION_ERROR", "messages": messages}))
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        (self.0, Json(json!({"error": self.1}))).into_response()
    }
}

pub fn found(data: Value) -> Result {
    Ok(Json(json!({"data": data})).into_response())
}

pub fn created(data: Value) -> Result {
    Ok((StatusCode::CREATED, Json(json!({"data": data}))).into_response())
}

/// A request's JSON, read by dotted names.
pub struct Input(pub Value);

impl Input {
    pub fn get(&self, field: &str) -> &Value {
        field.split('.').fold(&self.0, |parent, name| &parent[name])
    }

    pub fn text(&self, field: &str) -> Result<&str> {
        self.get(field)
            .as_str()
            .filter(|text| !text.is_empty())
            .ok_or_else(|| Error::invalid(field, "No está presente"))
    }

    pub fn integer(&self, field: &str) -> Result<u64> {
        self.get(field).as_u64().ok_or_else(|| Error::invalid(field, "No es un número entero"))
    }

    /// A text for which `valid` holds.
    pub fn such(&self, field: &str, valid: impl Fn(&str) -> bool) -> Result<&str> {
        Some(self.text(field)?).filter(|text| valid(text)).ok_or_else(|| Error::invalid(field, "No es válido"))
    }
}

pub fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
