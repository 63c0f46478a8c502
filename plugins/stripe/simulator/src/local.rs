//! OXXO, boleto and Pix: what each needs, and the slip that the buyer pays.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use crate::error::{Error, Result};
use crate::params::{Params, missing};
use crate::{codes, extras};

const HOUR: u64 = 3600;
const DAY: u64 = 24 * HOUR;
const TYPE: &str = "payment_method_data[type]";
const BILLING: &str = "payment_method_data[billing_details]";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Oxxo,
    Boleto,
    Pix,
}

/// A voucher or a Pix code.
#[derive(Clone)]
pub struct Slip {
    pub kind: Kind,
    pub code: String,
    pub expires_at: u64,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Oxxo => "oxxo",
            Self::Boleto => "boleto",
            Self::Pix => "pix",
        }
    }

    fn takes(self) -> (&'static str, RangeInclusive<u64>) {
        match self {
            Self::Oxxo => ("mxn", 1_000..=1_000_000),
            Self::Boleto => ("brl", 500..=4_999_999),
            Self::Pix => ("brl", 50..=u64::MAX),
        }
    }
}

impl Slip {
    pub fn read(params: &Params, amount: u64, currency: &str, now: u64) -> Result<Self> {
        let kind = match params.choice(TYPE, &["oxxo", "boleto", "pix"])?.ok_or_else(|| missing(TYPE))? {
            "oxxo" => Kind::Oxxo,
            "boleto" => Kind::Boleto,
            _ => Kind::Pix,
        };
        check_terms(params, kind, amount, currency)?;
        check_buyer(params, kind)?;
        let option = |field: &str, allowed: RangeInclusive<u64>, default| {
            let name = format!("payment_method_options[{}][{field}]", kind.name());
            let value = Some(params.integer(&name)?.unwrap_or(default)).filter(|value| allowed.contains(value));
            value.ok_or_else(|| Error::parameter(&name, format!("{name} is out of range.")))
        };
        // A voucher lasts until 23:59:59 in Mexico City or São Paulo.
        let end_of_day = |behind_utc: u64, days: u64| ((now - behind_utc) / DAY + days + 1) * DAY + behind_utc - 1;
        let expires_at = match kind {
            Kind::Oxxo => end_of_day(6 * HOUR, option("expires_after_days", 1..=7, 5)?),
            Kind::Boleto => end_of_day(3 * HOUR, option("expires_after_days", 0..=60, 3)?),
            Kind::Pix => now + option("expires_after_seconds", 60..=14 * DAY, 4 * HOUR)?,
        };
        let code = match kind {
            Kind::Oxxo => codes::digits(32),
            Kind::Boleto => codes::boleto_line(amount, (expires_at - 3 * HOUR) / DAY),
            Kind::Pix => codes::pix(amount),
        };
        Ok(Self { kind, code, expires_at })
    }

    pub fn next_action(&self, page_url: &str) -> Value {
        let Self { code, expires_at, .. } = self;
        let (name, details) = match self.kind {
            Kind::Oxxo => (
                "oxxo_display_details",
                json!({"number": code, "expires_after": expires_at, "hosted_voucher_url": page_url}),
            ),
            Kind::Boleto => (
                "boleto_display_details",
                json!({"number": code, "expires_at": expires_at, "hosted_voucher_url": page_url}),
            ),
            Kind::Pix => (
                "pix_display_qr_code",
                json!({"data": code, "expires_at": expires_at, "hosted_instructions_url": page_url}),
            ),
        };
        json!({"type": name, name: details})
    }

    /// Word of a voucher that was paid in time can come a day later.
    pub fn given_up_at(&self) -> u64 {
        self.expires_at + if self.kind == Kind::Pix { 0 } else { DAY }
    }
}

fn check_terms(params: &Params, kind: Kind, amount: u64, currency: &str) -> Result<()> {
    let (name, (own_currency, amounts)) = (kind.name(), kind.takes());
    let refuse = |field, fault: &str| Err(Error::parameter(field, format!("The payment method {name} {fault}.")));
    if !params.under("allowed_payment_method_types").any(|(_, allowed)| allowed == name) {
        return refuse(TYPE, "is not allowed for this PaymentIntent");
    }
    if currency != own_currency {
        return refuse("currency", &format!("takes only {own_currency}"));
    }
    if !amounts.contains(&amount) {
        return refuse("amount", "does not take this amount");
    }
    if params.get("capture_method") == Some("manual") {
        return refuse("capture_method", "cannot be captured later");
    }
    extras::descriptor(params, "statement_descriptor", 5).map(drop)
}

fn check_buyer(params: &Params, kind: Kind) -> Result<()> {
    let (name_field, email_field) = (format!("{BILLING}[name]"), format!("{BILLING}[email]"));
    let name = params.required(&name_field)?;
    params.email(&email_field)?.ok_or_else(|| missing(&email_field))?;
    let check_tax_id = |field: &str| match params.required(field)?.bytes().filter(u8::is_ascii_alphanumeric).count() {
        11 | 14 => Ok(()),
        _ => Err(Error::parameter(field, "The tax id must be a CPF or a CNPJ.").code("tax_id_invalid")),
    };
    match kind {
        Kind::Oxxo if name.split_whitespace().filter(|word| word.chars().count() > 1).count() < 2 => {
            Err(Error::parameter(&name_field, "OXXO needs a first and a last name, of two letters or more."))
        }
        Kind::Oxxo => Ok(()),
        Kind::Boleto => {
            for field in ["line1", "city", "state", "postal_code", "country"] {
                params.required(&format!("{BILLING}[address][{field}]"))?;
            }
            extras::address(params, &format!("{BILLING}[address]"))?;
            check_tax_id("payment_method_data[boleto][tax_id]")
        }
        Kind::Pix => check_tax_id(&format!("{BILLING}[tax_id]")),
    }
}
