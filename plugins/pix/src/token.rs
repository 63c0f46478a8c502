//! OAuth's client credentials, in each bank's dialect, and the cache of tokens.

use apipay_plugin_sdk::http::Request;
use apipay_plugin_sdk::lenient::Lenient;
use apipay_plugin_sdk::{GatewayError, Part, Result, cache};
use serde::{Deserialize, Serialize};

use crate::bank::{Bank, Merchant, setting};
use crate::problem;

pub const PAYMENT_SCOPES: &str = "cob.write cob.read pix.write pix.read";
/// Apart from the others, since Inter gives no token at all for a scope that the application lacks.
pub const WEBHOOK_SCOPES: &str = "webhook.write webhook.read";

const GRANT_TYPE: &str = "client_credentials";
const MARGIN_SECONDS: u32 = 60;

#[derive(Serialize)]
struct Grant {
    grant_type: &'static str,
}

#[derive(Deserialize)]
struct Token {
    access_token: String,
    #[serde(default)]
    expires_in: Lenient<u32>,
    #[serde(default)]
    scope: Lenient<String>,
}

pub fn cached(merchant: &Merchant, scopes: &str) -> Option<String> {
    cache::get(&cache_key(merchant, scopes))
}

/// Asks the bank, and puts the answer in the place of any cached token.
pub fn renew(merchant: &Merchant, scopes: &str) -> Result<String> {
    let key = cache_key(merchant, scopes);
    let token = request(merchant, scopes).inspect_err(|_| cache::delete(&key))?;
    match token.expires_in.unwrap_or_default().saturating_sub(MARGIN_SECONDS) {
        0 => cache::delete(&key),
        seconds => cache::set(&key, &token.access_token, seconds),
    }
    Ok(token.access_token)
}

/// Efí gives a token with whatever scopes its dashboard has, so a missing one would first show at a payment or a refund.
pub fn check(merchant: &Merchant) -> Result<()> {
    let token = request(merchant, PAYMENT_SCOPES)?;
    let Some(granted) = token.scope.as_deref() else { return Ok(()) };
    let missing: Vec<_> =
        PAYMENT_SCOPES.split(' ').filter(|needed| !granted.split(' ').any(|scope| scope == *needed)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let message = format!("the application at the bank lacks these scopes: {}", missing.join(", "));
    Err(GatewayError::rejected_with_code(message, "insufficient_scope"))
}

fn cache_key(merchant: &Merchant, scopes: &str) -> String {
    format!("token {} {scopes}", merchant.client_id)
}

fn request(merchant: &Merchant, scopes: &str) -> Result<Token> {
    let client_id = merchant.client_id.as_str();
    let request = match merchant.bank {
        Bank::Efi => Request::post(format!("{}/oauth/token", merchant.origin))
            .basic(Part::text(client_id), Part::secret(setting::CLIENT_SECRET))
            .json(&Grant { grant_type: GRANT_TYPE }),
        Bank::Inter => Request::post(format!("{}/oauth/v2/token", merchant.origin)).form_with_secrets(
            &[("client_id", client_id), ("grant_type", GRANT_TYPE), ("scope", scopes)],
            &[("client_secret", setting::CLIENT_SECRET)],
        ),
    };
    let response = request.client_certificate(setting::CERTIFICATE).send()?;
    if response.is_success() { response.json() } else { Err(problem::error(&response)) }
}
