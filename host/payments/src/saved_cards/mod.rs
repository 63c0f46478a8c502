//! Saved cards, and the inscriptions that make them.

pub mod inscriptions;
mod methods;
mod sql;

pub(crate) use methods::chargeable;
pub use methods::{get, list, revoke};
