//! What the hub owes a payment next, and when.

use std::time::Duration;

use super::{Action, CaptureMethod, Context, Payment, ReviewReason, Status, TransactionKind, TransactionStatus, Turn};
use crate::{
    OperationId, Timestamp,
    gateway::{CancelReason, ChargeAmount},
};

const AT_ONCE: Timestamp = Timestamp::UNIX_EPOCH;

enum Task {
    Start(Action),
    /// Settle the operation that has no known outcome.
    Pursue,
    Read,
}

impl Payment {
    /// When [`Self::take_due_turn`] next has something to do.
    pub fn due_at(&self, cx: &Context<'_>) -> Option<Timestamp> {
        let task = match self.work.lease {
            Some(lease) => Some(lease.until),
            None if self.intent.status == Status::Created => Some(self.intent.expires_at),
            None => self.next_task().map(|(at, _)| at.max(cx.now)),
        };
        [task, self.review_due_at(cx)].into_iter().flatten().min()
    }

    /// Does what time alone decides, and takes a turn at the gateway if one is due.
    pub fn take_due_turn(&mut self, cx: &Context<'_>) -> Option<Turn> {
        self.catch_up(cx);
        let (_, task) = self.next_task().filter(|(at, _)| *at <= cx.now && self.work.lease.is_none())?;
        Some(match task {
            // A refund keeps one key through every try, so even a misjudged "nothing was sent" cannot double it.
            Task::Start(action @ Action::Refund { leg, .. }) => self.start_operation(leg.uuid().into(), action, cx),
            Task::Start(action) => self.start_operation(OperationId::new(), action, cx),
            Task::Pursue if self.may_repeat(cx) => self.send_operation(cx),
            Task::Pursue | Task::Read => self.start_read(Vec::new(), cx),
        })
    }

    fn may_repeat(&self, cx: &Context<'_>) -> bool {
        let (Some(operation), Some(session)) = (&self.work.operation, &self.work.session) else { return false };
        let collects = operation.takes_payment() || matches!(operation.action, Action::Capture(_));
        let unwanted = collects && (self.work.cancel_requested || self.intent.status.is_final());
        !unwanted && operation.is_repeatable(session.terms.repeat_windows, cx.now)
    }

    fn next_task(&self) -> Option<(Timestamp, Task)> {
        let work = &self.work;
        work.session.as_ref()?;
        if work.operation.is_some() {
            return Some(if work.read_wanted { (AT_ONCE, Task::Read) } else { (work.retry_at, Task::Pursue) });
        }
        let urgently = if work.failing { work.retry_at } else { AT_ONCE };
        if let Some(action) = self.chore() {
            return Some((urgently, Task::Start(action)));
        }
        let before_expiry =
            (self.intent.status == Status::RequiresAction).then(|| urgently.max(self.intent.expires_at));
        let reads = [work.read_wanted.then_some(urgently), before_expiry, self.poll_at(), self.look_again_at()];
        reads.into_iter().flatten().min().map(|at| (at, Task::Read))
    }

    /// A call that the payment's state calls for, with nobody waiting on it.
    pub(super) fn chore(&self) -> Option<Action> {
        if self.intent.status.is_final() {
            return self.queued_refund().or_else(|| self.stray_hold());
        }
        if self.work.cancel_requested {
            return Some(Action::Cancel(CancelReason::Requested));
        }
        if let Some(hold) = self.hold() {
            let target = ChargeAmount { charge_reference: hold.reference().to_owned(), amount: hold.amount.amount };
            let automatic = self.intent.order.details.capture_method == CaptureMethod::Automatic;
            return automatic.then_some(Action::Capture(target));
        }
        let asked_since_expiry = self.work.last_read_at.is_some_and(|at| at >= self.intent.expires_at);
        let expire = self.intent.status == Status::RequiresAction && asked_since_expiry && !self.work.failing;
        expire.then_some(Action::Cancel(CancelReason::Expired))
    }

    fn queued_refund(&self) -> Option<Action> {
        // The gateway needs its own reference for the charge, which a look-up may yet find.
        if self.work.read_wanted && self.attested_charge().is_some() {
            return None;
        }
        let leg = self.ledger.transactions.iter().find(|transaction| transaction.details.queued)?;
        let target =
            ChargeAmount { charge_reference: leg.details.charge_reference.clone()?, amount: leg.amount.amount };
        Some(Action::Refund { leg: leg.id, target })
    }

    fn stray_hold(&self) -> Option<Action> {
        // It may be all that there is behind the charge that a person vouched for.
        if self.attested_charge().is_some_and(|charge| charge.status == TransactionStatus::Approved) {
            return None;
        }
        let mut holds = self.ledger.charges().filter(|charge| charge.status == TransactionStatus::Authorized);
        let stray = holds.find(|hold| self.review_of(ReviewReason::StrayHold, hold.id.uuid()).is_none())?;
        Some(Action::Cancel(CancelReason::StrayHold(stray.reference().to_owned())))
    }

    /// When to ask about something that the gateway is still deciding or has yet to confirm, or a hold that should
    /// have lapsed.
    fn poll_at(&self) -> Option<Timestamp> {
        let refund_pending =
            self.ledger.of_kind(TransactionKind::Refund).any(|t| t.status == TransactionStatus::Pending);
        let in_question = self.intent.status == Status::Failed || self.attested_charge().is_some();
        let unconfirmed = in_question && self.work.watch_until.is_some_and(|until| self.work.retry_at < until);
        if refund_pending || unconfirmed || self.intent.status == Status::Processing {
            return Some(self.work.retry_at);
        }
        let hold = self.hold().filter(|_| self.intent.status == Status::RequiresCapture)?;
        Some(hold.details.capture_before?.max(self.work.retry_at))
    }

    fn look_again_at(&self) -> Option<Timestamp> {
        let look = self.work.look_again?;
        let at = match (look.after_seconds, self.work.last_read_at) {
            (Some(seconds), Some(last)) if !self.work.failing => last + Duration::from_secs(seconds.max(1).into()),
            _ => self.work.retry_at,
        };
        // However long the wait has grown, the last look is at the end of the time asked for.
        Some(at.min(look.until))
    }
}
