//! Every SQL statement of the hub, and encryption at rest.
//!
//! Statements are methods of [`TenantTx`], which row-level security confines to one tenant, or of [`WorkerTx`],
//! which sees all tenants. The two run as different database roles, so using the wrong one is a type error.

mod columns;
mod connection;
mod credentials;
mod due;
mod error;
mod history;
mod idempotency;
mod inbound;
mod inspection;
mod keyring;
mod line;
mod locator;
mod migrate;
mod movements;
mod notices;
mod open;
mod outgoing;
mod page;
mod payments;
pub mod registry;
mod rekey;
mod retention;
mod roles;
mod saved_cards;
mod sessions;
mod shares;
mod sql;
mod statistics;
mod store;
mod tenants;
mod timeouts;
mod transaction;
pub mod webhooks;

pub use credentials::{AdminTokenRow, ApiKeyRow};
pub use due::Queue;
pub use error::{Result, StoreError};
pub use history::{AuditRow, EventBody};
pub use idempotency::{IdempotencyClaim, IdempotencyState, KeyOutcome, KeyWrite};
pub use inbound::{Addressee, Handling, InboundEvent, InboundFilter, PendingEvent};
pub use inspection::ServerSettings;
pub use keyring::{Keyring, KeyringError};
pub use line::{Demand, Place};
pub use migrate::{Logins, migrate};
pub use movements::{MovedTransaction, Movement, MovementFilter};
pub use notices::{Notice, Subscription};
pub use open::freeing_keys;
pub use outgoing::{AuditEntry, NewEvent};
pub use page::{Page, PageQuery};
pub use payments::{
    Entry, IntentFilter, LedgerFilter, Located, OrderRefund, PaymentEvent, PaymentRows, PaymentWrite, Premise,
    RefundFilter, ReviewFilter, Revision,
};
pub use rekey::{Rewrapped, SealedColumn};
pub use sessions::SessionRow;
pub use statistics::{DailyDeliveries, DailyVolume, GatewayTotals, Period};
pub use store::{PoolUsage, Store, StoreConfig};
pub use tenants::TenantRow;
pub use transaction::{TenantTx, WorkerTx};
