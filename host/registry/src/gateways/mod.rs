//! The gateways as payments and merchants see them.

mod dispatch;
mod listing;

pub use self::listing::list;
