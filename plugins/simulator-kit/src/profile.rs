//! What lets a program that knows nothing of a gateway use its simulator: accounts that work, and a buyer who pays.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// An account that works against a simulator.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Profile {
    /// A name for it at the hub.
    pub gateway_id: String,
    /// What `?credential=` takes.
    pub credential: String,
    /// The plugin's settings, secret or not.
    pub settings: BTreeMap<String, String>,
    /// The gateway must be given the hub's webhook URL, and is not told it with each payment.
    pub needs_webhook_url: bool,
    pub ways: Vec<Way>,
}

/// A payment that the account approves. Its payer is to have an e-mail, a name of two words and a phone.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Way {
    pub currency: String,
    pub amount_minor: u64,
    /// None for the gateway's own page.
    pub method: Option<String>,
    /// In the forms that the hub gives a plugin.
    pub fields: BTreeMap<String, String>,
    /// It may be good for one payment only.
    pub token: Option<String>,
}

impl Profile {
    pub fn new(gateway_id: &str, credential: &str, settings: &[(&str, &str)]) -> Self {
        Self {
            gateway_id: gateway_id.into(),
            credential: credential.into(),
            settings: owned(settings),
            ..Self::default()
        }
    }

    pub fn needing_webhook_url(self) -> Self {
        Self { needs_webhook_url: true, ..self }
    }

    pub fn way(mut self, way: Way) -> Self {
        self.ways.push(way);
        self
    }
}

impl Way {
    pub fn page(currency: &str, amount_minor: u64) -> Self {
        Self { currency: currency.into(), amount_minor, ..Self::default() }
    }

    pub fn method(self, method: &str, fields: &[(&str, &str)]) -> Self {
        Self { method: Some(method.into()), fields: owned(fields), ..self }
    }

    pub fn token(self, token: impl Into<String>) -> Self {
        Self { token: Some(token.into()), ..self }
    }
}

fn owned(pairs: &[(&str, &str)]) -> BTreeMap<String, String> {
    pairs.iter().map(|&(name, value)| (name.into(), value.into())).collect()
}

/// A buyer who pays what a gateway has open for one payment.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Buyer {
    /// Ids of the payment, of which the gateway knows at least one: the hub's `pi_…`, the order id, the gateway's own.
    pub ids: Vec<String>,
    /// Where the buyer was sent, if anywhere, with the redirect's fields in its query.
    pub url: Option<String>,
    /// Pays this in place of what was asked.
    pub amount_minor: Option<u64>,
    /// The money arrives though the payment is closed, past its time or paid already.
    pub anyway: bool,
}

impl Buyer {
    pub fn knows(&self, id: &str) -> bool {
        self.ids.iter().any(|known| known == id)
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Paid {
    /// What the buyer's browser would bring back, if it comes back.
    pub returned: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotPaid {
    /// The gateway has no such payment: 404.
    Unknown,
    /// The real gateway would not let it happen, for this reason: 409.
    Impossible(&'static str),
}

/// Something that waits for a buyer, and has no page of its own.
#[derive(Clone, Debug)]
pub struct OpenPayment {
    /// One that [`Buyer::ids`] can hold.
    pub id: String,
    /// Its method, amount and code, by which a person finds it.
    pub description: String,
}
