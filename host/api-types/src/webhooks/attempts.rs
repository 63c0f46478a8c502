//! The log of requests to an endpoint.

use std::collections::BTreeMap;

use apipay_types::{DeliveryAttemptId, DeliveryId, EventId, WebhookId};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use utoipa::{IntoParams, ToSchema};

/// Only a 2xx that arrives in time is a `success`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum AttemptStatus {
    #[serde(alias = "PENDING")]
    Pending,
    #[serde(alias = "SUCCESS")]
    Success,
    #[serde(alias = "FAILED")]
    Failed,
}

/// `schedule` for the first attempt and its retries, `manual` for an operator's retry, or `replay`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum AttemptTrigger {
    Schedule,
    // One more try, which a receiver that already has the event will ignore.
    Manual,
    // A copy under a new idempotency key, which a receiver may act on again.
    Replay,
}

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct AttemptFilter {
    /// Only attempts with this status.
    #[param(inline)]
    pub status: Option<AttemptStatus>,
    /// Only attempts with this number or a higher one.
    #[serde(rename = "attempt[gte]")]
    pub attempt_gte: Option<u32>,
    /// Only attempts with a lower number.
    #[serde(rename = "attempt[lt]")]
    pub attempt_lt: Option<u32>,
    /// Only attempts to deliver this event.
    #[param(value_type = Option<String>)]
    pub system_event_id: Option<EventId>,
}

/// One request to an endpoint, and what came of it.
#[derive(Debug, Serialize, ToSchema)]
pub struct AttemptOut {
    #[schema(value_type = String, example = "wha_06dkb4wq2xv7h3r9m5c8e1t0yg")]
    pub id: DeliveryAttemptId,
    #[schema(example = "webhook_attempt")]
    pub object: &'static str,
    pub livemode: bool,
    #[schema(value_type = String, example = "wh_06dkb4wq2xv7h3r9m5c8e1t0yg")]
    pub webhook_id: WebhookId,
    #[schema(value_type = String, example = "whd_06dkb4wq2xv7h3r9m5c8e1t0yg")]
    pub delivery_id: DeliveryId,
    #[schema(value_type = String, example = "evt_06dkb4wq2xv7h3r9m5c8e1t0yg")]
    pub system_event_id: EventId,
    #[schema(example = "payment_intent.succeeded")]
    pub event_type: String,
    /// Counts from 1 within the delivery. A replay is always 1.
    #[schema(example = 1)]
    pub attempt: i32,
    pub status: AttemptStatus,
    /// The endpoint's extra headers show as `[REDACTED]`. Empty while the attempt is pending.
    pub request_headers: BTreeMap<String, String>,
    pub request_body: String,
    #[schema(required, example = 200)]
    pub response_status: Option<i32>,
    /// Cut at 4 KiB.
    #[schema(required)]
    pub response_headers: Option<BTreeMap<String, String>>,
    /// At most 16 KiB, as text.
    #[schema(required)]
    pub response_body: Option<String>,
    /// The cause, unless the status says it all. It starts with a kind, such as `timeout`, `DNS failure` or `TLS failure`.
    #[schema(required)]
    pub error: Option<String>,
    #[schema(required)]
    pub duration_ms: Option<i32>,
    #[schema(required)]
    pub delivered_at: Option<DateTime<Utc>>,
    /// When the retry after this failure is or was due. Null once any attempt of the delivery has succeeded.
    #[schema(required)]
    pub next_retry_at: Option<DateTime<Utc>>,
    pub metadata: AttemptMetadata,
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
}

/// Only `trigger` is always present.
#[derive(Debug, Serialize, ToSchema)]
pub struct AttemptMetadata {
    pub trigger: AttemptTrigger,
    /// The attempt that this one replays.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, nullable = false)]
    pub replay_of: Option<DeliveryAttemptId>,
    /// The response body was longer than what is kept, and the rest was not read.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub response_truncated: bool,
    /// The response body had bytes that are not text, which show as U+FFFD.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub response_binary: bool,
}
