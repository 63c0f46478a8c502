//! What an order tells a gateway beyond its amount: the payer, the goods, where they go, and the statement's text.

use std::net::IpAddr;

use apipay_gateway as gateway;
use apipay_types::Amount;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Error, Result, check};

const MAX_ITEMS: usize = 100;
const MAX_QUANTITY: u32 = 1_000_000;
const MAX_DESCRIPTOR: usize = 22;
const MAX_LOCALE: usize = 35;

/// Facts about the buyer that some gateways need.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Payer {
    #[schema(max_length = 200)]
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub name: Option<String>,
    /// A tax or national id, with or without its punctuation.
    #[schema(max_length = 40)]
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub tax_id: Option<String>,
    #[schema(max_length = 40)]
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub phone: Option<String>,
}

/// Something that is bought, for a gateway that scores fraud. The items need not add up to the amount.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Item {
    #[schema(max_length = 250, example = "Coffee, 500 g")]
    pub name: String,
    /// 1 by default.
    #[schema(minimum = 1, maximum = 1_000_000)]
    pub quantity: Option<u32>,
    /// In the intent's currency.
    #[schema(value_type = i64, minimum = 0, example = 7995)]
    pub unit_amount_minor: Amount,
    #[schema(max_length = 100)]
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub sku: Option<String>,
    #[schema(max_length = 100)]
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub category: Option<String>,
}

/// Where the goods go.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Shipping {
    /// Who receives them.
    #[schema(max_length = 200)]
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub name: Option<String>,
    #[schema(max_length = 200, example = "Avenida Paulista, 1000")]
    pub line1: String,
    #[schema(max_length = 200)]
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub line2: Option<String>,
    #[schema(max_length = 100)]
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub city: Option<String>,
    #[schema(max_length = 100)]
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub state: Option<String>,
    #[schema(max_length = 20)]
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub postal_code: Option<String>,
    /// An ISO 3166-1 alpha-2 code, in any letter case.
    #[schema(example = "BR")]
    pub country: String,
}

impl From<&gateway::Item> for Item {
    fn from(item: &gateway::Item) -> Self {
        let gateway::Item { name, quantity, unit_amount, sku, category } = item.clone();
        Self { name, quantity: Some(quantity), unit_amount_minor: unit_amount, sku, category }
    }
}

impl From<&gateway::Address> for Shipping {
    fn from(address: &gateway::Address) -> Self {
        let gateway::Address { name, line1, line2, city, state, postal_code, country } = address.clone();
        Self { name, line1, line2, city, state, postal_code, country }
    }
}

pub fn payer(email: Option<String>, payer: Option<Payer>) -> Result<gateway::Payer> {
    let Payer { name, tax_id, phone } = payer.unwrap_or_default();
    let [email, name, tax_id, phone] = [email, name, tax_id, phone].map(|text| text.map(|text| text.trim().to_owned()));
    email.iter().try_for_each(|email| check::email("email", email))?;
    check::optional_text("payer.name", name.as_deref(), 200)?;
    tax_id.iter().try_for_each(|tax_id| check::tax_id("payer.tax_id", tax_id))?;
    check::optional_text("payer.phone", phone.as_deref(), 40)?;
    Ok(gateway::Payer { email, name, tax_id, phone })
}

pub fn items(items: Vec<Item>) -> Result<Vec<gateway::Item>> {
    if items.len() > MAX_ITEMS {
        return Err(Error::invalid("items", format!("must have at most {MAX_ITEMS} items")));
    }
    check::each(items.into_iter().enumerate().map(|(index, item)| {
        let at = |name| format!("items[{index}].{name}");
        let quantity = Some(item.quantity.unwrap_or(1)).filter(|count| (1..=MAX_QUANTITY).contains(count));
        let (name, quantity, sku, category) = check::all((
            line(&at("name"), item.name, 250),
            quantity.ok_or_else(|| Error::invalid(at("quantity"), format!("must be from 1 to {MAX_QUANTITY}"))),
            optional_line(&at("sku"), item.sku, 100),
            optional_line(&at("category"), item.category, 100),
        ))?;
        Ok(gateway::Item { name, quantity, unit_amount: item.unit_amount_minor, sku, category })
    }))
}

pub fn shipping(given: Shipping) -> Result<gateway::Address> {
    let country = Some(given.country.trim().to_ascii_uppercase());
    let country = country.filter(|code| code.len() == 2 && code.bytes().all(|byte| byte.is_ascii_uppercase()));
    let lines = check::all((
        optional_line("shipping.name", given.name, 200),
        line("shipping.line1", given.line1, 200),
        optional_line("shipping.line2", given.line2, 200),
        optional_line("shipping.city", given.city, 100),
        optional_line("shipping.state", given.state, 100),
        optional_line("shipping.postal_code", given.postal_code, 20),
    ));
    let country = country.ok_or_else(|| Error::invalid("shipping.country", "must be a two-letter code, such as BR"));
    let ((name, line1, line2, city, state, postal_code), country) = check::all((lines, country))?;
    Ok(gateway::Address { name, line1, line2, city, state, postal_code, country })
}

/// A server that listens on both families sees an IPv4 address inside an IPv6 one.
pub fn buyer_ip(typed: &str) -> Result<IpAddr> {
    let address = typed.trim().parse().map(|address: IpAddr| address.to_canonical());
    address.map_err(|_| Error::invalid("buyer_ip", "must be one IPv4 or IPv6 address, with no port"))
}

/// In BCP 47's usual spelling, so `pt_br` gives `pt-BR`.
pub fn locale(typed: &str) -> Result<String> {
    let mut parts: Vec<String> = typed.trim().split(['-', '_']).map(str::to_ascii_lowercase).collect();
    let is_language = |part: &String| (2..=3).contains(&part.len()) && part.bytes().all(|b| b.is_ascii_alphabetic());
    let is_part = |part: &String| (1..=8).contains(&part.len()) && part.bytes().all(|b| b.is_ascii_alphanumeric());
    if typed.len() > MAX_LOCALE || !parts.first().is_some_and(is_language) || !parts.iter().all(is_part) {
        return Err(Error::invalid("locale", "must be a language tag, such as es or pt-BR"));
    }
    parts.iter_mut().skip(1).filter(|part| part.len() == 2).for_each(|region| region.make_ascii_uppercase());
    Ok(parts.join("-"))
}

/// The card networks take no more than this.
pub fn statement_descriptor(typed: &str) -> Result<String> {
    let text = typed.trim();
    let is_plain = text.chars().all(|c| (' '..='~').contains(&c) && !r#"<>\'"*"#.contains(c));
    if !is_plain || text.len() > MAX_DESCRIPTOR || !text.contains(|c: char| c.is_ascii_alphabetic()) {
        let message = format!(
            r#"must be at most {MAX_DESCRIPTOR} ASCII characters, with a letter, and with none of < > \ ' " *"#
        );
        return Err(Error::invalid("statement_descriptor", message));
    }
    Ok(text.to_owned())
}

fn line(field: &str, typed: String, most: usize) -> Result<String> {
    check::text(field, typed.trim(), most).map(|()| typed.trim().to_owned())
}

fn optional_line(field: &str, typed: Option<String>, most: usize) -> Result<Option<String>> {
    typed.map(|typed| line(field, typed, most)).transpose()
}
