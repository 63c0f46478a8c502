//! A buyer who pays with no browser: on the hosted page, at their bank or in their app.

use apipay_simulator_kit::{Account, Buyer, NotPaid, OpenPayment, Paid, Simulator};
use url::Url;

use crate::order::Order;
use crate::transactions::{Status, Transaction};
use crate::{Wompi, merchant, pages};

const FIXED_AMOUNT: NotPaid = NotPaid::Impossible("The integrity signature fixes the amount");

pub fn pay(simulator: &Simulator<Wompi>, account: &Account<Wompi>, buyer: &Buyer) -> Result<Paid, NotPaid> {
    let page = buyer.url.as_deref().and_then(|url| Url::parse(url).ok()).filter(|url| url.path() == pages::CHECKOUT);
    match page {
        Some(page) => on_page(&Order::read(simulator, page.query().unwrap_or("")).map_err(NotPaid::Impossible)?, buyer),
        None => finish(account, buyer),
    }
}

/// `anyway` stands for a second tab that was submitted at the same moment, or a slow bank.
fn on_page(order: &Order, buyer: &Buyer) -> Result<Paid, NotPaid> {
    if buyer.amount_minor.is_some_and(|amount| amount != order.amount_in_cents) {
        return Err(FIXED_AMOUNT);
    }
    match order.closed().filter(|_| !buyer.anyway) {
        Some(reason) => Err(NotPaid::Impossible(reason)),
        None => Ok(Paid { returned: vec![("id".to_owned(), order.submit("CARD", true))] }),
    }
}

fn finish(account: &Account<Wompi>, buyer: &Buyer) -> Result<Paid, NotPaid> {
    let mut records = account.records();
    let is_meant = |each: &&mut Transaction| buyer.knows(&each.id) || buyer.knows(&each.reference);
    let transaction = records.transactions.iter_mut().rfind(is_meant).ok_or(NotPaid::Unknown)?;
    if !awaits_buyer(transaction) {
        return Err(NotPaid::Impossible("The transaction is not waiting for the buyer"));
    }
    if buyer.amount_minor.is_some_and(|amount| amount != transaction.amount_in_cents) {
        return Err(FIXED_AMOUNT);
    }
    approve(account, transaction);
    Ok(Paid { returned: transaction.redirect_url.iter().map(|_| ("id".to_owned(), transaction.id.clone())).collect() })
}

pub fn approve(account: &Account<Wompi>, transaction: &mut Transaction) {
    let declines = transaction.method["financial_institution_code"] == merchant::DECLINING_BANK;
    transaction.end(account, if declines { Status::Declined } else { Status::Approved });
}

fn awaits_buyer(transaction: &Transaction) -> bool {
    transaction.status == Status::Pending && transaction.kind() != "CARD"
}

pub fn open_payments(account: &Account<Wompi>) -> Vec<OpenPayment> {
    let describe = |transaction: &Transaction| {
        let what = match transaction.method["phone_number"].as_str() {
            Some(phone) => format!("Nequi {phone}"),
            None => format!("{} {}", transaction.kind(), transaction.id),
        };
        OpenPayment {
            id: transaction.id.clone(),
            description: format!("{what}, {}", pesos(transaction.amount_in_cents)),
        }
    };
    account.records().transactions.iter().filter(|transaction| awaits_buyer(transaction)).map(describe).collect()
}

pub fn pesos(amount_in_cents: u64) -> String {
    format!("{}.{:02} COP", amount_in_cents / 100, amount_in_cents % 100)
}
