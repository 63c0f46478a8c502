//! What is known of an account's credentials, and whether that lets it take money.

use std::sync::{Mutex, PoisonError};

use apipay_domain::{Timestamp, gateway::GatewayError, now};
use apipay_store::{
    Store,
    registry::{CheckStatus, CredentialCheck},
};
use tokio::time::Instant;

use super::{Account, settings::Settings};
use crate::{Result, plugins::Version};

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
pub enum Asker {
    Person,
    Hub,
}

pub struct Credentials {
    known: Mutex<Option<CredentialCheck>>,
    /// Held through a check, so that a burst of payments makes one. It holds the time at which the last one ended.
    pub checking: tokio::sync::Mutex<Option<Instant>>,
}

impl Finding {
    /// The first check of settings that are being saved at `saved_at`.
    pub(super) fn of_new_settings(&self, saved_at: Timestamp) -> CredentialCheck {
        CredentialCheck { settings_saved_at: Some(saved_at), ..self.after(None, Asker::Person) }
    }

    /// What is known once this follows `earlier`, on the same settings.
    fn after(&self, earlier: Option<&CredentialCheck>, asker: Asker) -> CredentialCheck {
        let clears = asker == Asker::Person && matches!(self.status, CheckStatus::Ok | CheckStatus::Unsupported);
        match earlier {
            Some(marked) if marked.status == CheckStatus::WrongMode && !clears => marked.clone(),
            _ => CredentialCheck {
                status: self.status,
                message: self.error.as_ref().map(ToString::to_string),
                checked_at: now(),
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

    fn with<T>(&self, read: impl FnOnce(&mut Option<CredentialCheck>) -> T) -> T {
        read(&mut self.known.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub(super) fn last_check(&self) -> Option<CredentialCheck> {
        self.with(|known| known.clone())
    }

    pub fn status(&self) -> Option<CheckStatus> {
        self.with(|known| known.as_ref().map(|check| check.status))
    }

    /// Whether their mode is still to be found out.
    pub fn are_unproven(&self) -> bool {
        self.with(|known| known.as_ref().is_none_or(|check| !check.passed && check.status != CheckStatus::WrongMode))
    }

    /// Whether another check may learn more: the last one failed, or was an older version's.
    pub fn are_worth_checking(&self, on: &Version) -> bool {
        let is_older = |version: &str| {
            version != on.plugin.version && version.parse::<semver::Version>().is_ok_and(|number| number < on.number)
        };
        self.with(|known| {
            known.as_ref().is_none_or(|check| match check.status {
                CheckStatus::WrongMode => false,
                CheckStatus::Ok | CheckStatus::Unsupported => is_older(&check.version),
                CheckStatus::Rejected | CheckStatus::Fault | CheckStatus::Unavailable => true,
            })
        })
    }
}

impl Account {
    /// Whether a payment that began at this time surely did so on the present settings.
    pub(crate) fn had_its_settings_at(&self, at: Timestamp) -> bool {
        let saved_at = self.credentials.with(|known| known.as_ref()?.settings_saved_at);
        saved_at.unwrap_or(self.updated_at) <= at
    }

    /// Why the account may take no money now.
    pub(crate) fn credentials_problem(&self) -> Option<String> {
        self.credentials.with(|known| {
            let check = known.as_ref()?;
            let cause = check.message.as_deref().unwrap_or_default();
            match check.status {
                CheckStatus::WrongMode => Some(wrong_mode(self.scope.livemode, cause)),
                _ if !check.passed => Some(format!(
                    "The account takes no payment until a check of its credentials passes. The last one failed: {cause}"
                )),
                _ => None,
            }
        })
    }

    /// Takes in a finding on this node at once, and stores it for the others. Gives whether it stored anything.
    pub(crate) async fn learn(&self, store: &Store, finding: &Finding, asker: Asker) -> Result<bool> {
        let is_news = self.credentials.with(|known| {
            let next = finding.after(known.as_ref(), asker);
            let is_news = known.as_ref().is_none_or(|old| old.status != next.status || old.version != next.version);
            *known = Some(next);
            is_news
        });
        // Each write makes every node load the tenant's accounts again.
        if !is_news && asker == Asker::Hub {
            return Ok(false);
        }
        let mut tx = store.tenant(self.scope.tenant_id).await?;
        let revision = tx.begin_account_change().await?;
        let Some(row) = tx.gateway_account(self.id).await? else { return Ok(false) };
        // The finding says nothing of settings that were saved while the gateway was being asked.
        if Settings::open(&row, store.keyring())? != self.settings || row.endpoint_override != self.endpoint_origin() {
            return Ok(false);
        }
        tx.set_credential_check(self.id, &finding.after(row.credential_check.as_ref(), asker), revision).await?;
        tx.commit().await?;
        Ok(true)
    }
}

pub(super) fn wrong_mode(livemode: bool, cause: &str) -> String {
    let (own, other) = if livemode { ("live", "test") } else { ("test", "live") };
    format!("This is a {own} account, and its credentials are for {other} mode: {cause}")
}
