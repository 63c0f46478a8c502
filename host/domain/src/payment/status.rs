//! Works out a payment's status from its ledger and the gateway's last word, and what follows from it.

use super::{Action, CaptureMethod, Context, Payment, Status, Transaction, TransactionKind, TransactionStatus};
use crate::{
    Amount, TransactionId,
    gateway::{CancelReason, Progress},
};

/// Every subset of this many charges is tried. A buyer splits a payment in two or three.
const MAX_SPLIT: usize = 12;

impl Payment {
    /// Brings everything that is derived up to date. Running it again changes nothing.
    pub(super) fn settle(&mut self, cx: &Context<'_>) {
        if !self.intent.status.is_final() {
            self.intent.status = self.derive_status();
            if self.intent.status.is_final() {
                self.conclude();
            }
        }
        if self.work.operation.is_none() {
            self.secrets.returned.clear();
        }
        self.handle_surplus(cx);
        self.ledger.total_refunds();
        self.update_reviews(cx);
    }

    fn derive_status(&self) -> Status {
        if self.paying_charges().is_some() {
            return Status::Succeeded;
        }
        let operation = self.work.operation.as_ref();
        let lost = operation.filter(|operation| operation.lost_until.is_some()).map(|operation| &operation.action);
        let capturing = operation.is_some_and(|operation| matches!(operation.action, Action::Capture(_)));
        let undecided = self.work.cancel_requested
            || operation.is_some_and(|operation| operation.takes_payment())
            || matches!(lost, Some(Action::Capture(_) | Action::Cancel(CancelReason::Requested)));
        let manual = self.intent.order.details.capture_method == CaptureMethod::Manual;
        match self.work.progress {
            Progress::Failed(_) if !capturing => Status::Failed,
            Progress::Canceled if !capturing => Status::Canceled,
            Progress::Expired if !capturing => Status::Expired,
            _ if self.work.session.is_none() => Status::Created,
            _ if self.hold_is_gone() && self.work.cancel_requested => Status::Canceled,
            _ if self.hold_is_gone() => Status::Expired,
            _ if undecided => Status::Processing,
            _ if self.hold().is_some() && manual => Status::RequiresCapture,
            Progress::AwaitingBuyer(_) if self.hold().is_none() && !self.is_being_confirmed() => Status::RequiresAction,
            _ => Status::Processing,
        }
    }

    /// The fewest captured charges that add up to exactly what the intent, or its capture, asked for.
    pub(super) fn paying_charges(&self) -> Option<Vec<TransactionId>> {
        let targets = [Some(self.intent.order.amount.amount), self.work.capture_amount];
        targets.into_iter().flatten().find_map(|target| adding_up_to(target, self.counted_charges()))
    }

    /// Whether the payment came to a hold that the gateway has since released.
    pub(super) fn hold_is_gone(&self) -> bool {
        let was_held = |c: &Transaction| c.details.history.iter().any(|e| e.status == TransactionStatus::Authorized);
        let over = |c: &Transaction| matches!(c.status, TransactionStatus::Voided | TransactionStatus::Rejected);
        !matches!(self.work.progress, Progress::AwaitingBuyer(_))
            && self.ledger.charges().any(was_held)
            && self.ledger.charges().all(over)
    }

    /// Runs once, as the status becomes final.
    fn conclude(&mut self) {
        let paying = self.paying_charges().unwrap_or_default();
        for charge in self.ledger.transactions.iter_mut().filter(|t| t.kind == TransactionKind::Payment) {
            charge.surplus = charge.status == TransactionStatus::Approved && !paying.contains(&charge.id);
        }
        if let (Status::Failed, Progress::Failed(failure)) = (self.intent.status, &self.work.progress) {
            self.intent.outcome.failure = Some(failure.clone());
        }
        if self.intent.status == Status::Succeeded {
            self.intent.outcome.last_error = None;
        }
        self.intent.outcome.next_action = None;
        self.work.cancel_requested = false;
        self.work.failing = false;
    }
}

/// The fewest of these charges that add up to exactly `target`.
pub(super) fn adding_up_to<'a>(
    target: Amount,
    charges: impl Iterator<Item = &'a Transaction>,
) -> Option<Vec<TransactionId>> {
    let charges: Vec<&Transaction> = charges.take(MAX_SPLIT).collect();
    let pick = |subset: u32| charges.iter().enumerate().filter(move |(i, _)| subset & (1 << i) != 0).map(|(_, c)| *c);
    let exact =
        (1..1u32 << charges.len()).filter(|subset| pick(*subset).map(|c| c.amount.amount).sum::<Amount>() == target);
    exact.min_by_key(|subset| subset.count_ones()).map(|subset| pick(subset).map(|c| c.id).collect())
}
