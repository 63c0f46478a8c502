//! The buyer's details, which a payment and a preference each take in their own form.

use apipay_plugin_sdk::*;
use serde::Serialize;
use serde_json::{Value, json};

use crate::seller;
use crate::tax_id::{self, Identification};

/// The `payer` of a payment.
#[derive(Default, Serialize)]
pub struct Buyer<'a> {
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    kind: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    email: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    identification: Option<Identification<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entity_type: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub address: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phone: Option<Value>,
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

impl<'a> Buyer<'a> {
    /// `named` is the kind of the tax id, where it need not be guessed.
    pub fn new(account: &Account, payer: &'a Payer, named: Option<&'a str>) -> Result<Self> {
        let site = seller::site(account)?;
        let identification = match (payer.tax_id.as_deref(), named) {
            (Some(written), _) => {
                Some(Identification::read(site, written, named)?.ok_or_else(|| tax_id::unknown_kind(site))?)
            }
            (None, Some(_)) => return Err(GatewayError::invalid_parameter(tax_id::KIND, "needs payer.tax_id")),
            (None, None) => None,
        };
        let buyer = Self { email: payer.email.as_deref(), identification, ..Self::default() };
        let (first_name, last_name) = names(payer, buyer.is_a_company());
        Ok(Self { first_name, last_name, ..buyer })
    }

    /// The owner of a saved card.
    pub fn customer(id: &'a str) -> Self {
        Self { kind: Some("customer"), id: Some(id), ..Self::default() }
    }

    pub fn is_a_company(&self) -> bool {
        self.identification.as_ref().is_some_and(Identification::is_of_a_company)
    }

    /// For a method that needs both halves, of a company too. A name of one word is given as each.
    pub fn name_in_halves(&mut self, name: &'a str, most: usize) {
        let (first, rest) = name.split_once(char::is_whitespace).unwrap_or((name, name));
        (self.first_name, self.last_name) = (Some(cut(first, most)), Some(cut(rest.trim_start(), most)));
    }
}

impl<'a> Visitor<'a> {
    pub fn new(account: &Account, payer: &'a Payer, params: &'a Params) -> Result<Self> {
        let identification = match payer.tax_id.as_deref() {
            Some(written) => Identification::read(seller::site(account)?, written, params.value(tax_id::KIND))?,
            None => None,
        };
        let (name, surname) = names(payer, identification.as_ref().is_some_and(Identification::is_of_a_company));
        let email = payer.email.as_deref().filter(|email| is_plain_address(email));
        Ok(Self { email, identification, name, surname, phone: phone(payer) })
    }
}

/// At most so many characters.
pub fn cut(text: &str, most: usize) -> &str {
    text.char_indices().nth(most).map_or(text, |(end, _)| text[..end].trim_end())
}

/// A person's first word and the rest, or a company's whole name.
pub fn names(payer: &Payer, is_a_company: bool) -> (Option<&str>, Option<&str>) {
    let whole = payer.name.as_deref().map(str::trim).filter(|name| !name.is_empty());
    match whole.and_then(|name| name.split_once(char::is_whitespace)) {
        Some((first, rest)) if !is_a_company => (Some(first), Some(rest.trim_start())),
        _ => (whole, None),
    }
}

pub fn phone(payer: &Payer) -> Option<Value> {
    let digits: String = payer.phone.as_deref()?.chars().filter(char::is_ascii_digit).collect();
    (6..=15).contains(&digits.len()).then(|| json!({"number": digits}))
}

fn is_plain_address(email: &str) -> bool {
    let has_dotted_domain = |(_, domain): (&str, &str)| domain.contains('.') && !domain.split('.').any(str::is_empty);
    email.bytes().all(|byte| byte.is_ascii_graphic()) && email.split_once('@').is_some_and(has_dotted_domain)
}
