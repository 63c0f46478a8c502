//! A person's answer to a review.

use std::time::Duration;

use apipay_gateway::{CancelReason, Failure, Progress};
use apipay_types::{Amount, Money, ReviewId};
use uuid::Uuid;

use super::Attempt;
use crate::payment::{
    Action, CaptureMethod, Context, Refusal, Resolution, Review, ReviewOutcome, ReviewReason, Transaction,
    TransactionKind, TransactionStatus,
};

/// How long the hub goes on asking the gateway about a payment that a person has decided.
const WATCH_AFTER_REVIEW: Duration = Duration::from_secs(7 * 24 * 3600);

impl Attempt {
    pub(crate) fn resolve_review(
        &mut self,
        id: ReviewId,
        resolution: Resolution,
        cx: &Context<'_>,
    ) -> Result<(), Refusal> {
        let position = self.reviews.iter().position(|review| review.id == id && review.resolution.is_none());
        let position = position.ok_or(Refusal::AlreadyResolved)?;
        let Review { reason, subject, refund_id, .. } = self.reviews[position];
        let decides =
            reason == ReviewReason::UnknownOutcome || (reason == ReviewReason::AmountMismatch && refund_id.is_none());
        if decides && resolution.outcome != ReviewOutcome::Dismissed {
            self.decide(reason, subject, &resolution, cx)?;
            // An answer that is on its way was asked for before this one was given.
            self.state.end_lease();
            (self.schedule.read_wanted, self.schedule.failing) = (true, false);
        }
        self.reviews[position].resolution = Some(resolution);
        Ok(())
    }

    /// Whether a review is of the amount of one charge, so that its answer can give the true one.
    pub fn takes_amount(&self, review: &Review) -> bool {
        let of_one_charge = review.subject != self.id.uuid() || self.charges_with_money().count() == 1;
        review.reason == ReviewReason::AmountMismatch && review.refund_id.is_none() && of_one_charge
    }

    fn decide(
        &mut self,
        reason: ReviewReason,
        subject: Uuid,
        resolution: &Resolution,
        cx: &Context<'_>,
    ) -> Result<(), Refusal> {
        let happened = resolution.outcome == ReviewOutcome::Succeeded;
        let kind = self.activity.transaction(subject.into()).map(|transaction| transaction.kind);
        let operation = self.operation().filter(|operation| operation.id.uuid() == subject);
        match (kind, operation.map(|operation| operation.action.clone())) {
            (Some(TransactionKind::Payment), _) => {
                if happened {
                    self.confirm_charge(subject, resolution.amount);
                }
                return Ok(());
            }
            (None, None | Some(Action::Create | Action::Confirm)) => self.decide_payment(reason, resolution, cx)?,
            (Some(_), _) => return self.decide_refund(subject, resolution, cx),
            (None, Some(Action::Capture(target))) if happened => {
                if let Some(charge) = self.activity.charge_mut(&target.charge_reference) {
                    (charge.amount.amount, charge.surplus) = (target.amount, self.intent.ended);
                    charge.move_to(TransactionStatus::Approved, None, cx.now);
                }
            }
            (None, Some(Action::Cancel(reason))) if happened => self.attest_cancel(&reason, cx),
            (None, Some(_)) => {}
        }
        self.state.take_operation();
        Ok(())
    }

    fn decide_refund(&mut self, subject: Uuid, resolution: &Resolution, cx: &Context<'_>) -> Result<(), Refusal> {
        let sent = self.operation().filter(|operation| operation.id.uuid() == subject);
        let on_its_way = sent.is_some_and(|operation| !operation.is_overdue(cx));
        let Some(part) = self.activity.transaction_mut(subject.into()) else { return Ok(()) };
        if resolution.outcome == ReviewOutcome::Succeeded {
            part.approve(None, cx.now);
            part.gateway_reference = resolution.gateway_reference.clone().or(part.gateway_reference.take());
            part.details.attested = true;
        } else if on_its_way || part.is_pending_at_gateway() {
            return Err(Refusal::RefundMayYetBeMade);
        } else {
            part.reject(Failure::processing_error("A review found that this refund was not made."), cx.now);
        }
        if self.operation().is_some_and(|operation| operation.id.uuid() == subject) {
            self.state.take_operation();
        }
        Ok(())
    }

    fn decide_payment(
        &mut self,
        reason: ReviewReason,
        resolution: &Resolution,
        cx: &Context<'_>,
    ) -> Result<(), Refusal> {
        let happened = resolution.outcome == ReviewOutcome::Succeeded;
        let (asked, charges) = (self.intent.amount, Vec::from_iter(self.charges_with_money().map(|c| c.id)));
        if let (Some(amount), [only]) = (resolution.amount, &charges[..]) {
            if happened && amount > asked.amount {
                return Err(Refusal::DoesNotAddUp);
            }
            self.confirm_charge(only.uuid(), Some(amount));
        }
        let captured = self.amount_captured();
        let other_money = self
            .charges_with_money()
            .any(|charge| charge.status == TransactionStatus::Authorized || charge.amount.currency != asked.currency);
        if !happened {
            self.progress = Progress::Failed(Failure::processing_error("A review found that it was not paid."));
        } else if self.hold().is_some() && captured.is_zero() {
            self.progress = Progress::Completed;
        } else if captured > asked.amount || (other_money && captured.is_zero()) {
            return Err(Refusal::DoesNotAddUp);
        } else if reason == ReviewReason::AmountMismatch {
            // Accepting less than was asked for makes it a partial capture.
            self.capture_amount = Some(captured).filter(|captured| !captured.is_zero());
        } else {
            self.attest_payment(resolution.gateway_reference.clone(), cx);
        }
        (self.schedule.watch_until, self.schedule.tries) = (Some(cx.now + WATCH_AFTER_REVIEW), 0);
        Ok(())
    }

    /// Takes a person's word for a charge that the gateway has reported, and for its amount.
    fn confirm_charge(&mut self, id: Uuid, amount: Option<Amount>) {
        let currency = self.intent.amount.currency;
        if let Some(charge) = self.activity.transaction_mut(id.into()) {
            charge.amount = amount.map_or(charge.amount, |amount| Money { amount, currency });
            charge.details.checked = true;
        }
    }

    fn attest_cancel(&mut self, reason: &CancelReason, cx: &Context<'_>) {
        let reference = match reason {
            CancelReason::StrayHold(reference) => Some(reference.clone()),
            _ => self.hold().map(|hold| hold.reference().to_owned()),
        };
        if let Some(hold) = reference.and_then(|reference| self.activity.charge_mut(&reference)) {
            hold.move_to(TransactionStatus::Voided, None, cx.now);
        }
        self.progress = self.closing_asked_for().unwrap_or(Progress::Canceled);
    }

    /// Records a charge for all that the gateway's own charges leave unpaid.
    fn attest_payment(&mut self, reference: Option<String>, cx: &Context<'_>) {
        let (asked, captured) = (self.intent.amount, self.amount_captured());
        let held = self.intent.capture_method == CaptureMethod::Manual && captured.is_zero();
        self.gateway_reference = self.gateway_reference.take().or(reference.clone());
        let amount = Money { amount: asked.amount.saturating_sub(captured), ..asked };
        let mut charge = Transaction::new(TransactionKind::Payment, amount, cx.now);
        let unused = reference.filter(|reference| self.activity.charge(reference).is_none());
        charge.gateway_reference = unused.or_else(|| Some(charge.placeholder_reference()));
        (charge.details.attested, charge.details.partial_refunds) = (true, true);
        charge.surplus = self.intent.ended && !held;
        charge.move_to(if held { TransactionStatus::Authorized } else { TransactionStatus::Approved }, None, cx.now);
        self.activity.transactions.push(charge);
        self.progress = Progress::Completed;
    }
}
