//! The gateways of a tenant, as a merchant sees them.

use apipay_api_types::{
    List, PageQuery, Result,
    registry::{CapabilitiesOut, GatewayOut, GatewayPluginOut},
};
use apipay_types::Scope;
use futures_util::future::join_all;

use super::dispatch::capabilities;
use crate::{accounts::Account, registry::Registry};

pub async fn list(registry: &Registry, scope: Scope, page: &PageQuery) -> Result<List<GatewayOut>> {
    let accounts = registry.accounts.list(scope).await?;
    let page = page.select(accounts.iter().cloned(), |account| (account.id.uuid(), account.row.created_at));
    let List { object, data, has_more, next_cursor } = List::new(page, |account| account.id);
    let data = join_all(data.iter().map(|account| describe(registry, account))).await;
    Ok(List { object, data, has_more, next_cursor })
}

async fn describe(registry: &Registry, account: &Account) -> GatewayOut {
    let plugin = account.standing_version(&registry.cache.catalog()).clone();
    let capabilities = capabilities(registry, account, &plugin).await.ok();
    GatewayOut {
        object: "gateway",
        id: account.gateway_id.clone(),
        gateway_id: account.gateway_id.clone(),
        name: account.name.clone(),
        livemode: account.scope.livemode,
        enabled: account.enabled,
        plugin: GatewayPluginOut { id: plugin.id, version: plugin.version },
        any_currency: capabilities.as_ref().is_some_and(|can| can.any_currency),
        currencies: capabilities.iter().flat_map(|can| &can.currencies).map(|rule| rule.code.clone()).collect(),
        capabilities: capabilities.as_deref().map(CapabilitiesOut::from),
        created_at: account.row.created_at,
        updated_at: account.row.updated_at,
    }
}
