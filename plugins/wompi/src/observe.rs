//! Turns the transactions of one reference into an observation. A status that is not known here decides nothing.

use apipay_plugin_sdk::time::{self, DAY, MINUTE, SECOND};
use apipay_plugin_sdk::{
    Account, Advice, Card, Charge, ChargeStatus, Failure, FailureCode, Instructions, Label, Money, Observation,
    Payment, Progress, Receipt, Redirect, Timestamp,
};
use serde::{Deserialize, Serialize};

use crate::objects::Transaction;
use crate::settings;

/// A buyer who submits the page at the last moment can still try again for some minutes.
const PAGE_MARGIN: u64 = 15 * MINUTE;
/// Cash that was chosen on the page stays pending for days.
const LONGEST_PENDING: u64 = 7 * DAY;
/// What a buyer at their bank or in their app is given, however little time the payment had left.
const TIME_TO_APPROVE: u64 = 30 * MINUTE;

#[derive(Default, Serialize, Deserialize)]
pub struct State {
    /// None for a transaction made through the API.
    pub page_closes_at: Option<Timestamp>,
    /// The refunds that Wompi has yet to decide.
    pub pending_refunds: Vec<String>,
}

pub fn payment(account: &Account, payment: &Payment, state: &State, transactions: &[Transaction]) -> Observation {
    let with_status = |wanted| transactions.iter().find(|transaction| status(transaction) == wanted);
    let (paid, pending) = (with_status(ChargeStatus::Captured), with_status(ChargeStatus::Pending));
    let mut seen = match (paid, pending, state.page_closes_at) {
        (Some(_), ..) => Observation::new(Progress::Completed),
        (_, Some(_), Some(_)) => Observation::new(Progress::Processing),
        (_, Some(pending), None) => next_step(payment, pending),
        // A decline ends nothing on the page: the buyer's next try is another transaction.
        (.., Some(_)) => Observation::new(Progress::AwaitingBuyer(None)),
        _ => Observation::new(transactions.first().map(failure).map_or(Progress::Undetermined, Progress::Failed)),
    };
    let shown = paid.or(pending).or(transactions.first());
    seen.gateway_reference = Some(shown.map_or(&payment.order_id, |shown| &shown.id).clone());
    seen.charges = transactions.iter().map(|transaction| charge(account, transaction)).collect();
    seen.references = transactions.iter().map(|transaction| transaction.id.clone()).collect();
    let seen = seen.with_reference(&payment.order_id).with_state(state);

    // Nothing can be closed at Wompi, so the payment is watched, canceled or not, for as long as money can come.
    match (pending, state.page_closes_at) {
        (Some(_), _) => seen.look_again(None, payment.expires_at + LONGEST_PENDING),
        // Once it is paid, one last look finds a second payment whose event was lost.
        (None, Some(closes_at)) => seen.look_again(paid.map(|_| (DAY / SECOND) as u32), closes_at + PAGE_MARGIN),
        (None, None) => seen,
    }
}

fn next_step(payment: &Payment, pending: &Transaction) -> Observation {
    let step = match (pending.kind(), pending.bank_url()) {
        ("NEQUI", _) => {
            let phone = pending.payment_method.as_ref().and_then(|method| method.phone_number.as_deref());
            let label = Label::new("Nequi number", "Número Nequi", "Número Nequi");
            let approval = Observation::approval(Instructions::default());
            match phone {
                Some(phone) => approval.with_detail(label, phone),
                None => approval,
            }
        }
        (_, Some(url)) => Observation::redirect(Redirect::get(url)),
        _ => return Observation::new(Progress::Processing),
    };
    step.payable_until(payment.opened_at + TIME_TO_APPROVE)
}

pub fn status(transaction: &Transaction) -> ChargeStatus {
    match transaction.status.as_str() {
        // A voided payment had been taken, so it counts as captured and refunded.
        "APPROVED" | "VOIDED" => ChargeStatus::Captured,
        "DECLINED" | "ERROR" => ChargeStatus::Rejected,
        _ => ChargeStatus::Pending,
    }
}

/// Pending on the buyer, and not on a card's issuer.
pub fn awaits_buyer(transaction: &Transaction) -> bool {
    status(transaction) == ChargeStatus::Pending && !matches!(transaction.kind(), "CARD" | "")
}

pub fn charge(account: &Account, transaction: &Transaction) -> Charge {
    let (kind, has_api) = (transaction.kind(), settings::has_refunds_api(account));
    let amount = Money::new(transaction.amount_in_cents, &transaction.currency);
    let card = transaction.extra().filter(|_| kind == "CARD").map(|extra| Card {
        brand: extra.brand.as_deref().map(str::to_ascii_lowercase),
        last4: extra.last_four.0.clone(),
    });
    let seen = Charge {
        card,
        refunded_total_minor: (transaction.status == "VOIDED").then_some(amount.minor),
        partial_refunds: has_api && kind == "CARD",
        refundable: matches!(kind, "CARD" | "") || has_api && matches!(kind, "NEQUI" | "BANCOLOMBIA_TRANSFER"),
        ..Charge::new(&transaction.id, status(transaction), &transaction.status, amount)
    };
    match seen.status {
        ChargeStatus::Captured => seen.with_receipt(receipt(transaction)),
        ChargeStatus::Rejected => seen.with_failure(failure(transaction)),
        // This detail lets the buyer leave it for another way to pay.
        _ if awaits_buyer(transaction) => {
            let details = vec![("awaiting".to_owned(), kind.to_ascii_lowercase())];
            seen.with_receipt(Receipt { details, ..Receipt::default() })
        }
        _ => seen,
    }
}

fn receipt(transaction: &Transaction) -> Receipt {
    let card_type = transaction.extra().and_then(|extra| extra.card_type.as_deref());
    Receipt {
        authorized_at: transaction.finalized_at.as_deref().and_then(time::parse),
        payment_type: card_type.or(transaction.payment_method_type.as_deref()).map(str::to_ascii_lowercase),
        installments: transaction.payment_method.as_ref().and_then(|method| method.installments.0),
        ..Receipt::default()
    }
}

/// Wompi gives a sentence in Spanish and no code, so nothing shows that another gateway would do better.
fn failure(transaction: &Transaction) -> Failure {
    let code = if transaction.status == "ERROR" { FailureCode::ProcessingError } else { FailureCode::Declined };
    let message = transaction.status_message.as_deref().unwrap_or("The payment was declined.");
    Failure::new(code, message).with_gateway_code(&transaction.status).with_advice(Advice::Later)
}
