//! What an operator enters for an account.

use apipay_plugin_sdk::{Account, GatewayError, Result, SecretUse, Setting, SettingError};

pub const PUBLIC_KEY: &str = "public_key";
pub const PRIVATE_KEY: &str = "private_key";
pub const INTEGRITY_SECRET: &str = "integrity_secret";
pub const EVENTS_SECRET: &str = "events_secret";
const REFUNDS_API: &str = "refunds_api";
const CHECKOUT_URL: &str = "checkout_url";

pub const WOMPI_PAGE: &str = "https://checkout.wompi.co/p/";

pub fn all() -> [Setting; 6] {
    [
        Setting::text(PUBLIC_KEY, "Public key").help("Under Developers. It starts with pub_test_ or pub_prod_."),
        Setting::secret(PRIVATE_KEY, "Private key", SecretUse::header("authorization"))
            .help("It starts with prv_test_ or prv_prod_."),
        Setting::secret(INTEGRITY_SECRET, "Integrity secret", SecretUse::Digest)
            .help("It starts with test_integrity_ or prod_integrity_."),
        Setting::secret(EVENTS_SECRET, "Events secret", SecretUse::Digest)
            .help("It starts with test_events_ or prod_events_."),
        Setting::text(REFUNDS_API, "Refunds API")
            .help("Turn it on if Wompi has enabled it for you. Without it only a card's whole payment can be voided.")
            .choices(&["off", "on"])
            .default_value("off"),
        Setting::text(CHECKOUT_URL, "Hosted page's URL")
            .help("Leave it empty. A test account can name a simulator's page here.")
            .optional(),
    ]
}

pub fn has_refunds_api(account: &Account) -> bool {
    account.setting(REFUNDS_API) == Some("on")
}

pub fn page_url(account: &Account) -> Result<&str, SettingError> {
    match account.setting(CHECKOUT_URL) {
        None => Ok(WOMPI_PAGE),
        Some(_) if account.livemode => Err(SettingError::new(CHECKOUT_URL, "can be set only on a test account")),
        Some(url) if url.starts_with("https://") || url.starts_with("http://") => Ok(url),
        Some(_) => Err(SettingError::new(CHECKOUT_URL, "must start with https:// or http://")),
    }
}

/// The API has an origin for each mode, but the hosted page has one for both: there the public key alone decides
/// whether money is real.
pub fn check_mode(account: &Account) -> Result<()> {
    let key = account.require(PUBLIC_KEY)?;
    match (key.starts_with("pub_prod_"), key.starts_with("pub_test_"), account.livemode) {
        (true, _, false) => Err(GatewayError::wrong_mode("public_key is a live key, and this is a test account")),
        (_, true, true) => Err(GatewayError::wrong_mode("public_key is a test key, and this is a live account")),
        (false, false, _) => Err(GatewayError::rejected("public_key must start with pub_test_ or pub_prod_")),
        _ => Ok(()),
    }
}
