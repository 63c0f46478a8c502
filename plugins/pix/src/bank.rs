//! Where each bank hosts the API, and an account's settings.

use apipay_plugin_sdk::{Account, SettingError};

use crate::key;

pub const CURRENCY: &str = "BRL";
pub const EXPONENT: u8 = 2;
/// An amount has at most ten digits before the point.
pub const MAX_MINOR: u64 = 999_999_999_999;

pub mod setting {
    pub const BANK: &str = "bank";
    pub const PIX_KEY: &str = "pix_key";
    pub const CLIENT_ID: &str = "client_id";
    pub const CLIENT_SECRET: &str = "client_secret";
    pub const CERTIFICATE: &str = "client_certificate";
    pub const ACCOUNT_NUMBER: &str = "account_number";
    pub const WEBHOOK_MTLS: &str = "webhook_mtls";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bank {
    Efi,
    Inter,
}

impl Bank {
    pub fn origin(self, livemode: bool) -> &'static str {
        match (self, livemode) {
            (Self::Efi, true) => "https://pix.api.efipay.com.br",
            (Self::Efi, false) => "https://pix-h.api.efipay.com.br",
            (Self::Inter, true) => "https://cdpj.partners.bancointer.com.br",
            (Self::Inter, false) => "https://cdpj-sandbox.partners.uatinter.co",
        }
    }

    /// What comes before the standard's paths.
    pub fn prefix(self) -> &'static str {
        match self {
            Self::Efi => "/v2",
            Self::Inter => "/pix/v2",
        }
    }
}

pub struct Merchant {
    pub bank: Bank,
    pub origin: &'static str,
    pub pix_key: String,
    pub client_id: String,
    pub account_number: Option<String>,
    pub demands_bank_certificate: bool,
}

impl Merchant {
    pub fn of(account: &Account) -> Result<Self, SettingError> {
        let bank = match account.require(setting::BANK)? {
            "efi" => Bank::Efi,
            "inter" => Bank::Inter,
            _ => return Err(SettingError::new(setting::BANK, "must be efi or inter")),
        };
        let pix_key = key::canonical(account.require(setting::PIX_KEY)?)
            .ok_or_else(|| SettingError::new(setting::PIX_KEY, "must have 1 to 77 characters"))?;
        Ok(Self {
            bank,
            origin: bank.origin(account.livemode),
            pix_key,
            client_id: account.require(setting::CLIENT_ID)?.trim().to_owned(),
            account_number: account.setting(setting::ACCOUNT_NUMBER).map(|typed| number_at(bank, typed)).transpose()?,
            demands_bank_certificate: account.setting(setting::WEBHOOK_MTLS) == Some("required"),
        })
    }
}

/// Inter takes the number with its check digit, and with no punctuation or leading zeros.
fn number_at(bank: Bank, typed: &str) -> Result<String, SettingError> {
    if bank != Bank::Inter {
        return Err(SettingError::new(setting::ACCOUNT_NUMBER, "is used by Inter only"));
    }
    let plain = typed.replace(['.', '-', ' '], "");
    let number = plain.trim_start_matches('0');
    if number.is_empty() || !number.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(SettingError::new(setting::ACCOUNT_NUMBER, "must be digits, such as 1234567-8"));
    }
    Ok(number.to_owned())
}
