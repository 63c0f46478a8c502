//! Sorts Conekta's decline codes into the host's few, and says whether the card is worth another try.

use apipay_plugin_sdk::{Advice, Failure, FailureCode};

/// `gateway_code` is a charge's `failure_code`, or an error's `conekta.errors.…`, which ends in such a word.
///
/// Conekta publishes no full list. A word that is not known is `later`, and no word sends the card to another gateway.
pub fn of(gateway_code: Option<&str>, message: Option<String>) -> Failure {
    let (code, advice) = match gateway_code.and_then(|code| code.rsplit('.').next()).unwrap_or_default() {
        "suspected_fraud" | "suspicious_behaviour" | "stolen_card" | "lost_card" => {
            (FailureCode::SuspectedFraud, Advice::Never)
        }
        "restricted_card" => (FailureCode::Declined, Advice::Never),
        "expired_card" => (FailureCode::ExpiredCard, Advice::BuyerAction),
        "invalid_card" | "invalid_card_security_code" => (FailureCode::InvalidCard, Advice::BuyerAction),
        "insufficient_funds" => (FailureCode::InsufficientFunds, Advice::Later),
        _ => (FailureCode::Declined, Advice::Later),
    };
    let failure = Failure::new(code, message.unwrap_or_else(|| "The card was declined.".to_owned()));
    Failure { gateway_code: gateway_code.map(str::to_owned), ..failure.with_advice(advice) }
}
