//! What the buyer sees: the hosted page, an issuer's 3D Secure challenge, and a store's till.

use apipay_simulator_kit::{Account, Button, Field, PayPage, Simulator, notice};
use axum::Form;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use serde::Deserialize;
use url::Url;

use crate::charges::Method;
use crate::orders::{DAY, Order};
use crate::wire::digits;
use crate::{Conekta, Routes, cards, now};

pub const CHECKOUT: &str = "/checkout";
pub const CHALLENGE: &str = "/3ds";
/// At Conekta a voucher's `barcode_url` is an image.
const TILL: &str = "/barcodes";

const GATEWAY: &str = "Conekta";
const CASH: Button = Button { outcome: "cash", label: "Take a cash reference" };
const TRANSFER: Button = Button { outcome: "bank_transfer", label: "Take a SPEI account" };

#[derive(Default, Deserialize)]
struct Pressed {
    outcome: Option<Outcome>,
    /// The token of a test card.
    card: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Outcome {
    Approve,
    Decline,
    Abort,
    Cash,
    BankTransfer,
}

struct Visit<'a> {
    simulator: &'a Simulator<Conekta>,
    account: &'a Account<Conekta>,
    pressed: Pressed,
}

/// None if the order has no such page, or the page no such button.
type Page = fn(&mut Order, Visit) -> Option<Response>;

pub fn routes() -> Routes {
    serve(CHECKOUT, checkout).merge(serve(CHALLENGE, challenge)).merge(serve(TILL, till))
}

pub fn url(simulator: &Simulator<Conekta>, page: &str, order: &str) -> String {
    format!("{}{page}/{order}", simulator.origin())
}

pub fn cash(simulator: &Simulator<Conekta>, order: &str, expires_at: i64) -> Method {
    Method::Cash { reference: format!("93{}", digits(12)), barcode_url: url(simulator, TILL, order), expires_at }
}

/// What is added to the address to which the buyer returns.
pub fn returned(order: &Order) -> Vec<(String, String)> {
    vec![("order_id".to_owned(), order.id.clone())]
}

pub fn pesos(centavos: u64) -> String {
    format!("{}.{:02} MXN", centavos / 100, centavos % 100)
}

fn serve(path: &str, page: Page) -> Routes {
    let answer = move |simulator: Simulator<Conekta>, id: String, pressed: Pressed| {
        let shown = simulator.owner_of(&id).and_then(|account| {
            let mut records = account.records();
            let order = records.order(&id).ok()?;
            if !order.is_open() {
                return Some(notice(StatusCode::GONE, GATEWAY, "This order can no longer be paid"));
            }
            page(order, Visit { simulator: &simulator, account: &account, pressed })
        });
        shown.unwrap_or_else(|| notice(StatusCode::NOT_FOUND, GATEWAY, "There is no such payment"))
    };
    let show = move |State(simulator), Path(id)| async move { answer(simulator, id, Pressed::default()) };
    let submit = move |State(simulator), Path(id), Form(pressed)| async move { answer(simulator, id, pressed) };
    Routes::new().route(&format!("{path}/{{id}}"), get(show).post(submit))
}

fn checkout(order: &mut Order, visit: Visit) -> Option<Response> {
    let page = order.page.as_ref()?;
    // An order takes no other charge while one is pending.
    if order.reference().is_some() {
        return Some(Redirect::to(&format!("{TILL}/{}", order.id)).into_response());
    }
    let (success_url, expires_at) = (page.success_url.clone(), now(visit.account) + 30 * DAY);
    let allows = |method: &str| page.methods.iter().any(|allowed| allowed == method);
    let card = match visit.pressed.outcome {
        None => return Some(checkout_page(order, None)),
        Some(Outcome::Abort) => return send_back(order, &page.failure_url),
        Some(Outcome::Cash) if allows(CASH.outcome) => {
            order.issue_reference(visit.account, cash(visit.simulator, &order.id, expires_at));
            return send_back(order, &success_url);
        }
        Some(Outcome::BankTransfer) if allows(TRANSFER.outcome) => {
            order.issue_reference(visit.account, Method::spei(expires_at));
            return send_back(order, &success_url);
        }
        Some(Outcome::Cash | Outcome::BankTransfer) => return None,
        Some(Outcome::Decline) => cards::DECLINED,
        Some(Outcome::Approve) => cards::named(visit.pressed.card.as_deref().unwrap_or(cards::APPROVED.token))?,
    };
    match order.charge_card(visit.account, card) {
        Some(decline) => Some(checkout_page(order, Some(decline.message))),
        None => send_back(order, &success_url),
    }
}

fn checkout_page(order: &Order, alert: Option<&str>) -> Response {
    let allowed = |button: &Button| order.page.iter().flat_map(|page| &page.methods).any(|it| it == button.outcome);
    let references = [CASH, TRANSFER].into_iter().filter(allowed);
    let options = cards::CARDS.iter().map(|card| (card.token, card.label)).collect();
    PayPage {
        alert: alert.map(str::to_owned),
        fields: vec![Field::Choice { name: "card", label: "Test card", options }],
        buttons: [Button::APPROVE, Button::DECLINE, Button::ABORT].into_iter().chain(references).collect(),
        ..pay_page(order, CHECKOUT, "Pay the order".to_owned())
    }
    .into_response()
}

fn challenge(order: &mut Order, visit: Visit) -> Option<Response> {
    order.challenge.as_ref()?;
    let Some(outcome) = visit.pressed.outcome else {
        let page = pay_page(order, CHALLENGE, "3D Secure authentication".to_owned());
        return Some(PayPage { buttons: vec![Button::APPROVE, Button::DECLINE], ..page }.into_response());
    };
    let return_url = order.authenticate(visit.account, outcome == Outcome::Approve)?;
    send_back(order, &return_url)
}

fn till(order: &mut Order, visit: Visit) -> Option<Response> {
    let heading = order.reference()?.method.describe();
    if visit.pressed.outcome != Some(Outcome::Approve) {
        return Some(pay_page(order, TILL, heading).into_response());
    }
    order.receive(visit.account, order.amount);
    Some(notice(StatusCode::OK, GATEWAY, "Paid"))
}

fn pay_page(order: &Order, page: &str, heading: String) -> PayPage {
    PayPage {
        gateway: GATEWAY,
        heading,
        details: vec![("Amount", pesos(order.amount))],
        action: format!("{page}/{}", order.id),
        buttons: vec![Button::APPROVE],
        ..PayPage::default()
    }
}

fn send_back(order: &Order, url: &str) -> Option<Response> {
    Some(Redirect::to(Url::parse_with_params(url, returned(order)).ok()?.as_str()).into_response())
}
