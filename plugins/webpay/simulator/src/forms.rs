//! The card forms that a buyer sees, and every way in which they send the browser back.

use apipay_simulator_kit::{Account, Button, Buyer, Field, NotPaid, Paid, PayPage, Simulator, notice, post_form};
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Form, Router};
use chrono::{DateTime, TimeDelta, Utc};
use serde::Deserialize;
use url::Url;

use crate::Webpay;
use crate::plus::Transaction;
use crate::sale::{Card, Purchase};

pub(crate) const PAYMENT_PATH: &str = "/webpayserver/initTransaction";
pub(crate) const INSCRIPTION_PATH: &str = "/webpayserver/bp_multicode_inscription.cgi";

const GATEWAY: &str = "Webpay";
const TIME_TO_OPEN: TimeDelta = TimeDelta::minutes(5);
const TIME_ON_FORM: TimeDelta = TimeDelta::minutes(10);
const TIME_OUT: Button = Button { outcome: "timeout", label: "Let the form time out" };
const BREAK: Button = Button { outcome: "error", label: "Hit an error, and go back to the shop" };
const VANISH: Button = Button { outcome: "vanish", label: "Pay, and never return" };

pub(crate) fn routes() -> Router<Simulator<Webpay>> {
    Router::new()
        .route(PAYMENT_PATH, get(payment_form).post(payment_form))
        .route(INSCRIPTION_PATH, get(inscription_form).post(inscription_form))
}

#[derive(Clone, Copy)]
pub(crate) enum Ending {
    Completed { purchase: Purchase, at: DateTime<Utc> },
    Aborted,
    TimedOut,
    Broken,
}

/// How far the buyer has got with one token.
pub(crate) struct Visit {
    pub(crate) created_at: DateTime<Utc>,
    opened_at: Option<DateTime<Utc>>,
    ending: Option<Ending>,
}

impl Visit {
    pub(crate) fn expected_from(now: DateTime<Utc>) -> Self {
        Self { created_at: now, opened_at: None, ending: None }
    }

    pub(crate) fn ending(&self, now: DateTime<Utc>) -> Option<Ending> {
        let deadline = self.opened_at.map_or(self.created_at + TIME_TO_OPEN, |opened_at| opened_at + TIME_ON_FORM);
        self.ending.or((now > deadline).then_some(Ending::TimedOut))
    }

    /// Opens the form, and acts on the button pressed. The first ending stands.
    fn receive(&mut self, input: &Input, now: DateTime<Utc>) -> Option<Ending> {
        if let Some(ending) = self.ending(now) {
            return Some(ending);
        }
        self.opened_at.get_or_insert(now);
        let completed = |refusal: Option<i32>| Ending::Completed {
            purchase: Purchase { card: input.card, installments: input.installments, refusal },
            at: now,
        };
        self.ending = input.outcome.map(|outcome| match outcome {
            Outcome::Approve | Outcome::Vanish => completed(None),
            Outcome::Decline => completed(Some(input.response_code.unwrap_or(-1))),
            Outcome::Abort => Ending::Aborted,
            Outcome::Timeout => Ending::TimedOut,
            Outcome::Error => Ending::Broken,
        });
        self.ending
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Outcome {
    Approve,
    Decline,
    Abort,
    Timeout,
    Error,
    Vanish,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Method {
    Get,
    #[default]
    Post,
}

/// The query or the form of a request to either page.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Input {
    token_ws: Option<String>,
    #[serde(rename = "TBK_TOKEN")]
    tbk_token: Option<String>,
    outcome: Option<Outcome>,
    card: Card,
    installments: u8,
    response_code: Option<i32>,
    abort_by: Method,
}

async fn payment_form(
    State(simulator): State<Simulator<Webpay>>,
    Query(query): Query<Input>,
    Form(input): Form<Input>,
) -> Result<Response, Response> {
    let token = query.token_ws.or(input.token_ws.clone()).unwrap_or_default();
    let account = simulator.owner_of(&token).ok_or_else(unknown_token)?;
    let mut records = account.records();
    let transaction = records.transactions.iter_mut().find(|one| one.token == token).ok_or_else(unknown_token)?;
    let Some(ending) = transaction.visit.receive(&input, account.now()) else {
        return Ok(payment_page(transaction).into_response());
    };
    let Transaction { buy_order, session_id, return_url, .. } = &*transaction;
    let (normal, abnormal) = (("token_ws", token.as_str()), ("TBK_TOKEN", token.as_str()));
    let (order, session) = (("TBK_ORDEN_COMPRA", buy_order.as_str()), ("TBK_ID_SESION", session_id.as_str()));
    // An error page can follow any ending, even a payment that has been committed.
    Ok(match (input.outcome, ending) {
        (Some(Outcome::Error), _) | (_, Ending::Broken) => {
            send_back(return_url, Method::Post, &[normal, abnormal, order, session])
        }
        (Some(Outcome::Vanish), _) => notice(StatusCode::OK, GATEWAY, "The buyer has closed the tab"),
        (_, Ending::Completed { .. }) => send_back(return_url, Method::Get, &[normal]),
        (_, Ending::Aborted) => send_back(return_url, input.abort_by, &[abnormal, order, session]),
        (_, Ending::TimedOut) => send_back(return_url, Method::Get, &[order, session]),
    })
}

/// Completes the form with the credit card. No money moves until the commit.
pub(crate) fn pay(account: &Account<Webpay>, buyer: &Buyer) -> Result<Paid, NotPaid> {
    let transactions = &mut account.records().transactions;
    let was_opened = |one: &Transaction| buyer.url.as_ref().is_some_and(|url| url.contains(&one.token));
    let is_named = |one: &Transaction| buyer.knows(&one.buy_order) || buyer.knows(&one.session_id);
    let place = transactions.iter().position(was_opened).or_else(|| transactions.iter().rposition(is_named));
    let transaction = &mut transactions[place.ok_or(NotPaid::Unknown)?];
    if buyer.amount_minor.is_some_and(|amount| amount != transaction.amount) {
        return Err(NotPaid::Impossible("Webpay's form takes only the amount that was asked"));
    }
    if transaction.visit.ending(account.now()).is_some() {
        return Err(NotPaid::Impossible("Webpay's form can be completed once, and only in its time"));
    }
    transaction.visit.receive(&Input { outcome: Some(Outcome::Approve), ..Input::default() }, account.now());
    Ok(Paid { returned: vec![("token_ws".to_owned(), transaction.token.clone())] })
}

fn payment_page(transaction: &Transaction) -> PayPage {
    let currency = transaction.commerce.currency;
    let installments = vec![("0", "None"), ("3", "3"), ("6", "6"), ("12", "12")];
    PayPage {
        gateway: GATEWAY,
        heading: "Pay with Webpay Plus".to_owned(),
        details: vec![
            ("Amount", format!("{} {}", currency.write(transaction.amount), currency.code())),
            ("Order", transaction.buy_order.clone()),
        ],
        action: format!("{PAYMENT_PATH}?token_ws={}", transaction.token),
        fields: vec![
            card_field(),
            Field::Choice { name: "installments", label: "Instalments", options: installments },
            abort_field(),
        ],
        buttons: vec![Button::APPROVE, Button::DECLINE, Button::ABORT, TIME_OUT, BREAK, VANISH],
        ..PayPage::default()
    }
}

async fn inscription_form(
    State(simulator): State<Simulator<Webpay>>,
    Query(query): Query<Input>,
    Form(input): Form<Input>,
) -> Result<Response, Response> {
    let token = query.tbk_token.or(input.tbk_token.clone()).unwrap_or_default();
    let account = simulator.owner_of(&token).ok_or_else(unknown_token)?;
    let mut records = account.records();
    let inscription = records.inscriptions.iter_mut().find(|one| one.token == token).ok_or_else(unknown_token)?;
    let returned = ("TBK_TOKEN", token.as_str());
    Ok(match inscription.visit.receive(&input, account.now()) {
        None => inscription_page(&token, &inscription.email).into_response(),
        Some(Ending::Aborted) => {
            // The order is Transbank's own, and the session comes with no value.
            let fields = [returned, ("TBK_ORDEN_COMPRA", "OneClick-1000"), ("TBK_ID_SESION", "")];
            send_back(&inscription.response_url, input.abort_by, &fields)
        }
        Some(_) => send_back(&inscription.response_url, Method::Get, &[returned]),
    })
}

fn inscription_page(token: &str, email: &str) -> PayPage {
    PayPage {
        gateway: GATEWAY,
        heading: "Save a card with Oneclick".to_owned(),
        details: vec![("Buyer", email.to_owned())],
        action: format!("{INSCRIPTION_PATH}?TBK_TOKEN={token}"),
        fields: vec![card_field(), abort_field()],
        buttons: vec![Button::APPROVE, Button::DECLINE, Button::ABORT, TIME_OUT],
        ..PayPage::default()
    }
}

fn card_field() -> Field {
    let options = vec![
        ("credit", "Credit, ending 6623"),
        ("debit", "Debit, ending 7763"),
        ("prepaid", "Prepaid, ending 6590"),
        ("declining", "Credit that declines every charge, ending 0568"),
    ];
    Field::Choice { name: "card", label: "Card", options }
}

fn abort_field() -> Field {
    let options = vec![("post", "POST, as in integration"), ("get", "GET, as in production")];
    Field::Choice { name: "abort_by", label: "An abort returns by", options }
}

fn unknown_token() -> Response {
    notice(StatusCode::NOT_FOUND, GATEWAY, "This token is not valid")
}

fn send_back(url: &Url, method: Method, fields: &[(&str, &str)]) -> Response {
    match method {
        Method::Get => {
            let mut url = url.clone();
            url.query_pairs_mut().extend_pairs(fields);
            Redirect::to(url.as_str()).into_response()
        }
        Method::Post => {
            let fields = fields.iter().map(|(name, value)| ((*name).to_owned(), (*value).to_owned()));
            post_form(GATEWAY, url.as_str(), fields.collect())
        }
    }
}
