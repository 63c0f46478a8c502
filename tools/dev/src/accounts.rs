//! The demo tenant's gateway accounts.

use std::collections::BTreeMap;

use apipay_access::Operator;
use apipay_api_types::registry::{GatewayAccountIn, GatewayAccountOut, GatewayAccountPatch, TenantAccountsIn};
use apipay_api_types::{PageQuery, Result};
use apipay_registry::{Registry, accounts};
use apipay_types::TenantId;
use serde_json::Value;
use webpay_simulator as webpay;

use crate::simulators::Simulated::{self, Mercadopago, Stripe, Webpay};
use crate::simulators::Simulators;

struct Account {
    gateway_id: &'static str,
    /// `None` for the sandbox, which needs no simulator.
    simulated: Option<Simulated>,
    settings: &'static [(&'static str, &'static str)],
}

const ACCOUNTS: [Account; 7] = [
    Account { gateway_id: "sandbox", simulated: None, settings: &[] },
    Account { gateway_id: "webpay", simulated: Some(Webpay), settings: webpay::DEMO_SETTINGS },
    Account { gateway_id: "webpay_deferred", simulated: Some(Webpay), settings: webpay::DEFERRED_DEMO_SETTINGS },
    Account { gateway_id: "oneclick", simulated: Some(Webpay), settings: webpay::ONECLICK_DEMO_SETTINGS },
    Account {
        gateway_id: "oneclick_deferred",
        simulated: Some(Webpay),
        settings: webpay::ONECLICK_DEFERRED_DEMO_SETTINGS,
    },
    Account { gateway_id: "mercadopago", simulated: Some(Mercadopago), settings: mercadopago_simulator::DEMO_SETTINGS },
    Account { gateway_id: "stripe", simulated: Some(Stripe), settings: stripe_simulator::DEMO_SETTINGS },
];

/// Creates the accounts that are missing, and points the others at where their simulators are now.
pub async fn connect(
    registry: &Registry,
    operator: &Operator,
    tenant_id: TenantId,
    simulators: &Simulators,
) -> Result<()> {
    let test_mode = TenantAccountsIn { livemode: Some(false) };
    let existing = accounts::list(registry, operator, tenant_id, test_mode, &PageQuery::first(1000)).await?.data;
    for account in &ACCOUNTS {
        let simulator = account.simulated.and_then(|gateway| simulators.get(&gateway));
        let origin = simulator.map(|simulator| simulator.url().to_owned());
        let connected = match existing.iter().find(|stored| stored.gateway_id == account.gateway_id) {
            None => {
                accounts::create(registry, operator, tenant_id, account.input(origin)).await.map(|new| new.webhook_url)
            }
            Some(stored) if has_moved(stored, origin.as_deref()) => {
                let patch = account.moved_to(origin);
                accounts::update(registry, operator, tenant_id, stored.id, patch).await.map(|moved| moved.webhook_url)
            }
            Some(stored) => Ok(stored.webhook_url.clone()),
        };
        match (connected, simulator) {
            // The other gateways are told where to post with each payment.
            (Ok(url), Some(stripe)) if account.simulated == Some(Stripe) => {
                stripe.send_webhooks_to(stripe_simulator::DEMO_SECRET_KEY, &url);
            }
            (Ok(_), _) => {}
            // The user may have revoked its plugin, which is no reason not to start.
            (Err(error), _) => tracing::warn!(gateway = account.gateway_id, %error, "cannot set up a demo account"),
        }
    }
    Ok(())
}

/// An account that the user has pointed at the real gateway is left alone.
fn has_moved(stored: &GatewayAccountOut, origin: Option<&str>) -> bool {
    let pair = stored.endpoint_override.as_deref().zip(origin);
    pair.is_some_and(|(stored, now)| stored != now && stored.starts_with("http://127.0.0.1:"))
}

impl Account {
    fn input(&self, endpoint_override: Option<String>) -> GatewayAccountIn {
        GatewayAccountIn {
            plugin: self.simulated.map_or(self.gateway_id, Simulated::name).to_owned(),
            gateway_id: Some(self.gateway_id.to_owned()),
            settings: self.settings(),
            endpoint_override,
            ..GatewayAccountIn::default()
        }
    }

    /// A new origin needs the secrets entered again.
    fn moved_to(&self, origin: Option<String>) -> GatewayAccountPatch {
        GatewayAccountPatch { settings: self.settings(), endpoint_override: Some(origin), ..Default::default() }
    }

    fn settings(&self) -> BTreeMap<String, Value> {
        self.settings.iter().map(|&(name, value)| (name.to_owned(), value.into())).collect()
    }
}
