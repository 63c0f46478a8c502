//! Stripe's events. They come in any order and in the endpoint's own API version, so only ids are read from them.

use apipay_plugin_sdk::lenient::Lenient;
use apipay_plugin_sdk::time::SECOND;
use apipay_plugin_sdk::{Account, Notice, PaymentHint, Result, Verdict, Verification, Webhook, crypto};
use serde::Deserialize;

use crate::objects::Metadata;
use crate::settings::WEBHOOK_SECRET;

const TOLERANCE_SECONDS: u64 = 300;

#[derive(Deserialize)]
struct Event {
    id: String,
    #[serde(rename = "type")]
    kind: String,
    livemode: bool,
    data: Data,
}

#[derive(Deserialize)]
struct Data {
    object: Subject,
}

#[derive(Deserialize)]
struct Subject {
    id: String,
    payment_intent: Lenient<String>,
    charge: Lenient<String>,
    metadata: Lenient<Metadata>,
}

pub fn identify(webhook: &Webhook) -> PaymentHint {
    webhook.json().ok().and_then(Event::into_hint).unwrap_or_default()
}

pub fn verify(account: &Account, webhook: &Webhook) -> Verification {
    if let Err(reason) = check_signature(webhook) {
        return Verification::invalid(reason);
    }
    // Thin events, and those about objects with no id, say nothing of a payment.
    let Ok(event) = webhook.json::<Event>() else { return Verification::new(Verdict::Ignore) };
    let named = Verification::valid().with_event_id(&event.id).with_event_type(&event.kind);
    let of_interest = event.livemode == account.livemode && event.into_hint().is_some();
    if of_interest { named } else { Verification { verdict: Verdict::Ignore, ..named } }
}

pub fn resolve(webhook: &Webhook) -> Result<Vec<Notice>> {
    Ok(webhook.json::<Event>()?.into_hint().map(Notice::look_up).into_iter().collect())
}

impl Event {
    /// None for an event that cannot concern a payment of the host's. The account may take others too.
    fn into_hint(self) -> Option<PaymentHint> {
        let Subject { id, payment_intent: Lenient(payment_intent), charge: Lenient(charge), metadata } =
            self.data.object;
        let payment_id = metadata.0.and_then(|metadata| metadata.apipay_payment.0);
        let references = match self.kind.rsplit_once('.')? {
            ("payment_intent", "created") => return None,
            ("payment_intent" | "checkout.session", _) | ("charge", "refunded") if payment_id.is_some() => {
                [Some(id), payment_intent]
            }
            // A dispute, or a refund made in the Dashboard, has no metadata.
            ("refund" | "charge.refund" | "charge.dispute", _) => [payment_intent, charge],
            _ => return None,
        };
        Some(PaymentHint { payment_id, references: references.into_iter().flatten().collect() })
    }
}

/// The header is `t=<unix seconds>,v1=<hex>`, with one `v1` for each secret while a secret is being rolled.
fn check_signature(webhook: &Webhook) -> Result<(), String> {
    let header = webhook.header("stripe-signature").ok_or("there is no Stripe-Signature header")?;
    let values = |wanted| {
        header.split(',').filter_map(|item| item.trim().split_once('=')).filter(move |(name, _)| *name == wanted)
    };
    let (_, time) = values("t").next().ok_or("the signature has no time")?;
    let seconds: u64 = time.parse().map_err(|_| "the signature's time is not a number")?;
    let message = [time.as_bytes(), b".", &webhook.body].concat();
    let expected = crypto::hmac_sha256(WEBHOOK_SECRET, message).map_err(|error| error.reason())?;
    if !values("v1").any(|(_, claimed)| expected.matches_hex(claimed)) {
        return Err(format!("the signature was not made with this account's {WEBHOOK_SECRET}"));
    }
    if seconds.abs_diff(webhook.received_at / SECOND) > TOLERANCE_SECONDS {
        return Err(format!("the signature's time is more than {TOLERANCE_SECONDS} seconds from now"));
    }
    Ok(())
}
