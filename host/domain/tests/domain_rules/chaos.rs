//! Whatever is asked of a payment and whatever its gateway says, in any order, the invariants hold.

use apipay_domain::{
    Amount,
    gateway::{self, Call, ChargeStatus, Dispute, DisputeStatus, Failure, GatewayError, Observation, Progress},
    payment::*,
};
use proptest::{
    collection::{btree_map, vec},
    option,
    prelude::*,
    sample::{Index, select},
};

use crate::fixtures::*;

#[derive(Clone, Debug)]
enum Step {
    Open,
    Return,
    Capture(Option<u64>),
    Cancel,
    Refund(Option<u64>),
    Read,
    Reconcile,
    Wait(u64),
    /// One of the calls under way, however old, gets one of the run's answers, so answers repeat and come late.
    Answer(Index, Result<Index, GatewayError>, bool),
    /// One of them is refused after a write that the gateway accepted.
    Doubt(Index),
    Notice(Index),
    Resolve(ReviewOutcome, Option<u64>),
}

fn observations() -> impl Strategy<Value = Observation> {
    use {ChargeStatus::*, gateway::RefundStatus as R};
    let amounts = || select(vec![100, 100, 100, 60, 40, 130]);
    let names = || select(vec!["a", "a", "b", "c"]);
    let progress = select(vec![
        Progress::Undetermined,
        Progress::AwaitingBuyer(None),
        Progress::AwaitingBuyer(None),
        Progress::Processing,
        Progress::Completed,
        Progress::Completed,
        Progress::Failed(Failure::processing_error("no")),
        Progress::Canceled,
        Progress::Expired,
    ]);
    let statuses = select(vec![Pending, Authorized, Authorized, Captured, Captured, Captured, Rejected, Voided]);
    let charges =
        btree_map(names(), (statuses, amounts(), prop::bool::weighted(0.1), option::weighted(0.2, amounts())), 0..3);
    let refunds = option::weighted(0.3, (0..3, names(), select(vec![R::Pending, R::Succeeded, R::Failed]), amounts()));
    let outcomes = select(vec![DisputeStatus::Inquiry, DisputeStatus::Open, DisputeStatus::Won, DisputeStatus::Lost]);
    let disputes = option::weighted(0.15, (names(), outcomes, amounts()));
    (progress, charges, refunds, disputes, any::<bool>()).prop_map(
        |(progress, charges, refunds, disputes, not_performed)| {
            let charges = charges.into_iter().map(|(name, (status, minor, foreign, refunded))| {
                let mut charge = charge(name, status, minor);
                charge.refunded_total = refunded.map(amount);
                if foreign {
                    charge.amount.currency = "EUR".parse().unwrap();
                }
                charge
            });
            let refunds = refunds.map(|(n, of, status, minor)| refund(&format!("{of}{n}"), of, status, minor));
            let disputes = disputes.map(|(of, status, minor)| Dispute {
                reference: format!("dispute-{of}"),
                charge_reference: of.to_owned(),
                status,
                raw_status: format!("{status:?}"),
                amount: usd(minor),
                reason: None,
            });
            Observation {
                refunds: Vec::from_iter(refunds),
                disputes: Vec::from_iter(disputes),
                not_performed,
                ..seen(progress, charges)
            }
        },
    )
}

fn steps() -> impl Strategy<Value = Step> {
    let part = || option::of(select(vec![10, 40, 60, 100, 101]));
    let errors = select(vec![
        GatewayError::Rejected { message: "no".to_owned(), gateway_code: None },
        GatewayError::Unavailable("down".to_owned()),
        GatewayError::Unknown("lost".to_owned()),
        GatewayError::Unknown("lost".to_owned()),
        GatewayError::Unsupported("none".to_owned()),
    ]);
    let answers = prop::result::maybe_ok_weighted(0.7, any::<Index>(), errors);
    let outcomes = select(vec![ReviewOutcome::Succeeded, ReviewOutcome::Failed, ReviewOutcome::Dismissed]);
    prop_oneof![
        2 => Just(Step::Open),
        1 => Just(Step::Return),
        1 => part().prop_map(Step::Capture),
        1 => Just(Step::Cancel),
        2 => part().prop_map(Step::Refund),
        1 => Just(Step::Read),
        5 => Just(Step::Reconcile),
        3 => select(vec![1, 11, 40, 70, 2_000, 4_000]).prop_map(Step::Wait),
        8 => (any::<Index>(), answers, any::<bool>()).prop_map(|(turn, answer, claim)| Step::Answer(turn, answer, claim)),
        1 => any::<Index>().prop_map(Step::Doubt),
        2 => any::<Index>().prop_map(Step::Notice),
        1 => (outcomes, part()).prop_map(|(outcome, minor)| Step::Resolve(outcome, minor)),
    ]
}

struct Run {
    bench: Bench,
    pool: Vec<Observation>,
    under_way: Vec<(Turn, Call)>,
    first_tries: Vec<Call>,
}

impl Run {
    fn take(&mut self, step: &Step) {
        let bench = &mut self.bench;
        let turn = match step {
            Step::Open => bench.open(),
            Step::Return => bench.request(|payment, cx| Ok(payment.buyer_returned(vec![("k".into(), "v".into())], cx))),
            Step::Capture(minor) => bench.request(|payment, cx| payment.capture(minor.map(amount), cx)),
            Step::Cancel => bench.request(|payment, cx| payment.cancel(cx)),
            Step::Read => bench.request(|payment, cx| Ok(payment.read(Vec::new(), cx))),
            Step::Reconcile => bench.change(|payment, cx| payment.take_due_turn(cx)),
            Step::Wait(seconds) => return bench.wait(*seconds),
            Step::Refund(minor) => return self.refund(*minor),
            Step::Answer(turn, answer, claim) => return self.answer(turn, answer, *claim),
            Step::Notice(index) => return self.notice(index),
            Step::Doubt(turn) => return self.doubt(turn),
            Step::Resolve(outcome, minor) => return self.resolve(*outcome, *minor),
        };
        if let Some(turn) = turn {
            let call = self.bench.payment.call_for(&turn, self.bench.now).unwrap();
            self.check_call(&call);
            self.under_way.push((turn, call));
        }
    }

    fn refund(&mut self, minor: Option<u64>) {
        let left = self.bench.payment.amount_refundable();
        if let Ok(id) = self.bench.refund(minor) {
            let payment = &self.bench.payment;
            let reserved = payment.ledger.refund(id).unwrap().amount.amount;
            assert!(reserved <= left && !reserved.is_zero());
            assert_eq!(payment.amount_refundable() + reserved, left, "a refund reserves exactly its amount");
        }
    }

    fn answer(&mut self, turn: &Index, answer: &Result<Index, GatewayError>, claim: bool) {
        if self.under_way.is_empty() {
            return;
        }
        let (turn, call) = self.under_way.remove(turn.index(self.under_way.len()));
        let mut result = answer.clone().map(|index| index.get(&self.pool).clone());
        if let (Call::Refund { operation, target, .. }, Ok(observation), true) = (&call, &mut result, claim) {
            let made = refund(
                &operation.id,
                &target.charge_reference,
                gateway::RefundStatus::Succeeded,
                target.amount.minor(),
            );
            observation.refunds.push(gateway::Refund { operation_id: Some(operation.id.clone()), ..made });
        }
        let before = self.bench.payment.clone();
        match (self.bench.finish(&turn, result.clone()), result) {
            (Ending::Answered, Ok(observation)) => self.check_recorded(&observation),
            (Ending::Stale | Ending::Unknown(_), _) => {
                assert_eq!(self.bench.payment.ledger, before.ledger);
                assert_eq!(self.bench.status().is_final(), before.intent.status.is_final(), "not knowing ends nothing");
                assert_eq!(self.bench.payment.work.operation.is_some(), before.work.operation.is_some());
            }
            _ => {}
        }
    }

    fn doubt(&mut self, turn: &Index) {
        if self.under_way.is_empty() {
            return;
        }
        let (turn, _) = self.under_way.remove(turn.index(self.under_way.len()));
        let before = self.bench.payment.clone();
        self.bench.finish(
            &turn,
            CallResult::Doubted(GatewayError::Rejected { message: "no".to_owned(), gateway_code: None }),
        );
        assert_eq!(self.bench.payment.ledger, before.ledger);
        assert_eq!(self.bench.payment.work.operation.is_some(), before.work.operation.is_some(), "it is not believed");
    }

    fn notice(&mut self, index: &Index) {
        let observation = index.get(&self.pool).clone();
        if self.bench.payment.work.session.is_none() || !self.bench.notice(&observation) {
            return;
        }
        self.check_recorded(&observation);
        let (once, events) = (self.bench.payment.clone(), self.bench.announced.len());
        self.bench.notice(&observation);
        assert_eq!(
            (&self.bench.payment, self.bench.announced.len()),
            (&once, events),
            "applying it twice changes nothing"
        );
    }

    fn resolve(&mut self, outcome: ReviewOutcome, minor: Option<u64>) {
        let Some(takes_amount) = self.bench.open_reviews().first().map(|each| self.bench.payment.takes_amount(each))
        else {
            return;
        };
        let before = (self.bench.payment.clone(), self.bench.announced.clone());
        let minor = minor.filter(|_| takes_amount);
        // A refusal is never committed.
        if !self.bench.payment.is_operating(&self.bench.context()) && self.bench.resolve(outcome, minor).is_err() {
            (self.bench.payment, self.bench.announced) = before;
        }
    }

    fn check_recorded(&self, observation: &Observation) {
        for reported in observation.charges.iter().filter(|charge| charge.status == ChargeStatus::Captured) {
            let recorded = self.bench.payment.ledger.charge(&reported.reference).map(|charge| charge.status);
            assert_eq!(recorded, Some(TransactionStatus::Approved), "money is never dropped");
        }
    }

    /// A repeat is the same call, inside its window; and nobody's money is asked for once the payment is over.
    fn check_call(&mut self, call: &Call) {
        let (Call::CreatePayment { operation, .. }
        | Call::ConfirmPayment { operation, .. }
        | Call::Capture { operation, .. }
        | Call::Cancel { operation, .. }
        | Call::Refund { operation, .. }) = call
        else {
            return;
        };
        if matches!(call, Call::CreatePayment { .. } | Call::ConfirmPayment { .. } | Call::Capture { .. }) {
            assert!(!self.bench.status().is_final() && !self.bench.payment.work.cancel_requested, "{call:?}");
        }
        if operation.attempt == 1 {
            return self.first_tries.push(call.clone());
        }
        assert!((self.bench.now - operation.started_at).num_seconds() < self.bench.repeat_window.into());
        let first = self.first_tries.last().unwrap();
        let stable = |call: &Call| {
            let mut call = serde_json::to_value(call).unwrap();
            call["operation"]["attempt"].take();
            ["charges", "refund_references"].into_iter().for_each(|learnt| drop(call["payment"][learnt].take()));
            call
        };
        assert_eq!(stable(call), stable(first));
    }
}

fn check_step(before: &Payment, bench: &Bench) {
    let payment = &bench.payment;
    let (status, ledger) = (payment.intent.status, &payment.ledger);
    assert!(!before.intent.status.is_final() || status == before.intent.status, "a final status is final");
    let finals = bench.announced.iter().filter(|change| matches!(change, Change::Status(status) if status.is_final()));
    assert_eq!(finals.count(), usize::from(status.is_final()));
    assert!(payment.intent.version >= before.intent.version + i32::from(status != before.intent.status));
    for old in before.ledger.captured() {
        let new = ledger.transaction(old.id).unwrap();
        assert!(new.status == old.status || old.details.attested, "a charge that the gateway captured stays so");
        let in_use = before.intent.status.is_final() && (!old.surplus || before.work.surplus_seen.contains(&old.id));
        assert!(new.amount == old.amount || !in_use, "an amount that was counted or dealt with stays as it is");
    }
    for old in before.ledger.refunds.iter().filter(|refund| refund.status == RefundStatus::Failed) {
        assert_eq!(ledger.refund(old.id).unwrap().status, RefundStatus::Failed);
    }

    let counted: Vec<_> = ledger.captured().filter(|charge| !charge.surplus).collect();
    if status == Status::Succeeded {
        let total: Amount = counted.iter().map(|charge| charge.amount.amount).sum();
        assert!(counted.iter().all(|charge| charge.amount.currency.code() == "USD"));
        assert!(total == amount(100) || Some(total) == payment.work.capture_amount, "it succeeded on {total}");
    } else if status.is_final() {
        assert!(counted.is_empty(), "money on an unpaid intent is surplus");
    }
    let vouched_for = ledger.charges().any(|charge| {
        let has_money = matches!(charge.status, TransactionStatus::Authorized | TransactionStatus::Approved);
        has_money && charge.details.attested && !charge.surplus
    });
    let surplus: Vec<_> = ledger.captured().filter(|charge| charge.surplus).collect();
    let announced = bench.announced.iter().filter(|change| **change == Change::SurplusPayment).count();
    assert!(announced == surplus.len() || (vouched_for && announced < surplus.len()));
    for charge in surplus {
        let dealt_with = payment.work.surplus_seen.contains(&charge.id);
        assert!(dealt_with || payment.reviews.iter().any(|review| review.subject == charge.id.uuid()), "{charge:?}");
        let plausible = charge.amount.currency.code() == "USD" && charge.amount.amount <= amount(100);
        assert!(!dealt_with || charge.details.checked || (plausible && !vouched_for), "no money in doubt goes back");
    }
    assert!(bench.refund_surplus || ledger.refunds.iter().all(|refund| refund.origin != RefundOrigin::Surplus));
    for charge in ledger.captured().filter(|charge| ledger.taken_back(charge.reference()) > charge.amount.amount) {
        assert!(payment.reviews.iter().any(|review| review.reason == ReviewReason::Excess), "{charge:?}");
    }

    let owed = payment.work.operation.is_some()
        || ledger.refunds.iter().any(|refund| refund.status == RefundStatus::Pending)
        || matches!(status, Status::Created | Status::RequiresAction | Status::Processing);
    assert!(!owed || payment.due_at(&bench.context()).is_some(), "nothing that is owed is forgotten");
}

proptest! {
    #![proptest_config(crate::seeded(3_000))]

    #[test]
    fn the_invariants_hold(
        (manual, refund_surplus, repeat_window) in (any::<bool>(), any::<bool>(), select(vec![0, 60, 86_400])),
        pool in vec(observations(), 1..6),
        steps in vec(steps(), 1..60),
    ) {
        let method = if manual { CaptureMethod::Manual } else { CaptureMethod::Automatic };
        let bench = Bench { refund_surplus, repeat_window, ..Bench::new(method) };
        let mut run = Run { bench, pool, under_way: Vec::new(), first_tries: Vec::new() };
        for step in [Step::Open].iter().chain(&steps) {
            let before = run.bench.payment.clone();
            run.take(step);
            check_step(&before, &run.bench);
        }

        // Whatever one answer a gateway goes on giving, the hub does not go on asking without a pause.
        run.bench.wait(LEASE);
        let answers = [Ok(run.pool[0].clone()), lost(), Err(GatewayError::Unavailable("down".into())), Err(GatewayError::Unsupported("none".into()))];
        let answer = &answers[steps.len() % answers.len()];
        let mut turns = 0;
        while let Some(turn) = run.bench.change(|payment, cx| payment.take_due_turn(cx)) {
            run.bench.finish(&turn, answer.clone());
            turns += 1;
            prop_assert!(turns < 20, "{:#?}", run.bench.payment);
        }
        prop_assert!(run.bench.payment.due_at(&run.bench.context()).is_none_or(|due| due > run.bench.now));
    }
}
