//! A buyer who pays whatever an order has open.

use apipay_simulator_kit::{Account, Buyer, NotPaid, OpenPayment, Paid};

use crate::orders::Order;
use crate::{Conekta, cards, pages};

pub fn pay(account: &Account<Conekta>, buyer: &Buyer) -> Result<Paid, NotPaid> {
    let mut records = account.records();
    let tagged =
        |order: &Order, tag| order.metadata.get(tag).and_then(|id| id.as_str()).is_some_and(|id| buyer.knows(id));
    let sent_to = |order: &Order| buyer.url.as_ref().is_some_and(|url| url.contains(&order.id));
    let exact = |order: &Order| buyer.knows(&order.id) || tagged(order, "apipay_order") || sent_to(order);
    // A payment's id is on the order of each of its attempts.
    let latest = || records.orders.iter().rposition(|order| tagged(order, "apipay_payment"));
    let place = records.orders.iter().rposition(exact).or_else(latest).ok_or(NotPaid::Unknown)?;
    let order = &mut records.orders[place];

    if !order.is_open() && !buyer.anyway {
        return Err(NotPaid::Impossible("The order is not open"));
    }
    if order.reference().is_some() {
        order.receive(account, buyer.amount_minor.unwrap_or(order.amount));
        return Ok(Paid::default());
    }
    if order.is_paid() || buyer.amount_minor.is_some_and(|amount| amount != order.amount) {
        return Err(NotPaid::Impossible("A card is charged once, for the order's amount"));
    }
    if order.page.is_some() {
        order.charge_card(account, cards::APPROVED);
    } else {
        order.authenticate(account, true).ok_or(NotPaid::Impossible("The order waits for no buyer"))?;
    }
    Ok(Paid { returned: pages::returned(order) })
}

pub fn open_references(records: &Conekta) -> Vec<OpenPayment> {
    let offer = |order: &Order| {
        let description = format!("{}, {}", order.reference()?.method.describe(), pages::pesos(order.amount));
        Some(OpenPayment { id: order.id.clone(), description })
    };
    records.orders.iter().filter(|order| order.is_open()).filter_map(offer).collect()
}
