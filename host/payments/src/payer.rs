//! Checks of what both a create and a confirm may say about the buyer.

use apipay_api_types::{Error, Result, check, payments::Payer};
use apipay_gateway as gateway;

const MAX_INSTALLMENTS: u8 = 99;

pub(crate) fn details(email: Option<String>, payer: Option<Payer>) -> Result<gateway::Payer> {
    let Payer { name, tax_id, phone } = payer.unwrap_or_default();
    let [email, name, tax_id, phone] = [email, name, tax_id, phone].map(|text| text.map(|text| text.trim().to_owned()));
    email.iter().try_for_each(|email| check::email("email", email))?;
    check::optional_text("payer.name", name.as_deref(), 200)?;
    tax_id.iter().try_for_each(|tax_id| check::tax_id("payer.tax_id", tax_id))?;
    check::optional_text("payer.phone", phone.as_deref(), 40)?;
    Ok(gateway::Payer { email, name, tax_id, phone })
}

/// The `installments` field, which may also be given as `text` in the map that is named `within`.
pub(crate) fn installments(field: Option<u8>, within: &str, text: Option<&String>) -> Result<Option<u8>> {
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
