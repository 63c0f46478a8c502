//! Subscriptions, as the merchant and the buyer ask for them.

use apipay_access::Actor;
use apipay_api_types::{Error, List, PageQuery, Result, check};
use apipay_db::{Answer, Idempotency, StoreError};
use apipay_types::{
    Amount, Currency, CustomerId, IntentId, PaymentLinkId, PaymentMethodId, PlanId, Scope, SubscriptionId,
};
use serde_json::{Value, json};
use sqlx::query;

use crate::{
    Billing,
    batch::Focus,
    names::names,
    plans::{self, check_trial, within},
    request::{IN_PROGRESS, Outcome, PATIENCE, Request, answer},
    rules::{
        Account, CancelReason, Change, InvoiceStatus, NewSubscription, Progress, Refusal, Subscription,
        SubscriptionStatus,
    },
    store::{self, Named, SubscriptionFilter},
    wire::{
        SubscriptionCancelIn, SubscriptionIn, SubscriptionOut, SubscriptionPatch, SubscriptionQuery, status_filter,
    },
};

const MAX_QUANTITY: u32 = 1_000_000;

/// A plan that a buyer has taken by a link.
pub struct Sale {
    /// A repeat with the same id gives the same subscription.
    pub id: SubscriptionId,
    pub customer_id: CustomerId,
    pub plan_id: PlanId,
    pub payment_method_id: Option<PaymentMethodId>,
    pub payment_link_id: PaymentLinkId,
}

pub async fn create(
    billing: &Billing,
    actor: &Actor,
    input: SubscriptionIn,
    key: &Idempotency,
) -> Result<Answer<SubscriptionOut>> {
    let (quantity, metadata) = (input.quantity.unwrap_or(1), input.metadata.unwrap_or_default());
    check::all((check_quantity(quantity), input.trial_days.map_or(Ok(()), check_trial), check::metadata(&metadata)))?;
    let usual = begin_new(billing, actor.scope, SubscriptionId::new(), input.plan_id, input.payment_method_id).await?;
    let new = NewSubscription { quantity, metadata, trial_days: input.trial_days.unwrap_or(usual.trial_days), ..usual };
    let details = json!({"customer_id": input.customer_id, "plan_id": input.plan_id, "quantity": quantity});
    let request = request(actor, input.customer_id, new.id, "subscription.created", details);
    let outcome = request.run_once(billing, key, &|account| account.subscribe(new.clone())).await?;
    conclude(billing, actor, key, 201, outcome).await
}

/// The first invoice is charged as the buyer's own.
pub async fn sell(billing: &Billing, scope: Scope, sale: Sale) -> Result<()> {
    let new = begin_new(billing, scope, sale.id, sale.plan_id, sale.payment_method_id).await?;
    let (new, actor) = (NewSubscription { payment_link_id: Some(sale.payment_link_id), ..new }, Actor::merchant(scope));
    let mut request = request(&actor, sale.customer_id, sale.id, "subscription.created", Value::Null);
    request.focus.buyer_present = true;
    request.run(billing, &|account| account.subscribe(new.clone())).await
}

async fn begin_new(
    billing: &Billing,
    scope: Scope,
    id: SubscriptionId,
    plan_id: PlanId,
    payment_method_id: Option<PaymentMethodId>,
) -> Result<NewSubscription> {
    billing.require_active(scope).await?;
    let mut tx = billing.begin(scope).await?;
    let (plan, time_zone) = (plans::find(&mut tx, scope, plan_id).await?, tx.zone().await?);
    let (trial_days, metadata) = (plan.trial_days, Default::default());
    Ok(NewSubscription {
        id,
        plan,
        quantity: 1,
        trial_days,
        payment_method_id,
        payment_link_id: None,
        metadata,
        time_zone,
    })
}

pub async fn get(billing: &Billing, scope: Scope, id: SubscriptionId) -> Result<SubscriptionOut> {
    Ok(SubscriptionOut::new(&find(billing, scope, id).await?, scope.livemode))
}

pub async fn list(
    billing: &Billing,
    actor: &Actor,
    query: SubscriptionQuery,
    page: PageQuery,
) -> Result<List<SubscriptionOut>> {
    let SubscriptionQuery { customer_id, plan_id, test_clock_id, status } = query;
    let filter = SubscriptionFilter { id: None, customer_id, plan_id, test_clock_id, status: status_filter(status)? };
    let (mut tx, livemode) = (billing.begin(actor.scope).await?, actor.scope.livemode);
    let found = store::subscriptions(&mut tx, livemode, &filter, &page).await?;
    let names = names(&mut tx, actor, found.items.iter().map(|each| each.customer_id).collect()).await?;
    let show = |each: Subscription| SubscriptionOut {
        customer_name: names.get(&each.customer_id).cloned(),
        ..SubscriptionOut::new(&each, livemode)
    };
    Ok(List::new(found.map(show), |each| each.id))
}

/// The newest 100.
pub async fn of_customer(billing: &Billing, scope: Scope, id: CustomerId) -> Result<Vec<SubscriptionOut>> {
    let query = SubscriptionQuery { customer_id: Some(id), ..Default::default() };
    Ok(list(billing, &Actor::merchant(scope), query, PageQuery::first(100)).await?.data)
}

pub async fn update(
    billing: &Billing,
    actor: &Actor,
    id: SubscriptionId,
    patch: SubscriptionPatch,
) -> Result<SubscriptionOut> {
    let SubscriptionPatch { plan_id, quantity, payment_method_id, cancel_at_period_end, metadata } = patch;
    check::all((quantity.map_or(Ok(()), check_quantity), metadata.as_ref().map_or(Ok(()), check::metadata)))?;
    let scope = actor.scope;
    let Subscription { customer_id, plan: current, .. } = find(billing, scope, id).await?;
    let step = coarsest_step(billing, scope, current.currency).await?;
    let plan = match plan_id {
        Some(plan_id) => Some(plans::find(&mut billing.begin(scope).await?, scope, plan_id).await?),
        None => None,
    };
    let mut details = json!({"plan_id": plan_id, "quantity": quantity, "cancel_at_period_end": cancel_at_period_end});
    details.as_object_mut().into_iter().for_each(|given| given.retain(|_, value| !value.is_null()));
    payment_method_id.into_iter().for_each(|card| details["payment_method_id"] = json!(card));
    let change = Change { plan, quantity, payment_method_id, cancel_at_period_end, metadata, step };
    let request = request(actor, customer_id, id, "subscription.updated", details);
    let request = Request { stops_charges: cancel_at_period_end == Some(true), ..request };
    request.run(billing, &|account| account.change(id, change.clone())).await?;
    get(billing, scope, id).await
}

/// Any of the tenant's gateways may come to be paid an invoice, by another card or by its link.
async fn coarsest_step(billing: &Billing, scope: Scope, currency: Currency) -> Result<Option<Amount>> {
    let candidates = billing.payments.cards.gateways.candidates(scope, IntentId::new(), None).await?;
    let enabled = candidates.iter().filter(|candidate| candidate.account.enabled);
    let rules =
        enabled.filter_map(|candidate| candidate.capabilities.as_deref().ok()).flat_map(|able| &able.currencies);
    let steps = rules.filter(|rule| rule.code.eq_ignore_ascii_case(currency.code())).map(|rule| rule.multiple_of);
    Ok(steps.max().and_then(|step| u64::from(step).try_into().ok()))
}

pub async fn cancel(
    billing: &Billing,
    actor: &Actor,
    id: SubscriptionId,
    input: SubscriptionCancelIn,
    key: &Idempotency,
) -> Result<Answer<SubscriptionOut>> {
    let (at_period_end, customer_id) =
        (input.at_period_end == Some(true), find(billing, actor.scope, id).await?.customer_id);
    let request = request(actor, customer_id, id, "subscription.canceled", json!({"at_period_end": at_period_end}));
    let rule = |account: &mut Account| account.cancel(id, at_period_end, CancelReason::Merchant);
    let outcome = Request { stops_charges: true, ..request }.run_once(billing, key, &rule).await?;
    conclude(billing, actor, key, 200, outcome).await
}

pub async fn pause(
    billing: &Billing,
    actor: &Actor,
    id: SubscriptionId,
    key: &Idempotency,
) -> Result<Answer<SubscriptionOut>> {
    let request =
        request(actor, find(billing, actor.scope, id).await?.customer_id, id, "subscription.paused", json!({}));
    let outcome =
        Request { stops_charges: true, ..request }.run_once(billing, key, &|account| account.pause(id)).await?;
    conclude(billing, actor, key, 200, outcome).await
}

pub async fn resume(
    billing: &Billing,
    actor: &Actor,
    id: SubscriptionId,
    key: &Idempotency,
) -> Result<Answer<SubscriptionOut>> {
    let request =
        request(actor, find(billing, actor.scope, id).await?.customer_id, id, "subscription.resumed", json!({}));
    let outcome = request.run_once(billing, key, &|account| account.resume(id)).await?;
    conclude(billing, actor, key, 200, outcome).await
}

/// Has the buyer's new card pay from now on, beginning with what has failed or is overdue.
pub async fn change_card(
    billing: &Billing,
    scope: Scope,
    customer_id: CustomerId,
    id: SubscriptionId,
    card: PaymentMethodId,
) -> Result<SubscriptionOut> {
    billing.require_active(scope).await?;
    let actor = Actor::merchant(scope);
    let mut request = request(&actor, customer_id, id, "subscription.updated", Value::Null);
    request.focus.buyer_present = true;
    let rule = |account: &mut Account| {
        account.change(id, Change { payment_method_id: Some(Some(card)), ..Change::default() })?;
        let mut open =
            account.invoices.iter().filter(|it| it.subscription_id == id && it.status == InvoiceStatus::Open);
        match open
            .find(|invoice| invoice.is_overdue(account.now) || !account.is_waiting(invoice))
            .map(|invoice| invoice.id)
        {
            // The card is theirs all the same, and the schedule takes over.
            Some(oldest) => account.pay(oldest, Some(card)).or_else(|refusal| match refusal {
                Refusal::Card(_) => Ok(Progress::Done),
                refusal => Err(refusal),
            }),
            None => Ok(Progress::Done),
        }
    };
    match request.run(billing, &rule).await {
        Err(error) if error.code != IN_PROGRESS => Err(error),
        _ => get(billing, scope, id).await,
    }
}

/// What has been paid for runs to its end.
pub async fn cancel_for_buyer(
    billing: &Billing,
    scope: Scope,
    customer_id: CustomerId,
    id: SubscriptionId,
) -> Result<SubscriptionOut> {
    let actor = Actor::merchant(scope);
    let rule = |account: &mut Account| {
        let runs = |it: &Subscription| matches!(it.status, SubscriptionStatus::Active | SubscriptionStatus::Trialing);
        account.cancel(id, account.subscription(id).is_some_and(runs), CancelReason::Buyer)
    };
    let request = request(&actor, customer_id, id, "subscription.canceled", Value::Null);
    Request { stops_charges: true, ..request }.run(billing, &rule).await?;
    get(billing, scope, id).await
}

/// Cancels all of a customer's subscriptions, voids what they owe, and erases why it failed. Safe to repeat.
pub async fn end_for_erasure(billing: &Billing, scope: Scope, customer_id: CustomerId) -> Result<()> {
    let theirs = query!(
        r#"SELECT id, ARRAY(SELECT id FROM apipay.invoices WHERE subscription_id = s.id
                               AND (status = 'UNCOLLECTIBLE' OR last_failure IS NOT NULL)) AS "invoices!"
           FROM apipay.subscriptions s WHERE customer_id = $1 AND livemode = $2"#,
        customer_id.uuid(),
        scope.livemode
    );
    let theirs = theirs.fetch_all(billing.begin(scope).await?.conn()).await.map_err(StoreError::from)?;
    if theirs.is_empty() {
        return Ok(());
    }
    let subscriptions = theirs.iter().map(|row| row.id).collect();
    let named = Named { subscriptions, invoices: theirs.into_iter().flat_map(|row| row.invoices).collect() };
    let request = Request {
        actor: &Actor::merchant(scope),
        customer_id,
        focus: Focus { named: Some(named), erasing: true, ..Focus::default() },
        subject: customer_id.uuid(),
        audit: ("customer.erased", String::new(), Value::Null),
        patience: PATIENCE,
        stops_charges: false,
    };
    request.run(billing, &|_| Ok(Progress::Done)).await
}

fn request<'a>(
    actor: &'a Actor,
    customer_id: CustomerId,
    id: SubscriptionId,
    action: &'static str,
    details: Value,
) -> Request<'a> {
    Request {
        actor,
        customer_id,
        focus: Focus {
            named: Some(Named { subscriptions: vec![id.uuid()], invoices: Vec::new() }),
            ..Focus::default()
        },
        subject: id.uuid(),
        audit: (action, id.to_string(), details),
        patience: PATIENCE,
        stops_charges: false,
    }
}

async fn conclude(
    billing: &Billing,
    actor: &Actor,
    key: &Idempotency,
    status: u16,
    outcome: Outcome<SubscriptionOut>,
) -> Result<Answer<SubscriptionOut>> {
    match outcome {
        Outcome::Replay(answer) => Ok(answer),
        Outcome::Done(id) => answer(billing, actor, key, status, &get(billing, actor.scope, id.into()).await?).await,
    }
}

async fn find(billing: &Billing, scope: Scope, id: SubscriptionId) -> Result<Subscription> {
    store::subscription(&mut billing.begin(scope).await?, scope.livemode, id).await
}

fn check_quantity(quantity: u32) -> Result<(), Error> {
    within("quantity", quantity, 1, MAX_QUANTITY)
}
