//! What reaches a person, and what follows from their answer.

use apipay_domain::{
    gateway::{self, Call, ChargeStatus::*, Observation, Progress},
    payment::*,
};

use crate::fixtures::*;

fn vouched_for(capture_method: CaptureMethod) -> Bench {
    let mut bench = Bench::in_review(capture_method);
    bench.resolve(ReviewOutcome::Succeeded, None).unwrap();
    bench
}

fn reported(charges: &[(&str, gateway::ChargeStatus, u64)]) -> Observation {
    seen(Progress::Completed, charges.iter().map(|(name, status, minor)| charge(name, *status, *minor)))
}

fn paying(bench: &Bench) -> Vec<&str> {
    bench.payment.ledger.captured().filter(|charge| !charge.surplus).map(Transaction::reference).collect()
}

#[test]
fn a_charge_that_a_person_vouched_for_is_not_taken_for_a_second_payment() {
    for (reports, real) in [
        (vec![("c", Captured, 100)], vec!["c"]),
        (vec![("c", Pending, 100), ("c", Captured, 100)], vec!["c"]),
        (vec![("a", Captured, 60), ("b", Captured, 40)], vec!["a", "b"]),
    ] {
        let mut bench = vouched_for(CaptureMethod::Automatic);
        for report in reports {
            bench.notice(&reported(&[report]));
            assert_eq!((bench.refunds(), bench.payment.amount_captured()), (vec![], amount(100)));
        }
        assert_eq!((paying(&bench), bench.open_reviews().len()), (real, 0));
        assert!(!bench.announced.contains(&Change::SurplusPayment));

        bench.notice(&reported(&[("second", Captured, 100)]));
        assert_eq!(bench.refunds(), [(RefundOrigin::Surplus, RefundStatus::Pending, 100)]);
    }
}

#[test]
fn money_beside_a_charge_that_is_only_vouched_for_goes_back_only_on_a_persons_word() {
    for (outcome, refunds) in [(ReviewOutcome::Succeeded, 1), (ReviewOutcome::Failed, 0), (ReviewOutcome::Dismissed, 0)]
    {
        let mut bench = vouched_for(CaptureMethod::Automatic);
        bench.notice(&reported(&[("a", Captured, 60)]));
        assert_eq!(bench.refunds(), []);
        bench.resolve(outcome, None).unwrap();
        assert_eq!((bench.refunds().len(), bench.open_reviews().len()), (refunds, 0));
    }
}

#[test]
fn a_hold_that_a_person_vouched_for_gives_way_to_the_real_one() {
    let mut bench = vouched_for(CaptureMethod::Manual);
    bench.next(|_| Ok(reported(&[("c", Pending, 100)])));
    bench.next(|_| Ok(reported(&[("c", Authorized, 100)])));
    assert_eq!((bench.status(), bench.payment.hold().unwrap().reference()), (Status::RequiresCapture, "c"));
}

#[test]
fn a_refund_of_a_charge_with_no_reference_waits_for_a_look_up_to_find_it() {
    let mut bench = vouched_for(CaptureMethod::Automatic);
    bench.next(|_| Ok(Observation::default()));
    bench.refund(None).unwrap();
    assert!(matches!(bench.next(|_| lost()), Call::FetchStatus { .. }));
    assert!(matches!(bench.next(|_| Ok(paid())), Call::FetchStatus { .. }));
    assert!(matches!(bench.next(|_| lost()), Call::Refund { target, .. } if target.charge_reference == "c"));
}

#[test]
fn a_look_up_corrects_a_wrong_amount() {
    let mut bench = Bench::opened(Ok(reported(&[("c", Captured, 10_000)])));
    assert_eq!(bench.open_reviews().len(), 1);
    bench.next(|_| Ok(paid()));
    assert_eq!((bench.status(), bench.open_reviews().len()), (Status::Succeeded, 0));

    let read = bench.request(|payment, cx| Ok(payment.read(Vec::new(), cx))).unwrap();
    bench.finish(&read, Ok(reported(&[("c", Captured, 10_000)])));
    assert_eq!(bench.payment.amount_captured(), amount(100));
}

#[test]
fn a_person_can_give_the_true_amount() {
    for (capture_method, charge, status) in [
        (CaptureMethod::Automatic, Captured, Status::Succeeded),
        (CaptureMethod::Manual, Authorized, Status::RequiresCapture),
    ] {
        let (mut bench, wrong) = (Bench::new(capture_method), reported(&[("c", charge, 10_000)]));
        let turn = bench.open().unwrap();
        bench.finish(&turn, Ok(wrong.clone()));
        assert_eq!(bench.resolve(ReviewOutcome::Succeeded, None), Err(Refusal::DoesNotAddUp));
        bench.resolve(ReviewOutcome::Succeeded, Some(100)).unwrap();
        bench.notice(&wrong);
        assert_eq!((bench.status(), bench.payment.leading_charge().unwrap().amount), (status, usd(100)));
    }
}

#[test]
fn no_amount_in_doubt_is_refunded_unasked() {
    for wrong in [1, 10_000] {
        let mut bench = Bench::opened(Ok(reported(&[("c", Captured, wrong)])));
        bench.resolve(ReviewOutcome::Failed, None).unwrap();
        assert_eq!((bench.status(), bench.refunds()), (Status::Failed, vec![]));
        bench.resolve(ReviewOutcome::Succeeded, Some(100)).unwrap();
        assert_eq!(bench.refunds(), [(RefundOrigin::Surplus, RefundStatus::Pending, 100)]);
    }

    let mut late = Bench::opened(Ok(seen(Progress::Expired, [])));
    late.notice(&reported(&[("c", Captured, 10_000)]));
    assert_eq!((late.refunds(), late.open_reviews().len()), (vec![], 1));
    let read = late.request(|payment, cx| Ok(payment.read(Vec::new(), cx))).unwrap();
    late.finish(&read, Ok(paid()));
    assert_eq!(late.refunds(), [(RefundOrigin::Surplus, RefundStatus::Pending, 100)]);
    assert!(late.open_reviews().is_empty());
}

#[test]
fn each_time_that_a_payment_is_stuck_reaches_a_person() {
    let deciding = || Ok(seen(Progress::Processing, []));
    let mut bench = Bench::opened(deciding());
    for episode in 1..=3 {
        bench.until_review(lost());
        if episode == 2 {
            bench.resolve(ReviewOutcome::Dismissed, None).unwrap();
            (0..100).for_each(|_| drop(bench.next(|_| lost())));
        }
        bench.next(|_| deciding());
        assert_eq!((bench.payment.reviews.len(), bench.open_reviews().len()), (episode, 0));
    }
}

#[test]
fn a_refund_that_stays_pending_reaches_a_person_and_is_not_lost_if_they_are_wrong() {
    let told = |status| Observation { refunds: vec![refund("r", "c", status, 30)], ..Default::default() };
    let mut bench = Bench::opened(Ok(paid()));
    let id = bench.refund(Some(30)).unwrap();
    bench.next(|call| {
        let Call::Refund { operation, .. } = call else { panic!("not a refund") };
        let mut pending = told(gateway::RefundStatus::Pending);
        pending.refunds[0].operation_id = Some(operation.id.clone());
        Ok(pending)
    });
    bench.until_review(Ok(told(gateway::RefundStatus::Pending)));
    assert_eq!(bench.open_reviews()[0].refund_id, Some(id));

    bench.resolve(ReviewOutcome::Failed, None).unwrap();
    bench.next(|_| Ok(told(gateway::RefundStatus::Succeeded)));
    assert_eq!(bench.payment.amount_refunded(), amount(30));
}
