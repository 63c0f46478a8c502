//! Gateway accounts: a tenant's settings and credentials for one plugin.

mod account;
mod cached;
mod change;
mod credentials;
mod read;
mod settings;
mod verify;
mod wire;

pub use self::{
    account::Account,
    cached::Accounts,
    change::{create, update},
    read::{get, list, list_all},
    verify::verify,
    wire::*,
};
pub(crate) use self::{
    account::Binding,
    credentials::{Asker, Finding},
    settings::place_name,
};
