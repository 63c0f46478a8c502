//! Reads a payment, finds one whose creation went unanswered, and tells whether a lost call happened.

use apipay_plugin_sdk::time::{DAY, MINUTE, SECOND};
use apipay_plugin_sdk::{
    Account, ChargeAmount, ChargeStatus, Failure, FailureCode, Money, Observation, Operation, OperationKind, Payment,
    Progress, Result, Unsettled, context, log,
};

use crate::api;
use crate::methods::{CASH, TRANSFER};
use crate::objects::{List, Order, Refund, Summary, Transaction};
use crate::observe::{self, State, has_charge, has_ended};

/// How far Conekta's clock may lag the host's.
const CLOCK_SKEW: u64 = 10 * MINUTE;
/// The host bounds the size of an answer, and the requests of one call.
const PAGE_SIZE: &str = "50";
const MAX_PAGES: usize = 14;
const MAX_HINTS: usize = 2;
const MAX_FEES: usize = 2;

enum Search {
    Found(String),
    Absent,
    Inconclusive,
}

pub fn order_path(payment: &Payment) -> Result<String> {
    api::path("orders", &payment.require_state::<State>()?.order)
}

pub fn read(account: &Account, payment: &Payment) -> Result<Observation> {
    observe::order(account, payment, &api::get(&order_path(payment)?, &[])?)
}

pub fn fetch(
    account: &Account,
    payment: &Payment,
    unsettled: Option<&Unsettled>,
    hints: &[String],
) -> Result<Observation> {
    let id = match payment.read_state()? {
        Some(State { order }) => order,
        None => match search(payment, hints)? {
            Search::Found(id) => id,
            Search::Absent if unsettled.is_some_and(may_give_up) => return Ok(never_opened(payment)),
            Search::Absent | Search::Inconclusive => return Ok(Observation::undetermined()),
        },
    };
    let order: Order = api::get(&api::path("orders", &id)?, &[])?;
    let mut seen = observe::order(account, payment, &order)?;
    seen.not_performed = unsettled.is_some_and(|lost| match &lost.kind {
        OperationKind::Create | OperationKind::Confirm => false,
        OperationKind::Capture(_) => {
            has_charge(&seen, ChargeStatus::Authorized) || has_charge(&seen, ChargeStatus::Voided)
        }
        OperationKind::Cancel => !has_ended(&seen),
        OperationKind::Refund(target) => {
            !claim_refund(&mut seen, &order, payment, &lost.operation, target) && lists_every_refund(&seen, &order)
        }
    });
    for charge in seen.charges.iter_mut().filter(|charge| charge.status == ChargeStatus::Captured).take(MAX_FEES) {
        charge.fee = fee(&charge.reference);
    }
    Ok(seen)
}

/// Marks the refund that this operation made, if there is one. A refund carries nothing of the host's, so it is the
/// latest of that amount which the host does not know.
pub fn claim_refund(
    seen: &mut Observation,
    order: &Order,
    payment: &Payment,
    operation: &Operation,
    target: &ChargeAmount,
) -> bool {
    let made_at = |refund: &Refund| refund.created_at.map_or(operation.started_at, |time| time.timestamp());
    let charges = order.charges().iter().filter(|charge| charge.id == target.charge_reference);
    let latest = (charges.flat_map(|charge| charge.refunds()))
        .filter(|refund| refund.amount.unsigned_abs() == target.amount_minor)
        .filter(|refund| !payment.refund_references.contains(&refund.id))
        .filter(|refund| made_at(refund) >= operation.started_at.saturating_sub(CLOCK_SKEW))
        .max_by_key(|refund| made_at(refund));
    let ours = latest.and_then(|latest| seen.refunds.iter_mut().find(|it| it.reference.as_ref() == Some(&latest.id)));
    ours.map(|refund| refund.operation_id = Some(operation.id.clone())).is_some()
}

/// An order may leave its lists out, or cut them short.
fn lists_every_refund(seen: &Observation, order: &Order) -> bool {
    let listed: u128 = seen.refunds.iter().map(|refund| u128::from(refund.amount.minor)).sum();
    has_charge(seen, ChargeStatus::Captured) && order.amount_refunded.is_some_and(|total| listed >= total.into())
}

/// A payment does not wait for its fee: one that cannot be read now comes with a later look-up.
fn fee(charge: &str) -> Option<Money> {
    let movements = api::get::<List<Transaction>>("/transactions", &[("charge_id", charge)]);
    let movements = movements.inspect_err(|error| log::warn(format!("no fee was read: {}", error.message()))).ok()?;
    let sale = movements.items().iter().find(|movement| movement.charge == charge && movement.kind == "capture")?;
    Some(Money::new(sale.fee.try_into().ok()?, &sale.currency))
}

/// The list is read, and not Conekta's `search`, which is not known to cover metadata and so cannot prove an absence.
fn search(payment: &Payment, hints: &[String]) -> Result<Search> {
    let is_ours = |order: &Summary| {
        order.metadata.as_ref().is_some_and(|metadata| metadata.apipay_order.as_ref() == Some(&payment.order_id))
    };
    let hinted = hints.iter().filter(|hint| hint.starts_with("ord_")).take(MAX_HINTS);
    if let Some(order) = hinted.filter_map(|id| api::get(&api::path("orders", id).ok()?, &[]).ok()).find(is_ours) {
        return Ok(Search::Found(order.id));
    }
    let since = (payment.opened_at.saturating_sub(CLOCK_SKEW) / SECOND).to_string();
    let mut after: Option<String> = None;
    for _ in 0..MAX_PAGES {
        let mut query = vec![("created_at.gte", since.as_str()), ("limit", PAGE_SIZE)];
        query.extend(after.as_deref().map(|id| ("next", id)));
        let page: List<Summary> = api::get("/orders", &query)?;
        match (page.items().iter().find(|order| is_ours(order)), page.has_more, page.items().last()) {
            (Some(order), ..) => return Ok(Search::Found(order.id.clone())),
            (None, Some(false), _) => return Ok(Search::Absent),
            (None, Some(true), Some(last)) => after = Some(last.id.clone()),
            _ => break,
        }
    }
    Ok(Search::Inconclusive)
}

/// A card's order may still be on its way. So may a reference's, but the buyer would never see that one.
fn may_give_up(lost: &Unsettled) -> bool {
    lost.overdue || context::method().is_some_and(|method| [CASH, TRANSFER].contains(&method.id.as_str()))
}

/// Nothing says how soon the list shows an order, so the search goes on for a day.
fn never_opened(payment: &Payment) -> Observation {
    let failure = Failure::new(FailureCode::ProcessingError, "The payment never reached Conekta.");
    Observation::new(Progress::Failed(failure)).not_performed().look_again(None, payment.opened_at + DAY)
}
