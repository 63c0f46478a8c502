//! The body of `POST /orders`, and what Conekta refuses in it.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use url::Url;

use crate::orders::DAY;
use crate::wire::{Result, require};

const MONTHLY_PLANS: [u8; 5] = [3, 6, 9, 12, 18];
const PAGE_METHODS: [&str; 7] = ["card", "cash", "bank_transfer", "bnpl", "pay_by_bank", "apple", "google"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewOrder {
    currency: String,
    pub customer_info: CustomerInfo,
    pub line_items: Vec<Line>,
    #[serde(default)]
    pub metadata: Map<String, Value>,
    #[serde(default)]
    pub charges: Vec<NewCharge>,
    pub checkout: Option<NewPage>,
    #[serde(default)]
    pub pre_authorize: bool,
    pub three_ds_mode: Option<String>,
    pub return_url: Option<String>,
    shipping_contact: Option<Shipping>,
}

#[derive(Deserialize, Serialize)]
#[serde(untagged, expecting = "customer_info needs a customer_id, or a name, an email and a phone")]
pub enum CustomerInfo {
    Known { customer_id: String },
    Given(Person),
}

#[derive(Deserialize, Serialize)]
pub struct Person {
    pub name: String,
    pub email: String,
    pub phone: String,
}

#[derive(Deserialize, Serialize)]
pub struct Line {
    name: String,
    unit_price: i32,
    quantity: u16,
}

#[derive(Deserialize)]
struct Shipping {
    address: Map<String, Value>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewCharge {
    pub payment_method: NewMethod,
    pub reference_id: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewMethod {
    #[serde(rename = "type")]
    pub kind: MethodType,
    pub token_id: Option<String>,
    pub payment_source_id: Option<String>,
    pub expires_at: Option<i64>,
    monthly_installments: Option<u8>,
    #[serde(rename = "customer_ip_address")]
    _ip: Option<std::net::IpAddr>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MethodType {
    Card,
    Cash,
    Spei,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewPage {
    #[serde(rename = "type")]
    kind: String,
    pub allowed_payment_methods: Vec<String>,
    pub success_url: String,
    pub failure_url: String,
    pub expires_at: Option<i64>,
    #[serde(default)]
    monthly_installments_enabled: bool,
    #[serde(default)]
    monthly_installments_options: Vec<u8>,
}

impl NewOrder {
    pub fn total(&self) -> u64 {
        self.line_items.iter().map(|line| u64::from(line.unit_price.unsigned_abs()) * u64::from(line.quantity)).sum()
    }

    pub fn check(&self, now: i64) -> Result<()> {
        require(self.currency.eq_ignore_ascii_case("MXN"), "currency", "must be MXN")?;
        if let CustomerInfo::Given(person) = &self.customer_info {
            person.check()?;
        }
        for line in &self.line_items {
            require(
                (3..=249).contains(&line.name.chars().count()),
                "line_items.name",
                "must have 3 to 249 characters",
            )?;
            require(line.unit_price >= 0 && line.quantity > 0, "line_items", "must have a price and a quantity")?;
        }
        require(self.total() > 0, "line_items", "must add up to something")?;
        let is_flat = |value: &Value| match value {
            Value::String(text) => text.chars().count() <= 249,
            other => other.is_number() || other.is_boolean(),
        };
        require(self.metadata.values().all(is_flat), "metadata", "must hold short strings, numbers or booleans")?;
        let mut address = self.shipping_contact.iter().flat_map(|shipping| shipping.address.values());
        require(address.all(|part| !part.is_null() && part != ""), "shipping_contact.address", "has an empty part")?;
        require(self.return_url.as_deref().is_none_or(is_url), "return_url", "must be a URL")?;
        if let Some(mode) = self.three_ds_mode.as_deref() {
            require(["smart", "strict", "not_strict"].contains(&mode), "three_ds_mode", "is not a mode")?;
            require(self.return_url.is_some(), "return_url", "is required with three_ds_mode")?;
        }
        require(self.charges.len() <= 1, "charges", "holds one charge at this simulator")?;
        self.charges.iter().try_for_each(|charge| charge.payment_method.check(now))?;
        let Some(page) = &self.checkout else { return Ok(()) };
        require(self.return_url.is_none() && self.charges.is_empty(), "checkout", "takes no return_url or charges")?;
        page.check(now)
    }
}

impl Person {
    pub fn check(&self) -> Result<()> {
        let digits = self.phone.strip_prefix('+').unwrap_or(&self.phone);
        let fits = if self.phone.starts_with('+') { (8..=15).contains(&digits.len()) } else { digits.len() == 10 };
        require(!self.name.trim().is_empty(), "name", "is required")?;
        require(self.email.contains('@'), "email", "is not an address")?;
        require(fits && digits.bytes().all(|byte| byte.is_ascii_digit()), "phone", "is not a number")
    }
}

impl NewMethod {
    fn check(&self, now: i64) -> Result<()> {
        let is_plan = self.monthly_installments.is_none_or(|months| MONTHLY_PLANS.contains(&months));
        require(is_plan, "monthly_installments", "must be 3, 6, 9, 12 or 18")?;
        require(self.expires_at.is_none_or(|end| end > now), "expires_at", "must be in the future")
    }
}

impl NewPage {
    fn check(&self, now: i64) -> Result<()> {
        require(self.kind == "HostedPayment", "checkout.type", "must be HostedPayment at this simulator")?;
        let methods = &self.allowed_payment_methods;
        let known = !methods.is_empty() && methods.iter().all(|method| PAGE_METHODS.contains(&method.as_str()));
        require(known, "checkout.allowed_payment_methods", "must name methods of the page")?;
        require(is_url(&self.success_url) && is_url(&self.failure_url), "checkout", "must have two URLs")?;
        let in_range = self.expires_at.is_none_or(|end| (now + 300..=now + 365 * DAY).contains(&end));
        require(in_range, "checkout.expires_at", "must be from 5 minutes to 365 days ahead")?;
        let plans = &self.monthly_installments_options;
        let offered = plans.is_empty() != self.monthly_installments_enabled;
        let known = plans.iter().all(|months| MONTHLY_PLANS.contains(months));
        require(offered && known, "checkout.monthly_installments_options", "must be plans, and be enabled")
    }
}

fn is_url(text: &str) -> bool {
    Url::parse(text).is_ok()
}
