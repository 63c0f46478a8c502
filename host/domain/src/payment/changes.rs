//! Events are the difference between two states of a payment, so a change that did nothing announces nothing.

use apipay_types::{AttemptId, RefundId, Timestamp, TransactionId};

use super::{Activity, Attempt, Payment, RefundStatus, Status, TransactionKind};

/// Something that the merchant is told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Created,
    Status(Status),
    AttemptFailed(AttemptId),
    SurplusPayment,
    RefundCreated(RefundId),
    RefundSucceeded(RefundId),
    RefundFailed(RefundId),
    ChargebackCreated(AttemptId, TransactionId),
    ChargebackUpdated(AttemptId, TransactionId),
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
            Self::AttemptFailed(_) => "payment_attempt.failed",
            Self::SurplusPayment => "payment_intent.surplus_payment",
            Self::RefundCreated(_) => "refund.created",
            Self::RefundSucceeded(_) => "refund.succeeded",
            Self::RefundFailed(_) => "refund.failed",
            Self::ChargebackCreated(..) => "chargeback.created",
            Self::ChargebackUpdated(..) => "chargeback.updated",
        }
    }
}

impl Payment {
    /// Stamps whatever differs from `before`, an earlier state of this payment, and lists what to announce.
    pub fn record_changes(&mut self, before: &Self, now: Timestamp) -> Vec<Change> {
        let mut changed =
            (self.intent.status, &self.intent.order, &self.intent.outcome.last_error, self.intent.expires_at)
                != (
                    before.intent.status,
                    &before.intent.order,
                    &before.intent.outcome.last_error,
                    before.intent.expires_at,
                );
        let (mut changes, mut of_money) = (Vec::new(), Vec::new());
        for (index, attempt) in self.attempts.iter_mut().enumerate() {
            let old = before.attempts.get(index).filter(|old| old.setup.order_id == attempt.setup.order_id);
            if old.is_none_or(|old| old.shown() != attempt.shown()) {
                (attempt.updated_at, changed) = (now, true);
            }
            // Without a limit the intent is its one attempt, and its own events say it all.
            let failed = |attempt: &Attempt| attempt.status == Status::Failed;
            if failed(attempt) && !old.is_some_and(failed) && attempt.setup.max_attempts.is_some() {
                changes.push(Change::AttemptFailed(attempt.id));
            }
            of_money.extend(attempt.record_activity(old, now));
        }
        if changed {
            (self.intent.version, self.intent.updated_at) = (before.intent.version + 1, now);
        }
        changes.extend((self.intent.status != before.intent.status).then_some(Change::Status(self.intent.status)));
        changes.extend(of_money);
        changes
    }
}

impl Attempt {
    /// What a merchant can see of it.
    fn shown(&self) -> impl PartialEq {
        (self.status, &self.plugin, &self.gateway_reference, &self.next_action, &self.activity)
    }

    fn record_activity(&mut self, old: Option<&Self>, now: Timestamp) -> Vec<Change> {
        let (mut changes, nothing) = (Vec::new(), Activity::default());
        let before = old.map_or(&nothing, |old| &old.activity);
        for (index, transaction) in self.activity.transactions.iter().enumerate() {
            let announced = old.zip(before.transactions.get(index)).is_some_and(|(old, was)| old.is_known_surplus(was));
            if self.is_known_surplus(transaction) && !announced {
                changes.push(Change::SurplusPayment);
            }
        }
        for (index, transaction) in self.activity.transactions.iter_mut().enumerate() {
            let old = before.transactions.get(index);
            if old == Some(transaction) {
                continue;
            }
            transaction.updated_at = now;
            transaction.details.version += 1;
            match (transaction.kind, old) {
                (TransactionKind::Chargeback, None) => changes.push(Change::ChargebackCreated(self.id, transaction.id)),
                (TransactionKind::Chargeback, Some(old))
                    if (old.details.dispute_status, old.amount)
                        != (transaction.details.dispute_status, transaction.amount) =>
                {
                    changes.push(Change::ChargebackUpdated(self.id, transaction.id));
                }
                _ => {}
            }
        }
        for (index, refund) in self.activity.refunds.iter_mut().enumerate() {
            let old = before.refunds.get(index);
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
