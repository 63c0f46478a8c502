//! Payments as an operator sees and handles them.

use apipay_domain::{
    Amount, EventId, IntentId, Scope, TenantId, Timestamp,
    payment::{Context, Ending, Payment},
};
use apipay_store::{IntentFilter, PageQuery};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::{IntoParams, ToSchema};

use super::{
    Caller, CaptureIn, Desk, IntentQuery, PaymentIntentOut, RefundOut, TransactionOut,
    read::load,
    refunds::{self, RefundIn},
    reviews::ReviewOut,
    setbacks::SetbacksOut,
};
use crate::{
    Answer, Error, Hub, Idempotency, List, Operator, Result, calls, check, inbound, schemas, webhooks::deliveries,
};

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct PaymentSearch {
    #[param(value_type = Option<String>)]
    pub tenant_id: Option<TenantId>,
    pub livemode: Option<bool>,
    /// A payment's id, `reference` or `customer_ref`, or any id that `gateway_reference` finds, whole.
    pub q: Option<String>,
    #[param(value_type = Option<schemas::PaymentIntentStatus>)]
    pub status: Option<String>,
    pub gateway_id: Option<String>,
    pub customer_ref: Option<String>,
    pub reference: Option<String>,
    /// Any id that the gateway has for the payment, or for one of its charges, refunds or disputes.
    pub gateway_reference: Option<String>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct AdminPaymentOut {
    #[schema(value_type = String)]
    pub tenant_id: TenantId,
    #[serde(flatten)]
    pub intent: PaymentIntentOut,
    #[serde(flatten)]
    pub setbacks: SetbacksOut,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct PaymentDetailOut {
    #[serde(flatten)]
    pub payment: AdminPaymentOut,
    pub transactions: Vec<TransactionOut>,
    pub refunds: Vec<RefundOut>,
    pub reviews: Vec<ReviewOut>,
    /// All that happened to it, oldest first.
    pub timeline: Vec<TimelineEntry>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct TimelineEntry {
    /// `event` (a change of state), `gateway_call`, `inbound_webhook` or `webhook_delivery`.
    #[schema(example = "event")]
    pub r#type: &'static str,
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Timestamp,
    /// The thing itself, as its own route shows it. For an event, its `id` and `type`.
    #[schema(value_type = Object)]
    pub data: Value,
}

#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AdminRefundIn {
    /// Leave it out to refund all that is left; `null` is refused.
    #[serde(default, deserialize_with = "check::not_null")]
    #[schema(value_type = Option<i64>, minimum = 1)]
    pub amount_minor: Option<Amount>,
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub reason: Option<String>,
}

impl AdminPaymentOut {
    fn new(payment: &Payment, hub: &Hub, operator: &Operator) -> Self {
        // The link can confirm the intent, which a role that only reads must not.
        let show = if operator.require_write().is_ok() { PaymentIntentOut::with_link } else { PaymentIntentOut::new };
        Self {
            tenant_id: payment.intent.scope.tenant_id,
            intent: show(payment, &hub.config),
            setbacks: SetbacksOut::new(payment),
        }
    }
}

pub async fn search(
    hub: &Hub,
    operator: &Operator,
    search: PaymentSearch,
    page: PageQuery,
) -> Result<List<AdminPaymentOut>> {
    let PaymentSearch { tenant_id, livemode, q, status, gateway_id, customer_ref, reference, gateway_reference } =
        search;
    let q = q.as_deref().map(str::trim).filter(|q| !q.is_empty());
    let id = q.and_then(|q| q.parse().ok());
    let filter = IntentFilter {
        tenant_id: operator.tenant_filter(tenant_id)?,
        livemode,
        id,
        search: q.filter(|_| id.is_none()).map(str::to_owned),
        ..IntentQuery { status, gateway_id, customer_ref, reference, gateway_reference }.filter()?
    };
    let page = match filter.tenant_id {
        Some(tenant_id) => hub.store.tenant(tenant_id).await?.payments(&filter, page).await?,
        None => hub.store.worker().await?.payments(&filter, page).await?,
    };
    if let Some(gateway_id) = filter.gateway_id.filter(|_| page.items.is_empty())
        && !hub.store.worker().await?.has_gateway_id(filter.tenant_id, &gateway_id).await?
    {
        return Err(Error::invalid("gateway_id", "is no account's; GET /admin/v1/gateway-accounts lists them"));
    }
    Ok(List::new(page.map(|payment| AdminPaymentOut::new(&payment, hub, operator)), |payment| payment.intent.id))
}

pub async fn detail(hub: &Hub, operator: &Operator, id: IntentId) -> Result<PaymentDetailOut> {
    let scope = scope_of(hub, operator, id).await?;
    let payment = load(hub, scope, id).await?;
    let ledger = &payment.ledger;
    Ok(PaymentDetailOut {
        payment: AdminPaymentOut::new(&payment, hub, operator),
        transactions: ledger.transactions.iter().map(|each| TransactionOut::new(scope.livemode, id, each)).collect(),
        refunds: ledger.refunds.iter().map(|each| RefundOut::new(scope.livemode, id, each)).collect(),
        reviews: payment.reviews.iter().map(|review| ReviewOut::new(review.clone(), &payment)).collect(),
        timeline: timeline(hub, operator, scope, id).await?,
    })
}

async fn timeline(hub: &Hub, operator: &Operator, scope: Scope, id: IntentId) -> Result<Vec<TimelineEntry>> {
    let entry = |r#type, created_at, data| TimelineEntry { r#type, created_at, data };
    let mut tx = hub.store.tenant(scope.tenant_id).await?;
    let mut timeline = Vec::new();
    for event in tx.payment_events(id).await? {
        let event_id = EventId::from(event.id);
        timeline.push(entry("event", event.created_at, json!({"id": event_id, "type": event.event_type})));
        for delivery in deliveries::of_event(&mut tx, event_id).await? {
            timeline.push(entry("webhook_delivery", delivery.created_at, json!(delivery)));
        }
    }
    drop(tx);
    for call in calls::of_subject(hub, scope.tenant_id, id.uuid(), operator.is_platform()).await? {
        timeline.push(entry("gateway_call", call.created_at, json!(call)));
    }
    for event in inbound::log::of_payment(hub, scope, id).await? {
        timeline.push(entry("inbound_webhook", event.created_at, json!(event)));
    }
    timeline.sort_by_key(|entry| entry.created_at);
    Ok(timeline)
}

/// Asks the gateway now.
pub async fn sync(hub: &Hub, operator: &Operator, id: IntentId) -> Result<PaymentDetailOut> {
    let (scope, caller) = act_as(hub, operator, id, "payment_intent.sync", json!({})).await?;
    let request = |payment: &mut Payment, cx: &Context<'_>| Ok(payment.read(Vec::new(), cx));
    let conclude = |_: &Payment, ending| match ending {
        Some(Ending::NothingDone(error) | Ending::Unknown(error)) => Err(Error::from(error)),
        _ => Ok(()),
    };
    Desk::open(hub, scope).await?.act(id, &caller, &Idempotency::none(), request, conclude).await?;
    detail(hub, operator, id).await
}

pub async fn capture(
    hub: &Hub,
    operator: &Operator,
    id: IntentId,
    input: CaptureIn,
) -> Result<Answer<PaymentIntentOut>> {
    let details = json!({"amount_minor": input.amount_minor});
    let (scope, caller) = act_as(hub, operator, id, "payment_intent.capture", details).await?;
    super::capture(hub, scope, &caller, id, input, &Idempotency::none()).await
}

pub async fn cancel(hub: &Hub, operator: &Operator, id: IntentId) -> Result<Answer<PaymentIntentOut>> {
    let (scope, caller) = act_as(hub, operator, id, "payment_intent.cancel", json!({})).await?;
    super::cancel(hub, scope, &caller, id, &Idempotency::none()).await
}

/// `once` is the request's idempotency key. It commits with the refund, so it holds even if the request then fails.
pub async fn refund(
    hub: &Hub,
    operator: &Operator,
    id: IntentId,
    input: AdminRefundIn,
    once: Option<&str>,
) -> Result<Answer<RefundOut>> {
    let details = json!({"amount_minor": input.amount_minor, "reason": input.reason});
    let request = format!("{id} {details}");
    let (scope, caller) = act_as(hub, operator, id, "payment_intent.refund", details).await?;
    let key = once.map(|key| Idempotency::new(scope, &operator.actor, key, &[request.as_bytes()], String::new()));
    let input =
        RefundIn { payment_intent_id: id, amount_minor: input.amount_minor, reason: input.reason, metadata: None };
    refunds::create(hub, scope, &caller, input, &key.unwrap_or_default()).await
}

async fn act_as(hub: &Hub, operator: &Operator, id: IntentId, action: &str, details: Value) -> Result<(Scope, Caller)> {
    operator.require_write()?;
    let scope = scope_of(hub, operator, id).await?;
    Ok((scope, Caller::Operator(operator.audit(Some(scope.tenant_id), action, id, details))))
}

async fn scope_of(hub: &Hub, operator: &Operator, id: IntentId) -> Result<Scope> {
    let scope = hub.store.worker().await?.locate_payment(id).await?.map(|found| found.scope());
    scope.filter(|scope| operator.can_see(scope.tenant_id)).ok_or_else(|| Error::not_found("payment intent"))
}
