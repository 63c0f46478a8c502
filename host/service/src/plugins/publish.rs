//! The one path by which a component enters the registry, whoever made it.

use apipay_domain::{gateway::PluginRef, now};
use apipay_runtime::{LoadError, Plugin};
use apipay_store::registry::PluginRow;
use bytes::Bytes;
use futures_util::future::try_join_all;
use serde_json::json;
use uuid::Uuid;

use super::{Catalog, PluginOut, PublishIn, Version, no_such_version, upgrade};
use crate::{Error, Hub, Operator, Result};

const VERSION_EXISTS: &str = "version_exists";

pub struct Published {
    pub plugin: PluginOut,
    /// False if these very bytes were there already.
    pub created: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Upload { replace_bundled: bool },
    Bundled { overwrite: bool },
}

pub async fn publish(hub: &Hub, operator: &Operator, bytes: Bytes, options: PublishIn) -> Result<Published> {
    operator.require_platform()?;
    add(hub, operator, bytes, Source::Upload { replace_bundled: options.replace_bundled }).await
}

/// Registers the components that the binary carries. Any number of nodes may do so at once. A version that
/// is new takes the accounts of older bundled ones.
///
/// If one of their versions is stored with other bytes, the stored ones stay, since other nodes run them.
/// With `overwrite`, for development, the binary's take their place.
pub async fn register_bundled(hub: &Hub, components: &[&'static [u8]], overwrite: bool) -> Result<()> {
    let operator = Operator::system("bundled-plugins");
    let register =
        async |bytes| match add(hub, &operator, Bytes::from_static(bytes), Source::Bundled { overwrite }).await {
            Err(error) if error.code == VERSION_EXISTS => {
                tracing::warn!(reason = error.detail, "keeping the stored bytes of a bundled plugin");
                Ok(())
            }
            outcome => outcome.map(drop),
        };
    try_join_all(components.iter().copied().map(register)).await.map(drop)
}

async fn add(hub: &Hub, operator: &Operator, bytes: Bytes, source: Source) -> Result<Published> {
    let existing =
        |version: &Version, catalog: &Catalog| Published { plugin: PluginOut::new(version, catalog), created: false };
    let hashed = bytes.clone();
    let digest = tokio::task::spawn_blocking(move || apipay_runtime::digest(&hashed)).await.map_err(Error::internal)?;
    let catalog = hub.gateways.mirror.fresh_catalog().await?;
    if let Some(version) = catalog.with_digest(&digest) {
        guard_bundled(&catalog, &version.plugin, source)?;
        return Ok(existing(version, &catalog));
    }
    let plugin = hub.gateways.runtime.compile(bytes.clone()).await.map_err(refusal)?;

    let mut tx = hub.store.worker().await?;
    let revision = tx.begin_catalog_change().await?;
    let catalog = Catalog::load(&mut tx).await?;
    let name = plugin.manifest().plugin_ref();
    guard_bundled(&catalog, &name, source)?;
    let outdated = match catalog.get(&name) {
        Some(same) if same.digest == digest => {
            drop(tx);
            hub.gateways.mirror.refresh().await?;
            return Ok(existing(same, &catalog));
        }
        Some(other) if other.bundled && source == (Source::Bundled { overwrite: true }) => Some(&other.digest),
        Some(other) => return Err(version_exists(other)),
        None => None,
    };
    let row = row(&plugin, &bytes, source)?;
    tx.put_plugin_version(&row, &bytes).await?;
    let with_it = Catalog::load(&mut tx).await?;
    let version = with_it.get(&name).ok_or_else(no_such_version)?;
    match outdated {
        Some(digest) => tx.delete_component(digest).await?,
        None if version.bundled => upgrade::move_accounts(hub, &mut tx, operator, &with_it, version, revision).await?,
        None => {}
    }
    let shown = PluginOut::new(version, &with_it);
    tx.audit(operator.audit(
        None,
        "plugin.published",
        &name,
        json!({"digest": digest, "permissions": shown.permissions}),
    ));
    tx.commit().await?;
    hub.gateways.mirror.components.keep(plugin).await;
    hub.gateways.mirror.refresh_after_change().await;
    Ok(Published { plugin: shown, created: true })
}

fn row(plugin: &Plugin, bytes: &[u8], source: Source) -> Result<PluginRow> {
    Ok(PluginRow {
        id: Uuid::now_v7(),
        digest: plugin.digest().to_owned(),
        size_bytes: bytes.len().try_into().map_err(Error::internal)?,
        manifest: plugin.manifest().clone(),
        bundled: matches!(source, Source::Bundled { .. }),
        revoked_at: None,
        replacement: None,
        created_at: now(),
    })
}

/// New accounts default to the highest version, so a stranger's under a familiar id must be meant.
fn guard_bundled(catalog: &Catalog, plugin: &PluginRef, source: Source) -> Result<()> {
    let is_bundled = catalog.versions_of(&plugin.id).any(|version| version.bundled);
    if is_bundled && source == (Source::Upload { replace_bundled: false }) {
        let detail = format!("{} comes with the hub. To add a version of it, pass replace_bundled=true.", plugin.id);
        return Err(Error::conflict("bundled_plugin", detail));
    }
    Ok(())
}

fn version_exists(stored: &Version) -> Error {
    let Version { plugin, digest, .. } = stored;
    let detail = format!("{plugin} is already published as {digest}, and a version never changes. Raise the version.");
    Error::conflict(VERSION_EXISTS, detail)
}

fn refusal(error: LoadError) -> Error {
    if error.is_internal() { Error::internal(error) } else { Error::unprocessable(error.code(), error.to_string()) }
}
