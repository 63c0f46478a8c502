//! Saved cards. A customer at Flow holds one card, so each card gets a customer of its own, whose id is the credential.

use apipay_plugin_sdk::lenient::{Lenient, Text};
use apipay_plugin_sdk::*;
use serde::{Deserialize, Serialize};

use crate::api::{self, Api, Page};

#[derive(Serialize, Deserialize)]
struct Registering {
    customer_id: String,
    token: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Customer {
    customer_id: String,
    /// Of the registration, where that was asked about.
    status: Lenient<Text>,
    credit_card_type: Lenient<String>,
    last4_card_digits: Lenient<String>,
}

pub fn start(api: &Api, inscription: &Inscription) -> Result<InscriptionStart> {
    let Inscription { email, order_id, return_url, .. } = inscription;
    // Flow wants a name, and an inscription has none.
    let created = api.post("/customer/create", &[("name", email), ("email", email), ("externalId", order_id)])?;
    let Customer { customer_id, .. } = api::success(created)?.json()?;
    let answer = api.post("/customer/register", &[("customerId", &customer_id), ("url_return", return_url)])?;
    let page: Page = api::success(answer)?.json()?;
    Ok(InscriptionStart::new(page.redirect(), &Registering { customer_id, token: page.token }))
}

pub fn finish(api: &Api, inscription: &Inscription, returned: &Params) -> Result<InscriptionOutcome> {
    let Registering { customer_id, token } = inscription.require_state()?;
    let found: Customer = api::success(api.get("/customer/getRegisterStatus", &[("token", &token)])?)?.json()?;
    if found.customer_id != customer_id {
        return Err(GatewayError::unknown("Flow answered about another customer"));
    }
    Ok(if found.status.as_ref().is_some_and(|status| status.0 == "1") {
        let brand = found.credit_card_type.as_ref().map(|brand| brand.to_lowercase());
        InscriptionOutcome::saved(&customer_id, Card { brand, last4: found.last4_card_digits.0 })
    } else if returned.value("token") == Some(&token) {
        InscriptionOutcome::Failed(Failure::new(FailureCode::Declined, "Flow did not register the card."))
    } else {
        InscriptionOutcome::Pending
    })
}

pub fn remove(api: &Api, customer_id: &str) -> Result<()> {
    let named = [("customerId", customer_id)];
    let Err(refusal) = api::success(api.post("/customer/unRegister", &named)?) else { return Ok(()) };
    // Flow lists no error codes, so whether the card was gone already has to be read.
    let customer: Customer = api::success(api.get("/customer/get", &named)?)?.json()?;
    if customer.last4_card_digits.as_deref().unwrap_or_default().is_empty() { Ok(()) } else { Err(refusal) }
}
