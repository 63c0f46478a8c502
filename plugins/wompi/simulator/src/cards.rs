//! Card tokens, and the payment sources that keep them.

use apipay_simulator_kit::Account;
use axum::Json;
use axum::extract::Path;
use axum::routing::{post, put};
use serde_json::{Value, json};

use crate::error::{Error, Input, Result, created, found, is_digits};
use crate::keys::Keys;
use crate::transactions::Status;
use crate::{Routes, Wompi, merchant, unique};

/// These two need no call to make, and never run out. Wompi has no such tokens.
pub const APPROVED_TOKEN: &str = "tok_test_approved";
const DECLINED_TOKEN: &str = "tok_test_declined";

const APPROVED_NUMBER: &str = "4242424242424242";
const DECLINED_NUMBER: &str = "4111111111111111";

#[derive(Clone)]
pub struct Card {
    pub outcome: Status,
    last_four: String,
    exp_month: String,
    exp_year: String,
}

pub struct Source {
    card: Card,
    voided: bool,
}

impl Card {
    fn new(number: &str, exp_month: &str, exp_year: &str) -> Self {
        let outcome = match number {
            APPROVED_NUMBER => Status::Approved,
            DECLINED_NUMBER => Status::Declined,
            _ => Status::Error,
        };
        let last_four = number[number.len() - 4..].to_owned();
        Self { outcome, last_four, exp_month: exp_month.to_owned(), exp_year: exp_year.to_owned() }
    }

    pub fn test(approved: bool) -> Self {
        Self::new(if approved { APPROVED_NUMBER } else { DECLINED_NUMBER }, "08", "39")
    }

    pub fn json(&self) -> Value {
        json!({"brand": "VISA", "last_four": self.last_four, "exp_month": self.exp_month, "exp_year": self.exp_year})
    }
}

pub fn routes() -> Routes {
    Routes::new()
        .route("/v1/tokens/cards", post(tokenize))
        .route("/v1/payment_sources", post(save))
        .route("/v1/payment_sources/{id}/void", put(void))
}

async fn tokenize(account: Account<Wompi>, Json(body): Json<Value>) -> Result {
    let input = Input(body);
    let digits = |field, lengths: std::ops::RangeInclusive<usize>| {
        input.such(field, move |text| is_digits(text) && lengths.contains(&text.len()))
    };
    let card = Card::new(digits("number", 13..=19)?, digits("exp_month", 2..=2)?, digits("exp_year", 2..=2)?);
    digits("cvc", 3..=4)?;
    input.text("card_holder")?;
    let id = format!("tok_{}_{}", Keys::of(&account).environment, unique());
    let mut shown = card.json();
    shown["id"] = json!(id);
    account.records().tokens.insert(id, card);
    created(shown)
}

/// Uses up the token in `field`.
pub fn spend(records: &mut Wompi, input: &Input, field: &str) -> Result<Card> {
    match input.text(field)? {
        token @ (APPROVED_TOKEN | DECLINED_TOKEN) => Ok(Card::test(token == APPROVED_TOKEN)),
        token => records.tokens.remove(token).ok_or_else(|| Error::invalid(field, "El token no existe o ya fue usado")),
    }
}

/// A source's id is its place in the list, from 1.
fn source(records: &mut Wompi, id: u64) -> Option<&mut Source> {
    records.sources.get_mut(usize::try_from(id).ok()?.checked_sub(1)?)
}

pub fn saved(records: &mut Wompi, input: &Input) -> Result<Card> {
    let source = source(records, input.integer("payment_source_id")?).filter(|source| !source.voided);
    let unavailable = || Error::invalid("payment_source_id", "La fuente de pago no está disponible");
    source.map(|source| source.card.clone()).ok_or_else(unavailable)
}

async fn save(account: Account<Wompi>, Json(body): Json<Value>) -> Result {
    let (input, mut records) = (Input(body), account.records());
    input.such("type", |kind| kind == "CARD")?;
    let email = input.such("customer_email", |email| email.contains('@'))?;
    merchant::accept(&mut records, &input)?;
    let card = spend(&mut records, &input, "token")?;
    let public_data = card.json();
    records.sources.push(Source { card, voided: false });
    let id = records.sources.len();
    created(
        json!({"id": id, "type": "CARD", "status": "AVAILABLE", "customer_email": email, "public_data": public_data}),
    )
}

async fn void(account: Account<Wompi>, Path(id): Path<u64>) -> Result {
    source(&mut account.records(), id).ok_or_else(Error::not_found)?.voided = true;
    found(json!({"id": id, "type": "CARD", "status": "VOIDED"}))
}
