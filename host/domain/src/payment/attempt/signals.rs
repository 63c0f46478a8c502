//! What an attempt says of its gateway, and whether another gateway is worth a try.

use apipay_gateway::{Advice, Failure, FailureCode, GatewayError};
use apipay_types::Timestamp;

use super::Attempt;
use crate::{
    payment::{Action, AttemptState},
    routing::Signal,
};

impl Attempt {
    /// The gateway surely did nothing, or declined and advises another.
    pub fn invites_failover(&self) -> bool {
        !self.reached_gateway() || self.failure().is_some_and(|failure| failure.advice() == Advice::Elsewhere)
    }

    /// What has become known since `old`, an earlier state of this attempt.
    pub fn signals_since(&self, old: &Self, now: Timestamp) -> impl Iterator<Item = Signal> {
        let is_opening = |attempt: &Self| matches!(&attempt.state, AttemptState::Sending(first, _) if first.action == Action::Create && first.sends == 1);
        let unanswered = matches!(self.rejection, Some(GatewayError::Unavailable(_)))
            || self.operation().is_some_and(|operation| operation.action == Action::Create);
        let latency = (now - self.created_at).to_std().unwrap_or_default();
        let call = (is_opening(old) && !is_opening(self)).then_some(if unanswered {
            Signal::Error
        } else {
            Signal::Answered { latency }
        });

        // A refused request, such as one with a spent token, reached no issuer and says nothing of approvals.
        let declined = self.rejection.is_none() && self.failure().is_some_and(|failure| !is_the_buyers_doing(failure));
        let outcome = match self.has_had_money() {
            _ if old.has_had_money() || old.status.is_final() => None,
            true => Some(Signal::Approved),
            false => declined.then_some(Signal::Declined),
        };
        call.into_iter().chain(outcome)
    }
}

fn is_the_buyers_doing(failure: &Failure) -> bool {
    matches!(failure.advice(), Advice::Never | Advice::BuyerAction) || failure.code == FailureCode::InsufficientFunds
}
