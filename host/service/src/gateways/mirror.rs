//! This node's copy of the registry: the whole catalog, and which accounts exist at which revision.

use std::{
    collections::{HashMap, HashSet},
    sync::{
        Arc, PoisonError, RwLock, RwLockReadGuard,
        atomic::{AtomicU64, Ordering},
    },
};

use apipay_domain::{AccountId, Scope, gateway::PluginRef};
use apipay_store::{
    Store,
    registry::{AccountChange, Clock},
};
use tokio::sync::Mutex;

use super::Components;
use crate::{
    Result,
    plugins::{Catalog, Version},
};

pub struct Mirror {
    store: Store,
    known: RwLock<Known>,
    rounds_begun: AtomicU64,
    progress: Mutex<Progress>,
    pub components: Components,
}

#[derive(Default)]
struct Known {
    catalog: Arc<Catalog>,
    owners: HashMap<AccountId, Scope>,
    revisions: HashMap<Scope, i64>,
    /// Every version that an account has been on since this node started.
    in_use: HashSet<PluginRef>,
}

#[derive(Default)]
struct Progress {
    round: u64,
    clock: Option<Clock>,
}

impl Mirror {
    pub fn new(store: Store, components: Components) -> Self {
        Self {
            store,
            known: RwLock::default(),
            rounds_begun: AtomicU64::new(0),
            progress: Mutex::default(),
            components,
        }
    }

    pub fn catalog(&self) -> Arc<Catalog> {
        self.known().catalog.clone()
    }

    /// The catalog, brought up to date first if another node knows `plugin` and this one does not yet.
    pub async fn catalog_with(&self, plugin: &PluginRef) -> Result<Arc<Catalog>> {
        let catalog = self.catalog();
        if catalog.get(plugin).is_some() { Ok(catalog) } else { self.fresh_catalog().await }
    }

    pub async fn fresh_catalog(&self) -> Result<Arc<Catalog>> {
        self.refresh().await?;
        Ok(self.catalog())
    }

    pub fn owner(&self, account: AccountId) -> Option<Scope> {
        self.known().owners.get(&account).copied()
    }

    /// Rises with each change to one of the scope's accounts.
    pub fn revision(&self, scope: Scope) -> i64 {
        self.known().revisions.get(&scope).copied().unwrap_or_default()
    }

    /// A version that is only published takes no traffic, not even a webhook that names no account.
    pub fn newest_in_use(&self, plugin_id: &str) -> Option<Arc<Version>> {
        let known = self.known();
        let in_use = known.in_use.iter().filter(|plugin| plugin.id == plugin_id);
        in_use.filter_map(|plugin| known.catalog.serving(plugin)).max_by_key(|version| &version.number).cloned()
    }

    /// The versions that payments may need now.
    pub fn serving(&self) -> Vec<Arc<Version>> {
        let known = self.known();
        let wanted = known.in_use.iter().cloned().chain(known.catalog.rollout_targets());
        wanted.filter_map(|plugin| known.catalog.serving(&plugin).cloned()).collect()
    }

    /// Takes in every change that was committed before this call. Callers share rounds, so however many there
    /// are, the database sees one at a time.
    pub async fn refresh(&self) -> Result<()> {
        let too_early = self.rounds_begun.load(Ordering::SeqCst);
        let mut progress = self.progress.lock().await;
        if progress.round <= too_early {
            let round = self.rounds_begun.fetch_add(1, Ordering::SeqCst) + 1;
            *progress = Progress { round, clock: Some(Box::pin(self.catch_up(progress.clock)).await?) };
        }
        Ok(())
    }

    /// After a commit: the change stands whether or not this works, and the next poll tries again.
    pub async fn refresh_after_change(&self) {
        if let Err(error) = self.refresh().await {
            tracing::warn!(%error, "this node will see a change to the registry late");
        }
    }

    async fn catch_up(&self, seen: Option<Clock>) -> Result<Clock> {
        let mut tx = self.store.worker().await?;
        let clock = tx.registry_clock().await?;
        if seen != Some(clock) {
            let accounts = tx.accounts_changed_since(seen.map_or(0, |seen| seen.revision)).await?;
            let unchanged = seen.is_some_and(|seen| seen.catalog_revision == clock.catalog_revision);
            let catalog = if unchanged { self.catalog() } else { Arc::new(Catalog::load(&mut tx).await?) };
            self.apply(catalog, accounts, seen.is_none());
        }
        tx.commit().await?;
        Ok(clock)
    }

    /// Also starts compiling what payments may soon need, so that none has to wait for it.
    fn apply(&self, catalog: Arc<Catalog>, accounts: Vec<AccountChange>, starting: bool) {
        let mut known = self.known.write().unwrap_or_else(PoisonError::into_inner);
        let mut wanted: HashSet<PluginRef> = catalog.rollout_targets().collect();
        if !starting {
            let published = catalog.versions().filter(|version| known.catalog.get(&version.plugin).is_none());
            wanted.extend(published.map(|version| version.plugin.clone()));
        }
        for account in accounts {
            let scope = Scope { tenant_id: account.tenant_id, livemode: account.livemode };
            known.owners.insert(account.id, scope);
            let revision = known.revisions.entry(scope).or_default();
            *revision = account.revision.max(*revision);
            let plugin = PluginRef { id: account.plugin_id, version: account.plugin_version };
            known.in_use.insert(plugin.clone());
            wanted.insert(plugin);
        }
        for version in wanted.iter().filter_map(|plugin| catalog.serving(plugin)) {
            self.components.prepare(version);
        }
        known.catalog = catalog;
    }

    fn known(&self) -> RwLockReadGuard<'_, Known> {
        self.known.read().unwrap_or_else(PoisonError::into_inner)
    }
}
