//! Sorts Stripe's decline codes into the host's few.

use apipay_plugin_sdk::{Failure, FailureCode};

use crate::objects::Problem;

pub fn of_problem(problem: Problem) -> Failure {
    of_code(problem.decline_code.0.or(problem.code.0), problem.message.0)
}

pub fn of_code(gateway_code: Option<String>, message: Option<String>) -> Failure {
    Failure {
        code: gateway_code.as_deref().map_or(FailureCode::Declined, classify),
        message: message.unwrap_or_else(|| "The card was declined.".to_owned()),
        gateway_code,
    }
}

fn classify(code: &str) -> FailureCode {
    match code {
        "insufficient_funds" => FailureCode::InsufficientFunds,
        "card_velocity_exceeded" | "withdrawal_count_limit_exceeded" => FailureCode::LimitExceeded,
        "expired_card" | "expired_payment_method" => FailureCode::ExpiredCard,
        "incorrect_cvc" | "incorrect_number" | "incorrect_zip" | "incorrect_postal_code" => FailureCode::InvalidCard,
        "authentication_required" => FailureCode::AuthenticationRequired,
        "authentication_failure" | "payment_intent_authentication_failure" => FailureCode::AuthenticationFailed,
        "fraudulent"
        | "lost_card"
        | "stolen_card"
        | "pickup_card"
        | "merchant_blacklist"
        | "payment_method_restricted" => FailureCode::SuspectedFraud,
        "processing_error" | "issuer_not_available" | "reenter_transaction" => FailureCode::ProcessingError,
        _ => FailureCode::Declined,
    }
}
