//! Turns an order into the host's observation. Its charges decide, and a status that is not known here decides nothing.

use apipay_plugin_sdk::time::{DAY, HOUR};
use apipay_plugin_sdk::{
    Account, Card, Charge, ChargeStatus, Dispute, DisputeStatus, Failure, FailureCode, LookAgain, Money, NextAction,
    Observation, Payment, Progress, Receipt, Redirect, Refund, RefundStatus, Result, Timestamp,
};
use serde::{Deserialize, Serialize};

use crate::objects::{self, Kind, Order, Seconds};
use crate::references::Reference;
use crate::{failure, mode};

#[derive(Serialize, Deserialize)]
pub struct State {
    pub order: String,
}

pub fn order(account: &Account, payment: &Payment, order: &Order) -> Result<Observation> {
    mode::check(account, order.livemode)?;
    // A reference is no try at taking money until it is paid.
    let references: Vec<_> = order.charges().iter().filter_map(Reference::of).collect();
    let tries = order.charges().iter().filter(|tried| Reference::of(tried).is_none());
    let charges: Vec<_> = tries.map(|tried| charge(payment, order, tried)).collect();
    let paid = charges.iter().any(|charge| matches!(charge.status, ChargeStatus::Captured | ChargeStatus::Authorized));
    let standing = match references.iter().rfind(|reference| reference.is_open()) {
        _ if paid => Observation::new(Progress::Completed),
        Some(open) => open.observe(account),
        None => Observation::new(progress(order, &charges, references.last())),
    };
    let watch_until = watch_until(payment, order, &standing.progress, &references);
    let seen = Observation {
        payment_id: order.metadata.as_ref().and_then(|metadata| metadata.apipay_payment.0.clone()),
        charges,
        refunds: order.charges().iter().flat_map(refunds).collect(),
        disputes: order.charges().iter().filter_map(dispute).collect(),
        references: order.charges().iter().map(|charge| charge.id.clone()).collect(),
        look_again: watch_until.map(|until| LookAgain { after_seconds: None, until }),
        ..standing
    };
    Ok(seen.with_reference(&order.id).with_gateway_reference(&order.id).with_state(&State { order: order.id.clone() }))
}

pub fn has_charge(seen: &Observation, status: ChargeStatus) -> bool {
    seen.charges.iter().any(|charge| charge.status == status)
}

pub fn has_ended(seen: &Observation) -> bool {
    matches!(seen.progress, Progress::Failed(_) | Progress::Canceled | Progress::Expired)
}

/// Of an order with no money and no open reference.
fn progress(order: &Order, charges: &[Charge], last_reference: Option<&Reference>) -> Progress {
    let redirect = |redirect| Progress::AwaitingBuyer(Some(NextAction::Redirect(redirect)));
    let status = order.payment_status.as_deref().unwrap_or("pending_payment");
    let undecided = |charge: &Charge| charge.status == ChargeStatus::Pending && charge.raw_status != "pending_payment";
    match status {
        _ if charges.iter().any(undecided) => return Progress::Processing,
        "expired" => return Progress::Expired,
        "canceled" | "voided" => return Progress::Canceled,
        "pending_payment" | "declined" => {}
        // Such as `paid`, with no charge to show for it yet.
        _ => return Progress::Processing,
    }
    // A declined card ends nothing while the page is open: the buyer may try another.
    if let Some(page) = order.checkout.as_ref() {
        let expires_at = page.expires_at.map(Seconds::timestamp);
        let open = |url| redirect(Redirect { expires_at, ..Redirect::get(url) });
        return page.url.as_deref().map_or(Progress::AwaitingBuyer(None), open);
    }
    if let Some(reference) = last_reference {
        return if reference.has_expired() { Progress::Expired } else { Progress::Canceled };
    }
    match (charges.last(), order.challenge_url()) {
        (Some(Charge { failure: Some(failure), .. }), _) => Progress::Failed(failure.clone()),
        (Some(Charge { status: ChargeStatus::Voided, .. }), _) => Progress::Canceled,
        (None, _) if status == "declined" => {
            Progress::Failed(Failure::new(FailureCode::AuthenticationFailed, "The card was not authenticated."))
        }
        (_, Some(url)) => redirect(Redirect::get(url)),
        (_, None) => Progress::Processing,
    }
}

/// Until when money may yet come. That a cancel closes a page or a challenge is not certain, and neither is that
/// the account's events reach the host.
fn watch_until(payment: &Payment, order: &Order, progress: &Progress, references: &[Reference]) -> Option<Timestamp> {
    let unpaid = !matches!(progress, Progress::Completed | Progress::Failed(_));
    let page_end = order.checkout.as_ref().map(|page| page.expires_at.map_or(payment.expires_at, Seconds::timestamp));
    let browser_end = page_end.or(order.challenge_url().map(|_| payment.expires_at)).filter(|_| unpaid);
    let reference_ends = references.iter().map(|reference| reference.expires_at().unwrap_or(payment.expires_at));
    reference_ends.map(|end| end.saturating_add(DAY)).chain(browser_end.map(|end| end.saturating_add(HOUR))).max()
}

fn is_paid(charge: &objects::Charge) -> bool {
    matches!(charge.status.as_str(), "paid" | "partially_refunded" | "refunded" | "charged_back")
}

fn money(charge: &objects::Charge, minor: u64) -> Money {
    Money::new(minor, &charge.currency)
}

fn charge(payment: &Payment, order: &Order, charge: &objects::Charge) -> Charge {
    let closed = |status: &str| matches!(status, "expired" | "canceled" | "voided");
    let status = match charge.status.as_str() {
        _ if is_paid(charge) => ChargeStatus::Captured,
        "pre_authorized" if order.payment_status.as_deref().is_some_and(closed) => ChargeStatus::Voided,
        "pre_authorized" => ChargeStatus::Authorized,
        "declined" => ChargeStatus::Rejected,
        status if closed(status) => ChargeStatus::Voided,
        _ => ChargeStatus::Pending,
    };
    let card = charge.payment_method.as_ref().filter(|_| charge.kind() == Kind::Card);
    let seen = Charge {
        card: card.map(|card| Card { brand: card.brand.0.clone(), last4: card.last4.0.clone() }),
        refundable: status != ChargeStatus::Captured || is_refundable(order, charge),
        ..Charge::new(&charge.id, status, &charge.status, money(charge, charge.amount))
    };
    match status {
        ChargeStatus::Captured | ChargeStatus::Authorized => seen.with_receipt(receipt(payment, order, charge)),
        ChargeStatus::Rejected => {
            seen.with_failure(failure::of(charge.failure_code.as_deref(), charge.failure_message.0.clone()))
        }
        ChargeStatus::Pending | ChargeStatus::Voided => seen,
    }
}

/// A refund names an order, and so cannot choose between two paid charges. A card's is always tried: when its
/// time has run out, Conekta says so.
fn is_refundable(order: &Order, charge: &objects::Charge) -> bool {
    let alone = order.charges().iter().filter(|charge| is_paid(charge)).count() == 1;
    alone && (charge.kind() == Kind::Card || *order.is_refundable == Some(true))
}

fn receipt(payment: &Payment, order: &Order, charge: &objects::Charge) -> Receipt {
    let method = charge.payment_method.as_ref();
    let payment_type = match charge.kind() {
        Kind::Card => method.and_then(|card| card.card_type.0.clone()),
        Kind::Cash => Some("cash".to_owned()),
        Kind::Transfer => Some("bank_transfer".to_owned()),
        Kind::Other => None,
    };
    Receipt {
        authorization_code: method.and_then(|method| method.auth_code.0.clone()),
        authorized_at: charge.paid_at.map(Seconds::timestamp),
        payment_type,
        // The page only offers a plan, and the order does not say whether the buyer took it.
        installments: payment.installments.filter(|_| order.checkout.is_none()),
        ..Receipt::default()
    }
}

fn refunds(charge: &objects::Charge) -> impl Iterator<Item = Refund> {
    charge.refunds().iter().map(|refund| {
        // A card's refund comes with no status. Of the others only `pending` is documented.
        let (status, raw_status) =
            refund.status.as_deref().map_or((RefundStatus::Succeeded, "refunded"), |raw| (RefundStatus::Pending, raw));
        Refund::new(&charge.id, status, raw_status, money(charge, refund.amount.unsigned_abs()))
            .with_reference(&refund.id)
    })
}

/// A chargeback has no amount of its own.
fn dispute(charge: &objects::Charge) -> Option<Dispute> {
    let chargeback = charge.chargeback.as_ref()?;
    Some(Dispute {
        reference: chargeback.id.clone(),
        charge_reference: charge.id.clone(),
        status: match chargeback.status.as_str() {
            "won" => DisputeStatus::Won,
            "lost" => DisputeStatus::Lost,
            _ => DisputeStatus::Open,
        },
        raw_status: chargeback.status.clone(),
        amount: money(charge, charge.amount),
        reason: chargeback.reason.0.clone(),
    })
}
