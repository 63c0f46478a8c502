use apipay_plugin_sdk::testing::{operation, payment};
use apipay_plugin_sdk::{
    Account, ChargeStatus, DisputeStatus, Gateway, GatewayError, Observation, OperationKind, Progress, Result,
    Unsettled,
};
use apipay_plugin_stripe::Stripe;
use serde_json::{Value, json};

use crate::{charge, connect, paid_intent};

fn answered(status: u16, body: impl ToString) -> Result<Observation> {
    let (host, account) = connect();
    host.answer(status, body);
    charge(&account, &payment(2590, "USD", 2))
}

fn shows_money(outcome: &Result<Observation>) -> bool {
    outcome.as_ref().is_ok_and(|seen| {
        seen.progress == Progress::Completed
            || seen.charges.iter().any(|charge| charge.status == ChargeStatus::Captured)
    })
}

fn is_undecided(outcome: &Result<Observation>) -> bool {
    match outcome {
        Ok(seen) => seen.progress == Progress::Undetermined && !shows_money(outcome),
        Err(error) => matches!(error, GatewayError::Unknown(_)),
    }
}

fn error(kind: &str, code: &str) -> Value {
    json!({"error": {"type": kind, "code": code, "message": "No."}})
}

#[test]
fn a_whole_answer_is_a_captured_charge() {
    assert!(shows_money(&answered(200, paid_intent(2590, "usd"))));
}

#[test]
fn an_unknown_status_decides_nothing() {
    for pointer in ["/status", "/latest_charge/status"] {
        for status in ["settling", "", "SUCCEEDED", "succeeded "] {
            let mut intent = paid_intent(2590, "usd");
            *intent.pointer_mut(pointer).unwrap() = json!(status);
            assert!(is_undecided(&answered(200, &intent)), "{intent}");
        }
    }
}

#[test]
fn a_missing_or_mistyped_field_decides_nothing() {
    let whole = paid_intent(2590, "usd");
    for parent in ["", "/latest_charge"] {
        for name in whole.pointer(parent).unwrap().as_object().unwrap().keys().filter(|name| *name != "created") {
            for replacement in [None, Some(json!(null)), Some(json!(-1)), Some(json!(25.9)), Some(json!({}))] {
                let mut intent = whole.clone();
                let fields = intent.pointer_mut(parent).unwrap().as_object_mut().unwrap();
                fields.remove(name);
                fields.extend(replacement.map(|value| (name.clone(), value)));
                assert!(is_undecided(&answered(200, &intent)), "{intent}");
            }
        }
    }
}

#[test]
fn an_answer_that_is_not_stripes_json_is_unknown() {
    let whole = paid_intent(2590, "usd").to_string();
    for status in [200, 302, 400, 402, 404, 502] {
        for body in ["", "<html>Bad gateway</html>", "null", "[]", &whole[..whole.len() - 1], &"[".repeat(10_000)] {
            assert!(matches!(answered(status, body), Err(GatewayError::Unknown(_))), "{status} {body}");
        }
    }
}

#[test]
fn only_a_plain_refusal_says_that_nothing_was_done() {
    let too_small = answered(400, error("invalid_request_error", "amount_too_small"));
    assert_eq!(too_small, Err(GatewayError::rejected_with_code("No.", "amount_too_small")));
    for (status, kind) in [(400, "idempotency_error"), (409, "invalid_request_error"), (500, "api_error")] {
        assert_eq!(answered(status, error(kind, "any")), Err(GatewayError::unknown("No.")));
    }
}

#[test]
fn a_rate_limit_is_waited_out_twice_with_the_same_request() {
    let (host, account) = connect();
    let limited = error("invalid_request_error", "rate_limit");
    host.answer(429, &limited).answer(429, &limited).answer(429, &limited);
    assert_eq!(charge(&account, &payment(2590, "USD", 2)), Err(GatewayError::unavailable("No.")));
    assert_eq!(host.requests(), vec![host.requests().remove(0); 3]);
}

#[test]
fn a_refused_read_after_a_decline_is_unknown() {
    let (host, account) = connect();
    host.answer(402, json!({"error": {"type": "card_error", "payment_intent": {"id": "pi_1"}}}));
    host.answer(403, error("invalid_request_error", "forbidden"));
    assert_eq!(charge(&account, &payment(2590, "USD", 2)), Err(GatewayError::unknown("No.")));
}

#[test]
fn an_answer_of_the_other_mode_is_never_money() {
    for (livemode, key) in [(true, "a test key"), (false, "a live key")] {
        let (host, account) = connect();
        let mut intent = paid_intent(2590, "usd");
        intent["livemode"] = (!livemode).into();
        host.answer(200, intent);
        let refusal = charge(&Account { livemode, ..account }, &payment(2590, "USD", 2)).unwrap_err();
        assert_eq!(refusal, GatewayError::wrong_mode(refusal.message()));
        assert!(refusal.message().contains(key));
    }
}

#[test]
fn a_restricted_key_that_cannot_read_the_balance_never_passes_for_a_test_key() {
    let (host, account) = connect();
    let check = |message: &str| {
        host.answer(403, json!({"error": {"type": "invalid_request_error", "message": message}}));
        Stripe::check_credentials(&account).unwrap_err()
    };
    let live = check("The provided key 'rk_live_****abcd' does not have the required permissions.");
    assert_eq!(live, GatewayError::wrong_mode(live.message()));
    assert!(matches!(check("Not allowed."), GatewayError::Unavailable(_)));
}

#[test]
fn an_odd_detail_hides_neither_a_payment_nor_a_refusal() {
    for odd in [json!([]), json!({"card": []}), json!("text"), json!(-1.5)] {
        let mut intent = paid_intent(2590, "usd");
        for name in ["metadata", "next_action", "last_payment_error", "cancellation_reason"] {
            intent[name] = odd.clone();
        }
        for name in ["created", "outcome", "payment_method_details", "failure_code", "failure_message"] {
            intent["latest_charge"][name] = odd.clone();
        }
        assert!(shows_money(&answered(200, &intent)), "{intent}");

        let mut refusal = error("invalid_request_error", "amount_too_small");
        refusal["error"]["payment_intent"] = odd;
        assert_eq!(answered(400, refusal), Err(GatewayError::rejected_with_code("No.", "amount_too_small")));
    }
}

#[test]
fn a_prevented_dispute_is_lost_only_if_it_took_money() {
    for (movements, status) in [(json!([]), DisputeStatus::Won), (json!([{"amount": -2590}]), DisputeStatus::Lost)] {
        let (host, account) = connect();
        let mut payment = payment(2590, "USD", 2);
        payment.state = Some(json!({"intent": "pi_1"}).to_string());
        let dispute = json!({
            "id": "du_1", "status": "prevented", "amount": 2590, "currency": "usd", "charge": "ch_1",
            "balance_transactions": movements,
        });
        host.answer(200, paid_intent(2590, "usd"))
            .answer(200, json!({"data": [], "has_more": false}))
            .answer(200, json!({"data": [dispute], "has_more": false}));
        assert_eq!(Stripe::fetch_status(&account, &payment, None, &[]).unwrap().disputes[0].status, status);
    }
}

#[test]
fn a_lost_create_fails_only_when_overdue_and_the_lists_were_read_to_their_end() {
    for (overdue, has_more, fails) in [(true, false, true), (false, false, false), (true, true, false)] {
        let (host, account) = connect();
        for _ in 0..10 {
            host.answer(200, json!({"data": [{"id": "pi_other", "metadata": {}}], "has_more": has_more}));
        }
        let lost = Unsettled { operation: operation(), kind: OperationKind::Create, overdue };
        let seen = Stripe::fetch_status(&account, &payment(2590, "USD", 2), Some(&lost), &[]).unwrap();
        assert_eq!(matches!(seen.progress, Progress::Failed(_)), fails);
        assert_eq!(seen.progress == Progress::Undetermined, !fails);
    }
}

#[test]
fn a_hint_that_names_another_payment_is_not_followed() {
    let (host, account) = connect();
    let mut other = paid_intent(2590, "usd");
    other["metadata"] = json!({"apipay_order": "another"});
    let empty = json!({"data": [], "has_more": false});
    host.answer(200, other).answer(200, &empty).answer(200, &empty);
    let seen = Stripe::fetch_status(&account, &payment(2590, "USD", 2), None, &["pi_1".to_owned()]);
    assert_eq!(seen, Ok(Observation::undetermined()));
}
