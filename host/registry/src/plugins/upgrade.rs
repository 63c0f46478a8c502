//! A new release's bundled plugins take over from those of earlier releases, as the rest of its code does.

use std::sync::Arc;

use apipay_access::Operator;
use apipay_api_types::Result;
use apipay_db::WorkerTx;
use serde_json::json;

use crate::{
    accounts::{Account, AccountFilter, move_to_version},
    catalog::{Catalog, Version},
    registry::Registry,
};

/// Moves the accounts that are on an older bundled version to `new`. It is done once, in the change that registers
/// `new`, so an account that a person moves back stays there. Open payments finish where they began.
pub(super) async fn move_accounts(
    registry: &Registry,
    tx: &mut WorkerTx,
    operator: &Operator,
    catalog: &Catalog,
    new: &Arc<Version>,
    revision: i64,
) -> Result<()> {
    let superseded = |version: &Arc<Version>| version.bundled && version.number < new.number;
    let (mut moved, mut left) = (Vec::new(), 0_usize);
    for row in AccountFilter::plugin(&new.plugin.id).all(tx).await? {
        if !catalog.find(&row.plugin_id, &row.plugin_version).is_some_and(superseded) {
            continue;
        }
        let id = row.id;
        let opened = registry.accounts.open(row);
        match opened.map_or_else(|error| Some(error.to_string()), |account| obstacle(catalog, &account, new)) {
            None => moved.push(id.uuid()),
            Some(reason) => {
                tracing::warn!(account = %id, plugin = %new.plugin, reason, "an account stays on an older bundled plugin");
                left += 1;
            }
        }
        tokio::task::consume_budget().await;
    }
    if moved.len() + left > 0 {
        move_to_version(tx, &moved, &new.manifest, revision, 0).await?;
        let details = json!({"accounts_moved": moved.len(), "accounts_left": left});
        tx.audit(operator.audit(None, "plugin.upgraded", &new.plugin, details));
    }
    Ok(())
}

fn obstacle(catalog: &Catalog, account: &Account, new: &Arc<Version>) -> Option<String> {
    let rollout = catalog.rollouts.iter().find(|rollout| account.is_reached_by(rollout, catalog));
    rollout.map(|rollout| format!("{} takes payments from it.", rollout.id)).or_else(|| account.incompatibility(new))
}
