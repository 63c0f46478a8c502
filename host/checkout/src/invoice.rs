//! An invoice's page. Its link may be passed on to whoever pays, so it shows nothing of the customer and charges no card of theirs.

use apipay_api_types::{Error, ErrorKind, Result};
use apipay_billing::{
    invoices::{self, Checkout},
    subscriptions,
    wire::{InvoiceOut, InvoiceStatus, SubscriptionOut, SubscriptionStatus},
};
use apipay_db::Demand;
use apipay_domain::saved_card::GivenBy;
use apipay_http::{App, AppState};
use apipay_types::Scope;
use axum::{
    body::Body,
    extract::{Path, State},
    http::Uri,
    response::Response,
};
use serde_json::json;

use crate::{
    form::{Form, Next, answer, answer_in_task},
    frame::{Page, preview_image},
    language::Language,
    new_card,
    query::parameter,
};

type Link = Path<(String, String)>;

struct Opened {
    scope: Scope,
    url: String,
    invoice: InvoiceOut,
    subscription: SubscriptionOut,
}

pub fn is_payable(invoice: &InvoiceOut) -> bool {
    matches!(invoice.status, InvoiceStatus::Open | InvoiceStatus::Uncollectible)
}

pub async fn show(State(app): AppState, language: Language, Path(link): Link, uri: Uri) -> Response {
    let next = async {
        let Opened { scope, invoice, subscription, .. } = open(&app, link).await?;
        let tenant = app.access.tenant(scope.tenant_id).await?;
        let customer = new_card::customer(&app, scope, subscription.customer_id).await?;
        let mut gateways = Vec::new();
        if is_payable(&invoice) && subscription.status != SubscriptionStatus::Canceled {
            gateways = new_card::gateways(&app, scope, new_card::price(&subscription)).await?;
        }
        let context = json!({
            "livemode": scope.livemode,
            "payable": is_payable(&invoice),
            "invoice": invoice,
            "subscription": subscription,
            "gateways": gateways,
            "asks_email": customer.payer.email.is_none(),
            "suspended": tenant.require_active().is_err(),
            "notice": parameter(&uri, "notice"),
            "preview_image": preview_image(&app, &tenant),
        });
        let page = Page::new("invoice.html", tenant, context).written_in(language.or_that_of(invoice.currency));
        Ok(Next::Show(Box::new(page)))
    };
    answer(&app, language, next.await)
}

/// To the hosted checkout, for any method.
pub async fn pay(State(app): AppState, language: Language, Path(link): Link) -> Response {
    let next = async {
        let Opened { scope, url, invoice, subscription } = open(&app, link).await?;
        if app.links.admit(subscription.customer_id).is_err() {
            return Ok(Next::saying(&url, "too_many"));
        }
        match invoices::checkout(&app.billing, scope, invoice.id).await {
            Ok(Checkout::Open(checkout)) => Ok(Next::Go(checkout)),
            Err(error) if !matches!(error.kind, ErrorKind::Conflict | ErrorKind::Forbidden) => Err(error),
            _ => Ok(Next::Go(url)),
        }
    };
    answer(&app, language, Box::pin(next).await)
}

pub async fn save_card(State(app): AppState, language: Language, Path(link): Link, body: Body) -> Response {
    let next = async {
        let form = Form::read(body).await?;
        let Opened { scope, url, invoice, subscription } = open(&app, link).await?;
        // An old invoice's link must not change the card for ever after.
        if !is_payable(&invoice) {
            return Ok(Next::Go(url));
        }
        let customer = new_card::customer(&app, scope, subscription.customer_id).await?;
        let (price, back) = (new_card::price(&subscription), format!("{url}/card"));
        let started = new_card::start(&app, language, &customer, GivenBy::InvoicePayer, price, &form, &back).await;
        Ok(started.unwrap_or_else(|error| Next::saying(&url, new_card::notice(&error))))
    };
    answer(&app, language, Box::pin(next).await)
}

pub async fn card_saved(State(app): AppState, language: Language, Path(link): Link, uri: Uri) -> Response {
    answer_in_task(app, language, |app| async move {
        let Opened { scope, url, invoice, .. } = open(&app, link).await?;
        if !is_payable(&invoice) {
            return Ok(Next::Go(url));
        }
        let Some(card) = new_card::saved(&app, scope, &format!("{url}/card"), &uri).await? else {
            return Ok(Next::saying(&url, "card_not_saved"));
        };
        match invoices::pay_with_new_card(&app.billing, scope, invoice.id, card).await {
            Err(error) if error.kind == ErrorKind::Conflict => Ok(Next::saying(&url, "card_did_not_pay")),
            tried => tried.map(|()| Next::saying(&url, "card_saved")),
        }
    })
    .await
}

async fn open(app: &App, (id, token): (String, String)) -> Result<Opened> {
    let unknown = || Error::not_found("invoice");
    app.store.admit(Demand::Other)?;
    let (scope, invoice) = invoices::by_link(&app.billing, id.parse().map_err(|_| unknown())?, &token).await?;
    app.limits.buyer(scope)?;
    let subscription = subscriptions::get(&app.billing, scope, invoice.subscription_id).await?;
    Ok(Opened { scope, url: invoice.url.clone().ok_or_else(unknown)?, invoice, subscription })
}
