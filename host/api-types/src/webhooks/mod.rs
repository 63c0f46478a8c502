//! Webhooks to the merchant: endpoints, deliveries and their attempts.

mod attempts;
mod deliveries;
mod endpoints;

pub use attempts::*;
pub use deliveries::*;
pub use endpoints::*;
