//! What the APIs take and show, and their errors.

pub mod access;
pub mod check;
mod error;
pub mod events;
pub mod inbound;
pub mod links;
pub mod paging;
pub mod payments;
pub mod registry;
pub mod reports;
pub mod reviews;
pub mod routing;
pub mod saved_cards;
pub mod schemas;
pub mod stale;
pub mod webhooks;

pub use error::{Error, ErrorKind, FieldError, Problem, Result};
pub use paging::{List, Page, PageIn, PageQuery};
