//! The searches, and their paging.

use apipay_simulator_kit::{Account, Simulator};
use axum::extract::Query;
use axum::routing::get;
use axum::{Json, Router};
use chrono::TimeDelta;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::MercadoPago;
use crate::payment::Payment;
use crate::wire::{Answer, Refusal};

const DEFAULT_WINDOW: TimeDelta = TimeDelta::days(90);
const SORTS: [&str; 5] = ["date_created", "date_last_updated", "date_approved", "money_release_date", "id"];

pub(crate) fn routes() -> Router<Simulator<MercadoPago>> {
    Router::new()
        .route("/v1/payments/search", get(payments))
        .route("/v1/chargebacks/search", get(chargebacks))
        .route("/checkout/preferences/search", get(preferences))
        .route("/merchant_orders/search", get(merchant_orders))
}

#[derive(Deserialize)]
struct Search {
    external_reference: Option<String>,
    payment_id: Option<u64>,
    preference_id: Option<String>,
    sort: Option<String>,
    criteria: Option<String>,
    limit: Option<usize>,
    offset: Option<usize>,
}

impl Search {
    fn finds(&self, reference: Option<&str>) -> bool {
        self.external_reference.as_deref().is_none_or(|wanted| reference == Some(wanted))
    }

    /// `hits` are oldest first, which is the only order that the simulator keeps.
    fn page(&self, mut hits: Vec<Value>) -> Answer {
        let (total, limit, offset) = (hits.len(), self.limit.unwrap_or(30), self.offset.unwrap_or(0));
        if limit > 100 {
            return Err(Refusal::cause(1000, "Number of rows exceeded the limits"));
        }
        if self.sort.as_deref().is_some_and(|sort| !SORTS.contains(&sort)) {
            return Err(Refusal::cause(1003, "Invalid sort value"));
        }
        match self.criteria.as_deref() {
            None | Some("asc") => {}
            Some("desc") => hits.reverse(),
            Some(_) => return Err(Refusal::cause(1004, "Invalid criteria value")),
        }
        let results: Value = hits.into_iter().skip(offset).take(limit).collect();
        Ok(Json(json!({"paging": {"total": total, "limit": limit, "offset": offset}, "results": results})))
    }
}

async fn payments(account: Account<MercadoPago>, Query(search): Query<Search>) -> Answer {
    let records = account.records();
    let indexed =
        |payment: &&Payment| !records.switches.hide_from_search && account.now() - payment.created_at <= DEFAULT_WINDOW;
    let hits = records.payments.iter().filter(indexed).filter(|payment| search.finds(payment.external_reference()));
    search.page(hits.map(Payment::to_json).collect())
}

async fn chargebacks(account: Account<MercadoPago>, Query(search): Query<Search>) -> Answer {
    let records = account.records();
    let hits = records.chargebacks.iter().filter(|chargeback| Some(chargeback.payment_id) == search.payment_id);
    search.page(hits.map(|chargeback| chargeback.to_json()).collect())
}

async fn preferences(account: Account<MercadoPago>, Query(search): Query<Search>) -> Json<Value> {
    let records = account.records();
    let hits = records.preferences.iter().filter(|one| search.finds(one.fields["external_reference"].as_str()));
    let elements: Vec<Value> = hits.map(|preference| json!({"id": preference.id})).collect();
    Json(json!({"next_offset": elements.len(), "total": elements.len(), "elements": elements}))
}

/// A checkout has one merchant order, from its first payment on.
async fn merchant_orders(account: Account<MercadoPago>, Query(search): Query<Search>) -> Json<Value> {
    let records = account.records();
    let wanted = records.preferences.iter().filter(|one| search.preference_id.as_ref().is_none_or(|id| *id == one.id));
    let orders = wanted.filter_map(|preference| {
        let own = records.payments.iter().filter(|one| one.merchant_order_id == Some(preference.merchant_order_id));
        let payments: Vec<Value> = own.map(|one| json!({"id": one.id, "status": one.status})).collect();
        (!payments.is_empty())
            .then(|| json!({"id": preference.merchant_order_id, "preference_id": preference.id, "payments": payments}))
    });
    let elements: Vec<Value> = orders.collect();
    Json(json!({"next_offset": elements.len(), "total": elements.len(), "elements": elements}))
}
