//! Compiled components, shared by all who use them and dropped when nobody has for a while.

use std::{sync::Arc, time::Duration};

use apipay_api_types::{Error, Result};
use apipay_db::{Store, StoreError};
use apipay_runtime::{Plugin, Runtime};
use moka::future::Cache;
use sqlx::query_scalar;
use tokio::task::JoinHandle;

use super::version::Version;

#[derive(Clone)]
pub struct Components {
    store: Store,
    runtime: Runtime,
    by_digest: Cache<String, Plugin>,
    /// Whether the code cache had a bundled plugin when it was first needed.
    on_disk: Cache<String, bool>,
}

impl Components {
    pub fn new(store: Store, runtime: Runtime, idle_time: Duration) -> Self {
        Self {
            store,
            runtime,
            by_digest: Cache::builder().time_to_idle(idle_time).build(),
            on_disk: Cache::builder().build(),
        }
    }

    pub async fn get(&self, version: &Version) -> Result<Plugin> {
        match self.by_digest.get(&version.digest).await {
            Some(plugin) => Ok(plugin),
            None => self.spawn_load(version).await.map_err(Error::internal)?,
        }
    }

    /// Makes sure that no call has to wait for a compilation. A bundled plugin is small enough to load from the code
    /// cache in a moment, so it takes no memory until it is called.
    pub async fn make_ready(&self, version: &Version) -> Result<()> {
        let Version { digest, bundled, .. } = version;
        if *bundled && self.on_disk.get_with_by_ref(digest, self.runtime.is_cached(digest)).await {
            return Ok(());
        }
        self.get(version).await.map(drop)
    }

    /// [`Self::make_ready`] in the background. A failure shows when a call needs the component.
    pub fn prepare(&self, version: &Arc<Version>) {
        if !self.by_digest.contains_key(&version.digest) {
            let (this, version) = (self.clone(), version.clone());
            tokio::spawn(async move { this.make_ready(&version).await });
        }
    }

    pub async fn keep(&self, plugin: Plugin) {
        self.by_digest.insert(plugin.digest().to_owned(), plugin).await;
    }

    pub async fn evict_unused(&self) {
        self.by_digest.run_pending_tasks().await;
        metrics::gauge!("apipay_plugin_components_loaded").set(self.by_digest.entry_count() as f64);
    }

    /// In a task of its own, so that a caller who stops waiting does not waste the compilation.
    fn spawn_load(&self, version: &Version) -> JoinHandle<Result<Plugin>> {
        let (this, digest) = (self.clone(), version.digest.clone());
        tokio::spawn(async move { Ok(this.by_digest.try_get_with_by_ref(&digest, this.load(&digest)).await?) })
    }

    async fn load(&self, digest: &str) -> Result<Plugin> {
        if let Some(plugin) = self.runtime.cached(digest).await {
            return Ok(plugin);
        }
        let mut tx = self.store.worker().await?;
        let stored = query_scalar!("SELECT bytes FROM apipay.plugin_components WHERE digest = $1", digest);
        let bytes = stored.fetch_one(tx.conn()).await.map_err(StoreError::from)?;
        tx.commit().await?;
        let plugin = self.runtime.compile(bytes.into()).await.map_err(Error::internal)?;
        if plugin.digest() != digest {
            return Err(Error::internal(format!("the bytes stored as {digest} have another digest")));
        }
        Ok(plugin)
    }
}
