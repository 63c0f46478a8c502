//! Finds every transaction of a payment, and tells what became of a lost call.

use apipay_plugin_sdk::time::{self, DAY};
use apipay_plugin_sdk::{
    Account, ChargeStatus, Failure, FailureCode, Observation, OperationKind, Payment, Progress, Result, Unsettled, log,
};

use crate::objects::Transaction;
use crate::observe::{self, State};
use crate::{api, refunds};

/// The host bounds the requests of one call, and the lists in its result.
const MAX_HINTS: usize = 4;
const MAX_TRANSACTIONS: usize = 100;

struct Found {
    /// Those that took money, or may yet, come first.
    transactions: Vec<Transaction>,
    /// Wompi answered a search by the reference.
    searched: bool,
}

pub fn fetch(
    account: &Account,
    payment: &Payment,
    unsettled: Option<&Unsettled>,
    hints: &[String],
) -> Result<Observation> {
    let stored: Option<State> = payment.read_state()?;
    let Found { transactions, searched } = find(account, payment, stored.as_ref(), hints)?;
    if stored.is_none() && transactions.is_empty() {
        return Ok(not_found(payment, searched && unsettled.is_none_or(|lost| lost.overdue)));
    }
    let mut state = stored.unwrap_or_default();
    let refunds = refunds::follow(account, payment, &mut state, unsettled);
    let mut seen = Observation { refunds, ..observe::payment(account, payment, &state, &transactions) };
    match unsettled.map(|lost| (&lost.kind, &lost.operation)) {
        // A cancel only reads, so this read completes it.
        Some((OperationKind::Cancel, _)) => {
            seen = abandoned(seen, &transactions);
            seen.not_performed = seen.progress == Progress::Processing;
        }
        Some((OperationKind::Refund(target), operation)) => {
            let charge = transactions.iter().find(|transaction| transaction.id == target.charge_reference);
            seen.not_performed = charge.is_some_and(|charge| refunds::shows_undone(account, charge, operation, target));
        }
        _ => {}
    }
    Ok(seen)
}

/// Wompi cannot close a page or withdraw a transaction. Unless the buyer has paid, the payment ends here and is watched.
pub fn give_up(account: &Account, payment: &Payment) -> Result<Observation> {
    let state = payment.require_state()?;
    let Found { transactions, .. } = find(account, payment, Some(&state), &[])?;
    Ok(abandoned(observe::payment(account, payment, &state, &transactions), &transactions))
}

fn abandoned(seen: Observation, transactions: &[Transaction]) -> Observation {
    let is_unpaid = |each: &Transaction| observe::status(each) == ChargeStatus::Rejected || observe::awaits_buyer(each);
    match seen.progress {
        Progress::AwaitingBuyer(_) | Progress::Processing if transactions.iter().all(is_unpaid) => {
            Observation { progress: Progress::Canceled, payable_until: None, ..seen }
        }
        _ => seen,
    }
}

/// The reference lets an event name the payment, even after a search has missed its transaction.
fn not_found(payment: &Payment, surely: bool) -> Observation {
    let seen = Observation::undetermined().with_reference(&payment.order_id);
    if !surely {
        return seen;
    }
    let failure = Failure::new(FailureCode::ProcessingError, "The payment never reached Wompi.");
    let until = (payment.opened_at + DAY).max(time::now());
    Observation { progress: Progress::Failed(failure), ..seen }.not_performed().look_again(None, until)
}

fn find(account: &Account, payment: &Payment, state: Option<&State>, hints: &[String]) -> Result<Found> {
    let mut transactions = Vec::new();
    let on_page = state.is_some_and(|state| state.page_closes_at.is_some());
    // A page can collect any number of declines, and they never change.
    for known in payment.charges.iter().filter(|known| !on_page || known.status != ChargeStatus::Rejected) {
        add(&mut transactions, payment, api::get(account, "transactions", &known.reference)?);
    }
    let is_new = |id: &&String| **id != payment.order_id && payment.charge(id).is_none();
    for id in hints.iter().filter(is_new).take(MAX_HINTS) {
        let Ok(path) = api::path("transactions", id) else { continue };
        let response = api::request(account, "GET", &path).send()?;
        if !is_refusal(response.status) {
            add(&mut transactions, payment, api::data(&response)?);
        }
    }
    let mut searched = false;
    if on_page || transactions.is_empty() {
        let is_paid = transactions.iter().any(|each| observe::status(each) == ChargeStatus::Captured);
        let rows = search(account, &payment.order_id).or_else(|error| if is_paid { Ok(None) } else { Err(error) })?;
        // Rows of another reference would show that Wompi ignored the filter.
        searched = rows.as_ref().is_some_and(|rows| rows.iter().all(|row| row.reference == payment.order_id));
        rows.into_iter().flatten().for_each(|row| add(&mut transactions, payment, row));
    }
    transactions.sort_by_key(|each| observe::status(each) == ChargeStatus::Rejected);
    transactions.truncate(MAX_TRANSACTIONS);
    Ok(Found { transactions, searched })
}

/// Anyone can name a transaction, so only its reference makes it this payment's.
fn add(transactions: &mut Vec<Transaction>, payment: &Payment, read: Transaction) {
    if read.reference == payment.order_id && transactions.iter().all(|known| known.id != read.id) {
        transactions.push(read);
    }
}

/// None if Wompi refuses the search, which is in its OpenAPI document and not in its guides. Events and returns
/// are then the only news.
pub fn search(account: &Account, reference: &str) -> Result<Option<Vec<Transaction>>> {
    let response = api::request(account, "GET", "transactions").query("reference", reference).send()?;
    if is_refusal(response.status) {
        log::warn(format!("Wompi refused a search by reference: {}", api::error(&response).message()));
        return Ok(None);
    }
    api::data(&response).map(Some)
}

/// There is no such thing to read, as opposed to a wrong key or an outage.
fn is_refusal(status: u16) -> bool {
    matches!(status, 400 | 404 | 405 | 422)
}
