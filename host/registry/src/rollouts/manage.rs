//! Starting, reading and ending rollouts.

use apipay_access::Operator;
use apipay_api_types::{
    Error, List, PageQuery, Result,
    registry::{RolloutIn, RolloutOut, SkippedAccountOut, StartedRolloutOut},
};
use apipay_db::WorkerTx;
use apipay_types::{RolloutId, TenantId, Timestamp};
use serde_json::json;
use uuid::Uuid;

use super::sql;
use crate::{
    accounts::{AccountFilter, move_to_version},
    catalog::{Catalog, Rollout, RolloutStatus, rollout},
    registry::Registry,
    revisions::begin_catalog_change,
};

const DEFAULT_MIN_SAMPLE: i32 = 10;
/// A verdict looks at no more than the latest 2,000 calls, and a payment may take several.
const MAX_MIN_SAMPLE: i32 = 200;
const MAX_SKIPPED_SHOWN: usize = 100;

/// Starting one that differs from an active one only in `percent` or `min_sample` takes its place.
pub async fn start(
    registry: &Registry,
    operator: &Operator,
    plugin_id: &str,
    input: RolloutIn,
) -> Result<StartedRolloutOut> {
    operator.require_platform()?;
    let mut tx = registry.store.worker().await?;
    let revision = begin_catalog_change(&mut tx).await?;
    let catalog = Catalog::load(&mut tx).await?;
    let rollout = plan(&catalog, plugin_id, input, revision, tx.now())?;
    if let Some(unknown) = sql::unknown_tenant(&mut tx, rollout.tenant_ids.as_deref().unwrap_or_default()).await? {
        return Err(Error::invalid("tenant_ids", format!("{unknown} is not a tenant")));
    }
    let Reach { suited, mut skipped } = reach(registry, &mut tx, &catalog, &rollout).await?;
    if let ([], [first, ..]) = (suited.as_slice(), skipped.as_slice()) {
        let detail = format!("None of the accounts can move. For {}: {}", first.account_id, first.reason);
        return Err(Error::conflict("incompatible_version", detail));
    }

    fn aim(row: &Rollout) -> impl PartialEq {
        (&row.plugin_id, &row.from_version, &row.to_version, &row.tenant_ids)
    }
    for earlier in catalog.rollouts.iter().filter(|earlier| aim(earlier) == aim(&rollout)) {
        let reason = format!("{} took its place.", rollout.id);
        end(&mut tx, operator, earlier.clone(), RolloutStatus::Superseded, Some(reason)).await?;
    }
    sql::put(&mut tx, &rollout).await?;
    tx.audit(operator.audit(None, "rollout.started", rollout.id, details(&rollout)));
    tx.commit().await?;
    registry.cache.refresh_after_change().await;
    let accounts_skipped = skipped.len();
    skipped.truncate(MAX_SKIPPED_SHOWN);
    Ok(StartedRolloutOut { rollout: rollout.into(), accounts: suited.len(), accounts_skipped, skipped })
}

pub async fn list(
    registry: &Registry,
    operator: &Operator,
    plugin_id: &str,
    page: &PageQuery,
) -> Result<List<RolloutOut>> {
    operator.require_platform()?;
    require_plugin(&*registry.cache.fresh_catalog().await?, plugin_id)?;
    let mut tx = registry.store.worker().await?;
    let rows =
        rollout::select(&mut tx, rollout::Filter { plugin_id: Some(plugin_id), ..Default::default() }, page).await?;
    tx.commit().await?;
    Ok(List::new(rows.map(RolloutOut::from), |rollout| rollout.id.uuid()))
}

pub async fn get(registry: &Registry, operator: &Operator, plugin_id: &str, id: RolloutId) -> Result<RolloutOut> {
    operator.require_platform()?;
    let mut tx = registry.store.worker().await?;
    let row = stored(&mut tx, plugin_id, id).await?;
    tx.commit().await?;
    Ok(row.into())
}

/// New payments go back to each account's own version. Open ones finish where they began.
pub async fn abort(registry: &Registry, operator: &Operator, plugin_id: &str, id: RolloutId) -> Result<RolloutOut> {
    conclude(registry, operator, plugin_id, id, RolloutStatus::Aborted, None).await
}

/// Puts the accounts that the rollout reaches on its version for good.
pub async fn complete(registry: &Registry, operator: &Operator, plugin_id: &str, id: RolloutId) -> Result<RolloutOut> {
    conclude(registry, operator, plugin_id, id, RolloutStatus::Completed, None).await
}

/// Safe to repeat, as when several nodes reach one verdict.
pub(super) async fn conclude(
    registry: &Registry,
    operator: &Operator,
    plugin_id: &str,
    id: RolloutId,
    status: RolloutStatus,
    reason: Option<String>,
) -> Result<RolloutOut> {
    operator.require_platform()?;
    let mut tx = registry.store.worker().await?;
    let revision = begin_catalog_change(&mut tx).await?;
    let rollout = stored(&mut tx, plugin_id, id).await?;
    if rollout.status == status {
        return Ok(rollout.into());
    }
    if rollout.status != RolloutStatus::Active {
        let detail = format!("The rollout has already ended as {}.", <&str>::from(rollout.status));
        return Err(Error::conflict("invalid_state", detail));
    }
    if status == RolloutStatus::Completed {
        let catalog = Catalog::load(&mut tx).await?;
        let target = catalog.usable("to", plugin_id, &rollout.to_version)?;
        let accounts = reach(registry, &mut tx, &catalog, &rollout).await?.suited;
        move_to_version(&mut tx, &accounts, &target.manifest, revision, rollout.revision).await?;
    }
    let ended = end(&mut tx, operator, rollout, status, reason).await?;
    tx.commit().await?;
    registry.cache.refresh_after_change().await;
    Ok(ended.into())
}

/// Inside a change to the catalog.
pub(crate) async fn end(
    tx: &mut WorkerTx,
    operator: &Operator,
    rollout: Rollout,
    status: RolloutStatus,
    reason: Option<String>,
) -> Result<Rollout> {
    let ended = Rollout { status, reason, updated_at: tx.now(), ..rollout };
    sql::put(tx, &ended).await?;
    let action = format!("rollout.{}", <&str>::from(status).to_ascii_lowercase());
    tx.audit(operator.audit(None, &action, ended.id, details(&ended)));
    Ok(ended)
}

fn plan(catalog: &Catalog, plugin_id: &str, input: RolloutIn, revision: i64, at: Timestamp) -> Result<Rollout> {
    require_plugin(catalog, plugin_id)?;
    let to = catalog.usable("to", plugin_id, &input.to)?;
    let from = input.from.map(|from| catalog.named("from", plugin_id, &from)).transpose()?;
    if from.is_some_and(|from| from.plugin == to.plugin) {
        return Err(Error::invalid("from", "must differ from `to`"));
    }
    let percent = input.percent.unwrap_or(100);
    if !(1..=100).contains(&percent) {
        return Err(Error::invalid("percent", "must be from 1 to 100"));
    }
    let min_sample = input.min_sample.unwrap_or(DEFAULT_MIN_SAMPLE);
    if !(1..=MAX_MIN_SAMPLE).contains(&min_sample) {
        return Err(Error::invalid("min_sample", format!("must be from 1 to {MAX_MIN_SAMPLE}")));
    }
    if input.tenant_ids.as_ref().is_some_and(|ids| ids.is_empty()) {
        return Err(Error::invalid("tenant_ids", "must name a tenant; leave it out to reach all"));
    }
    Ok(Rollout {
        id: RolloutId::new(),
        plugin_id: plugin_id.to_owned(),
        from_version: from.map(|from| from.plugin.version.clone()),
        to_version: to.plugin.version.clone(),
        tenant_ids: input.tenant_ids.map(|ids| ids.into_iter().map(TenantId::uuid).collect()),
        percent,
        min_sample,
        status: RolloutStatus::Active,
        reason: None,
        revision,
        created_at: at,
        updated_at: at,
    })
}

/// The accounts that a rollout is meant for.
#[derive(Default)]
struct Reach {
    suited: Vec<Uuid>,
    skipped: Vec<SkippedAccountOut>,
}

async fn reach(registry: &Registry, tx: &mut WorkerTx, catalog: &Catalog, rollout: &Rollout) -> Result<Reach> {
    let target = catalog.usable("to", &rollout.plugin_id, &rollout.to_version)?;
    let filter =
        AccountFilter { tenant_ids: rollout.tenant_ids.as_deref(), ..AccountFilter::plugin(&rollout.plugin_id) };
    let mut reach = Reach::default();
    for row in filter.all(tx).await? {
        let account = registry.accounts.open(row)?;
        if account.is_reached_by(rollout, catalog) {
            match account.incompatibility(target) {
                None => reach.suited.push(account.id.uuid()),
                Some(reason) => reach.skipped.push(SkippedAccountOut { account_id: account.id, reason }),
            }
        }
        tokio::task::consume_budget().await;
    }
    Ok(reach)
}

fn details(rollout: &Rollout) -> serde_json::Value {
    let RolloutOut { plugin, from, to, tenant_ids, percent, reason, .. } = rollout.clone().into();
    json!({"plugin": plugin, "from": from, "to": to, "tenant_ids": tenant_ids, "percent": percent, "reason": reason})
}

async fn stored(tx: &mut WorkerTx, plugin_id: &str, id: RolloutId) -> Result<Rollout> {
    let filter = rollout::Filter { id: Some(id), plugin_id: Some(plugin_id), status: None };
    rollout::select(tx, filter, &PageQuery::first(1)).await?.items.pop().ok_or_else(|| Error::not_found("rollout"))
}

fn require_plugin(catalog: &Catalog, plugin_id: &str) -> Result<()> {
    catalog.versions_of(plugin_id).next().map(drop).ok_or_else(|| Error::not_found("plugin"))
}
