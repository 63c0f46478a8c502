//! Sorts Stripe's decline codes into the host's few, and says whether the card is worth another try.

use apipay_plugin_sdk::{Advice, Failure, FailureCode};

use crate::objects::{Outcome, Problem};

/// `brand` is the card's, for an error that does not name it.
pub fn of_problem(problem: Problem, brand: Option<&str>) -> Failure {
    let card = problem.payment_method.0.and_then(|method| method.card.0).unwrap_or_default();
    let outcome = Outcome {
        reason: problem.decline_code,
        advice_code: problem.advice_code,
        network_advice_code: problem.network_advice_code,
        network_decline_code: problem.network_decline_code,
        ..Outcome::default()
    };
    of_outcome(outcome, problem.code.0, problem.message.0, card.brand.as_deref().or(brand))
}

/// `code` stands in for an outcome that gives no reason.
pub fn of_outcome(outcome: Outcome, code: Option<String>, message: Option<String>, brand: Option<&str>) -> Failure {
    let gateway_code = outcome.reason.0.clone().or(code);
    let reason = gateway_code.as_deref().unwrap_or_default();
    let (code, advice) = (classify(reason), Some(strictest_advice(reason, &outcome, brand)));
    let message = message.unwrap_or_else(|| "The card was declined.".to_owned());
    Failure { code, message, gateway_code, advice, network_code: outcome.network_decline_code.0 }
}

/// A PaymentIntent's error does not say all that its charge's outcome does, such as that Radar blocked it.
pub fn merged(failure: Failure, of_charge: Option<&Failure>) -> Failure {
    let Some(of_charge) = of_charge else { return failure };
    Failure {
        advice: failure.advice.into_iter().chain(of_charge.advice).min(),
        network_code: failure.network_code.or_else(|| of_charge.network_code.clone()),
        ..failure
    }
}

fn strictest_advice(reason: &str, outcome: &Outcome, brand: Option<&str>) -> Advice {
    // The networks give the same number different meanings. A card of no known brand is held to both.
    let may_be = |network| brand.is_none_or(|brand| brand == network || brand == "unknown");
    let signals = [
        (outcome.kind.as_deref() == Some("blocked")).then_some(Advice::Never),
        outcome.advice_code.as_deref().map(by_advice_code),
        outcome.network_decline_code.as_deref().filter(|_| may_be("visa")).and_then(by_visa_code),
        outcome.network_advice_code.as_deref().filter(|_| may_be("mastercard")).map(by_mastercard_advice),
    ];
    signals.into_iter().flatten().fold(by_reason(reason), Advice::min)
}

fn by_reason(reason: &str) -> Advice {
    use FailureCode::*;
    match reason {
        "do_not_try_again"
        | "highest_risk_level"
        | "incorrect_number"
        | "revocation_of_all_authorizations"
        | "revocation_of_authorization"
        | "transaction_not_allowed" => Advice::Never,
        "card_not_supported" | "currency_not_supported" => Advice::Elsewhere,
        _ => match classify(reason) {
            SuspectedFraud => Advice::Never,
            InvalidCard | ExpiredCard | AuthenticationRequired | AuthenticationFailed => Advice::BuyerAction,
            Declined | InsufficientFunds | LimitExceeded => Advice::Later,
            ProcessingError => Advice::Elsewhere,
        },
    }
}

fn by_advice_code(code: &str) -> Advice {
    match code {
        "do_not_try_again" => Advice::Never,
        "confirm_card_data" => Advice::BuyerAction,
        _ => Advice::Later,
    }
}

/// Visa's categories 1 and 3. The others only limit how many retries there are, which the host counts.
fn by_visa_code(code: &str) -> Option<Advice> {
    match code {
        "04" | "07" | "12" | "14" | "15" | "41" | "43" | "46" | "57" | "R0" | "R1" | "R3" => Some(Advice::Never),
        "54" | "55" | "70" | "82" | "1A" | "6P" | "N7" => Some(Advice::BuyerAction),
        _ => None,
    }
}

fn by_mastercard_advice(code: &str) -> Advice {
    match code {
        "03" | "21" | "40" | "41" => Advice::Never,
        "01" | "04" => Advice::BuyerAction,
        _ => Advice::Later,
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
