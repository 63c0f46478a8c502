//! What the buyer sees: Checkout, an issuer's 3D Secure challenge, and a voucher or Pix code.

use apipay_simulator_kit::{Button, Field, PayPage, Simulator, notice};
use axum::Form;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use serde::Deserialize;
use url::Url;

use crate::cards::{CARDS, Card, Decline};
use crate::desk::Desk;
use crate::endpoint::{Call, Routes};
use crate::intents::Intent;
use crate::sessions::Session;
use crate::{Stripe, currency};

const GATEWAY: &str = "Stripe";
pub const CHECKOUT: &str = "/c/pay";
pub const AUTHENTICATION: &str = "/3d_secure";
pub const SLIP: &str = "/instructions";

#[derive(Default, Deserialize)]
struct Pressed {
    outcome: Option<Outcome>,
    /// The alias of a test card.
    card: Option<String>,
    installments: Option<u64>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Outcome {
    Approve,
    Decline,
    Abort,
}

type Page = fn(&mut Desk, &str, Pressed) -> Option<Response>;

pub fn routes() -> Routes {
    serve(CHECKOUT, checkout).merge(serve(AUTHENTICATION, authentication)).merge(serve(SLIP, slip))
}

/// The address of the page for the object `id`.
pub fn issue_url(desk: &Desk, call: &Call, page: &str, id: &str) -> String {
    call.simulator.issue(id, desk.account);
    format!("{}{page}/{id}", call.simulator.origin())
}

fn serve(path: &str, page: Page) -> Routes {
    let answer = move |simulator: Simulator<Stripe>, id: String, pressed: Pressed| {
        let shown = simulator.owner_of(&id).and_then(|account| page(&mut Desk::open(&account), &id, pressed));
        shown.unwrap_or_else(|| notice(StatusCode::NOT_FOUND, GATEWAY, "There is no such payment"))
    };
    let show = move |State(simulator), Path(id)| async move { answer(simulator, id, Pressed::default()) };
    let submit = move |State(simulator), Path(id), Form(pressed)| async move { answer(simulator, id, pressed) };
    Routes::new().route(&format!("{path}/{{id}}"), get(show).post(submit))
}

fn checkout(desk: &mut Desk, id: &str, pressed: Pressed) -> Option<Response> {
    let mut session = desk.records.sessions.get(id).ok()?;
    if session.status != "open" {
        return Some(notice(StatusCode::GONE, GATEWAY, &format!("This checkout is {}", session.status)));
    }
    let card = match pressed.outcome {
        None => return Some(checkout_page(&session, None)),
        // A back link and no more: the session stays open.
        Some(Outcome::Abort) => return Some(Redirect::to(session.cancel_url.as_ref()?).into_response()),
        Some(Outcome::Decline) => Card::DECLINED,
        Some(Outcome::Approve) => Card::by_alias(pressed.card.as_deref().unwrap_or("pm_card_visa"))?,
    };
    Some(match session.submit(desk, card, pressed.installments) {
        Some(decline) => checkout_page(&session, Some(decline)),
        None => Redirect::to(&session.success_url.replace("{CHECKOUT_SESSION_ID}", id)).into_response(),
    })
}

fn checkout_page(session: &Session, decline: Option<Decline>) -> Response {
    let options = CARDS.iter().map(|card| (card.alias, card.label)).collect();
    let months = vec![("1", "One payment"), ("3", "3 months"), ("6", "6 months"), ("12", "12 months")];
    let plans = session.offers_installments.then_some(Field::Choice {
        name: "installments",
        label: "Instalments",
        options: months,
    });
    let back = session.cancel_url.as_ref().map(|_| Button::ABORT);
    PayPage {
        gateway: GATEWAY,
        heading: session.product.clone().unwrap_or_else(|| "Save a card".to_owned()),
        details: session
            .terms
            .iter()
            .map(|terms| ("Amount", currency::display(terms.amount, &terms.currency)))
            .collect(),
        alert: decline.map(|decline| decline.message.to_owned()),
        action: format!("{CHECKOUT}/{}", session.id),
        fields: [Field::Choice { name: "card", label: "Test card", options }].into_iter().chain(plans).collect(),
        buttons: [Button::APPROVE, Button::DECLINE].into_iter().chain(back).collect(),
    }
    .into_response()
}

fn authentication(desk: &mut Desk, id: &str, pressed: Pressed) -> Option<Response> {
    let mut intent = desk.records.intents.get(id).ok()?;
    if intent.status != "requires_action" || intent.slip.is_some() {
        return Some(notice(StatusCode::GONE, GATEWAY, "This payment no longer needs authentication"));
    }
    match pressed.outcome {
        None => return Some(authentication_page(&intent)),
        Some(Outcome::Approve) => {
            let method = desk.records.methods.get(intent.payment_method.as_ref()?).ok()?;
            intent.charge(desk, &method, method.test_card.decline);
        }
        Some(Outcome::Decline | Outcome::Abort) => intent.fail(desk, Decline::AUTHENTICATION_FAILED),
    }
    let added = [("payment_intent", id), ("payment_intent_client_secret", &intent.client_secret)];
    let back = Url::parse_with_params(intent.return_url.as_ref()?, added).ok()?;
    Some(Redirect::to(back.as_str()).into_response())
}

fn authentication_page(intent: &Intent) -> Response {
    PayPage {
        gateway: GATEWAY,
        heading: "3D Secure authentication".to_owned(),
        details: vec![("Amount", currency::display(intent.amount, &intent.currency))],
        action: format!("{AUTHENTICATION}/{}", intent.id),
        buttons: vec![Button::APPROVE, Button::DECLINE, Button::ABORT],
        ..PayPage::default()
    }
    .into_response()
}

/// Stripe's own page only shows the code. This one also stands in for the till or the bank's app.
fn slip(desk: &mut Desk, id: &str, pressed: Pressed) -> Option<Response> {
    let mut intent = desk.records.intents.get(id).ok()?;
    let Some(slip) = intent.open_slip().filter(|slip| desk.now < slip.expires_at).cloned() else {
        return Some(notice(StatusCode::GONE, GATEWAY, "This can no longer be paid"));
    };
    if matches!(pressed.outcome, Some(Outcome::Approve)) {
        intent.receive(desk);
        return Some(notice(StatusCode::OK, GATEWAY, "Paid"));
    }
    let page = PayPage {
        gateway: GATEWAY,
        heading: format!("Pay by {}", slip.kind.name()),
        details: vec![("Amount", currency::display(intent.amount, &intent.currency)), ("Code", slip.code)],
        action: format!("{SLIP}/{id}"),
        buttons: vec![Button::APPROVE],
        ..PayPage::default()
    };
    Some(page.into_response())
}
