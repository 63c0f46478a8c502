//! What can be asked of one attempt.

use apipay_gateway::{CARD, CancelReason, ChargeAmount, NextAction, Params};
use apipay_types::{Amount, Money, OperationId, RefundId};

use super::{Attempt, Role};
use crate::payment::{
    Action, AttemptState, Context, LeasedCall, MAX_OF_A_KIND, Metadata, NextStep, PendingReason, Purpose, Refund,
    RefundOrigin, RefundStatus, Refundable, Refusal, Status, Transaction, TransactionStatus,
};

#[derive(Clone)]
pub struct RefundRequest {
    /// All that is left, if none.
    pub amount: Option<Amount>,
    pub reason: Option<String>,
    pub metadata: Metadata,
}

impl Attempt {
    pub(crate) fn read(&mut self, hints: Vec<String>, cx: &Context<'_>) -> NextStep {
        if self.live_lease(cx).is_some() { NextStep::Busy } else { NextStep::Call(self.start_read(hints, cx)) }
    }

    pub(crate) fn sweep(&mut self, cx: &Context<'_>) -> Option<LeasedCall> {
        (self.state == AttemptState::Idle).then(|| self.lease(Purpose::Sweep, cx))
    }

    pub(crate) fn buyer_returned(&mut self, returned: Params, cx: &Context<'_>) -> NextStep {
        if self.is_operating(cx) {
            return NextStep::Busy;
        }
        let open = self.operation().is_none() && self.is_current() && !self.cancel_requested;
        // A method's instructions are paid elsewhere, so a return has nothing to commit, unless a page has followed them.
        let on_page = matches!(self.next_action, Some(NextAction::Redirect(_)));
        let paid_elsewhere = self.instructed && !on_page && self.method().is_some_and(|id| id != CARD);
        let commits = self.setup.capabilities.commits_on_return && !paid_elsewhere;
        match (commits, self.status) {
            (true, Status::RequiresAction) if open && !returned.is_empty() => {
                (self.secrets.returned, self.role) = (returned, Role::Current);
                NextStep::Call(self.start_operation(OperationId::new(), Action::Confirm, cx))
            }
            (true, _) | (_, Status::RequiresCapture) => NextStep::Done,
            // One that was left is read even while its cancel is unsettled: the buyer may just have paid there.
            _ if !open && self.is_current() => NextStep::Done,
            _ if self.live_lease(cx).is_some() => NextStep::Busy,
            _ => {
                self.return_unread = true;
                NextStep::Call(self.lease(Purpose::ReadReturn(returned), cx))
            }
        }
    }

    /// The gateway has no money, and none is on its way unless the buyer acts.
    pub(crate) fn waits_for_buyer(&self) -> bool {
        let mut pending =
            self.activity.charges().filter(|charge| charge.status == TransactionStatus::Pending).peekable();
        let unpaid_voucher = pending.peek().is_some() && pending.all(Transaction::awaits_buyer);
        let undecided = self.operation().is_some() || self.cancel_requested || self.is_being_confirmed();
        !undecided
            && self.charges_with_money().next().is_none()
            && (self.status == Status::RequiresAction || unpaid_voucher)
    }

    pub(crate) fn leave(&mut self, cx: &Context<'_>) -> NextStep {
        // A look-up that is out may be bringing word that the buyer has paid.
        if self.live_lease(cx).is_some() {
            return NextStep::Busy;
        }
        self.role = Role::Leaving;
        NextStep::Call(self.start_operation(OperationId::new(), Action::Cancel(CancelReason::Requested), cx))
    }

    pub(crate) fn capture(&mut self, amount: Option<Amount>, cx: &Context<'_>) -> Result<NextStep, Refusal> {
        let whole = self.intent.amount;
        let amount = amount.unwrap_or(whole.amount);
        if amount > whole.amount {
            return Err(Refusal::ExceedsAuthorized(whole));
        }
        if amount < whole.amount && !self.setup.capabilities.partial_capture {
            return Err(Refusal::PartialCaptureUnsupported);
        }
        let hold = self.hold().filter(|_| self.operation().is_none()).ok_or(self.invalid_state("captured"))?;
        let target = ChargeAmount { charge_reference: hold.reference().to_owned(), amount };
        self.capture_amount = Some(amount);
        // A part payment beside the hold may be that amount already.
        if self.paying_charges().is_some() {
            return Ok(NextStep::Done);
        }
        Ok(NextStep::Call(self.start_operation(OperationId::new(), Action::Capture(target), cx)))
    }

    pub(crate) fn cancel(&mut self, cx: &Context<'_>) -> Result<NextStep, Refusal> {
        self.role = Role::Current;
        match self.operation().map(|operation| &operation.action) {
            Some(Action::Capture(_)) => Err(self.invalid_state("canceled while its capture is unsettled")),
            Some(_) => {
                self.cancel_requested = true;
                Ok(NextStep::Done)
            }
            None => Ok(NextStep::Call(self.start_operation(
                OperationId::new(),
                Action::Cancel(CancelReason::Requested),
                cx,
            ))),
        }
    }

    pub(crate) fn refund(&mut self, request: RefundRequest, cx: &Context<'_>) -> Result<RefundId, Refusal> {
        let left = Money { amount: self.amount_refundable(), ..self.intent.amount };
        let amount = request.amount.unwrap_or(left.amount);
        if amount.is_zero() || amount > left.amount {
            if self.counted_charges().any(|charge| charge.details.not_refundable) {
                return Err(Refusal::NotRefundable(left));
            }
            let disputed: Amount =
                self.counted_charges().map(|charge| self.activity.disputed(charge.reference())).sum();
            return Err(Refusal::ExceedsRefundable(Refundable { left, disputed }));
        }
        if self.activity.refunds.len() >= MAX_OF_A_KIND {
            return Err(Refusal::TooManyRefunds);
        }
        let refund = Refund {
            reason: request.reason,
            metadata: request.metadata,
            ..Refund::new(Money { amount, ..left }, RefundOrigin::Api, cx.now)
        };
        let parts = self.spread(&refund)?;
        let id = refund.id;
        self.activity.transactions.extend(parts);
        self.activity.refunds.push(refund);
        self.schedule.failing = false;
        self.schedule.read_wanted |= self.attested_charge().is_some();
        Ok(id)
    }

    /// With the other refund whose unknown outcome this one waits for, if it does.
    pub fn why_pending(&self, id: RefundId) -> Option<(PendingReason, Option<RefundId>)> {
        self.activity.refund(id).filter(|refund| refund.status == RefundStatus::Pending)?;
        let queued = self.activity.transactions.iter().any(|part| part.refund_id == Some(id) && part.details.queued);
        let lost = self.operation().is_some_and(|operation| operation.lost_until.is_some());
        let sent = self.operation().and_then(|operation| match operation.action {
            Action::Refund { part, .. } => self.activity.transaction(part)?.refund_id,
            _ => None,
        });
        Some(match (sent == Some(id), lost) {
            (true, true) => (PendingReason::OutcomeUnknown, None),
            (false, true) if queued => (PendingReason::BehindUnsettled, sent),
            _ if queued => (PendingReason::Queued, None),
            _ => (PendingReason::AtGateway, None),
        })
    }

    /// Shares a refund among the charges. Those that go back only whole are tried first, where they fit.
    fn spread(&self, refund: &Refund) -> Result<Vec<Transaction>, Refusal> {
        let mut charges: Vec<_> = self.counted_charges().filter(|charge| !charge.details.not_refundable).collect();
        charges.sort_by_key(|charge| charge.details.partial_refunds);
        let mut owed = refund.amount.amount;
        let mut parts = Vec::new();
        for charge in charges {
            let share = self.activity.refundable(charge).min(owed);
            if !share.is_zero() && (charge.details.partial_refunds || share == charge.amount.amount) {
                parts.push(refund.part(charge.reference(), share));
                owed = owed.saturating_sub(share);
            }
        }
        if owed.is_zero() { Ok(parts) } else { Err(Refusal::PartialRefundUnsupported) }
    }

    fn invalid_state(&self, verb: &'static str) -> Refusal {
        Refusal::InvalidState { status: self.status, verb }
    }
}
