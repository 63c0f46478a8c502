//! Refunds.

use std::time::Duration;

use apipay_api_types::{
    Error, List, PageQuery, Result, check,
    payments::{LedgerQuery, RefundIn, RefundOut},
};
use apipay_db::{Answer, Idempotency, StoreError, TenantTx, Tx};
use apipay_domain::payment::{CallOutcome, NextStep, Payment, RefundRequest, RefundStatus};
use apipay_types::{IntentId, RefundId, Scope};
use sqlx::{query_scalar, types::Json};
use uuid::Uuid;

use crate::{
    Caller, Payments,
    change::PendingChange,
    command::{Command, Target},
    creation::positive,
    executor::Executor,
    store::{self, RefundRow},
};

pub async fn create(
    payments: &Payments,
    scope: Scope,
    caller: &Caller,
    input: RefundIn,
    key: &Idempotency,
) -> Result<Answer<RefundOut>> {
    let metadata = input.metadata.unwrap_or_default();
    check::metadata(&metadata)?;
    check::at_most("reason", input.reason.as_deref().unwrap_or_default(), 500)?;
    let request =
        RefundRequest { amount: input.amount_minor.map(positive).transpose()?, reason: input.reason, metadata };
    let command = CreateRefund { intent_id: input.payment_intent_id, request, made: None };
    Executor::new(payments, scope).await?.execute(command, caller, key).await
}

/// Reserves a refund and sends it. Behind another call it waits a while, and then is left `PENDING` for the reconciler.
struct CreateRefund {
    intent_id: IntentId,
    request: RefundRequest,
    made: Option<RefundId>,
}

impl Command for CreateRefund {
    type Output = RefundOut;

    fn intent_id(&self) -> IntentId {
        self.intent_id
    }

    async fn find(&mut self, _: &mut TenantTx, made: Option<Uuid>) -> Result<Target> {
        self.made = self.made.or(made.map(RefundId::from));
        Ok(Target::Stored(self.intent_id))
    }

    async fn begin(&mut self, PendingChange { payment, cx, .. }: &mut PendingChange<'_>) -> Result<NextStep> {
        if self.made.is_none() {
            self.made = Some(payment.refund(self.request.clone(), cx)?);
        }
        let paid = payment.paid_attempt().map(|paid| paid.id);
        if let Some(call) = payment.start_due_call(paid, cx) {
            return Ok(NextStep::Call(call));
        }
        let queued = payment.transactions().any(|part| part.refund_id == self.made && part.details.queued);
        let behind_another = payment.paid_attempt().is_some_and(|paid| paid.state.lease().is_some());
        Ok(if queued && behind_another { NextStep::Queued } else { NextStep::Done })
    }

    fn finish(&self, payment: &Payment, _: Option<CallOutcome>) -> Result<RefundOut> {
        let refund = self.made.and_then(|id| payment.find_refund(id)).ok_or_else(|| Error::not_found("refund"))?;
        Ok(RefundOut::of(payment, refund))
    }

    fn status(&self, _: &Payment) -> u16 {
        201
    }

    fn made(&self) -> Option<Uuid> {
        self.made.map(Uuid::from)
    }

    fn wait_limit(&self, lease: Duration) -> Duration {
        lease / 2
    }
}

pub async fn get(payments: &Payments, scope: Scope, id: RefundId) -> Result<RefundOut> {
    find(payments, scope, Some(id), None, PageQuery::first(1))
        .await?
        .data
        .pop()
        .ok_or_else(|| Error::not_found("refund"))
}

pub async fn list(payments: &Payments, scope: Scope, query: &LedgerQuery, page: PageQuery) -> Result<List<RefundOut>> {
    Ok(find(payments, scope, None, query.payment_intent_id, page).await?)
}

async fn find(
    payments: &Payments,
    scope: Scope,
    id: Option<RefundId>,
    intent_id: Option<IntentId>,
    page: PageQuery,
) -> Result<List<RefundOut>, StoreError> {
    let mut tx = payments.store.tenant(scope.tenant_id).await?;
    let range = tx.page_range(&page).await?;
    let rows = query_scalar!(
        r#"SELECT to_json(r) AS "row!: Json<RefundRow>" FROM apipay.refunds r
           WHERE livemode = $1 AND ($2::uuid IS NULL OR id = $2) AND ($3::uuid IS NULL OR intent_id = $3)
             AND id < $4 AND id >= $5 AND created_at >= $6 AND created_at < $7 ORDER BY id DESC LIMIT $8"#,
        scope.livemode,
        id.map(Uuid::from),
        intent_id.map(Uuid::from),
        range.before,
        range.from,
        range.since,
        range.until,
        range.limit
    );
    let show = |Json(row): Json<RefundRow>| {
        Ok::<_, StoreError>(RefundOut::new(row.livemode, row.intent_id.into(), &row.try_into()?))
    };
    let mut page = page.page(rows.fetch_all(tx.conn()).await?).try_map(show)?;
    explain_pending(&mut tx, page.items.iter_mut().collect()).await?;
    Ok(List::new(page, |refund| refund.id))
}

/// Says of each that is pending why it is.
pub async fn explain_pending(tx: &mut Tx, mut refunds: Vec<&mut RefundOut>) -> Result<(), StoreError> {
    refunds.retain(|refund| refund.status == RefundStatus::Pending);
    let ids: Vec<Uuid> = refunds.iter().map(|refund| refund.payment_intent_id.uuid()).collect();
    if !ids.is_empty() {
        for payment in store::load_each(tx, &ids).await? {
            refunds.iter_mut().for_each(|refund| refund.explain(&payment));
        }
    }
    Ok(())
}
