//! Tenants' routing rules and the health of their gateways. Each node decides from its own copy of both, which it keeps
//! fresh in the background.

mod background;
pub mod candidates;
mod explain;
pub mod fit;
pub mod health;
mod health_cache;
mod health_rows;
mod health_sharing;
mod offer;
mod options;
mod router;
mod routing;
mod rule_cache;
mod rule_checks;
pub mod rules;

pub use background::run;
pub use explain::explain;
pub use options::OptionsFor;
pub use router::Router;
pub use routing::Routing;
