//! What a node has read of tenants and API keys. It is all believed until the database's revision shows a change to
//! any of them, so a quiet tenant's request costs no more than a busy one's.

use std::{sync::Arc, time::Duration};

use apipay_api_types::{Result, access::Tenant};
use apipay_db::{Store, cached};
use apipay_types::{ApiKeyId, TenantId};
use moka::future::Cache;
use parking_lot::Mutex;

use crate::rows::{self, ApiKeyRow};

/// How long a node believes what it has read without asking again. This alone bounds how late any node learns of a
/// revocation, so that does not depend on a notification arriving.
pub const FRESH_FOR: Duration = Duration::from_millis(500);
pub const CAPACITY: u64 = 100_000;

pub struct AuthCache {
    /// As last read.
    revision: Cache<(), i64>,
    entries: Mutex<Arc<Entries>>,
}

pub struct Entries {
    /// Every entry was read after the database showed this.
    revision: Option<i64>,
    pub keys: Cache<ApiKeyId, Option<Arc<ApiKeyRow>>>,
    pub tenants: Cache<TenantId, Arc<Tenant>>,
}

impl Entries {
    fn at(revision: Option<i64>) -> Arc<Self> {
        Arc::new(Self { revision, keys: Cache::new(CAPACITY), tenants: Cache::new(CAPACITY) })
    }
}

impl AuthCache {
    pub fn new() -> Self {
        Self { revision: Cache::builder().time_to_live(FRESH_FOR).build(), entries: Mutex::new(Entries::at(None)) }
    }

    pub async fn current(&self, store: &Store) -> Result<Arc<Entries>> {
        let read = || async { Ok(rows::revision(&mut store.worker().await?).await?) };
        let revision = Some(cached(store, &self.revision, (), read).await?);
        let mut entries = self.entries.lock();
        if entries.revision != revision {
            *entries = Entries::at(revision);
        }
        Ok(entries.clone())
    }

    /// Lets this node see its own change at once.
    pub fn forget(&self) {
        *self.entries.lock() = Entries::at(None);
    }
}
