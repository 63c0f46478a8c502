//! Reviews: payments and refunds that need a person.

use apipay_domain::{
    Amount, IntentId, RefundId, ReviewId, TenantId, Timestamp,
    payment::{Payment, Resolution, Review, ReviewOutcome, ReviewReason, Status},
};
use apipay_store::{Entry, Page, PageQuery, ReviewFilter};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::{IntoParams, ToSchema};

use super::Desk;
use crate::{Error, Hub, List, Operator, Result, check, patience::Patience, schemas};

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
    #[schema(value_type = Option<String>, format = DateTime)]
    pub resolved_at: Option<Timestamp>,
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Timestamp,
    #[schema(value_type = String, format = DateTime)]
    pub updated_at: Timestamp,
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
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Timestamp,
}

impl ReviewOut {
    pub(super) fn new(review: Review, payment: &Payment) -> Self {
        let (intent, order) = (&payment.intent, &payment.intent.order);
        let about = ReviewedPaymentOut {
            status: intent.status,
            amount_minor: order.amount.amount,
            currency: order.amount.currency.code().to_owned(),
            reference: order.reference.clone(),
            customer_ref: order.customer_ref.clone(),
            email: order.details.payer.email.clone(),
            gateway_id: intent.route.as_ref().map(|route| route.gateway_id.clone()),
            gateway_reference: intent.gateway_reference.clone(),
            amount_in_doubt: review.resolution.is_none() && payment.takes_amount(&review),
            created_at: intent.created_at,
        };
        let resolution = review.resolution.as_ref();
        Self {
            id: review.id,
            object: "review",
            tenant_id: intent.scope.tenant_id,
            livemode: intent.scope.livemode,
            payment_intent_id: intent.id,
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
            detail: review.detail,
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

pub async fn list(hub: &Hub, operator: &Operator, query: &ReviewQuery, page: PageQuery) -> Result<List<ReviewOut>> {
    let filter = ReviewFilter {
        tenant_id: operator.tenant_filter(query.tenant_id)?,
        livemode: query.livemode,
        id: None,
        open: query.status.map(|status| status == ReviewStatus::Open),
    };
    let Page { items, has_more } = find(hub, filter, page).await?;
    let mut shown = Vec::with_capacity(items.len());
    for Entry { scope, intent_id, item: review } in items {
        let payment = hub.store.tenant(scope.tenant_id).await?.payment(scope.livemode, intent_id).await?;
        shown.push(ReviewOut::new(review, &payment.ok_or_else(|| Error::not_found("payment intent"))?));
    }
    Ok(List::new(Page { items: shown, has_more }, |review| review.id))
}

pub async fn resolve(hub: &Hub, operator: &Operator, id: ReviewId, input: ResolutionIn) -> Result<ReviewOut> {
    operator.require_write()?;
    check::optional_text("gateway_reference", input.gateway_reference.as_deref(), 255)?;
    check::at_most("note", input.note.as_deref().unwrap_or_default(), 2_000)?;
    let filter = ReviewFilter { tenant_id: operator.tenant_id(), id: Some(id.uuid()), ..ReviewFilter::default() };
    let found = find(hub, filter, PageQuery::first(1)).await?.items.pop();
    let Entry { scope, intent_id, item: review } = found.ok_or_else(|| Error::not_found("review"))?;

    let desk = Desk::open(hub, scope).await?;
    let mut patience = Patience::new(hub.config.lease());
    let mut locked = desk.lock(intent_id).await?;
    while locked.payment.is_operating(&locked.cx) {
        drop(locked);
        patience.wait().await?;
        locked = desk.lock(intent_id).await?;
    }
    locked.catch_up()?;
    if let Some(amount) = input.amount_minor {
        if amount.is_zero() {
            return Err(Error::invalid("amount_minor", "must be at least 1"));
        }
        if input.outcome == ReviewOutcome::Dismissed || !locked.payment.takes_amount(&review) {
            let why = "can be given only for a review of one charge's amount, and not with the outcome dismissed";
            return Err(Error::invalid("amount_minor", why));
        }
    }
    let resolution = Resolution {
        outcome: input.outcome,
        gateway_reference: input.gateway_reference.map(|reference| reference.trim().to_owned()),
        amount: input.amount_minor,
        note: input.note,
        by: Some(operator.actor.clone()),
        at: locked.cx.now,
    };
    locked.payment.resolve_review(id, resolution.clone(), &locked.cx)?;
    let details = json!({"payment_intent_id": intent_id, "outcome": resolution.outcome, "amount_minor": resolution.amount, "note": resolution.note});
    locked.audit(operator.audit(Some(scope.tenant_id), "review.resolved", id, details))?;
    let shown = ReviewOut::new(Review { resolution: Some(resolution), ..review }, &locked.payment);
    locked.commit().await.map(|()| shown)
}

async fn find(hub: &Hub, filter: ReviewFilter, page: PageQuery) -> Result<Page<Entry<Review>>> {
    Ok(match filter.tenant_id {
        Some(tenant_id) => hub.store.tenant(tenant_id).await?.reviews(filter, page).await?,
        None => hub.store.worker().await?.reviews(filter, page).await?,
    })
}
