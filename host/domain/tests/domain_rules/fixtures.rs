//! A payment of 100 minor units with a clock of its own.

use std::time::Duration;

use apipay_domain::payment::*;
use apipay_gateway::{
    self as gateway, Call, Charge, ChargeStatus, GatewayError, Observation, PluginRef, Progress, RepeatWindows, Source,
};
use apipay_types::{Amount, AttemptId, IntentId, Money, OperationId, Scope, TenantId, Timestamp};

const SCHEDULE: [Duration; 2] = [Duration::from_secs(10), Duration::from_secs(60)];
pub const LEASE: u64 = 35;
pub const LOST_CALL_WAIT: u64 = 600;
pub const LIFETIME: u64 = 1_800;
pub const REVIEW_AFTER: u64 = 3_600;

pub fn amount(minor: u64) -> Amount {
    minor.try_into().unwrap()
}

pub fn usd(minor: u64) -> Money {
    Money { amount: amount(minor), currency: "USD".parse().unwrap() }
}

pub fn charge(reference: &str, status: ChargeStatus, minor: u64) -> Charge {
    Charge {
        reference: reference.to_owned(),
        status,
        raw_status: format!("{status:?}"),
        amount: usd(minor),
        refunded_total: None,
        partial_refunds: true,
        card: None,
        receipt: None,
        failure: None,
        capture_before: None,
        not_refundable: false,
        fee: None,
    }
}

pub fn refund(reference: &str, charge: &str, status: gateway::RefundStatus, minor: u64) -> gateway::Refund {
    gateway::Refund {
        reference: Some(reference.to_owned()),
        operation_id: None,
        charge_reference: charge.to_owned(),
        status,
        raw_status: format!("{status:?}"),
        amount: usd(minor),
        failure: None,
    }
}

pub fn seen(progress: Progress, charges: impl IntoIterator<Item = Charge>) -> Observation {
    Observation { progress, charges: charges.into_iter().collect(), ..Default::default() }
}

pub fn paid() -> Observation {
    seen(Progress::Completed, [charge("c", ChargeStatus::Captured, 100)])
}

pub fn lost() -> Result<Observation, GatewayError> {
    Err(GatewayError::Unknown("no answer".to_owned()))
}

pub struct Bench {
    pub payment: Payment,
    pub now: Timestamp,
    pub refund_surplus: bool,
    pub schedule: &'static [Duration],
    pub repeat_window: u32,
    pub source: Source,
    pub method: Option<&'static str>,
    pub commits_on_return: bool,
    pub max_attempts: Option<u8>,
    /// Where the next attempt goes. 0 and 1 have one plugin, and 2 another.
    pub account: u128,
    pub announced: Vec<Change>,
}

impl Bench {
    pub fn new(capture_method: CaptureMethod) -> Self {
        let now = Timestamp::from_timestamp(1_800_000_000, 0).unwrap();
        let details = OrderDetails { capture_method, ..Default::default() };
        let order = Order { amount: usd(100), payment_method_id: None, reference: None, customer_ref: None, details };
        let scope = Scope { tenant_id: TenantId::new(), livemode: false };
        let intent = Intent::new(
            IntentId::new(),
            scope,
            order,
            None,
            IntentSecrets::default(),
            now + Duration::from_secs(LIFETIME),
            now,
        );
        let payment = Payment::new(intent, Vec::new());
        Self {
            payment,
            now,
            refund_surplus: true,
            schedule: &SCHEDULE,
            repeat_window: 0,
            source: Source::Hosted,
            method: None,
            commits_on_return: true,
            max_attempts: None,
            account: 0,
            announced: Vec::new(),
        }
    }

    /// An automatic payment whose first call gave `result`.
    pub fn opened(result: Result<Observation, GatewayError>) -> Self {
        let mut bench = Self::new(CaptureMethod::Automatic);
        let leased = bench.open().unwrap();
        bench.finish(&leased, result);
        bench
    }

    pub fn context(&self) -> Context<'static> {
        Context {
            now: self.now,
            lease: Duration::from_secs(LEASE),
            lost_call_wait: Duration::from_secs(LOST_CALL_WAIT),
            schedule: self.schedule,
            review_after: Duration::from_secs(REVIEW_AFTER),
            refund_surplus: self.refund_surplus,
        }
    }

    pub fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
    }

    /// The latest.
    pub fn attempt(&self) -> &Attempt {
        self.payment.attempts.last().unwrap()
    }

    pub fn status(&self) -> Status {
        self.payment.intent.status
    }

    /// One transaction on the payment, as the hub makes it.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Payment, &Context<'_>) -> T) -> T {
        let (before, cx) = (self.payment.clone(), self.context());
        let result = change(&mut self.payment, &cx);
        self.announced.extend(self.payment.record_changes(&before, cx.now));
        result
    }

    pub fn request(
        &mut self,
        request: impl FnOnce(&mut Payment, &Context<'_>) -> Result<NextStep, Refusal>,
    ) -> Option<LeasedCall> {
        self.change(|payment, cx| payment.catch_up(cx));
        match self.change(request) {
            Ok(NextStep::Call(leased)) => Some(leased),
            _ => None,
        }
    }

    pub fn open(&mut self) -> Option<LeasedCall> {
        let seconds = self.repeat_window;
        let repeat_windows =
            RepeatWindows { create: seconds, confirm: seconds, capture: seconds, cancel: seconds, refund: seconds };
        let new = NewAttempt {
            route: Route { account_id: uuid::Uuid::from_u128(self.account).into(), gateway_id: "test".to_owned() },
            plugin: PluginRef { id: format!("plugin-{}", self.account / 2), version: "1.0.0".to_owned() },
            setup: Setup {
                order_id: OperationId::new(),
                capabilities: CapabilitySnapshot {
                    partial_capture: true,
                    commits_on_return: self.commits_on_return,
                    repeat_windows,
                },
                payer: Default::default(),
                installments: None,
                method: self.method.map(str::to_owned),
                max_attempts: self.max_attempts,
                reason: RoutingReason::Merchant,
            },
            inputs: Inputs {
                source: self.source.clone(),
                params: Vec::new(),
                return_url: String::new(),
                test_page_url: None,
                fields: Vec::new(),
                card_use: None,
                buyer_ip: None,
                locale: None,
            },
        };
        self.request(|payment, cx| payment.open(new, cx))
    }

    pub fn refund(&mut self, minor: Option<u64>) -> Result<apipay_types::RefundId, Refusal> {
        let request = RefundRequest { amount: minor.map(amount), reason: None, metadata: Metadata::new() };
        self.change(|payment, cx| payment.refund(request, cx))
    }

    pub fn finish(&mut self, leased: &LeasedCall, result: impl Into<CallResult>) -> CallOutcome {
        self.change(|payment, cx| payment.finish_call(leased, result.into(), cx))
    }

    pub fn notice(&mut self, observation: &Observation) -> bool {
        self.notice_for(self.attempt().id, observation)
    }

    pub fn notice_for(&mut self, attempt: AttemptId, observation: &Observation) -> bool {
        self.change(|payment, cx| payment.take_notice(attempt, observation, cx))
    }

    /// Waits for the next leased that the hub takes by itself, and answers it. Gives the call that it made.
    pub fn next<T: Into<CallResult>>(&mut self, answer: impl FnOnce(&Call) -> T) -> Call {
        loop {
            self.now = self.now.max(self.payment.due_at(&self.context()).expect("something is due"));
            if let Some(leased) = self.change(|payment, cx| payment.start_due_call(None, cx)) {
                let call = self.payment.call_for(&leased, self.now).unwrap();
                self.finish(&leased, answer(&call));
                return call;
            }
        }
    }

    /// A payment whose first call was lost, and of which the gateway has told nothing until a review opened.
    pub fn in_review(capture_method: CaptureMethod) -> Self {
        let mut bench = Self::new(capture_method);
        let leased = bench.open().unwrap();
        bench.finish(&leased, lost());
        bench.until_review(lost());
        bench
    }

    pub fn until_review(&mut self, answer: Result<Observation, GatewayError>) {
        let limit = self.now + Duration::from_secs(2 * REVIEW_AFTER);
        while self.open_reviews().is_empty() {
            assert!(self.now < limit, "no review");
            self.next(|_| answer.clone());
        }
    }

    /// A person's answer to the oldest open review.
    pub fn resolve(&mut self, outcome: ReviewOutcome, minor: Option<u64>) -> Result<(), Refusal> {
        let (id, by) = (self.open_reviews()[0].id, Some("a person".to_owned()));
        let resolution =
            Resolution { outcome, gateway_reference: None, amount: minor.map(amount), note: None, by, at: self.now };
        self.change(|payment, cx| payment.resolve_review(id, resolution, cx))
    }

    pub fn refunds(&self) -> Vec<(RefundOrigin, RefundStatus, u64)> {
        let refunds = self.payment.refunds();
        refunds.map(|refund| (refund.origin, refund.status, refund.amount.amount.minor())).collect()
    }

    pub fn open_reviews(&self) -> Vec<&Review> {
        self.payment
            .attempts
            .iter()
            .flat_map(|attempt| &attempt.reviews)
            .filter(|review| review.resolution.is_none())
            .collect()
    }
}

impl Bench {
    pub fn with_tries(limit: u8, capture_method: CaptureMethod) -> Self {
        Self { max_attempts: Some(limit), commits_on_return: false, ..Self::new(capture_method) }
    }

    pub fn try_at(&mut self, account: u128, result: Result<Observation, GatewayError>) {
        self.account = account;
        let leased = self.open().unwrap();
        self.finish(&leased, result);
    }

    pub fn leave(&mut self, result: Result<Observation, GatewayError>) {
        let leased = self.request(|payment, cx| payment.leave(cx)).unwrap();
        self.finish(&leased, result);
    }

    /// Looks the first attempt up.
    pub fn read_first(&mut self, observation: Observation) {
        let leased = self.request(|payment, cx| Ok(payment.read(payment.attempts[0].id, Vec::new(), cx))).unwrap();
        self.finish(&leased, Ok(observation));
    }

    pub fn statuses(&self) -> (Status, Vec<Status>) {
        (self.status(), self.payment.attempts.iter().map(|attempt| attempt.status).collect())
    }
}
