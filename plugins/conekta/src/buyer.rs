//! The name, e-mail and phone that Conekta wants of every buyer.

use apipay_plugin_sdk::{GatewayError, Payer, Result, context};
use serde_json::{Value, json};

/// The chosen method's fields come before the payer's details.
pub fn describe(payer: &Payer) -> Result<Value> {
    let method = context::method();
    let detail = |name: &str, of_payer: &Option<String>| {
        let given = method.as_ref().and_then(|method| method.field(name)).or(of_payer.as_deref());
        let given = given.map(str::trim).filter(|value| !value.is_empty()).map(str::to_owned);
        given.ok_or_else(|| GatewayError::rejected(format!("Conekta needs the payer's {name}")))
    };
    Ok(json!({
        "name": detail("name", &payer.name)?,
        "email": detail("email", &payer.email)?,
        "phone": phone(&detail("phone", &payer.phone)?)?,
    }))
}

/// Conekta takes ten digits, or `+` and a country's code, with nothing between them.
fn phone(typed: &str) -> Result<String> {
    let digits: String = typed.chars().filter(char::is_ascii_digit).collect();
    let international = typed.trim_start_matches('(').starts_with('+');
    match digits.len() {
        8..=15 if international => Ok(format!("+{digits}")),
        10 => Ok(digits),
        12 if digits.starts_with("52") => Ok(format!("+{digits}")),
        _ => Err(GatewayError::rejected("the payer's phone must have 10 digits, or start with + and a country's code")),
    }
}
