//! Wompi's wire format: origins, keys, the `data` envelope and errors.

use apipay_plugin_sdk::http::{Request, Response, segment};
use apipay_plugin_sdk::lenient::Lenient;
use apipay_plugin_sdk::{Account, GatewayError, Part, Result};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::settings::PRIVATE_KEY;

pub const TEST_ORIGIN: &str = "https://sandbox.wompi.co";
pub const LIVE_ORIGIN: &str = "https://production.wompi.co";

/// Wompi's error object.
#[derive(Default, Deserialize)]
pub struct Problem {
    #[serde(rename = "type")]
    kind: Lenient<String>,
    reason: Lenient<String>,
    /// By field. A value is a list of texts, or another such object.
    messages: Lenient<Map<String, Value>>,
}

pub fn url(account: &Account, path: &str) -> String {
    format!("{}/v1/{path}", if account.livemode { LIVE_ORIGIN } else { TEST_ORIGIN })
}

/// The path of one object in a collection.
pub fn path(collection: &str, id: &str) -> Result<String> {
    Ok(format!("{collection}/{}", segment(id)?))
}

/// A request with the private key.
pub fn request(account: &Account, method: &str, path: &str) -> Request {
    Request::new(method, url(account, path)).bearer(Part::secret(PRIVATE_KEY))
}

pub fn get<T: DeserializeOwned>(account: &Account, collection: &str, id: &str) -> Result<T> {
    data(&request(account, "GET", &path(collection, id)?).send()?)
}

pub fn data<T: DeserializeOwned>(response: &Response) -> Result<T> {
    #[derive(Deserialize)]
    struct Body<T> {
        data: T,
    }
    if response.is_success() { Ok(response.json::<Body<T>>()?.data) } else { Err(error(response)) }
}

/// The error in an answer, if Wompi itself wrote it.
pub fn problem(response: &Response) -> Option<Problem> {
    #[derive(Deserialize)]
    struct Body {
        error: Problem,
    }
    response.json::<Body>().ok().map(|body| body.error)
}

/// Whether Wompi refused the request, and found fault with this field.
pub fn blames(response: &Response, field: &str) -> bool {
    response.status == 422
        && problem(response).and_then(|problem| problem.messages.0).is_some_and(|faults| faults.contains_key(field))
}

pub fn error(response: &Response) -> GatewayError {
    let Problem { kind, reason, messages } = problem(response).unwrap_or_default();
    let faults = messages.0.map(|faults| describe(&Value::Object(faults)));
    let message = faults.or(reason.0).unwrap_or_else(|| format!("Wompi answered HTTP {}", response.status));
    match (response.error(&message), kind.0) {
        (GatewayError::Rejected(_), Some(code)) => GatewayError::rejected_with_code(message, code),
        (error, _) => error,
    }
}

/// For the error of a read that only prepares a call: whatever became of it, no money moved.
pub fn before_any_write(error: GatewayError) -> GatewayError {
    match error {
        GatewayError::Unknown(reason) => GatewayError::Unavailable(reason),
        error => error,
    }
}

fn describe(faults: &Value) -> String {
    match faults {
        Value::Object(fields) => {
            fields.iter().map(|(name, fault)| format!("{name}: {}", describe(fault))).collect::<Vec<_>>().join("; ")
        }
        Value::Array(texts) => texts.iter().map(describe).collect::<Vec<_>>().join(", "),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
