//! A buyer who pays with no browser: on Checkout, at a till or in their bank's app.

use apipay_simulator_kit::{Buyer, NotPaid, OpenPayment, Paid};

use crate::cards::CARDS;
use crate::currency;
use crate::desk::Desk;
use crate::intents::Intent;
use crate::params::Metadata;
use crate::sessions::Session;

const ENDED: NotPaid = NotPaid::Impossible("Stripe takes no money for a payment that has ended");

pub fn pay(desk: &mut Desk, buyer: &Buyer) -> Result<Paid, NotPaid> {
    // An intent's attempts share the hub's id, so that is tried last.
    for key in ["apipay_order", "apipay_payment"] {
        let is_meant = |id: &str, metadata: &Metadata| {
            let has_page = buyer.url.as_ref().is_some_and(|url| url.ends_with(id));
            buyer.knows(id) || has_page || metadata.get(key).is_some_and(|value| buyer.knows(value))
        };
        let sells =
            |session: &Session| session.terms.as_ref().is_some_and(|terms| is_meant(&session.id, &terms.metadata));
        if let Some(session) = desk.records.sessions.matching(sells).pop() {
            return on_checkout(desk, session, buyer);
        }
        if let Some(intent) = desk.records.intents.matching(|intent| is_meant(&intent.id, &intent.metadata)).pop() {
            return by_slip(desk, intent, buyer);
        }
    }
    Err(NotPaid::Unknown)
}

fn on_checkout(desk: &mut Desk, mut session: Session, buyer: &Buyer) -> Result<Paid, NotPaid> {
    let terms = session.terms.as_ref().filter(|_| session.status == "open").ok_or(ENDED)?;
    check_amount(buyer, terms.amount, &terms.currency)?;
    session.submit(desk, CARDS[0], None);
    Ok(Paid::default())
}

fn by_slip(desk: &mut Desk, mut intent: Intent, buyer: &Buyer) -> Result<Paid, NotPaid> {
    intent.open_slip().filter(|slip| buyer.anyway || desk.now < slip.expires_at).ok_or(ENDED)?;
    check_amount(buyer, intent.amount, &intent.currency)?;
    intent.receive(desk);
    Ok(Paid::default())
}

fn check_amount(buyer: &Buyer, amount: u64, code: &str) -> Result<(), NotPaid> {
    match buyer.amount_minor {
        Some(paid) if paid != currency::iso_minor_units(amount, code) => {
            Err(NotPaid::Impossible("Stripe fixes the amount"))
        }
        _ => Ok(()),
    }
}

pub fn open_payments(desk: &Desk) -> Vec<OpenPayment> {
    let describe = |intent: &Intent| {
        let slip = intent.open_slip().filter(|slip| desk.now < slip.expires_at)?;
        let amount = currency::display(intent.amount, &intent.currency);
        let ending = &slip.code[slip.code.len() - 8..];
        let description = format!("{}, {amount}, code ending {ending}", slip.kind.name());
        Some(OpenPayment { id: intent.id.clone(), description })
    };
    desk.records.intents.iter().filter_map(describe).collect()
}
