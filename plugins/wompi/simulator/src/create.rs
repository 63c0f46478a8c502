//! `POST /v1/transactions`.

use std::net::IpAddr;

use apipay_simulator_kit::{Account, Simulator};
use axum::Json;
use axum::extract::State;
use axum::routing::post;
use serde_json::{Value, json};

use crate::error::{Error, Input, Result, created, is_digits};
use crate::keys::Keys;
use crate::transactions::{Status, Transaction};
use crate::{Routes, Wompi, cards, merchant, pages};

pub const SMALLEST_AMOUNT: u64 = 150_000;
const DECLINING_PHONE: &str = "3992222222";

pub fn routes() -> Routes {
    Routes::new().route("/v1/transactions", post(create))
}

async fn create(State(simulator): State<Simulator<Wompi>>, account: Account<Wompi>, Json(body): Json<Value>) -> Result {
    let (input, mut records) = (Input(body), account.records());
    let (reference, amount) = check_order(&account, &input)?;
    if records.is_used(reference) {
        return Err(Error::invalid("reference", "La referencia ya ha sido usada"));
    }
    check_buyer(&input)?;
    let is_saved = !input.get("payment_source_id").is_null();
    let kind = if is_saved { "CARD" } else { input.text("payment_method.type")? };
    check_method(kind, &input)?;
    merchant::accept(&mut records, &input)?;

    let decided_at = records.decided_at(&account);
    let mut transaction = Transaction::new(&account, reference, amount, input.get("payment_method").clone());
    transaction.redirect_url = input.text("redirect_url").ok().map(str::to_owned);
    match kind {
        "CARD" => {
            let card = match is_saved {
                true => cards::saved(&mut records, &input)?,
                false => cards::spend(&mut records, &input, "payment_method.token")?,
            };
            let installments = input.get("payment_method.installments");
            transaction.method = json!({"type": "CARD", "installments": installments, "extra": card.json()});
            transaction.fate = (if amount.is_multiple_of(100) { card.outcome } else { Status::Error }, decided_at);
        }
        "PSE" => transaction.bank_page = Some((pages::bank_url(&simulator, &account, &transaction.id), decided_at)),
        _ if input.get("payment_method.phone_number") == DECLINING_PHONE => transaction.fate.1 = decided_at,
        _ => {}
    }
    // The answer is `PENDING` however soon the result is known.
    let answer = transaction.json();
    transaction.catch_up(&account);
    records.transactions.push(transaction);
    created(answer)
}

fn check_order<'a>(account: &Account<Wompi>, input: &'a Input) -> Result<(&'a str, u64)> {
    let (reference, amount) = (input.such("reference", |text| text.len() <= 255)?, input.integer("amount_in_cents")?);
    let currency = input.such("currency", |code| code == "COP")?;
    if amount < SMALLEST_AMOUNT {
        return Err(Error::invalid("amount_in_cents", "El monto mínimo de una transacción es $1.500"));
    }
    let expected =
        Keys::of(account).integrity(reference, amount, currency, input.text("expiration_time").unwrap_or(""));
    input.such("signature", |signature| signature == expected)?;
    Ok((reference, amount))
}

fn check_buyer(input: &Input) -> Result<()> {
    input.such("customer_email", |email| email.contains('@'))?;
    if !input.get("ip").is_null() {
        input.such("ip", |ip| ip.parse::<IpAddr>().is_ok())?;
    }
    if !input.get("shipping_address").is_null() {
        for name in ["address_line_1", "country", "region", "city", "phone_number"] {
            input.text(&format!("shipping_address.{name}"))?;
        }
    }
    Ok(())
}

fn check_method(kind: &str, input: &Input) -> Result<()> {
    let within = |field, allowed: std::ops::RangeInclusive<u64>| match allowed.contains(&input.integer(field)?) {
        true => Ok(()),
        false => Err(Error::invalid(field, "Está fuera de rango")),
    };
    match kind {
        "CARD" => within("payment_method.installments", 1..=36),
        "NEQUI" => input.such("payment_method.phone_number", |phone| phone.len() == 10 && is_digits(phone)).map(drop),
        "PSE" => {
            input.such("payment_method.user_legal_id_type", |kind| matches!(kind, "CC" | "NIT"))?;
            input.such("payment_method.user_legal_id", is_digits)?;
            input.such("payment_method.financial_institution_code", merchant::is_bank)?;
            input.such("payment_method.payment_description", |text| text.chars().count() <= 30)?;
            input.text("customer_data.full_name")?;
            input.such("customer_data.phone_number", is_digits)?;
            within("payment_method.user_type", 0..=1)
        }
        _ => Err(Error::invalid("payment_method.type", "No es un método de pago aceptado")),
    }
}
