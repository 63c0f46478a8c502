use apipay_plugin_sdk::Advice::{BuyerAction, Elsewhere, Later, Never};
use apipay_plugin_sdk::{Failure, Progress};

use super::*;

/// The failure of a payment whose charge has this outcome, and whose error says no more than the reason.
fn declined(brand: Option<&str>, outcome: &Value) -> Failure {
    let (host, account) = connect();
    let mut intent = paid_intent(1000, "usd");
    intent["status"] = json!("requires_payment_method");
    intent["last_payment_error"] = json!({"type": "card_error", "decline_code": outcome["reason"]});
    intent["latest_charge"]["status"] = json!("failed");
    intent["latest_charge"]["outcome"] = outcome.clone();
    intent["latest_charge"]["payment_method_details"] = json!({"card": {"brand": brand}});
    host.answer(402, json!({"error": {"type": "card_error", "payment_intent": {"id": "pi_1"}}})).answer(200, intent);
    let seen = charge(&account, &testing::payment(1000, "USD", 2)).expect("a decline is an observation");
    let Progress::Failed(failure) = seen.progress else { panic!("not failed: {seen:?}") };
    assert_eq!(seen.charges[0].failure.as_ref(), Some(&failure));
    failure
}

#[test]
fn each_reason_has_its_advice() {
    for (advice, reasons) in [
        (Never, "lost_card stolen_card pickup_card incorrect_number transaction_not_allowed highest_risk_level"),
        (Never, "revocation_of_authorization revocation_of_all_authorizations fraudulent merchant_blacklist"),
        (BuyerAction, "authentication_required expired_card incorrect_cvc"),
        (Later, "insufficient_funds card_velocity_exceeded do_not_honor generic_decline try_again_later unheard_of"),
        (Elsewhere, "processing_error issuer_not_available reenter_transaction"),
        (Elsewhere, "card_not_supported currency_not_supported"),
    ] {
        for reason in reasons.split(' ') {
            assert_eq!(declined(Some("visa"), &json!({"reason": reason})).advice, Some(advice), "{reason}");
        }
    }
}

#[test]
fn the_strictest_signal_wins() {
    for (brand, field, values, advice) in [
        (Some("visa"), "type", "blocked", Never),
        (Some("visa"), "advice_code", "do_not_try_again", Never),
        (Some("visa"), "advice_code", "confirm_card_data", BuyerAction),
        (Some("visa"), "advice_code", "try_again_later unheard_of", Later),
        (Some("visa"), "network_decline_code", "04 07 12 14 15 41 43 46 57 R0 R1 R3", Never),
        (Some("visa"), "network_decline_code", "54 55 82 N7 6P 1A 70", BuyerAction),
        (Some("visa"), "network_decline_code", "91 96", Elsewhere),
        (Some("visa"), "network_advice_code", "03", Elsewhere),
        (Some("mastercard"), "network_advice_code", "03 21 40 41", Never),
        (Some("mastercard"), "network_advice_code", "01 04", BuyerAction),
        (Some("mastercard"), "network_advice_code", "02 24 30", Later),
        (Some("mastercard"), "network_decline_code", "82", Elsewhere),
        (None, "network_decline_code", "43", Never),
        (None, "network_advice_code", "03", Never),
    ] {
        for value in values.split(' ') {
            let outcome = json!({"reason": "processing_error", field: value});
            assert_eq!(declined(brand, &outcome).advice, Some(advice), "{brand:?} {outcome}");
        }
    }
    let stolen = json!({"reason": "stolen_card", "advice_code": "try_again_later", "network_decline_code": "05"});
    let failure = declined(Some("visa"), &stolen);
    assert_eq!((failure.advice, failure.network_code.as_deref()), (Some(Never), Some("05")));
}

#[test]
fn an_error_with_no_charge_is_read_too() {
    let (host, account) = connect();
    let error = json!({
        "type": "card_error", "code": "processing_error", "network_decline_code": "79", "network_advice_code": "21",
        "payment_method": {"card": {"brand": "mastercard"}},
    });
    host.answer(402, json!({"error": error}));
    let seen = charge(&account, &testing::payment(1000, "USD", 2)).expect("a decline is an observation");
    let Progress::Failed(failure) = seen.progress else { panic!("not failed: {seen:?}") };
    assert_eq!((failure.advice, failure.network_code.as_deref()), (Some(Never), Some("79")));
}
