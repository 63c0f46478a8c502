//! Events are the difference between two states of a payment, so a change that did nothing announces nothing.

use super::{Payment, RefundStatus, Status, TransactionKind};
use crate::{RefundId, Timestamp, TransactionId};

/// Something that the merchant is told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Created,
    Status(Status),
    SurplusPayment,
    RefundCreated(RefundId),
    RefundSucceeded(RefundId),
    RefundFailed(RefundId),
    ChargebackCreated(TransactionId),
    ChargebackUpdated(TransactionId),
}

impl Change {
    pub fn event_type(self) -> &'static str {
        match self {
            Self::Created => "payment_intent.created",
            Self::Status(Status::Created) => "payment_intent.reopened",
            Self::Status(Status::RequiresAction) => "payment_intent.requires_action",
            Self::Status(Status::Processing) => "payment_intent.processing",
            Self::Status(Status::RequiresCapture) => "payment_intent.requires_capture",
            Self::Status(Status::Succeeded) => "payment_intent.succeeded",
            Self::Status(Status::Failed) => "payment_intent.failed",
            Self::Status(Status::Canceled) => "payment_intent.canceled",
            Self::Status(Status::Expired) => "payment_intent.expired",
            Self::SurplusPayment => "payment_intent.surplus_payment",
            Self::RefundCreated(_) => "refund.created",
            Self::RefundSucceeded(_) => "refund.succeeded",
            Self::RefundFailed(_) => "refund.failed",
            Self::ChargebackCreated(_) => "chargeback.created",
            Self::ChargebackUpdated(_) => "chargeback.updated",
        }
    }
}

impl Payment {
    /// Stamps whatever differs from `before`, an earlier state of this payment, and lists what to announce.
    pub fn record_changes(&mut self, before: &Self, now: Timestamp) -> Vec<Change> {
        let mut changes = Vec::new();
        if self.intent.status != before.intent.status {
            changes.push(Change::Status(self.intent.status));
        }
        if self.intent != before.intent || self.ledger != before.ledger {
            (self.intent.version, self.intent.updated_at) = (before.intent.version + 1, now);
        }
        for (index, transaction) in self.ledger.transactions.iter().enumerate() {
            let announced = || before.ledger.transactions.get(index).is_some_and(|old| before.is_known_surplus(old));
            if self.is_known_surplus(transaction) && !announced() {
                changes.push(Change::SurplusPayment);
            }
        }
        for (index, transaction) in self.ledger.transactions.iter_mut().enumerate() {
            let old = before.ledger.transactions.get(index);
            if old == Some(transaction) {
                continue;
            }
            transaction.updated_at = now;
            transaction.details.version += 1;
            match (transaction.kind, old) {
                (TransactionKind::Chargeback, None) => changes.push(Change::ChargebackCreated(transaction.id)),
                (TransactionKind::Chargeback, Some(old))
                    if (old.details.dispute_status, old.amount)
                        != (transaction.details.dispute_status, transaction.amount) =>
                {
                    changes.push(Change::ChargebackUpdated(transaction.id));
                }
                _ => {}
            }
        }
        for (index, refund) in self.ledger.refunds.iter_mut().enumerate() {
            let old = before.ledger.refunds.get(index);
            match old {
                None => changes.push(Change::RefundCreated(refund.id)),
                Some(old) if old != refund => (refund.version, refund.updated_at) = (old.version + 1, now),
                Some(_) => {}
            }
            match refund.status {
                status if old.is_some_and(|old| old.status == status) => {}
                RefundStatus::Pending => {}
                RefundStatus::Succeeded => changes.push(Change::RefundSucceeded(refund.id)),
                RefundStatus::Failed => changes.push(Change::RefundFailed(refund.id)),
            }
        }
        changes
    }
}
