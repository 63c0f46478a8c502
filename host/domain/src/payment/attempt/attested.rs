//! A charge that a person vouched for in a review. It stands in for the real one until the gateway reports that.

use apipay_gateway::{Charge, Observation, Progress};
use apipay_types::{Timestamp, TransactionId, encode_uuid};

use super::{Attempt, status::adding_up_to};
use crate::payment::{Context, ReviewReason, Transaction, TransactionStatus};

impl Transaction {
    /// For a charge whose reference at the gateway is not known.
    pub(crate) fn placeholder_reference(&self) -> String {
        encode_uuid(self.id.uuid())
    }
}

impl Attempt {
    pub(crate) fn attested_charge(&self) -> Option<&Transaction> {
        self.charges_with_money().find(|charge| charge.details.attested && !charge.surplus)
    }

    /// Frees its reference for a reported charge that has it and is not what was vouched for, such as one of two cards.
    pub(crate) fn set_attested_charge_apart(&mut self, reported: &Charge) {
        let differs =
            |charge: &Transaction| (charge.amount, charge.status) != (reported.amount, reported.status.into());
        if let Some(charge) = self.activity.charge_mut(&reported.reference)
            && charge.details.attested
            && differs(charge)
        {
            charge.gateway_reference = Some(charge.placeholder_reference());
        }
    }

    /// Asks a person about a look-up that disagrees with a charge on which the payment already rests.
    pub(crate) fn review_contradictions(&mut self, observation: &Observation, cx: &Context<'_>) {
        let mut found = Vec::new();
        for reported in &observation.charges {
            let Some(charge) = self.activity.charge(&reported.reference) else { continue };
            let by_a_person = charge.details.history.last().is_some_and(|entry| entry.raw_status.is_none());
            let disagrees = match reported.status.into() {
                TransactionStatus::Approved => charge.amount != reported.amount && !charge.details.checked,
                _ => by_a_person,
            };
            if charge.status == TransactionStatus::Approved && disagrees {
                let (amount, said) = (reported.amount, &reported.raw_status);
                found.push((
                    charge.id,
                    format!("{} was counted as paid, and the gateway reports {amount}, {said}.", charge.amount),
                ));
            }
        }
        if let Some(attested) = self.attested_charge().filter(|charge| charge.status == TransactionStatus::Approved) {
            let closed = matches!(observation.progress, Progress::Failed(_) | Progress::Canceled | Progress::Expired);
            if closed || self.activity.charges().any(|charge| charge.status == TransactionStatus::Authorized) {
                let detail =
                    format!("A review marked {} as paid, and the gateway has not captured it.", attested.amount);
                found.push((attested.id, detail));
            }
        }
        for (id, detail) in found {
            self.open_review(ReviewReason::Contradicted, id.uuid(), detail, cx);
        }
    }

    /// Puts the gateway's own charges in its place, once they account for it.
    pub(crate) fn replace_attested_charge(&mut self, now: Timestamp) {
        let Some(attested) = self.attested_charge().cloned() else { return };
        let Some(real) = self.charges_behind(&attested) else { return };
        if let [only] = real[..]
            && let Some(reference) = self.activity.transaction(only).map(|charge| charge.reference().to_owned())
        {
            self.activity.redirect(attested.reference(), &reference);
        } else if !self.activity.taken_back(attested.reference()).is_zero() {
            // Nothing says which of them its refunds came from.
            return;
        }
        for charge in &mut self.activity.transactions {
            if charge.id == attested.id {
                charge.details.attested = false;
                charge.move_to(TransactionStatus::Voided, None, now);
            } else if real.contains(&charge.id) && attested.status == TransactionStatus::Approved {
                charge.surplus = false;
            }
        }
    }

    fn charges_behind(&self, attested: &Transaction) -> Option<Vec<TransactionId>> {
        let mut reported = self.activity.charges().filter(|charge| {
            let as_far = match attested.status {
                TransactionStatus::Approved => charge.surplus,
                _ => charge.status.has_money(),
            };
            as_far
                && !self.is_decided(charge)
                && !charge.details.attested
                && charge.amount.currency == attested.amount.currency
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
