//! The key alone chooses between real and test money, and does not show which. Conekta's word must agree with the account.

use apipay_plugin_sdk::{Account, GatewayError, Result};
use serde_json::json;

use crate::api;
use crate::objects::{Customer, List, Summary};

pub fn check(account: &Account, livemode: bool) -> Result<()> {
    match (livemode, account.livemode) {
        (true, false) => Err(GatewayError::wrong_mode("private_key is a live key, and this is a test account")),
        (false, true) => Err(GatewayError::wrong_mode("private_key is a test key, and this is a live account")),
        _ => Ok(()),
    }
}

pub fn check_key(account: &Account) -> Result<()> {
    let orders: List<Summary> = api::get("/orders", &[("limit", "1")])?;
    check(account, orders.items().iter().find_map(|order| order.livemode.0).map_or_else(mode_of_new_customer, Ok)?)
}

/// Only an object has a mode, and the balance has none. An account with no order must not find out by charging a card.
fn mode_of_new_customer() -> Result<bool> {
    let customer = json!({"name": "ApiPay Check", "email": "check@example.com", "phone": "+525555555555"});
    let customer: Customer = api::post("/customers", Some(customer))?;
    api::delete_customer(&customer.id);
    Ok(customer.livemode)
}
