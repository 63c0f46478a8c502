//! Tenants, API keys, admin tokens and the audit log.

mod audit;
mod keys;
mod tenants;
mod tokens;

pub use audit::*;
pub use keys::*;
pub use tenants::*;
pub use tokens::*;
