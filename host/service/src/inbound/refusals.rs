//! Counts bad signatures where an operator can see them. Anyone can cause one, so a flood is written once a second.

use std::{
    collections::HashMap,
    num::NonZeroU32,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use apipay_domain::AccountId;
use apipay_store::Store;
use governor::{DefaultKeyedRateLimiter, Quota};

use super::addressee;
use crate::{Hub, Result, accounts::Account};

const WRITTEN_AT_ONCE: Quota = Quota::per_second(NonZeroU32::MIN).allow_burst(NonZeroU32::new(20).expect("not zero"));
const GATHER_FOR: Duration = Duration::from_secs(1);

pub(crate) struct Refusals {
    at_once: DefaultKeyedRateLimiter<AccountId>,
    unwritten: Arc<Mutex<HashMap<AccountId, i32>>>,
}

impl Default for Refusals {
    fn default() -> Self {
        Self { at_once: DefaultKeyedRateLimiter::keyed(WRITTEN_AT_ONCE), unwritten: Arc::default() }
    }
}

pub(super) async fn note(hub: &Hub, account: Arc<Account>, reason: String) -> Result<()> {
    let Refusals { at_once, unwritten } = &hub.refusals;
    if at_once.check_key(&account.id).is_ok() {
        return write(&hub.store, &account, &reason, 1).await;
    }
    let count = *(unwritten.lock().unwrap_or_else(PoisonError::into_inner).entry(account.id))
        .and_modify(|count| *count = count.saturating_add(1))
        .or_insert(1);
    if count == 1 {
        let (store, unwritten) = (hub.store.clone(), unwritten.clone());
        hub.tasks.spawn(async move {
            tokio::time::sleep(GATHER_FOR).await;
            let count = unwritten.lock().unwrap_or_else(PoisonError::into_inner).remove(&account.id).unwrap_or(1);
            if let Err(error) = write(&store, &account, &reason, count).await {
                tracing::warn!(%error, count, "refused events were not counted");
            }
        });
    }
    Ok(())
}

async fn write(store: &Store, account: &Account, reason: &str, count: i32) -> Result<()> {
    let mut tx = store.lookup().await?;
    tx.note_refusals(addressee(account), reason, count).await?;
    Ok(tx.commit().await?)
}
