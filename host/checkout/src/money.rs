//! What became of a buyer's money, beyond what the payment's status says.

use apipay_domain::payment::{Attempt, Payment, Status, Transaction, TransactionKind, TransactionStatus};
use apipay_gateway::DisputeStatus;
use apipay_types::{Amount, Money};
use serde_json::{Value, json};

/// One fact about an amount. `what` and `fate` name sentences under `money` in the catalogues.
pub struct Note {
    what: &'static str,
    fate: Option<&'static str>,
    money: Money,
}

impl Note {
    pub fn shown(&self) -> Value {
        json!({"what": self.what, "fate": self.fate, "minor": self.money.amount, "currency": self.money.currency})
    }

    /// It is about what the open attempt waits for.
    pub fn is_awaited(&self) -> bool {
        matches!((self.what, self.fate), ("voucher" | "transfer", None))
    }

    /// Whether an open page should expect it to change.
    pub fn is_passing(&self) -> bool {
        self.what == "refunding" || self.fate == Some("returning")
    }
}

/// A pending charge that waits for the buyer and not for the gateway, as its plugin says in the receipt's details.
pub struct Awaited<'a> {
    charge: &'a Transaction,
    /// `voucher` or `transfer`.
    pub kind: &'static str,
}

impl<'a> Awaited<'a> {
    fn of(charge: &'a Transaction) -> Option<Self> {
        let named = detail(charge, "awaiting").filter(|_| charge.status == TransactionStatus::Pending)?;
        Some(Self { charge, kind: ["voucher", "transfer"].into_iter().find(|kind| *kind == named)? })
    }

    /// The newest, unless something else that the buyer did is still undecided, which could pay the order too.
    pub fn alone_in(payment: &'a Payment) -> Option<Self> {
        let attempt = payment.current_attempt()?;
        let mut pending = attempt.activity.charges().filter(|charge| charge.status == TransactionStatus::Pending);
        let short = attempt.amount_captured() < payment.intent.order.amount.amount;
        let wanted = payment.intent.status == Status::Processing && !attempt.cancel_requested;
        pending.try_fold(None, |_, charge| Self::of(charge).map(Some))?.filter(|_| short && wanted)
    }

    pub fn url(&self) -> Option<&'a str> {
        detail(self.charge, "instructions_url").filter(|url| url.starts_with("https://"))
    }
}

pub fn notes(payment: &Payment) -> Vec<Note> {
    let mut notes = Notes(Vec::new());
    let (order, status) = (payment.intent.order.amount, payment.intent.status);
    // One attempt's charges pay an order, so what another has taken does not lessen what is missing.
    let captured = payment.shown_attempt().map_or(Amount::ZERO, Attempt::amount_captured);
    let missing = Money { amount: order.amount.saturating_sub(captured), ..order };
    if status == Status::Succeeded {
        notes.add("not_charged", None, missing);
    } else if !status.is_final() && !missing.amount.is_zero() {
        notes.add("received", None, Money { amount: payment.amount_captured(), ..order });
        if status == Status::RequiresAction && !captured.is_zero() {
            notes.add("due", None, missing);
        }
    }
    payment.attempts.iter().for_each(|attempt| notes.cover(status, attempt));
    notes.0
}

struct Notes(Vec<Note>);

impl Notes {
    /// Amounts that have the same sentence add up.
    fn add(&mut self, what: &'static str, fate: Option<&'static str>, money: Money) {
        let same = |note: &&mut Note| (note.what, note.fate, note.money.currency) == (what, fate, money.currency);
        match self.0.iter_mut().find(same) {
            Some(note) => note.money.amount = note.money.amount + money.amount,
            None if money.amount.is_zero() => {}
            None => self.0.push(Note { what, fate, money }),
        }
    }

    fn cover(&mut self, status: Status, attempt: &Attempt) {
        let is_over = status.is_final() || !attempt.is_current();
        let unpaid = if status.is_final() { "not_needed" } else { "left" };
        for charge in attempt.activity.charges() {
            let was_held = charge.details.history.iter().any(|entry| entry.status == TransactionStatus::Authorized);
            match Awaited::of(charge) {
                Some(awaited) => self.add(awaited.kind, is_over.then_some(unpaid), charge.amount),
                None if charge.status == TransactionStatus::Approved => self.follow(status, attempt, charge),
                None if was_held && is_over => self.add("not_charged", None, charge.amount),
                None => {}
            }
        }
    }

    /// What has been taken back from a captured charge, and for a surplus one what has not.
    fn follow(&mut self, status: Status, attempt: &Attempt, charge: &Transaction) {
        let surplus = if status == Status::Succeeded { "overpaid" } else { "unused" };
        let takes_from_it = |t: &&Transaction| t.details.charge_reference.as_deref() == Some(charge.reference());
        let mut taken = Amount::ZERO;
        for taking in attempt.activity.transactions.iter().filter(takes_from_it) {
            let (what, fate) = match (taking.kind, taking.status, taking.details.dispute_status) {
                (TransactionKind::Refund, TransactionStatus::Approved, _) if charge.surplus => {
                    (surplus, Some("returned"))
                }
                (TransactionKind::Refund, TransactionStatus::Pending, _) if charge.surplus => {
                    (surplus, Some("returning"))
                }
                (TransactionKind::Refund, TransactionStatus::Approved, _) => ("refunded", None),
                (TransactionKind::Refund, TransactionStatus::Pending, _) => ("refunding", None),
                (TransactionKind::Chargeback, _, Some(DisputeStatus::Open)) => ("disputed", None),
                (TransactionKind::Chargeback, _, Some(DisputeStatus::Lost)) => ("charged_back", None),
                _ => continue,
            };
            taken = taken + taking.amount.amount;
            self.add(what, fate, taking.amount);
        }
        if charge.surplus {
            self.add(
                surplus,
                Some("kept"),
                Money { amount: charge.amount.amount.saturating_sub(taken), ..charge.amount },
            );
        }
    }
}

fn detail<'a>(charge: &'a Transaction, name: &str) -> Option<&'a str> {
    let details = &charge.details.receipt.as_ref()?.details;
    details.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
}
