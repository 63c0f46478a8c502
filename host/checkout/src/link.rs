//! A payment link's page. Loading it changes nothing: its button makes the intent, or the subscription.

use apipay_access::{Actor, link_tokens::random_token};
use apipay_api_types::{Error, ErrorKind, Result, check, links::BuyerLinks};
use apipay_billing::{invoices, plans, wire::PlanOut};
use apipay_db::Idempotency;
use apipay_domain::saved_card::GivenBy;
use apipay_http::{App, AppState, extract::ClientIp};
use apipay_links::{
    Link, manage,
    paying::{self, Visitor},
    portal,
    sign_ups::{self, SignUp},
    wire::{PaymentLinkStatus, PortalSessionIn},
};
use apipay_payments::browser;
use apipay_types::Money;
use axum::{
    body::Body,
    extract::{Path, State},
    http::{StatusCode, Uri},
    response::Response,
};
use serde_json::{Value, json};

use crate::{
    form::{Form, Next, answer, answer_in_task},
    frame::{Page, preview_image},
    language::Language,
    new_card,
    query::parameter,
};

pub async fn show(State(app): AppState, language: Language, Path(code): Path<String>, uri: Uri) -> Response {
    let next = async {
        let (link, notice) = (paying::open(&app.links, &code).await?, parameter(&uri, "notice"));
        page(&app, language, &link, json!({"notice": notice})).await.map(|page| Next::Show(Box::new(page)))
    };
    answer(&app, language, next.await)
}

pub async fn submit(
    State(app): AppState,
    language: Language,
    Path(code): Path<String>,
    ClientIp(address): ClientIp,
    body: Body,
) -> Response {
    let next = async {
        let form = Form::read(body).await?;
        let (link, visitor) = (paying::open(&app.links, &code).await?, Visitor::new(Some(form.get("visit")), address));
        let sent = match plan(&app, &link).await? {
            Some(plan) => sign_up(&app, language, &link, &plan, &visitor, &form).await,
            None => pay(&app, &link, &visitor, &form).await,
        };
        match sent {
            Err(error) if error.status() < 500 || error.status() == 502 => {
                // Read again, since it may just have been used up.
                refuse(&app, language, &manage::find(&app.links, link.scope, link.id).await?, &form, &error).await
            }
            next => next,
        }
    };
    answer(&app, language, Box::pin(next).await)
}

/// Where a buyer who signs up with a card comes back from saving it.
pub async fn card_saved(
    State(app): AppState,
    language: Language,
    Path((code, token)): Path<(String, String)>,
    uri: Uri,
) -> Response {
    answer_in_task(app, language, |app| async move {
        let link = paying::open(&app.links, &code).await?;
        let (sign_up, url) = (sign_ups::find(&app.links, &link, &token).await?, link.url(&app.payments.config));
        let Some(card) = new_card::saved(&app, link.scope, &format!("{url}/{token}"), &uri).await? else {
            return Ok(Next::saying(&url, "card_not_saved"));
        };
        match Box::pin(sign_ups::finish(&app.links, &link, &sign_up, Some(card))).await {
            Err(error) if sign_ups::is_refusal(&error) => {
                // The buyer gave it for this subscription alone.
                apipay_cards::revoke(&app.payments.cards, link.scope, card).await.ok();
                Ok(Next::Go(url))
            }
            Err(error) => Err(error),
            Ok(()) => after_sale(&app, &link, &sign_up, true).await,
        }
    })
    .await
}

/// From a payment that has ended unpaid, back to its link.
pub async fn again(State(app): AppState, language: Language, Path((id, token)): Path<(String, String)>) -> Response {
    let next = async {
        let unknown = || Error::not_found("payment");
        let view = browser::with_token(&app.payments, id.parse().map_err(|_| unknown())?, &token).await?;
        let id = view.shown.payment_link_id.ok_or_else(unknown)?;
        Ok(Next::Go(manage::find(&app.links, view.payment.intent.scope, id).await?.url(&app.payments.config)))
    };
    answer(&app, language, next.await)
}

async fn pay(app: &App, link: &Link, visitor: &Visitor, form: &Form) -> Result<Next> {
    let (config, intent) =
        (&app.payments.config, paying::begin(&app.links, link, visitor, form.get("amount")).await?.intent);
    let links = BuyerLinks::new(&config.public_url, intent.id, &intent.secrets.return_token);
    Ok(Next::Go(config.public(&links.path("result"))))
}

async fn sign_up(
    app: &App,
    language: Language,
    link: &Link,
    plan: &PlanOut,
    visitor: &Visitor,
    form: &Form,
) -> Result<Next> {
    let (email, name, with_card) = (form.get("email"), form.get("name"), !form.get("gateway_id").is_empty());
    if !plan.active {
        return Err(Error::conflict("invalid_state", "This plan is no longer sold."));
    }
    check::all((sign_ups::check(email, name), if with_card { new_card::require_consent(form) } else { Ok(()) }))?;
    let sign_up = sign_ups::begin(&app.links, link, visitor, email, name).await?;
    if !with_card || sign_ups::is_sold(&app.links, link, &sign_up).await? {
        Box::pin(sign_ups::finish(&app.links, link, &sign_up, None)).await?;
        return after_sale(app, link, &sign_up, false).await;
    }
    let customer = new_card::customer(app, link.scope, sign_up.customer_id).await?;
    let back = format!("{}/{}", link.url(&app.payments.config), sign_up.token);
    new_card::start(app, language, &customer, GivenBy::Customer, price(plan), form, &back).await
}

/// Leads to the first invoice while that is unpaid, and otherwise to the new customer's portal.
async fn after_sale(app: &App, link: &Link, sign_up: &SignUp, saved_card: bool) -> Result<Next> {
    let (scope, customer_id) = (link.scope, sign_up.customer_id);
    let invoices = invoices::of_customer(&app.billing, scope, customer_id).await?;
    if let Some(url) = invoices.into_iter().find(crate::invoice::is_payable).and_then(|invoice| invoice.url) {
        return Ok(if saved_card { Next::saying(&url, "card_saved") } else { Next::Go(url) });
    }
    let (input, key) = (PortalSessionIn::default(), Idempotency::none());
    let session: Value =
        portal::create(&app.links, &Actor::merchant(scope), customer_id, input, &key).await?.parse()?;
    Ok(Next::saying(session["url"].as_str().unwrap_or_default(), "subscribed"))
}

/// The form again, with what was typed and what is wrong.
async fn refuse(app: &App, language: Language, link: &Link, form: &Form, error: &Error) -> Result<Next> {
    let wrong: Vec<&str> = error.errors.iter().map(|fault| fault.field.as_str()).collect();
    let explains = error.kind == ErrorKind::TooManyRequests || (wrong.is_empty() && link.plan_id().is_some());
    let context = json!({"typed": form.0, "wrong": wrong, "notice": explains.then(|| new_card::notice(error))});
    let status = StatusCode::from_u16(error.status()).map_err(Error::internal)?;
    Ok(Next::Show(Box::new(page(app, language, link, context).await?.with_status(status))))
}

async fn page(app: &App, language: Language, link: &Link, mut context: Value) -> Result<Page> {
    let (config, tenant) = (&app.payments.config, app.access.tenant(link.scope.tenant_id).await?);
    let (shown, plan) = (link.show(config, app.store.now()), plan(app, link).await?);
    context["obstacle"] = match shown.status {
        PaymentLinkStatus::Active if tenant.require_active().is_err() => json!("suspended"),
        PaymentLinkStatus::Active if plan.as_ref().is_some_and(|plan| !plan.active) => json!("inactive"),
        PaymentLinkStatus::Active => Value::Null,
        closed => json!(closed),
    };
    if let Some(plan) = &plan {
        context["gateways"] = new_card::gateways(app, link.scope, price(plan)).await?.into();
    }
    let language = language.or_that_of(shown.currency);
    (context["livemode"], context["preview_image"]) = (shown.livemode.into(), preview_image(app, &tenant).into());
    (context["link"], context["plan"], context["visit"]) = (json!(shown), json!(plan), random_token().into());
    Ok(Page::new("link.html", tenant, context).written_in(language))
}

async fn plan(app: &App, link: &Link) -> Result<Option<PlanOut>> {
    let Some(id) = link.plan_id() else { return Ok(None) };
    plans::get(&app.billing, link.scope, id).await.map(Some)
}

fn price(plan: &PlanOut) -> Money {
    Money { amount: plan.amount_minor, currency: plan.currency }
}
