//! The buyer's details, which a payment and a preference each take in their own form.

use apipay_plugin_sdk::*;
use serde::Serialize;
use serde_json::{Value, json};

use crate::seller;
use crate::tax_id::{self, Identification};

/// The `payer` of a card payment.
#[derive(Serialize)]
pub struct Cardholder<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    email: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    identification: Option<Identification<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_name: Option<&'a str>,
}

/// The `payer` of a preference. The checkout asks for what it lacks, so a detail that it could refuse is left out.
#[derive(Serialize)]
pub struct Visitor<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    email: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    identification: Option<Identification<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    surname: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    phone: Option<Value>,
}

impl<'a> Cardholder<'a> {
    pub fn new(account: &Account, payer: &'a Payer, params: &'a Params) -> Result<Self> {
        let (site, named) = (seller::site(account)?, params.value(tax_id::KIND));
        let identification = match (payer.tax_id.as_deref(), named) {
            (Some(written), _) => {
                Some(Identification::read(site, written, named)?.ok_or_else(|| tax_id::unknown_kind(site))?)
            }
            (None, Some(_)) => return Err(GatewayError::invalid_parameter(tax_id::KIND, "needs payer.tax_id")),
            (None, None) => None,
        };
        let (first_name, last_name) = names(payer, identification.as_ref());
        Ok(Self { email: payer.email.as_deref(), identification, first_name, last_name })
    }
}

impl<'a> Visitor<'a> {
    pub fn new(account: &Account, payer: &'a Payer, params: &'a Params) -> Result<Self> {
        let identification = match payer.tax_id.as_deref() {
            Some(written) => Identification::read(seller::site(account)?, written, params.value(tax_id::KIND))?,
            None => None,
        };
        let (name, surname) = names(payer, identification.as_ref());
        let email = payer.email.as_deref().filter(|email| is_plain_address(email));
        Ok(Self { email, identification, name, surname, phone: phone(payer) })
    }
}

/// A card payment takes the phone only here.
pub fn additional_info(payer: &Payer) -> Option<Value> {
    phone(payer).map(|phone| json!({"payer": {"phone": phone}}))
}

/// A person's first word and the rest, or a company's whole name.
fn names<'a>(payer: &'a Payer, identification: Option<&Identification>) -> (Option<&'a str>, Option<&'a str>) {
    let whole = payer.name.as_deref().map(str::trim).filter(|name| !name.is_empty());
    let is_company = identification.is_some_and(Identification::is_of_a_company);
    match whole.and_then(|name| name.split_once(char::is_whitespace)) {
        Some((first, rest)) if !is_company => (Some(first), Some(rest.trim_start())),
        _ => (whole, None),
    }
}

fn phone(payer: &Payer) -> Option<Value> {
    let digits: String = payer.phone.as_deref()?.chars().filter(char::is_ascii_digit).collect();
    (6..=15).contains(&digits.len()).then(|| json!({"number": digits}))
}

fn is_plain_address(email: &str) -> bool {
    let has_dotted_domain = |(_, domain): (&str, &str)| domain.contains('.') && !domain.split('.').any(str::is_empty);
    email.bytes().all(|byte| byte.is_ascii_graphic()) && email.split_once('@').is_some_and(has_dotted_domain)
}
