//! A charge that a person vouched for in a review. It stands in for the real one until the gateway reports that.

use super::{Payment, Transaction, TransactionStatus, status::adding_up_to};
use crate::{Timestamp, TransactionId};

impl Payment {
    pub(super) fn attested_charge(&self) -> Option<&Transaction> {
        self.ledger.charges().find(|charge| {
            charge.details.attested
                && !charge.surplus
                && matches!(charge.status, TransactionStatus::Authorized | TransactionStatus::Approved)
        })
    }

    /// Puts the gateway's own charges in its place, once they account for it.
    pub(super) fn replace_attested_charge(&mut self, now: Timestamp) {
        let Some(attested) = self.attested_charge().cloned() else { return };
        let Some(real) = self.charges_behind(&attested) else { return };
        if let [only] = real[..]
            && let Some(reference) = self.ledger.transaction(only).map(|charge| charge.reference().to_owned())
        {
            self.ledger.redirect(attested.reference(), &reference);
        } else if !self.ledger.taken_back(attested.reference()).is_zero() {
            // Nothing says which of them its refunds came from.
            return;
        }
        for charge in &mut self.ledger.transactions {
            if charge.id == attested.id {
                charge.details.attested = false;
                charge.move_to(TransactionStatus::Voided, None, now);
            } else if real.contains(&charge.id) {
                charge.surplus = false;
            }
        }
    }

    fn charges_behind(&self, attested: &Transaction) -> Option<Vec<TransactionId>> {
        let mut reported = self.ledger.charges().filter(|charge| {
            let decided = charge.details.checked || self.work.surplus_seen.contains(&charge.id);
            let as_far = charge.status == attested.status || charge.status == TransactionStatus::Approved;
            as_far && !decided && !charge.details.attested && charge.amount.currency == attested.amount.currency
        });
        match attested.status {
            // A hold may since have been captured in part.
            TransactionStatus::Authorized => reported
                .find(|charge| charge.amount == attested.amount || charge.status == TransactionStatus::Approved)
                .map(|charge| vec![charge.id]),
            _ => adding_up_to(attested.amount.amount, reported),
        }
    }
}
