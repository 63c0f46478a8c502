//! Recorded calls as the admin API shows them.

use apipay_domain::{AccountId, GatewayCallId, InscriptionId, IntentId, PaymentMethodId, TenantId, Timestamp};
use apipay_store::registry::CallRow;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::CallOutcome;
use crate::{Error, Result, gateways::GatewayPluginOut};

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
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Timestamp,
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

impl GatewayCallsIn {
    pub(super) fn subject(&self) -> Result<Option<Uuid>> {
        match (self.payment_intent_id, self.inscription_id) {
            (Some(_), Some(_)) => Err(Error::invalid("inscription_id", "cannot be given with payment_intent_id")),
            (intent, inscription) => Ok(intent.map(Uuid::from).or(inscription.map(Uuid::from))),
        }
    }
}

impl GatewayCallOut {
    pub(super) fn new(
        row: CallRow,
        error: Option<String>,
        endpoint_override: Option<String>,
        body: Option<CallBodyOut>,
    ) -> Self {
        let (payment_intent_id, inscription_id, payment_method_id) = match row.method.as_str() {
            "start_inscription" | "finish_inscription" => (None, row.subject.map(Into::into), None),
            "revoke_method" => (None, None, row.subject.map(Into::into)),
            _ => (row.subject.map(Into::into), None, None),
        };
        Self {
            object: "gateway_call",
            id: row.id,
            tenant_id: row.tenant_id,
            livemode: row.livemode,
            account_id: row.account_id,
            payment_intent_id,
            inscription_id,
            payment_method_id,
            plugin: GatewayPluginOut { id: row.plugin_id, version: row.plugin_version },
            method: row.method,
            outcome: row.outcome,
            error,
            endpoint_override,
            duration_ms: row.duration_ms,
            body,
            created_at: row.created_at,
        }
    }
}
