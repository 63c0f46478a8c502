//! The gateways of a tenant, as a merchant sees them.

use apipay_domain::payment::methods_of;
use apipay_gateway::{CARD, Capabilities, Flow};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::payments::MethodOut;

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct GatewayQuery {
    /// The language of the methods' names and labels, such as `es` or `pt-BR`.
    pub locale: Option<String>,
}

/// A gateway that the tenant has set up.
#[derive(Debug, Serialize, ToSchema)]
pub struct GatewayOut {
    #[schema(example = "gateway")]
    pub object: &'static str,
    /// The same as `gateway_id`.
    #[schema(example = "acme")]
    pub id: String,
    /// What a payment's `gateway_id` takes.
    #[schema(example = "acme")]
    pub gateway_id: String,
    #[schema(example = "Acme Pay")]
    pub name: String,
    pub livemode: bool,
    /// A gateway that is not enabled takes no new payments.
    pub enabled: bool,
    pub plugin: GatewayPluginOut,
    /// It also takes currencies that `currencies` does not list.
    pub any_currency: bool,
    #[schema(example = json!(["CLP"]))]
    pub currencies: Vec<String>,
    /// Null while its plugin cannot run.
    #[schema(required)]
    pub capabilities: Option<CapabilitiesOut>,
    /// The ways to pay that a payment can name.
    #[schema(required = false)]
    pub methods: Vec<MethodOut>,
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct GatewayPluginOut {
    #[schema(example = "acme")]
    pub id: String,
    #[schema(example = "1.0.0")]
    pub version: String,
}

/// What a gateway can do. A way of paying that it lacks is null.
#[derive(Debug, Serialize, ToSchema)]
pub struct CapabilitiesOut {
    /// The buyer is sent to the gateway's page, or shown a QR code or voucher.
    #[schema(required)]
    pub hosted: Option<FlowOut>,
    /// The merchant gives a `payment_token`.
    #[schema(required)]
    pub token: Option<FlowOut>,
    /// The merchant gives a `payment_method_id`.
    #[schema(required)]
    pub saved_card: Option<FlowOut>,
    /// It takes `POST /v1/payment-methods`.
    #[schema(required = false)]
    pub saves_tokens: bool,
    pub partial_capture: bool,
    pub refunds: bool,
    pub webhooks: bool,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct FlowOut {
    pub automatic_capture: bool,
    pub manual_capture: bool,
    #[schema(example = 1)]
    pub max_installments: u8,
    /// What the gateway must know of the payer: `email`, `name`, `tax_id` or `phone`.
    pub payer_fields: Vec<&'static str>,
}

impl MethodOut {
    /// All of an account's, with all their fields.
    pub fn all_of(can: &Capabilities) -> Vec<Self> {
        methods_of(can).map(|method| Self::new(method, method.id == CARD && can.hosted.is_none(), |_| true)).collect()
    }
}

impl From<&Capabilities> for CapabilitiesOut {
    fn from(can: &Capabilities) -> Self {
        Self {
            hosted: can.hosted.as_ref().map(FlowOut::from),
            token: can.token.as_ref().map(FlowOut::from),
            saved_card: can.saved_card.as_ref().map(FlowOut::from),
            saves_tokens: can.saves_tokens,
            partial_capture: can.partial_capture,
            refunds: can.refunds,
            webhooks: can.webhooks,
        }
    }
}

impl From<&Flow> for FlowOut {
    fn from(flow: &Flow) -> Self {
        Self {
            automatic_capture: flow.automatic_capture,
            manual_capture: flow.manual_capture,
            max_installments: flow.max_installments,
            payer_fields: flow.payer_fields.iter().map(Into::into).collect(),
        }
    }
}
