//! `transaction.updated`, and its checksum.

use apipay_simulator_kit::{Account, Webhook};
use serde_json::{Value, json};

use crate::Wompi;
use crate::keys::{Keys, sha256};

const KIND: &str = "transaction.updated";

pub fn transaction_updated(account: &Account<Wompi>, transaction: Value) {
    let (keys, now) = (Keys::of(account), account.now());
    let mut event = json!({
        "event": KIND,
        "data": {"transaction": transaction},
        "environment": keys.environment,
        "timestamp": now.timestamp(),
        "sent_at": now,
    });
    event["signature"] = json!({
        "properties": ["transaction.id", "transaction.status", "transaction.amount_in_cents"],
        "checksum": checksum(&event, &keys.events_secret()),
    });
    account.send(Webhook { kind: KIND.to_owned(), body: event.to_string(), ..Webhook::default() });
}

/// The header repeats the body's checksum, unless the controls name another secret, as `wrong_secret` does.
pub fn header(webhook: &Webhook, other_secret: &str) -> String {
    let event: Value = serde_json::from_str(&webhook.body).unwrap_or_default();
    match event["signature"]["checksum"].as_str() {
        Some(own) if other_secret.is_empty() => own.to_owned(),
        _ => checksum(&event, other_secret),
    }
}

/// In upper case, as in Wompi's example.
fn checksum(event: &Value, secret: &str) -> String {
    let transaction = &event["data"]["transaction"];
    let text = |name: &str| transaction[name].as_str().unwrap_or_default();
    let (amount, timestamp) = (&transaction["amount_in_cents"], &event["timestamp"]);
    sha256(&format!("{}{}{amount}{timestamp}{secret}", text("id"), text("status"))).to_ascii_uppercase()
}
