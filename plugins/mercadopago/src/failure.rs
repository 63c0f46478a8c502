//! What a rejected payment's `status_detail` means. Mercado Pago does not tell the card network's code.

use apipay_plugin_sdk::{Advice, Failure, FailureCode};

pub fn of_detail(status_detail: Option<&str>) -> Failure {
    let detail = status_detail.unwrap_or_default().trim_start_matches("cc_rejected_");
    use FailureCode::*;
    let (code, message) = match detail {
        "insufficient_amount" => (InsufficientFunds, "The card has insufficient funds."),
        "cc_amount_rate_limit_exceeded" => (LimitExceeded, "The amount is over the card's limit."),
        "max_attempts" => (LimitExceeded, "The card has been tried too many times."),
        "card_disabled" => (InvalidCard, "The card is not active."),
        detail if detail.starts_with("bad_filled_") => (InvalidCard, "The card's details were not accepted."),
        "high_risk" | "rejected_high_risk" | "blacklist" | "rejected_by_regulations" => {
            (SuspectedFraud, "The payment was refused as risky.")
        }
        "3ds_challenge" => (AuthenticationFailed, "The bank's check was not passed."),
        "3ds_mandatory" => (AuthenticationRequired, "The bank requires 3-D Secure."),
        "call_for_authorize" => (Declined, "The cardholder must authorize the payment with the bank."),
        "duplicated_payment" => (Declined, "A payment just like this one was made a moment ago."),
        "invalid_installments" => (Declined, "The card does not allow this number of instalments."),
        "card_error" | "bank_error" => (ProcessingError, "The bank could not process the payment."),
        _ => (Declined, "The payment was declined."),
    };
    Failure { gateway_code: status_detail.map(str::to_owned), ..Failure::new(code, message) }
        .with_advice(advice(detail, code))
}

fn advice(detail: &str, code: FailureCode) -> Advice {
    match detail {
        _ if code == FailureCode::SuspectedFraud => Advice::Never,
        "max_attempts" | "duplicated_payment" => Advice::Never,
        "call_for_authorize" | "card_disabled" => Advice::BuyerAction,
        _ if detail.starts_with("bad_filled_") || detail.starts_with("3ds_") => Advice::BuyerAction,
        "card_error" | "bank_error" | "card_type_not_allowed" | "invalid_installments" => Advice::Elsewhere,
        _ => Advice::Later,
    }
}
