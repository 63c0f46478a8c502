//! Reviews: payments and refunds that need a person.

use apipay_domain::payment::{Attempt, Payment, Review, ReviewOutcome, ReviewReason, Status};
use apipay_types::{Amount, AttemptId, IntentId, RefundId, ReviewId, TenantId};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{check, schemas};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ReviewStatus {
    #[serde(alias = "OPEN")]
    Open,
    #[serde(alias = "RESOLVED")]
    Resolved,
}

/// Something that the hub could not settle alone. It goes on asking the gateway, and closes the review if it learns.
#[derive(Debug, Serialize, ToSchema)]
pub struct ReviewOut {
    #[schema(value_type = String, example = "rev_06d9c3m2y5r7h9k1t4v6w8x0z4")]
    pub id: ReviewId,
    #[schema(example = "review")]
    pub object: &'static str,
    #[schema(value_type = String)]
    pub tenant_id: TenantId,
    pub livemode: bool,
    #[schema(value_type = String)]
    pub payment_intent_id: IntentId,
    #[schema(value_type = String, example = "att_06d9c3m2y5r7h9k1t4v6w8x0z4")]
    pub attempt_id: AttemptId,
    #[schema(value_type = Option<String>)]
    pub refund_id: Option<RefundId>,
    pub status: ReviewStatus,
    #[schema(value_type = schemas::ReviewReason)]
    pub reason: ReviewReason,
    pub detail: String,
    pub payment: ReviewedPaymentOut,
    #[schema(value_type = Option<schemas::ReviewOutcome>)]
    pub outcome: Option<ReviewOutcome>,
    pub gateway_reference: Option<String>,
    /// The amount that its resolution gave.
    #[schema(value_type = Option<i64>)]
    pub amount_minor: Option<Amount>,
    pub note: Option<String>,
    /// None if it settled by itself.
    pub resolved_by: Option<String>,
    pub resolved_at: Option<DateTime<Utc>>,
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
}

/// What to look for in the gateway's own records.
#[derive(Debug, Serialize, ToSchema)]
pub struct ReviewedPaymentOut {
    #[schema(value_type = schemas::PaymentIntentStatus)]
    pub status: Status,
    /// What the order is for.
    #[schema(value_type = i64)]
    pub amount_minor: Amount,
    pub currency: String,
    /// The merchant's order number.
    pub reference: Option<String>,
    pub customer_ref: Option<String>,
    pub email: Option<String>,
    pub gateway_id: Option<String>,
    pub gateway_reference: Option<String>,
    /// Whether the review is of one charge's amount, so that its resolution can give `amount_minor`.
    pub amount_in_doubt: bool,
    pub created_at: DateTime<Utc>,
}

impl ReviewOut {
    pub fn new(review: &Review, payment: &Payment, attempt: &Attempt) -> Self {
        let (intent, order) = (&payment.intent, &payment.intent.order);
        let about = ReviewedPaymentOut {
            status: intent.status,
            amount_minor: order.amount.amount,
            currency: order.amount.currency.code().to_owned(),
            reference: order.reference.clone(),
            customer_ref: order.customer_ref.clone(),
            email: order.details.payer.email.clone(),
            gateway_id: Some(attempt.route.gateway_id.clone()),
            gateway_reference: attempt.gateway_reference.clone(),
            amount_in_doubt: review.resolution.is_none() && attempt.takes_amount(review),
            created_at: intent.created_at,
        };
        let resolution = review.resolution.as_ref();
        Self {
            id: review.id,
            object: "review",
            tenant_id: intent.scope.tenant_id,
            livemode: intent.scope.livemode,
            payment_intent_id: intent.id,
            attempt_id: attempt.id,
            refund_id: review.refund_id,
            status: if resolution.is_some() { ReviewStatus::Resolved } else { ReviewStatus::Open },
            reason: review.reason,
            payment: about,
            amount_minor: resolution.and_then(|resolution| resolution.amount),
            outcome: resolution.map(|resolution| resolution.outcome),
            gateway_reference: resolution.and_then(|resolution| resolution.gateway_reference.clone()),
            note: resolution.and_then(|resolution| resolution.note.clone()),
            resolved_by: resolution.and_then(|resolution| resolution.by.clone()),
            resolved_at: resolution.map(|resolution| resolution.at),
            created_at: review.created_at,
            updated_at: resolution.map_or(review.created_at, |resolution| resolution.at),
            detail: review.detail.clone(),
        }
    }
}

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct ReviewQuery {
    #[param(value_type = Option<String>)]
    pub tenant_id: Option<TenantId>,
    pub livemode: Option<bool>,
    pub status: Option<ReviewStatus>,
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ResolutionIn {
    /// What the gateway's own records show: the payment, capture, cancel or refund in question happened, or did not.
    #[schema(value_type = schemas::ReviewOutcome)]
    pub outcome: ReviewOutcome,
    /// The gateway's id for the charge or refund. Without it, the hub goes on looking the payment up to find it.
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub gateway_reference: Option<String>,
    /// The charge's true amount in the intent's currency, for a review with `payment.amount_in_doubt`.
    #[serde(default, deserialize_with = "check::not_null")]
    #[schema(value_type = Option<i64>, minimum = 1, nullable = false)]
    pub amount_minor: Option<Amount>,
    #[schema(max_length = 2000)]
    pub note: Option<String>,
}
