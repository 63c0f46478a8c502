//! The counter that puts changes to the registry in order. A transaction raises it before it touches anything
//! else in the registry, so the counter's lock is also what keeps such transactions from deadlocking.

use apipay_db::{Result, TenantTx, WorkerTx};
use sqlx::{query_as, query_scalar};

/// The topic of the notice that follows each change.
pub const TOPIC: &str = "registry";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revisions {
    pub revision: i64,
    /// The revision of the last change to a plugin or a rollout.
    pub catalog_revision: i64,
}

/// Starts a change to an account, and gives its revision.
pub async fn begin_account_change(tx: &mut TenantTx) -> Result<i64> {
    tx.notify(TOPIC, "");
    let raise = query_scalar!("UPDATE apipay.registry_clock SET revision = revision + 1 RETURNING revision");
    Ok(raise.fetch_one(tx.conn()).await?)
}

/// Starts a change to a plugin or a rollout, and gives its revision.
pub async fn begin_catalog_change(tx: &mut WorkerTx) -> Result<i64> {
    tx.notify(TOPIC, "");
    let raise = query_scalar!(
        "UPDATE apipay.registry_clock SET revision = revision + 1, catalog_revision = revision + 1 RETURNING revision"
    );
    Ok(raise.fetch_one(tx.conn()).await?)
}

pub async fn latest(tx: &mut WorkerTx) -> Result<Revisions> {
    let latest = query_as!(Revisions, "SELECT revision, catalog_revision FROM apipay.registry_clock");
    Ok(latest.fetch_one(tx.conn()).await?)
}
