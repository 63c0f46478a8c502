//! One customer's account, with a gateway that answers as the test says.

use std::collections::HashMap;

use apipay_billing::rules::*;
use apipay_domain::{payment::Status, saved_card::GivenBy};
use apipay_gateway::{Advice, Failure, FailureCode};
use apipay_types::*;
use chrono::TimeDelta;

pub fn at(text: &str) -> Timestamp {
    text.parse().expect("a time")
}

pub fn plan(minor: i64, interval: Interval) -> Plan {
    Plan {
        id: PlanId::new(),
        name: "Pro".to_owned(),
        amount_minor: minor.try_into().expect("an amount"),
        currency: "USD".parse().expect("a currency"),
        interval,
        interval_count: 1,
        trial_days: 0,
        active: true,
        metadata: Default::default(),
        created_at: Timestamp::default(),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Approve,
    Decline(Advice),
    Unavailable,
    Unknown,
    Authenticate,
}

#[derive(Clone, Copy, Debug)]
pub struct Try {
    pub at: Timestamp,
    pub invoice: InvoiceId,
    pub intent: IntentId,
    pub payer: Payer,
    pub answer: Answer,
}

pub struct World {
    pub account: Account,
    pub answers: HashMap<PaymentMethodId, Answer>,
    /// Of saved cards.
    pub tries: Vec<Try>,
    pub made_for: HashMap<IntentId, InvoiceId>,
}

impl World {
    pub fn new() -> Self {
        let now = at("2027-01-01T12:00:00Z");
        let account = Account {
            customer_id: CustomerId::new(),
            test_clock_id: None,
            erased: false,
            suspended: false,
            may_charge: true,
            buyer_present: false,
            now,
            real_now: now,
            subscriptions: Vec::new(),
            invoices: Vec::new(),
            intents: HashMap::new(),
            cards: Vec::new(),
            charge_id: IntentId::new(),
            effects: Vec::new(),
            events: Vec::new(),
        };
        Self { account, answers: HashMap::new(), tries: Vec::new(), made_for: HashMap::new() }
    }

    pub fn card(&mut self, answer: Answer) -> PaymentMethodId {
        let id = PaymentMethodId::new();
        self.account.cards.insert(0, Card { id, given_by: GivenBy::Customer, declines: Vec::new() });
        self.answers.insert(id, answer);
        id
    }

    pub fn subscribe(&mut self, plan: Plan, card: Option<PaymentMethodId>) -> SubscriptionId {
        self.subscribe_with(plan, card, None)
    }

    pub fn subscribe_with(
        &mut self,
        plan: Plan,
        card: Option<PaymentMethodId>,
        link: Option<PaymentLinkId>,
    ) -> SubscriptionId {
        let new = NewSubscription {
            id: SubscriptionId::new(),
            trial_days: plan.trial_days,
            plan,
            quantity: 1,
            payment_method_id: card,
            payment_link_id: link,
            metadata: Default::default(),
            time_zone: Zone::default(),
        };
        assert_eq!(self.ask(|account| account.subscribe(new.clone())), Ok(Progress::Done));
        new.id
    }

    /// Asks again while that closes something, as a request does.
    pub fn ask(&mut self, request: impl Fn(&mut Account) -> Result<Progress, Refusal>) -> Result<Progress, Refusal> {
        loop {
            self.account.settle();
            let mut changed = self.account.clone();
            let progress = request(&mut changed);
            if progress.is_ok() {
                self.account = changed;
            }
            let has_more = self.commit();
            if progress != Ok(Progress::Waiting) || !has_more {
                self.run();
                return progress;
            }
        }
    }

    /// Does all that is due now.
    pub fn run(&mut self) {
        for _ in 0..10_000 {
            self.account.settle();
            if !self.commit() {
                return;
            }
        }
        panic!("the account never comes to rest");
    }

    /// Stops at each time at which something is due.
    pub fn pass(&mut self, time: TimeDelta) {
        let end = self.account.now + time;
        while self.account.now < end {
            self.jump(self.account.due_at().map_or(end, |due| due.min(end)) - self.account.now);
            self.run();
        }
    }

    /// As when the hub is down.
    pub fn jump(&mut self, time: TimeDelta) {
        self.account.now += time;
        self.account.real_now += time;
    }

    pub fn set(&mut self, intent: IntentId, status: Status, failure: Option<Failure>) {
        self.account.intents.insert(intent, Seen { status, failure, last_error: None });
    }

    pub fn status(&self) -> SubscriptionStatus {
        self.account.subscriptions[0].status
    }

    pub fn amounts(&self) -> Vec<i64> {
        self.account.invoices.iter().map(|invoice| invoice.amount_minor.into()).collect()
    }

    /// True if there is more to do at once.
    fn commit(&mut self) -> bool {
        self.account.advance();
        self.account.events.clear();
        self.account.charge_id = IntentId::new();
        let mut has_more = self.account.due_at().is_some_and(|due| due <= self.account.now);
        for effect in std::mem::take(&mut self.account.effects) {
            match effect {
                Effect::Open(invoice, intent, payer) => {
                    self.made_for.insert(intent, invoice);
                    self.set(intent, Status::Created, None);
                    if let Some(card) = payer.card() {
                        self.charge(
                            card,
                            Try { at: self.account.now, invoice, intent, payer, answer: self.answers[&card] },
                        );
                    }
                }
                Effect::Close(intent) if self.account.intents[&intent].status == Status::Processing => continue,
                Effect::Close(intent) => self.set(intent, Status::Canceled, None),
            }
            has_more = true;
        }
        has_more
    }

    fn charge(&mut self, card: PaymentMethodId, tried: Try) {
        self.tries.push(tried);
        let declines = &mut self.account.cards.iter_mut().find(|each| each.id == card).expect("a usable card").declines;
        match tried.answer {
            Answer::Approve => {
                declines.clear();
                self.set(tried.intent, Status::Succeeded, None);
            }
            Answer::Decline(advice) => {
                declines.insert(0, (tried.at, advice));
                let failure = Failure { advice: Some(advice), ..Failure::new(FailureCode::Declined, "no") };
                self.set(tried.intent, Status::Failed, Some(failure));
            }
            Answer::Unavailable => {}
            Answer::Unknown => self.set(tried.intent, Status::Processing, None),
            Answer::Authenticate => self.set(tried.intent, Status::RequiresAction, None),
        }
    }
}
