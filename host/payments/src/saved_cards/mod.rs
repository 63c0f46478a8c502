//! Saved cards, and the inscriptions that make them.

pub mod inscriptions;
mod methods;
mod sql;
mod tokens;

pub(crate) use methods::{NOT_RETRYABLE, SameCard, chargeable, same_card};
pub use methods::{get, list, revoke};
pub use tokens::save;
