//! Checks of input that several use cases share. Each names the field at fault.

use std::{borrow::Cow, collections::BTreeMap};

use apipay_gateway::Params;
use apipay_types::{
    card::{is_card_number, mask_card_numbers},
    contact::{MAX_EMAIL, is_email},
};
use serde::{Deserialize, Deserializer, de};
use serde_json::Value;
use url::Url;

use crate::{Error, Result};

const MAX_URL: usize = 2_048;
const MAX_TAX_ID: usize = 40;
const MIN_TAX_ID_DIGITS: usize = 5;
const MAX_METADATA_PAIRS: usize = 50;
const MAX_METADATA_KEY: usize = 40;
const MAX_METADATA_VALUE: usize = 500;
const MAX_PARAMS: usize = 50;
const NO_CARD_NUMBERS: &str = "holds a card number. The hub never takes one: have the gateway turn it into a token";
const RESERVED_PREFIX: &str = "apipay_";

/// The values of a tuple of checks, or one error that names every field at fault:
/// `let ((), url) = check::all((check::text("name", name, 100), check::url("url", url)))?`.
pub fn all<C: Checks>(checks: C) -> Result<C::Values> {
    checks.values()
}

/// The same for the entries of a list.
pub fn each<T>(checks: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let checks: Vec<_> = checks.into_iter().collect();
    checks.iter().filter_map(|check| check.as_ref().err()).cloned().reduce(Error::and).map_or(Ok(()), Err)?;
    checks.into_iter().collect()
}

/// A tuple of results.
pub trait Checks {
    type Values;
    fn values(self) -> Result<Self::Values>;
}

macro_rules! tuples {
    ($(($($value:ident $index:tt),+))+) => {$(
        impl<$($value),+> Checks for ($(Result<$value>,)+) {
            type Values = ($($value,)+);
            fn values(self) -> Result<Self::Values> {
                each([$(self.$index.as_ref().map(drop).map_err(Error::clone)),+])?;
                Ok(($(self.$index?,)+))
            }
        }
    )+};
}

tuples! { (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4) (A 0, B 1, C 2, D 3, E 4, F 5) }

/// At most `max` characters, possibly none.
pub fn at_most(field: &str, value: &str, max: usize) -> Result<()> {
    if value.contains('\0') {
        return Err(Error::invalid(field, "must not contain a NUL character"));
    }
    if value.chars().count() > max {
        return Err(Error::invalid(field, format!("must be at most {max} characters")));
    }
    Ok(())
}

/// From 1 to `max` characters, not all of them blank.
pub fn text(field: &str, value: &str, max: usize) -> Result<()> {
    if value.trim().is_empty() {
        return Err(Error::invalid(field, "must not be empty"));
    }
    at_most(field, value, max)
}

/// [`text`], if there is a value.
pub fn optional_text(field: &str, value: Option<&str>, max: usize) -> Result<()> {
    value.map_or(Ok(()), |value| text(field, value, max))
}

/// An absolute `http` or `https` URL that carries no credentials.
pub fn url(field: &str, value: &str) -> Result<Url> {
    at_most(field, value, MAX_URL)?;
    // The parser would drop these in silence, and the text as given may end up in a header.
    if value.trim().contains(char::is_control) {
        return Err(Error::invalid(field, "must not contain control characters"));
    }
    let url = Url::parse(value).map_err(|error| Error::invalid(field, format!("must be an absolute URL ({error})")))?;
    if !matches!(url.scheme(), "http" | "https") {
        return Err(Error::invalid(field, "must start with https:// or http://"));
    }
    if !url.username().is_empty() || url.password().is_some() {
        return Err(Error::invalid(field, "must not contain a user name or password"));
    }
    Ok(url)
}

/// A scheme, a host and perhaps a port, returned as a browser would spell them.
pub fn origin(field: &str, value: &str) -> Result<String> {
    let url = url(field, value)?;
    let origin = url.origin().ascii_serialization();
    // A host may hold characters such as `;` and `*`, which mean something in a Content-Security-Policy.
    let plain = origin.chars().all(|c| c.is_ascii_alphanumeric() || "-._:/[]".contains(c));
    if !plain || url.path() != "/" || url.query().is_some() || url.fragment().is_some() {
        return Err(Error::invalid(field, "must be an origin such as https://shop.example, with no path or wildcard"));
    }
    Ok(origin)
}

pub fn email(field: &str, value: &str) -> Result<()> {
    text(field, value, MAX_EMAIL)?;
    if !is_email(value) {
        return Err(Error::invalid(field, "must be an email address, with no spaces"));
    }
    Ok(())
}

pub fn metadata(pairs: &BTreeMap<String, String>) -> Result<()> {
    if pairs.len() > MAX_METADATA_PAIRS {
        return Err(Error::invalid("metadata", format!("must have at most {MAX_METADATA_PAIRS} keys")));
    }
    for (key, value) in pairs {
        if !(1..=MAX_METADATA_KEY).contains(&key.chars().count()) {
            return Err(Error::invalid("metadata", format!("keys must be from 1 to {MAX_METADATA_KEY} characters")));
        }
        let field = format!("metadata.{key}");
        if key.to_ascii_lowercase().starts_with(RESERVED_PREFIX) {
            return Err(Error::invalid(field, format!("keys that start with {RESERVED_PREFIX} are reserved")));
        }
        at_most(&field, value, MAX_METADATA_VALUE)?;
    }
    Ok(())
}

/// A tax id of any country, with or without its punctuation. Its type and check digits are for the gateway's plugin.
pub fn tax_id(field: &str, value: &str) -> Result<()> {
    text(field, value, MAX_TAX_ID)?;
    let marks: Vec<char> = value.chars().filter(|c| !c.is_whitespace() && !".,-/".contains(*c)).collect();
    // A Mexican RFC begins with letters of a name, and a Brazilian CNPJ may be letters up to its two check digits.
    let plain = marks.iter().all(|c| c.is_ascii_alphanumeric() || "&Ññ".contains(*c));
    let is_cnpj = marks.len() == 14 && marks.iter().skip(12).all(char::is_ascii_digit);
    if !plain || !(is_cnpj || marks.iter().filter(|c| c.is_ascii_digit()).count() >= MIN_TAX_ID_DIGITS) {
        let message = format!(
            "must be a tax or national id, such as 12.345.678-5: at least {MIN_TAX_ID_DIGITS} digits, with only \
             letters, dots, hyphens and slashes among them"
        );
        return Err(Error::invalid(field, message));
    }
    Ok(())
}

/// A blank one is not taken as absent, since that would open the gateway's page in place of charging a card.
pub fn token(field: &str, given: &str) -> Result<String> {
    let token = given.trim();
    text(field, token, 4_096)?;
    if is_card_number(token) {
        return Err(Error::invalid(field, NO_CARD_NUMBERS));
    }
    no_card_number(field, token).map(|()| token.to_owned())
}

pub fn no_card_number(field: &str, value: &str) -> Result<()> {
    match mask_card_numbers(value) {
        Cow::Owned(_) => Err(Error::invalid(field, NO_CARD_NUMBERS)),
        Cow::Borrowed(_) => Ok(()),
    }
}

/// The body's `gateway_params` as text, with the query's over them.
pub fn gateway_params(body: Option<BTreeMap<String, Value>>, query: BTreeMap<String, String>) -> Result<Params> {
    let as_text = |(name, value)| match value {
        Value::Null => None,
        Value::String(text) => Some((name, text)),
        other => Some((name, other.to_string())),
    };
    let merged: BTreeMap<String, String> = body.into_iter().flatten().filter_map(as_text).chain(query).collect();
    if merged.len() > MAX_PARAMS {
        return Err(Error::invalid("gateway_params", format!("must have at most {MAX_PARAMS} keys")));
    }
    for (name, value) in &merged {
        at_most("gateway_params", name, 100)?;
        at_most(&format!("gateway_params.{name}"), value, 16_384)?;
    }
    Ok(merged.into_iter().collect())
}

/// For an optional text, which a form sends empty when nobody filled it in:
/// `#[serde(default, deserialize_with = "check::unless_blank")]`.
pub fn unless_blank<'de, D: Deserializer<'de>>(input: D) -> Result<Option<String>, D::Error> {
    Ok(Option::<String>::deserialize(input)?.filter(|text| !text.trim().is_empty()))
}

/// For a number whose absence means "all". JSON has no NaN, so a number that failed to parse is sent as `null`:
/// `#[serde(default, deserialize_with = "check::not_null")]`.
pub fn not_null<'de, T: Deserialize<'de>, D: Deserializer<'de>>(input: D) -> Result<Option<T>, D::Error> {
    let null = || de::Error::custom("must not be null: give a whole number, or leave the field out to mean all");
    Option::deserialize(input)?.map(Some).ok_or_else(null)
}

/// For a `...Patch` field of type `Option<Option<T>>`, which tells `null` (clear it) from absence (keep it):
/// `#[serde(default, deserialize_with = "check::nullable")]`.
pub fn nullable<'de, T: Deserialize<'de>, D: Deserializer<'de>>(input: D) -> Result<Option<Option<T>>, D::Error> {
    Option::deserialize(input).map(Some)
}
