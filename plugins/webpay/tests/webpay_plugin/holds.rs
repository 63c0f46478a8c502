use apipay_plugin_sdk::testing::{NOW, operation, remember};
use apipay_plugin_sdk::*;
use apipay_plugin_webpay::Webpay;
use serde_json::{Value, json};

use crate::Open;

fn authorization(open: &Open, held_until: Option<Timestamp>) -> Value {
    let mut answer = open.approval();
    answer["authorization_code"] = "001213".into();
    answer["capture_expiration_date"] = json!(held_until.map(time::format));
    answer
}

#[test]
fn only_the_known_refusal_of_a_capture_shows_a_sale() {
    for (http_status, message, status) in [
        (422, "Operation not allowed", ChargeStatus::Captured),
        (422, "No", ChargeStatus::Authorized),
        (403, "Operation not allowed", ChargeStatus::Authorized),
    ] {
        let open = Open::with_code("597000000001", "plus", 1000, "CLP");
        open.host.answer(200, authorization(&open, None)).answer(http_status, json!({"error_message": message}));
        assert_eq!(open.commit().unwrap().charges[0].status, status);
    }
}

#[test]
fn a_hold_that_outlasts_its_status_ends_at_its_date_and_is_written_off_only_after_a_release() {
    let mut open = Open::new("plus_deferred", 1000, "CLP");
    let end = NOW + 30 * time::DAY;
    open.host.answer(200, authorization(&open, Some(end)));
    let held = open.commit().unwrap();
    assert_eq!(held.charges[0].capture_before, Some(end));
    remember(&mut open.payment, &held);
    let too_old = json!({"error_message": "The transactions's date has passed max time (7 days)"});

    open.host.answer(422, &too_old).set_now(end - 1);
    assert_eq!(open.look_up(None), Ok(Observation::undetermined()));
    open.host.answer(422, &too_old).set_now(end);
    assert_eq!(open.look_up(None), Ok(Observation::new(Progress::Expired)));

    open.host.answer(422, json!({"error_message": "No"})).answer(422, &too_old);
    let reason = CancelReason::StrayHold(open.payment.order_id.clone());
    let charge = Webpay::cancel(&open.account, &open.payment, &operation(), &reason).unwrap().charges.remove(0);
    assert_eq!((charge.status, charge.raw_status.as_str()), (ChargeStatus::Voided, "LAPSED"));
}

#[test]
fn a_hold_is_looked_at_just_before_its_status_ends() {
    let open = Open::new("plus_deferred", 1000, "CLP");
    open.host.answer(200, authorization(&open, None));
    let last_look = open.commit().unwrap().look_again.unwrap().until;
    assert!((NOW + 7 * time::DAY - time::HOUR..NOW + 7 * time::DAY).contains(&last_look));
}
