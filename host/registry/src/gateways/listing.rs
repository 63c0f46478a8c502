//! The gateways of a tenant, as a merchant sees them.

use std::{sync::Arc, time::Duration};

use apipay_api_types::{
    List, PageQuery, Result,
    payments::{MethodOut, order},
    registry::{CapabilitiesOut, GatewayOut, GatewayPluginOut, GatewayQuery},
};
use apipay_gateway::{Capabilities, Gateways, PluginRef};
use apipay_types::Scope;
use futures_util::future::join_all;

use super::dispatch::capabilities;
use crate::{accounts::Account, registry::Registry};

/// One gateway's silence must not hold up the list.
const WAIT_FOR_OPTIONS: Duration = Duration::from_secs(3);

pub async fn list(
    registry: &Arc<Registry>,
    scope: Scope,
    query: &GatewayQuery,
    page: &PageQuery,
) -> Result<List<GatewayOut>> {
    let locale = query.locale.as_deref().map(order::locale).transpose()?.unwrap_or_default();
    let accounts = registry.accounts.list(scope).await?;
    let page = page.select(accounts.iter().cloned(), |account| (account.id.uuid(), account.row.created_at));
    let List { object, data, has_more, next_cursor } = List::new(page, |account| account.id);
    let data = join_all(data.iter().map(|account| describe(registry, account, &locale))).await;
    Ok(List { object, data, has_more, next_cursor })
}

async fn describe(registry: &Arc<Registry>, account: &Account, locale: &str) -> GatewayOut {
    let plugin = account.standing_version(&registry.cache.catalog()).clone();
    let mut capabilities = capabilities(registry, account, &plugin).await.ok();
    if let Some(can) = capabilities.as_mut().filter(|_| account.enabled) {
        fetch_options(registry, account, &plugin, Arc::make_mut(can)).await;
    }
    let mut methods = capabilities.as_deref().map(MethodOut::all_of).unwrap_or_default();
    methods.iter_mut().for_each(|method| method.translate(locale));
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
        methods,
        created_at: account.row.created_at,
        updated_at: account.row.updated_at,
    }
}

/// A list that cannot be had stays empty. One that comes late still fills the cache, for the next request.
async fn fetch_options(registry: &Arc<Registry>, account: &Account, plugin: &PluginRef, can: &mut Capabilities) {
    let mut fetches = Vec::new();
    for method in &mut can.methods {
        for field in method.fields.iter_mut().filter(|field| field.asks_for_options()) {
            let (registry, scope, id, plugin) = (registry.clone(), account.scope, account.id, plugin.clone());
            let (method, name) = (method.id.clone(), field.name.clone());
            let fetch = tokio::spawn(async move { registry.options(scope, id, &plugin, &method, &name).await });
            fetches.push(async move {
                if let Ok(Ok(options)) = fetch.await {
                    field.options = Arc::unwrap_or_clone(options);
                }
            });
        }
    }
    tokio::time::timeout(WAIT_FOR_OPTIONS, join_all(fetches)).await.ok();
}
