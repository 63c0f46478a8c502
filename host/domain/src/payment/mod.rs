//! One payment: its intent, its ledger, and the work that is still owed to it.
//!
//! A caller locks a [`Payment`], changes it, and stores it with the events from [`Payment::record_changes`].
//! Talking to the gateway is a [`Turn`]: take one and commit, make its call with no lock held, then lock
//! again and [`Payment::finish_turn`].

mod agenda;
mod anomalies;
mod attested;
mod calls;
mod changes;
mod fit;
mod intent;
mod ledger;
mod observe;
mod requests;
mod resolve;
mod review;
mod status;
mod surplus;
mod turn;
mod work;

pub use changes::Change;
pub use fit::{Method, Unfit};
pub use intent::*;
pub use ledger::*;
pub use requests::{Begun, Opening, RefundRequest, Refundable, Refusal};
pub use review::*;
pub use turn::{CallResult, Ending, Turn};
pub use work::*;

#[derive(Clone, Debug, PartialEq)]
pub struct Payment {
    pub intent: Intent,
    pub work: Work,
    pub secrets: Secrets,
    pub ledger: Ledger,
    pub reviews: Vec<Review>,
}

impl Payment {
    pub fn new(intent: Intent, secrets: Secrets) -> Self {
        Self { intent, work: Work::default(), secrets, ledger: Ledger::default(), reviews: Vec::new() }
    }

    /// The charge whose card and receipt the intent shows: the one that paid, else the latest try.
    pub fn leading_charge(&self) -> Option<&Transaction> {
        let counted = || self.ledger.charges().filter(|charge| !charge.surplus);
        counted()
            .find(|charge| charge.status == TransactionStatus::Approved)
            .or_else(|| self.hold())
            .or_else(|| counted().last())
    }

    /// The authorization that covers the intent's amount, while it stands.
    pub fn hold(&self) -> Option<&Transaction> {
        self.ledger
            .charges()
            .find(|charge| charge.status == TransactionStatus::Authorized && charge.amount == self.intent.order.amount)
    }

    pub fn amount_captured(&self) -> crate::Amount {
        self.counted_charges().map(|charge| charge.amount.amount).sum()
    }

    pub fn amount_refunded(&self) -> crate::Amount {
        self.counted_charges().map(|charge| self.ledger.refunded(charge.reference())).sum()
    }

    pub fn amount_refundable(&self) -> crate::Amount {
        let paid = self.intent.status == Status::Succeeded;
        self.counted_charges().filter(|_| paid).map(|charge| self.ledger.refundable(charge)).sum()
    }

    /// The buyer is back from the gateway, perhaps charged, and the gateway could not be read since.
    pub fn is_being_confirmed(&self) -> bool {
        self.work.return_unread && self.work.failing && !self.intent.status.is_final()
    }

    /// The captured charges that go towards the intent's amount.
    fn counted_charges(&self) -> impl Iterator<Item = &Transaction> {
        let currency = self.intent.order.amount.currency;
        self.ledger.captured().filter(move |charge| !charge.surplus && charge.amount.currency == currency)
    }
}

/// Stored JSON leaves out such fields: PostgreSQL would parse and log each of them at every write.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
