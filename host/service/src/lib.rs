//! The hub's use cases: plain async functions that take the [`Hub`], with their wire types beside them.

pub mod access;
pub mod accounts;
pub mod calls;
pub mod check;
mod config;
mod error;
pub mod event_log;
pub mod gateways;
mod hub;
pub mod idempotency;
pub mod inbound;
mod limits;
pub mod links;
mod paging;
mod patience;
pub mod payments;
pub mod plugins;
mod recall;
pub mod reconciler;
pub mod rollouts;
pub mod saved_cards;
mod schemas;
mod stale;
pub mod statistics;
mod sweep;
pub mod webhooks;

pub use access::Operator;
pub use apipay_store::Demand;
pub use config::Config;
pub use error::{Error, ErrorKind, FieldError, Problem, Result};
pub use hub::{Hub, StartError};
pub use idempotency::{Answer, Begun, Idempotency};
pub use paging::{List, PageIn};
