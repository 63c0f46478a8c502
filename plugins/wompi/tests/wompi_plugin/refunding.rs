use apipay_plugin_sdk::time::HOUR;
use apipay_plugin_sdk::{ChargeAmount, GatewayError, Operation, RefundStatus};

use crate::*;

fn paid(refunds_api: &str) -> (FakeHost, Account, Payment) {
    let (host, account) = connect_with(&[("refunds_api", refunds_api)]);
    let mut payment = opened(&account);
    host.answer(200, data(vec![transaction("t1", "APPROVED")]));
    let seen = Wompi::fetch_status(&account, &payment, None, &[]).expect("an observation");
    testing::remember(&mut payment, &seen);
    (host, account, payment)
}

fn part(amount_minor: u64) -> ChargeAmount {
    ChargeAmount { charge_reference: "t1".to_owned(), amount_minor }
}

fn approved() -> Value {
    data(transaction("t1", "APPROVED"))
}

fn refund(status: &str) -> Value {
    data(json!({"id": 5, "status": status, "transaction_id": "t1", "amount_in_cents": AMOUNT}))
}

#[test]
fn a_void_counts_once_the_transaction_shows_it_whatever_its_answer_says() {
    for answer in [String::new(), data(json!({"status": "APPROVED"})).to_string()] {
        let (host, account, payment) = paid("off");
        host.answer(200, approved()).answer(201, answer);
        host.answer(200, approved()).answer(200, data(transaction("t1", "VOIDED")));

        let seen = Wompi::refund(&account, &payment, &testing::operation(), &part(AMOUNT)).unwrap();

        assert_eq!(seen.charges[0].refunded_total_minor, Some(AMOUNT));
    }
}

#[test]
fn a_void_that_never_shows_is_unknown() {
    let (host, account, payment) = paid("off");
    host.answer(200, approved()).answer(201, data(json!({"status": "APPROVED"})));
    host.answer(200, approved()).answer(200, approved()).answer(200, approved());

    let result = Wompi::refund(&account, &payment, &testing::operation(), &part(AMOUNT));

    assert!(matches!(result, Err(GatewayError::Unknown(_))));
}

#[test]
fn a_declined_void_is_a_failed_refund() {
    let (host, account, payment) = paid("on");
    host.answer(200, approved()).answer(201, data(json!({"status": "DECLINED"}))).answer(200, approved());

    let seen = Wompi::refund(&account, &payment, &testing::operation(), &part(AMOUNT)).unwrap();

    assert_eq!(seen.refunds[0].status, RefundStatus::Failed);
}

/// The payment was made at 19:00 in Bogotá.
#[test]
fn after_midnight_in_colombia_the_refunds_api_is_used_if_it_is_on() {
    for (setting, hours_later, route) in [("on", 4, "/void"), ("on", 5, "/refunds"), ("off", 5, "/void")] {
        let (host, account, payment) = paid(setting);
        host.answer(200, approved()).answer(422, refusal(json!({})));
        let operation = Operation { started_at: testing::NOW + hours_later * HOUR, ..testing::operation() };

        Wompi::refund(&account, &payment, &operation, &part(AMOUNT)).unwrap_err();

        assert!(host.requests().last().unwrap().url.ends_with(route));
    }
}

#[test]
fn a_refund_is_read_until_wompi_decides_it() {
    use RefundStatus::*;
    for (raw, status) in [("APPROVED", Succeeded), ("DECLINED", Failed), ("CANCELLED", Failed), ("ERROR", Pending)] {
        let (host, account, mut payment) = paid("on");
        host.answer(200, approved()).answer(201, refund("PENDING"));
        let made = Wompi::refund(&account, &payment, &testing::operation(), &part(100)).unwrap();
        testing::remember(&mut payment, &made);
        host.answer(200, approved()).answer(200, data(json!([]))).answer(200, refund(raw));

        let seen = Wompi::fetch_status(&account, &payment, None, &[]).unwrap();

        assert_eq!((made.refunds[0].status, seen.refunds[0].status), (Pending, status));
        assert_eq!(seen.state == made.state, status == Pending);
    }
}

#[test]
fn a_lost_void_can_be_shown_undone_and_a_lost_refund_cannot() {
    for (amount, undone) in [(AMOUNT, true), (100, false)] {
        let (host, account, payment) = paid("on");
        let empty = || data(json!([]));
        host.answer(200, approved()).answer(200, empty()).answer(200, merchant()).answer(200, empty());
        let lost = lost(OperationKind::Refund(part(amount)), true);

        assert_eq!(Wompi::fetch_status(&account, &payment, Some(&lost), &[]).unwrap().not_performed, undone);
    }
}
