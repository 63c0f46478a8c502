//! Gateway accounts as the admin API shows them.

use apipay_api_types::{
    Result,
    registry::{AccountRolloutOut, GatewayAccountOut, LastCheckOut, VersionShareOut},
};
use chrono::TimeDelta;

use super::{expiry::NOTICE_DAYS, sql::AccountRow};
use crate::registry::Registry;

pub(super) fn show(registry: &Registry, row: AccountRow) -> Result<GatewayAccountOut> {
    let (account, catalog) = (registry.accounts.open(row)?, registry.cache.catalog());
    let info = catalog.get(&account.plugin).map(|version| account.binding(version).caller.info.clone());
    let problem = match catalog.serving(&account.plugin) {
        Some(version) => account.binding(version).problem.clone(),
        None => Some(format!("{} is revoked and has no replacement.", account.plugin)),
    };
    let shares = account.shares(&catalog).into_iter();
    let shares: Vec<_> = shares.map(|(on, percent)| VersionShareOut { version: on.version.clone(), percent }).collect();
    let rollout = catalog.rollouts.iter().rev().find_map(|rollout| {
        let share = shares.iter().find(|share| share.version == rollout.to_version)?;
        let takes_payments = share.version != account.plugin.version && account.is_reached_by(rollout, &catalog);
        let (to, percent) = (share.version.clone(), share.percent);
        takes_payments.then_some(AccountRolloutOut { id: rollout.id, to, percent })
    });
    let credential_check = account.credentials.known.lock().clone().map(|check| LastCheckOut {
        status: check.status.into(),
        message: check.message,
        checked_at: check.checked_at,
    });
    let (now, expires_at, [.., longest_notice]) =
        (registry.store.now(), account.row.certificate_expires_at, NOTICE_DAYS);
    let expired =
        expires_at.filter(|at| *at < now).map(|_| "Its client certificate has expired. Enter a new one.".into());
    Ok(GatewayAccountOut {
        object: "gateway_account",
        id: account.id,
        tenant_id: account.scope.tenant_id,
        livemode: account.scope.livemode,
        gateway_id: account.gateway_id.clone(),
        plugin: account.plugin.id.clone(),
        version: account.plugin.version.clone(),
        rollout,
        shares,
        name: account.name.clone(),
        enabled: account.enabled,
        settings: info.iter().flat_map(|info| info.settings.clone()).collect(),
        secrets_set: info.iter().flat_map(|info| info.secrets.clone()).collect(),
        endpoint_override: account.row.endpoint_override.clone(),
        pricing: account.pricing.map(Into::into),
        webhook_url: account.webhook_url.clone(),
        registers_webhook: account.registers_webhook(&catalog),
        webhook_registration: account.row.webhook_registration.as_deref().cloned(),
        certificate_expires_at: expires_at,
        certificate_expiring: expires_at.is_some_and(|at| at <= now + TimeDelta::days(longest_notice.into())),
        problem: problem.or(expired).or_else(|| account.credentials.problem(account.scope.livemode)),
        credential_check,
        created_at: account.row.created_at,
        updated_at: account.row.updated_at,
    })
}
