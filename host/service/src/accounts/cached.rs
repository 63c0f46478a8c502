//! Accounts from memory, so that a payment costs no query.

use std::{sync::Arc, time::Duration};

use apipay_domain::{AccountId, Scope};
use apipay_store::{Store, registry::AccountRow};
use moka::future::Cache;

use super::Account;
use crate::{
    Config, Result,
    gateways::{Gateways, Mirror, Shares},
    recall::recall,
};

const MAX_SCOPES: u64 = 50_000;
const UNUSED_FOR: Duration = Duration::from_secs(60 * 60);

pub struct Accounts {
    store: Store,
    config: Config,
    mirror: Arc<Mirror>,
    shares: Shares,
    /// A change raises the revision in the key, so no load that overlaps one can leave a stale entry in use.
    by_scope: Cache<(Scope, i64), Arc<[Arc<Account>]>>,
}

impl Accounts {
    pub(crate) fn new(store: Store, config: Config, gateways: &Gateways) -> Self {
        let (mirror, shares) = (gateways.mirror.clone(), Shares::new(gateways.runtime.capacity()));
        let by_scope = Cache::builder().max_capacity(MAX_SCOPES).time_to_idle(UNUSED_FOR).build();
        Self { store, config, mirror, shares, by_scope }
    }

    /// Oldest first, disabled ones too.
    pub async fn list(&self, scope: Scope) -> Result<Arc<[Arc<Account>]>> {
        recall(&self.store, &self.by_scope, (scope, self.mirror.revision(scope)), || self.load(scope)).await
    }

    pub async fn get(&self, scope: Scope, id: AccountId) -> Result<Option<Arc<Account>>> {
        Ok(self.find(id).await?.filter(|account| account.scope == scope))
    }

    /// For when no tenant is known. However many unknown ids arrive, they share one small query at a time.
    pub async fn find(&self, id: AccountId) -> Result<Option<Arc<Account>>> {
        if self.mirror.owner(id).is_none() {
            self.mirror.refresh().await?;
        }
        let Some(scope) = self.mirror.owner(id) else { return Ok(None) };
        Ok(self.list(scope).await?.iter().find(|account| account.id == id).cloned())
    }

    pub(crate) fn open(&self, row: AccountRow) -> Result<Account> {
        let share = self.shares.of(row.tenant_id, row.id);
        Account::new(row, self.store.keyring(), &self.config, &self.mirror.catalog(), share)
    }

    async fn load(&self, scope: Scope) -> Result<Arc<[Arc<Account>]>> {
        let mut tx = self.store.tenant(scope.tenant_id).await?;
        let rows = tx.gateway_accounts(scope.livemode).await?;
        tx.commit().await?;
        if rows.iter().any(|row| row.revision > self.mirror.revision(scope)) {
            self.mirror.refresh().await?;
        }
        rows.into_iter().map(|row| self.open(row).map(Arc::new)).collect()
    }
}
