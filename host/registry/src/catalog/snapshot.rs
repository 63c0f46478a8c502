//! Every published version and every active rollout, as of one moment.

use std::{
    collections::{HashMap, HashSet},
    iter::successors,
    sync::Arc,
};

use apipay_api_types::{Error, Result};
use apipay_db::WorkerTx;
use apipay_gateway::PluginRef;

use super::{
    rollout::{self, Rollout},
    version::Version,
};

#[derive(Default)]
pub struct Catalog {
    versions: HashMap<PluginRef, Arc<Version>>,
    /// The versions whose last rollout to end was taken back.
    rolled_back: HashSet<PluginRef>,
    /// Oldest first.
    pub rollouts: Vec<Rollout>,
}

impl Catalog {
    pub async fn load(tx: &mut WorkerTx) -> Result<Self> {
        let versions = Version::all(tx).await?.into_iter().map(|version| (version.plugin.clone(), Arc::new(version)));
        let rolled_back = rollout::rolled_back_versions(tx).await?.into_iter().collect();
        Ok(Self { versions: versions.collect(), rolled_back, rollouts: rollout::active(tx).await? })
    }

    pub fn versions(&self) -> impl Iterator<Item = &Arc<Version>> {
        self.versions.values()
    }

    pub fn versions_of<'a, 'b>(&'a self, plugin_id: &'b str) -> impl Iterator<Item = &'a Arc<Version>> + use<'a, 'b> {
        self.versions().filter(move |version| version.plugin.id == plugin_id)
    }

    /// What a new account is given: the highest version that is neither revoked nor rolled back, if there is one.
    pub fn default_version(&self, plugin_id: &str) -> Option<&Arc<Version>> {
        let versions = self.versions_of(plugin_id);
        versions.max_by_key(|&version| (version.revoked_at.is_none(), !self.was_rolled_back(version), &version.number))
    }

    pub fn was_rolled_back(&self, version: &Version) -> bool {
        self.rolled_back.contains(&version.plugin)
    }

    pub fn get(&self, plugin: &PluginRef) -> Option<&Arc<Version>> {
        self.versions.get(plugin)
    }

    pub fn find(&self, plugin_id: &str, version: &str) -> Option<&Arc<Version>> {
        self.get(&PluginRef { id: plugin_id.to_owned(), version: version.to_owned() })
    }

    /// The version that a URL names.
    pub fn require(&self, plugin_id: &str, version: &str) -> Result<&Arc<Version>> {
        self.find(plugin_id, version).ok_or_else(|| Error::not_found("plugin version"))
    }

    pub fn with_digest(&self, digest: &str) -> Option<&Arc<Version>> {
        self.versions().find(|version| version.digest == digest)
    }

    /// Refuses a list's `plugin` and `version` filters if nothing published has them, since an empty list would hide the typo.
    pub fn check_filter(&self, plugin_id: Option<&str>, version: Option<&str>) -> Result<()> {
        let of_plugin = || self.versions.keys().filter(|known| plugin_id.is_none_or(|id| known.id == id));
        let unknown = |field| Err(Error::invalid(field, "is not published; GET /admin/v1/plugins lists what is"));
        if plugin_id.is_some() && of_plugin().next().is_none() {
            return unknown("plugin");
        }
        if version.is_some_and(|version| of_plugin().all(|known| known.version != version)) {
            return unknown("version");
        }
        Ok(())
    }

    /// The version that the input's `field` names.
    pub fn named(&self, field: &str, plugin_id: &str, version: &str) -> Result<&Arc<Version>> {
        let unknown = || Error::invalid(field, format!("is not a published version of {plugin_id}"));
        self.find(plugin_id, version.trim()).ok_or_else(unknown)
    }

    /// As [`Self::named`], for a version that is to take calls.
    pub fn usable(&self, field: &str, plugin_id: &str, version: &str) -> Result<&Arc<Version>> {
        let version = self.named(field, plugin_id, version)?;
        match version.revoked_at {
            Some(_) => Err(Error::conflict("version_revoked", format!("{} is revoked.", version.plugin))),
            None => Ok(version),
        }
    }

    /// The version that takes the calls meant for `plugin`: itself, or what replaced it.
    pub fn serving(&self, plugin: &PluginRef) -> Option<&Arc<Version>> {
        self.succession(plugin).find(|version| version.revoked_at.is_none())
    }

    /// Whether `to` is `from`, or has taken its place.
    pub fn leads_to(&self, from: &Version, to: &Version) -> bool {
        self.succession(&from.plugin).any(|version| version.plugin == to.plugin)
    }

    /// Whether `current` can act on a payment that began on `began_on` and has ended. Later look-ups may go to the
    /// version that serves `began_on`, so that one must read what `current` writes, unless none is left.
    pub fn can_take_over(&self, current: &PluginRef, began_on: &PluginRef) -> bool {
        let Some(new) = self.serving(current).map(|version| &version.manifest) else { return false };
        match self.serving(began_on).map(|version| &version.manifest) {
            Some(old) => new.reads_state_format(old.state_format) && old.reads_state_format(new.state_format),
            None => {
                let reads = |old: &Arc<Version>| new.reads_state_format(old.manifest.state_format);
                self.get(began_on).is_some() && self.succession(began_on).all(reads)
            }
        }
    }

    /// A replacement was not revoked when it was named, so this has an end.
    fn succession(&self, plugin: &PluginRef) -> impl Iterator<Item = &Arc<Version>> + use<'_> {
        successors(self.get(plugin), |version| self.find(&version.plugin.id, version.replacement.as_ref()?))
    }

    pub fn rollout_targets(&self) -> impl Iterator<Item = PluginRef> {
        self.rollouts.iter().filter_map(|rollout| Some(self.target(rollout)?.plugin.clone()))
    }

    pub fn target(&self, rollout: &Rollout) -> Option<&Arc<Version>> {
        self.find(&rollout.plugin_id, &rollout.to_version)
    }
}
