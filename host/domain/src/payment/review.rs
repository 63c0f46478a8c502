//! What the hub cannot settle alone.

use apipay_types::{Amount, RefundId, ReviewId, Timestamp};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};
use uuid::Uuid;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ReviewReason {
    UnknownOutcome,
    AmountMismatch,
    /// More has been refunded and charged back than was captured, or more has been reported than a payment keeps.
    Excess,
    SurplusRefundFailed,
    StrayHold,
    /// A look-up disagrees with what a person vouched for, or with an amount that has been counted.
    Contradicted,
    SurplusNotRefundable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ReviewOutcome {
    Succeeded,
    Failed,
    Dismissed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub id: ReviewId,
    pub reason: ReviewReason,
    /// The operation, transaction, refund or attempt in question. It has one open review at most for a reason.
    pub subject: Uuid,
    pub refund_id: Option<RefundId>,
    pub detail: String,
    pub resolution: Option<Resolution>,
    pub created_at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resolution {
    pub outcome: ReviewOutcome,
    pub gateway_reference: Option<String>,
    /// What the gateway's own records show for the charge, in the intent's currency.
    #[serde(default)]
    pub amount: Option<Amount>,
    pub note: Option<String>,
    /// None if it settled by itself.
    pub by: Option<String>,
    pub at: Timestamp,
}
