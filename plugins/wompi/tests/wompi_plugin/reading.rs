use apipay_plugin_sdk::{CancelReason, ChargeStatus};

use crate::*;

fn cancel(account: &Account, payment: &Payment) -> Observation {
    Wompi::cancel(account, payment, &testing::operation(), &CancelReason::Requested).expect("an observation")
}

#[test]
fn an_approval_wins_in_any_order_and_each_try_is_a_charge() {
    for statuses in [["DECLINED", "APPROVED", "PENDING"], ["APPROVED", "ERROR", "DECLINED"]] {
        let (host, account) = connect();
        host.answer(200, data(statuses.map(|status| transaction(status, status)).to_vec()));

        let seen = Wompi::fetch_status(&account, &opened(&account), None, &[]).unwrap();

        assert_eq!((seen.progress, seen.charges.len()), (Progress::Completed, 3));
        assert_eq!(seen.gateway_reference.as_deref(), Some("APPROVED"));
    }
}

#[test]
fn an_unknown_status_decides_nothing() {
    let (host, account) = connect();
    host.answer(200, data(vec![transaction("t1", "UNDER_REVIEW")]));

    let seen = Wompi::fetch_status(&account, &opened(&account), None, &[]).unwrap();

    assert_eq!((seen.progress, seen.charges[0].status), (Progress::Processing, ChargeStatus::Pending));
}

/// The signed text has no separators, so a buyer can move a digit from the amount to the reference.
#[test]
fn a_reference_that_only_begins_like_ours_is_not_ours() {
    let (host, account) = connect();
    let shifted = with(transaction("t1", "APPROVED"), "reference", format!("{}4", order().order_id));
    host.answer(200, data(shifted.clone())).answer(200, data(vec![shifted]));

    let seen = Wompi::fetch_status(&account, &opened(&account), None, &["t1".to_owned()]).unwrap();

    assert_eq!((seen.progress, seen.charges), (Progress::AwaitingBuyer(None), Vec::new()));
}

#[test]
fn a_named_transaction_pays_though_the_search_is_refused_or_down() {
    for status in [404, 422, 503] {
        let (host, account) = connect();
        host.answer(200, data(transaction("t1", "APPROVED"))).answer(status, "");

        let seen = Wompi::fetch_status(&account, &opened(&account), None, &["t1".to_owned()]).unwrap();

        assert_eq!(seen.progress, Progress::Completed);
    }
}

#[test]
fn a_lost_charge_is_given_up_only_when_overdue_and_a_search_that_works_finds_nothing() {
    let others = data(vec![with(transaction("t9", "APPROVED"), "reference", "another")]);
    let empty = || data(json!([]));
    for (overdue, status, body, given_up) in [
        (true, 200, empty(), true),
        (false, 200, empty(), false),
        (true, 404, json!({}), false),
        (true, 200, others, false),
    ] {
        let (host, account) = connect();
        host.answer(status, body);

        let seen = Wompi::fetch_status(&account, &order(), Some(&lost(OperationKind::Create, overdue)), &[]).unwrap();

        assert_eq!((seen.not_performed, seen.look_again.is_some()), (given_up, given_up));
        assert_eq!(matches!(seen.progress, Progress::Failed(_)), given_up);
        assert_eq!(seen.references, [order().order_id]);
    }
}

#[test]
fn a_canceled_page_is_watched_until_after_it_closes() {
    let (host, account) = connect();
    let payment = opened(&account);
    host.answer(200, data(vec![transaction("t1", "DECLINED")]));

    let seen = cancel(&account, &payment);

    assert_eq!(seen.progress, Progress::Canceled);
    assert!(seen.look_again.unwrap().until > payment.expires_at);
}

#[test]
fn a_cancel_gives_way_to_a_card_that_is_paid_or_being_decided() {
    for (kind, status, progress) in [
        ("CARD", "APPROVED", Progress::Completed),
        ("CARD", "PENDING", Progress::Processing),
        ("BANCOLOMBIA_COLLECT", "PENDING", Progress::Canceled),
    ] {
        let (host, account) = connect();
        host.answer(200, data(vec![with(transaction("t1", status), "payment_method_type", kind)]));
        assert_eq!(cancel(&account, &opened(&account)).progress, progress);
    }
}

#[test]
fn a_look_up_completes_a_cancel_that_met_an_outage() {
    let (host, account) = connect();
    host.answer(200, data(json!([])));

    let seen = Wompi::fetch_status(&account, &opened(&account), Some(&lost(OperationKind::Cancel, false)), &[]);

    assert_eq!(seen.unwrap().progress, Progress::Canceled);
}
