//! An intent with its attempts, and what they come to together.

use apipay_gateway::{Failure, GatewayError};
use apipay_types::{AccountId, Amount, AttemptId, RefundId};

use super::{Attempt, Intent, IntentFacts, Refund, Status, Transaction};

#[derive(Clone, Debug, PartialEq)]
pub struct Payment {
    pub intent: Intent,
    /// Oldest first.
    pub attempts: Vec<Attempt>,
}

/// Why an intent is waiting for another confirm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LastError<'a> {
    NothingDone(&'a GatewayError),
    Declined(&'a Failure),
    Abandoned,
}

impl Payment {
    pub fn new(intent: Intent, attempts: Vec<Attempt>) -> Self {
        let mut payment = Self { intent, attempts };
        payment.share_facts();
        payment
    }

    pub fn attempt(&self, id: AttemptId) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.id == id)
    }

    pub fn attempt_mut(&mut self, id: AttemptId) -> Option<&mut Attempt> {
        self.attempts.iter_mut().find(|attempt| attempt.id == id)
    }

    pub fn current_attempt(&self) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.is_current())
    }

    pub fn paid_attempt(&self) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.status == Status::Succeeded)
    }

    /// The one whose gateway, card and receipt the intent shows.
    pub fn shown_attempt(&self) -> Option<&Attempt> {
        self.paid_attempt().or_else(|| self.current_attempt()).or_else(|| self.tries().next_back())
    }

    /// That of the attempt which is shown, or else the one that the order has fixed.
    pub fn method(&self) -> Option<&str> {
        self.shown_attempt().and_then(Attempt::method).or(self.intent.order.details.method.as_deref())
    }

    /// The attempt that a browser is back from, by the number in its return URL.
    pub fn attempt_for_return(&self, number: Option<u32>) -> Option<&Attempt> {
        number.map_or_else(|| self.shown_attempt(), |number| self.tries().find(|attempt| attempt.number == number))
    }

    /// The account's attempts that an event with these references may be about: those with money, and then the newest, first.
    pub fn attempts_for_event(&self, account: AccountId, references: &[String]) -> Vec<AttemptId> {
        let own = || self.attempts.iter().rev().filter(|attempt| attempt.route.account_id == account);
        let is_named = |attempt: &&Attempt| {
            references.iter().any(|each| attempt.references.contains(each) || attempt.activity.charge(each).is_some())
        };
        let mut found: Vec<&Attempt> = own().filter(is_named).collect();
        if found.is_empty() {
            found.extend(own().filter(|attempt| attempt.reached_gateway()));
        }
        if found.is_empty() {
            // A gateway that seemed to do nothing may have charged after all.
            found.extend(own().next());
        }
        found.sort_by_key(|attempt| attempt.charges_with_money().next().is_none());
        found.into_iter().map(|attempt| attempt.id).collect()
    }

    /// The attempts that count against `max_attempts`.
    pub fn tries(&self) -> impl DoubleEndedIterator<Item = &Attempt> {
        self.attempts.iter().filter(|attempt| attempt.reached_gateway())
    }

    /// How many more may be begun, by the limit under which the latest was.
    pub fn tries_left(&self) -> usize {
        let limit = self.attempts.last().map_or(self.intent.order.details.max_attempts, |last| last.setup.max_attempts);
        usize::from(limit.unwrap_or(1)).saturating_sub(self.tries().count())
    }

    pub fn last_error(&self) -> Option<LastError<'_>> {
        let ended = self.tries().next_back().filter(|_| self.intent.status == Status::Created);
        let ended = ended.map(|attempt| attempt.failure().map_or(LastError::Abandoned, LastError::Declined));
        self.intent.outcome.last_error.as_ref().map(LastError::NothingDone).or(ended)
    }

    pub fn transactions(&self) -> impl Iterator<Item = &Transaction> {
        self.attempts.iter().flat_map(|attempt| &attempt.activity.transactions)
    }

    pub fn refunds(&self) -> impl Iterator<Item = &Refund> {
        self.attempts.iter().flat_map(|attempt| &attempt.activity.refunds)
    }

    pub fn find_refund(&self, id: RefundId) -> Option<&Refund> {
        self.refunds().find(|refund| refund.id == id)
    }

    pub fn amount_captured(&self) -> Amount {
        self.attempts.iter().map(Attempt::amount_captured).sum()
    }

    pub fn amount_refunded(&self) -> Amount {
        self.attempts.iter().map(Attempt::amount_refunded).sum()
    }

    pub fn amount_refundable(&self) -> Amount {
        self.attempts.iter().map(Attempt::amount_refundable).sum()
    }

    pub fn is_being_confirmed(&self) -> bool {
        self.attempts.iter().any(Attempt::is_being_confirmed)
    }

    pub fn facts(&self) -> IntentFacts {
        IntentFacts {
            amount: self.intent.order.amount,
            capture_method: self.intent.order.details.capture_method,
            expires_at: self.intent.expires_at,
            ended: self.intent.status.is_final(),
            held: self.current_attempt().is_some_and(|current| current.hold().is_some()),
            vouched_for: self.attempts.iter().any(|attempt| attempt.attested_charge().is_some()),
        }
    }

    pub(super) fn share_facts(&mut self) {
        let facts = self.facts();
        for attempt in &mut self.attempts {
            let expires_at = facts.expires_at.max(attempt.payable_until.unwrap_or_default());
            attempt.intent = IntentFacts { expires_at, ..facts };
        }
    }
}
