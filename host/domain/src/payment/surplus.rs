//! Money that the intent did not ask for. It goes back unasked only when there is no doubt of what it is.

use super::{Context, Payment, Refund, RefundOrigin, ReviewReason, Transaction, TransactionKind};
use crate::Money;

impl Payment {
    /// Decides once for each surplus charge whether it goes back, so a later change of policy leaves it alone.
    pub(super) fn handle_surplus(&mut self, cx: &Context<'_>) {
        let surplus: Vec<Transaction> = self.ledger.captured().filter(|charge| charge.surplus).cloned().collect();
        for charge in surplus {
            let left = self.ledger.refundable(&charge);
            let decided_now = self.doubt_about(&charge).is_none() && self.work.surplus_seen.insert(charge.id);
            if decided_now && cx.refund_surplus && !left.is_zero() {
                let refund = Refund::new(Money { amount: left, ..charge.amount }, RefundOrigin::Surplus, cx.now);
                self.ledger.transactions.push(refund.leg(charge.reference(), left));
                self.ledger.refunds.push(refund);
            }
            for transaction in self.ledger.transactions.iter_mut().filter(|t| t.takes_from(charge.reference())) {
                transaction.surplus = true;
            }
        }
    }

    /// Why a person must look at this captured charge before it is dealt with as surplus.
    pub(super) fn doubt_about(&self, charge: &Transaction) -> Option<String> {
        if !charge.surplus || self.is_decided(charge) {
            return None;
        }
        let (asked, reported) = (self.intent.order.amount, charge.amount);
        if !self.is_known_surplus(charge) {
            return Some(format!(
                "A review marked this order of {asked} as paid, and the gateway reports a charge of {reported}. \
                 That may be the payment itself, so it has not been refunded."
            ));
        }
        let mismatched = || self.review_of(ReviewReason::AmountMismatch, self.intent.id.uuid()).is_some();
        let implausible = reported.currency != asked.currency || reported.amount > asked.amount;
        (implausible || (reported != asked && mismatched())).then(|| {
            format!(
                "The gateway reports a surplus payment of {reported} on an order of {asked}. \
                 That amount may be wrong, so it has not been refunded."
            )
        })
    }

    /// Surplus, and not perhaps the very payment that a person vouched for.
    pub(super) fn is_known_surplus(&self, transaction: &Transaction) -> bool {
        transaction.kind == TransactionKind::Payment
            && transaction.surplus
            && (self.is_decided(transaction) || self.attested_charge().is_none())
    }

    /// A person has checked this charge, or it has been dealt with as surplus.
    pub(super) fn is_decided(&self, charge: &Transaction) -> bool {
        charge.details.checked || self.work.surplus_seen.contains(&charge.id)
    }
}
