//! Gateway accounts: a tenant's settings and credentials for one plugin.

mod account;
mod breaker;
mod cached;
mod change;
mod checks;
mod credentials;
mod expiry;
mod options;
mod plugin_cache;
mod proposal;
mod quota;
mod read;
mod routing;
mod settings;
mod show;
mod sql;
mod verify;
mod webhook;

pub(crate) use self::{
    account::{Account, Binding},
    cached::Accounts,
    checks::{note_wrong_mode, require_right_mode},
    expiry::announce_expiries,
    options::{OptionLists, Options, OptionsOf},
    quota::{Limiter, too_busy},
    settings::place_name,
    sql::{AccountFilter, move_to_version},
};
pub use self::{
    change::{create, update},
    read::{get, list, list_all},
    verify::verify,
    webhook::register_webhook,
};
