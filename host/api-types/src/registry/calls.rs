//! Recorded calls, and their replay, as the admin API takes and shows them.

use apipay_types::{AccountId, AttemptId, GatewayCallId, InscriptionId, IntentId, PaymentMethodId, TenantId};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

use super::gateways::GatewayPluginOut;

/// How a call ended. `fault` is a plugin that trapped, broke a limit or gave a result that the hub refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum CallOutcome {
    Ok,
    Approved,
    Declined,
    BadSignature,
    Rejected,
    Unavailable,
    Unknown,
    Unsupported,
    Timeout,
    Fault,
}

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct GatewayCallsIn {
    #[param(value_type = Option<String>)]
    pub tenant_id: Option<TenantId>,
    #[param(value_type = Option<String>)]
    pub account_id: Option<AccountId>,
    #[param(value_type = Option<String>)]
    pub payment_intent_id: Option<IntentId>,
    #[param(value_type = Option<String>)]
    pub inscription_id: Option<InscriptionId>,
    pub plugin: Option<String>,
    pub version: Option<String>,
    #[param(inline)]
    pub outcome: Option<CallOutcome>,
}

/// One call to a plugin.
#[derive(Debug, Serialize, ToSchema)]
pub struct GatewayCallOut {
    #[schema(example = "gateway_call")]
    pub object: &'static str,
    #[schema(value_type = String, example = "call_06dg5k1tz5wq3b8n2m4r7x9c0e")]
    pub id: GatewayCallId,
    #[schema(value_type = String)]
    pub tenant_id: TenantId,
    pub livemode: bool,
    #[schema(value_type = String)]
    pub account_id: AccountId,
    #[schema(required, value_type = Option<String>)]
    pub payment_intent_id: Option<IntentId>,
    /// Null unless it is about a payment, and for a call that release 0.1.0 recorded.
    #[schema(required, value_type = Option<String>)]
    pub attempt_id: Option<AttemptId>,
    #[schema(required, value_type = Option<String>)]
    pub inscription_id: Option<InscriptionId>,
    #[schema(required, value_type = Option<String>)]
    pub payment_method_id: Option<PaymentMethodId>,
    pub plugin: GatewayPluginOut,
    /// The plugin's export.
    #[schema(example = "create_payment")]
    pub method: String,
    #[schema(value_type = CallOutcome)]
    pub outcome: String,
    #[schema(required)]
    pub error: Option<String>,
    /// The origin that took its requests, in place of the one in their URLs.
    #[schema(required)]
    pub endpoint_override: Option<String>,
    pub duration_ms: i32,
    /// For `PLATFORM_ADMIN` only. Not kept for a bad signature, or past 256 KiB.
    #[schema(required)]
    pub body: Option<CallBodyOut>,
    /// When the call ended.
    pub created_at: DateTime<Utc>,
}

/// All that passed in a call, less secrets, card numbers, and the fields that the plugin's manifest hides.
#[derive(Debug, Serialize, ToSchema)]
pub struct CallBodyOut {
    #[schema(value_type = Object)]
    pub input: Value,
    /// Each HTTP `request`, with its `outcome` and `duration_ms`.
    #[schema(value_type = Vec<Object>)]
    pub exchanges: Value,
    pub result: Value,
    #[schema(value_type = Vec<Object>)]
    pub logs: Value,
    pub stderr: String,
}

#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ReplayIn {
    /// Only the calls that this version took.
    #[schema(example = "1.0.0")]
    pub from: Option<String>,
    /// Only this tenant's calls.
    #[schema(value_type = Option<String>)]
    pub tenant_id: Option<TenantId>,
    /// How many of the latest calls to look at.
    #[schema(minimum = 1, maximum = 1000, default = 100)]
    pub limit: Option<u32>,
}

#[derive(Debug, Default, Serialize, ToSchema)]
pub struct ReplayOut {
    #[schema(example = "replay")]
    pub object: &'static str,
    #[schema(example = "acme")]
    pub plugin: String,
    #[schema(example = "1.1.0")]
    pub version: String,
    pub replayed: u32,
    pub identical: u32,
    pub different: u32,
    /// Calls that were recorded without their body, or that came after the 20 s that a replay may take.
    pub skipped: u32,
    /// Each place that differs, once, in the order in which they were met.
    pub changes: Vec<ChangeOut>,
    /// The calls that differ, newest first.
    pub calls: Vec<ReplayedCallOut>,
}

/// One place that differs in calls of one kind, with the values of the newest such call.
#[derive(Debug, Serialize, ToSchema)]
pub struct ChangeOut {
    #[schema(example = "create_payment")]
    pub method: String,
    #[schema(example = "request 1 /body/amount")]
    pub path: String,
    /// How many calls differ there.
    pub calls: u32,
    #[schema(value_type = String)]
    pub call_id: GatewayCallId,
    pub recorded: String,
    pub replayed: String,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct ReplayedCallOut {
    #[schema(value_type = String)]
    pub id: GatewayCallId,
    #[schema(example = "create_payment")]
    pub method: String,
    #[schema(example = "1.0.0")]
    pub recorded_version: String,
    pub differences: Vec<DifferenceOut>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct DifferenceOut {
    #[schema(example = "request 1 /body/amount")]
    pub path: String,
    pub recorded: String,
    pub replayed: String,
}
