//! Holds an answer back until its request's idempotency key is free.

use std::{cell::RefCell, time::Duration};

use tokio::task::JoinHandle;

/// An answer waits this long at most for a rollback.
const ROLLBACK_TIMEOUT: Duration = Duration::from_secs(5);

tokio::task_local! {
    pub(crate) static FREEING_KEYS: RefCell<Vec<JoinHandle<()>>>;
}

/// Runs a request, and returns only once the transactions that it dropped have let go of its idempotency key. A retry
/// that follows an error at once would otherwise be told that the key is in use.
pub async fn freeing_keys<T>(request: impl Future<Output = T>) -> T {
    let settled = async {
        let answer = request.await;
        for rollback in FREEING_KEYS.with(RefCell::take) {
            tokio::time::timeout(ROLLBACK_TIMEOUT, rollback).await.ok();
        }
        answer
    };
    FREEING_KEYS.scope(RefCell::default(), settled).await
}
