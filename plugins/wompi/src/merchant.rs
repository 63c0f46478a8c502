//! What the public key reads: the documents that a buyer must accept, and PSE's banks.

use apipay_plugin_sdk::http::Request;
use apipay_plugin_sdk::lenient::{Lenient, Text};
use apipay_plugin_sdk::{Account, Part, Result};
use serde::Deserialize;

use crate::api;
use crate::settings::PUBLIC_KEY;

#[derive(Deserialize)]
pub struct Merchant {
    pub id: Lenient<String>,
    #[serde(rename = "presigned_acceptance")]
    pub terms: Document,
    #[serde(rename = "presigned_personal_data_auth")]
    pub personal_data: Document,
}

#[derive(Deserialize)]
pub struct Document {
    /// Sending it says that the buyer accepted the document. It is fetched afresh for each use.
    pub acceptance_token: String,
    pub permalink: String,
}

#[derive(Deserialize)]
pub struct Bank {
    #[serde(rename = "financial_institution_code")]
    pub code: Text,
    #[serde(rename = "financial_institution_name")]
    pub name: String,
}

pub fn read(account: &Account) -> Result<Merchant> {
    let key = account.require(PUBLIC_KEY)?;
    let response = Request::get(api::url(account, "merchants/info")).header("x-merchant-public-key", key).send()?;
    // Wompi is replacing the second route with the first, and either may be the one that answers.
    if matches!(response.status, 404 | 422) {
        return api::data(&Request::get(api::url(account, &api::path("merchants", key)?)).send()?);
    }
    api::data(&response)
}

pub fn banks(account: &Account) -> Result<Vec<Bank>> {
    let key = Part::text(account.require(PUBLIC_KEY)?);
    let banks: Vec<Bank> =
        api::data(&Request::get(api::url(account, "pse/financial_institutions")).bearer(key).send()?)?;
    // Code 0 is the list's own prompt to choose a bank.
    Ok(banks.into_iter().filter(|bank| bank.code.0 != "0").collect())
}
