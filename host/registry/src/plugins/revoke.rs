//! Taking a version out of service.

use apipay_access::Operator;
use apipay_api_types::{
    Error, Result, check,
    registry::{PluginOut, RevokeIn},
};
use apipay_db::WorkerTx;
use serde_json::json;

use super::{
    read::{self, describe},
    sql,
};
use crate::{
    accounts::{AccountFilter, move_to_version},
    catalog::{Catalog, RolloutStatus, Version},
    registry::Registry,
    revisions::begin_catalog_change,
    rollouts::end,
};

const MAX_REASON: usize = 500;

/// A version that was revoked with no replacement can be given one by revoking it again.
pub async fn revoke(
    registry: &Registry,
    operator: &Operator,
    plugin_id: &str,
    version: &str,
    input: RevokeIn,
) -> Result<PluginOut> {
    operator.require_platform()?;
    check::optional_text("reason", input.reason.as_deref(), MAX_REASON)?;
    let mut tx = registry.store.worker().await?;
    let revision = begin_catalog_change(&mut tx).await?;
    let catalog = Catalog::load(&mut tx).await?;
    let revoked = catalog.require(plugin_id, version)?;
    let replacement = input.replacement.as_deref().map(|to| replacement(&catalog, revoked, to)).transpose()?;
    let to = replacement.map(|version| version.plugin.version.as_str());
    if let Some(earlier) = &revoked.replacement {
        return match to {
            Some(other) if other != earlier => {
                Err(Error::conflict("invalid_state", format!("{} is already replaced by {earlier}.", revoked.plugin)))
            }
            _ => Ok(describe(revoked, &catalog)),
        };
    }

    sql::revoke_version(&mut tx, &revoked.plugin, to).await?;
    for rollout in
        catalog.rollouts.iter().filter(|rollout| rollout.plugin_id == plugin_id && rollout.to_version == version)
    {
        let reason = format!("{} was revoked.", revoked.plugin);
        end(&mut tx, operator, rollout.clone(), RolloutStatus::Aborted, Some(reason)).await?;
    }
    let (accounts, payments) = match replacement {
        Some(replacement) => move_users(&mut tx, revoked, replacement, revision).await?,
        None => (0, 0),
    };
    let details =
        json!({"replacement": to, "reason": input.reason, "accounts_moved": accounts, "payments_moved": payments});
    tx.audit(operator.audit(None, "plugin.revoked", &revoked.plugin, details));
    tx.commit().await?;
    read::get(registry, plugin_id, version).await
}

fn replacement<'a>(catalog: &'a Catalog, revoked: &Version, version: &str) -> Result<&'a Version> {
    let replacement = catalog.usable("replacement", &revoked.plugin.id, version)?;
    if replacement.plugin == revoked.plugin {
        return Err(Error::invalid("replacement", "must be another version"));
    }
    // It also inherits the payments of every version that the revoked one replaced.
    let inherited = catalog.versions_of(&revoked.plugin.id).filter(|version| catalog.leads_to(version, revoked));
    for version in inherited {
        let format = version.manifest.state_format;
        if !replacement.manifest.reads_state_format(format) {
            let detail =
                format!("{} cannot read state format {format}, which {} wrote.", replacement.plugin, version.plugin);
            return Err(Error::conflict("incompatible_version", detail));
        }
    }
    Ok(replacement)
}

/// Gives how many accounts and open payments moved.
async fn move_users(tx: &mut WorkerTx, from: &Version, to: &Version, revision: i64) -> Result<(usize, u64)> {
    let on_it = AccountFilter { version: Some(&from.plugin.version), ..AccountFilter::plugin(&from.plugin.id) };
    let ids: Vec<_> = on_it.all(tx).await?.iter().map(|row| row.id.uuid()).collect();
    move_to_version(tx, &ids, &to.manifest, revision, 0).await?;
    Ok((ids.len(), sql::move_open_payments(tx, &from.plugin, &to.plugin.version).await?))
}
