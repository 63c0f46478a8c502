//! Notifications. The signature covers only the query's id, so that id is all that is acted on. No field
//! is the same on each delivery, so there is no event id.

use apipay_plugin_sdk::lenient::{Lenient, Text};
use apipay_plugin_sdk::*;
use serde::Deserialize;

use crate::{api, disputes, tries};

pub const SECRET: &str = "webhook_secret";

const PAYMENT: &str = "payment";
const CHARGEBACK: &str = "topic_chargebacks_wh";
/// Each retry is signed anew, so an honest delivery is never old.
const TOLERANCE: u64 = 5 * time::MINUTE;

#[derive(Default, Deserialize)]
struct Body {
    #[serde(rename = "type")]
    topic: Lenient<String>,
    user_id: Lenient<Text>,
}

/// It takes the place of the URL in the dashboard. A local one is given only to an account that is set up for
/// notifications, as a simulated one is. `source_news` turns off the legacy IPN messages.
pub fn notification_url(account: &Account) -> Option<String> {
    let wanted = account.webhook_url.starts_with("https://") || account.has_secret(SECRET);
    wanted.then(|| http::with_query(&account.webhook_url, &[("source_news", "webhooks")]))
}

/// The API refuses a payment whose URL is not public. The payment can do without it.
pub fn is_url_refusal(error: &GatewayError) -> bool {
    api::has_cause(error, "4020")
}

pub fn identify(webhook: &Webhook) -> PaymentHint {
    data_id(webhook).map(PaymentHint::reference).unwrap_or_default()
}

pub fn verify(webhook: &Webhook) -> Verification {
    // The signature of an IPN message cannot be verified.
    if let (Some(topic), None) = (webhook.query.value("topic"), data_id(webhook)) {
        return Verification::new(Verdict::Ignore).with_event_type(format!("ipn.{topic}"));
    }
    let topic = topic(webhook);
    let verdict = match check_signature(webhook) {
        Err(reason) => Verdict::Invalid(reason),
        Ok(()) if data_id(webhook).is_some() && matches!(topic.as_deref(), Some(PAYMENT | CHARGEBACK)) => {
            Verdict::Valid
        }
        Ok(()) => Verdict::Ignore,
    };
    Verification { event_type: topic, ..Verification::new(verdict) }
}

fn check_signature(webhook: &Webhook) -> Result<(), String> {
    let header = webhook.header("x-signature").ok_or("there is no x-signature header")?;
    let field = |wanted: &str| {
        let mut fields = header.split(',').filter_map(|field| field.split_once('='));
        fields.find(|(name, _)| name.trim() == wanted).map(|(_, value)| value.trim())
    };
    let (ts, claimed) = field("ts").zip(field("v1")).ok_or("x-signature needs both ts and v1")?;
    let signed_at = read_timestamp(ts).ok_or("the ts of x-signature is not a time")?;
    if signed_at.abs_diff(webhook.received_at) > TOLERANCE {
        return Err("the signature is more than five minutes from the hub's clock".to_owned());
    }
    let request_id = webhook.header("x-request-id").map(str::trim).filter(|id| !id.is_empty());
    // The guides sign the id in lower case, and most official SDKs as it comes.
    for id in [data_id(webhook).map(str::to_owned), data_id(webhook).map(str::to_lowercase)] {
        let pairs = [("id", id.as_deref()), ("request-id", request_id), ("ts", Some(ts))];
        let message: String = pairs.iter().filter_map(|(name, value)| Some(format!("{name}:{};", (*value)?))).collect();
        if crypto::hmac_sha256(SECRET, message).map_err(|error| error.reason())?.matches_hex(claimed) {
            return Ok(());
        }
    }
    Err("the signature does not match the account's webhook_secret".to_owned())
}

/// The guides say milliseconds, and live deliveries have seconds.
fn read_timestamp(ts: &str) -> Option<Timestamp> {
    let number: u64 = ts.parse().ok().filter(|_| ts.bytes().all(|byte| byte.is_ascii_digit()))?;
    Some(if ts.len() >= 13 { number } else { number * time::SECOND })
}

/// A notification does not say whose payment it is about, so that takes a read.
pub fn resolve(webhook: &Webhook) -> Result<Vec<Notice>> {
    let try_ids = match (topic(webhook).as_deref(), data_id(webhook)) {
        (Some(PAYMENT), Some(id)) => vec![Text(id.to_owned())],
        (Some(CHARGEBACK), Some(id)) => disputes::disputed_tries(id, body(webhook).user_id.as_ref())?,
        _ => Vec::new(),
    };
    let mut notices = Vec::new();
    for Text(id) in try_ids {
        let hint = match tries::find(&id)?.map(|found| found.external_reference.0) {
            Some(Some(reference)) if reference.starts_with("pi_") => PaymentHint::payment(reference),
            // The seller made it by other means.
            Some(_) => continue,
            // It may be too new to read.
            None => PaymentHint::default(),
        };
        notices.push(Notice::look_up(hint.with_reference(id)));
    }
    Ok(notices)
}

fn data_id(webhook: &Webhook) -> Option<&str> {
    webhook.query.value("data.id").map(str::trim).filter(|id| !id.is_empty())
}

fn topic(webhook: &Webhook) -> Option<String> {
    webhook.query.value("type").map(str::to_owned).or_else(|| body(webhook).topic.0)
}

fn body(webhook: &Webhook) -> Body {
    webhook.json().unwrap_or_default()
}
