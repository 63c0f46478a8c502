//! What operators read across payments.

mod movements;
mod payments;
mod statistics;

pub use movements::*;
pub use payments::*;
pub use statistics::*;
