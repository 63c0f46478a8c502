//! Connection pools, transactions, idempotency keys, and encryption at rest.
//!
//! A statement runs in a [`TenantTx`], which row-level security confines to one tenant, or in a [`WorkerTx`], which
//! sees all tenants. The two run as different database roles, so using the wrong one is a type error. Name tables in
//! full (`apipay.events`): behind PgBouncer there is no session to hold a search path.

mod admission;
pub mod backoff;
mod cache;
pub mod columns;
pub mod compression;
mod connection;
pub mod erased;
mod error;
mod idempotency;
mod inspection;
pub mod jobs;
mod key_release;
mod key_row;
mod keyring;
mod locator;
mod migrate;
mod notices;
mod outgoing;
mod page;
mod quotas;
mod rekey;
mod roles;
pub mod shared;
mod store;
mod timeouts;
mod transaction;
mod zone;

pub use admission::{Demand, Place};
pub use cache::cached;
pub use error::{Result, StoreError};
pub use idempotency::{Answer, Idempotency, KeyState};
pub use inspection::ServerSettings;
pub use key_release::freeing_keys;
pub use key_row::{ANSWER, KeyOutcome, KeyRow, KeyWrite};
pub use keyring::{Keyring, KeyringError};
pub use migrate::{Logins, migrate};
pub use notices::{Notice, Subscription};
pub use outgoing::{AuditEntry, EventRow, NewEvent};
pub use page::{PageRange, first_id_at};
pub use rekey::{Rewrapped, SealedColumn};
pub use store::{PoolUsage, Store, StoreConfig};
pub use transaction::{TenantTx, Tx, WorkerTx};

/// `make sql` gives this a new value, which has cargo check the queries of this crate and of all above it again.
const _: Option<&str> = option_env!("SQLX_OFFLINE_DIR");
