//! What handlers return.

use apipay_api_types::{Error, ErrorKind};
use apipay_db::Answer;
use axum::{
    Extension, Json,
    http::{HeaderName, HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::{Deserialize, Serialize};

use crate::request_id::{REQUEST_ID_HEADER, request_id};

pub const REPLAYED_HEADER: HeaderName = HeaderName::from_static("idempotent-replayed");
const PROBLEM_JSON: &str = "application/problem+json";

pub type ApiResult<T> = Result<T, ApiError>;
pub type JsonResult<T> = ApiResult<Json<T>>;

/// An error on its way out as a problem. The response also carries it as an extension, for the log.
#[derive(Debug)]
pub struct ApiError(pub Error);

impl<E: Into<Error>> From<E> for ApiError {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let Self(error) = self;
        let retry_after =
            error.retry_after.map(|wait| [(header::RETRY_AFTER, wait.as_millis().div_ceil(1000).to_string())]);
        let challenge = (error.kind == ErrorKind::Unauthorized).then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
        let (status, problem) = (status(error.status()), Json(error.problem(&request_id())));
        (status, retry_after, challenge, [(header::CONTENT_TYPE, PROBLEM_JSON)], Extension(error), problem)
            .into_response()
    }
}

/// 201 with a JSON body.
pub struct Created<T>(pub T);

impl<T: Serialize> IntoResponse for Created<T> {
    fn into_response(self) -> Response {
        (StatusCode::CREATED, Json(self.0)).into_response()
    }
}

/// An idempotent answer, given for the first time or again.
pub struct Answered(Response);

impl<T> From<Answer<T>> for Answered {
    fn from(answer: Answer<T>) -> Self {
        let failed = answer.status >= 400;
        let content_type = [(header::CONTENT_TYPE, if failed { PROBLEM_JSON } else { "application/json" })];
        let replayed = answer.replayed.then_some([(REPLAYED_HEADER, "true")]);
        // A stored problem names the request that met it, whose log explains it, and the header agrees.
        let first_request = failed.then(|| first_request(&answer)).flatten().map(|id| [(REQUEST_ID_HEADER, id)]);
        Self((status(answer.status), content_type, replayed, first_request, answer.body).into_response())
    }
}

impl IntoResponse for Answered {
    fn into_response(self) -> Response {
        self.0
    }
}

fn first_request<T>(problem: &Answer<T>) -> Option<HeaderValue> {
    #[derive(Deserialize)]
    struct Stored {
        request_id: String,
    }
    problem.parse::<Stored>().ok().filter(|stored| !stored.request_id.is_empty())?.request_id.try_into().ok()
}

fn status(code: u16) -> StatusCode {
    StatusCode::from_u16(code).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
}
