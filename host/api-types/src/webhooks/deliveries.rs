//! Events on their way to endpoints.

use apipay_types::{DeliveryId, EventId, IntentId, TenantId, WebhookId};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use utoipa::{IntoParams, ToSchema};

use super::attempts::AttemptOut;

/// `FAILED` once the retries have run out, or if the endpoint was disabled or deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, EnumString, IntoStaticStr)]
#[serde(rename_all = "UPPERCASE")]
#[strum(serialize_all = "UPPERCASE")]
pub enum DeliveryStatus {
    #[serde(alias = "pending")]
    Pending,
    #[serde(alias = "retrying")]
    Retrying,
    #[serde(alias = "delivered")]
    Delivered,
    #[serde(alias = "failed")]
    Failed,
}

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct DeliveryFilter {
    /// Only this tenant's deliveries.
    #[param(value_type = Option<String>)]
    pub tenant_id: Option<TenantId>,
    /// Only those of live mode, or of test mode.
    pub livemode: Option<bool>,
    /// Only deliveries with this status.
    #[param(inline)]
    pub status: Option<DeliveryStatus>,
    /// Only deliveries to this endpoint.
    #[param(value_type = Option<String>)]
    pub webhook_id: Option<WebhookId>,
    /// Only deliveries of this event.
    #[param(value_type = Option<String>)]
    pub event_id: Option<EventId>,
}

/// One event to one endpoint.
#[derive(Debug, Serialize, ToSchema)]
pub struct DeliveryOut {
    #[schema(value_type = String, example = "whd_06dkb4wq2xv7h3r9m5c8e1t0yg")]
    pub id: DeliveryId,
    #[schema(example = "webhook_delivery")]
    pub object: &'static str,
    #[schema(value_type = String, example = "ten_06dkb4wq2xv7h3r9m5c8e1t0yg")]
    pub tenant_id: TenantId,
    pub livemode: bool,
    #[schema(value_type = String, example = "wh_06dkb4wq2xv7h3r9m5c8e1t0yg")]
    pub webhook_id: WebhookId,
    /// The endpoint's URL as it is now.
    #[schema(example = "https://shop.example/webhooks")]
    pub url: String,
    #[schema(value_type = String, example = "evt_06dkb4wq2xv7h3r9m5c8e1t0yg")]
    pub event_id: EventId,
    #[schema(example = "payment_intent.succeeded")]
    pub event_type: String,
    /// The payment that the event is about, if any.
    #[schema(value_type = Option<String>, example = "pi_06d9c3m2y5r7h9k1t4v6w8x0z4")]
    pub payment_intent_id: Option<IntentId>,
    pub status: DeliveryStatus,
    /// All its attempts, replays too.
    pub attempt_count: i64,
    /// The latest attempts, oldest first: up to 10 in a list, and otherwise 100.
    pub attempts: Vec<AttemptOut>,
    #[schema(required)]
    pub next_retry_at: Option<DateTime<Utc>>,
    #[schema(required)]
    pub delivered_at: Option<DateTime<Utc>>,
    #[schema(required)]
    pub failed_at: Option<DateTime<Utc>>,
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RecoveryIn {
    pub since: Since,
}

/// Deliveries made at or after this time: RFC 3339, or Unix seconds. The endpoint's `missed_since` or `failing_since`
/// gives all that it has missed.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(untagged, expecting = "must be a time such as 2026-01-31T12:00:00Z, or whole Unix seconds")]
pub enum Since {
    #[schema(format = DateTime, example = "2026-01-31T12:00:00Z")]
    Text(String),
    Seconds(i64),
}

#[derive(Debug, Serialize, ToSchema)]
pub struct RecoveryOut {
    #[schema(example = "webhook_recovery")]
    pub object: &'static str,
    #[schema(value_type = String, example = "wh_06dkb4wq2xv7h3r9m5c8e1t0yg")]
    pub webhook_id: WebhookId,
    /// How many deliveries were queued.
    #[schema(example = 12)]
    pub recovered: i64,
}
