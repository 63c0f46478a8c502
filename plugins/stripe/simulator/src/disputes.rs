//! Disputes, and the controls with which a test plays the card's issuer.

use apipay_simulator_kit::Account;
use axum::extract::Path;
use axum::{Json, routing};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::Stripe;
use crate::charges::Charge;
use crate::desk::Desk;
use crate::endpoint::{Routes, get};
use crate::error::{Error, Result};
use crate::table::new_id;

const RESPONSE_SECONDS: u64 = 14 * 24 * 3600;
const LIST: &[&str] = &["charge", "payment_intent", "created[gte]", "created[lte]", "limit", "starting_after"];

#[derive(Clone, Serialize)]
#[serde(tag = "object", rename = "dispute")]
pub struct Dispute {
    id: String,
    created: u64,
    livemode: bool,
    status: String,
    reason: &'static str,
    amount: u64,
    currency: String,
    charge: String,
    payment_intent: String,
    is_charge_refundable: bool,
    evidence_details: Value,
}

pub fn routes() -> Routes {
    Routes::new()
        .route("/v1/disputes", get(LIST, |desk, call| desk.records.disputes.list(call)))
        .route("/v1/disputes/{id}", get(&[], |desk, call| desk.records.disputes.retrieve(call)))
}

pub fn controls() -> Routes {
    Routes::new().route("/_sim/disputes", routing::post(raise)).route("/_sim/disputes/{id}", routing::post(decide))
}

fn leaves_refundable(status: &str) -> bool {
    status.starts_with("warning_") || matches!(status, "won" | "prevented")
}

pub fn block_refunds(desk: &Desk, charge: &str) -> bool {
    desk.records.disputes.iter().any(|dispute| dispute.charge == charge && !dispute.is_charge_refundable)
}

pub fn open(desk: &mut Desk, charge: &mut Charge, amount: u64, status: &str, reason: &'static str) -> Dispute {
    let dispute = Dispute {
        id: new_id("du"),
        created: desk.now,
        livemode: desk.livemode,
        status: status.to_owned(),
        reason,
        amount,
        currency: charge.currency.clone(),
        charge: charge.id.clone(),
        payment_intent: charge.payment_intent.clone(),
        is_charge_refundable: leaves_refundable(status),
        evidence_details: json!({"due_by": desk.now + RESPONSE_SECONDS}),
    };
    charge.disputed = true;
    desk.records.charges.put(&charge.id, charge);
    desk.records.disputes.put(&dispute.id, &dispute);
    desk.emit("charge.dispute.created", &dispute);
    if !dispute.is_charge_refundable {
        desk.emit("charge.dispute.funds_withdrawn", &dispute);
    }
    dispute
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Claim {
    charge: String,
    /// In Stripe's unit. All that was captured, if left out.
    amount: Option<u64>,
    status: Option<String>,
}

async fn raise(account: Account<Stripe>, Json(claim): Json<Claim>) -> Result<Json<Dispute>> {
    let mut desk = Desk::open(&account);
    let mut charge = desk.records.charges.get(&claim.charge)?;
    if !charge.captured {
        return Err(Error::invalid("Only a captured charge can be disputed."));
    }
    let amount = claim.amount.unwrap_or(charge.amount_captured);
    Ok(Json(open(&mut desk, &mut charge, amount, claim.status.as_deref().unwrap_or("needs_response"), "fraudulent")))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Decision {
    status: String,
}

async fn decide(
    account: Account<Stripe>,
    Path(id): Path<String>,
    Json(decision): Json<Decision>,
) -> Result<Json<Dispute>> {
    let mut desk = Desk::open(&account);
    let mut dispute = desk.records.disputes.get(&id)?;
    dispute.is_charge_refundable = leaves_refundable(&decision.status);
    dispute.status = decision.status;
    desk.records.disputes.put(&id, &dispute);
    let closed = matches!(dispute.status.as_str(), "won" | "lost" | "prevented" | "warning_closed");
    desk.emit(if closed { "charge.dispute.closed" } else { "charge.dispute.updated" }, &dispute);
    if dispute.status == "won" {
        desk.emit("charge.dispute.funds_reinstated", &dispute);
    }
    Ok(Json(dispute))
}
