//! A customer's portal: their subscriptions and invoices, a new card, and cancelling.

use apipay_api_types::{Error, ErrorKind, Result};
use apipay_billing::{
    invoices, subscriptions,
    wire::{InvoiceOut, SubscriptionOut, SubscriptionStatus},
};
use apipay_domain::saved_card::GivenBy;
use apipay_http::{App, AppState};
use apipay_links::portal::{self, Session};
use apipay_types::Scope;
use axum::{
    body::Body,
    extract::{Path, State},
    http::Uri,
    response::Response,
};
use serde_json::{Value, json};

use crate::{
    form::{Form, Next, answer, answer_in_task},
    frame::Page,
    invoice::is_payable,
    language::Language,
    new_card,
    query::parameter,
};

/// A session's token, and one of its customer's subscriptions.
type Link = Path<(String, String)>;

pub async fn show(State(app): AppState, language: Language, Path(token): Path<String>, uri: Uri) -> Response {
    let next = async {
        let Session { customer, url, return_url } = portal::open(&app.links, &token).await?;
        let scope = customer.scope;
        let invoices = invoices::of_customer(&app.billing, scope, customer.id).await?;
        let mut shown = Vec::new();
        for subscription in subscriptions::of_customer(&app.billing, scope, customer.id).await? {
            shown.push(entry(&app, scope, &subscription, &invoices).await?);
        }
        let context = json!({
            "livemode": scope.livemode,
            "customer": {"name": customer.payer.name, "email": customer.payer.email},
            "subscriptions": shown,
            "invoices": invoices,
            "url": url,
            "return_url": return_url,
            "notice": parameter(&uri, "notice"),
        });
        Ok(Next::Show(Box::new(Page::new("portal.html", app.access.tenant(scope.tenant_id).await?, context))))
    };
    answer(&app, language, next.await)
}

pub async fn save_card(State(app): AppState, language: Language, Path(link): Link, body: Body) -> Response {
    let next = async {
        let form = Form::read(body).await?;
        let (Session { customer, url, .. }, subscription) = open(&app, link).await?;
        let (price, back) = (new_card::price(&subscription), format!("{url}/{}/card", subscription.id));
        let started = new_card::start(&app, language, &customer, GivenBy::Customer, price, &form, &back).await;
        Ok(started.unwrap_or_else(|error| Next::saying(&url, new_card::notice(&error))))
    };
    answer(&app, language, Box::pin(next).await)
}

pub async fn card_saved(State(app): AppState, language: Language, Path(link): Link, uri: Uri) -> Response {
    answer_in_task(app, language, |app| async move {
        let (Session { customer, url, .. }, subscription) = open(&app, link).await?;
        let back = format!("{url}/{}/card", subscription.id);
        Ok(Next::saying(&url, new_card::adopt(&app, customer.scope, &subscription, &back, &uri).await?))
    })
    .await
}

pub async fn cancel(State(app): AppState, language: Language, Path(link): Link) -> Response {
    let next = async {
        let (Session { customer, url, .. }, subscription) = open(&app, link).await?;
        match subscriptions::cancel_for_buyer(&app.billing, customer.scope, customer.id, subscription.id).await {
            Ok(_) => Ok(Next::saying(&url, "canceled")),
            // Another tab has done it, or it cannot be done now. The page says how it stands.
            Err(error) if error.kind == ErrorKind::Conflict => Ok(Next::Go(url)),
            Err(error) => Err(error),
        }
    };
    answer(&app, language, Box::pin(next).await)
}

async fn open(app: &App, (token, id): (String, String)) -> Result<(Session, SubscriptionOut)> {
    let (session, unknown) = (portal::open(&app.links, &token).await?, || Error::not_found("subscription"));
    let subscription =
        subscriptions::get(&app.billing, session.customer.scope, id.parse().map_err(|_| unknown())?).await?;
    if subscription.customer_id == session.customer.id { Ok((session, subscription)) } else { Err(unknown()) }
}

async fn entry(app: &App, scope: Scope, subscription: &SubscriptionOut, invoices: &[InvoiceOut]) -> Result<Value> {
    let unpaid = invoices.iter().rev().find(|it| it.subscription_id == subscription.id && is_payable(it));
    let mut entry = json!({"subscription": subscription, "unpaid_url": unpaid.map(|invoice| &invoice.url)});
    if subscription.status != SubscriptionStatus::Canceled {
        entry["gateways"] = new_card::gateways(app, scope, new_card::price(subscription)).await?.into();
        if let Some(id) = subscription.payment_method_id {
            let saved = apipay_cards::get(&app.payments.cards, scope, id).await?;
            entry["card"] = json!((!saved.revoked).then_some(saved.card));
        }
    }
    Ok(entry)
}
