//! The one error that use cases return, and the RFC 9457 problem that a caller sees of it.

use std::{fmt, sync::Arc, time::Duration};

use apipay_gateway::LookupError;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, broadly. The value is the HTTP status, and the name is the problem's title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "title_case")]
#[repr(u16)]
pub enum ErrorKind {
    BadRequest = 400,
    Unauthorized = 401,
    Forbidden = 403,
    NotFound = 404,
    MethodNotAllowed = 405,
    RequestTimeout = 408,
    Conflict = 409,
    ContentTooLarge = 413,
    UnsupportedMediaType = 415,
    UnprocessableContent = 422,
    TooManyRequests = 429,
    InternalServerError = 500,
    BadGateway = 502,
    ServiceUnavailable = 503,
}

/// A fault in one field of the input.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct FieldError {
    /// The path of the field, with dots between levels.
    #[schema(example = "amount_minor")]
    pub field: String,
    #[schema(example = "must be from 1 to 999999999999")]
    pub message: String,
    /// For one of `method_fields`, a stable name for the fault: `required`, `unknown`, `too_long`, `invalid_text`,
    /// `card_number`, `invalid_email`, `invalid_phone`, `invalid_tax_id`, `wrong_check_digit`, `not_an_option`, or
    /// `refused` by the gateway.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub reason: Option<String>,
}

/// Why a request failed. All but `cause` is safe to show to the caller.
#[derive(Clone, Debug)]
pub struct Error {
    pub kind: ErrorKind,
    pub code: &'static str,
    pub detail: String,
    pub errors: Vec<FieldError>,
    pub retry_after: Option<Duration>,
    cause: Option<Arc<dyn std::error::Error + Send + Sync>>,
}

impl Error {
    /// The code of a request that was turned away before it began.
    pub const OVERLOADED: &str = "overloaded";

    pub fn new(kind: ErrorKind, code: &'static str, detail: impl Into<String>) -> Self {
        Self { kind, code, detail: detail.into(), errors: Vec::new(), retry_after: None, cause: None }
    }

    /// 400 for one field. The message follows the field's name: `invalid("email", "must not be empty")`.
    pub fn invalid(field: impl Into<String>, message: impl fmt::Display) -> Self {
        let field = field.into();
        Self::bad_request("invalid_request", format!("{field}: {message}")).with_field(field, message)
    }

    pub fn bad_request(code: &'static str, detail: impl Into<String>) -> Self {
        Self::new(ErrorKind::BadRequest, code, detail)
    }

    pub fn unauthorized(detail: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unauthorized, "unauthorized", detail)
    }

    pub fn forbidden(code: &'static str, detail: impl Into<String>) -> Self {
        Self::new(ErrorKind::Forbidden, code, detail)
    }

    /// 404, given the kind of thing that was looked for: `not_found("payment intent")`.
    pub fn not_found(what: &str) -> Self {
        Self::new(ErrorKind::NotFound, "not_found", format!("No such {what}."))
    }

    pub fn conflict(code: &'static str, detail: impl Into<String>) -> Self {
        Self::new(ErrorKind::Conflict, code, detail)
    }

    pub fn unprocessable(code: &'static str, detail: impl Into<String>) -> Self {
        Self::new(ErrorKind::UnprocessableContent, code, detail)
    }

    pub fn bad_gateway(code: &'static str, detail: impl Into<String>) -> Self {
        Self::new(ErrorKind::BadGateway, code, detail)
    }

    pub fn rate_limited(detail: impl Into<String>, wait: Duration) -> Self {
        Self::new(ErrorKind::TooManyRequests, "rate_limited", detail).with_retry_after(wait)
    }

    /// 503: nothing is wrong with the request, and it may work in a moment.
    pub fn unavailable(detail: impl Into<String>) -> Self {
        Self::new(ErrorKind::ServiceUnavailable, "service_unavailable", detail).with_retry_after(Duration::from_secs(1))
    }

    /// 503, for a request that is turned away before any of its work.
    pub fn overloaded() -> Self {
        Self {
            code: Self::OVERLOADED,
            ..Self::unavailable("The hub has more requests than it can take. Nothing was done.")
        }
    }

    /// 500. The cause, an error or a text, is logged and never shown.
    pub fn internal(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        let detail = "The hub failed. Its log has the cause, under this request's id.";
        Self::new(ErrorKind::InternalServerError, "internal_error", detail).with_cause(cause)
    }

    pub fn with_field(mut self, field: impl Into<String>, message: impl fmt::Display) -> Self {
        self.errors.push(FieldError { field: field.into(), message: message.to_string(), reason: None });
        self
    }

    /// Adds the fields of `other`, if it has this code. Otherwise the first error stands alone.
    pub fn and(mut self, other: Self) -> Self {
        if self.code == other.code && !self.errors.is_empty() && !other.errors.is_empty() {
            self.detail = format!("{}; {}", self.detail, other.detail);
            self.errors.extend(other.errors);
        }
        self
    }

    pub fn with_retry_after(self, wait: Duration) -> Self {
        Self { retry_after: Some(wait), ..self }
    }

    pub fn with_cause(self, cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Self { cause: Some(Arc::from(cause.into())), ..self }
    }

    pub fn status(&self) -> u16 {
        self.kind as u16
    }

    pub fn problem(&self, request_id: &str) -> Problem {
        Problem {
            r#type: "about:blank",
            title: self.kind.into(),
            status: self.status(),
            code: self.code,
            detail: self.detail.clone(),
            request_id: request_id.to_owned(),
            errors: self.errors.clone(),
        }
    }
}

/// For logs: the code, the detail and the whole chain of causes.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.code, self.detail)?;
        let mut cause = self.cause.as_deref().map(|cause| cause as &dyn std::error::Error);
        while let Some(error) = cause {
            write!(f, ": {error}")?;
            cause = error.source();
        }
        Ok(())
    }
}

impl std::error::Error for Error {}

/// Whoever implements `Gateways` may have put one of these inside, which then keeps its status.
impl From<LookupError> for Error {
    fn from(LookupError(cause): LookupError) -> Self {
        cause.downcast().map_or_else(Self::internal, |error| *error)
    }
}

/// A cache shares one failure among all who waited for the same entry.
impl From<Arc<Error>> for Error {
    fn from(error: Arc<Error>) -> Self {
        Arc::unwrap_or_clone(error)
    }
}

/// An error, as RFC 9457 describes it.
#[derive(Debug, Serialize, ToSchema)]
pub struct Problem {
    #[schema(example = "about:blank")]
    pub r#type: &'static str,
    /// The name of the HTTP status.
    #[schema(example = "Bad Request")]
    pub title: &'static str,
    #[schema(example = 400)]
    pub status: u16,
    /// A stable name for the cause, for programs to decide on.
    #[schema(example = "invalid_request")]
    pub code: &'static str,
    /// The cause, for people. The wording may change.
    #[schema(example = "amount_minor: must be from 1 to 999999999999")]
    pub detail: String,
    /// Finds the request in the hub's log. Also in the `X-Request-Id` header.
    #[schema(example = "req_0199c3a1f2e07c3b8a5d4e6f7a8b9c0d")]
    pub request_id: String,
    /// The fields at fault, when the input is the cause.
    pub errors: Vec<FieldError>,
}
