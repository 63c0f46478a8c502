//! `/v1/payments`: pay with a card token or by another method, read, capture and cancel.

use apipay_simulator_kit::{Account, Simulator};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::routing::{get, post};
use axum::{Json, Router};
use rust_decimal::Decimal;
use serde::Deserialize;
use serde_json::Value;

use crate::cards::{Card, Challenge};
use crate::methods::Method;
use crate::payment::{Payment, Status};
use crate::seller::Seller;
use crate::tickets::Ticket;
use crate::wire::{Answer, Body, Created, Refusal, idempotency_key, is_email, is_https};
use crate::{MercadoPago, Switches};

const FIELDS: &[&str] = &[
    "additional_info",
    "binary_mode",
    "callback_url",
    "capture",
    "date_of_expiration",
    "description",
    "external_reference",
    "installments",
    "issuer_id",
    "metadata",
    "notification_url",
    "payer",
    "payment_method_id",
    "point_of_interaction",
    "statement_descriptor",
    "three_d_secure_mode",
    "token",
    "transaction_amount",
    "transaction_details",
];

/// A wrong name is refused inside these objects too.
const INNER_FIELDS: [(&str, &[&str]); 6] = [
    (
        "/payer",
        &["type", "id", "email", "entity_type", "identification", "first_name", "last_name", "address", "phone"],
    ),
    ("/payer/address", &["zip_code", "street_name", "street_number", "neighborhood", "city", "federal_unit"]),
    ("/additional_info", &["ip_address", "items", "payer", "shipments"]),
    (
        "/additional_info/items/0",
        &["id", "title", "description", "picture_url", "category_id", "quantity", "unit_price"],
    ),
    ("/additional_info/payer", &["first_name", "last_name", "phone", "address", "registration_date"]),
    (
        "/additional_info/shipments/receiver_address",
        &["zip_code", "state_name", "city_name", "street_name", "street_number", "floor", "apartment"],
    ),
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
    check(&request, records.switches)?;
    let mut payment = match Method::asked_for(&request, Seller::of(&account).site) {
        Some(method) => {
            method.check(&request, amount)?;
            let expires_at = method.deadline(&request, account.now())?;
            let mut payment = Payment::new(&account, request, amount, None);
            payment.ticket = Some(Ticket::issue(&simulator, &account, &payment, method, expires_at));
            payment.set(&account, Status::Pending, method.waiting());
            payment
        }
        None => charge_card(&simulator, &account, &mut records, request, amount)?,
    };
    payment.idempotency_key = key;
    let answer = created(&payment, &simulator);
    records.payments.push(payment);
    Ok((StatusCode::CREATED, Json(answer)))
}

fn charge_card(
    simulator: &Simulator<MercadoPago>,
    account: &Account<MercadoPago>,
    records: &mut MercadoPago,
    request: Value,
    amount: Decimal,
) -> Result<Payment, Refusal> {
    let token = request["token"].as_str().unwrap_or_default();
    let card = records.tokens.get(token).cloned().ok_or_else(|| Refusal::cause(3003, "Invalid card_token_id"))?;
    check_card(&request, &card, records.switches)?;
    records.tokens.remove(token);

    let capture = request["capture"] != false;
    let challenged = card.asks_for_challenge() && request["three_d_secure_mode"] == "optional";
    let (status, detail) = if challenged { (Status::Pending, "pending_challenge") } else { card.verdict(capture) };
    let mut payment = Payment::new(account, request, amount, Some(card));
    payment.challenge = challenged.then(|| Challenge::issue(simulator, account));
    payment.set(account, status, detail);
    Ok(payment)
}

/// Whether a read repeats the challenge is not known, so only the answer to a create has it.
fn created(payment: &Payment, simulator: &Simulator<MercadoPago>) -> Value {
    let mut answer = payment.to_json();
    if let Some(challenge) = &payment.challenge {
        answer["three_ds_info"] = challenge.to_json(simulator.origin());
    }
    answer
}

fn check(request: &Value, switches: Switches) -> Result<(), Refusal> {
    for (pointer, names) in INNER_FIELDS {
        Body(request.pointer(pointer).cloned().unwrap_or_default()).allow_only(names)?;
    }
    let (url, descriptor) = (&request["notification_url"], request["statement_descriptor"].as_str());
    first_broken([
        (switches.https_only && !url.is_null() && !is_https(url), 4020, "notification_url attribute must be url valid"),
        (descriptor.is_some_and(|text| text.chars().count() > 22), 1, "statement_descriptor is too long"),
    ])
}

fn check_card(request: &Value, card: &Card, switches: Switches) -> Result<(), Refusal> {
    let (hold, method, payer) = (request["capture"] == false, &request["payment_method_id"], &request["payer"]);
    let saved = card.saved_as.as_ref();
    first_broken([
        (saved.is_none() && !is_email(&payer["email"]), 1, "payer.email is not valid"),
        (
            saved.is_some_and(|saved| payer["type"] != "customer" || payer["id"] != *saved.customer_id),
            2002,
            "Customer not found",
        ),
        (
            saved.is_some_and(|saved| !saved.has_code && !switches.automatic_payments),
            3031,
            "security_code_id can't be null",
        ),
        (request["installments"].as_u64().is_none_or(|count| count == 0), 1, "Invalid installments"),
        (!method.is_null() && method != card.method(), 2131, "Cannot infer Payment Method"),
        (hold && card.payment_type() == "debit_card", 2077, "Deferred capture not supported"),
        (hold && request["three_d_secure_mode"] == "optional", 1, "three_d_secure_mode needs capture"),
    ])
}

fn first_broken<const N: usize>(rules: [(bool, u32, &str); N]) -> Result<(), Refusal> {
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
