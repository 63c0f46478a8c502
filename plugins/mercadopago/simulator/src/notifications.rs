//! Signed webhooks, and the legacy IPN messages that go with them unless the URL opts out.

use apipay_simulator_kit::{Account, Webhook};
use chrono::{DateTime, Utc};
use hmac::{Hmac, KeyInit, Mac};
use serde_json::{Value, json};
use sha2::Sha256;
use uuid::Uuid;

use crate::payment::Payment;
use crate::wire::date;
use crate::{MercadoPago, new_id};

/// `action` is `payment.created` or `payment.updated`.
pub(crate) fn payment_changed(account: &Account<MercadoPago>, payment: &Payment, action: &str) {
    let id = payment.id.to_string();
    send(account, payment, "payment", action, &id, json!({"action": action, "api_version": "v1", "data": {"id": id}}));
    let url = payment.notification_url();
    if url.as_ref().is_some_and(|url| !url.contains("source_news=webhooks")) {
        let body = json!({"resource": id, "topic": "payment"}).to_string();
        let query = vec![("topic".to_owned(), "payment".to_owned()), ("id".to_owned(), id)];
        account.send(Webhook { kind: "ipn".to_owned(), url, query, body });
    }
}

pub(crate) fn chargeback_changed(account: &Account<MercadoPago>, payment: &Payment, id: u64) {
    let body = json!({"actions": ["changed_case_status"], "data": {"id": id, "payment_id": payment.id}, "version": 1});
    send(account, payment, "topic_chargebacks_wh", "chargeback", &id.to_string(), body);
}

fn send(account: &Account<MercadoPago>, payment: &Payment, topic: &str, kind: &str, id: &str, mut body: Value) {
    body["id"] = new_id().into();
    body["type"] = topic.into();
    body["live_mode"] = payment.seller.live_mode.into();
    body["user_id"] = payment.seller.id.into();
    body["date_created"] = date(account.now()).into();
    account.send(Webhook {
        kind: kind.to_owned(),
        url: payment.notification_url(),
        query: vec![("data.id".to_owned(), id.to_owned()), ("type".to_owned(), topic.to_owned())],
        body: body.to_string(),
    });
}

/// Each delivery gets a new request id. An IPN message carries a signature that the secret does not verify.
pub(crate) fn sign(webhook: &Webhook, secret: &str, at: DateTime<Utc>) -> Vec<(&'static str, String)> {
    let (request_id, ts) = (Uuid::new_v4().to_string(), at.timestamp());
    let id = webhook.query.iter().find(|(name, _)| name == "data.id").map_or("unverifiable", |(_, id)| id);
    let Ok(mac) = Hmac::<Sha256>::new_from_slice(secret.as_bytes()) else { return Vec::new() };
    let signature = mac.chain_update(format!("id:{id};request-id:{request_id};ts:{ts};")).finalize().into_bytes();
    vec![("x-signature", format!("ts={ts},v1={}", hex::encode(signature))), ("x-request-id", request_id)]
}
