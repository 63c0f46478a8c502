//! Refunds.

use apipay_domain::{
    Amount, IntentId, RefundId, Scope,
    payment::{Metadata, RefundRequest},
};
use apipay_store::{LedgerFilter, PageQuery};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{Caller, Desk, LedgerQuery, RefundOut, desk::Entered, draft::Draft, input::positive};
use crate::{Answer, Error, Hub, Idempotency, List, Result, check, patience::Patience};

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RefundIn {
    #[schema(value_type = String, example = "pi_06d9c3m2y5r7h9k1t4v6w8x0z4")]
    pub payment_intent_id: IntentId,
    /// Leave it out to refund all that is left; `null` is refused.
    #[serde(default, deserialize_with = "check::not_null")]
    #[schema(value_type = Option<i64>, minimum = 1, example = 5000)]
    pub amount_minor: Option<Amount>,
    /// For your own records.
    #[schema(max_length = 500)]
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub reason: Option<String>,
    #[schema(value_type = Option<std::collections::BTreeMap<String, String>>)]
    pub metadata: Option<Metadata>,
}

pub async fn create(
    hub: &Hub,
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

    let desk = Desk::open(hub, scope).await?;
    let intent_id = input.payment_intent_id;
    let (draft, id) = match desk.enter(intent_id, caller, key).await? {
        Entered::Replayed(answer) => return Ok(answer),
        Entered::Resumed(draft, id) => return answer_now(draft, id.into(), key).await,
        Entered::Fresh(mut draft) => {
            let id = draft.payment.refund(request, &draft.cx)?;
            (draft, id)
        }
    };
    send(&desk, draft, id, key).await
}

/// Sends a reserved refund. Behind another's turn it waits a while, and then is left `PENDING` for the reconciler.
async fn send<'d>(
    desk: &'d Desk<'d>,
    mut draft: Draft<'d>,
    id: RefundId,
    key: &Idempotency,
) -> Result<Answer<RefundOut>> {
    let intent_id = draft.payment.intent.id;
    let mut patience = Patience::new(draft.cx.lease / 2);
    let mut waiting = true;
    loop {
        if let Some(turn) = draft.payment.take_due_turn(&draft.cx) {
            let granted = desk.grant(draft, turn, key, id.uuid()).await?;
            return desk.run(granted, key, |draft, _| answer(draft, id, key)).await?;
        }
        let queued =
            draft.payment.ledger.transactions.iter().any(|leg| leg.refund_id == Some(id) && leg.details.queued);
        if !(waiting && queued && draft.payment.work.lease.is_some()) {
            return answer_now(draft, id, key).await;
        }
        draft.reserve(key, id.uuid());
        draft.commit().await?;
        waiting = patience.wait().await.is_ok();
        draft = desk.lock(intent_id).await?;
    }
}

async fn answer_now(mut draft: Draft<'_>, id: RefundId, key: &Idempotency) -> Result<Answer<RefundOut>> {
    draft.checkpoint()?;
    let answer = answer(&mut draft, id, key)?;
    draft.commit().await.map(|()| answer)
}

fn answer(draft: &mut Draft<'_>, id: RefundId, key: &Idempotency) -> Result<Answer<RefundOut>> {
    let intent = &draft.payment.intent;
    let refund = draft.payment.ledger.refund(id).ok_or_else(|| Error::not_found("refund"))?;
    let refund = RefundOut::new(intent.scope.livemode, intent.id, refund);
    draft.answer(key, 201, Ok(refund))
}

pub async fn get(hub: &Hub, scope: Scope, id: RefundId) -> Result<RefundOut> {
    let filter = LedgerFilter { livemode: scope.livemode, id: Some(id.uuid()), intent_id: None };
    find(hub, scope, filter, PageQuery::first(1)).await?.data.pop().ok_or_else(|| Error::not_found("refund"))
}

pub async fn list(hub: &Hub, scope: Scope, query: &LedgerQuery, page: PageQuery) -> Result<List<RefundOut>> {
    find(hub, scope, query.filter(scope), page).await
}

async fn find(hub: &Hub, scope: Scope, filter: LedgerFilter, page: PageQuery) -> Result<List<RefundOut>> {
    let page = hub.store.tenant(scope.tenant_id).await?.refunds(filter, page).await?;
    Ok(List::new(page.map(|entry| RefundOut::new(scope.livemode, entry.intent_id, &entry.item)), |refund| refund.id))
}
