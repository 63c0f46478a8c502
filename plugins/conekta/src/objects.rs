//! The parts of Conekta's objects that the plugin reads. Only what decides money has a strict type.

use apipay_plugin_sdk::Timestamp;
use apipay_plugin_sdk::lenient::Lenient;
use apipay_plugin_sdk::time::SECOND;
use serde::Deserialize;

/// Unix seconds.
#[derive(Clone, Copy, Deserialize)]
pub struct Seconds(u64);

impl Seconds {
    pub fn timestamp(self) -> Timestamp {
        self.0.saturating_mul(SECOND)
    }
}

#[derive(Deserialize)]
pub struct List<T> {
    pub has_more: Option<bool>,
    data: Option<Vec<T>>,
}

impl<T> List<T> {
    pub fn items(&self) -> &[T] {
        self.data.as_deref().unwrap_or_default()
    }
}

#[derive(Deserialize)]
pub struct Order {
    pub id: String,
    pub livemode: bool,
    pub payment_status: Option<String>,
    pub amount_refunded: Lenient<u64>,
    pub is_refundable: Lenient<bool>,
    pub metadata: Lenient<Metadata>,
    pub checkout: Lenient<Checkout>,
    pub next_action: Lenient<NextAction>,
    charges: Option<List<Charge>>,
}

impl Order {
    pub fn charges(&self) -> &[Charge] {
        self.charges.as_ref().map(List::items).unwrap_or_default()
    }

    /// Where the buyer passes 3D Secure.
    pub fn challenge_url(&self) -> Option<&str> {
        self.next_action.as_ref()?.redirect_to_url.as_ref()?.url.as_deref()
    }
}

/// Enough of an order to tell whose it is. The account's other orders may have any shape.
#[derive(Deserialize)]
pub struct Summary {
    pub id: String,
    pub livemode: Lenient<bool>,
    pub metadata: Lenient<Metadata>,
}

#[derive(Deserialize)]
pub struct Metadata {
    pub apipay_payment: Lenient<String>,
    pub apipay_order: Lenient<String>,
}

/// Its `status` is not read, since that stays `Issued` after the order has expired.
#[derive(Deserialize)]
pub struct Checkout {
    pub url: Lenient<String>,
    pub expires_at: Lenient<Seconds>,
}

#[derive(Deserialize)]
pub struct NextAction {
    redirect_to_url: Lenient<Link>,
}

#[derive(Deserialize)]
struct Link {
    url: Lenient<String>,
}

#[derive(Deserialize)]
pub struct Charge {
    pub id: String,
    pub status: String,
    pub amount: u64,
    pub currency: String,
    pub paid_at: Lenient<Seconds>,
    pub failure_code: Lenient<String>,
    pub failure_message: Lenient<String>,
    pub payment_method: Lenient<PaymentMethod>,
    pub chargeback: Lenient<Chargeback>,
    refunds: Option<List<Refund>>,
}

impl Charge {
    pub fn refunds(&self) -> &[Refund] {
        self.refunds.as_ref().map(List::items).unwrap_or_default()
    }

    /// `payment_method.type` does not tell: cash comes back under a chain's name.
    pub fn kind(&self) -> Kind {
        match self.payment_method.as_ref().and_then(|method| method.object.as_deref()) {
            Some("card_payment") => Kind::Card,
            Some("cash_payment") => Kind::Cash,
            Some("bank_transfer_payment") => Kind::Transfer,
            _ => Kind::Other,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Card,
    Cash,
    Transfer,
    Other,
}

#[derive(Deserialize)]
pub struct PaymentMethod {
    object: Lenient<String>,
    #[serde(rename = "type")]
    pub card_type: Lenient<String>,
    pub brand: Lenient<String>,
    pub last4: Lenient<String>,
    pub auth_code: Lenient<String>,
    pub expires_at: Lenient<Seconds>,
    pub reference: Lenient<String>,
    pub barcode_url: Lenient<String>,
    pub service_name: Lenient<String>,
    pub agreement: Lenient<String>,
    pub clabe: Lenient<String>,
    pub bank: Lenient<String>,
    pub receiving_account_holder_name: Lenient<String>,
}

#[derive(Deserialize)]
pub struct Refund {
    pub id: String,
    /// Negative.
    pub amount: i64,
    pub status: Option<String>,
    pub created_at: Lenient<Seconds>,
}

#[derive(Deserialize)]
pub struct Chargeback {
    pub id: String,
    pub status: String,
    pub reason: Lenient<String>,
}

#[derive(Deserialize)]
pub struct Transaction {
    pub charge: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub fee: i64,
    pub currency: String,
}

#[derive(Deserialize)]
pub struct Customer {
    pub id: String,
    pub livemode: bool,
}

#[derive(Deserialize)]
pub struct PaymentSource {
    pub id: String,
    pub brand: Lenient<String>,
    pub last4: Lenient<String>,
    pub exp_month: Lenient<String>,
    pub exp_year: Lenient<String>,
}

#[derive(Deserialize)]
pub struct Problem {
    pub object: String,
    #[serde(rename = "type")]
    pub kind: Lenient<String>,
    details: Lenient<Vec<ProblemDetail>>,
    /// The order of a declined card, though the schema does not promise it.
    pub data: Lenient<Order>,
}

#[derive(Deserialize)]
struct ProblemDetail {
    code: Lenient<String>,
    param: Lenient<String>,
    message: Lenient<String>,
    debug_message: Lenient<String>,
}

impl Problem {
    pub fn code(&self) -> Option<&str> {
        self.details.iter().flatten().find_map(|detail| detail.code.as_deref()).or(self.kind.as_deref())
    }

    /// The detail of the buyer's that Conekta refused, if it says that it was one.
    pub fn buyer_field(&self) -> Option<&str> {
        let mut params = self.details.iter().flatten().filter_map(|detail| detail.param.as_deref());
        params
            .find_map(|param| param.strip_prefix("customer_info.").filter(|it| ["name", "email", "phone"].contains(it)))
    }

    pub fn message(&self) -> Option<String> {
        let details = self.details.iter().flatten();
        let texts: Vec<_> = details.filter_map(|it| it.message.as_deref().or(it.debug_message.as_deref())).collect();
        (!texts.is_empty()).then(|| texts.join(" "))
    }
}
