//! The URLs that a tenant has subscribed.

mod input;
mod manage;
pub(crate) mod stored;

pub use manage::{create, delete, get, list, rotate_secret, update};
