//! Why Flow rejected a payment.

use apipay_plugin_sdk::lenient::Lenient;
use apipay_plugin_sdk::{Advice, Failure, FailureCode};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct LastError {
    code: Lenient<String>,
    message: Lenient<String>,
}

pub fn of(error: Option<&LastError>) -> Failure {
    let gateway_code = error.and_then(|error| error.code.0.clone());
    // Flow's list has -1 where its example has "01".
    let number = gateway_code.as_deref().and_then(|code| code.trim_start_matches('-').parse::<u16>().ok());
    let (code, advice) = match number {
        Some(1 | 4) => (FailureCode::InvalidCard, Advice::BuyerAction),
        Some(2 | 10) => (FailureCode::ProcessingError, Advice::Later),
        Some(3 | 11) => (FailureCode::LimitExceeded, Advice::Later),
        Some(5) => (FailureCode::AuthenticationFailed, Advice::BuyerAction),
        Some(7) => (FailureCode::Declined, Advice::Never),
        Some(8) => (FailureCode::ExpiredCard, Advice::BuyerAction),
        _ => (FailureCode::Declined, Advice::Later),
    };
    let message = error.and_then(|error| error.message.as_deref()).unwrap_or("Flow rejected the payment.");
    Failure { gateway_code, ..Failure::new(code, message).with_advice(advice) }
}
