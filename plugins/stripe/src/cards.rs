//! Saves a card through Checkout in setup mode, and removes it again.

use apipay_plugin_sdk::http::with_query;
use apipay_plugin_sdk::{
    Account, Card, GatewayError, Inscription, InscriptionOutcome, InscriptionStart, Params, ParamsExt, Redirect,
    Result, state,
};
use serde::{Deserialize, Serialize};

use crate::api::{self, Form};
use crate::objects::{Method, Session, Stub};
use crate::{mode, observe, payments};

/// Marks a return through the page's back link.
const ABORTED: &str = "aborted";

/// A card can be charged only together with the customer that it is attached to.
#[derive(Serialize, Deserialize)]
pub struct Credential {
    pub customer: String,
    pub payment_method: String,
}

#[derive(Serialize, Deserialize)]
struct State {
    session: String,
}

pub fn start(account: &Account, inscription: &Inscription) -> Result<InscriptionStart> {
    let order = &inscription.order_id;
    let form = Form::default().field("metadata[customer_ref]", &inscription.customer_ref);
    let email = ("email", Some(inscription.email.as_str()));
    let customer: Stub = api::post_with_email("/v1/customers", &format!("{order}-customer"), &form, email)?;
    let form = Form::default()
        .session("setup")
        .field("customer", customer.id)
        .field("client_reference_id", &inscription.id)
        .field("expires_at", payments::page_expiry(inscription.opened_at, inscription.expires_at))
        .field("success_url", &inscription.return_url)
        .field("cancel_url", with_query(&inscription.return_url, &[(ABORTED, "true")]))
        .field("expand[0]", Session::EXPAND_SETUP);
    let session: Session = api::post("/v1/checkout/sessions", &format!("{order}-session"), &form)?;
    mode::check(account, session.livemode)?;
    let url = session.url.0.ok_or_else(|| GatewayError::unknown("Stripe gave no page for the session"))?;
    let page = Redirect { expires_at: session.expires_at.map(observe::milliseconds), ..Redirect::get(url) };
    Ok(InscriptionStart::new(page, &State { session: session.id }))
}

pub fn finish(account: &Account, inscription: &Inscription, returned: &Params) -> Result<InscriptionOutcome> {
    let State { session } = inscription.require_state()?;
    let path = api::path("checkout/sessions", &session)?;
    let aborted = returned.value(ABORTED).is_some();
    if aborted {
        // The back link leaves the page open. Whether closing it worked, the read below shows.
        api::submit(&format!("{path}/expire"), None, &Form::default())?;
    }
    let session: Session = api::get(&path, &[("expand[0]", Session::EXPAND_SETUP)])?;
    mode::check(account, session.livemode)?;
    // A setup session says `no_payment_required` whatever happened, so its SetupIntent decides.
    let saved = session.setup_intent.filter(|setup| setup.status == "succeeded").and_then(|setup| setup.payment_method);
    Ok(match (saved, session.status.as_str()) {
        (Some(Method { id, customer: Some(customer), card }), _) => {
            let card = card.0.unwrap_or_default();
            InscriptionOutcome::saved(
                &Credential { customer, payment_method: id },
                Card { brand: card.brand.0, last4: card.last4.0 },
            )
        }
        (_, "expired") if aborted => InscriptionOutcome::Canceled,
        (_, "expired") => InscriptionOutcome::Expired,
        _ => InscriptionOutcome::Pending,
    })
}

pub fn revoke(credential: &str) -> Result<()> {
    let Credential { payment_method, .. } = state::decode(credential)?;
    let path = api::path("payment_methods", &payment_method)?;
    let response = api::submit(&format!("{path}/detach"), None, &Form::default())?;
    match api::read::<Method>(&response) {
        Err(GatewayError::Rejected(refusal)) if refusal.gateway_code.as_deref() == Some("resource_missing") => Ok(()),
        // Stripe refuses to detach a card twice.
        Err(GatewayError::Rejected(_)) if api::get::<Method>(&path, &[])?.customer.is_none() => Ok(()),
        detached => detached.map(drop),
    }
}
