//! Tells apart the attempts at one payment, which share its `external_reference`.

use apipay_plugin_sdk::Payment;
use apipay_plugin_sdk::lenient::Lenient;
use serde::{Deserialize, Serialize};

/// The `metadata` of a preference or a card payment. A preference's is copied to each try that is made on it.
#[derive(Serialize, Deserialize)]
pub struct Tag {
    apipay_order: String,
}

impl Tag {
    pub fn of(payment: &Payment) -> Self {
        Self { apipay_order: payment.order_id.clone() }
    }

    /// What has no tag may be any attempt's: version 0.1.0 sent none, and leaving it out could hide money.
    pub fn is_another_attempts(metadata: &Lenient<Self>, payment: &Payment) -> bool {
        metadata.as_ref().is_some_and(|tag| tag.apipay_order != payment.order_id)
    }
}
