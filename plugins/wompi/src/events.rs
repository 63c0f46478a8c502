//! Wompi's events. The checksum covers neither the reference nor the currency, so only ids are read from them.

use apipay_plugin_sdk::crypto::{self, Algorithm};
use apipay_plugin_sdk::lenient::{Lenient, Text};
use apipay_plugin_sdk::{Account, Part, PaymentHint, Verdict, Verification, Webhook};
use serde::Deserialize;
use serde_json::Value;

use crate::settings::EVENTS_SECRET;

const TRANSACTION_UPDATED: &str = "transaction.updated";
/// The sender chooses what the checksum covers, and could otherwise leave these out.
const MUST_BE_SIGNED: [&str; 3] = ["transaction.id", "transaction.status", "transaction.amount_in_cents"];

#[derive(Deserialize)]
struct Event {
    event: String,
    data: Value,
    environment: Lenient<String>,
    timestamp: Text,
    signature: Signature,
}

#[derive(Deserialize)]
struct Signature {
    properties: Vec<String>,
    checksum: String,
}

pub fn hint(webhook: &Webhook) -> Option<PaymentHint> {
    let event = webhook.json::<Event>().ok().filter(|event| event.event == TRANSACTION_UPDATED)?;
    let names = ["id", "reference"].into_iter().filter_map(|name| event.data["transaction"][name].as_str());
    Some(names.fold(PaymentHint::default(), PaymentHint::with_reference))
}

/// An event's age is not checked: Wompi sends one again after a day, and a replay only causes a read.
pub fn verify(account: &Account, webhook: &Webhook) -> Verification {
    let Ok(event) = webhook.json::<Event>() else {
        return Verification::invalid("it is not a signed event of Wompi's");
    };
    if let Err(reason) = check_checksum(&event, webhook.header("x-event-checksum")) {
        return Verification::invalid(reason);
    }
    let other_mode = if account.livemode { "test" } else { "prod" };
    if event.event != TRANSACTION_UPDATED || event.environment.as_deref() == Some(other_mode) {
        return Verification::new(Verdict::Ignore).with_event_type(event.event);
    }
    match MUST_BE_SIGNED.into_iter().find(|path| !event.signature.properties.iter().any(|signed| signed == path)) {
        Some(path) => Verification::invalid(format!("the checksum does not cover {path}")),
        None => Verification::valid().with_event_type(event.event),
    }
}

fn check_checksum(event: &Event, header: Option<&str>) -> Result<(), String> {
    let mut signed: String = event.signature.properties.iter().map(|path| text_at(&event.data, path)).collect();
    signed.push_str(&event.timestamp.0);
    let message = [Part::text(signed), Part::secret(EVENTS_SECRET)];
    let expected = crypto::digest(Algorithm::Sha256, &message).map_err(|error| error.reason())?;
    if header.into_iter().chain([event.signature.checksum.as_str()]).all(|claimed| expected.matches_hex(claimed)) {
        Ok(())
    } else {
        Err(format!("the checksum was not made with this account's {EVENTS_SECRET}"))
    }
}

fn text_at(data: &Value, path: &str) -> String {
    match path.split('.').fold(data, |parent, name| &parent[name]) {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}
