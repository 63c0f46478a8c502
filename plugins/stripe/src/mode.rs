//! The key alone chooses between real and test money, so Stripe's word on it must agree with the account.

use apipay_plugin_sdk::{Account, GatewayError, Result};

use crate::api;
use crate::objects::Balance;

pub fn check(account: &Account, livemode: bool) -> Result<()> {
    match (livemode, account.livemode) {
        (true, false) => Err(GatewayError::wrong_mode("secret_key is a live key, and this is a test account")),
        (false, true) => Err(GatewayError::wrong_mode("secret_key is a test key, and this is a live account")),
        _ => Ok(()),
    }
}

pub fn check_key(account: &Account) -> Result<()> {
    let response = api::fetch("/v1/balance", &[])?;
    match api::read::<Balance>(&response) {
        Ok(balance) => check(account, balance.livemode),
        // A restricted key may be able to charge all the same. Stripe's refusal quotes how it starts.
        Err(refusal) if response.status == 403 => {
            let message = refusal.message();
            match (message.contains("k_live_"), message.contains("k_test_")) {
                (true, _) => check(account, true).and(Err(refusal)),
                (_, true) => check(account, false).and(Err(refusal)),
                _ if account.livemode => Err(refusal),
                _ => Err(GatewayError::unavailable(format!(
                    "secret_key must be allowed to read the balance, which shows that it is a test key: {message}"
                ))),
            }
        }
        Err(error) => Err(error),
    }
}
