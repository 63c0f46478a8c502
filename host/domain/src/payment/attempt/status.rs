//! Works out an attempt's status from its charges and the gateway's last word, and what follows from it.

use apipay_gateway::{CancelReason, FailureCode, GatewayError, Progress, Source};
use apipay_types::{Amount, TransactionId};

use super::{Attempt, Role};
use crate::payment::{
    Action, AttemptState, CaptureMethod, Context, Status, Transaction, TransactionKind, TransactionStatus,
};

/// Every subset of this many charges is tried. A buyer splits a payment in two or three.
const MAX_SPLIT: usize = 12;

impl Attempt {
    /// For the intent to call, once it has decided whether this attempt pays it.
    pub(crate) fn recompute(&mut self, cx: &Context<'_>) {
        self.update_status();
        if self.operation().is_none() {
            self.secrets.returned.clear();
        }
        self.handle_surplus(cx);
        self.activity.total_refunds();
        self.update_reviews(cx);
    }

    pub(crate) fn update_status(&mut self) {
        if !self.status.is_final() {
            self.status = self.derive_status();
            if self.status.is_final() {
                self.explain_ending();
                self.conclude();
            }
        }
    }

    pub(crate) fn succeed(&mut self) {
        (self.status, self.role, self.rejection) = (Status::Succeeded, Role::Current, None);
        self.conclude();
    }

    /// Has it closed at its gateway, with nobody waiting for that.
    pub(crate) fn abandon(&mut self) {
        (self.role, self.cancel_requested) = (Role::Left, true);
    }

    /// Once the gateway has answered the cancel or failed to, lets the buyer go on, unless they turn out to have paid.
    pub(crate) fn finish_leaving(&mut self) {
        let asking_why = self.state == AttemptState::Idle && self.schedule.read_wanted && !self.schedule.failing;
        if self.role != Role::Leaving || self.status.is_final() || self.state.lease().is_some() || asking_why {
            return;
        }
        let mut pending =
            self.activity.charges().filter(|charge| charge.status == TransactionStatus::Pending).peekable();
        let awaits_buyer = matches!(self.progress, Progress::AwaitingBuyer(_));
        let deciding = match pending.peek() {
            Some(_) if awaits_buyer && self.is_paid_elsewhere() => false,
            Some(_) => !pending.all(Transaction::awaits_buyer),
            None => !awaits_buyer,
        };
        let stays = deciding || self.charges_with_money().next().is_some();
        drop(pending);
        self.role = if stays { Role::Current } else { Role::Left };
        self.cancel_requested = !stays && self.schedule.failing;
        self.update_status();
    }

    pub(crate) fn is_being_canceled(&self) -> bool {
        self.closing_asked_for().is_some()
    }

    fn derive_status(&self) -> Status {
        let operation = self.operation();
        let lost = operation.filter(|operation| operation.lost_until.is_some()).map(|operation| &operation.action);
        let capturing = operation.is_some_and(|operation| matches!(operation.action, Action::Capture(_)));
        let undecided = self.cancel_requested
            || operation.is_some_and(|operation| operation.takes_payment())
            || matches!(lost, Some(Action::Capture(_) | Action::Cancel(CancelReason::Requested)));
        let manual = self.intent.capture_method == CaptureMethod::Manual;
        let unwanted = self.role == Role::Left && (self.intent.ended || self.intent.held);
        match self.progress {
            Progress::Failed(_) if !capturing => Status::Failed,
            Progress::Canceled if !capturing => Status::Canceled,
            Progress::Expired if !capturing => Status::Expired,
            _ if self.hold_is_gone() && self.cancel_requested => Status::Canceled,
            _ if self.hold_is_gone() => Status::Expired,
            _ if undecided => Status::Processing,
            _ if unwanted && operation.is_none() && self.charges_with_money().next().is_some() => Status::Canceled,
            _ if self.hold().is_some() && manual => Status::RequiresCapture,
            Progress::AwaitingBuyer(_) if self.hold().is_none() && !self.is_being_confirmed() => Status::RequiresAction,
            _ => Status::Processing,
        }
    }

    /// The fewest captured charges that add up to exactly what the intent, or its capture, asked for.
    pub(crate) fn paying_charges(&self) -> Option<Vec<TransactionId>> {
        let targets = [Some(self.intent.amount.amount), self.capture_amount];
        targets.into_iter().flatten().find_map(|target| adding_up_to(target, self.counted_charges()))
    }

    /// Whether the payment came to a hold that the gateway has since released.
    pub(crate) fn hold_is_gone(&self) -> bool {
        let was_held = |c: &Transaction| c.details.history.iter().any(|e| e.status == TransactionStatus::Authorized);
        let over = |c: &Transaction| matches!(c.status, TransactionStatus::Voided | TransactionStatus::Rejected);
        !matches!(self.progress, Progress::AwaitingBuyer(_))
            && self.activity.charges().any(was_held)
            && self.activity.charges().all(over)
    }

    pub(crate) fn has_had_money(&self) -> bool {
        self.activity.charges().any(|charge| charge.details.history.iter().any(|entry| entry.status.has_money()))
    }

    pub(crate) fn has_usable_hold(&self) -> bool {
        self.hold().is_some() && !self.status.is_final() && !self.derive_status().is_final()
    }

    /// Nothing refers to it, so another can take its place.
    pub(crate) fn left_no_record(&self) -> bool {
        !self.reached_gateway()
            && self.activity.transactions.is_empty()
            && self.reviews.is_empty()
            && self.references.is_empty()
    }

    /// Runs once, as the intent ends.
    pub(crate) fn mark_surplus(&mut self) {
        let paying = self.paying_charges().filter(|_| self.status == Status::Succeeded).unwrap_or_default();
        for charge in self.activity.transactions.iter_mut().filter(|t| t.kind == TransactionKind::Payment) {
            charge.surplus = charge.status == TransactionStatus::Approved && !paying.contains(&charge.id);
        }
    }

    /// Where the buyer may try again, it matters whether they were declined, gave up, or never had the chance.
    fn explain_ending(&mut self) {
        let last_charge = self.activity.charges().last();
        let never_shown =
            self.secrets.inputs.source == Source::Hosted && self.next_action.is_none() && last_charge.is_none();
        match (&self.progress, last_charge.and_then(|charge| charge.details.failure.clone())) {
            (Progress::Failed(failure), _)
                if never_shown && failure.code == FailureCode::ProcessingError && self.setup.max_attempts.is_some() =>
            {
                self.rejection.get_or_insert_with(|| GatewayError::Unavailable(failure.message.clone()));
            }
            // Some pages stay open after a decline.
            (Progress::Canceled, Some(failure)) if self.role != Role::Current => {
                (self.status, self.progress) = (Status::Failed, Progress::Failed(failure));
            }
            _ => {}
        }
    }

    fn conclude(&mut self) {
        (self.next_action, self.cancel_requested, self.schedule.failing) = (None, false, false);
    }
}

/// The fewest of these charges that add up to exactly `target`.
pub(crate) fn adding_up_to<'a>(
    target: Amount,
    charges: impl Iterator<Item = &'a Transaction>,
) -> Option<Vec<TransactionId>> {
    let charges: Vec<&Transaction> = charges.take(MAX_SPLIT).collect();
    let pick = |subset: u32| charges.iter().enumerate().filter(move |(i, _)| subset & (1 << i) != 0).map(|(_, c)| *c);
    let exact =
        (1..1u32 << charges.len()).filter(|subset| pick(*subset).map(|c| c.amount.amount).sum::<Amount>() == target);
    exact.min_by_key(|subset| subset.count_ones()).map(|subset| pick(subset).map(|c| c.id).collect())
}
