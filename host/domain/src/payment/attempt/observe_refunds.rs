//! Recording the refunds that a gateway reports, and telling the hub's own from those made elsewhere.

use apipay_gateway::{self as gateway, Charge, Failure, Observation};
use apipay_types::{Amount, Money, Timestamp, decode_uuid};

use super::Attempt;
use crate::payment::{
    Action, Context, Origin, Refund, RefundOrigin, ReviewReason, Transaction, TransactionKind, TransactionStatus,
};

impl Attempt {
    /// Updates the refunds that the hub already knows.
    pub(crate) fn observe_own_refunds(&mut self, observation: &Observation, origin: Origin, cx: &Context<'_>) {
        for reported in &observation.refunds {
            let Some(position) = self.find_refund(reported) else { continue };
            let part = &mut self.activity.transactions[position];
            let (id, asked) = (part.id, part.amount);
            record(part, reported, cx.now);
            if part.amount != asked {
                let detail = format!("A refund of {asked} was asked for, and the gateway reports {}.", reported.amount);
                self.open_review(ReviewReason::AmountMismatch, id.uuid(), detail, cx);
            }
        }
        for charge in &observation.charges {
            let unexplained = self.unexplained(charge);
            let Some(position) = self.awaited_refund(&charge.reference) else { continue };
            let part = &mut self.activity.transactions[position];
            // A total that rose by more than ours proves nothing unless the gateway was answering our call.
            if unexplained == part.amount.amount || (origin == Origin::Answer && unexplained > part.amount.amount) {
                part.approve(Some(&charge.raw_status), cx.now);
            }
        }
    }

    /// Records the rest as made at the gateway. False if some could yet be ours, and were left for later.
    pub(crate) fn observe_outside_refunds(&mut self, observation: &Observation, now: Timestamp) -> bool {
        let mut complete = true;
        for reported in &observation.refunds {
            if self.find_refund(reported).is_some() || reported.amount.amount.is_zero() {
                continue;
            }
            if self.refund_in_flight(&reported.charge_reference).is_some() {
                complete = false;
            } else {
                self.add_outside_refund(&reported.charge_reference, reported.amount, now, |part| {
                    part.gateway_reference = reference_of(reported).map(str::to_owned);
                    record(part, reported, now);
                });
            }
        }
        for charge in &observation.charges {
            let amount = self.unexplained(charge);
            if amount.is_zero() {
                continue;
            }
            if self.awaited_refund(&charge.reference).is_some() {
                complete = false;
            } else {
                self.add_outside_refund(&charge.reference, Money { amount, ..charge.amount }, now, |part| {
                    part.approve(Some(&charge.raw_status), now);
                });
            }
        }
        complete
    }

    fn find_refund(&self, reported: &gateway::Refund) -> Option<usize> {
        let find = |matches: &dyn Fn(&Transaction) -> bool| {
            self.position(TransactionKind::Refund, |t| t.takes_from(&reported.charge_reference) && matches(t))
        };
        let ours = reported.operation_id.as_deref().and_then(decode_uuid);
        // One that was given up as never made and then turns up stays failed, and the money is recorded anew.
        let given_up = |t: &Transaction| {
            t.status == TransactionStatus::Rejected && reported.status != gateway::RefundStatus::Failed
        };
        let unnamed = |t: &Transaction| t.gateway_reference.is_none() || reported.reference.is_none();
        find(&|t| t.gateway_reference.is_some() && t.gateway_reference.as_deref() == reference_of(reported))
            .or_else(|| find(&|t| Some(t.id.uuid()) == ours && unnamed(t) && !given_up(t)))
            .or_else(|| find(&|t| t.details.attested && t.amount == reported.amount && !given_up(t)))
    }

    /// How far a charge's refunded total exceeds the refunds on record.
    fn unexplained(&self, charge: &Charge) -> Amount {
        let captured = self.activity.charge(&charge.reference).is_some_and(|t| t.status == TransactionStatus::Approved);
        let total = charge.refunded_total.filter(|_| captured).unwrap_or_default();
        total.saturating_sub(self.activity.refunded(&charge.reference))
    }

    fn refund_in_flight(&self, charge_reference: &str) -> Option<usize> {
        let Action::Refund { part, .. } = self.operation()?.action else { return None };
        self.position(TransactionKind::Refund, |t| t.id == part && t.details.queued && t.takes_from(charge_reference))
    }

    /// A refund of this charge that has been sent and has not ended.
    fn awaited_refund(&self, charge_reference: &str) -> Option<usize> {
        let acknowledged = |t: &Transaction| t.takes_from(charge_reference) && t.is_pending_at_gateway();
        self.refund_in_flight(charge_reference).or_else(|| self.position(TransactionKind::Refund, acknowledged))
    }

    fn add_outside_refund(
        &mut self,
        charge_reference: &str,
        amount: Money,
        now: Timestamp,
        fill: impl FnOnce(&mut Transaction),
    ) {
        if !self.make_room_for(TransactionKind::Refund) {
            return;
        }
        let refund = Refund::new(amount, RefundOrigin::Gateway, now);
        let mut part = refund.part(charge_reference, amount.amount);
        fill(&mut part);
        self.activity.transactions.push(part);
        self.activity.refunds.push(refund);
    }
}

fn reference_of(reported: &gateway::Refund) -> Option<&str> {
    reported.reference.as_deref().or(reported.operation_id.as_deref())
}

/// A refund goes from pending to succeeded, and from either to failed. Any other move is an old report.
fn record(part: &mut Transaction, reported: &gateway::Refund, now: Timestamp) {
    let status = match reported.status {
        gateway::RefundStatus::Pending => TransactionStatus::Pending,
        gateway::RefundStatus::Succeeded => TransactionStatus::Approved,
        gateway::RefundStatus::Failed => TransactionStatus::Rejected,
    };
    part.details.queued = false;
    part.details.attested = false;
    part.gateway_reference = reported.reference.clone().or(part.gateway_reference.take());
    if part.status != TransactionStatus::Pending && status != part.status && status != TransactionStatus::Rejected {
        return;
    }
    part.amount = reported.amount;
    part.move_to(status, Some(&reported.raw_status), now);
    if status == TransactionStatus::Rejected {
        let failure = reported.failure.clone().or(part.details.failure.take());
        part.details.failure = Some(failure.unwrap_or_else(|| Failure::processing_error("The refund failed.")));
    }
}
