//! The integrity signature, which the hosted page and the API both ask for.

use apipay_plugin_sdk::crypto::{self, Algorithm};
use apipay_plugin_sdk::{Part, Payment, Result};

use crate::settings::INTEGRITY_SECRET;

/// `expiry` is the very text that is sent, or empty if none is.
pub fn integrity(payment: &Payment, expiry: &str) -> Result<String> {
    let signed = format!("{}{}{}{expiry}", payment.order_id, payment.amount.minor, payment.amount.currency);
    Ok(crypto::digest(Algorithm::Sha256, &[Part::text(signed), Part::secret(INTEGRITY_SECRET)])?.hex())
}
