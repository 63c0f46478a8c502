//! Charges a saved card, through a token that is made from it with no security code.
//!
//! A repeat must send the first try's token: under another, only the idempotency key would stand between it and a
//! second charge, and what the API does with one key and two bodies is not documented.

use apipay_plugin_sdk::context::{CardUse, Initiator};
use apipay_plugin_sdk::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::buyer::Buyer;
use crate::customers::{Credential, Identified};
use crate::request::{self, CardTerms, DEVICE_ID, PaymentRequest};
use crate::standing::Standing;
use crate::{REPEAT_WINDOWS, api, credentials};

const NEEDS_SECURITY_CODE: &str = "3031";

/// How far an operation has got, kept in the cache.
#[derive(Serialize, Deserialize)]
enum Reached {
    /// Up to and with this attempt, no payment was sent, unless a later entry was lost.
    NoToken {
        attempt: u32,
    },
    Token(String),
}

pub fn pay(
    account: &Account,
    payment: &Payment,
    operation: &Operation,
    credential: &str,
    params: &Params,
) -> Result<Observation> {
    params.allow_only(&[DEVICE_ID])?;
    let card: Credential = state::decode(credential)?;
    let key = format!("token-{}", operation.id);
    let keep = |reached: Reached| cache::set(&key, &reached, 2 * REPEAT_WINDOWS.create);
    let (token, is_new) = match (operation.attempt, cache::get(&key)) {
        (_, Some(Reached::Token(token))) => (token, false),
        (attempt, reached) if nothing_was_sent(attempt, reached.as_ref()) => {
            keep(Reached::NoToken { attempt });
            credentials::checked(account)?;
            let token = tokenize(&card, operation)?;
            keep(Reached::Token(token.clone()));
            (token, true)
        }
        _ => return look_for_it(account, payment),
    };
    let card_use = context::saved_card_use().unwrap_or(CardUse { initiator: Initiator::Merchant, first: false });
    let mut body = PaymentRequest::new(account, payment, Buyer::customer(&card.customer_id), &payment.payer);
    body.payment_method_id = card.payment_method_id.as_deref();
    body.card =
        Some(CardTerms::new(payment, &token, card.issuer_id.as_deref(), card_use.initiator == Initiator::Buyer));
    body.point_of_interaction = Some(card_on_file(card_use));
    match body.send(operation, params) {
        // Making the token was a write, after which the host would not believe a refusal.
        Err(GatewayError::Rejected(refusal))
            if is_new || refusal.gateway_code.as_deref() == Some(NEEDS_SECURITY_CODE) =>
        {
            Ok(Observation::new(Progress::Failed(failure(refusal))))
        }
        answer => request::observe(account, payment, answer?),
    }
}

fn nothing_was_sent(attempt: u32, reached: Option<&Reached>) -> bool {
    attempt == 1 || matches!(reached, Some(Reached::NoToken { attempt: last }) if last + 1 == attempt)
}

fn tokenize(card: &Credential, operation: &Operation) -> Result<String> {
    let key = format!("{}-token-{}", operation.id, operation.attempt);
    let body = json!({"card_id": card.card_id, "customer_id": card.customer_id});
    api::call(&api::write("POST", "/v1/card_tokens", &key, &body)).map(|Identified { id }| id.0)
}

fn look_for_it(account: &Account, payment: &Payment) -> Result<Observation> {
    let standing = Standing::read(account, payment, &[]).map_err(GatewayError::into_unknown)?;
    if standing.is_empty() {
        return Err(GatewayError::unknown("the charge cannot be sent again, and Mercado Pago does not list it"));
    }
    standing.observe(None).map_err(GatewayError::into_unknown)
}

fn card_on_file(CardUse { initiator, first }: CardUse) -> Value {
    json!({
        "type": "CREDENTIAL_ON_FILE",
        "sub_type": "unscheduled",
        "transaction_data": {
            "first_transaction": first,
            "storage": if first { "store" } else { "stored" },
            "transaction_initiator": if initiator == Initiator::Buyer { "customer" } else { "merchant" },
        },
    })
}

fn failure(Rejection { message, gateway_code }: Rejection) -> Failure {
    let failure = if gateway_code.as_deref() == Some(NEEDS_SECURITY_CODE) {
        let message =
            "Mercado Pago wants this card's security code. The seller needs Automatic Payments to do without it.";
        Failure::new(FailureCode::AuthenticationRequired, message).with_advice(Advice::BuyerAction)
    } else {
        Failure::new(FailureCode::ProcessingError, message)
    };
    Failure { gateway_code, ..failure }
}
