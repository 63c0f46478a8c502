//! Transbank's hosts, limits and error answers.

use apipay_plugin_sdk::http::Response;
use apipay_plugin_sdk::lenient::Lenient;
use apipay_plugin_sdk::*;
use serde::{Deserialize, Serialize};

pub const INTEGRATION: &str = "https://webpay3gint.transbank.cl";
pub const PRODUCTION: &str = "https://webpay3g.transbank.cl";

pub const LONGEST_URL: usize = 255;
const ORDER_LENGTH: usize = 26;

/// The body of a call that takes no fields.
#[derive(Serialize)]
pub struct NoFields {}

/// Transbank's "no". It has no code, and its wording drifts.
pub struct Refusal(String);

impl Refusal {
    /// Some if the request was understood and refused, as against a bad key or a fault.
    pub fn of(answer: &Response) -> Option<Self> {
        error_message(answer).filter(|_| matches!(answer.status, 404 | 422)).map(|text| Self(text.to_lowercase()))
    }

    pub fn says(&self, words: &str) -> bool {
        self.0.contains(words)
    }
}

/// The answer if it is a 2xx, and otherwise an error in Transbank's words.
pub fn success(answer: Response) -> Result<Response> {
    if answer.is_success() {
        return Ok(answer);
    }
    let reason = error_message(&answer).unwrap_or_else(|| "no reason given".to_owned());
    Err(answer.error(format!("Transbank answered HTTP {}: {reason}", answer.status)))
}

fn error_message(answer: &Response) -> Option<String> {
    #[derive(Deserialize)]
    struct Body {
        error_message: Lenient<String>,
        description: Lenient<String>,
    }
    answer.json().ok().and_then(|body: Body| body.error_message.0.or(body.description.0))
}

/// Names the cause, where Transbank would only call the value invalid.
pub fn at_most<'a>(longest: usize, name: &str, value: &'a str) -> Result<&'a str> {
    if value.chars().count() > longest {
        return Err(GatewayError::rejected(format!("Transbank allows {longest} characters in the {name}")));
    }
    Ok(value)
}

/// Another buy order from the host's id. The id fills the field, so the tag replaces its start, which varies least.
pub fn tagged_order(tag: &str, order_id: &str) -> String {
    format!("{tag}-").chars().chain(order_id.chars().skip(tag.len() + 1)).take(ORDER_LENGTH).collect()
}
