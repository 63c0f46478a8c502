//! What an operator enters for an account.

use apipay_plugin_sdk::{Account, SecretUse, Setting, SettingError};

use crate::methods::Local;

pub const SECRET_KEY: &str = "secret_key";
pub const WEBHOOK_SECRET: &str = "webhook_secret";
const METHODS: &str = "methods";
const INSTALLMENTS: &str = "installments";

pub fn all() -> [Setting; 4] {
    [
        Setting::secret(SECRET_KEY, "Secret key", SecretUse::header("authorization"))
            .help("Under Developers, API keys. It starts with sk_, or with rk_ if it is restricted."),
        Setting::secret(WEBHOOK_SECRET, "Webhook signing secret", SecretUse::Hmac)
            .help("Shown once you add this account's webhook URL at Stripe. It starts with whsec_.")
            .optional(),
        Setting::text(METHODS, "Payment methods")
            .help("Those that Stripe has turned on for you, with commas between: card, oxxo, boleto, pix.")
            .default_value("card"),
        Setting::text(INSTALLMENTS, "Monthly instalments")
            .help("Meses sin intereses, for an account in Mexico. Stripe charges you a fee for them.")
            .choices(&["off", "on"])
            .default_value("off"),
    ]
}

/// The account's methods besides cards, which every account has.
pub fn local_methods(account: &Account) -> Result<Vec<Local>, SettingError> {
    let listed = account.setting(METHODS).unwrap_or_default().to_ascii_lowercase();
    let names: Vec<&str> = listed.split([',', ' ']).filter(|name| !name.is_empty()).collect();
    match names.iter().find(|name| **name != "card" && Local::named(name).is_none()) {
        Some(name) => Err(SettingError::new(METHODS, format!("lists {name}, and takes card, oxxo, boleto and pix"))),
        None => Ok(Local::ALL.into_iter().filter(|method| names.contains(&method.id())).collect()),
    }
}

pub fn has_installments(account: &Account) -> bool {
    account.setting(INSTALLMENTS) == Some("on")
}
