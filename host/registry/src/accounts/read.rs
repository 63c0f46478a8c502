//! Reading gateway accounts.

use apipay_access::Operator;
use apipay_api_types::{
    Error, List, Page, PageQuery, Result,
    registry::{AllAccountsIn, GatewayAccountOut, TenantAccountsIn},
};
use apipay_db::TenantTx;
use apipay_types::{AccountId, TenantId};

use super::{
    show::show,
    sql::{self, AccountFilter, AccountRow},
};
use crate::registry::Registry;

pub async fn get(
    registry: &Registry,
    operator: &Operator,
    tenant_id: TenantId,
    id: AccountId,
) -> Result<GatewayAccountOut> {
    operator.require_tenant(tenant_id)?;
    let row = stored(registry, tenant_id, id).await?;
    registry.cache.refresh().await?;
    show(registry, row)
}

pub async fn list(
    registry: &Registry,
    operator: &Operator,
    tenant_id: TenantId,
    filter: TenantAccountsIn,
    page: &PageQuery,
) -> Result<List<GatewayAccountOut>> {
    operator.require_tenant(tenant_id)?;
    let mut tx = registry.store.tenant(tenant_id).await?;
    require_tenant(&mut tx).await?;
    let rows = AccountFilter { livemode: filter.livemode, ..Default::default() }.page(&mut tx, page).await?;
    tx.commit().await?;
    registry.cache.refresh().await?;
    Ok(List::new(rows.try_map(|row| show(registry, row))?, |account| account.id.uuid()))
}

/// Who is on a plugin or a version, across tenants.
pub async fn list_all(
    registry: &Registry,
    operator: &Operator,
    filter: AllAccountsIn,
    page: &PageQuery,
) -> Result<List<GatewayAccountOut>> {
    let tenant_ids = operator.tenant_filter(filter.tenant_id)?.map(|id| [id.uuid()]);
    let catalog = registry.cache.fresh_catalog().await?;
    let version = filter.version.as_deref();
    catalog.check_filter(filter.plugin.as_deref(), version)?;
    // Only the accounts themselves can say whether a rollout reaches them.
    let rolling_out = catalog.rollouts.iter().any(|rollout| Some(rollout.to_version.as_str()) == version);
    let stored = AccountFilter {
        plugin_id: filter.plugin.as_deref(),
        version: version.filter(|_| !rolling_out),
        tenant_ids: tenant_ids.as_ref().map(|ids| ids.as_slice()),
        ..AccountFilter::default()
    };
    let is_on = |account: &GatewayAccountOut| {
        version.is_none_or(|version| {
            account.version == version || account.shares.iter().any(|share| share.version == version)
        })
    };

    let mut tx = registry.store.worker().await?;
    let mut found = Vec::new();
    let mut scan = PageQuery { limit: page.limit + 1, ..*page };
    loop {
        let Page { items, has_more } = stored.page(&mut tx, &scan).await?;
        scan.before = items.last().map(|row| row.id.uuid());
        for row in items {
            found.extend(Some(show(registry, row)?).filter(is_on));
        }
        if !has_more || found.len() > page.limit as usize {
            break;
        }
    }
    tx.commit().await?;
    Ok(List::new(page.page(found), |account| account.id.uuid()))
}

pub(super) async fn stored(registry: &Registry, tenant_id: TenantId, id: AccountId) -> Result<AccountRow> {
    let mut tx = registry.store.tenant(tenant_id).await?;
    let row = sql::get(&mut tx, id).await?;
    tx.commit().await?;
    row.ok_or_else(|| Error::not_found("gateway account"))
}

pub(super) async fn require_tenant(tx: &mut TenantTx) -> Result<()> {
    sql::tenant_exists(tx).await?.then_some(()).ok_or_else(|| Error::not_found("tenant"))
}
