//! Conekta's wire format: the key, the version and errors.

use apipay_plugin_sdk::http::{Request, Response, segment};
use apipay_plugin_sdk::{GatewayError, Part, Result, log};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::PRIVATE_KEY;
use crate::objects::Problem;

pub const ORIGIN: &str = "https://api.conekta.io";

const VERSION: &str = "application/vnd.conekta-v2.3.0+json";

/// The path of one object in a collection.
pub fn path(collection: &str, id: &str) -> Result<String> {
    Ok(format!("/{collection}/{}", segment(id)?))
}

pub fn get<T: DeserializeOwned>(path: &str, query: &[(&str, &str)]) -> Result<T> {
    read(&query.iter().fold(request("GET", path), |request, (name, value)| request.query(name, value)).send()?)
}

pub fn post<T: DeserializeOwned>(path: &str, body: Option<Value>) -> Result<T> {
    read(&send("POST", path, body)?)
}

/// For a caller that reads the answer itself. Conekta refuses some nulls, so none is sent.
pub fn send(method: &str, path: &str, body: Option<Value>) -> Result<Response> {
    body.into_iter().fold(request(method, path), |request, body| request.json(&without_nulls(body))).send()
}

pub fn read<T: DeserializeOwned>(response: &Response) -> Result<T> {
    if response.is_success() { response.json() } else { Err(error(response)) }
}

/// The error in an answer, if Conekta itself wrote it.
pub fn problem(response: &Response) -> Option<Problem> {
    response.json::<Problem>().ok().filter(|problem| problem.object == "error")
}

pub fn error(response: &Response) -> GatewayError {
    let Some(problem) = problem(response) else {
        let message = format!("HTTP {} came back, and not from Conekta's API", response.status);
        return if response.status == 429 {
            GatewayError::unavailable(message)
        } else {
            GatewayError::unknown(message)
        };
    };
    let message = problem.message().unwrap_or_else(|| format!("Conekta answered HTTP {}", response.status));
    match (response.error(&message), problem.code()) {
        (GatewayError::Rejected(_), Some(code)) => GatewayError::rejected_with_code(message, code),
        (error, _) => error,
    }
}

/// One that is left behind does no harm.
pub fn delete_customer(id: &str) {
    let answer = path("customers", id).and_then(|path| send("DELETE", &path, None));
    if !answer.is_ok_and(|answer| answer.is_success()) {
        log::warn(format!("the unused customer {id} could not be deleted"));
    }
}

fn request(method: &str, path: &str) -> Request {
    Request::new(method, format!("{ORIGIN}{path}"))
        .bearer(Part::secret(PRIVATE_KEY))
        .header("accept", VERSION)
        .header("accept-language", "en")
}

fn without_nulls(value: Value) -> Value {
    match value {
        Value::Object(members) => {
            let present = members.into_iter().filter(|(_, member)| !member.is_null());
            present.map(|(name, member)| (name, without_nulls(member))).collect()
        }
        Value::Array(items) => items.into_iter().map(without_nulls).collect(),
        scalar => scalar,
    }
}
