//! Who may take a connection of the tenants' pool. Those who must wait do so here, holding none, so neither one locked
//! payment nor one busy tenant can take the whole pool.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Weak};
use std::time::Instant;

use apipay_types::TenantId;
use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use uuid::Uuid;

use crate::admission::{BURST, Demand, NEARLY_EMPTY, Queue};

pub(crate) struct Quotas {
    per_tenant: usize,
    tenants: InUse<TenantId, Quota>,
    rows: InUse<(TenantId, Uuid), Semaphore>,
    all_waiting: Queue,
}

struct Quota {
    connections: Arc<Semaphore>,
    queue: Queue,
}

/// Lets its holder take one connection.
#[derive(Default)]
pub(crate) struct Permit {
    permits: [Option<OwnedSemaphorePermit>; 2],
    _quota: Option<Arc<Quota>>,
}

impl Permit {
    pub fn is_limited(&self) -> bool {
        self.permits.iter().any(Option::is_some)
    }
}

impl From<OwnedSemaphorePermit> for Permit {
    fn from(permit: OwnedSemaphorePermit) -> Self {
        Self { permits: [Some(permit), None], _quota: None }
    }
}

impl Quotas {
    /// A quarter of the pool is always left to other tenants.
    pub fn new(connections: usize) -> Self {
        let per_tenant = (connections - connections.div_ceil(4)).max(1);
        Self { per_tenant, tenants: InUse::default(), rows: InUse::default(), all_waiting: Queue::default() }
    }

    /// Transactions that will lock the same `row` go one at a time, as they would in PostgreSQL.
    pub async fn acquire(&self, tenant: TenantId, row: Option<Uuid>) -> Permit {
        let quota = self.tenants.get_or(tenant, || Quota {
            connections: Arc::new(Semaphore::new(self.per_tenant)),
            queue: Queue::default(),
        });
        let places = (quota.queue.join(), self.all_waiting.join());
        // Neither semaphore is ever closed.
        let row = match row {
            Some(row) => self.rows.get_or((tenant, row), || Semaphore::new(1)).acquire_owned().await.ok(),
            None => None,
        };
        let connection = quota.connections.clone().acquire_owned().await.ok();
        drop(places);
        Permit { permits: [row, connection], _quota: Some(quota) }
    }

    /// A tenant's own queue decides. Others' count only once they hold a whole burst, and never against a short one.
    pub fn admits(&self, tenant: TenantId, demand: Demand) -> bool {
        let Some(quota) = self.tenants.get(&tenant) else { return true };
        let own = quota.queue.length();
        let crowded = own > NEARLY_EMPTY && self.all_waiting.length() >= own + BURST;
        !crowded && quota.queue.admits(demand, Instant::now())
    }
}

/// One value for each key, for as long as anything holds it.
struct InUse<K, V>(Mutex<HashMap<K, Weak<V>>>);

impl<K, V> Default for InUse<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Hash + Eq, V> InUse<K, V> {
    fn get(&self, key: &K) -> Option<Arc<V>> {
        self.0.lock().get(key)?.upgrade()
    }

    fn get_or(&self, key: K, make: impl FnOnce() -> V) -> Arc<V> {
        let mut values = self.0.lock();
        if let Some(value) = values.get(&key).and_then(Weak::upgrade) {
            return value;
        }
        // Sweeps only when it would have to grow, and leaves room for as many inserts as the sweep took steps.
        if values.len() == values.capacity() {
            values.retain(|_, value| value.strong_count() > 0);
            let live = values.len();
            values.reserve(live);
        }
        let value = Arc::new(make());
        values.insert(key, Arc::downgrade(&value));
        value
    }
}
