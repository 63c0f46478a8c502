//! The pages on which a buyer pays, and registers a card.

use apipay_simulator_kit::{Button, Field, PayPage, Simulator, notice, post_form};
use axum::extract::{Query, State};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Form, Router};
use serde::Deserialize;

use crate::Flow;
use crate::orders::{Order, Standing};
use crate::wire::NAME;

const COUPON: Button = Button { outcome: "coupon", label: "Take a cash coupon" };
const GENERAL_REFUSAL: i32 = -6;
const BLOCKED_CARD: i32 = -7;

pub fn routes() -> Router<Simulator<Flow>> {
    Router::new()
        .route("/app/web/pay.php", get(show_order).post(end_order))
        .route("/app/customer/disclaimer.php", get(show_registration).post(end_registration))
}

#[derive(Deserialize)]
struct Named {
    token: String,
}

#[derive(Deserialize)]
struct Pressed {
    outcome: String,
    #[serde(default)]
    card: String,
}

type Page = Result<Response, Gone>;

struct Gone;

impl IntoResponse for Gone {
    fn into_response(self) -> Response {
        notice(StatusCode::GONE, NAME, "This page is no longer valid")
    }
}

fn payable<'a>(records: &'a mut Flow, token: &str, now: chrono::DateTime<chrono::Utc>) -> Result<&'a mut Order, Gone> {
    records.orders.iter_mut().find(|order| order.token == token && order.is_payable(now)).ok_or(Gone)
}

async fn show_order(State(simulator): State<Simulator<Flow>>, Query(Named { token }): Query<Named>, uri: Uri) -> Page {
    let account = simulator.owner_of(&token).ok_or(Gone)?;
    let mut records = account.records();
    let order = payable(&mut records, &token, account.now())?;
    let page = PayPage {
        gateway: NAME,
        heading: order.subject.clone(),
        details: vec![("Amount", format!("{} CLP", order.amount)), ("Order", order.number.to_string())],
        action: uri.to_string(),
        buttons: vec![Button::APPROVE, Button::DECLINE, COUPON, Button::ABORT],
        ..PayPage::default()
    };
    Ok(page.into_response())
}

async fn end_order(
    State(simulator): State<Simulator<Flow>>,
    Query(Named { token }): Query<Named>,
    Form(pressed): Form<Pressed>,
) -> Page {
    let account = simulator.owner_of(&token).ok_or(Gone)?;
    let mut records = account.records();
    let order = payable(&mut records, &token, account.now())?;
    match pressed.outcome.as_str() {
        "approve" => order.move_to(Standing::Paid, &account),
        "decline" => order.move_to(Standing::Rejected(GENERAL_REFUSAL), &account),
        "coupon" => (order.standing, order.has_coupon) = (Standing::Open, true),
        _ => {}
    }
    Ok(post_form(NAME, &order.return_url, vec![("token".to_owned(), token)]))
}

async fn show_registration(State(simulator): State<Simulator<Flow>>, Query(named): Query<Named>, uri: Uri) -> Page {
    simulator.owner_of(&named.token).ok_or(Gone)?;
    let options = vec![("good", "A card that pays"), ("blocked", "A card that is blocked afterwards")];
    let page = PayPage {
        gateway: NAME,
        heading: "Register a card".to_owned(),
        action: uri.to_string(),
        fields: vec![Field::Choice { name: "card", label: "Card", options }],
        buttons: vec![Button::APPROVE, Button::DECLINE],
        ..PayPage::default()
    };
    Ok(page.into_response())
}

async fn end_registration(
    State(simulator): State<Simulator<Flow>>,
    Query(Named { token }): Query<Named>,
    Form(pressed): Form<Pressed>,
) -> Page {
    let account = simulator.owner_of(&token).ok_or(Gone)?;
    let mut records = account.records();
    let customer = records.registering(&token).ok_or(Gone)?;
    if pressed.outcome == "approve" {
        customer.card = Some(if pressed.card == "blocked" { Standing::Rejected(BLOCKED_CARD) } else { Standing::Paid });
    }
    let registration = customer.registration.as_ref().ok_or(Gone)?;
    Ok(post_form(NAME, &registration.return_url, vec![("token".to_owned(), token)]))
}
