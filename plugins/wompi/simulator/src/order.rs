//! The signed order in the hosted page's URL. Wompi holds nothing of it until the buyer submits.

use std::collections::HashMap;

use apipay_simulator_kit::{Account, Simulator};
use chrono::{DateTime, Utc};
use serde_json::json;
use url::{Host, Url, form_urlencoded};

use crate::Wompi;
use crate::cards::Card;
use crate::create::SMALLEST_AMOUNT;
use crate::keys::Keys;
use crate::transactions::{Status, Transaction};

pub struct Order {
    pub account: Account<Wompi>,
    pub reference: String,
    pub amount_in_cents: u64,
    pub redirect_url: Option<String>,
    expires_at: Option<DateTime<Utc>>,
}

impl Order {
    /// Or why Wompi would not show the page.
    pub fn read(simulator: &Simulator<Wompi>, query: &str) -> Result<Self, &'static str> {
        let fields: HashMap<_, _> = form_urlencoded::parse(query.as_bytes()).collect();
        let field = |name: &str| fields.get(name).map(AsRef::<str>::as_ref);
        let keys = field("public-key").and_then(|key| Keys::parse(key, "pub")).ok_or("The public key is not valid")?;
        let reference = field("reference").ok_or("There is no reference")?;
        let currency = field("currency").filter(|code| *code == "COP").ok_or("The currency must be COP")?;
        let amount = field("amount-in-cents").and_then(|amount| amount.parse().ok());
        let amount =
            amount.filter(|amount| *amount >= SMALLEST_AMOUNT).ok_or("The amount must be at least 1,500 pesos")?;
        let expiry = field("expiration-time");
        if field("signature:integrity") != Some(&keys.integrity(reference, amount, currency, expiry.unwrap_or(""))) {
            return Err("The integrity signature is wrong");
        }
        let expires_at = expiry.map(str::parse).transpose().map_err(|_| "The expiration time is not valid")?;
        let (account, redirect_url) = (simulator.account(&keys.private()), field("redirect-url").map(str::to_owned));
        if account.records().switches.refuse_loopback && redirect_url.as_deref().is_some_and(is_loopback) {
            return Err("The redirect URL is not allowed");
        }
        Ok(Self { account, reference: reference.to_owned(), amount_in_cents: amount, redirect_url, expires_at })
    }

    /// Why it can no longer be paid.
    pub fn closed(&self) -> Option<&'static str> {
        if self.expires_at.is_some_and(|time| time <= self.account.now()) {
            return Some("The time to pay has run out");
        }
        self.account.records().is_used(&self.reference).then_some("This reference has been paid")
    }

    /// Makes a transaction, and gives its id. Cash stays pending.
    pub fn submit(&self, kind: &str, approved: bool) -> String {
        let method = match kind {
            "CARD" => json!({"type": kind, "installments": 1, "extra": Card::test(approved).json()}),
            _ => json!({"type": kind}),
        };
        let mut transaction = Transaction::new(&self.account, &self.reference, self.amount_in_cents, method);
        let (id, mut records) = (transaction.id.clone(), self.account.records());
        if !approved {
            transaction.end(&self.account, Status::Declined);
        } else if kind != "BANCOLOMBIA_COLLECT" {
            transaction.end(&self.account, Status::Approved);
        }
        records.transactions.push(transaction);
        id
    }
}

fn is_loopback(url: &str) -> bool {
    Url::parse(url).is_ok_and(|url| match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    })
}
