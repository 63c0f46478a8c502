//! What a gateway may do besides [`Gateway`]. Name each one that a plugin has in [`export_gateway!`](crate::export_gateway).

use crate::{Account, CardOutcome, CardRequest, FieldOption, Gateway, GatewayError, Method, Registration, Result};

/// The ways to pay that a buyer can name. The host draws and checks their fields, and
/// [`context::method`](crate::context::method) tells `create_payment` which was chosen.
pub trait Methods: Gateway {
    /// No I/O.
    fn methods(account: &Account) -> Vec<Method>;

    /// The options of a field that lists none, such as the gateway's banks.
    #[allow(unused_variables)]
    fn options(account: &Account, method: &str, field: &str) -> Result<Vec<FieldOption>> {
        Err(GatewayError::unsupported(format!("this gateway has no options for {method}'s {field}")))
    }
}

/// Saving a card with no redirect.
pub trait Cards: Gateway {
    /// It must move no money.
    fn save_card(account: &Account, request: &CardRequest) -> Result<CardOutcome>;
}

/// Doing at the gateway what an operator would otherwise do in its dashboard.
pub trait Setup: Gateway {
    /// Has the gateway post to `account.webhook_url`. Only with `replace` may it put out another system's URL.
    fn register_webhook(account: &Account, replace: bool) -> Result<Registration>;
}
