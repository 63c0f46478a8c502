//! Reviews: payments and refunds that need a person.

use apipay_access::Operator;
use apipay_api_types::{
    Error, List, Page, PageQuery, Result, check,
    reviews::{ResolutionIn, ReviewOut, ReviewQuery, ReviewStatus},
};
use apipay_db::{Idempotency, StoreError, Tx};
use apipay_domain::payment::{Attempt, CallOutcome, NextStep, Payment, Resolution, Review, ReviewOutcome};
use apipay_types::{IntentId, ReviewId, Scope, TenantId};
use serde_json::json;
use sqlx::query_as;
use uuid::Uuid;

use crate::{Caller, Payments, change::PendingChange, command::Command, executor::Executor, read::load};

struct Found {
    id: ReviewId,
    tenant_id: TenantId,
    livemode: bool,
    intent_id: IntentId,
}

pub async fn list(
    payments: &Payments,
    operator: &Operator,
    query: &ReviewQuery,
    page: PageQuery,
) -> Result<List<ReviewOut>> {
    let query = ReviewQuery { tenant_id: operator.tenant_filter(query.tenant_id)?, ..*query };
    let Page { items, has_more } = find(payments, &query, None, page).await?;
    let mut shown = Vec::with_capacity(items.len());
    for Found { id, tenant_id, livemode, intent_id } in items {
        shown.push(show(&load(payments, Scope { tenant_id, livemode }, intent_id).await?, id)?);
    }
    Ok(List::new(Page { items: shown, has_more }, |review| review.id))
}

pub async fn resolve(payments: &Payments, operator: &Operator, id: ReviewId, input: ResolutionIn) -> Result<ReviewOut> {
    operator.require_write()?;
    check::optional_text("gateway_reference", input.gateway_reference.as_deref(), 255)?;
    check::at_most("note", input.note.as_deref().unwrap_or_default(), 2_000)?;
    let query = ReviewQuery { tenant_id: operator.tenant_id(), ..ReviewQuery::default() };
    let found = find(payments, &query, Some(id), PageQuery::first(1)).await?.items.pop();
    let Found { tenant_id, livemode, intent_id, .. } = found.ok_or_else(|| Error::not_found("review"))?;
    let ResolutionIn { outcome, amount_minor, note, .. } = &input;
    let details =
        json!({"payment_intent_id": intent_id, "outcome": outcome, "amount_minor": amount_minor, "note": note});
    let caller = Caller::Operator(operator.audit(Some(tenant_id), "review.resolved", id, details));
    let (executor, by) = (Executor::new(payments, Scope { tenant_id, livemode }).await?, operator.actor.clone());
    executor.execute(Resolve { intent_id, id, input, by }, &caller, &Idempotency::none()).await?;
    show(&load(payments, executor.scope, intent_id).await?, id)
}

struct Resolve {
    intent_id: IntentId,
    id: ReviewId,
    input: ResolutionIn,
    by: String,
}

impl Command for Resolve {
    type Output = ();

    fn intent_id(&self) -> IntentId {
        self.intent_id
    }

    async fn begin(&mut self, PendingChange { payment, cx, .. }: &mut PendingChange<'_>) -> Result<NextStep> {
        let (ResolutionIn { outcome, gateway_reference, amount_minor, note }, (attempt, review)) =
            (&self.input, review(payment, self.id)?);
        match amount_minor {
            _ if attempt.is_operating(cx) => return Ok(NextStep::Busy),
            Some(amount) if amount.is_zero() => return Err(Error::invalid("amount_minor", "must be at least 1")),
            Some(_) if *outcome == ReviewOutcome::Dismissed || !attempt.takes_amount(review) => {
                let why = "can be given only for a review of one charge's amount, and not with the outcome dismissed";
                return Err(Error::invalid("amount_minor", why));
            }
            _ => {}
        }
        let resolution = Resolution {
            outcome: *outcome,
            gateway_reference: gateway_reference.as_ref().map(|reference| reference.trim().to_owned()),
            amount: *amount_minor,
            note: note.clone(),
            by: Some(self.by.clone()),
            at: cx.now,
        };
        payment.resolve_review(self.id, resolution, cx)?;
        Ok(NextStep::Done)
    }

    fn finish(&self, _: &Payment, _: Option<CallOutcome>) -> Result<()> {
        Ok(())
    }
}

fn review(payment: &Payment, id: ReviewId) -> Result<(&Attempt, &Review)> {
    let mut all = payment.attempts.iter().flat_map(|attempt| attempt.reviews.iter().map(move |each| (attempt, each)));
    all.find(|(_, review)| review.id == id).ok_or_else(|| Error::not_found("review"))
}

fn show(payment: &Payment, id: ReviewId) -> Result<ReviewOut> {
    review(payment, id).map(|(attempt, review)| ReviewOut::new(review, payment, attempt))
}

async fn find(
    payments: &Payments,
    query: &ReviewQuery,
    id: Option<ReviewId>,
    page: PageQuery,
) -> Result<Page<Found>, StoreError> {
    let tx: &mut Tx = match query.tenant_id {
        Some(tenant_id) => &mut *payments.store.tenant(tenant_id).await?,
        None => &mut *payments.store.worker().await?,
    };
    let range = tx.page_range(&page).await?;
    let rows = query_as!(
        Found,
        "SELECT id, tenant_id, livemode, intent_id FROM apipay.reviews
         WHERE ($1::uuid IS NULL OR tenant_id = $1) AND ($2::boolean IS NULL OR livemode = $2) AND ($3::uuid IS NULL OR id = $3)
           AND ($4::boolean IS NULL OR (resolution IS NULL) = $4)
           AND id < $5 AND id >= $6 AND created_at >= $7 AND created_at < $8 ORDER BY id DESC LIMIT $9",
        query.tenant_id.map(Uuid::from), query.livemode, id.map(Uuid::from), query.status.map(|status| status == ReviewStatus::Open),
        range.before, range.from, range.since, range.until, range.limit
    );
    Ok(page.page(rows.fetch_all(tx.conn()).await?))
}
