//! From bytes to a plugin: inspect, compile or read the cache, link, and ask for the manifest.

use std::sync::Arc;

use bytes::Bytes;

use super::{LoadError, Loader, Plugin, compiler::OwnCode, inspect, manifest};
use crate::{Fault, Runtime, v1::Describe};

impl Runtime {
    /// Loads a component, compiling it unless the code cache has it. No step blocks the caller's thread.
    pub async fn compile(&self, bytes: Bytes) -> Result<Plugin, LoadError> {
        let inspected = bytes.clone();
        let digest = self.off_thread(move |_| inspect(&inspected)).await??.digest;
        if let Some(plugin) = self.cached(&digest).await {
            return Ok(plugin);
        }
        let code = Arc::new(self.0.loader.compile(bytes).await?);
        let plugin = self.load(digest.clone(), Arc::clone(&code)).await?;
        self.off_thread(move |loader| loader.cache.iter().for_each(|cache| cache.put(&digest, &code))).await?;
        Ok(plugin)
    }

    /// Loads a plugin from the code cache alone, if it is there.
    pub async fn cached(&self, digest: &str) -> Option<Plugin> {
        let wanted = digest.to_owned();
        let code = self.off_thread(move |loader| loader.cache.as_ref()?.get(&wanted)).await.ok()??;
        let loaded = self.load(digest.to_owned(), Arc::new(code)).await;
        loaded.inspect_err(|error| tracing::warn!(digest, %error, "cannot load cached plugin code")).ok()
    }

    /// Whether the plugin can be loaded with no compilation.
    pub async fn is_cached(&self, digest: &str) -> bool {
        let digest = digest.to_owned();
        self.off_thread(move |loader| loader.cache.as_ref().is_some_and(|cache| cache.has(&digest)))
            .await
            .unwrap_or(false)
    }

    async fn load(&self, digest: String, code: Arc<OwnCode>) -> Result<Plugin, LoadError> {
        let (guest, interface_version) = self.off_thread(move |loader| loader.link(&code)).await??;
        let described = self.run_pure(&guest, Describe).await.map_err(|fault| match fault {
            Fault::Busy | Fault::Timeout => LoadError::internal(fault),
            fault => LoadError::InvalidManifest(format!("`describe` failed: {fault}")),
        })??;
        let manifest = manifest::checked(described).map_err(LoadError::InvalidManifest)?;
        let (digest, interface_version) = (digest.into(), interface_version.into());
        Ok(Plugin { digest, interface_version, manifest: manifest.into(), guest: guest.into() })
    }

    async fn off_thread<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Loader) -> T + Send + 'static,
    ) -> Result<T, LoadError> {
        let runtime = self.clone();
        tokio::task::spawn_blocking(move || work(&runtime.0.loader)).await.map_err(LoadError::internal)
    }
}
