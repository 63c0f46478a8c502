//! Counts bad signatures where an operator can see them. Anyone can cause one, so a flood is written once a second.

use std::{collections::HashMap, num::NonZeroU32, sync::Arc, time::Duration};

use apipay_db::{Result, Store};
use apipay_gateway::Account;
use apipay_types::AccountId;
use governor::{DefaultKeyedRateLimiter, Quota};
use parking_lot::Mutex;
use tokio_util::task::TaskTracker;

use super::sql;

const WRITTEN_AT_ONCE: Quota = Quota::per_second(NonZeroU32::MIN).allow_burst(NonZeroU32::new(20).expect("not zero"));
const GATHER_FOR: Duration = Duration::from_secs(1);

pub(crate) struct Refusals {
    store: Store,
    tasks: TaskTracker,
    at_once: DefaultKeyedRateLimiter<AccountId>,
    unwritten: Arc<Mutex<HashMap<AccountId, i32>>>,
}

impl Refusals {
    pub fn new(store: Store, tasks: TaskTracker) -> Self {
        Self { store, tasks, at_once: DefaultKeyedRateLimiter::keyed(WRITTEN_AT_ONCE), unwritten: Arc::default() }
    }

    pub async fn note(&self, account: Arc<Account>, reason: String) -> Result<()> {
        if self.at_once.check_key(&account.id).is_ok() {
            return sql::count_refusals(&self.store, &account, &reason, 1).await;
        }
        let count =
            *self.unwritten.lock().entry(account.id).and_modify(|count| *count = count.saturating_add(1)).or_insert(1);
        if count == 1 {
            let (store, unwritten) = (self.store.clone(), self.unwritten.clone());
            self.tasks.spawn(async move {
                tokio::time::sleep(GATHER_FOR).await;
                let count = unwritten.lock().remove(&account.id).unwrap_or(1);
                if let Err(error) = sql::count_refusals(&store, &account, &reason, count).await {
                    tracing::warn!(%error, count, "refused events were not counted");
                }
            });
        }
        Ok(())
    }
}
