//! Money that the buyer pays elsewhere, days later, and that the gateway may be unable to return.

use std::time::Duration;

use apipay_domain::payment::{Status::*, *};
use apipay_gateway::{Call, Charge, ChargeStatus::*, GatewayError, Observation, Progress};
use apipay_types::Timestamp;
use serde_json::{from_value, json};

use crate::fixtures::*;

const DAY: u64 = 86_400;
const HOURLY: [Duration; 1] = [Duration::from_secs(3_600)];

fn days(count: u64) -> Duration {
    Duration::from_secs(count * DAY)
}

fn voucher(until: Timestamp) -> Observation {
    let instructions = json!({"instructions": {"kind": "voucher", "code": "9", "expires_at": until}});
    seen(Progress::AwaitingBuyer(Some(from_value(instructions).unwrap())), [])
}

fn unpaid() -> Observation {
    seen(Progress::AwaitingBuyer(None), [])
}

fn cash(amounts: &[u64]) -> Observation {
    let each = |(place, minor): (usize, &u64)| Charge {
        not_refundable: true,
        ..charge(&format!("cash-{place}"), Captured, *minor)
    };
    seen(Progress::Completed, amounts.iter().enumerate().map(each))
}

fn cannot_close() -> Result<Observation, GatewayError> {
    Err(GatewayError::Unsupported("a voucher cannot be canceled".to_owned()))
}

impl Bench {
    /// It can be paid for four days.
    fn with_voucher() -> Self {
        let mut bench =
            Self { method: Some("oxxo"), schedule: &HOURLY, ..Self::with_tries(5, CaptureMethod::Automatic) };
        bench.try_at(0, Ok(voucher(bench.now + days(4))));
        bench.method = None;
        bench
    }

    /// Answers all that the hub asks before `until` as a gateway does whose voucher is unpaid. Gives when it last asked.
    fn stay_unpaid(&mut self, until: Timestamp) -> Timestamp {
        while self.payment.due_at(&self.context()).is_some_and(|due| due < until) {
            self.next(|call| if matches!(call, Call::Cancel { .. }) { cannot_close() } else { Ok(unpaid()) });
        }
        self.now
    }

    fn reasons(&self) -> Vec<ReviewReason> {
        self.open_reviews().iter().map(|review| review.reason).collect()
    }
}

#[test]
fn a_voucher_that_is_paid_three_days_after_a_card_goes_to_a_person_and_is_not_refunded() {
    let left_open = Observation { charges: vec![charge("cash-0", Pending, 100)], ..unpaid() };
    for answer in [cannot_close(), Ok(unpaid()), Ok(left_open)] {
        let mut bench = Bench::with_voucher();
        bench.leave(answer);
        bench.try_at(2, Ok(paid()));
        bench.stay_unpaid(bench.now + days(3));
        assert_eq!((bench.status(), bench.reasons()), (Succeeded, vec![]));

        assert!(matches!(bench.next(|_| Ok(cash(&[100]))), Call::FetchStatus { .. }), "no webhook is needed");
        bench.notice_for(bench.payment.attempts[0].id, &cash(&[100]));
        assert_eq!((bench.reasons(), bench.refunds()), (vec![ReviewReason::SurplusNotRefundable], vec![]));
        assert!(bench.open_reviews()[0].detail.contains("the gateway cannot return"));
        assert_eq!(bench.announced.iter().filter(|change| **change == Change::SurplusPayment).count(), 1);
        assert_eq!((bench.payment.amount_captured(), bench.payment.amount_refundable()), (amount(100), amount(100)));

        bench.resolve(ReviewOutcome::Succeeded, None).unwrap();
        bench.notice_for(bench.payment.attempts[0].id, &cash(&[100]));
        assert_eq!((bench.reasons(), bench.refunds()), (vec![], vec![]));
    }
}

#[test]
fn a_voucher_that_cannot_be_closed_is_watched_until_five_days_past_its_deadline() {
    type Ending = fn(&mut Bench);
    let endings: [(Ending, Status); 3] = [
        (|_| {}, Expired),
        (|bench| bench.leave(cannot_close()), Expired),
        (
            |bench| {
                let leased = bench.request(|payment, cx| payment.cancel(cx)).unwrap();
                bench.finish(&leased, cannot_close());
            },
            Canceled,
        ),
    ];
    for (end, status) in endings {
        let mut bench = Bench::with_voucher();
        let watched_until = bench.now + days(9);
        end(&mut bench);
        bench.stay_unpaid(bench.now + days(3));
        let last_look = bench.stay_unpaid(bench.now + days(30));
        assert_eq!(last_look, watched_until);
        assert_eq!((bench.status(), bench.payment.due_at(&bench.context()), bench.reasons()), (status, None, vec![]));
    }
}

#[test]
fn a_voucher_that_was_left_still_pays_an_unpaid_order() {
    let mut bench = Bench::with_voucher();
    bench.leave(cannot_close());
    bench.stay_unpaid(bench.now + days(3));
    bench.next(|_| Ok(cash(&[100])));
    assert_eq!((bench.statuses(), bench.payment.method()), ((Succeeded, vec![Succeeded]), Some("oxxo")));
}

#[test]
fn a_voucher_that_is_paid_late_or_twice_is_surplus() {
    let mut late = Bench::with_voucher();
    late.stay_unpaid(late.now + days(5));
    late.next(|_| Ok(cash(&[100])));
    let mut twice = Bench::with_voucher();
    twice.notice(&cash(&[100, 100]));
    for (bench, status, captured) in [(late, Expired, 0), (twice, Succeeded, 100)] {
        assert_eq!((bench.status(), bench.payment.amount_captured()), (status, amount(captured)));
        assert_eq!((bench.reasons(), bench.refunds()), (vec![ReviewReason::SurplusNotRefundable], vec![]));
    }
}

#[test]
fn a_voucher_that_is_paid_for_another_amount_pays_nothing_and_is_never_refunded() {
    for minor in [60, 150] {
        let mut bench = Bench::with_voucher();
        bench.notice(&cash(&[minor]));
        assert_eq!((bench.status(), bench.reasons()), (Processing, vec![ReviewReason::AmountMismatch]));
        bench.resolve(ReviewOutcome::Failed, Some(minor)).unwrap();
        assert_eq!((bench.status(), bench.reasons()), (Failed, vec![ReviewReason::SurplusNotRefundable]));
        assert_eq!(bench.refunds(), []);
    }
}

#[test]
fn only_the_part_that_was_not_paid_in_cash_can_be_refunded() {
    let mut bench = Bench::with_voucher();
    bench.notice(&cash(&[100]));
    bench.notice(&seen(Progress::Completed, [charge("cash-0", Captured, 100)]));
    assert_eq!([bench.refund(None), bench.refund(Some(1))], [(); 2].map(|()| Err(Refusal::NotRefundable(usd(0)))));

    let mut split = cash(&[70]);
    split.charges.push(Charge { fee: Some(usd(2)), ..charge("card", Captured, 30) });
    let mut bench = Bench::opened(Ok(split));
    assert_eq!(bench.refund(Some(31)), Err(Refusal::NotRefundable(usd(30))));
    bench.refund(None).unwrap();
    let call = bench.next(|_| lost());
    assert!(
        matches!(call, Call::Refund { target, .. } if (&*target.charge_reference, target.amount) == ("card", amount(30)))
    );
}

#[test]
fn a_deadline_extends_the_payment_by_at_most_90_days_and_never_shortens_it() {
    for (asked, granted) in [(60, LIFETIME), (7 * DAY, 7 * DAY), (400 * DAY, 90 * DAY)] {
        let start = Bench::new(CaptureMethod::Automatic).now;
        let until = start + Duration::from_secs(asked);
        for said in [voucher(until), Observation { payable_until: Some(until), ..unpaid() }] {
            assert_eq!(Bench::opened(Ok(said)).payment.intent.expires_at, start + Duration::from_secs(granted));
        }
    }
}

#[test]
fn a_coupon_taken_on_a_page_that_was_left_is_watched_too() {
    let mut bench = Bench { schedule: &HOURLY, ..Bench::with_tries(5, CaptureMethod::Automatic) };
    let redirect = json!({"redirect": {"method": "GET", "url": "https://a.example", "fields": [], "display": "page"}});
    bench.try_at(0, Ok(seen(Progress::AwaitingBuyer(from_value(redirect).unwrap()), [])));
    bench.leave(cannot_close());
    bench.try_at(2, Ok(paid()));
    let until = bench.now + days(2);
    bench.next(|_| Ok(Observation { payable_until: Some(until), ..unpaid() }));
    assert!(bench.stay_unpaid(until + days(30)) > until + days(4));
}

#[test]
fn a_gateway_has_a_week_past_a_vouchers_deadline_to_decide() {
    let mut bench = Bench::with_voucher();
    let deciding = || Ok(seen(Progress::Processing, []));
    let deadline = bench.now + days(4);
    while bench.reasons().is_empty() {
        bench.next(|_| deciding());
    }
    assert!(deadline + days(7) <= bench.now && bench.now < deadline + days(8));
}

#[test]
fn a_return_is_committed_unless_the_buyer_has_a_methods_instructions() {
    let redirect = json!({"redirect": {"method": "GET", "url": "https://a.example", "fields": [], "display": "page"}});
    let page = seen(Progress::AwaitingBuyer(from_value(redirect).unwrap()), []);
    for (method, then_page, commits) in
        [(None, false, true), (Some("card"), false, true), (Some("oxxo"), true, true), (Some("oxxo"), false, false)]
    {
        let mut bench = Bench { method, ..Bench::new(CaptureMethod::Automatic) };
        bench.try_at(0, Ok(voucher(bench.now + days(1))));
        if then_page {
            bench.read_first(page.clone());
        }
        let returned = vec![("token".to_owned(), "t".to_owned())];
        let leased = bench.request(|payment, cx| payment.buyer_returned(None, returned, cx)).unwrap();
        assert_eq!(leased.is_operation(), commits, "{method:?}, {then_page}");
    }
}
