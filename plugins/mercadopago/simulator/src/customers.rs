//! `/v1/customers`: one for each e-mail address, with its saved cards.

use apipay_simulator_kit::{Account, Simulator};
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use axum::routing::{delete, get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::cards::{Card, SavedAs};
use crate::wire::{Answer, Body, Created, Refusal, is_email};
use crate::{MercadoPago, new_id};

pub(crate) fn routes() -> Router<Simulator<MercadoPago>> {
    Router::new()
        .route("/v1/customers", post(create))
        .route("/v1/customers/search", get(search))
        .route("/v1/customers/{id}/cards", get(list_cards).post(save_card))
        .route("/v1/customers/{id}/cards/", post(save_card))
        .route("/v1/customers/{id}/cards/{card_id}", delete(remove_card))
}

pub(crate) struct Customer {
    id: String,
    email: String,
    cards: Vec<(String, Card)>,
}

impl Customer {
    fn to_json(&self) -> Value {
        json!({"id": self.id, "email": self.email})
    }

    fn card_json(&self, (id, card): &(String, Card)) -> Value {
        let mut shown = card.to_json();
        (shown["id"], shown["customer_id"]) = (id.as_str().into(), self.id.as_str().into());
        shown["payment_method"] = json!({"id": card.method(), "payment_type_id": card.payment_type()});
        shown["issuer"] = json!({"id": 25, "name": "Simulated bank"});
        shown
    }
}

impl MercadoPago {
    fn customer(&mut self, id: &str) -> Result<&mut Customer, Refusal> {
        self.customers.iter_mut().find(|one| one.id == id).ok_or_else(|| Refusal::not_found(None, "Customer"))
    }

    /// The card that a request for a token names.
    pub(crate) fn saved_card(&self, request: &Value) -> Result<Card, Refusal> {
        let found = self.customers.iter().find_map(|customer| {
            let (_, card) = customer.cards.iter().find(|(id, _)| request["card_id"] == id.as_str())?;
            let saved_as = SavedAs { customer_id: customer.id.clone(), has_code: request["security_code"].is_string() };
            Some(card.clone().saved(saved_as))
        });
        found.ok_or_else(|| Refusal::not_found(None, "Card"))
    }
}

async fn create(account: Account<MercadoPago>, Body(request): Body) -> Created {
    let email = request["email"].as_str().filter(|_| is_email(&request["email"]));
    let email = email.ok_or_else(|| Refusal::cause(106, "the email format is invalid"))?.to_lowercase();
    let mut records = account.records();
    if records.customers.iter().any(|customer| customer.email == email) {
        return Err(Refusal::cause(101, "the customer already exist"));
    }
    let customer = Customer { id: format!("{}-{:x}", new_id(), new_id()), email, cards: Vec::new() };
    let answer = customer.to_json();
    records.customers.push(customer);
    Ok((StatusCode::CREATED, Json(answer)))
}

#[derive(Deserialize)]
struct Search {
    email: String,
}

async fn search(account: Account<MercadoPago>, Query(search): Query<Search>) -> Json<Value> {
    let records = account.records();
    let hits = records.customers.iter().filter(|one| !records.switches.hide_from_search && one.email == search.email);
    let results: Vec<Value> = hits.map(Customer::to_json).collect();
    Json(json!({"paging": {"total": results.len(), "limit": 10, "offset": 0}, "results": results}))
}

/// A card that the customer has already keeps its id.
async fn save_card(account: Account<MercadoPago>, Path(id): Path<String>, Body(request): Body) -> Created {
    let mut records = account.records();
    records.customer(&id)?;
    let card = records.tokens.remove(request["token"].as_str().unwrap_or_default());
    let card = card.ok_or_else(|| Refusal::cause(121, "the card is invalid"))?;
    let customer = records.customer(&id)?;
    let earlier = customer.cards.iter().position(|(_, other)| other.has_number_of(&card));
    let saved = (earlier.map_or_else(|| new_id().to_string(), |at| customer.cards.remove(at).0), card);
    let answer = customer.card_json(&saved);
    customer.cards.push(saved);
    Ok((StatusCode::CREATED, Json(answer)))
}

async fn list_cards(account: Account<MercadoPago>, Path(id): Path<String>) -> Answer {
    let mut records = account.records();
    let customer = &*records.customer(&id)?;
    Ok(Json(customer.cards.iter().map(|saved| customer.card_json(saved)).collect()))
}

async fn remove_card(account: Account<MercadoPago>, Path((id, card_id)): Path<(String, String)>) -> Answer {
    let mut records = account.records();
    let customer = records.customer(&id)?;
    let at =
        customer.cards.iter().position(|(id, _)| *id == card_id).ok_or_else(|| Refusal::not_found(None, "Card"))?;
    let removed = customer.cards.remove(at);
    Ok(Json(customer.card_json(&removed)))
}
