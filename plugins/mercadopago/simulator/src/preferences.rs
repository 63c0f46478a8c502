//! `/checkout/preferences`: what a Checkout Pro link charges, and for how long. It has no status.

use apipay_simulator_kit::{Account, Simulator};
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use chrono::{DateTime, Utc};
use rust_decimal::Decimal;
use serde_json::{Map, Value};
use uuid::Uuid;

use crate::seller::{Seller, Site};
use crate::wire::{Answer, Body, Created, Refusal, date, is_email, is_https, read_date};
use crate::{MercadoPago, Switches, checkout, new_id};

pub(crate) fn routes() -> Router<Simulator<MercadoPago>> {
    Router::new()
        .route("/checkout/preferences", post(create))
        .route("/checkout/preferences/", post(create))
        .route("/checkout/preferences/{id}", get(read).put(update))
}

pub(crate) struct Preference {
    pub(crate) id: String,
    pub(crate) merchant_order_id: u64,
    pub(crate) total: Decimal,
    /// As the API shows them.
    pub(crate) fields: Value,
}

impl Preference {
    pub(crate) fn has_expired(&self, now: DateTime<Utc>) -> bool {
        self.fields["expires"] == true && read_date(&self.fields["expiration_date_to"]).is_some_and(|end| end <= now)
    }
}

impl MercadoPago {
    pub(crate) fn preference(&mut self, id: &str) -> Result<&mut Preference, Refusal> {
        let preference = self.preferences.iter_mut().find(|preference| preference.id == id);
        preference.ok_or_else(|| Refusal::not_found(None, "Preference"))
    }
}

/// An idempotency key has no effect here: a repeat makes a second preference.
async fn create(
    State(simulator): State<Simulator<MercadoPago>>,
    account: Account<MercadoPago>,
    Body(mut fields): Body,
) -> Created {
    let (seller, mut records) = (Seller::of(&account), account.records());
    let total = total_of(&fields["items"], seller.site)?;
    check(&mut fields, records.switches)?;
    let id = format!("{}-{}", seller.id, Uuid::new_v4());
    fields["id"] = id.as_str().into();
    fields["init_point"] = format!("{}{}?pref_id={id}", simulator.origin(), checkout::PATH).into();
    fields["collector_id"] = seller.id.into();
    fields["site_id"] = seller.site.id.into();
    fields["date_created"] = date(account.now()).into();
    simulator.issue(&id, &account);
    records.preferences.push(Preference { id, merchant_order_id: new_id(), total, fields: fields.clone() });
    Ok((StatusCode::CREATED, Json(fields)))
}

async fn read(account: Account<MercadoPago>, Path(id): Path<String>) -> Answer {
    Ok(Json(account.records().preference(&id)?.fields.clone()))
}

/// The items must be sent again, as the OpenAPI document says.
async fn update(account: Account<MercadoPago>, Path(id): Path<String>, Body(changes): Body) -> Answer {
    let mut records = account.records();
    let switches = records.switches;
    let preference = records.preference(&id)?;
    let total = total_of(&changes["items"], Seller::of(&account).site)?;
    let both = [&preference.fields, &changes].into_iter().filter_map(Value::as_object).flat_map(Map::clone);
    let mut fields: Value = both.collect();
    check(&mut fields, switches)?;
    (preference.total, preference.fields) = (total, fields.clone());
    Ok(Json(fields))
}

fn total_of(items: &Value, site: Site) -> Result<Decimal, Refusal> {
    let price_of = |item: &Value| {
        let quantity = item["quantity"].as_u64().filter(|quantity| (1..=10_000).contains(quantity))?;
        let in_currency = item["currency_id"].is_null() || item["currency_id"] == site.currency;
        let price = site.read(&item["unit_price"]).filter(|_| in_currency && item["title"].is_string())?;
        Some(price * Decimal::from(quantity))
    };
    let items = items.as_array().filter(|items| !items.is_empty());
    let total = items.and_then(|items| items.iter().map(price_of).sum::<Option<Decimal>>());
    total.ok_or_else(|| Refusal::named("invalid_items", "unit_price, quantity, title or currency_id invalid"))
}

fn check(fields: &mut Value, switches: Switches) -> Result<(), Refusal> {
    if let Some(Value::Object(back_urls)) = fields.get_mut("back_urls") {
        back_urls.retain(|_, url| !switches.https_only || is_https(url));
    }
    let (url, end) = (&fields["notification_url"], &fields["expiration_date_to"]);
    let installments = &fields["payment_methods"]["installments"];
    if switches.https_only && !url.is_null() && !is_https(url) {
        return Err(Refusal::cause(4020, "notification_url attribute must be url valid"));
    }
    if !fields["payer"]["email"].is_null() && !is_email(&fields["payer"]["email"]) {
        return Err(Refusal::named("invalid_payer", "payer.email invalid"));
    }
    if !fields["auto_return"].is_null() && !fields["back_urls"]["success"].is_string() {
        return Err(Refusal::named("invalid_auto_return", "auto_return invalid. back_url.success must be defined"));
    }
    if !end.is_null() && read_date(end).is_none() {
        return Err(Refusal::named("invalid_expiration_date_to", "expiration_date_to invalid"));
    }
    if !installments.is_null() && !installments.as_u64().is_some_and(|most| (1..=36).contains(&most)) {
        return Err(Refusal::named("invalid_payment_methods", "installments invalid"));
    }
    Ok(())
}
