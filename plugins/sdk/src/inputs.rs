//! Reading what the host passes in.

use serde::de::DeserializeOwned;

use crate::{Account, GatewayError, KnownCharge, Money, Payment, Result, SettingError, Webhook};

/// Look-up by name in [`Params`](crate::Params).
pub trait ParamsExt {
    /// The first value of this name that is not empty.
    fn value(&self, name: &str) -> Option<&str>;

    /// Refuses a parameter that has a value and is not among `names`. Call it before charging a token or a saved
    /// card, where nobody would see that one was dropped.
    fn allow_only(&self, names: &[&str]) -> Result<()>;
}

impl ParamsExt for [(String, String)] {
    fn value(&self, name: &str) -> Option<&str> {
        self.iter().find(|(key, value)| key == name && !value.is_empty()).map(|(_, value)| value.as_str())
    }

    fn allow_only(&self, names: &[&str]) -> Result<()> {
        let Some((name, _)) = self.iter().find(|(name, value)| !value.is_empty() && !names.contains(&name.as_str()))
        else {
            return Ok(());
        };
        let taken = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
        Err(GatewayError::invalid_parameter(name, format!("is not used by this way of paying, which takes {taken}")))
    }
}

pub(crate) fn header<'a>(headers: &'a [(String, String)], name: &str) -> Option<&'a str> {
    headers.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
}

impl Account {
    /// A setting that is not secret, if it has a value.
    pub fn setting(&self, name: &str) -> Option<&str> {
        self.settings.value(name)
    }

    /// A setting that must have a value.
    pub fn require(&self, name: &str) -> Result<&str, SettingError> {
        self.setting(name).ok_or_else(|| SettingError::new(name, "is required"))
    }

    /// Whether the operator has entered this secret.
    pub fn has_secret(&self, name: &str) -> bool {
        self.secrets.iter().any(|secret| secret == name)
    }
}

impl Money {
    /// An amount in ISO 4217 minor units.
    pub fn new(minor: u64, currency: impl Into<String>) -> Self {
        Self { minor, currency: currency.into() }
    }
}

impl Payment {
    /// Another amount in this payment's currency.
    pub fn money(&self, minor: u64) -> Money {
        Money::new(minor, &self.amount.currency)
    }

    /// A charge that the host has recorded.
    pub fn charge(&self, reference: &str) -> Option<&KnownCharge> {
        self.charges.iter().find(|charge| charge.reference == reference)
    }
}

impl Webhook {
    /// A header, in any letter case.
    pub fn header(&self, name: &str) -> Option<&str> {
        header(&self.headers, name)
    }

    /// The body as JSON.
    pub fn json<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_slice(&self.body).map_err(unreadable_event)
    }

    /// The body as a form. [`Params`](crate::Params) takes any.
    pub fn form<T: DeserializeOwned>(&self) -> Result<T> {
        serde_urlencoded::from_bytes(&self.body).map_err(unreadable_event)
    }
}

fn unreadable_event(error: impl std::fmt::Display) -> GatewayError {
    GatewayError::rejected(format!("the event cannot be read: {error}"))
}
