//! Customers and their saved cards.

use apipay_simulator_kit::Account;
use axum::Json;
use axum::extract::Path;
use axum::routing::{delete, get, post};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::cards::{Card, EXPIRY, FRAUDULENT};
use crate::intake::Person;
use crate::wire::{Answer, Body, Error, Result, list, new_id, require};
use crate::{Conekta, Routes, is_live, now};

pub struct Customer {
    id: String,
    livemode: bool,
    created_at: i64,
    person: Person,
    sources: Vec<Source>,
}

struct Source {
    id: String,
    created_at: i64,
    card: Card,
}

pub fn routes() -> Routes {
    Routes::new()
        .route("/customers", post(create))
        .route("/customers/{id}", get(read).delete(remove))
        .route("/customers/{id}/payment_sources", post(add_source))
        .route("/customers/{id}/payment_sources/{source}", delete(remove_source))
}

impl Conekta {
    pub(crate) fn customer(&mut self, id: &str) -> Result<&mut Customer> {
        self.customers.iter_mut().find(|customer| customer.id == id).ok_or_else(|| Error::missing(id))
    }
}

impl Customer {
    pub fn card(&self, source: &str) -> Result<Card> {
        self.sources.iter().find(|it| it.id == source).map(|it| it.card).ok_or_else(|| Error::missing(source))
    }

    fn json(&self) -> Value {
        json!({
            "id": self.id,
            "object": "customer",
            "livemode": self.livemode,
            "created_at": self.created_at,
            "name": self.person.name,
            "email": self.person.email,
            "phone": self.person.phone,
            "payment_sources": list(self.sources.iter().map(Source::json)),
        })
    }
}

impl Source {
    fn json(&self) -> Value {
        json!({
            "id": self.id,
            "object": "payment_source",
            "type": "card",
            "created_at": self.created_at,
            "brand": self.card.brand,
            "last4": self.card.last4,
            "exp_month": EXPIRY.0,
            "exp_year": EXPIRY.1,
        })
    }
}

async fn create(account: Account<Conekta>, Body(person): Body<Person>) -> Answer {
    person.check()?;
    let (livemode, created_at) = (is_live(&account), now(&account));
    let customer = Customer { id: new_id("cus_"), livemode, created_at, person, sources: Vec::new() };
    let answer = customer.json();
    account.records().customers.push(customer);
    Ok(Json(answer))
}

async fn read(account: Account<Conekta>, Path(id): Path<String>) -> Answer {
    Ok(Json(account.records().customer(&id)?.json()))
}

async fn remove(account: Account<Conekta>, Path(id): Path<String>) -> Answer {
    let removed = account.records().customers.extract_if(.., |customer| customer.id == id).next();
    Ok(Json(removed.ok_or_else(|| Error::missing(&id))?.json()))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewSource {
    #[serde(rename = "type")]
    kind: String,
    token_id: String,
}

async fn add_source(account: Account<Conekta>, Path(id): Path<String>, Body(asked): Body<NewSource>) -> Answer {
    require(asked.kind == "card", "type", "must be card at this simulator")?;
    let mut records = account.records();
    let card = records.redeem(&asked.token_id)?;
    if let Some(decline) = card.decline.filter(|_| card.token == FRAUDULENT.token) {
        return Err(decline.error());
    }
    let source = Source { id: new_id("src_"), created_at: now(&account), card };
    let answer = source.json();
    records.customer(&id)?.sources.push(source);
    Ok(Json(answer))
}

async fn remove_source(account: Account<Conekta>, Path((id, source)): Path<(String, String)>) -> Answer {
    let removed = account.records().customer(&id)?.sources.extract_if(.., |it| it.id == source).next();
    Ok(Json(removed.ok_or_else(|| Error::missing(&source))?.json()))
}
