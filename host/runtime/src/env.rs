//! What the caller lends to one call.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use apipay_gateway::{AccountInfo, Manifest, SecretUse};
use secrecy::SecretString;
use url::Url;

use crate::{PluginCache, Transport};

#[derive(Clone)]
pub struct CallEnv {
    pub account: Arc<AccountInfo>,
    pub secrets: Arc<Secrets>,
    /// An origin that takes the requests meant for any of the plugin's declared ones.
    pub endpoint_override: Option<Url>,
    pub cache: Arc<dyn PluginCache>,
    pub transport: Arc<dyn Transport>,
    /// For the whole call, with its requests and any wait for a free slot.
    pub timeout: Duration,
}

/// An account's secret settings, by name.
pub type Secrets = BTreeMap<String, Secret>;

/// A secret with what it was entered for. A use needs both this consent and the running manifest's.
#[derive(Clone, Debug)]
pub struct Secret {
    pub value: SecretString,
    pub uses: Vec<SecretUse>,
    /// Origins as the manifest declared them, never an override.
    pub origins: Vec<String>,
}

/// Binds `value` to all that `manifest` asks for the setting `name`.
pub fn bind_secret(manifest: &Manifest, livemode: bool, name: &str, value: impl Into<SecretString>) -> Secret {
    Secret {
        value: value.into(),
        uses: declared_uses(manifest, name).to_vec(),
        origins: manifest.origins(livemode).to_vec(),
    }
}

pub(crate) fn declared_uses<'a>(manifest: &'a Manifest, name: &str) -> &'a [SecretUse] {
    manifest.settings.iter().find(|setting| setting.name == name).map_or(&[], |setting| &setting.secret_uses)
}
