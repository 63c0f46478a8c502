//! What an intent's status does not tell an operator: money that is on its way back, or was taken back.

use apipay_domain::{
    Amount,
    gateway::DisputeStatus,
    payment::{Payment, Refund, RefundStatus, Transaction, TransactionKind, TransactionStatus},
};
use serde::Serialize;
use utoipa::ToSchema;

/// Chargebacks, and refunds that have not reached the buyer.
#[derive(Debug, Serialize, ToSchema)]
pub struct SetbacksOut {
    /// Open and lost chargebacks.
    #[schema(value_type = i64)]
    pub amount_disputed_minor: Amount,
    /// The lost ones among them.
    #[schema(value_type = i64)]
    pub amount_charged_back_minor: Amount,
    /// Refunds that are asked for and not yet made.
    #[schema(value_type = i64)]
    pub amount_refund_pending_minor: Amount,
    /// A refund has failed, and none has been asked for since.
    pub refund_failed: bool,
}

impl SetbacksOut {
    pub(super) fn new(payment: &Payment) -> Self {
        let ledger = &payment.ledger;
        let sum = |kind, counts: fn(&Transaction) -> bool| -> Amount {
            ledger.of_kind(kind).filter(|each| !each.surplus && counts(each)).map(|each| each.amount.amount).sum()
        };
        let failed = |refund: &Refund| refund.status == RefundStatus::Failed;
        let last_failure = ledger.refunds.iter().filter(|each| failed(each)).map(|each| each.updated_at).max();
        Self {
            amount_disputed_minor: sum(TransactionKind::Chargeback, |each| {
                matches!(each.details.dispute_status, Some(DisputeStatus::Open | DisputeStatus::Lost))
            }),
            amount_charged_back_minor: sum(TransactionKind::Chargeback, |each| {
                each.status == TransactionStatus::Approved
            }),
            amount_refund_pending_minor: sum(TransactionKind::Refund, |each| each.status == TransactionStatus::Pending),
            refund_failed: last_failure
                .is_some_and(|at| ledger.refunds.iter().all(|each| failed(each) || each.created_at <= at)),
        }
    }
}
