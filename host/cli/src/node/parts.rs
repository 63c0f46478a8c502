//! Builds the parts of a node from its settings.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use apipay_domain::gateway::RedirectPolicy;
use apipay_egress::{AddressPolicy, Client};
use apipay_runtime::{CodeCacheConfig, Compiler, Limits, Runtime, RuntimeConfig};
use apipay_service::plugins::register_bundled;
use apipay_service::{Config, Hub};
use apipay_store::{Keyring, Store};

use crate::bundled;
use crate::settings::{Plugins, Settings, required};

/// One huge plugin must not keep a node from serving all the others.
const WARM_UP_PATIENCE: Duration = Duration::from_secs(120);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Production,
    /// Trusts loopback, where the simulators are.
    Dev,
}

pub fn egress(settings: &Settings, mode: Mode) -> Result<Client> {
    let mut allowed = settings.traffic.allow_networks.clone();
    if mode == Mode::Dev {
        allowed.extend(["127.0.0.0/8".parse::<ipnet::IpNet>()?, "::1/128".parse()?]);
    }
    Client::new(AddressPolicy::allowing(allowed)).context("cannot make an HTTP client")
}

pub async fn hub(settings: &Settings, mode: Mode, store: Store, egress: Client) -> Result<Arc<Hub>> {
    let config = Config {
        public_url: required(&settings.server.public_url, "public_url")?.clone(),
        gateway_timeout: settings.payments.gateway_timeout,
        lost_call_wait: settings.payments.lost_call_wait,
        sweep_interval: settings.payments.sweep_interval,
        reconcile_schedule: settings.payments.reconcile_schedule.clone(),
        review_after: settings.payments.review_after,
        rate_limit: settings.traffic.rate_limit,
        redis_url: settings.traffic.redis_url.clone(),
        plugin_dir: settings.plugins.plugin_dir.clone(),
        plugin_idle_time: settings.plugins.plugin_idle_time,
        oidc: settings.oidc.clone().config(),
        dev: mode == Mode::Dev,
    };
    let redirect_policy = match mode {
        Mode::Dev => RedirectPolicy::AllowLoopback,
        Mode::Production => RedirectPolicy::for_hub_at(&config.public_url),
    };
    let runtime = runtime(&settings.plugins, redirect_policy, store.keyring())?;
    let hub = Hub::new(store, config, runtime, egress)?;
    // Dev builds change a plugin's bytes without changing its version.
    let registered = register_bundled(&hub, bundled::COMPONENTS, mode == Mode::Dev).await;
    registered.context("cannot register the bundled plugins")?;
    if let Ok(warmed) = tokio::time::timeout(WARM_UP_PATIENCE, apipay_service::gateways::warm_up(&hub)).await {
        warmed?;
    }
    Ok(hub)
}

fn runtime(plugins: &Plugins, redirect_policy: RedirectPolicy, keyring: &Keyring) -> Result<Runtime> {
    let memory_bytes = usize::from(plugins.plugin_memory_mib) << 20;
    let key = keyring.derive_key("code cache");
    Ok(Runtime::new(RuntimeConfig {
        max_concurrent_calls: plugins.plugin_concurrency,
        limits: Limits { memory_bytes, cpu_time: plugins.plugin_cpu_time, ..Limits::default() },
        compiler: Compiler::this_program()?,
        code_cache: plugins.code_cache_dir.clone().map(|folder| CodeCacheConfig { folder, key }),
        redirect_policy,
    })?)
}
