//! Saves and removes cards. Mercado Pago keeps them under a customer, and has one customer for an e-mail address.

use apipay_plugin_sdk::http::{Request, segment};
use apipay_plugin_sdk::lenient::{Lenient, Text};
use apipay_plugin_sdk::*;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::api::{self, Page};
use crate::{credentials, tries};

const CUSTOMERS: &str = "/v1/customers";
const EXISTS_ALREADY: &str = "101";

#[derive(Serialize, Deserialize)]
pub struct Credential {
    pub customer_id: String,
    pub card_id: String,
    pub payment_method_id: Option<String>,
    pub issuer_id: Option<String>,
}

#[derive(Deserialize)]
pub struct Identified {
    pub id: Text,
}

#[derive(Deserialize)]
struct Customer {
    id: Text,
    email: Lenient<String>,
}

#[derive(Deserialize)]
struct StoredCard {
    id: Text,
    payment_method: Lenient<Identified>,
    issuer: Lenient<Identified>,
    last_four_digits: Lenient<String>,
    expiration_month: Lenient<u8>,
    expiration_year: Lenient<u16>,
}

pub fn save_card(account: &Account, request: &CardRequest) -> Result<CardOutcome> {
    let email = request.payer.email.as_deref().ok_or_else(|| GatewayError::rejected("email is required"))?;
    credentials::checked(account)?;
    let customer_id = customer(&email.to_lowercase(), &request.order_id)?;
    let answer =
        api::write("POST", &cards(&customer_id)?, &request.order_id, &json!({"token": request.token})).send()?;
    let is_about_the_card = answer.status == 400;
    let stored: StoredCard = match api::success(answer) {
        Err(GatewayError::Rejected(Rejection { message, gateway_code })) if is_about_the_card => {
            return Ok(CardOutcome::Failed(Failure {
                gateway_code,
                ..Failure::new(FailureCode::InvalidCard, message)
            }));
        }
        answer => answer?.json()?,
    };
    let [payment_method_id, issuer_id] = [stored.payment_method, stored.issuer].map(|one| Some(one.0?.id.0));
    let card = Card { brand: payment_method_id.as_deref().map(tries::brand), last4: stored.last_four_digits.0 };
    let credential = Credential { customer_id, card_id: stored.id.0, payment_method_id, issuer_id };
    Ok(CardOutcome::Saved(
        SavedCard::new(&credential, card).expiring(*stored.expiration_month, *stored.expiration_year),
    ))
}

pub fn remove_card(credential: &str) -> Result<()> {
    let Credential { customer_id, card_id, .. } = state::decode(credential)?;
    let url = format!("{}{}/{}", api::ORIGIN, cards(&customer_id)?, segment(&card_id)?);
    api::find::<IgnoredAny>(&Request::delete(url).bearer(Part::secret(api::ACCESS_TOKEN))).map(drop)
}

fn customer(email: &str, order_id: &str) -> Result<String> {
    if let Some(id) = search(email)? {
        return Ok(id);
    }
    match api::call(&api::write("POST", CUSTOMERS, &format!("{order_id}-customer"), &json!({"email": email}))) {
        Err(error) if api::has_cause(&error, EXISTS_ALREADY) => search(email)?
            .ok_or_else(|| GatewayError::unavailable("Mercado Pago has this customer, and does not list it yet")),
        made => made.map(|Identified { id }| id.0),
    }
}

fn search(email: &str) -> Result<Option<String>> {
    let found: Page<Customer> = api::call(&api::get(&format!("{CUSTOMERS}/search")).query("email", email))?;
    let is_theirs = |one: &Customer| one.email.as_deref().is_some_and(|theirs| theirs.to_lowercase() == email);
    Ok(found.results.into_iter().find(is_theirs).map(|one| one.id.0))
}

fn cards(customer_id: &str) -> Result<String> {
    Ok(format!("{CUSTOMERS}/{}/cards", segment(customer_id)?))
}
