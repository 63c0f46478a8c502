//! Saves a card from a token, and removes it again.

use apipay_plugin_sdk::{Account, Card, CardOutcome, CardRequest, Result, SavedCard, state};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::objects::{Customer, PaymentSource};
use crate::{api, buyer, failure, mode};

/// A card can be charged only together with its customer.
#[derive(Serialize, Deserialize)]
pub struct Credential {
    pub customer: String,
    pub source: String,
}

pub fn save(account: &Account, request: &CardRequest) -> Result<CardOutcome> {
    let mut customer = buyer::describe(&request.payer)?;
    customer["custom_reference"] = request.customer_ref.as_str().into();
    let customer: Customer = api::post("/customers", Some(customer))?;
    let outcome = mode::check(account, customer.livemode).and_then(|()| attach(&customer.id, &request.token));
    if !matches!(outcome, Ok(CardOutcome::Saved(_))) {
        api::delete_customer(&customer.id);
    }
    outcome
}

fn attach(customer: &str, token: &str) -> Result<CardOutcome> {
    let path = api::path("customers", customer)? + "/payment_sources";
    let response = api::send("POST", &path, Some(json!({"type": "card", "token_id": token})))?;
    if let Some(decline) = api::problem(&response).filter(|_| response.status == 402) {
        return Ok(CardOutcome::Failed(failure::of(decline.code(), decline.message())));
    }
    let source: PaymentSource = api::read(&response)?;
    // A month comes as "02", which is no number to JSON.
    let month = source.exp_month.as_deref().and_then(|month| month.parse().ok());
    let year = source.exp_year.as_deref().and_then(|year| year.parse().ok());
    let credential = Credential { customer: customer.to_owned(), source: source.id };
    let card = Card { brand: source.brand.0, last4: source.last4.0 };
    Ok(CardOutcome::Saved(SavedCard::new(&credential, card).expiring(month, year)))
}

pub fn revoke(credential: &str) -> Result<()> {
    let Credential { customer, source } = state::decode(credential)?;
    let path = api::path("customers", &customer)? + &api::path("payment_sources", &source)?;
    let response = api::send("DELETE", &path, None)?;
    let gone = response.is_success() || (response.status == 404 && api::problem(&response).is_some());
    if gone { Ok(()) } else { Err(api::error(&response)) }
}
