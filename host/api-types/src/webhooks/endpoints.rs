//! The URLs that a tenant subscribes.

use std::collections::BTreeMap;

use apipay_types::WebhookId;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::check;

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WebhookIn {
    /// Where events are posted. Live mode needs `https`.
    #[schema(example = "https://shop.example/webhooks", max_length = 2048)]
    pub url: String,
    /// Event types, families such as `refund.*`, or `*` for all, which is the default.
    #[schema(example = json!(["payment_intent.succeeded", "refund.*"]), min_items = 1)]
    pub events: Option<Vec<String>>,
    #[schema(max_length = 1000)]
    pub description: Option<String>,
    /// Up to 20 extra headers for every request. Their values are encrypted and never shown again.
    #[schema(example = json!({"Authorization": "Bearer 5f2b8c1e9d7a"}))]
    pub headers: Option<BTreeMap<String, String>>,
    /// For the admin API, where the default is false. An API key has its own mode.
    pub livemode: Option<bool>,
}

/// Fields that are left out stay as they are.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WebhookPatch {
    /// Retries that are still owed go to the new URL.
    #[schema(max_length = 2048)]
    pub url: Option<String>,
    #[schema(min_items = 1)]
    pub events: Option<Vec<String>>,
    #[serde(default, deserialize_with = "check::nullable")]
    #[schema(max_length = 1000)]
    pub description: Option<Option<String>>,
    /// Replaces all extra headers. The value `[REDACTED]` keeps the one that is stored.
    #[serde(default, deserialize_with = "check::nullable")]
    pub headers: Option<Option<BTreeMap<String, String>>>,
    /// While it is false, deliveries fail without being sent, and can be recovered later.
    pub enabled: Option<bool>,
    /// The `updated_at` that you read. If it has changed since, the answer is 409 `stale_update`.
    pub expected_updated_at: Option<DateTime<Utc>>,
}

#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RotationIn {
    /// For how many seconds the old secret signs as well. 0 ends it at once.
    #[schema(default = 86_400, maximum = 2_592_000)]
    pub expires_in: Option<u32>,
}

/// `manual` if a person disabled the endpoint; `failing` if the hub did, after days without a success.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DisabledReason {
    Manual,
    Failing,
}

/// A URL that is sent events.
#[derive(Serialize, ToSchema)]
pub struct WebhookOut {
    #[schema(value_type = String, example = "wh_06dkb4wq2xv7h3r9m5c8e1t0yg")]
    pub id: WebhookId,
    #[schema(example = "webhook")]
    pub object: &'static str,
    pub livemode: bool,
    #[schema(example = "https://shop.example/webhooks")]
    pub url: String,
    #[schema(example = json!(["*"]))]
    pub events: Vec<String>,
    #[schema(required)]
    pub description: Option<String>,
    /// The extra headers, each with the value `[REDACTED]`.
    pub headers: BTreeMap<String, String>,
    pub enabled: bool,
    #[schema(required)]
    pub disabled_reason: Option<DisabledReason>,
    #[schema(required)]
    pub disabled_at: Option<DateTime<Utc>>,
    /// Since when every attempt has failed.
    #[schema(required)]
    pub failing_since: Option<DateTime<Utc>>,
    /// When the oldest event arose that has failed or waits for a retry. `recover` from this time sends them all.
    pub missed_since: Option<DateTime<Utc>>,
    /// The signing secret, shown only when it is made.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, example = "whsec_…")]
    pub secret: Option<String>,
    /// During a rotation, when the old secret stops signing.
    #[schema(required)]
    pub previous_secret_expires_at: Option<DateTime<Utc>>,
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct DeletedWebhookOut {
    #[schema(value_type = String, example = "wh_06dkb4wq2xv7h3r9m5c8e1t0yg")]
    pub id: WebhookId,
    #[schema(example = "webhook")]
    pub object: &'static str,
    pub deleted: bool,
}
