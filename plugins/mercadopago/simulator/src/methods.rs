//! The ways to pay that have no card: where each exists, and what it asks of a request.

use std::ops::RangeInclusive;

use apipay_simulator_kit::{Account, Simulator};
use axum::routing::get;
use axum::{Json, Router};
use chrono::{DateTime, TimeDelta, Utc};
use rust_decimal::Decimal;
use serde_json::{Value, json};

use crate::MercadoPago;
use crate::seller::{Seller, Site};
use crate::wire::{Refusal, is_email, number, read_date};

const PSE_BANKS: [(&str, &str); 4] =
    [("1051", "Davivienda"), ("1007", "Bancolombia"), ("1001", "Banco de Bogotá"), ("1507", "Nequi")];
const MOST_AT_OXXO: u32 = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Method {
    Pix,
    Boleto,
    Oxxo,
    Pse,
}

impl Method {
    fn at(site: Site) -> &'static [Self] {
        match site.id {
            "MLB" => &[Self::Pix, Self::Boleto],
            "MLM" => &[Self::Oxxo],
            "MCO" => &[Self::Pse],
            _ => &[],
        }
    }

    pub(crate) fn asked_for(request: &Value, site: Site) -> Option<Self> {
        Self::at(site).iter().copied().find(|method| request["payment_method_id"] == method.id())
    }

    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Pix => "pix",
            Self::Boleto => "bolbradesco",
            Self::Oxxo => "oxxo",
            Self::Pse => "pse",
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Pix => "Pix",
            Self::Boleto => "Boleto",
            Self::Oxxo => "OXXO",
            Self::Pse => "PSE",
        }
    }

    pub(crate) fn payment_type(self) -> &'static str {
        if matches!(self, Self::Boleto | Self::Oxxo) { "ticket" } else { "bank_transfer" }
    }

    pub(crate) fn waiting(self) -> &'static str {
        if self.payment_type() == "ticket" { "pending_waiting_payment" } else { "pending_waiting_transfer" }
    }

    /// The deadline that the request asks for, or the method's own.
    pub(crate) fn deadline(self, request: &Value, now: DateTime<Utc>) -> Result<DateTime<Utc>, Refusal> {
        let (usual, shortest) = match self {
            Self::Pix => (TimeDelta::days(1), TimeDelta::minutes(30)),
            Self::Boleto | Self::Oxxo => (TimeDelta::days(3), TimeDelta::days(1)),
            Self::Pse => return Ok(now + TimeDelta::minutes(15)),
        };
        if request["date_of_expiration"].is_null() {
            return Ok(now + usual);
        }
        let asked = read_date(&request["date_of_expiration"])
            .ok_or_else(|| Refusal::cause(23, "date_of_expiration must be a valid date"))?;
        let allowed = (shortest..=TimeDelta::days(30)).contains(&(asked - now));
        if allowed { Ok(asked) } else { Err(Refusal::cause(1, "date_of_expiration is out of range")) }
    }

    pub(crate) fn check(self, request: &Value, amount: Decimal) -> Result<(), Refusal> {
        if self == Self::Oxxo && amount > MOST_AT_OXXO.into() {
            return Err(Refusal::cause(4037, "Invalid transaction_amount"));
        }
        let length = |pointer: &str| request.pointer(pointer).and_then(Value::as_str).map(|text| text.chars().count());
        let wrong = self.required().into_iter().find(|(at, allowed)| !length(at).is_some_and(|n| allowed.contains(&n)));
        let (payer, bank) = (&request["payer"], &request["transaction_details"]["financial_institution"]);
        let is_pse = self == Self::Pse;
        let rules = [
            (!is_email(&payer["email"]), "/payer/email"),
            (request["capture"] == false, "/capture"),
            (is_pse && !PSE_BANKS.iter().any(|(id, _)| bank == id), "/transaction_details/financial_institution"),
            (
                is_pse && !matches!(payer["entity_type"].as_str(), Some("individual" | "association")),
                "/payer/entity_type",
            ),
        ];
        let broken = rules.into_iter().find_map(|(broken, at)| broken.then_some(at));
        match wrong.map(|(at, _)| at).or(broken) {
            Some(at) => Err(Refusal::cause(1, format!("{} is missing or invalid", at[1..].replace('/', ".")))),
            None => Ok(()),
        }
    }

    /// Texts that the request must have, and how long each may be.
    fn required(self) -> Vec<(&'static str, RangeInclusive<usize>)> {
        match self {
            Self::Pix | Self::Oxxo => Vec::new(),
            Self::Boleto => vec![
                ("/payer/first_name", 1..=256),
                ("/payer/last_name", 1..=256),
                ("/payer/identification/type", 3..=4),
                ("/payer/identification/number", 11..=14),
                ("/payer/address/zip_code", 8..=8),
                ("/payer/address/street_name", 1..=256),
                ("/payer/address/street_number", 1..=256),
                ("/payer/address/neighborhood", 1..=256),
                ("/payer/address/city", 1..=256),
                ("/payer/address/federal_unit", 2..=2),
            ],
            Self::Pse => vec![
                ("/payer/first_name", 1..=32),
                ("/payer/last_name", 1..=32),
                ("/payer/identification/type", 2..=4),
                ("/payer/identification/number", 1..=15),
                ("/payer/address/zip_code", 5..=5),
                ("/payer/address/street_name", 1..=18),
                ("/payer/address/street_number", 1..=5),
                ("/payer/address/neighborhood", 1..=18),
                ("/payer/address/city", 1..=18),
                ("/payer/phone/area_code", 3..=3),
                ("/payer/phone/number", 1..=7),
                ("/additional_info/ip_address", 2..=45),
                ("/callback_url", 1..=512),
            ],
        }
    }
}

pub(crate) fn routes() -> Router<Simulator<MercadoPago>> {
    Router::new().route("/v1/payment_methods", get(list))
}

async fn list(account: Account<MercadoPago>) -> Json<Value> {
    let card =
        |id| json!({"id": id, "payment_type_id": "credit_card", "status": "active", "financial_institutions": []});
    let other = |method: &Method| {
        let banks = PSE_BANKS.iter().filter(|_| *method == Method::Pse);
        json!({
            "id": method.id(),
            "name": method.name(),
            "payment_type_id": method.payment_type(),
            "status": "active",
            "max_allowed_amount": (*method == Method::Oxxo).then(|| number(MOST_AT_OXXO.into())),
            "financial_institutions": banks.map(|(id, name)| json!({"id": id, "description": name})).collect::<Value>(),
        })
    };
    Json(
        ["visa", "master"]
            .map(card)
            .into_iter()
            .chain(Method::at(Seller::of(&account).site).iter().map(other))
            .collect(),
    )
}
