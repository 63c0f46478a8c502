//! `/v1/chargebacks`, and the controls that stand in for the buyer's bank.

use apipay_simulator_kit::{Account, Simulator};
use axum::extract::Path;
use axum::routing::{get, post};
use axum::{Json, Router};
use chrono::{DateTime, Utc};
use rust_decimal::Decimal;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::payment::Status;
use crate::wire::{Answer, Refusal, date, number};
use crate::{MercadoPago, notifications};

pub(crate) fn routes() -> Router<Simulator<MercadoPago>> {
    Router::new().route("/v1/chargebacks/{id}", get(read))
}

pub(crate) fn controls() -> Router<Simulator<MercadoPago>> {
    Router::new()
        .route("/_sim/payments/{id}/chargebacks", post(open))
        .route("/_sim/chargebacks/{id}/decision", post(decide))
}

pub(crate) struct Chargeback {
    /// 18 digits: more than a float can hold.
    id: u64,
    pub(crate) payment_id: u64,
    amount: Decimal,
    currency: &'static str,
    won: Option<bool>,
    live_mode: bool,
    created_at: DateTime<Utc>,
}

impl Chargeback {
    pub(crate) fn to_json(&self) -> Value {
        json!({
            "id": self.id.to_string(),
            "payments": [self.payment_id],
            "currency": self.currency,
            "amount": number(self.amount),
            "coverage_applied": self.won,
            "coverage_elegible": true,
            "documentation_required": true,
            "documentation_status": self.won.map_or("pending", |won| if won { "valid" } else { "not_supplied" }),
            "date_created": date(self.created_at),
            "live_mode": self.live_mode,
        })
    }
}

impl MercadoPago {
    fn chargeback(&mut self, id: u64) -> Result<&mut Chargeback, Refusal> {
        let chargeback = self.chargebacks.iter_mut().find(|chargeback| chargeback.id == id);
        chargeback.ok_or_else(|| Refusal::not_found(None, "Chargeback"))
    }
}

async fn read(account: Account<MercadoPago>, Path(id): Path<u64>) -> Answer {
    Ok(Json(account.records().chargeback(id)?.to_json()))
}

/// Disputes all of the payment that has not been refunded.
async fn open(account: Account<MercadoPago>, Path(id): Path<String>) -> Answer {
    let mut records = account.records();
    let payment = records.payment(&id)?;
    payment.move_to(&account, Status::ChargedBack, "in_process")?;
    let chargeback = Chargeback {
        id: rand::random_range(230_000_000_000_000_000..240_000_000_000_000_000),
        payment_id: payment.id,
        amount: payment.amount - payment.refunded(),
        currency: payment.seller.site.currency,
        won: None,
        live_mode: payment.seller.live_mode,
        created_at: account.now(),
    };
    notifications::chargeback_changed(&account, payment, chargeback.id);
    let answer = chargeback.to_json();
    records.chargebacks.push(chargeback);
    Ok(Json(answer))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Decision {
    /// By the seller.
    won: bool,
}

async fn decide(account: Account<MercadoPago>, Path(id): Path<u64>, Json(decision): Json<Decision>) -> Answer {
    let mut records = account.records();
    let chargeback = records.chargeback(id)?;
    chargeback.won = Some(decision.won);
    let (answer, payment_id) = (chargeback.to_json(), chargeback.payment_id.to_string());
    let payment = records.payment(&payment_id)?;
    payment.set(&account, Status::ChargedBack, if decision.won { "reimbursed" } else { "settled" });
    notifications::chargeback_changed(&account, payment, id);
    Ok(Json(answer))
}
