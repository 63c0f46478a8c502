//! A buyer who pays with no browser.

use apipay_simulator_kit::{Account, Buyer, NotPaid, OpenPayment, Paid};
use rust_decimal::Decimal;
use serde_json::Value;

use crate::cards::Card;
use crate::payment::{Payment, Status};
use crate::seller::Seller;
use crate::{MercadoPago, checkout, tickets};

pub(crate) fn open_payments(account: &Account<MercadoPago>) -> Vec<OpenPayment> {
    let records = account.records();
    let waiting = records.payments.iter().filter(|one| one.status == Status::Pending && one.card.is_none());
    let describe = |one: &Payment| {
        let method = one.ticket.as_ref().map_or("Voucher", |ticket| ticket.method.name());
        let description = format!("{method}, {} {}, operation {}", one.amount, one.seller.site.currency, one.id);
        OpenPayment { id: one.id.to_string(), description }
    };
    waiting.map(describe).collect()
}

pub(crate) fn pay(account: &Account<MercadoPago>, buyer: &Buyer) -> Result<Paid, NotPaid> {
    let site = Seller::of(account).site;
    let amount = buyer.amount_minor.map(|minor| site.major_units(minor));
    let amount = amount.map(|amount| amount.ok_or(NotPaid::Impossible("That is no amount here"))).transpose()?;
    let mut records = account.records();
    // The attempts at one payment share a reference, so it is the last thing to go by.
    for by_reference in [false, true] {
        let knows = |id: &str, fields: &Value| {
            let name = if by_reference { &fields["external_reference"] } else { &fields["metadata"]["apipay_order"] };
            buyer.knows(id) || name.as_str().is_some_and(|name| buyer.knows(name))
        };
        let is_theirs = |one: &Payment| match one.merchant_order_id {
            Some(_) => one.status == Status::Pending && buyer.knows(&one.id.to_string()),
            None => knows(&one.id.to_string(), &one.request),
        };
        if let Some(at) = records.payments.iter().rposition(is_theirs) {
            return pay_payment(account, &mut records.payments, at, amount, buyer.anyway);
        }
        if let Some(at) = records.preferences.iter().rposition(|one| knows(&one.id, &one.fields)) {
            return pay_checkout(account, &mut records, at, amount, buyer.anyway);
        }
    }
    Err(NotPaid::Unknown)
}

/// Mercado Pago says that it gives late money back by itself, and says nothing of a code that is paid twice or for
/// another amount. Each is simulated at its worst: the seller gets the money, the second time as a payment of its own.
fn pay_payment(
    account: &Account<MercadoPago>,
    payments: &mut Vec<Payment>,
    at: usize,
    amount: Option<Decimal>,
    anyway: bool,
) -> Result<Paid, NotPaid> {
    let payment = &mut payments[at];
    let is_open = payment.status == Status::Pending;
    if payment.card.is_some() && (!is_open || amount.is_some()) {
        return Err(NotPaid::Impossible("A card is charged once, for what was asked"));
    }
    if !is_open && !anyway {
        return Err(NotPaid::Impossible("This payment is not open"));
    }
    let paid = Paid { returned: tickets::returned(payment) };
    if payment.approved_at.is_none() {
        payment.amount = amount.unwrap_or(payment.amount);
        payment.set(account, Status::Approved, "accredited");
    } else {
        let mut again = Payment::new(account, payment.request.clone(), amount.unwrap_or(payment.amount), None);
        again.ticket.clone_from(&payment.ticket);
        again.set(account, Status::Approved, "accredited");
        payments.push(again);
    }
    Ok(paid)
}

fn pay_checkout(
    account: &Account<MercadoPago>,
    records: &mut MercadoPago,
    at: usize,
    amount: Option<Decimal>,
    anyway: bool,
) -> Result<Paid, NotPaid> {
    let preference = &records.preferences[at];
    if preference.has_expired(account.now()) && !anyway {
        return Err(NotPaid::Impossible("This checkout has expired"));
    }
    let due = checkout::due(preference, &records.payments);
    if amount.is_some_and(|amount| amount > due) {
        return Err(NotPaid::Impossible("The checkout takes no more than is due"));
    }
    let payment = checkout::try_to_pay(account, preference, amount.unwrap_or(due), Some(Card::test_visa("APRO")));
    let returned = checkout::returned(preference, payment.seller.site, Some(&payment));
    records.payments.push(payment);
    Ok(Paid { returned })
}
