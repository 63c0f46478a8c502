//! The bank's posts, which have no signature and so only say which cobs to read, and the URL that they go to.

use std::collections::BTreeSet;

use apipay_plugin_sdk::http::segment;
use apipay_plugin_sdk::lenient::Lenient;
use apipay_plugin_sdk::{Notice, PaymentHint, Registration, Result, Verdict, Verification, Webhook, context};
use serde::{Deserialize, Serialize};

use crate::api::{Api, accepted};
use crate::bank::Bank;

/// The most that the host takes in a list. Polling finds any others.
const MAX_PAYMENTS: usize = 200;
const ORDER_ID_LENGTH: usize = 26;

#[derive(Deserialize)]
struct Post {
    pix: Option<Vec<Lenient<Entry>>>,
}

#[derive(Deserialize)]
struct Entry {
    txid: String,
}

/// Those that can be order ids: the key may also receive a transfer with no `txid`, or another system's payments.
fn txids(webhook: &Webhook) -> Result<Vec<String>> {
    if webhook.body.trim_ascii().is_empty() {
        return Ok(Vec::new());
    }
    let named = webhook.json::<Post>()?.pix.into_iter().flatten().filter_map(|entry| Some(entry.0?.txid));
    let ours = named.filter(|txid| txid.len() == ORDER_ID_LENGTH && txid.bytes().all(|b| b.is_ascii_alphanumeric()));
    Ok(ours.collect::<BTreeSet<_>>().into_iter().take(MAX_PAYMENTS).collect())
}

pub fn identify(webhook: &Webhook) -> PaymentHint {
    PaymentHint { payment_id: None, references: txids(webhook).unwrap_or_default() }
}

/// Efí's test of a new URL has no suffix and names no Pix, and must be answered with 200.
pub fn verify(webhook: &Webhook) -> Verification {
    if context::webhook_suffix().is_some_and(|suffix| !matches!(suffix.trim_matches('/'), "" | "pix")) {
        return Verification::new(Verdict::Ignore);
    }
    match txids(webhook) {
        Ok(txids) if txids.is_empty() => Verification::new(Verdict::Ignore),
        Ok(_) => Verification::new(Verdict::Unsigned).with_event_type("pix"),
        Err(error) => Verification::invalid(error.message()),
    }
}

pub fn resolve(webhook: &Webhook) -> Result<Vec<Notice>> {
    Ok(txids(webhook)?.into_iter().map(|txid| Notice::look_up(PaymentHint::reference(txid))).collect())
}

#[derive(Serialize, Deserialize)]
struct Endpoint {
    #[serde(rename = "webhookUrl")]
    url: String,
}

/// A key has one URL, and a PUT replaces it in silence. So nothing is written unless the bank says that there is none.
pub fn register(api: &Api, url: &str, replace: bool) -> Result<Registration> {
    let path = format!("/webhook/{}", segment(&api.merchant.pix_key)?);
    if !replace && let Some(current) = api.find::<Endpoint>(&path)? {
        // Efí's manual has people add a query, to keep the suffix out of the path.
        let is_ours = current.url.split('?').next() == Some(url);
        return Ok(if is_ours { Registration::Registered } else { Registration::Taken(current.url) });
    }
    let mut request = api.request("PUT", &path).json(&Endpoint { url: url.to_owned() });
    if api.merchant.bank == Bank::Efi && !api.merchant.demands_bank_certificate {
        request = request.header("x-skip-mtls-checking", "true");
    }
    accepted(api.send(request)??).map(|_| Registration::Registered)
}
