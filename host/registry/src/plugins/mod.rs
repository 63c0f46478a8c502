//! Publishing, listing and revoking versions of plugins.

mod drop_folder;
mod publish;
mod read;
mod revoke;
mod sql;
mod upgrade;

pub use apipay_runtime::MAX_COMPONENT_BYTES;

pub(crate) use self::drop_folder::watch_drop_folder;
pub use self::{
    publish::{Published, publish, register_bundled},
    read::{get, list},
    revoke::revoke,
};
