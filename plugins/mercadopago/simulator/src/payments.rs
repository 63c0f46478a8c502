//! `/v1/payments`: pay with a card token, read, capture and cancel.

use apipay_simulator_kit::{Account, Simulator};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::Value;

use crate::cards::{Card, Challenge};
use crate::payment::{Payment, Status};
use crate::seller::Seller;
use crate::wire::{Answer, Body, Created, Refusal, idempotency_key, is_email, is_https};
use crate::{MercadoPago, Switches};

const FIELDS: &[&str] = &[
    "additional_info",
    "binary_mode",
    "capture",
    "description",
    "external_reference",
    "installments",
    "issuer_id",
    "metadata",
    "notification_url",
    "payer",
    "payment_method_id",
    "statement_descriptor",
    "three_d_secure_mode",
    "token",
    "transaction_amount",
];

pub(crate) fn routes() -> Router<Simulator<MercadoPago>> {
    Router::new().route("/v1/payments", post(create)).route("/v1/payments/{id}", get(read).put(update))
}

pub(crate) fn controls() -> Router<Simulator<MercadoPago>> {
    Router::new().route("/_sim/payments/{id}/status", post(move_on))
}

async fn create(
    State(simulator): State<Simulator<MercadoPago>>,
    account: Account<MercadoPago>,
    headers: HeaderMap,
    body: Body,
) -> Created {
    let key = Some(idempotency_key(&headers)?);
    let mut records = account.records();
    if let Some(first) = records.payments.iter().find(|payment| payment.idempotency_key == key) {
        return Ok((StatusCode::OK, Json(created(first, &simulator))));
    }
    body.allow_only(FIELDS)?;
    let Body(request) = body;
    let amount = Seller::of(&account).site.read(&request["transaction_amount"]);
    let amount = amount.ok_or_else(|| Refusal::cause(4037, "Invalid transaction_amount"))?;
    let token = request["token"].as_str().unwrap_or_default();
    let card = records.tokens.get(token).cloned().ok_or_else(|| Refusal::cause(3003, "Invalid card_token_id"))?;
    check(&request, &card, records.switches)?;
    records.tokens.remove(token);

    let capture = request["capture"] != false;
    let challenged = card.asks_for_challenge() && request["three_d_secure_mode"] == "optional";
    let (status, detail) = if challenged { (Status::Pending, "pending_challenge") } else { card.verdict(capture) };
    let mut payment = Payment::new(&account, request, amount, Some(card));
    payment.idempotency_key = key;
    payment.challenge = challenged.then(|| Challenge::issue(&simulator, &account));
    payment.set(&account, status, detail);
    let answer = created(&payment, &simulator);
    records.payments.push(payment);
    Ok((StatusCode::CREATED, Json(answer)))
}

/// Whether a read repeats the challenge is not known, so only the answer to a create has it.
fn created(payment: &Payment, simulator: &Simulator<MercadoPago>) -> Value {
    let mut answer = payment.to_json();
    if let Some(challenge) = &payment.challenge {
        answer["three_ds_info"] = challenge.to_json(simulator.origin());
    }
    answer
}

fn check(request: &Value, card: &Card, switches: Switches) -> Result<(), Refusal> {
    let (hold, url) = (request["capture"] == false, &request["notification_url"]);
    let method = &request["payment_method_id"];
    let rules = [
        (!is_email(&request["payer"]["email"]), 1, "payer.email is not valid"),
        (request["installments"].as_u64().is_none_or(|count| count == 0), 1, "Invalid installments"),
        (!method.is_null() && method != card.method(), 2131, "Cannot infer Payment Method"),
        (hold && card.payment_type() == "debit_card", 2077, "Deferred capture not supported"),
        (hold && request["three_d_secure_mode"] == "optional", 1, "three_d_secure_mode needs capture"),
        (switches.https_only && !url.is_null() && !is_https(url), 4020, "notification_url attribute must be url valid"),
    ];
    match rules.into_iter().find(|(broken, ..)| *broken) {
        Some((_, cause, message)) => Err(Refusal::cause(cause, message)),
        None => Ok(()),
    }
}

async fn read(account: Account<MercadoPago>, Path(id): Path<String>) -> Answer {
    Ok(Json(account.records().payment(&id)?.to_json()))
}

async fn update(account: Account<MercadoPago>, Path(id): Path<String>, body: Body) -> Answer {
    body.allow_only(&["capture", "transaction_amount", "status"])?;
    let mut records = account.records();
    let payment = records.payment(&id)?;
    if body.0["status"] == "cancelled" {
        payment.move_to(&account, Status::Cancelled, "by_collector")?;
    } else if body.0["capture"] == true {
        capture(&account, payment, &body.0["transaction_amount"])?;
    } else {
        return Err(Refusal::cause(1, "Params Error"));
    }
    Ok(Json(payment.to_json()))
}

fn capture(account: &Account<MercadoPago>, payment: &mut Payment, asked: &Value) -> Result<(), Refusal> {
    if payment.status != Status::Authorized {
        return Err(Refusal::cause(2016, "The payment is not waiting for a capture"));
    }
    let site = payment.seller.site;
    let amount = if asked.is_null() { Some(payment.amount) } else { site.read(asked) };
    let allowed = amount.filter(|amount| *amount == payment.amount || (*amount < payment.amount && site.id != "MLM"));
    payment.amount = allowed.ok_or_else(|| Refusal::cause(2017, "Invalid transaction_amount for update"))?;
    payment.set(account, Status::Approved, "accredited");
    Ok(())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Move {
    status: Status,
    status_detail: String,
}

/// Does what a reviewer, a cashier or a buyer with a claim would.
async fn move_on(account: Account<MercadoPago>, Path(id): Path<String>, Json(next): Json<Move>) -> Answer {
    let mut records = account.records();
    let payment = records.payment(&id)?;
    payment.move_to(&account, next.status, &next.status_detail)?;
    Ok(Json(payment.to_json()))
}
