//! Oneclick Mall: save a card, and remove it.

use apipay_plugin_sdk::http::segment;
use apipay_plugin_sdk::lenient::Lenient;
use apipay_plugin_sdk::*;
use serde::{Deserialize, Serialize};

use crate::api::{self, NoFields, Refusal};
use crate::commerce::Commerce;
use crate::transaction::{decline, last_four};

const LONGEST_EMAIL: usize = 100;
const FORM_TIMED_OUT: i32 = -96;

/// What names a saved card, and the body that removes it.
#[derive(Serialize, Deserialize)]
pub struct Credential {
    pub username: String,
    pub tbk_user: String,
}

#[derive(Serialize)]
struct StartRequest<'a> {
    username: &'a str,
    email: &'a str,
    response_url: &'a str,
}

#[derive(Deserialize)]
struct StartAnswer {
    token: String,
    url_webpay: String,
}

#[derive(Deserialize)]
struct FinishAnswer {
    response_code: Lenient<i32>,
    tbk_user: Lenient<String>,
    card_type: Lenient<String>,
    card_number: Lenient<String>,
}

/// A username holds one card, and a second would void the first, so each inscription has its own.
pub fn start(commerce: &Commerce, inscription: &Inscription) -> Result<InscriptionStart> {
    let body = StartRequest {
        username: &inscription.order_id,
        email: api::at_most(LONGEST_EMAIL, "email", inscription.email.trim())?,
        response_url: api::at_most(api::LONGEST_URL, "return URL", &inscription.return_url)?,
    };
    let answer = commerce.request("POST", "/inscriptions").json(&body).send()?;
    let StartAnswer { token, url_webpay } = api::success(answer)?.json()?;
    Ok(InscriptionStart::new(Redirect::post(url_webpay).field("TBK_TOKEN", &token), &token))
}

pub fn finish(commerce: &Commerce, inscription: &Inscription, returned: &Params) -> Result<InscriptionOutcome> {
    let token: String = inscription.require_state()?;
    let returned_token = returned.value("TBK_TOKEN");
    if returned_token.is_some_and(|returned| returned != token) {
        return Err(GatewayError::rejected("this return from Oneclick is for another inscription"));
    }
    // Only an abort has an order. `TBK_ID_SESION` is documented too, but comes empty or not at all.
    if returned_token.is_some() && returned.value("TBK_ORDEN_COMPRA").is_some() {
        return Ok(InscriptionOutcome::Canceled);
    }
    let answer = commerce.request("PUT", &format!("/inscriptions/{}", segment(&token)?)).json(&NoFields {}).send()?;
    match (Refusal::of(&answer), returned_token) {
        (None, _) => outcome(api::success(answer)?.json()?, inscription),
        (Some(_), None) => Ok(InscriptionOutcome::Pending),
        // It is too late, or an earlier answer was lost. There is no look-up, so the buyer must start again.
        (Some(_), Some(_)) => {
            let message = "Transbank no longer holds this inscription. Save the card again.";
            Ok(InscriptionOutcome::Failed(Failure::new(FailureCode::ProcessingError, message)))
        }
    }
}

fn outcome(answer: FinishAnswer, inscription: &Inscription) -> Result<InscriptionOutcome> {
    match (answer.response_code.0, answer.tbk_user.0.filter(|tbk_user| !tbk_user.is_empty())) {
        (Some(0), Some(tbk_user)) => {
            let brand = answer.card_type.0.map(|name| name.to_lowercase().replace("americanexpress", "amex"));
            let card = Card { brand, last4: answer.card_number.as_deref().and_then(last_four) };
            Ok(InscriptionOutcome::saved(&Credential { username: inscription.order_id.clone(), tbk_user }, card))
        }
        (Some(0), None) => Err(GatewayError::unknown("Transbank accepted the card and gave no `tbk_user`")),
        (Some(FORM_TIMED_OUT), _) => Ok(InscriptionOutcome::Expired),
        (Some(code), _) => Ok(InscriptionOutcome::Failed(decline(Some(code)))),
        (None, _) => Err(GatewayError::unknown("Transbank gave no `response_code`")),
    }
}

pub fn remove(commerce: &Commerce, credential: &str) -> Result<()> {
    let credential: Credential = state::decode(credential)?;
    match commerce.request("DELETE", "/inscriptions").json(&credential).send()? {
        answer if answer.status == 404 => Ok(()),
        answer => api::success(answer).map(drop),
    }
}
