//! Voids, and refunds, which are pending at first.

use apipay_simulator_kit::{Account, RefundEntry, RefundStatus};
use axum::Json;
use axum::extract::Path;
use axum::routing::{get, post};
use chrono::{DateTime, TimeDelta, Utc};
use serde::Serialize;
use serde_json::{Value, json};

use crate::error::{Error, Input, Result, created, found};
use crate::transactions::Status;
use crate::{Routes, Wompi};

#[derive(Serialize)]
pub struct Refund {
    id: usize,
    status: &'static str,
    transaction_id: String,
    amount_in_cents: u64,
    reference: String,
    #[serde(skip)]
    fate: (&'static str, DateTime<Utc>),
    #[serde(skip)]
    order: String,
}

impl Refund {
    pub fn catch_up(&mut self, account: &Account<Wompi>) {
        if self.fate.1 <= account.now() {
            self.status = self.fate.0;
        }
    }

    pub fn entry(&self) -> RefundEntry {
        RefundEntry {
            id: self.id.to_string(),
            charge: self.transaction_id.clone(),
            reference: Some(self.order.clone()),
            amount_minor: self.amount_in_cents,
            currency: "COP".to_owned(),
            status: match self.status {
                "PENDING" => RefundStatus::Pending,
                "APPROVED" => RefundStatus::Succeeded,
                _ => RefundStatus::Failed,
            },
        }
    }
}

pub fn routes() -> Routes {
    Routes::new()
        .route("/v1/transactions/{id}/void", post(void))
        .route("/v1/refunds", post(create).get(list))
        .route("/v1/refunds/{id}", get(read))
}

fn refunded(records: &Wompi, transaction_id: &str) -> u64 {
    let counts =
        |refund: &&Refund| refund.transaction_id == transaction_id && matches!(refund.status, "PENDING" | "APPROVED");
    records.refunds.iter().filter(counts).map(|refund| refund.amount_in_cents).sum()
}

async fn void(account: Account<Wompi>, Path(id): Path<String>) -> Result {
    let mut records = account.records();
    let untouched = refunded(&records, &id) == 0;
    let transaction = records.transaction(&id)?;
    if transaction.kind() != "CARD" || transaction.status != Status::Approved || !untouched {
        return Err(Error::invalid("transaction", "Solo se puede anular una transacción aprobada con tarjeta"));
    }
    let colombian_day = |time: DateTime<Utc>| (time - TimeDelta::hours(5)).date_naive();
    if colombian_day(transaction.created_at) != colombian_day(account.now()) {
        return Err(Error::invalid("transaction", "Solo se puede anular el mismo día"));
    }
    // The status is the void's own, and the transaction is shown as it was.
    let answer = json!({"status": "APPROVED", "status_message": null, "transaction": transaction.json()});
    transaction.end(&account, Status::Voided);
    created(answer)
}

async fn create(account: Account<Wompi>, Json(body): Json<Value>) -> Result {
    let (input, mut records) = (Input(body), account.records());
    let (id, amount) = (input.text("transaction_id")?, input.integer("amount_in_cents")?);
    input.text("reason")?;
    let outcome = match input.text("test_scenario").unwrap_or("approved") {
        "approved" => "APPROVED",
        "declined" => "DECLINED",
        "error" => "ERROR",
        "cancelled" => "CANCELLED",
        _ => return Err(Error::invalid("test_scenario", "No es válido")),
    };
    let before = refunded(&records, id);
    let transaction = records.transaction(id)?;
    if transaction.status != Status::Approved || !matches!(transaction.kind(), "CARD" | "NEQUI") {
        return Err(Error::invalid("transaction_id", "La transacción no admite reembolsos"));
    }
    let is_part = amount != transaction.amount_in_cents;
    if amount == 0 || amount > transaction.amount_in_cents - before || (is_part && transaction.kind() != "CARD") {
        return Err(Error::invalid("amount_in_cents", "El monto no se puede reembolsar"));
    }
    let order = transaction.reference.clone();
    let refund = Refund {
        id: records.refunds.len() + 1,
        status: "PENDING",
        transaction_id: id.to_owned(),
        amount_in_cents: amount,
        reference: input.text("reference")?.to_owned(),
        fate: (outcome, records.decided_at(&account)),
        order,
    };
    let answer = json!(refund);
    records.refunds.push(refund);
    created(answer)
}

async fn read(account: Account<Wompi>, Path(id): Path<usize>) -> Result {
    found(json!(account.records().refunds.iter().find(|refund| refund.id == id).ok_or_else(Error::not_found)?))
}

async fn list(account: Account<Wompi>) -> Result {
    found(json!(account.records().refunds))
}
