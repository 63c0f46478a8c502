//! Has Conekta post the account's events to the host.

use apipay_plugin_sdk::lenient::Lenient;
use apipay_plugin_sdk::{Account, Registration, Result};
use serde::Deserialize;
use serde_json::json;

use crate::api;
use crate::objects::List;

const EVENTS: [&str; 16] = [
    "order.paid",
    "order.pending_payment",
    "order.pre_authorized",
    "order.declined",
    "order.expired",
    "order.canceled",
    "order.voided",
    "order.refunded",
    "order.partially_refunded",
    "order.charged_back",
    "charge.refunded",
    "charge.chargeback.created",
    "charge.chargeback.updated",
    "charge.chargeback.under_review",
    "charge.chargeback.won",
    "charge.chargeback.lost",
];

#[derive(Deserialize)]
struct Endpoint {
    id: String,
    url: Lenient<String>,
    active: Lenient<bool>,
    subscribed_events: Lenient<Vec<String>>,
}

impl Endpoint {
    fn gets_everything(&self) -> bool {
        let subscribed = |wanted: &&str| self.subscribed_events.iter().flatten().any(|event| event == wanted);
        *self.active != Some(false) && EVENTS.iter().all(subscribed)
    }
}

pub fn register(account: &Account) -> Result<Registration> {
    let url = &account.webhook_url;
    let endpoints: List<Endpoint> = api::get("/webhooks", &[("limit", "250")])?;
    let response = match endpoints.items().iter().find(|endpoint| endpoint.url.as_ref() == Some(url)) {
        Some(ours) if ours.gets_everything() => return Ok(Registration::Registered),
        Some(ours) => {
            let whole = json!({"url": url, "subscribed_events": EVENTS, "active": true});
            api::send("PUT", &api::path("webhooks", &ours.id)?, Some(whole))?
        }
        None => api::send("POST", "/webhooks", Some(json!({"url": url, "subscribed_events": EVENTS})))?,
    };
    api::read::<Endpoint>(&response).map(|_| Registration::Registered)
}
