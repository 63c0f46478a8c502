//! Why a request changed nothing.

use std::fmt;

use apipay_types::{Amount, Money};

use super::{MAX_OF_A_KIND, Status};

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
    #[error(
        "The gateway cannot return money that was paid this way, so it can refund {0} of this payment. \
         Pay the buyer back by other means."
    )]
    NotRefundable(Money),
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
