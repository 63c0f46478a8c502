//! The money that moved.

use apipay_domain::payment::TransactionKind;
use apipay_types::{IntentId, TenantId, TransactionId};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::schemas;

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct MovementQuery {
    /// Only this tenant's.
    #[param(value_type = Option<String>)]
    pub tenant_id: Option<TenantId>,
    /// Live data in place of test data.
    pub livemode: Option<bool>,
    /// Only money that moved at or after this time.
    #[serde(rename = "effective_at[gte]")]
    #[param(format = DateTime)]
    pub effective_gte: Option<String>,
    /// Only money that moved before this time.
    #[serde(rename = "effective_at[lt]")]
    #[param(format = DateTime)]
    pub effective_lt: Option<String>,
}

/// Money that came to the merchant, or left.
#[derive(Debug, Serialize, ToSchema)]
pub struct MovementOut {
    #[schema(example = "movement")]
    pub object: &'static str,
    #[schema(value_type = String, example = "txn_06d9c3m2y5r7h9k1t4v6w8x0z4")]
    pub transaction_id: TransactionId,
    #[schema(value_type = String, example = "pi_06d9c3m2y5r7h9k1t4v6w8x0z4")]
    pub payment_intent_id: IntentId,
    #[schema(value_type = String, example = "ten_06dkb4wq2xv7h3r9m5c8e1t0yg")]
    pub tenant_id: TenantId,
    pub livemode: bool,
    #[schema(value_type = schemas::TransactionType)]
    pub r#type: TransactionKind,
    /// It undoes an earlier movement: a refund failed after it succeeded, or a lost chargeback was won after all.
    pub reversal: bool,
    /// Money that the intent did not ask for, or the return of such money.
    pub surplus: bool,
    /// Negative if it left the merchant.
    #[schema(example = 15990)]
    pub amount_minor: i64,
    #[schema(example = "CLP")]
    pub currency: String,
    /// When the hub learnt that the money had moved. A hold's is its capture.
    pub effective_at: DateTime<Utc>,
    /// The order's.
    pub reference: Option<String>,
    pub gateway_id: Option<String>,
    /// The gateway's id for the transaction.
    pub gateway_reference: Option<String>,
}
