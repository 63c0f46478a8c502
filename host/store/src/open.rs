//! An open transaction, and what becomes of one that is dropped.

use std::cell::RefCell;
use std::time::Duration;

use sqlx::{PgConnection, PgTransaction};
use tokio::task::JoinHandle;

use crate::Result;
use crate::shares::Permit;

/// An answer waits this long at most for a rollback.
const ROLLBACK_TIMEOUT: Duration = Duration::from_secs(5);

tokio::task_local! {
    static FREEING_KEYS: RefCell<Vec<JoinHandle<()>>>;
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

pub(crate) struct Open {
    /// None only once it has ended.
    held: Option<(PgTransaction<'static>, Permit)>,
    pub holds_key: bool,
}

impl Open {
    pub fn new(tx: PgTransaction<'static>, permit: Permit) -> Self {
        Self { held: Some((tx, permit)), holds_key: false }
    }

    pub fn conn(&mut self) -> &mut PgConnection {
        &mut self.held.as_mut().expect("ending a transaction consumes it").0
    }

    pub async fn commit(mut self) -> Result<()> {
        let Some((tx, _permit)) = self.held.take() else { return Ok(()) };
        Ok(tx.commit().await?)
    }

    pub async fn rollback(mut self) -> Result<()> {
        let Some((tx, _permit)) = self.held.take() else { return Ok(()) };
        Ok(tx.rollback().await?)
    }
}

/// The permit is kept until the rollback is over, because a statement goes on running after its caller has left.
impl Drop for Open {
    fn drop(&mut self) {
        let Some((tx, permit)) = self.held.take().filter(|(_, permit)| permit.is_limited()) else { return };
        let rollback = tokio::spawn(async move {
            // If it fails, the pool rolls the connection back or closes it.
            tx.rollback().await.ok();
            drop(permit);
        });
        if self.holds_key {
            FREEING_KEYS.try_with(|rollbacks| rollbacks.borrow_mut().push(rollback)).ok();
        }
    }
}
