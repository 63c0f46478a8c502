//! The merchant's documents, with the tokens that accept them, and PSE's banks.

use apipay_simulator_kit::Account;
use axum::routing::get;
use serde_json::json;

use crate::error::{Error, Input, Result, found};
use crate::keys::Keys;
use crate::{Routes, Wompi, unique};

pub const ID: &str = "1234";
pub const APPROVING_BANK: &str = "1";
pub const DECLINING_BANK: &str = "2";
const BANKS: [(&str, &str); 2] = [(APPROVING_BANK, "Banco que aprueba"), (DECLINING_BANK, "Banco que rechaza")];

/// The field that takes each kind of token.
const TERMS: (&str, &str) = ("acceptance_token", "END_USER_POLICY");
const PERSONAL_DATA: (&str, &str) = ("accept_personal_auth", "PERSONAL_DATA_AUTH");

pub fn routes() -> Routes {
    Routes::new().route("/v1/merchants/info", get(info)).route("/v1/pse/financial_institutions", get(banks))
}

async fn info(account: Account<Wompi>) -> Result {
    let presign = |kind: &str, file: &str| {
        let token = format!("{kind}.{}", unique());
        account.records().acceptances.insert(token.clone());
        json!({"acceptance_token": token, "permalink": format!("https://wompi.example/{file}.pdf"), "type": kind})
    };
    found(json!({
        "id": 1234,
        "public_key": Keys::of(&account).public(),
        "accepted_currencies": ["COP"],
        "accepted_payment_methods": ["CARD", "PSE", "NEQUI", "BANCOLOMBIA_COLLECT"],
        "presigned_acceptance": presign(TERMS.1, "reglamento"),
        "presigned_personal_data_auth": presign(PERSONAL_DATA.1, "datos-personales"),
    }))
}

async fn banks() -> Result {
    let bank = |(code, name)| json!({"financial_institution_code": code, "financial_institution_name": name});
    found(BANKS.into_iter().map(bank).collect())
}

pub fn is_bank(code: &str) -> bool {
    BANKS.iter().any(|(known, _)| *known == code)
}

/// Uses up the request's two tokens.
pub fn accept(records: &mut Wompi, input: &Input) -> Result<()> {
    for (field, kind) in [TERMS, PERSONAL_DATA] {
        let token = input.text(field)?;
        if !token.starts_with(kind) || !records.acceptances.remove(token) {
            return Err(Error::invalid(field, "El token de aceptación no es válido o ya fue usado"));
        }
    }
    Ok(())
}
