//! Compiles a component, and links the machine code to the host's imports.

use bytes::Bytes;
use tokio::sync::Semaphore;
use wasmtime::{
    Engine,
    component::{Component, Linker},
};

use super::{Compiler, LoadError, code_cache::CodeCache, compiler::OwnCode, inspect};
use crate::{
    Limits, RuntimeConfig, StartError,
    session::Session,
    v1::{self, Guest},
};

/// Each compilation already uses every core. A second lets a small one pass a large one.
const CONCURRENT_COMPILATIONS: usize = 2;

pub(crate) struct Loader {
    linker: Linker<Session>,
    compiler: Compiler,
    limits: Limits,
    pub(super) cache: Option<CodeCache>,
    compilations: Semaphore,
}

impl Loader {
    pub(crate) fn new(engine: &Engine, config: &RuntimeConfig) -> Result<Self, StartError> {
        let mut linker = Linker::new(engine);
        wasmtime_wasi::p2::add_to_linker_async(&mut linker).map_err(StartError::engine)?;
        v1::add_to_linker(&mut linker).map_err(StartError::engine)?;
        Ok(Self {
            linker,
            compiler: config.compiler.clone(),
            limits: config.limits,
            cache: config.code_cache.as_ref().map(|cache| CodeCache::open(cache, engine)).transpose()?,
            compilations: Semaphore::new(CONCURRENT_COMPILATIONS),
        })
    }

    pub(super) async fn compile(&self, bytes: Bytes) -> Result<OwnCode, LoadError> {
        let _permit = self.compilations.acquire().await.map_err(LoadError::internal)?;
        metrics::counter!("apipay_plugin_compilations_total").increment(1);
        self.compiler.compile(bytes, self.limits).await
    }

    pub(super) fn link(&self, code: &OwnCode) -> Result<(Guest, String), LoadError> {
        let engine = self.linker.engine();
        #[expect(unsafe_code)]
        // SAFETY: an `OwnCode` is wasmtime's own output, fresh from our compiler or authenticated by the cache.
        let component = unsafe { Component::deserialize(engine, &code.0) };
        let component = component.map_err(|error| LoadError::InvalidComponent(format!("{error:#}")))?;
        let shape = component.component_type();
        let version = inspect::gateway_export(shape.exports(engine).map(|(name, _)| name).collect())?;
        Ok((Guest::link(&self.linker, &component)?, version))
    }
}
