//! Events that gateways post: what the gateway is answered, and what an operator sees.

use apipay_gateway::Acknowledgement;
use apipay_types::{AccountId, InboundEventId, IntentId, TenantId};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

/// What became of an event. The hub itself retries the last two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Disposition {
    Processed,
    Duplicate,
    Unhandled,
    Queued,
    Error,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct ReceivedOut {
    pub received: bool,
    pub status: Disposition,
    /// The answer that this gateway needs in place of the JSON.
    #[serde(skip)]
    pub acknowledgement: Option<Acknowledgement>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct InboundWebhookOut {
    #[schema(value_type = String, example = "iwh_06d9c3m2y5r7h9k1t4v6w8x0z4")]
    pub id: InboundEventId,
    #[schema(example = "inbound_webhook")]
    pub object: &'static str,
    #[schema(value_type = String)]
    pub tenant_id: TenantId,
    pub livemode: bool,
    #[schema(value_type = String)]
    pub gateway_account_id: AccountId,
    pub gateway_id: String,
    /// The gateway's id for the event.
    pub external_id: Option<String>,
    pub event_type: Option<String>,
    pub signed: bool,
    /// `queued`, `processed`, `unhandled`, `error`, or `refused` for a bad signature.
    #[schema(example = "processed")]
    pub status: String,
    /// How many times it arrived. An account's refusals are counted in one row a minute.
    pub deliveries: i32,
    #[schema(value_type = Option<String>)]
    pub payment_intent_id: Option<IntentId>,
    pub error: Option<String>,
    pub retry_count: i32,
    pub next_retry_at: Option<DateTime<Utc>>,
    pub processed_at: Option<DateTime<Utc>>,
    pub created_at: DateTime<Utc>,
}

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct InboundQuery {
    #[param(value_type = Option<String>)]
    pub tenant_id: Option<TenantId>,
    pub livemode: Option<bool>,
    #[param(value_type = Option<String>)]
    pub payment_intent_id: Option<IntentId>,
    pub status: Option<String>,
}
