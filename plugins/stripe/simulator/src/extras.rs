//! What a payment may carry besides its amount: language, statement text, shipping address and instalments.

use serde_json::{Value, json};

use crate::cards::Card;
use crate::error::{Error, Result};
use crate::params::{Params, missing};

pub const LOCALES: &[&str] = &[
    "auto", "ar", "bg", "cs", "da", "de", "el", "en", "en-GB", "es", "es-419", "et", "fi", "fil", "fr", "fr-CA", "he",
    "hi-IN", "hr", "hu", "id", "it", "ja", "ko", "lt", "lv", "ms", "mt", "nb", "nl", "pl", "pt", "pt-BR", "ro", "ru",
    "sk", "sl", "sv", "th", "tr", "vi", "zh", "zh-HK", "zh-TW",
];
pub const INSTALLMENTS_ENABLED: &str = "payment_method_options[card][installments][enabled]";
const PLAN: &str = "payment_method_options[card][installments][plan]";
const ADDRESS_FIELDS: [&str; 6] = ["city", "country", "line1", "line2", "postal_code", "state"];
/// 100 pesos.
const SMALLEST_INSTALLMENT: u64 = 10_000;

pub fn descriptor(params: &Params, name: &str, shortest: usize) -> Result<Option<String>> {
    let is_valid = |text: &str| {
        let has_letter = text.bytes().any(|byte| byte.is_ascii_alphabetic());
        text.len() >= shortest && text.is_ascii() && has_letter && !text.contains(['<', '>', '\\', '\'', '"', '*'])
    };
    match params.text(name, 22)? {
        Some(text) if !is_valid(&text) => Err(Error::parameter(name, "The statement descriptor is not valid.")),
        text => Ok(text),
    }
}

pub fn address(params: &Params, name: &str) -> Result<Value> {
    match params.under(name).find(|(field, _)| !ADDRESS_FIELDS.contains(field)) {
        Some((field, _)) => {
            Err(Error::parameter(name, format!("Unknown parameter: {field}")).code("parameter_unknown"))
        }
        None => Ok(params.under(name).collect()),
    }
}

pub fn shipping(params: &Params, name: &str) -> Result<Option<Value>> {
    if params.under(name).next().is_none() {
        return Ok(None);
    }
    params.required(&format!("{name}[address][line1]"))?;
    let recipient = params.required(&format!("{name}[name]"))?;
    Ok(Some(json!({"name": recipient, "address": address(params, &format!("{name}[address]"))?})))
}

pub fn has_plan(card: &Card, amount: u64, currency: &str, months: u64) -> bool {
    let is_mexican = card.country == "MX" && currency == "mxn";
    is_mexican && matches!(months, 3 | 6 | 9 | 12 | 18 | 24) && amount >= months * SMALLEST_INSTALLMENT
}

/// The number of months that a confirm asks for.
pub fn plan(params: &Params, card: &Card, amount: u64, currency: &str) -> Result<Option<u64>> {
    if params.under(PLAN).next().is_none() {
        return Ok(None);
    }
    for (field, only) in [("type", "fixed_count"), ("interval", "month")] {
        let name = format!("{PLAN}[{field}]");
        params.choice(&name, &[only])?.ok_or_else(|| missing(&name))?;
    }
    let months = params.required_integer(&format!("{PLAN}[count]"))?;
    if !params.flag(INSTALLMENTS_ENABLED)? || !has_plan(card, amount, currency, months) {
        let message = "The selected installment plan is not supported for this payment method.";
        return Err(Error::parameter(PLAN, message).code("payment_intent_invalid_parameter"));
    }
    Ok(Some(months))
}

pub fn plan_json(months: u64) -> Value {
    json!({"type": "fixed_count", "interval": "month", "count": months})
}
