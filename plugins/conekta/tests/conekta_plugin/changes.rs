//! Captures and cancels, of which Conekta documents little.

use apipay_plugin_sdk::{CancelReason, ChargeAmount, ChargeStatus, GatewayError, Progress};

use super::*;

fn hold() -> Value {
    order("pre_authorized", &[card("pre_authorized")])
}

fn cancel(shop: &Shop) -> Result<Observation> {
    Conekta::cancel(&shop.account, &shop.payment, &testing::operation(), &CancelReason::Requested)
}

fn target(amount_minor: u64) -> ChargeAmount {
    ChargeAmount { charge_reference: "card1".to_owned(), amount_minor }
}

#[test]
fn a_hold_is_captured_whole_or_not_at_all() {
    let shop = Shop::with(&hold());
    let capture = |amount| Conekta::capture(&shop.account, &shop.payment, &testing::operation(), &target(amount));
    assert!(matches!(capture(100), Err(GatewayError::Rejected(_))));
    shop.host.answer(200, order("paid", &[card("paid")]));
    assert_eq!(capture(25_900).map(|seen| seen.charges[0].status), Ok(ChargeStatus::Captured));
    assert_eq!(shop.calls(), ["POST /orders", "POST /orders/ord_1/capture"]);
}

#[test]
fn a_hold_is_released_only_if_the_order_shows_it() {
    let shop = Shop::with(&hold());
    shop.host.answer(200, hold()).answer(200, hold());
    assert!(matches!(cancel(&shop), Err(GatewayError::Rejected(_))));

    shop.host.answer(200, hold()).answer(200, order("canceled", &[card("pre_authorized")]));
    let seen = cancel(&shop).map(|seen| (seen.charges[0].status, seen.progress));
    assert_eq!(seen, Ok((ChargeStatus::Voided, Progress::Canceled)));
}

#[test]
fn no_cancel_is_sent_for_a_paid_order() {
    let shop = Shop::with(&page("pending_payment", &[]));
    shop.host.answer(200, page("paid", &[card("paid")]));
    assert_eq!(cancel(&shop).map(|seen| seen.progress), Ok(Progress::Completed));
    assert_eq!(shop.calls(), ["POST /orders", "GET /orders/ord_1"]);
}

#[test]
fn a_refused_cancel_is_answered_by_what_the_order_then_shows() {
    let open = page("pending_payment", &[]);
    let shop = Shop::with(&open);
    let then = |after: Value| {
        shop.host.answer(200, &open).answer(428, error("conekta.errors.x")).answer(200, after);
        cancel(&shop).map(|seen| (seen.progress, seen.look_again.is_some()))
    };
    assert_eq!(then(page("paid", &[card("paid")])), Ok((Progress::Completed, false)));
    assert_eq!(then(open.clone()), Ok((Progress::Canceled, true)));
    assert!(matches!(then(page("pending_payment", &[card("pending_payment")])), Err(GatewayError::Rejected(_))));
}

#[test]
fn a_refund_that_could_hit_another_charge_is_not_sent() {
    let shop = Shop::with(&order("paid", &[cash("paid"), card("paid")]));
    let refund = Conekta::refund(&shop.account, &shop.payment, &testing::operation(), &target(100));
    assert!(matches!(refund, Err(GatewayError::Rejected(_))));
    assert_eq!(shop.calls(), ["POST /orders"]);
}

#[test]
fn a_refund_that_the_answer_does_not_show_is_unknown() {
    let paid = order("paid", &[card("paid")]);
    let shop = Shop::with(&paid);
    shop.host.answer(200, &paid);
    let refund = Conekta::refund(&shop.account, &shop.payment, &testing::operation(), &target(100));
    assert!(matches!(refund, Err(GatewayError::Unknown(_))));
}
