//! What every use case needs, built once and shared.

use std::sync::Arc;

use apipay_domain::{IntentId, Scope, TenantId};
use apipay_runtime::Runtime;
use apipay_store::{Demand, Store};
use moka::sync::Cache;
use tokio_util::task::TaskTracker;

use crate::{
    Config, Error,
    access::{Access, oidc::Oidc},
    accounts::Accounts,
    gateways::Gateways,
    inbound::Refusals,
    limits::Limits,
    payments::Recent,
};

const PAYMENTS_IN_BROWSERS: u64 = 10_000;

pub struct Hub {
    pub store: Store,
    pub config: Config,
    pub access: Access,
    pub limits: Limits,
    pub accounts: Accounts,
    pub gateways: Gateways,
    /// The one client for all that leaves the hub.
    pub egress: apipay_egress::Client,
    /// Work that outlives the request that began it. Shutdown waits for it.
    pub tasks: TaskTracker,
    pub(crate) recent: Recent,
    pub(crate) refusals: Refusals,
    /// Whose the payments are that browsers have asked about. That never changes.
    pub(crate) payment_scopes: Cache<IntentId, Scope>,
}

/// Why the hub could not be put together.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("APIPAY_REDIS_URL is not a Redis URL")]
    RedisUrl(#[source] redis::RedisError),
    #[error("cannot make an HTTP client for the identity provider")]
    Oidc(#[source] reqwest::Error),
}

impl Hub {
    pub fn new(
        store: Store,
        config: Config,
        runtime: Runtime,
        egress: apipay_egress::Client,
    ) -> Result<Arc<Self>, StartError> {
        let gateways = Gateways::new(store.clone(), runtime, Arc::new(egress.clone()), &config);
        Ok(Arc::new(Self {
            access: Access::new(
                store.clone(),
                config.oidc.clone().map(Oidc::new).transpose().map_err(StartError::Oidc)?,
            ),
            limits: Limits::new(&config).map_err(StartError::RedisUrl)?,
            accounts: Accounts::new(store.clone(), config.clone(), &gateways),
            tasks: TaskTracker::new(),
            recent: Recent::default(),
            refusals: Refusals::default(),
            payment_scopes: Cache::new(PAYMENTS_IN_BROWSERS),
            gateways,
            egress,
            store,
            config,
        }))
    }

    /// Turns a new request away while the node has more than it can do. Work that has begun is never refused.
    pub fn admit(&self, demand: Demand) -> Result<(), Error> {
        self.store.admits(demand).then_some(()).ok_or_else(Error::overloaded)
    }

    /// The same, while this tenant has more waiting than its share of the node can do.
    pub fn admit_tenant(&self, tenant_id: TenantId, demand: Demand) -> Result<(), Error> {
        self.store.admits_tenant(tenant_id, demand).then_some(()).ok_or_else(Error::overloaded)
    }
}
