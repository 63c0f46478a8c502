//! The part of a payment that its merchant sees.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::is_default;
use crate::{
    AccountId, IntentId, Money, PaymentMethodId, Scope, Timestamp,
    gateway::{Failure, GatewayError, NextAction, Payer, PluginRef},
};

pub type Metadata = BTreeMap<String, String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantNames)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE", ascii_case_insensitive)]
pub enum Status {
    Created,
    RequiresAction,
    Processing,
    RequiresCapture,
    Succeeded,
    Failed,
    Canceled,
    Expired,
}

impl Status {
    pub fn is_final(self) -> bool {
        matches!(self, Self::Succeeded | Self::Failed | Self::Canceled | Self::Expired)
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum CaptureMethod {
    #[default]
    Automatic,
    Manual,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Intent {
    pub id: IntentId,
    pub scope: Scope,
    pub status: Status,
    pub version: i32,
    pub order: Order,
    pub route: Option<Route>,
    pub gateway_reference: Option<String>,
    pub outcome: Outcome,
    pub expires_at: Timestamp,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
}

impl Intent {
    pub fn new(
        id: IntentId,
        scope: Scope,
        order: Order,
        route: Option<Route>,
        expires_at: Timestamp,
        now: Timestamp,
    ) -> Self {
        Self {
            id,
            scope,
            status: Status::Created,
            version: 1,
            order,
            route,
            gateway_reference: None,
            outcome: Outcome::default(),
            expires_at,
            created_at: now,
            updated_at: now,
        }
    }
}

/// What the merchant asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    pub amount: Money,
    pub payment_method_id: Option<PaymentMethodId>,
    pub reference: Option<String>,
    pub customer_ref: Option<String>,
    pub details: OrderDetails,
}

/// The parts of an order that nothing is looked up by.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OrderDetails {
    #[serde(skip_serializing_if = "is_default")]
    pub capture_method: CaptureMethod,
    /// The gateway was named at creation, so no confirm may choose another.
    #[serde(skip_serializing_if = "is_default")]
    pub gateway_fixed: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub return_url: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub merchant_return_url: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub description: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub payer: Payer,
    #[serde(skip_serializing_if = "is_default")]
    pub installments: Option<u8>,
    /// A confirm gave `installments`, so they last only as long as its try.
    #[serde(skip_serializing_if = "is_default")]
    pub installments_chosen: bool,
    /// No other intent that asks for this may be open or paid with the same reference.
    #[serde(skip_serializing_if = "is_default")]
    pub unique_reference: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub metadata: Metadata,
}

impl OrderDetails {
    /// The number of instalments that the merchant set at creation, which no confirm may change.
    pub fn fixed_installments(&self) -> Option<u8> {
        self.installments.filter(|_| !self.installments_chosen)
    }

    /// Sets the instalments of a new try, unless they are fixed.
    pub fn choose_installments(&mut self, count: Option<u8>) {
        if self.fixed_installments().is_none() {
            (self.installments, self.installments_chosen) = (count, count.is_some());
        }
    }
}

/// The gateway account that takes the payment.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub account_id: AccountId,
    pub gateway_id: String,
    /// The version that began the payment, once one has.
    pub plugin: Option<PluginRef>,
}

/// What has come of the payment so far, beyond its status.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outcome {
    #[serde(skip_serializing_if = "is_default")]
    pub next_action: Option<NextAction>,
    #[serde(skip_serializing_if = "is_default")]
    pub failure: Option<Failure>,
    /// Why the last confirm did nothing.
    #[serde(skip_serializing_if = "is_default")]
    pub last_error: Option<GatewayError>,
}
