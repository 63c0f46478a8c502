//! Reading gateway accounts.

use apipay_domain::{AccountId, TenantId};
use apipay_store::{
    Page, PageQuery,
    registry::{AccountFilter, AccountRow},
};

use super::{AllAccountsIn, GatewayAccountOut, TenantAccountsIn};
use crate::{Error, Hub, List, Operator, Result};

pub async fn get(hub: &Hub, operator: &Operator, tenant_id: TenantId, id: AccountId) -> Result<GatewayAccountOut> {
    operator.require_tenant(tenant_id)?;
    let row = stored(hub, tenant_id, id).await?;
    hub.gateways.mirror.refresh().await?;
    show(hub, row)
}

pub async fn list(
    hub: &Hub,
    operator: &Operator,
    tenant_id: TenantId,
    filter: TenantAccountsIn,
    page: &PageQuery,
) -> Result<List<GatewayAccountOut>> {
    operator.require_tenant(tenant_id)?;
    let mut tx = hub.store.tenant(tenant_id).await?;
    tx.own_tenant().await?.ok_or_else(|| Error::not_found("tenant"))?;
    let rows = tx.page_of_gateway_accounts(filter.livemode, page).await?;
    tx.commit().await?;
    hub.gateways.mirror.refresh().await?;
    Ok(List::new(rows.try_map(|row| show(hub, row))?, |account| account.id.uuid()))
}

/// Who is on a plugin or a version, across tenants.
pub async fn list_all(
    hub: &Hub,
    operator: &Operator,
    filter: AllAccountsIn,
    page: &PageQuery,
) -> Result<List<GatewayAccountOut>> {
    let tenant_ids = operator.tenant_filter(filter.tenant_id)?.map(|id| [id.uuid()]);
    let catalog = hub.gateways.mirror.fresh_catalog().await?;
    let version = filter.version.as_deref();
    catalog.check_filter(filter.plugin.as_deref(), version)?;
    // Only the accounts themselves can say whether a rollout reaches them.
    let rolling_out = catalog.rollouts.iter().any(|rollout| Some(rollout.to_version.as_str()) == version);
    let stored = AccountFilter {
        plugin_id: filter.plugin.as_deref(),
        version: version.filter(|_| !rolling_out),
        tenant_ids: tenant_ids.as_ref().map(|ids| ids.as_slice()),
    };
    let is_on = |account: &GatewayAccountOut| {
        version.is_none_or(|version| {
            account.version == version || account.shares.iter().any(|share| share.version == version)
        })
    };

    let mut tx = hub.store.worker().await?;
    let mut found = Vec::new();
    let mut scan = PageQuery { limit: page.limit + 1, ..*page };
    loop {
        let Page { items, has_more } = tx.page_of_gateway_accounts(stored, &scan).await?;
        scan.before = items.last().map(|row| row.id.uuid());
        for row in items {
            found.extend(Some(show(hub, row)?).filter(is_on));
        }
        if !has_more || found.len() > page.limit as usize {
            break;
        }
    }
    tx.commit().await?;
    Ok(List::new(page.page(found), |account| account.id.uuid()))
}

pub(super) async fn stored(hub: &Hub, tenant_id: TenantId, id: AccountId) -> Result<AccountRow> {
    let mut tx = hub.store.tenant(tenant_id).await?;
    let row = tx.gateway_account(id).await?;
    tx.commit().await?;
    row.ok_or_else(|| Error::not_found("gateway account"))
}

pub(super) fn show(hub: &Hub, row: AccountRow) -> Result<GatewayAccountOut> {
    Ok(GatewayAccountOut::new(&hub.accounts.open(row)?, &hub.gateways.mirror.catalog()))
}
