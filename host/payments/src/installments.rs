//! The number of instalments, which both a create and a confirm may give.

use apipay_api_types::{Error, Result};

const MAX_INSTALLMENTS: u8 = 99;

/// The `installments` field, which may also be given as `text` in the map that is named `within`.
pub(crate) fn checked(field: Option<u8>, within: &str, text: Option<&String>) -> Result<Option<u8>> {
    let in_range = |name: &str, count: Option<u8>| {
        let count = count.filter(|count| (1..=MAX_INSTALLMENTS).contains(count));
        count.ok_or_else(|| Error::invalid(name, format!("must be a whole number from 1 to {MAX_INSTALLMENTS}")))
    };
    let field = field.map(|count| in_range("installments", Some(count))).transpose()?;
    let Some(text) = text.map(|text| text.trim()).filter(|text| !text.is_empty()) else { return Ok(field) };
    let name = format!("{within}.installments");
    match (field, in_range(&name, text.parse().ok())?) {
        (Some(field), key) if field != key => {
            Err(Error::invalid(name, format!("is {key}, but installments is {field}")))
        }
        (_, key) => Ok(Some(key)),
    }
}
