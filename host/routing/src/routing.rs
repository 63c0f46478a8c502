//! What payments and the use cases need, built once and shared.

use std::sync::Arc;

use apipay_api_types::Result;
use apipay_db::Store;
use apipay_domain::{payment::Way, routing::Signal};
use apipay_gateway::Gateways;
use apipay_types::{AccountId, Currency, IntentId, Scope, Timestamp};

use crate::{
    candidates::Candidates,
    health_cache::{HealthCache, Key, Observation},
    router::Router,
    rule_cache::RuleCache,
};

pub struct Routing {
    pub(crate) store: Store,
    pub(crate) gateways: Arc<dyn Gateways>,
    pub(crate) rules: RuleCache,
    pub(crate) health: Arc<HealthCache>,
}

impl Routing {
    pub fn new(store: Store, gateways: Arc<dyn Gateways>) -> Self {
        Self { store, gateways, rules: RuleCache::default(), health: Arc::default() }
    }

    /// From memory, once the node has first read the rules. Not to be called with a transaction open.
    pub async fn router(&self, scope: Scope) -> Result<Router> {
        Ok(Router { scope, rules: self.rules.of(&self.store, scope).await?, health: self.health.clone() })
    }

    /// With `only`, that one account. Not to be called with a transaction open.
    pub async fn candidates(&self, scope: Scope, intent: IntentId, only: Option<&str>) -> Result<Candidates> {
        Ok(Candidates { all: self.gateways.candidates(scope, intent, only).await?, router: self.router(scope).await? })
    }

    /// Counts on this node at once, and on the others after the next batch. `began` is when the attempt did.
    pub fn record(
        &self,
        scope: Scope,
        account_id: AccountId,
        currency: Currency,
        way: Way<'_>,
        signal: Signal,
        began: Timestamp,
    ) {
        let observation = Observation { account_id, signal, began, at: self.store.now() };
        self.health.record(Key::new(scope, currency, way), observation);
    }
}
