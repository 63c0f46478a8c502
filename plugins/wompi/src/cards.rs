//! Saved cards, which Wompi calls payment sources.

use apipay_plugin_sdk::{
    Account, Card, CardOutcome, CardRequest, Failure, FailureCode, GatewayError, Payment, Result, SavedCard, context,
    log, state,
};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::objects::PaymentSource;
use crate::transactions::Means;
use crate::{api, merchant, methods};

/// Every charge needs an address, and an intent need not have one.
#[derive(Serialize, Deserialize)]
struct Credential {
    payment_source_id: u64,
    email: String,
}

pub fn save(account: &Account, request: &CardRequest) -> Result<CardOutcome> {
    methods::check_consents(context::method().as_ref())?;
    let email = request.payer.email.clone().ok_or_else(|| GatewayError::rejected("Wompi needs the buyer's email"))?;
    let merchant = merchant::read(account)?;
    let body = json!({
        "type": "CARD",
        "token": request.token,
        "customer_email": email,
        "acceptance_token": merchant.terms.acceptance_token,
        "accept_personal_auth": merchant.personal_data.acceptance_token,
    });
    let source: PaymentSource = api::data(&api::request(account, "POST", "payment_sources").json(&body).send()?)?;
    let failure = match source.status.as_str() {
        "AVAILABLE" => return Ok(CardOutcome::Saved(saved_card(source, email))),
        "PENDING" => Failure::new(FailureCode::AuthenticationRequired, "The card needs 3D Secure to be saved."),
        _ => Failure::new(FailureCode::Declined, "The card could not be saved."),
    };
    Ok(CardOutcome::Failed(failure.with_gateway_code(source.status)))
}

fn saved_card(source: PaymentSource, email: String) -> SavedCard {
    let shown = source.public_data.0.unwrap_or_default();
    let card = Card { brand: shown.brand.as_deref().map(str::to_ascii_lowercase), last4: shown.last_four.0 };
    let month = shown.exp_month.as_deref().and_then(|month| month.parse().ok());
    let year = shown.exp_year.as_deref().and_then(|year| year.parse().ok());
    SavedCard::new(&Credential { payment_source_id: source.id, email }, card).expiring(month, year)
}

pub fn saved(payment: &Payment, credential: &str) -> Result<Means> {
    let Credential { payment_source_id, email } = state::decode(credential)?;
    Ok(Means {
        // Wompi refuses a saved card with no number of instalments.
        method: json!({"installments": payment.installments.unwrap_or(1)}),
        payment_source_id: Some(payment_source_id),
        email: Some(email),
        ..Means::default()
    })
}

pub fn revoke(account: &Account, credential: &str) -> Result<()> {
    let Credential { payment_source_id, .. } = state::decode(credential)?;
    let response = api::request(account, "PUT", &format!("payment_sources/{payment_source_id}/void")).send()?;
    match response.status {
        200..300 => Ok(()),
        // It is gone already, or Wompi takes this call only for wallets. The hub forgets the card either way.
        404 | 422 => {
            log::warn(format!("Wompi did not remove the card: {}", api::error(&response).message()));
            Ok(())
        }
        _ => Err(api::error(&response)),
    }
}
