//! This node's copy of the registry: the whole catalog, and which accounts exist at which revision.

use std::{
    collections::{HashMap, HashSet},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use apipay_api_types::Result;
use apipay_db::{Store, WorkerTx};
use apipay_gateway::PluginRef;
use apipay_types::{AccountId, Scope, TenantId};
use parking_lot::RwLock;
use sqlx::query_as;
use tokio::sync::Mutex;

use crate::{
    catalog::{Catalog, Components, Version},
    revisions::{self, Revisions},
};

pub struct RegistryCache {
    store: Store,
    known: RwLock<Contents>,
    rounds_begun: AtomicU64,
    progress: Mutex<Progress>,
    pub components: Components,
    egress: apipay_egress::Client,
}

#[derive(Default)]
struct Contents {
    catalog: Arc<Catalog>,
    owners: HashMap<AccountId, Scope>,
    revisions: HashMap<Scope, i64>,
    /// Every version that an account has been on since this node started.
    in_use: HashSet<PluginRef>,
}

#[derive(Default)]
struct Progress {
    round: u64,
    seen: Option<Revisions>,
}

impl RegistryCache {
    pub fn new(store: Store, components: Components, egress: apipay_egress::Client) -> Self {
        Self {
            store,
            known: RwLock::default(),
            rounds_begun: AtomicU64::new(0),
            progress: Mutex::default(),
            components,
            egress,
        }
    }

    pub fn catalog(&self) -> Arc<Catalog> {
        self.known.read().catalog.clone()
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
        self.known.read().owners.get(&account).copied()
    }

    /// Rises with each change to one of the scope's accounts.
    pub fn revision(&self, scope: Scope) -> i64 {
        self.known.read().revisions.get(&scope).copied().unwrap_or_default()
    }

    /// A version that is only published takes no traffic, not even a webhook that names no account.
    pub fn newest_in_use(&self, plugin_id: &str) -> Option<Arc<Version>> {
        let known = self.known.read();
        let in_use = known.in_use.iter().filter(|plugin| plugin.id == plugin_id);
        in_use.filter_map(|plugin| known.catalog.serving(plugin)).max_by_key(|version| &version.number).cloned()
    }

    /// The versions that payments may need now.
    pub fn serving(&self) -> Vec<Arc<Version>> {
        let known = self.known.read();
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
            *progress = Progress { round, seen: Some(Box::pin(self.catch_up(progress.seen)).await?) };
        }
        Ok(())
    }

    /// After a commit: the change stands whether or not this works, and the next poll tries again.
    pub async fn refresh_after_change(&self) {
        if let Err(error) = self.refresh().await {
            tracing::warn!(%error, "this node will see a change to the registry late");
        }
    }

    async fn catch_up(&self, seen: Option<Revisions>) -> Result<Revisions> {
        let mut tx = self.store.worker().await?;
        let latest = revisions::latest(&mut tx).await?;
        if seen != Some(latest) {
            let accounts = accounts_changed_since(&mut tx, seen.map_or(0, |seen| seen.revision)).await?;
            let unchanged = seen.is_some_and(|seen| seen.catalog_revision == latest.catalog_revision);
            let catalog = if unchanged { self.catalog() } else { Arc::new(Catalog::load(&mut tx).await?) };
            self.apply(catalog, accounts, seen.is_none());
        }
        tx.commit().await?;
        Ok(latest)
    }

    /// Also starts compiling what payments may soon need, so that none has to wait for it.
    fn apply(&self, catalog: Arc<Catalog>, accounts: Vec<AccountChange>, starting: bool) {
        let mut known = self.known.write();
        let mut wanted: HashSet<PluginRef> = catalog.rollout_targets().collect();
        if !starting {
            // A person who publishes a plugin is about to use it. Most hubs use few of the bundled ones.
            let published = catalog.versions().filter(|new| !new.bundled && known.catalog.get(&new.plugin).is_none());
            wanted.extend(published.map(|version| version.plugin.clone()));
        }
        for account in accounts {
            // Its certificate may have been replaced or removed.
            self.egress.forget(&account.id.to_string());
            let scope = Scope::new(account.tenant_id, account.livemode);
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
}

/// What a node needs to know of an account that changed, without its settings.
struct AccountChange {
    id: AccountId,
    tenant_id: TenantId,
    livemode: bool,
    plugin_id: String,
    plugin_version: String,
    revision: i64,
}

async fn accounts_changed_since(tx: &mut WorkerTx, revision: i64) -> apipay_db::Result<Vec<AccountChange>> {
    let changed = query_as!(
        AccountChange,
        "SELECT id, tenant_id, livemode, plugin_id, plugin_version, revision FROM apipay.gateway_accounts WHERE revision > $1",
        revision,
    );
    Ok(changed.fetch_all(tx.conn()).await?)
}
