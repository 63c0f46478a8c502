//! The two signatures of a delivery, each made with every secret in force.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

/// `ApiPay-Signature`, in Stripe's scheme: the key is the secret's whole text.
pub(super) fn apipay(secrets: &[&str], timestamp: i64, body: &str) -> String {
    let prefix = format!("{timestamp}.");
    let sign = |secret: &&str| format!(",v1={}", hex::encode(hmac(secret.as_bytes(), &prefix, body)));
    format!("t={timestamp}{}", secrets.iter().map(sign).collect::<String>())
}

/// `webhook-signature`, as in Standard Webhooks: the key is the bytes that follow `whsec_` in base64.
pub(super) fn standard(secrets: &[&str], id: &str, timestamp: i64, body: &str) -> String {
    let prefix = format!("{id}.{timestamp}.");
    let keys = secrets.iter().filter_map(|secret| STANDARD.decode(secret.strip_prefix("whsec_")?).ok());
    keys.map(|key| format!("v1,{}", STANDARD.encode(hmac(&key, &prefix, body)))).collect::<Vec<_>>().join(" ")
}

fn hmac(key: &[u8], prefix: &str, body: &str) -> [u8; 32] {
    let mac = <Hmac<Sha256> as KeyInit>::new_from_slice(key).expect("HMAC takes a key of any length");
    mac.chain_update(prefix).chain_update(body).finalize().into_bytes().into()
}
