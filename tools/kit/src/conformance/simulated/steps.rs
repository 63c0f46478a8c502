//! The calls that can move money, and how a payment gets to each.

use apipay_gateway::{Call, ChargeAmount, ChargeStatus, Operation, OperationKind, Progress};

use super::merchant::Merchant;
use super::order::Order;
use crate::conformance::payment;
use crate::conformance::report::{Outcome, Stop, fail};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Create,
    Commit,
    Refund,
}

/// A call that is about to be made for the first time.
pub struct Ready<'a> {
    pub order: Order<'a>,
    pub call: Call,
    pub operation: Operation,
    pub kind: OperationKind,
}

impl Step {
    pub const ALL: [Self; 3] = [Self::Create, Self::Commit, Self::Refund];

    pub fn name(self) -> &'static str {
        match self {
            Self::Create => "create_payment",
            Self::Commit => "confirm_payment",
            Self::Refund => "refund",
        }
    }

    pub async fn reach<'a>(self, merchant: &'a Merchant<'a>) -> Outcome<Ready<'a>> {
        let (order, mut call, kind) = match self {
            Self::Create => {
                let order = Order::new(merchant);
                let call = order.creation();
                (order, call, OperationKind::Create)
            }
            Self::Commit => {
                if !merchant.capabilities.commits_on_return {
                    return Err(Stop::Needless);
                }
                let order = Order::payable(merchant).await?;
                let call = order.confirmation(order.pay().await?);
                (order, call, OperationKind::Confirm)
            }
            Self::Refund => {
                let order = Order::paid(merchant).await?;
                let target = refund_target(&order)?;
                (order.clone(), refund(&order, target.clone()), OperationKind::Refund(target))
            }
        };
        let operation = payment::operation(&mut call).map_or_else(|| order.operation(), |it| it.clone());
        Ok(Ready { order, call, operation, kind })
    }

    /// Whether the hub would take what was reported for the outcome of this call.
    pub fn is_settled(self, order: &Order<'_>) -> bool {
        match self {
            Self::Create => order.progress != Progress::Undetermined || !order.charges.is_empty(),
            Self::Commit => !order.awaits_buyer() || !order.charges.is_empty(),
            Self::Refund => !order.refunds.is_empty() || !order.refunded(&[]).is_zero(),
        }
    }
}

/// A part where that is allowed: a gateway would refuse a second refund of the whole, and so hide a repeat.
fn refund_target(order: &Order<'_>) -> Outcome<ChargeAmount> {
    let Some(charge) = order.charges.values().find(|charge| charge.status == ChargeStatus::Captured) else {
        return fail("it reported no charge to refund", "report the charge of a payment that was paid");
    };
    if !order.merchant.capabilities.refunds || charge.not_refundable {
        return Err(Stop::not_applicable("the plugin says that it cannot be refunded"));
    }
    let whole = charge.amount.amount;
    let amount = if charge.partial_refunds { order.rounded(whole.minor() / 3) } else { whole };
    Ok(ChargeAmount { charge_reference: charge.reference.clone(), amount })
}

fn refund(order: &Order<'_>, target: ChargeAmount) -> Call {
    Call::Refund { payment: order.payment.clone(), operation: order.operation(), target }
}
