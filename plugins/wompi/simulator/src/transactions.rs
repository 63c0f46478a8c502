//! A transaction, the steps of its life, and the routes that read it.

use std::collections::HashMap;

use apipay_simulator_kit::{Account, ChargeEntry, ChargeStatus, RefundEntry, RefundStatus};
use axum::extract::{Path, Query};
use axum::routing::get;
use chrono::{DateTime, SecondsFormat, TimeDelta, Utc};
use serde::Serialize;
use serde_json::{Value, json};

use crate::error::{Error, Result, found};
use crate::{Routes, Wompi, events, merchant, unique};

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Status {
    Pending,
    Approved,
    Declined,
    Error,
    Voided,
}

pub struct Transaction {
    pub id: String,
    pub status: Status,
    pub reference: String,
    pub amount_in_cents: u64,
    /// The `payment_method` that is shown.
    pub method: Value,
    pub redirect_url: Option<String>,
    pub created_at: DateTime<Utc>,
    finalized_at: Option<DateTime<Utc>>,
    /// How and when it ends if nobody does anything.
    pub fate: (Status, DateTime<Utc>),
    /// PSE's page, and when it is first shown.
    pub bank_page: Option<(String, DateTime<Utc>)>,
}

impl Transaction {
    /// It is declined if the buyer does nothing in time.
    pub fn new(account: &Account<Wompi>, reference: &str, amount_in_cents: u64, method: Value) -> Self {
        let now = account.now();
        let patience = TimeDelta::hours(if method["type"] == "BANCOLOMBIA_COLLECT" { 72 } else { 1 });
        Self {
            id: format!("{}-{}-{}", merchant::ID, now.timestamp(), &unique()[..12]),
            status: Status::Pending,
            reference: reference.to_owned(),
            amount_in_cents,
            method,
            redirect_url: None,
            created_at: now,
            finalized_at: None,
            fate: (Status::Declined, now + patience),
            bank_page: None,
        }
    }

    pub fn kind(&self) -> &str {
        self.method["type"].as_str().unwrap_or_default()
    }

    pub fn end(&mut self, account: &Account<Wompi>, status: Status) {
        self.status = status;
        self.finalized_at.get_or_insert(account.now());
        events::transaction_updated(account, self.json());
    }

    pub fn catch_up(&mut self, account: &Account<Wompi>) {
        if let Some((url, _)) = self.bank_page.take_if(|(_, at)| *at <= account.now()) {
            self.method["extra"] = json!({"async_payment_url": url});
        }
        if self.status == Status::Pending && self.fate.1 <= account.now() {
            self.end(account, self.fate.0);
        }
    }

    pub fn json(&self) -> Value {
        let iso = |time: DateTime<Utc>| time.to_rfc3339_opts(SecondsFormat::Millis, true);
        let status_message = match self.status {
            Status::Declined => Some("La transacción fue rechazada"),
            Status::Error => Some("No fue posible procesar la transacción"),
            _ => None,
        };
        json!({
            "id": self.id,
            "status": self.status,
            "status_message": status_message,
            "reference": self.reference,
            "amount_in_cents": self.amount_in_cents,
            "currency": "COP",
            "payment_method_type": self.kind(),
            "payment_method": self.method,
            "redirect_url": self.redirect_url,
            "created_at": iso(self.created_at),
            "finalized_at": self.finalized_at.map(iso),
        })
    }

    pub fn entry(&self) -> ChargeEntry {
        ChargeEntry {
            id: self.id.clone(),
            reference: Some(self.reference.clone()),
            amount_minor: self.amount_in_cents,
            currency: "COP".to_owned(),
            status: match self.status {
                Status::Pending => ChargeStatus::Pending,
                Status::Approved | Status::Voided => ChargeStatus::Captured,
                Status::Declined | Status::Error => ChargeStatus::Rejected,
            },
            refundable: matches!(self.kind(), "CARD" | "NEQUI"),
        }
    }

    /// In the books a void is a refund of the whole.
    pub fn void_entry(&self) -> Option<RefundEntry> {
        (self.status == Status::Voided).then(|| RefundEntry {
            id: format!("{}-void", self.id),
            charge: self.id.clone(),
            reference: Some(self.reference.clone()),
            amount_minor: self.amount_in_cents,
            currency: "COP".to_owned(),
            status: RefundStatus::Succeeded,
        })
    }
}

impl Wompi {
    pub(crate) fn transaction(&mut self, id: &str) -> Result<&mut Transaction> {
        self.transactions.iter_mut().find(|transaction| transaction.id == id).ok_or_else(Error::not_found)
    }

    /// Only a payment that went through keeps its reference from being used again, so it is no lock.
    pub(crate) fn is_used(&self, reference: &str) -> bool {
        let is_paid = |transaction: &Transaction| matches!(transaction.status, Status::Approved | Status::Voided);
        self.transactions.iter().any(|transaction| transaction.reference == reference && is_paid(transaction))
    }
}

pub fn routes() -> Routes {
    Routes::new().route("/v1/transactions", get(search)).route("/v1/transactions/{id}", get(read))
}

async fn read(account: Account<Wompi>, Path(id): Path<String>) -> Result {
    found(account.records().transaction(&id)?.json())
}

async fn search(account: Account<Wompi>, Query(query): Query<HashMap<String, String>>) -> Result {
    let reference = query.get("reference").ok_or_else(|| Error::invalid("reference", "No está presente"))?;
    let records = account.records();
    found(
        records.transactions.iter().rev().filter(|each| each.reference == *reference).map(Transaction::json).collect(),
    )
}
