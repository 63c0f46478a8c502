//! What is known of an account's credentials, and whether that lets it take money.

use apipay_gateway::GatewayError;
use apipay_types::Timestamp;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use crate::catalog::Version;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum CheckStatus {
    Ok,
    /// Live credentials on a test account, or the reverse.
    WrongMode,
    Rejected,
    /// The plugin has no check.
    Unsupported,
    /// The plugin crashed, though the gateway was not down.
    Fault,
    /// The gateway could not be asked.
    Unavailable,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CredentialCheck {
    pub status: CheckStatus,
    pub message: Option<String>,
    pub checked_at: Timestamp,
    /// The plugin's version that made it.
    pub version: String,
    /// This check, or an earlier one of the same settings, lets the account take payments.
    pub passed: bool,
    /// Unknown for settings that were saved with no check.
    pub settings_saved_at: Option<Timestamp>,
}

/// What one call showed of the credentials.
pub struct Finding {
    pub status: CheckStatus,
    /// It is enough to let the account take payments.
    pub passes: bool,
    pub error: Option<GatewayError>,
    pub version: String,
}

/// Who wanted a check.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Requester {
    Person,
    Hub,
}

pub struct Credentials {
    pub known: Mutex<Option<CredentialCheck>>,
    /// Held through a check, so that a burst of payments makes one. It holds the time at which the last one ended.
    pub checking: tokio::sync::Mutex<Option<Instant>>,
}

impl Finding {
    /// The first check of settings that are being saved at `saved_at`.
    pub(super) fn of_new_settings(&self, saved_at: Timestamp) -> CredentialCheck {
        CredentialCheck { settings_saved_at: Some(saved_at), ..self.after(None, Requester::Person, saved_at) }
    }

    /// What is known once this follows `earlier`, on the same settings.
    pub(super) fn after(
        &self,
        earlier: Option<&CredentialCheck>,
        requester: Requester,
        now: Timestamp,
    ) -> CredentialCheck {
        let clears =
            requester == Requester::Person && matches!(self.status, CheckStatus::Ok | CheckStatus::Unsupported);
        match earlier {
            Some(marked) if marked.status == CheckStatus::WrongMode && !clears => marked.clone(),
            _ => CredentialCheck {
                status: self.status,
                message: self.error.as_ref().map(ToString::to_string),
                checked_at: now,
                version: self.version.clone(),
                passed: self.passes || earlier.is_some_and(|check| check.passed),
                settings_saved_at: earlier.and_then(|check| check.settings_saved_at),
            },
        }
    }
}

impl Credentials {
    pub(super) fn new(known: Option<CredentialCheck>) -> Self {
        Self { known: Mutex::new(known), checking: tokio::sync::Mutex::default() }
    }

    pub fn status(&self) -> Option<CheckStatus> {
        self.known.lock().as_ref().map(|check| check.status)
    }

    pub fn are_of_other_mode(&self) -> bool {
        self.status() == Some(CheckStatus::WrongMode)
    }

    /// Whether their mode is still to be found out.
    pub fn are_unproven(&self) -> bool {
        self.known.lock().as_ref().is_none_or(|check| !check.passed && check.status != CheckStatus::WrongMode)
    }

    /// Whether another check may learn more: the last one failed, or was an older version's.
    pub fn are_worth_checking(&self, on: &Version) -> bool {
        let is_older = |version: &str| {
            version != on.plugin.version && version.parse::<semver::Version>().is_ok_and(|number| number < on.number)
        };
        self.known.lock().as_ref().is_none_or(|check| match check.status {
            CheckStatus::WrongMode => false,
            CheckStatus::Ok | CheckStatus::Unsupported => is_older(&check.version),
            CheckStatus::Rejected | CheckStatus::Fault | CheckStatus::Unavailable => true,
        })
    }

    /// Why the account may take no money now.
    pub fn problem(&self, livemode: bool) -> Option<String> {
        let known = self.known.lock();
        let check = known.as_ref()?;
        let cause = check.message.as_deref().unwrap_or_default();
        match check.status {
            CheckStatus::WrongMode => Some(wrong_mode(livemode, cause)),
            _ if !check.passed => Some(format!(
                "The account takes no payment until a check of its credentials passes. The last one failed: {cause}"
            )),
            _ => None,
        }
    }
}

pub(super) fn wrong_mode(livemode: bool, cause: &str) -> String {
    let (own, other) = if livemode { ("live", "test") } else { ("test", "live") };
    format!("This is a {own} account, and its credentials are for {other} mode: {cause}")
}
