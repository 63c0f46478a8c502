//! The registry of plugins: publishing, listing and revoking versions.

mod catalog;
mod drop_folder;
mod publish;
mod revoke;
mod upgrade;
mod wire;

pub use apipay_runtime::MAX_COMPONENT_BYTES;
use apipay_store::PageQuery;

pub(crate) use self::{
    catalog::{Catalog, Version},
    drop_folder::watch_drop_folder,
};
pub use self::{
    publish::{Published, publish, register_bundled},
    revoke::revoke,
    wire::*,
};
use crate::{Error, Hub, List, Result};

/// Every published version, the latest to be published first. Any admin may read them, to choose one.
pub async fn list(hub: &Hub, filter: PluginsIn, page: &PageQuery) -> Result<List<PluginOut>> {
    let catalog = hub.gateways.mirror.fresh_catalog().await?;
    let wanted = catalog.versions().filter(|version| filter.id.as_ref().is_none_or(|id| *id == version.plugin.id));
    let versions = page.select(wanted, |version| (version.id, version.created_at));
    Ok(List::new(versions, |version| version.id).map(|version| PluginOut::new(version, &catalog)))
}

pub async fn get(hub: &Hub, plugin_id: &str, version: &str) -> Result<PluginOut> {
    let catalog = hub.gateways.mirror.fresh_catalog().await?;
    catalog.find(plugin_id, version).map(|version| PluginOut::new(version, &catalog)).ok_or_else(no_such_version)
}

pub(crate) fn no_such_version() -> Error {
    Error::not_found("plugin version")
}
