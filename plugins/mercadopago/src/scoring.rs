//! What Mercado Pago's fraud scoring is told. None of it decides an amount.

use apipay_plugin_sdk::amount::Decimal;
use apipay_plugin_sdk::*;
use serde::Serialize;
use serde_json::{Value, json};

use crate::{buyer, seller};

#[derive(Default, PartialEq, Serialize)]
pub struct AdditionalInfo {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    items: Vec<Item>,
    #[serde(skip_serializing_if = "Option::is_none")]
    payer: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shipments: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ip_address: Option<String>,
}

#[derive(PartialEq, Serialize)]
struct Item {
    title: String,
    quantity: u32,
    unit_price: Decimal,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    category_id: Option<String>,
}

impl AdditionalInfo {
    /// None if there is nothing to tell.
    pub fn new(payment: &Payment, person: &Payer, is_a_company: bool) -> Option<Self> {
        let item = |item: context::Item| Item {
            title: item.name,
            quantity: item.quantity,
            unit_price: seller::write_amount(&payment.money(item.unit_amount_minor)),
            id: item.sku,
            category_id: item.category,
        };
        let (first_name, last_name) = buyer::names(person, is_a_company);
        let info = Self {
            items: context::items().into_iter().map(item).collect(),
            payer: known([
                ("first_name", json!(first_name)),
                ("last_name", json!(last_name)),
                ("phone", json!(buyer::phone(person))),
            ]),
            shipments: shipments(),
            ip_address: context::buyer_ip(),
        };
        (info != Self::default()).then_some(info)
    }
}

/// A payment and a preference take it in one form.
pub fn shipments() -> Option<Value> {
    let address = context::shipping()?;
    let receiver_address = known([
        ("street_name", json!(address.line1)),
        ("apartment", json!(address.line2)),
        ("city_name", json!(address.city)),
        ("state_name", json!(address.state)),
        ("zip_code", json!(address.postal_code)),
    ]);
    Some(json!({"receiver_address": receiver_address}))
}

/// An object of the members that have a value, if any has.
fn known<const N: usize>(members: [(&str, Value); N]) -> Option<Value> {
    let mut members = members.into_iter().filter(|(_, value)| !value.is_null()).peekable();
    members.peek().is_some().then(|| members.collect())
}
