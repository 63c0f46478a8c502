//! How an order is read.

use apipay_plugin_sdk::time::{HOUR, MINUTE};
use apipay_plugin_sdk::{
    Barcode, ChargeStatus, DisputeStatus, Instructions, Money, NextAction, Progress, RefundStatus,
};

use super::*;

#[test]
fn a_charge_stays_captured_whatever_is_taken_back() {
    for status in ["paid", "partially_refunded", "refunded", "charged_back"] {
        let seen = observed(&order(status, &[card(status)]));
        assert_eq!((seen.progress, seen.charges[0].status), (Progress::Completed, ChargeStatus::Captured));
        assert_eq!(seen.look_again, None);
    }
}

#[test]
fn what_is_not_understood_decides_nothing() {
    for order in [
        order("paid", &[]),
        with(order("paid", &[]), "charges", Value::Null),
        order("in_review", &[]),
        order("expired", &[card("in_review")]),
        page("pending_payment", &[cash("in_review")]),
    ] {
        assert_eq!(observed(&order).progress, Progress::Processing, "{order}");
    }
}

#[test]
fn a_page_is_open_with_no_status_and_after_a_decline_but_not_once_its_order_expired() {
    for order in [with(page("", &[]), "payment_status", Value::Null), page("declined", &[card("declined")])] {
        let seen = observed(&order);
        assert!(matches!(seen.progress, Progress::AwaitingBuyer(Some(NextAction::Redirect(_)))));
        assert_eq!(seen.look_again.map(|look| look.until), Some(NOW + 30 * MINUTE + HOUR));
    }
    assert_eq!(observed(&page("expired", &[])).progress, Progress::Expired);
}

#[test]
fn a_voucher_taken_on_the_page_is_shown_and_waited_for() {
    let seen = observed(&page("pending_payment", &[card("declined"), cash("pending_payment")]));

    let image = Some("https://barcodes.conekta.com/1.png".to_owned());
    let voucher = Instructions::code("93000262276908").url(image).expires_at(VOUCHER_END);
    assert_eq!(seen.progress, Progress::AwaitingBuyer(Some(NextAction::Instructions(voucher))));
    assert_eq!(seen.barcode, Some(Barcode::Code128("93000262276908".to_owned())));
    assert_eq!(seen.payable_until, Some(VOUCHER_END + 15 * MINUTE));
    assert_eq!(seen.look_again.map(|look| look.until), Some(VOUCHER_END + DAY));
}

#[test]
fn an_expired_voucher_waits_for_the_stores_report_and_is_then_still_watched() {
    let shop = Shop::with(&order("pending_payment", &[cash("pending_payment")]));
    let after = |minutes| {
        shop.host.set_now(VOUCHER_END + minutes * MINUTE);
        shop.host.answer(200, order("expired", &[cash("expired")]));
        Conekta::fetch_status(&shop.account, &shop.payment, None, &[]).expect("it can be read")
    };
    assert!(matches!(after(10).progress, Progress::AwaitingBuyer(_)));
    let seen = after(15);
    assert_eq!((seen.progress, seen.look_again.map(|look| look.until)), (Progress::Expired, Some(VOUCHER_END + DAY)));
}

#[test]
fn the_amount_is_the_charges_own() {
    let seen = observed(&order("paid", &[with(with(cash("paid"), "amount", 20_000), "currency", "USD")]));
    assert_eq!(seen.charges[0].amount, Money::new(20_000, "USD"));
}

#[test]
fn cash_is_refundable_only_if_conekta_says_so_and_no_charge_is_beside_another() {
    let refundable = |charges: &[Value], says: Option<bool>| {
        let seen = observed(&with(order("paid", charges), "is_refundable", says));
        seen.charges.iter().map(|charge| charge.refundable).collect::<Vec<_>>()
    };
    assert_eq!(refundable(&[cash("paid")], None), [false]);
    assert_eq!(refundable(&[cash("paid")], Some(false)), [false]);
    assert_eq!(refundable(&[cash("paid")], Some(true)), [true]);
    assert_eq!(refundable(&[card("paid")], None), [true]);
    assert_eq!(refundable(&[cash("paid"), card("paid")], Some(true)), [false, false]);
}

#[test]
fn a_refund_is_done_only_when_it_has_no_status() {
    let refund = |status: Option<&str>| json!({"id": "r", "amount": -100, "status": status});
    let refunds = list(&[refund(None), refund(Some("pending")), refund(Some("something_new"))]);
    let seen = observed(&order("partially_refunded", &[with(card("partially_refunded"), "refunds", refunds)]));
    let read: Vec<_> = seen.refunds.iter().map(|refund| (refund.status, refund.amount.minor)).collect();
    assert_eq!(read, [(RefundStatus::Succeeded, 100), (RefundStatus::Pending, 100), (RefundStatus::Pending, 100)]);
}

#[test]
fn a_chargeback_is_open_until_it_is_won_or_lost() {
    use DisputeStatus::{Lost, Open, Won};
    for (raw, status) in [("action_required", Open), ("covered", Open), ("rt", Open), ("won", Won), ("lost", Lost)] {
        let seen = observed(&order("paid", &[with(card("paid"), "chargeback", json!({"id": "cb", "status": raw}))]));
        assert_eq!((seen.disputes[0].status, seen.disputes[0].amount.minor), (status, 25_900));
    }
}

#[test]
fn the_fee_is_that_of_the_charges_own_sale_and_is_never_waited_for() {
    let paid = order("paid", &[card("paid")]);
    let shop = Shop::with(&paid);
    let fee = |status, body: Value| {
        shop.host.answer(200, &paid).answer(status, body);
        Conekta::fetch_status(&shop.account, &shop.payment, None, &[]).map(|seen| seen.charges[0].fee.clone())
    };
    let movement = |charge, kind, fee| json!({"charge": charge, "type": kind, "fee": fee, "currency": "MXN"});
    let all = [movement("card2", "capture", 1), movement("card1", "refund", 2), movement("card1", "capture", 1369)];
    assert_eq!(fee(200, list(&all)), Ok(Some(Money::new(1369, "MXN"))));
    assert_eq!(fee(200, list(&[])), Ok(None));
    assert_eq!(fee(500, json!({})), Ok(None));
}
