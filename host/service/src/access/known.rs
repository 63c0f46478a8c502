//! What a node has read of tenants and API keys. It is all believed until the database's clock shows a change to
//! any of them, so a quiet tenant's request costs no more than a busy one's.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use apipay_domain::{ApiKeyId, TenantId};
use apipay_store::{ApiKeyRow, Store};
use moka::future::Cache;

use super::{CAPACITY, FRESH_FOR, Tenant};
use crate::{Result, recall::recall};

pub struct Memory {
    store: Store,
    /// The clock, as last read.
    revision: Cache<(), i64>,
    known: Mutex<Arc<Known>>,
}

pub struct Known {
    /// Every entry was read after the clock showed this.
    revision: Option<i64>,
    pub keys: Cache<ApiKeyId, Option<Arc<ApiKeyRow>>>,
    pub tenants: Cache<TenantId, Arc<Tenant>>,
}

impl Known {
    fn at(revision: Option<i64>) -> Arc<Self> {
        Arc::new(Self { revision, keys: Cache::new(CAPACITY), tenants: Cache::new(CAPACITY) })
    }
}

impl Memory {
    pub fn new(store: Store) -> Self {
        let revision = Cache::builder().time_to_live(FRESH_FOR).build();
        Self { store, revision, known: Mutex::new(Known::at(None)) }
    }

    pub async fn current(&self) -> Result<Arc<Known>> {
        let read = || async { Ok(self.store.worker().await?.access_revision().await?) };
        let revision = Some(recall(&self.store, &self.revision, (), read).await?);
        let mut known = self.known();
        if known.revision != revision {
            *known = Known::at(revision);
        }
        Ok(known.clone())
    }

    /// Lets this node see its own change at once.
    pub fn forget(&self) {
        *self.known() = Known::at(None);
    }

    fn known(&self) -> MutexGuard<'_, Arc<Known>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
