//! The payment intent.

use apipay_domain::{
    Amount, Currency, IntentId, PaymentMethodId, Timestamp,
    gateway::{NextAction, PayerField},
    payment::{CaptureMethod, Metadata, Payment, Status, TransactionStatus},
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{CardOut, FailureOut, InstructionsOut, LastErrorOut, ReceiptOut, RedirectOut};
use crate::{
    Config, check,
    links::{BuyerLinks, checkout_url},
    schemas,
};

/// One try at collecting an amount from a buyer.
#[derive(Debug, Serialize, ToSchema)]
pub struct PaymentIntentOut {
    #[schema(value_type = String, example = "pi_06d9c3m2y5r7h9k1t4v6w8x0z4")]
    pub id: IntentId,
    #[schema(example = "payment_intent")]
    pub object: &'static str,
    pub livemode: bool,
    #[schema(value_type = schemas::PaymentIntentStatus)]
    pub status: Status,
    /// Rises with each change. Order events by it.
    #[schema(example = 3)]
    pub version: i32,
    #[schema(value_type = i64, example = 15990)]
    pub amount_minor: Amount,
    #[schema(value_type = String, example = "CLP")]
    pub currency: Currency,
    #[schema(value_type = i64)]
    pub amount_captured_minor: Amount,
    #[schema(value_type = i64)]
    pub amount_refunded_minor: Amount,
    /// What is captured, less refunds (pending ones too) and open or lost chargebacks.
    #[schema(value_type = i64)]
    pub amount_refundable_minor: Amount,
    #[schema(value_type = schemas::CaptureMethod)]
    pub capture_method: CaptureMethod,
    #[schema(example = "webpay")]
    pub gateway_id: Option<String>,
    /// What the gateway's statement shows for this payment.
    pub gateway_reference: Option<String>,
    pub plugin: Option<PluginVersionOut>,
    #[schema(value_type = Option<String>)]
    pub payment_method_id: Option<PaymentMethodId>,
    pub return_url: Option<String>,
    pub merchant_return_url: Option<String>,
    #[schema(example = "order-1042")]
    pub reference: Option<String>,
    pub description: Option<String>,
    pub customer_ref: Option<String>,
    pub email: Option<String>,
    pub payer: Option<Payer>,
    pub installments: Option<u8>,
    /// Left out for a publishable key.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<std::collections::BTreeMap<String, String>>, nullable = false)]
    pub metadata: Option<Metadata>,
    pub card: Option<CardOut>,
    pub receipt: Option<ReceiptOut>,
    pub failure: Option<FailureOut>,
    pub last_error: Option<LastErrorOut>,
    /// A plain link that takes the buyer where `redirect` says, whatever its method.
    pub redirect_url: Option<String>,
    pub redirect: Option<RedirectOut>,
    pub instructions: Option<InstructionsOut>,
    #[schema(value_type = String, format = DateTime)]
    pub expires_at: Timestamp,
    /// When the hold lapses.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub capture_before: Option<Timestamp>,
    /// Lets a browser read and confirm this intent. Only in the answer to its creation.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub client_secret: Option<String>,
    /// The hosted checkout. It holds the client secret, so events and read-only roles do not show it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub checkout_url: Option<String>,
    /// Only for a publishable key.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub checkout: Option<CheckoutOut>,
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Timestamp,
    #[schema(value_type = String, format = DateTime)]
    pub updated_at: Timestamp,
}

/// The plugin version that began the payment.
#[derive(Debug, Serialize, ToSchema)]
pub struct PluginVersionOut {
    #[schema(example = "webpay")]
    pub id: String,
    #[schema(example = "0.1.0")]
    pub version: String,
}

/// Facts about the buyer that some gateways need.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Payer {
    #[schema(max_length = 200)]
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub name: Option<String>,
    /// A tax or national id, with or without its punctuation.
    #[schema(max_length = 40)]
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub tax_id: Option<String>,
    #[schema(max_length = 40)]
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub phone: Option<String>,
}

/// What a checkout page needs.
#[derive(Debug, Serialize, ToSchema)]
pub struct CheckoutOut {
    /// Every enabled gateway that can take this intent, or only its own once it has one.
    pub payment_methods: Vec<CheckoutGatewayOut>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct CheckoutGatewayOut {
    #[schema(example = "webpay")]
    pub gateway_id: String,
    #[schema(example = "Webpay")]
    pub name: String,
    /// It takes this intent only with a `payment_token`.
    pub requires_token: bool,
    /// What it needs of the payer and the intent lacks; after a gateway's refusal, all that it needs.
    #[schema(value_type = Vec<schemas::PayerField>)]
    pub payer_fields: Vec<PayerField>,
}

impl PaymentIntentOut {
    pub fn new(payment: &Payment, config: &Config) -> Self {
        let intent = &payment.intent;
        let (order, details, route) = (&intent.order, &intent.order.details, intent.route.as_ref());
        let charge = payment.leading_charge();
        let went_through =
            charge.filter(|c| matches!(c.status, TransactionStatus::Approved | TransactionStatus::Authorized));
        let (redirect, instructions) = match &intent.outcome.next_action {
            Some(NextAction::Redirect(redirect)) if intent.status == Status::RequiresAction => (Some(redirect), None),
            Some(NextAction::Instructions(instructions)) => (None, Some(instructions)),
            _ => (None, None),
        };
        let apipay_domain::gateway::Payer { email, name, tax_id, phone } = details.payer.clone();
        let links = BuyerLinks::new(config, intent.id, &payment.secrets.return_token);
        Self {
            id: intent.id,
            object: "payment_intent",
            livemode: intent.scope.livemode,
            status: intent.status,
            version: intent.version,
            amount_minor: order.amount.amount,
            currency: order.amount.currency,
            amount_captured_minor: payment.amount_captured(),
            amount_refunded_minor: payment.amount_refunded(),
            amount_refundable_minor: payment.amount_refundable(),
            capture_method: details.capture_method,
            gateway_id: route.map(|route| route.gateway_id.clone()),
            gateway_reference: intent.gateway_reference.clone(),
            plugin: route
                .and_then(|route| route.plugin.clone())
                .map(|p| PluginVersionOut { id: p.id, version: p.version }),
            payment_method_id: order.payment_method_id,
            return_url: details.return_url.clone(),
            merchant_return_url: details.merchant_return_url.clone(),
            reference: order.reference.clone(),
            description: details.description.clone(),
            customer_ref: order.customer_ref.clone(),
            email,
            payer: Some(Payer { name, tax_id, phone }).filter(|payer| *payer != Payer::default()),
            installments: details.installments,
            metadata: Some(details.metadata.clone()),
            card: charge.and_then(|charge| charge.details.card.as_ref()).map(Into::into),
            receipt: went_through.and_then(|charge| charge.details.receipt.as_ref()).map(Into::into),
            failure: intent.outcome.failure.as_ref().map(Into::into),
            last_error: intent.outcome.last_error.as_ref().map(Into::into),
            redirect_url: redirect.map(|redirect| links.following(redirect)),
            redirect: redirect.map(Into::into),
            instructions: instructions.map(Into::into),
            expires_at: intent.expires_at,
            capture_before: payment.hold().and_then(|hold| hold.details.capture_before),
            client_secret: None,
            checkout_url: None,
            checkout: None,
            created_at: intent.created_at,
            updated_at: intent.updated_at,
        }
    }

    /// For a caller who may confirm the intent.
    pub fn with_link(payment: &Payment, config: &Config) -> Self {
        Self { checkout_url: Some(checkout_url(config, payment)), ..Self::new(payment, config) }
    }

    /// The same intent without what is the merchant's alone.
    pub fn for_buyer(self, checkout: CheckoutOut) -> Self {
        Self { metadata: None, failure: self.failure.map(FailureOut::for_buyer), checkout: Some(checkout), ..self }
    }
}
