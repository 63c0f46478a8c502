//! The buyer's details, in the forms that Wompi takes.

use apipay_plugin_sdk::context;
use serde::Serialize;

/// The ten digits of a Colombian number, however it was written.
pub fn national_number(phone: &str) -> Option<String> {
    let digits: String = phone.chars().filter(char::is_ascii_digit).collect();
    let national = match digits.strip_prefix("57") {
        Some(rest) if rest.len() == 10 => rest,
        _ if phone.trim_start().starts_with('+') => return None,
        _ => &digits,
    };
    (national.len() == 10).then(|| national.to_owned())
}

/// `573001234567`.
pub fn full_number(phone: &str) -> Option<String> {
    national_number(phone).map(|national| format!("57{national}"))
}

#[derive(Serialize)]
pub struct Shipping {
    pub address_line_1: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub address_line_2: Option<String>,
    pub country: String,
    pub region: String,
    pub city: String,
    pub phone_number: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub postal_code: Option<String>,
}

/// None unless it is complete, since Wompi refuses an address with no city, region or phone.
pub fn shipping(phone: Option<&str>) -> Option<Shipping> {
    let address = context::shipping()?;
    Some(Shipping {
        address_line_1: address.line1,
        address_line_2: address.line2,
        country: address.country,
        region: address.state?,
        city: address.city?,
        phone_number: full_number(phone?)?,
        name: address.name,
        postal_code: address.postal_code,
    })
}
