//! Which kind of document a buyer's number is, by the rules of the seller's country.

use apipay_plugin_sdk::*;
use serde::Serialize;

use crate::seller::Site;

/// The parameter in which a merchant names the kind.
pub const KIND: &str = "identification_type";

#[derive(Serialize)]
pub struct Identification<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    number: String,
}

impl<'a> Identification<'a> {
    /// None if no kind is named and the number is of none that the country has.
    pub fn read(site: Site, written: &str, named: Option<&'a str>) -> Result<Option<Self>> {
        // People write these with dots, dashes and slashes. An RFC can hold an Ñ or an ampersand.
        let number: String = written.to_uppercase().chars().filter(|c| c.is_alphanumeric() || *c == '&').collect();
        if number.bytes().filter(u8::is_ascii_digit).count() < 5 || number.chars().count() > 20 {
            return Err(GatewayError::rejected_with_code("payer.tax_id is not a tax id", "invalid_payer"));
        }
        Ok(named.or_else(|| kind_of(site, &number)).map(|kind| Self { kind, number }))
    }

    pub fn is_of_a_company(&self) -> bool {
        match self.kind {
            "CNPJ" | "NIT" => true,
            "CUIT" => self.number.starts_with('3'),
            "RUC" => self.number.starts_with("20"),
            "RFC" => self.number.chars().count() == 12,
            _ => false,
        }
    }
}

/// For a number that [`Identification::read`] could not place.
pub fn unknown_kind(site: Site) -> GatewayError {
    let kinds = match site.id {
        "MLA" => "DNI or CUIT",
        "MLB" => "CPF or CNPJ",
        "MLC" => "RUT",
        "MCO" => "CC or NIT",
        "MLM" => "RFC or CURP",
        "MPE" => "DNI, CE or RUC",
        _ => "CI or RUT",
    };
    let message =
        format!("payer.tax_id is not a valid {kinds}; for another document, name it in gateway_params.{KIND}");
    GatewayError::rejected_with_code(message, "invalid_payer")
}

fn kind_of(site: Site, number: &str) -> Option<&'static str> {
    let digits = number.bytes().all(|byte| byte.is_ascii_digit());
    Some(match (site.id, number.chars().count(), digits) {
        ("MLA", 7..=8, true) | ("MPE", 8, true) => "DNI",
        ("MLA", 11, true) => "CUIT",
        ("MLB", 11, true) if has_brazilian_check_digits(number, 11) => "CPF",
        // A newer CNPJ can have letters.
        ("MLB", 14, _) if has_brazilian_check_digits(number, 9) => "CNPJ",
        ("MLC", 7..=9, _) if has_chilean_check_digit(number) => "RUT",
        // A company's has nine digits, and perhaps its check digit. No person's is in that range.
        ("MCO", 9..=10, true) if number.starts_with(['8', '9']) => "NIT",
        ("MCO", 5..=10, true) => "CC",
        ("MLM", 12, _) if has_date_after_letters(number, 3) => "RFC",
        ("MLM", 13, _) if has_date_after_letters(number, 4) => "RFC",
        ("MLM", 18, _) if has_date_after_letters(number, 4) => "CURP",
        ("MPE", 9, true) => "CE",
        ("MPE", 11, true) => "RUC",
        ("MLU", 7..=8, true) => "CI",
        // Mercado Pago has no kind for Uruguay's RUT.
        ("MLU", 12, true) => "Otro",
        _ => return None,
    })
}

/// Modulo 11, with weights that run from 2 to `highest_weight` from the right, and again.
fn remainder(body: &[u8], highest_weight: u32) -> u32 {
    let weighted = body.iter().rev().zip((2..=highest_weight).cycle());
    weighted.map(|(byte, weight)| u32::from(byte.saturating_sub(b'0')) * weight).sum::<u32>() % 11
}

fn has_brazilian_check_digits(number: &str, highest_weight: u32) -> bool {
    let ends_in_check_digit = |bytes: &[u8]| {
        bytes.split_last().is_some_and(|(last, body)| {
            let remainder = remainder(body, highest_weight);
            char::from(*last).to_digit(10) == Some(if remainder < 2 { 0 } else { 11 - remainder })
        })
    };
    let bytes = number.as_bytes();
    ends_in_check_digit(bytes) && bytes.split_last().is_some_and(|(_, shorter)| ends_in_check_digit(shorter))
}

fn has_chilean_check_digit(number: &str) -> bool {
    number.as_bytes().split_last().is_some_and(|(last, body)| {
        let written = if *last == b'K' { Some(10) } else { char::from(*last).to_digit(10) };
        body.iter().all(u8::is_ascii_digit) && written == Some((11 - remainder(body, 7)) % 11)
    })
}

fn has_date_after_letters(number: &str, letters: usize) -> bool {
    number.chars().take(letters + 6).enumerate().all(|(position, c)| c.is_ascii_digit() == (position >= letters))
}
