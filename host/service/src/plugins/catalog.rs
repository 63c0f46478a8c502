//! Every published version and every active rollout, as of one moment.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    iter::successors,
    sync::Arc,
};

use apipay_domain::{
    Timestamp,
    gateway::{Manifest, PluginRef},
};
use apipay_store::{
    StoreError, WorkerTx,
    registry::{PluginRow, RolloutRow},
};
use uuid::Uuid;

use crate::{Error, Result, accounts::Account};

/// One published version of a plugin.
#[derive(Debug)]
pub struct Version {
    pub id: Uuid,
    pub plugin: PluginRef,
    pub number: semver::Version,
    pub digest: String,
    pub size_bytes: i64,
    pub manifest: Manifest,
    pub bundled: bool,
    pub revoked_at: Option<Timestamp>,
    pub replacement: Option<String>,
    pub created_at: Timestamp,
}

#[derive(Default)]
pub struct Catalog {
    versions: HashMap<PluginRef, Arc<Version>>,
    /// The versions whose last rollout to end was taken back.
    rolled_back: HashSet<PluginRef>,
    /// Oldest first.
    pub rollouts: Vec<RolloutRow>,
}

impl Version {
    pub fn new(row: PluginRow) -> Result<Self> {
        Ok(Self {
            id: row.id,
            plugin: row.manifest.plugin_ref(),
            number: row.manifest.version.parse().map_err(StoreError::corrupt)?,
            digest: row.digest,
            size_bytes: row.size_bytes,
            manifest: row.manifest,
            bundled: row.bundled,
            revoked_at: row.revoked_at,
            replacement: row.replacement,
            created_at: row.created_at,
        })
    }
}

impl Catalog {
    pub async fn load(tx: &mut WorkerTx) -> Result<Self> {
        let mut versions = HashMap::new();
        for row in tx.plugin_versions().await? {
            let version = Version::new(row)?;
            versions.insert(version.plugin.clone(), Arc::new(version));
        }
        let rolled_back = tx.rolled_back_versions().await?.into_iter().collect();
        Ok(Self { versions, rolled_back, rollouts: tx.active_rollouts().await? })
    }

    pub fn versions(&self) -> impl Iterator<Item = &Arc<Version>> {
        self.versions.values()
    }

    pub fn versions_of(&self, plugin_id: &str) -> impl Iterator<Item = &Arc<Version>> {
        self.versions().filter(move |version| version.plugin.id == plugin_id)
    }

    /// What a new account is given: the highest version that is neither revoked nor rolled back, if there is one.
    pub fn default_version(&self, plugin_id: &str) -> Option<&Arc<Version>> {
        let versions = self.versions().filter(|version| version.plugin.id == plugin_id);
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

    pub fn target(&self, rollout: &RolloutRow) -> Option<&Arc<Version>> {
        self.find(&rollout.plugin_id, &rollout.to_version)
    }

    /// Where a new payment goes. Rollouts stack, oldest first; `takes` says which of them it falls in.
    pub fn route(&self, account: &Account, takes: impl Fn(&RolloutRow) -> bool) -> PluginRef {
        let mut plugin = self.serving(&account.plugin).map_or(&account.plugin, |version| &version.plugin);
        for rollout in &self.rollouts {
            if covers(rollout, account, plugin)
                && takes(rollout)
                && let Some(target) = self.target(rollout)
                && account.misfit(target).is_none()
            {
                plugin = &target.plugin;
            }
        }
        plugin.clone()
    }

    /// Where the account's new payments go, leaving aside rollouts that take only a part of them.
    pub fn standing(&self, account: &Account) -> PluginRef {
        self.route(account, |rollout| rollout.percent == 100)
    }

    /// The percent of the account's new payments that each version takes.
    pub fn shares(&self, account: &Account) -> Vec<(PluginRef, i16)> {
        // A payment falls in each rollout whose percent is above its lot, so the route changes only at those percents.
        let bounds: BTreeSet<i16> = self.rollouts.iter().map(|rollout| rollout.percent).chain([100]).collect();
        let (mut shares, mut counted) = (Vec::<(PluginRef, i16)>::new(), 0);
        for bound in bounds {
            let plugin = self.route(account, |rollout| rollout.percent >= bound);
            match shares.iter_mut().find(|(known, _)| *known == plugin) {
                Some((_, percent)) => *percent += bound - counted,
                None => shares.push((plugin, bound - counted)),
            }
            counted = bound;
        }
        shares
    }

    /// Whether `rollout` is meant for the account, whether or not its version suits it.
    pub fn reaches(&self, rollout: &RolloutRow, account: &Account) -> bool {
        let before = self.route(account, |earlier| earlier.revision < rollout.revision && earlier.percent == 100);
        covers(rollout, account, &before)
    }
}

/// A version that a person chose after the rollout began is left alone.
fn covers(rollout: &RolloutRow, account: &Account, on: &PluginRef) -> bool {
    rollout.plugin_id == on.id
        && rollout.revision > account.chosen_revision
        && rollout.from_version.as_ref().is_none_or(|from| *from == on.version)
        && rollout.tenant_ids.as_ref().is_none_or(|ids| ids.binary_search(&account.scope.tenant_id.uuid()).is_ok())
}
