//! What the buyer sees: the hosted page, and a bank's page for PSE.

use apipay_simulator_kit::{Account, Button, Field, Gateway, PayPage, Simulator, notice};
use axum::Form;
use axum::extract::{Path, RawQuery, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use serde::Deserialize;
use url::Url;

use crate::order::Order;
use crate::transactions::Status;
use crate::{Routes, Wompi, buyer};

pub const CHECKOUT: &str = "/p/";
const METHODS: [(&str, &str); 4] =
    [("CARD", "Card"), ("NEQUI", "Nequi"), ("PSE", "PSE"), ("BANCOLOMBIA_COLLECT", "Cash, to be paid later")];

/// Empty when the page is only shown.
#[derive(Deserialize)]
struct Pressed {
    outcome: Option<Outcome>,
    method: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Outcome {
    Approve,
    Decline,
    Abort,
}

pub fn routes() -> Routes {
    Routes::new().route(CHECKOUT, get(checkout).post(checkout)).route("/pse/{id}", get(bank).post(bank))
}

pub fn bank_url(simulator: &Simulator<Wompi>, account: &Account<Wompi>, id: &str) -> String {
    simulator.issue(id, account);
    format!("{}/pse/{id}", simulator.origin())
}

async fn checkout(
    State(simulator): State<Simulator<Wompi>>,
    RawQuery(query): RawQuery,
    Form(pressed): Form<Pressed>,
) -> Response {
    let query = query.unwrap_or_default();
    let order = match Order::read(&simulator, &query) {
        Ok(order) => order,
        Err(reason) => return notice(StatusCode::FORBIDDEN, Wompi::NAME, reason),
    };
    if let Some(reason) = order.closed() {
        return notice(StatusCode::GONE, Wompi::NAME, reason);
    }
    let chosen = METHODS.into_iter().find(|(kind, _)| pressed.method.as_deref() == Some(kind));
    let (kind, _) = chosen.unwrap_or(METHODS[0]);
    let alert = match pressed.outcome {
        None => None,
        Some(Outcome::Abort) => return back(order.redirect_url.as_deref(), None),
        Some(Outcome::Approve) => return back(order.redirect_url.as_deref(), Some(&order.submit(kind, true))),
        Some(Outcome::Decline) => Some(format!("Transaction {} was declined. Try again.", order.submit(kind, false))),
    };
    PayPage {
        gateway: Wompi::NAME,
        heading: "Pay with Wompi".to_owned(),
        details: vec![("Amount", buyer::pesos(order.amount_in_cents)), ("Reference", order.reference)],
        alert,
        action: format!("{CHECKOUT}?{query}"),
        fields: vec![Field::Choice { name: "method", label: "Method", options: METHODS.into() }],
        buttons: vec![Button::APPROVE, Button::DECLINE, Button::ABORT],
    }
    .into_response()
}

async fn bank(
    State(simulator): State<Simulator<Wompi>>,
    Path(id): Path<String>,
    Form(pressed): Form<Pressed>,
) -> Response {
    let Some(account) = simulator.owner_of(&id) else {
        return notice(StatusCode::NOT_FOUND, Wompi::NAME, "There is no such payment");
    };
    let mut records = account.records();
    let Some(transaction) = records.transaction(&id).ok().filter(|each| each.status == Status::Pending) else {
        return notice(StatusCode::GONE, Wompi::NAME, "This payment has ended");
    };
    match pressed.outcome {
        Some(Outcome::Approve) => buyer::approve(&account, transaction),
        Some(Outcome::Decline | Outcome::Abort) => transaction.end(&account, Status::Declined),
        None => {
            let page = PayPage {
                gateway: Wompi::NAME,
                heading: "Your bank, through PSE".to_owned(),
                details: vec![("Amount", buyer::pesos(transaction.amount_in_cents))],
                action: format!("/pse/{id}"),
                buttons: vec![Button::APPROVE, Button::DECLINE, Button::ABORT],
                ..PayPage::default()
            };
            return page.into_response();
        }
    }
    back(transaction.redirect_url.as_deref(), Some(&id))
}

fn back(redirect_url: Option<&str>, transaction_id: Option<&str>) -> Response {
    match redirect_url.and_then(|url| Url::parse_with_params(url, transaction_id.map(|id| ("id", id))).ok()) {
        Some(url) => Redirect::to(url.as_str()).into_response(),
        None => notice(StatusCode::OK, Wompi::NAME, "You can close this page"),
    }
}
