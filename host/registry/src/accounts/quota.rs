//! Shares of the runtime's slots. A tenant has a few that nobody can take from it, and borrows the rest from a
//! common pool, first come first served. So one tenant can run a thousand slow calls at once, and a neighbour
//! whose gateway hangs still delays nobody's ordinary traffic.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Arc, Weak},
};

use apipay_gateway::GatewayError;
use apipay_types::{AccountId, TenantId};
use parking_lot::Mutex;
use tokio::sync::{Semaphore, SemaphorePermit};

/// Each waiting call holds its request in memory, so overload is refused instead of queued.
const WAITING_PER_SLOT: usize = 2;
/// So that a node with few slots still takes an ordinary burst.
const MIN_WAITING: usize = 64;

pub struct Quotas {
    common: Arc<Limiter>,
    own: Limiters<TenantId>,
    tenants: Limiters<TenantId>,
    accounts: Limiters<AccountId>,
}

/// One account's way to a slot.
pub struct Quota {
    common: Arc<Limiter>,
    own: Arc<Limiter>,
    tenant: Arc<Limiter>,
    account: Arc<Limiter>,
}

/// Held for the length of a call.
pub struct Slot<'a> {
    _permits: [SemaphorePermit<'a>; 3],
}

impl Quotas {
    /// Of the default 2,304 slots, 1,792 are common. A tenant owns 32 and may use 1,280, and an account 1,024.
    pub fn new(slots: usize) -> Self {
        let ninths = |count: usize| (slots * count).div_ceil(9);
        Self {
            common: Arc::new(Limiter::new(ninths(7))),
            own: Limiters::each(ninths(2).div_ceil(16)),
            tenants: Limiters::each(ninths(5)),
            accounts: Limiters::each(ninths(4)),
        }
    }

    pub fn of(&self, tenant: TenantId, account: AccountId) -> Quota {
        Quota {
            common: self.common.clone(),
            own: self.own.get(tenant),
            tenant: self.tenants.get(tenant),
            account: self.accounts.get(account),
        }
    }
}

impl Quota {
    /// Narrowest first, so that a call waiting on its own account holds nothing that others need.
    pub async fn acquire(&self) -> Result<Slot<'_>, GatewayError> {
        let account = self.account.acquire().await?;
        let tenant = self.tenant.acquire().await?;
        let slot = tokio::select! {
            biased;
            Ok(own) = self.own.acquire() => own,
            Ok(borrowed) = self.common.acquire() => borrowed,
            else => return Err(too_busy()),
        };
        Ok(Slot { _permits: [account, tenant, slot] })
    }
}

/// Some slots, and a queue of limited length for them.
pub struct Limiter {
    slots: Semaphore,
    queue: Semaphore,
}

impl Limiter {
    pub fn new(slots: usize) -> Self {
        Self { slots: Semaphore::new(slots), queue: Semaphore::new(MIN_WAITING.max(slots * WAITING_PER_SLOT)) }
    }

    /// Refuses at once if the queue is full.
    pub async fn acquire(&self) -> Result<SemaphorePermit<'_>, GatewayError> {
        if let Ok(slot) = self.slots.try_acquire() {
            return Ok(slot);
        }
        let _place = self.queue.try_acquire().map_err(|_| too_busy())?;
        self.slots.acquire().await.map_err(|_| too_busy())
    }
}

pub fn too_busy() -> GatewayError {
    GatewayError::Unavailable("The gateway account is too busy. Nothing was sent.".to_owned())
}

/// One limiter for each key while anything holds it, so that reloading an account does not renew its quota.
struct Limiters<K> {
    slots: usize,
    by_key: Mutex<HashMap<K, Weak<Limiter>>>,
}

impl<K: Hash + Eq> Limiters<K> {
    fn each(slots: usize) -> Self {
        Self { slots, by_key: Mutex::default() }
    }

    fn get(&self, key: K) -> Arc<Limiter> {
        let mut by_key = self.by_key.lock();
        let entry = by_key.entry(key).or_default();
        entry.upgrade().unwrap_or_else(|| {
            let fresh = Arc::new(Limiter::new(self.slots));
            *entry = Arc::downgrade(&fresh);
            fresh
        })
    }
}
