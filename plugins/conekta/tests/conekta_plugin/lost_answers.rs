//! With no idempotency key, reading is the only way to learn what a lost call did.

use apipay_plugin_sdk::{Capabilities, ChargeAmount, OperationKind, Progress, RepeatWindows, Unsettled};

use super::*;

fn look_up(shop: &Shop, kind: OperationKind, overdue: bool, hints: &[String]) -> Observation {
    let lost = Unsettled { operation: testing::operation(), kind, overdue };
    Conekta::fetch_status(&shop.account, &shop.payment, Some(&lost), hints).expect("the look-up is answered")
}

/// Of another attempt at the same payment.
fn other_order() -> Value {
    let mut other = with(order("paid", &[card("paid")]), "id", "ord_0");
    other["metadata"]["apipay_order"] = "another".into();
    other
}

#[test]
fn no_call_may_be_repeated() {
    let windows = Conekta::capabilities(&Shop::new().account).map(|it: Capabilities| it.repeat_windows);
    assert_eq!(windows, Ok(RepeatWindows::all(0)));
}

#[test]
fn the_order_is_found_on_a_later_page_and_another_attempts_is_passed_over() {
    let shop = Shop::new();
    let (ours, foreign) = (order("pre_authorized", &[card("pre_authorized")]), json!({"id": "ord_9", "metadata": []}));
    shop.host.answer(200, other_order());
    shop.host.answer(200, with(list(&[other_order(), foreign]), "has_more", true));
    shop.host.answer(200, list(std::slice::from_ref(&ours))).answer(200, &ours);

    let seen = look_up(&shop, OperationKind::Create, false, &["ord_0".to_owned()]);

    assert_eq!((seen.progress, seen.gateway_reference.as_deref()), (Progress::Completed, Some("ord_1")));
    let since = NOW / SECOND - 600;
    assert_eq!(shop.calls()[2], format!("GET /orders?created_at.gte={since}&limit=50&next=ord_9"));
}

#[test]
fn a_card_is_given_up_only_when_overdue_and_a_voucher_at_once() {
    for (method, overdue, given_up) in [("card", false, false), ("card", true, true), ("oxxo", false, true)] {
        let shop = Shop::new();
        shop.host.choose(method, &[]).answer(200, list(&[other_order()]));
        let seen = look_up(&shop, OperationKind::Create, overdue, &[]);
        let failed = matches!(seen.progress, Progress::Failed(_));
        assert_eq!([failed, seen.not_performed, seen.look_again.is_some()], [given_up; 3], "{method} {overdue}");
    }
}

#[test]
fn a_list_that_was_not_read_to_its_end_proves_nothing() {
    let shop = Shop::new();
    for _ in 0..20 {
        shop.host.answer(200, with(list(&[other_order()]), "has_more", true));
    }
    assert_eq!(look_up(&shop, OperationKind::Create, true, &[]), Observation::undetermined());
    assert!(shop.calls().len() < 20);
}

/// Which refund is taken for a lost one of 100, and whether that is said not to have happened.
fn lost_refund(refunds: &[(&str, i64, u64)], amount_refunded: u64) -> (Option<String>, bool) {
    let json =
        |&(id, amount, age): &(&str, i64, u64)| json!({"id": id, "amount": -amount, "created_at": NOW / SECOND - age});
    let charge = with(card("partially_refunded"), "refunds", list(&refunds.iter().map(json).collect::<Vec<_>>()));
    let order = with(order("partially_refunded", &[charge]), "amount_refunded", amount_refunded);
    let mut shop = Shop::with(&order);
    shop.payment.refund_references.push("known".to_owned());
    shop.host.answer(200, &order).answer(200, list(&[]));
    let target = ChargeAmount { charge_reference: "card1".to_owned(), amount_minor: 100 };
    let seen = look_up(&shop, OperationKind::Refund(target), true, &[]);
    let ours = seen.refunds.into_iter().find(|refund| refund.operation_id == Some(testing::operation().id));
    (ours.and_then(|refund| refund.reference), seen.not_performed)
}

#[test]
fn a_lost_refund_is_the_newest_unknown_one_of_its_amount() {
    let others = [("known", 100, 0), ("smaller", 99, 0), ("old", 100, 3600)];
    assert_eq!(lost_refund(&others, 299), (None, true));
    let all = [&[("ours", 100, 1), ("earlier", 100, 60)], others.as_slice()].concat();
    assert_eq!(lost_refund(&all, 499), (Some("ours".to_owned()), false));
}

#[test]
fn a_refund_is_not_ruled_out_while_the_list_falls_short_of_the_total() {
    assert_eq!(lost_refund(&[("known", 100, 0)], 200), (None, false));
}
