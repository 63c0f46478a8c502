//! More about the call that is running. `wit/context.wit` documents each.

#![allow(missing_docs)]

use crate::host::context as host;
pub use crate::wit::context::{Address, CardUse, ChosenMethod, Initiator, Item};
use crate::{GatewayError, ParamsExt, Result};

pub fn method() -> Option<ChosenMethod> {
    host::method()
}

pub fn saved_card_use() -> Option<CardUse> {
    host::saved_card_use()
}

pub fn locale() -> Option<String> {
    host::locale()
}

pub fn statement_descriptor() -> Option<String> {
    host::statement_descriptor()
}

pub fn items() -> Vec<Item> {
    host::items()
}

pub fn shipping() -> Option<Address> {
    host::shipping()
}

pub fn buyer_ip() -> Option<String> {
    host::buyer_ip()
}

pub fn webhook_suffix() -> Option<String> {
    host::webhook_suffix()
}

impl ChosenMethod {
    /// A field, if it was given.
    pub fn field(&self, name: &str) -> Option<&str> {
        self.fields.value(name)
    }

    /// A field that the method requires.
    pub fn require(&self, name: &str) -> Result<&str> {
        self.field(name).ok_or_else(|| GatewayError::rejected(format!("method_fields.{name} is required")))
    }
}
