//! The demo tenant's gateway accounts.

use std::collections::BTreeMap;

use apipay_access::Operator;
use apipay_api_types::registry::{GatewayAccountIn, GatewayAccountOut, GatewayAccountPatch, TenantAccountsIn};
use apipay_api_types::{PageQuery, Result};
use apipay_registry::{Registry, accounts};
use apipay_simulator_kit::Profile;
use apipay_types::TenantId;
use serde_json::Value;

use crate::simulators::Simulators;

/// Creates the accounts that are missing, and points the others at where their simulators are now.
pub async fn connect(
    registry: &Registry,
    operator: &Operator,
    tenant_id: TenantId,
    simulators: &Simulators,
) -> Result<()> {
    let test_mode = TenantAccountsIn { livemode: Some(false) };
    let existing = accounts::list(registry, operator, tenant_id, test_mode, &PageQuery::first(1000)).await?.data;
    let simulated = simulators.iter().flat_map(|(plugin, simulator)| {
        simulator.demo_accounts().into_iter().map(move |profile| (*plugin, Some(simulator), profile))
    });
    let sandbox = ("sandbox", None, Profile::new("sandbox", "", &[]));
    for (plugin, simulator, profile) in [sandbox].into_iter().chain(simulated).collect::<Vec<_>>() {
        let origin = simulator.map(|simulator| simulator.endpoint().to_owned());
        let settings: BTreeMap<String, Value> =
            profile.settings.into_iter().map(|(name, value)| (name, value.into())).collect();
        let connected = match existing.iter().find(|stored| stored.gateway_id == profile.gateway_id) {
            None => {
                let (plugin, gateway_id) = (plugin.to_owned(), Some(profile.gateway_id.clone()));
                let input =
                    GatewayAccountIn { plugin, gateway_id, settings, endpoint_override: origin, ..Default::default() };
                accounts::create(registry, operator, tenant_id, input).await.map(|new| new.webhook_url)
            }
            // A new origin needs the secrets entered again.
            Some(stored) if has_moved(stored, origin.as_deref()) => {
                let patch = GatewayAccountPatch { settings, endpoint_override: Some(origin), ..Default::default() };
                accounts::update(registry, operator, tenant_id, stored.id, patch).await.map(|moved| moved.webhook_url)
            }
            Some(stored) => Ok(stored.webhook_url.clone()),
        };
        match (connected, simulator) {
            (Ok(url), Some(simulator)) if profile.needs_webhook_url => {
                simulator.send_webhooks_to(&profile.credential, &url)
            }
            (Ok(_), _) => {}
            // The user may have revoked its plugin, which is no reason not to start.
            (Err(error), _) => tracing::warn!(gateway = profile.gateway_id, %error, "cannot set up a demo account"),
        }
    }
    Ok(())
}

/// An account that the user has pointed at the real gateway is left alone.
fn has_moved(stored: &GatewayAccountOut, origin: Option<&str>) -> bool {
    let pair = stored.endpoint_override.as_deref().zip(origin);
    pair.is_some_and(|(stored, now)| stored != now && stored.contains("://127.0.0.1:"))
}
