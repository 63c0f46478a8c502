//! The parts of Wompi's objects that the plugin reads. Only a field that decides money can make one unreadable.

use apipay_plugin_sdk::lenient::{Lenient, Text};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Transaction {
    pub id: String,
    pub status: String,
    pub reference: String,
    /// Centavos, which are the ISO minor unit.
    pub amount_in_cents: u64,
    pub currency: String,
    pub status_message: Lenient<String>,
    pub created_at: Lenient<String>,
    pub finalized_at: Lenient<String>,
    pub payment_method_type: Lenient<String>,
    pub payment_method: Lenient<PaymentMethod>,
}

impl Transaction {
    pub fn kind(&self) -> &str {
        self.payment_method_type.as_deref().unwrap_or_default()
    }

    pub fn extra(&self) -> Option<&Extra> {
        self.payment_method.as_ref()?.extra.as_ref()
    }

    /// PSE's page, which Wompi adds some time after the transaction is made.
    pub fn bank_url(&self) -> Option<&str> {
        self.extra()?.async_payment_url.as_deref().filter(|url| !url.is_empty())
    }
}

#[derive(Deserialize)]
pub struct PaymentMethod {
    pub installments: Lenient<u8>,
    pub phone_number: Lenient<String>,
    pub extra: Lenient<Extra>,
}

#[derive(Deserialize)]
pub struct Extra {
    pub brand: Lenient<String>,
    pub last_four: Lenient<String>,
    pub card_type: Lenient<String>,
    pub async_payment_url: Lenient<String>,
}

#[derive(Deserialize)]
pub struct Refund {
    pub id: Text,
    pub status: String,
    pub transaction_id: String,
    pub amount_in_cents: u64,
    /// The operation's id, on the hub's own.
    pub reference: Lenient<String>,
    pub status_message: Lenient<String>,
}

#[derive(Deserialize)]
pub struct PaymentSource {
    pub id: u64,
    pub status: String,
    pub public_data: Lenient<PublicData>,
}

#[derive(Default, Deserialize)]
pub struct PublicData {
    pub brand: Lenient<String>,
    pub last_four: Lenient<String>,
    pub exp_month: Lenient<String>,
    pub exp_year: Lenient<String>,
}
