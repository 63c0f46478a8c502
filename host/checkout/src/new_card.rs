//! Saving a card from one of the hub's pages: the buyer enters it at a gateway, and comes back to that page.

use apipay_api_types::{Error, ErrorKind, Result, links::BuyerLinks};
use apipay_billing::{subscriptions, wire::SubscriptionOut};
use apipay_cards::from_page;
use apipay_customers::Customer;
use apipay_domain::saved_card::GivenBy;
use apipay_http::App;
use apipay_types::{CustomerId, Money, PaymentMethodId, Scope};
use axum::http::Uri;
use serde_json::{Value, json};

use crate::{
    form::{Form, Next},
    language::Language,
    query::parameter,
};

pub async fn customer(app: &App, scope: Scope, id: CustomerId) -> Result<Customer> {
    apipay_customers::find(&mut app.store.tenant(scope.tenant_id).await?, scope.livemode, id).await
}

/// Where a card can be saved for this price.
pub async fn gateways(app: &App, scope: Scope, price: Money) -> Result<Vec<Value>> {
    let accounts = from_page::accounts(&app.payments.cards, scope, price).await?;
    Ok(accounts.iter().map(|account| json!({"gateway_id": account.gateway_id, "name": account.name})).collect())
}

pub fn price(subscription: &SubscriptionOut) -> Money {
    Money { amount: subscription.amount_minor, currency: subscription.currency }
}

pub fn require_consent(form: &Form) -> Result<()> {
    (form.get("consent") == "true").then_some(()).ok_or_else(|| Error::invalid("consent", "is required"))
}

/// Sends the buyer to the gateway that the form names. They come back to `back`.
pub async fn start(
    app: &App,
    language: Language,
    customer: &Customer,
    given_by: GivenBy,
    price: Money,
    form: &Form,
    back: &str,
) -> Result<Next> {
    let (cards, scope) = (&app.payments.cards, customer.scope);
    require_consent(form)?;
    app.links.admit(customer.id)?;
    let offered = from_page::accounts(cards, scope, price).await?;
    let account = offered.iter().find(|account| account.gateway_id == form.get("gateway_id"));
    let account = account.ok_or_else(|| Error::conflict("invalid_state", "This gateway saves no card now."))?;
    let inscription =
        from_page::start(cards, account, customer.id, given_by, form.get("email"), language.keep_in(back)).await?;
    let links = BuyerLinks::new(&cards.public_url, inscription.id, &inscription.secrets.return_token);
    // By way of the hub's own page, since a form may lead only there.
    Ok(Next::Go(app.payments.config.public(&links.path("redirect"))))
}

/// What the buyer is told of a form that led to no gateway.
pub fn notice(error: &Error) -> &'static str {
    match error.kind {
        ErrorKind::TooManyRequests => "too_many",
        _ if error.status() == 400 => "check_form",
        _ => "card_unavailable",
    }
}

/// The card that the buyer who has come back to `back` has just saved.
pub async fn saved(app: &App, scope: Scope, back: &str, uri: &Uri) -> Result<Option<PaymentMethodId>> {
    let Some(id) = parameter(uri, "inscription").and_then(|id| id.parse().ok()) else { return Ok(None) };
    from_page::saved(&app.payments.cards, scope, id, back).await
}

/// Makes that card the subscription's, which charges what is unpaid. Gives what the buyer is told.
pub async fn adopt(
    app: &App,
    scope: Scope,
    subscription: &SubscriptionOut,
    back: &str,
    uri: &Uri,
) -> Result<&'static str> {
    let Some(card) = saved(app, scope, back, uri).await? else { return Ok("card_not_saved") };
    // A reload must not try the card again.
    if subscription.payment_method_id != Some(card) {
        match subscriptions::change_card(&app.billing, scope, subscription.customer_id, subscription.id, card).await {
            Err(error) if error.kind == ErrorKind::Conflict => return Ok("card_unavailable"),
            changed => changed?,
        };
    }
    Ok("card_saved")
}
