//! What reaches a person, and what follows from their answer.

use apipay_domain::payment::*;
use apipay_gateway::{self as gateway, Call, ChargeStatus::*, Observation, Progress};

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
    bench.attempt().activity.captured().filter(|charge| !charge.surplus).map(Transaction::reference).collect()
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
    assert_eq!((bench.status(), bench.attempt().hold().unwrap().reference()), (Status::RequiresCapture, "c"));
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

    let read = bench.request(|payment, cx| Ok(payment.read_all(cx))).unwrap();
    bench.finish(&read, Ok(reported(&[("c", Captured, 10_000)])));
    assert_eq!(bench.payment.amount_captured(), amount(100));
    assert_eq!(bench.open_reviews()[0].reason, ReviewReason::Contradicted);
}

#[test]
fn a_person_can_give_the_true_amount() {
    for (capture_method, charge, status) in [
        (CaptureMethod::Automatic, Captured, Status::Succeeded),
        (CaptureMethod::Manual, Authorized, Status::RequiresCapture),
    ] {
        let (mut bench, wrong) = (Bench::new(capture_method), reported(&[("c", charge, 10_000)]));
        let leased = bench.open().unwrap();
        bench.finish(&leased, Ok(wrong.clone()));
        assert_eq!(bench.resolve(ReviewOutcome::Succeeded, None), Err(Refusal::DoesNotAddUp));
        bench.resolve(ReviewOutcome::Succeeded, Some(100)).unwrap();
        bench.notice(&wrong);
        assert_eq!((bench.status(), bench.attempt().leading_charge().unwrap().amount), (status, usd(100)));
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
    let read = late.request(|payment, cx| Ok(payment.read_all(cx))).unwrap();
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
        assert_eq!((bench.attempt().reviews.len(), bench.open_reviews().len()), (episode, 0));
    }
}

#[test]
fn a_refund_that_stays_pending_reaches_a_person_and_only_its_gateway_can_fail_it() {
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

    assert_eq!(bench.resolve(ReviewOutcome::Failed, None), Err(Refusal::RefundMayYetBeMade));
    bench.next(|_| Ok(told(gateway::RefundStatus::Succeeded)));
    assert_eq!((bench.payment.amount_refunded(), bench.open_reviews().len()), (amount(30), 0));
}

#[test]
fn a_person_cannot_fail_a_refund_that_has_just_been_sent_again() {
    let mut bench = Bench { repeat_window: 86_400, ..Bench::new(CaptureMethod::Automatic) };
    let leased = bench.open().unwrap();
    bench.finish(&leased, Ok(paid()));
    bench.refund(None).unwrap();
    bench.until_review(lost());
    assert_eq!(bench.resolve(ReviewOutcome::Failed, None), Err(Refusal::RefundMayYetBeMade));
    bench.wait(LEASE + LOST_CALL_WAIT);
    bench.resolve(ReviewOutcome::Failed, None).unwrap();
    assert!(matches!(bench.next(|_| lost()), Call::FetchStatus { .. }));
}

#[test]
fn the_second_of_two_cards_is_not_refunded_when_a_person_named_the_first() {
    let both = reported(&[("a", Captured, 60), ("b", Captured, 40)]);
    let first_known = || {
        let mut bench = Bench::opened(Ok(seen(Progress::Processing, [charge("a", Captured, 60)])));
        bench.until_review(lost());
        bench
    };
    for mut bench in [Bench::in_review(CaptureMethod::Automatic), first_known()] {
        let (id, at, by) = (bench.open_reviews()[0].id, bench.now, Some("a person".to_owned()));
        let gateway_reference = Some("a".to_owned());
        let paid =
            Resolution { outcome: ReviewOutcome::Succeeded, gateway_reference, amount: None, note: None, by, at };
        bench.change(|payment, cx| payment.resolve_review(id, paid, cx)).unwrap();
        assert_eq!(bench.payment.amount_captured(), amount(100));

        bench.next(|_| Ok(both.clone()));

        assert_eq!((paying(&bench), bench.refunds(), bench.open_reviews().len()), (vec!["a", "b"], vec![], 0));
    }
}

#[test]
fn a_gateway_that_contradicts_a_person_brings_a_review_and_its_hold_is_kept() {
    let declined = seen(Progress::Failed(gateway::Failure::processing_error("no")), [charge("c", Rejected, 100)]);
    for answer in [declined, reported(&[("c", Authorized, 100)])] {
        let mut bench = vouched_for(CaptureMethod::Automatic);
        for _ in 0..3 {
            assert!(matches!(bench.next(|_| Ok(answer.clone())), Call::FetchStatus { .. }));
        }
        assert!(matches!(bench.open_reviews()[..], [review] if review.reason == ReviewReason::Contradicted));
    }
}

#[test]
fn a_payment_that_a_person_failed_is_watched_whatever_the_gateway_says_meanwhile() {
    let mut bench = Bench::in_review(CaptureMethod::Automatic);
    bench.resolve(ReviewOutcome::Failed, None).unwrap();
    bench.next(|_| Ok(seen(Progress::Processing, [])));
    bench.next(|_| Ok(paid()));
    assert_eq!(bench.refunds(), [(RefundOrigin::Surplus, RefundStatus::Pending, 100)]);
}

#[test]
fn a_capture_that_is_given_up_and_begun_anew_reaches_a_person() {
    let held = reported(&[("c", Authorized, 100)]);
    let mut bench = Bench::opened(Ok(held.clone()));
    let started = bench.now;
    while bench.open_reviews().is_empty() {
        assert!((bench.now - started).num_seconds().unsigned_abs() < 2 * REVIEW_AFTER);
        bench.next(|call| match call {
            Call::Capture { .. } => lost(),
            _ => Ok(Observation { not_performed: true, ..held.clone() }),
        });
    }
}
