//! What a merchant or buyer can ask of a payment.

use std::fmt;

use super::{
    Action, Context, Inputs, MAX_OF_A_KIND, Metadata, Payment, Refund, RefundOrigin, Route, Session, Status, Terms,
    Transaction, Turn,
};
use crate::{
    Amount, Money, OperationId, RefundId,
    gateway::{CancelReason, ChargeAmount, Params, Progress},
};

/// Why a request changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("a payment that is {} cannot be {verb}", status.name())]
    InvalidState { status: Status, verb: &'static str },
    #[error("The amount is more than the {0} that is authorized.")]
    ExceedsAuthorized(Money),
    #[error("This gateway captures only the whole amount.")]
    PartialCaptureUnsupported,
    #[error("The amount is more than can be refunded: {0}.")]
    ExceedsRefundable(Refundable),
    #[error("The gateway refunds this charge only as a whole.")]
    PartialRefundUnsupported,
    #[error("A payment can have at most {MAX_OF_A_KIND} refunds.")]
    TooManyRefunds,
    #[error(
        "The captured charges do not pay this intent, so it cannot succeed. \
         If the gateway's own records show another amount, give it as amount_minor."
    )]
    DoesNotAddUp,
    #[error("The gateway may still pay this refund out, so it cannot be marked as failed yet. The hub goes on asking.")]
    RefundMayYetBeMade,
    #[error("This review has already been resolved.")]
    AlreadyResolved,
}

/// What is left of a payment to refund, and how much of the rest is in open or lost disputes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refundable {
    pub left: Money,
    pub disputed: Amount,
}

impl fmt::Display for Refundable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.disputed.is_zero() {
            let disputed = Money { amount: self.disputed, ..self.left };
            write!(f, "the buyer has disputed {disputed} in a chargeback, so ")?;
        }
        write!(f, "{} is left", self.left)
    }
}

/// What a request set going.
#[derive(Debug)]
pub enum Begun {
    /// The gateway must be called.
    Turn(Turn),
    /// Nothing more to do: the payment as it stands is the answer.
    Done,
    /// Another turn is under way. Ask again when it has ended.
    Busy,
}

/// The gateway chosen for a payment, and what it is given.
pub struct Opening {
    pub route: Route,
    pub terms: Terms,
    pub inputs: Inputs,
}

pub struct RefundRequest {
    /// All that is left, if none.
    pub amount: Option<Amount>,
    pub reason: Option<String>,
    pub metadata: Metadata,
}

impl Payment {
    /// Opens a `CREATED` payment at a gateway.
    pub fn open(&mut self, opening: Opening, cx: &Context<'_>) -> Result<Begun, Refusal> {
        self.require(Status::Created, "opened")?;
        let id = OperationId::new();
        self.intent.route = Some(opening.route);
        self.intent.outcome.last_error = None;
        self.secrets.inputs = Some(opening.inputs);
        self.work.session = Some(Session { order_id: id, opened_at: cx.now, terms: opening.terms });
        Ok(Begun::Turn(self.start_operation(id, Action::Create, cx)))
    }

    /// The buyer's browser is back with `returned`.
    pub fn buyer_returned(&mut self, returned: Params, cx: &Context<'_>) -> Begun {
        let Some(session) = &self.work.session else { return Begun::Done };
        if self.is_operating(cx) {
            return Begun::Busy;
        }
        let open = self.work.operation.is_none() && !self.work.cancel_requested;
        match (session.terms.commits_on_return, self.intent.status) {
            (true, Status::RequiresAction) if open && !returned.is_empty() => {
                self.secrets.returned = returned;
                self.intent.outcome.last_error = None;
                Begun::Turn(self.start_operation(OperationId::new(), Action::Confirm, cx))
            }
            (false, Status::RequiresAction | Status::Processing) if open => self.read_return(returned, cx),
            _ => Begun::Done,
        }
    }

    pub fn capture(&mut self, amount: Option<Amount>, cx: &Context<'_>) -> Result<Begun, Refusal> {
        if self.is_operating(cx) {
            return Ok(Begun::Busy);
        }
        self.require(Status::RequiresCapture, "captured")?;
        let whole = self.intent.order.amount;
        let amount = amount.unwrap_or(whole.amount);
        if amount > whole.amount {
            return Err(Refusal::ExceedsAuthorized(whole));
        }
        if amount < whole.amount && !self.work.session.as_ref().is_some_and(|session| session.terms.partial_capture) {
            return Err(Refusal::PartialCaptureUnsupported);
        }
        let hold = self.hold().filter(|_| self.work.operation.is_none()).ok_or(self.invalid_state("captured"))?;
        let target = ChargeAmount { charge_reference: hold.reference().to_owned(), amount };
        self.work.capture_amount = Some(amount);
        // A part payment beside the hold may be that amount already.
        if self.paying_charges().is_some() {
            self.settle(cx);
            return Ok(Begun::Done);
        }
        Ok(Begun::Turn(self.start_operation(OperationId::new(), Action::Capture(target), cx)))
    }

    pub fn cancel(&mut self, cx: &Context<'_>) -> Result<Begun, Refusal> {
        match self.intent.status {
            Status::Canceled => return Ok(Begun::Done),
            status if status.is_final() => return Err(self.invalid_state("canceled")),
            _ if self.is_operating(cx) => return Ok(Begun::Busy),
            _ => {}
        }
        match self.work.operation.as_ref().map(|operation| &operation.action) {
            Some(Action::Capture(_)) => return Err(self.invalid_state("canceled while its capture is unsettled")),
            Some(_) => self.work.cancel_requested = true,
            None if self.work.session.is_none() => self.work.progress = Progress::Canceled,
            None => {
                let action = Action::Cancel(CancelReason::Requested);
                return Ok(Begun::Turn(self.start_operation(OperationId::new(), action, cx)));
            }
        }
        self.settle(cx);
        Ok(Begun::Done)
    }

    /// Reserves a refund. It is sent by the next turn that the payment takes.
    pub fn refund(&mut self, request: RefundRequest, cx: &Context<'_>) -> Result<RefundId, Refusal> {
        self.require(Status::Succeeded, "refunded")?;
        let left = Money { amount: self.amount_refundable(), ..self.intent.order.amount };
        let amount = request.amount.unwrap_or(left.amount);
        if amount.is_zero() || amount > left.amount {
            let disputed: Amount = self.counted_charges().map(|charge| self.ledger.disputed(charge.reference())).sum();
            return Err(Refusal::ExceedsRefundable(Refundable { left, disputed }));
        }
        if self.ledger.refunds.len() >= MAX_OF_A_KIND {
            return Err(Refusal::TooManyRefunds);
        }
        let refund = Refund {
            reason: request.reason,
            metadata: request.metadata,
            ..Refund::new(Money { amount, ..left }, RefundOrigin::Api, cx.now)
        };
        let legs = self.spread(&refund)?;
        let id = refund.id;
        self.ledger.transactions.extend(legs);
        self.ledger.refunds.push(refund);
        self.work.failing = false;
        self.work.read_wanted |= self.attested_charge().is_some();
        Ok(id)
    }

    /// Shares a refund among the charges. Those that go back only whole are tried first, where they fit.
    fn spread(&self, refund: &Refund) -> Result<Vec<Transaction>, Refusal> {
        let mut charges: Vec<_> = self.counted_charges().collect();
        charges.sort_by_key(|charge| charge.details.partial_refunds);
        let mut owed = refund.amount.amount;
        let mut legs = Vec::new();
        for charge in charges {
            let share = self.ledger.refundable(charge).min(owed);
            if !share.is_zero() && (charge.details.partial_refunds || share == charge.amount.amount) {
                legs.push(refund.leg(charge.reference(), share));
                owed = owed.saturating_sub(share);
            }
        }
        if owed.is_zero() { Ok(legs) } else { Err(Refusal::PartialRefundUnsupported) }
    }

    fn require(&self, status: Status, verb: &'static str) -> Result<(), Refusal> {
        if self.intent.status == status { Ok(()) } else { Err(self.invalid_state(verb)) }
    }

    fn invalid_state(&self, verb: &'static str) -> Refusal {
        Refusal::InvalidState { status: self.intent.status, verb }
    }
}
