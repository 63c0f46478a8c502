//! Invoices: read, paid and voided by the merchant, and opened by the buyer's link.

use std::time::Duration;

use apipay_access::{Actor, link_tokens::same_secret};
use apipay_api_types::{Error, List, PageQuery, Result, links::checkout_url};
use apipay_db::{Answer, Idempotency};
use apipay_domain::payment::Status;
use apipay_types::{CustomerId, InvoiceId, PaymentMethodId, Scope};
use serde_json::{Value, json};

use crate::{
    Billing,
    batch::Focus,
    carry_out::Run,
    names::names,
    request::{IN_PROGRESS, Outcome, PATIENCE, Request, answer},
    rules::{Account, Invoice, InvoiceEvent, Payer, Progress},
    store::{self, InvoiceFilter, Named},
    wire::{InvoiceOut, InvoicePayIn, InvoiceQuery, status_filter},
};

/// The buyer's page says that a payment is being checked, rather than keep them waiting.
const BUYERS_PATIENCE: Duration = Duration::from_secs(2);

/// Where an invoice's Pay button leads.
pub enum Checkout {
    /// To the hosted checkout at this URL, which stays the same while its intent is open.
    Open(String),
    /// A payment is under way, and may succeed.
    Processing,
    /// It is paid or void.
    Closed,
}

type Found = (Invoice, Option<Status>);

pub async fn get(billing: &Billing, actor: &Actor, id: InvoiceId) -> Result<InvoiceOut> {
    let found = find(billing, actor.scope, id).await?;
    Ok(show(billing, actor, &up_to_date(billing, actor.scope, found).await?))
}

pub async fn list(billing: &Billing, actor: &Actor, query: InvoiceQuery, page: PageQuery) -> Result<List<InvoiceOut>> {
    let InvoiceQuery { subscription_id, customer_id, status } = query;
    let filter = InvoiceFilter { id: None, subscription_id, customer_id, status: status_filter(status)? };
    let mut tx = billing.begin(actor.scope).await?;
    let found = store::invoices(&mut tx, actor.scope.livemode, &filter, &page).await?;
    let names = names(&mut tx, actor, found.items.iter().map(|(each, _)| each.customer_id).collect()).await?;
    let named = |each: Found| InvoiceOut {
        customer_name: names.get(&each.0.customer_id).cloned(),
        ..show(billing, actor, &each)
    };
    Ok(List::new(found.map(named), |invoice| invoice.id))
}

/// The newest 100.
pub async fn of_customer(billing: &Billing, scope: Scope, id: CustomerId) -> Result<Vec<InvoiceOut>> {
    let query = InvoiceQuery { customer_id: Some(id), ..Default::default() };
    Ok(list(billing, &Actor::merchant(scope), query, PageQuery::first(100)).await?.data)
}

pub async fn pay(
    billing: &Billing,
    actor: &Actor,
    id: InvoiceId,
    input: InvoicePayIn,
    key: &Idempotency,
) -> Result<Answer<InvoiceOut>> {
    let ((invoice, intent), card) = (find(billing, actor.scope, id).await?, input.payment_method_id);
    billing.require_active(actor.scope).await?;
    // The payment that this waited for is its answer, even if it was declined: a double click is one try.
    let is_charging = intent == Some(Status::Processing) && invoice.payer().and_then(Payer::card).is_some();
    let under_way = invoice.open_intent().filter(|_| is_charging);
    let rule = |account: &mut Account| {
        let has_ended = |now: &Invoice| {
            let same_card = card.is_none() || card == invoice.payer().and_then(Payer::card);
            let is_paid = invoice.is_owed() && now.paid_at.is_some();
            is_paid || (under_way.is_some() && same_card && now.open_intent() != under_way)
        };
        let just_paid = account.events.contains(&(id, InvoiceEvent::Paid));
        if just_paid || account.invoice(id).is_some_and(has_ended) { Ok(Progress::Done) } else { account.pay(id, card) }
    };
    let request = request(actor, &invoice, "invoice.charged", json!({"payment_method_id": card}));
    let outcome = request.run_once(billing, key, &rule).await?;
    conclude(billing, actor, id, key, outcome).await
}

pub async fn void(billing: &Billing, actor: &Actor, id: InvoiceId, key: &Idempotency) -> Result<Answer<InvoiceOut>> {
    let (invoice, _) = find(billing, actor.scope, id).await?;
    let request = request(actor, &invoice, "invoice.voided", json!({}));
    let outcome = request.run_once(billing, key, &|account| account.void(id)).await?;
    conclude(billing, actor, id, key, outcome).await
}

/// For a buyer, whose link has the token. It makes no intent.
pub async fn by_link(billing: &Billing, id: InvoiceId, token: &str) -> Result<(Scope, InvoiceOut)> {
    let unknown = || Error::not_found("invoice");
    let scope = billing.store.locate("apipay.invoices", id).await?.ok_or_else(unknown)?;
    let found = find(billing, scope, id).await?;
    if !same_secret(token, &found.0.token.0) {
        return Err(unknown());
    }
    Ok((scope, show(billing, &Actor::merchant(scope), &up_to_date(billing, scope, found).await?)))
}

pub async fn checkout(billing: &Billing, scope: Scope, id: InvoiceId) -> Result<Checkout> {
    billing.require_active(scope).await?;
    let actor = Actor::merchant(scope);
    let request = request(&actor, &find(billing, scope, id).await?.0, "invoice.opened", Value::Null);
    let rule = |account: &mut Account| match account.invoice(id) {
        Some(invoice) if !invoice.is_owed() => Ok(Progress::Done),
        _ => account.open_checkout(id),
    };
    match (Request { patience: BUYERS_PATIENCE, ..request }).run(billing, &rule).await {
        Err(error) if error.code == IN_PROGRESS => return Ok(Checkout::Processing),
        outcome => outcome?,
    }
    match find(billing, scope, id).await? {
        (invoice, _) if !invoice.is_owed() => Ok(Checkout::Closed),
        (invoice @ Invoice { payment_intent_id: Some(intent), .. }, Some(Status::Created | Status::RequiresAction))
            if !invoice.is_closing() =>
        {
            let payment = apipay_payments::read::load(&billing.payments, scope, intent).await?;
            Ok(Checkout::Open(checkout_url(&billing.payments.config.public_url, &payment)))
        }
        _ => Ok(Checkout::Processing),
    }
}

/// For whoever has the invoice's link, and has just saved this card.
pub async fn pay_with_new_card(billing: &Billing, scope: Scope, id: InvoiceId, card: PaymentMethodId) -> Result<()> {
    billing.require_active(scope).await?;
    let actor = Actor::merchant(scope);
    let request = request(&actor, &find(billing, scope, id).await?.0, "invoice.charged", Value::Null);
    request.run(billing, &|account| account.pay_with_new_card(id, card)).await
}

/// Whoever has just seen a payment end would otherwise be a moment ahead of its job.
async fn up_to_date(billing: &Billing, scope: Scope, found: Found) -> Result<Found> {
    let (invoice, intent) = &found;
    if !intent.is_some_and(Status::is_final) {
        return Ok(found);
    }
    // One transaction and no call, since a read may be dropped at any point.
    let run = Run::new(billing, scope, Focus { only_settles: true, ..Focus::default() });
    Box::pin(Box::pin(run.open(&[invoice.customer_id])).await?.commit()).await?;
    find(billing, scope, invoice.id).await
}

fn request<'a>(actor: &'a Actor, invoice: &Invoice, action: &'static str, details: Value) -> Request<'a> {
    Request {
        actor,
        customer_id: invoice.customer_id,
        focus: Focus {
            named: Some(Named { subscriptions: Vec::new(), invoices: vec![invoice.id.uuid()] }),
            ..Focus::default()
        },
        subject: invoice.id.uuid(),
        audit: (action, invoice.id.to_string(), details),
        patience: PATIENCE,
        stops_charges: false,
    }
}

async fn conclude(
    billing: &Billing,
    actor: &Actor,
    id: InvoiceId,
    key: &Idempotency,
    outcome: Outcome<InvoiceOut>,
) -> Result<Answer<InvoiceOut>> {
    match outcome {
        Outcome::Replay(answer) => Ok(answer),
        Outcome::Done(_) => answer(billing, actor, key, 200, &get(billing, actor, id).await?).await,
    }
}

async fn find(billing: &Billing, scope: Scope, id: InvoiceId) -> Result<Found> {
    store::invoice(&mut billing.begin(scope).await?, scope.livemode, id).await
}

fn show(billing: &Billing, actor: &Actor, (invoice, intent): &Found) -> InvoiceOut {
    InvoiceOut::new(invoice, actor.scope.livemode, actor.may_see_links().then(|| billing.url_of(invoice)), *intent)
}
