use crate::amount::AmountError;
use crate::http::HttpError;
use crate::{GatewayError, Rejection, SecretError, SettingError};

/// What most calls return.
pub type Result<T, E = GatewayError> = std::result::Result<T, E>;

impl GatewayError {
    /// The gateway, or the plugin, refused. Nothing was done.
    pub fn rejected(message: impl Into<String>) -> Self {
        Self::Rejected(Rejection { message: message.into(), gateway_code: None })
    }

    /// As [`rejected`](Self::rejected), with the gateway's own code.
    pub fn rejected_with_code(message: impl Into<String>, gateway_code: impl Into<String>) -> Self {
        Self::Rejected(Rejection { message: message.into(), gateway_code: Some(gateway_code.into()) })
    }

    /// The credentials, or an answer, are of the other mode than the account. The host then takes no payment with it.
    pub fn wrong_mode(message: impl Into<String>) -> Self {
        Self::rejected_with_code(message, "wrong_mode")
    }

    /// One of the merchant's `gateway_params` cannot be used. `fault` reads after its name.
    pub fn invalid_parameter(name: &str, fault: impl std::fmt::Display) -> Self {
        Self::rejected_with_code(format!("gateway_params.{name} {fault}"), "invalid_parameter")
    }

    /// Nothing was sent, or the gateway turned it away unread.
    pub fn unavailable(message: impl Into<String>) -> Self {
        Self::Unavailable(message.into())
    }

    /// It may or may not have been done.
    pub fn unknown(message: impl Into<String>) -> Self {
        Self::Unknown(message.into())
    }

    /// The gateway has no such call.
    pub fn unsupported(message: impl Into<String>) -> Self {
        Self::Unsupported(message.into())
    }

    /// For an error that follows a request which did move money, where "nothing was done" would be false.
    pub fn into_unknown(self) -> Self {
        Self::unknown(self.message())
    }

    /// The text of any kind of error.
    pub fn message(&self) -> &str {
        match self {
            Self::Rejected(rejection) => &rejection.message,
            Self::Unavailable(message) | Self::Unknown(message) | Self::Unsupported(message) => message,
        }
    }
}

impl SettingError {
    /// Says which setting cannot work, and why.
    pub fn new(setting: impl Into<String>, message: impl Into<String>) -> Self {
        Self { setting: setting.into(), message: message.into() }
    }
}

impl SecretError {
    /// The cause, for an operator.
    pub fn reason(&self) -> String {
        match self {
            Self::NotSet(name) => format!("the account has no value for a secret: {name}"),
            Self::Denied(reason) | Self::Malformed(reason) => reason.clone(),
        }
    }
}

impl From<HttpError> for GatewayError {
    fn from(error: HttpError) -> Self {
        match error {
            HttpError::Denied(reason) => Self::rejected(reason),
            HttpError::NotSent(reason) => Self::Unavailable(reason),
            HttpError::NoAnswer(reason) => Self::Unknown(reason),
        }
    }
}

impl From<SecretError> for GatewayError {
    fn from(error: SecretError) -> Self {
        Self::rejected(error.reason())
    }
}

impl From<SettingError> for GatewayError {
    fn from(error: SettingError) -> Self {
        Self::rejected(format!("setting `{}`: {}", error.setting, error.message))
    }
}

/// An amount that cannot be read comes from an answer, so the request may have been carried out.
impl From<AmountError> for GatewayError {
    fn from(error: AmountError) -> Self {
        Self::Unknown(error.to_string())
    }
}
