//! What operators read across payments, and what they do to one.

pub mod movements;
pub mod payments;
pub mod refunds;
mod reports;
mod setbacks;
pub mod statistics;
mod timeline;

pub use reports::Reports;
