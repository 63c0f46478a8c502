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
    registry: &Registry,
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

async fn describe(registry: &Registry, account: &Account, locale: &str) -> GatewayOut {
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

/// A list that cannot be had stays empty.
async fn fetch_options(registry: &Registry, account: &Account, plugin: &PluginRef, can: &mut Capabilities) {
    let fields = can.methods.iter_mut().flat_map(|method| {
        let id = method.id.as_str();
        method.fields.iter_mut().filter(|field| field.asks_for_options()).map(move |field| (id, field))
    });
    let mut fetches = Vec::new();
    for (method, field) in fields {
        fetches.push(async move {
            if let Ok(options) = registry.options(account.scope, account.id, plugin, method, &field.name).await {
                field.options = Arc::unwrap_or_clone(options);
            }
        });
    }
    tokio::time::timeout(WAIT_FOR_OPTIONS, join_all(fetches)).await.ok();
}
