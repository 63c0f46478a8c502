//! A gateway account as payments use it.

use std::sync::{Arc, Mutex, PoisonError};

use apipay_domain::{
    AccountId, Scope, Timestamp,
    gateway::{AccountInfo, Capabilities, Manifest, PluginRef},
    now,
};
use apipay_runtime::Secrets;
use apipay_store::{Keyring, StoreError, registry::AccountRow};
use tokio::sync::OnceCell;
use url::Url;

use super::{credentials::Credentials, settings::Settings};
use crate::{
    Config, Result,
    gateways::{Breaker, Share},
    plugins::{Catalog, Version},
};

pub struct Account {
    pub id: AccountId,
    pub scope: Scope,
    pub gateway_id: String,
    pub plugin: PluginRef,
    /// False stops new payments only.
    pub enabled: bool,
    /// The plugin's name for buyers.
    pub name: String,
    pub webhook_url: String,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
    pub(crate) endpoint_override: Option<Url>,
    pub(crate) revision: i64,
    pub(crate) chosen_revision: i64,
    pub(crate) share: Share,
    pub(crate) breaker: Breaker,
    pub(crate) credentials: Credentials,
    pub(super) settings: Settings,
    pub(super) state_formats: Vec<i64>,
    bindings: Mutex<Vec<Arc<Binding>>>,
}

/// An account on one version of its plugin.
pub struct Binding {
    pub version: Arc<Version>,
    pub info: Arc<AccountInfo>,
    pub secrets: Arc<Secrets>,
    /// Why the account's settings do not suit this version.
    pub problem: Option<String>,
    pub capabilities: OnceCell<Arc<Capabilities>>,
}

impl Account {
    pub(super) fn new(
        row: AccountRow,
        keyring: &Keyring,
        config: &Config,
        catalog: &Catalog,
        share: Share,
    ) -> Result<Self> {
        let settings = Settings::open(&row, keyring)?;
        let plugin = PluginRef { id: row.plugin_id, version: row.plugin_version };
        Ok(Self {
            id: row.id,
            scope: Scope { tenant_id: row.tenant_id, livemode: row.livemode },
            name: catalog.get(&plugin).map_or(&plugin.id, |version| &version.manifest.name).clone(),
            webhook_url: config.public(&format!("/v1/gateways/{}/webhooks/{}", row.gateway_id, row.id)),
            gateway_id: row.gateway_id,
            plugin,
            enabled: row.enabled,
            created_at: row.created_at,
            updated_at: row.updated_at,
            endpoint_override: row.endpoint_override.map(|url| url.parse()).transpose().map_err(StoreError::corrupt)?,
            revision: row.revision,
            chosen_revision: row.chosen_revision,
            share,
            breaker: Breaker::default(),
            credentials: Credentials::new(row.credential_check),
            settings,
            state_formats: row.state_formats,
            bindings: Mutex::default(),
        })
    }

    pub(crate) fn endpoint_origin(&self) -> Option<String> {
        self.endpoint_override.as_ref().map(|url| url.origin().ascii_serialization())
    }

    pub(crate) fn binding(&self, version: &Arc<Version>) -> Arc<Binding> {
        let mut bindings = self.bindings.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = bindings.iter().find(|binding| binding.version.digest == version.digest) {
            return known.clone();
        }
        let manifest = &version.manifest;
        let info = AccountInfo {
            id: self.id.to_string(),
            livemode: self.scope.livemode,
            settings: self.settings.shown(manifest).collect(),
            secrets: self.settings.secret_names(manifest),
            webhook_url: self.webhook_url.clone(),
        };
        let problem = self.settings.check(manifest).err();
        let binding = Arc::new(Binding {
            version: version.clone(),
            info: Arc::new(info),
            secrets: Arc::new(self.settings.secrets(manifest)),
            problem: problem.map(|error| format!("The account does not suit {}: {}", version.plugin, error.detail)),
            capabilities: OnceCell::new(),
        });
        bindings.push(binding.clone());
        binding
    }

    /// Why the account cannot be put on `version` as it stands.
    pub(crate) fn misfit(&self, version: &Arc<Version>) -> Option<String> {
        self.binding(version).problem.clone().or_else(|| self.unreadable_state(&version.manifest))
    }

    pub(super) fn unreadable_state(&self, manifest: &Manifest) -> Option<String> {
        let reads = |format: i64| u32::try_from(format).is_ok_and(|format| manifest.reads_state_format(format));
        let format = self.state_formats.iter().find(|format| !reads(**format))?;
        Some(format!("{} cannot read state format {format}, in which the account keeps state.", manifest.plugin_ref()))
    }

    /// The secrets as they were before a recent change, which a gateway may still sign with.
    pub(crate) fn replaced_secrets(&self, binding: &Binding) -> Option<Arc<Secrets>> {
        self.settings.replaced_secrets(&binding.version.manifest, now()).map(Arc::new)
    }
}
