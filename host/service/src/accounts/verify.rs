//! Trying settings at the gateway, for a person who saves or verifies them.

use std::sync::Arc;

use apipay_domain::{AccountId, TenantId, gateway::GatewayError, now};
use apipay_store::registry::{AccountRow, CheckStatus, CredentialCheck};

use super::{
    Asker, CredentialCheckIn, CredentialCheckOut, CredentialErrorOut, Finding, credentials::wrong_mode, read::stored,
    settings::Consent,
};
use crate::{Error, Hub, Operator, Result, plugins::Version};

/// Makes the plugin's harmless call with the account's settings, or with those that `input` would give it.
pub async fn verify(
    hub: &Hub,
    operator: &Operator,
    tenant_id: TenantId,
    id: AccountId,
    input: CredentialCheckIn,
) -> Result<CredentialCheckOut> {
    operator.require_tenant(tenant_id)?;
    operator.require_write()?;
    let mut row = stored(hub, tenant_id, id).await?;
    let catalog = hub.gateways.mirror.fresh_catalog().await?;
    let account = hub.accounts.open(row.clone())?;
    let version = catalog.named("version", &row.plugin_id, &row.plugin_version)?;
    let (manifest, endpoint_override) = (&version.manifest, row.endpoint_override.as_deref());
    let mut typed = account.settings.clone();
    typed.merge(&input.settings, Consent { manifest, endpoint_override, at: now() })?;

    if typed.has_same_values(&account.settings, manifest) {
        let finding = hub.gateways.check_saved_settings(&account, &catalog.standing(&account)).await;
        account.learn(&hub.store, &finding, Asker::Person).await?;
        hub.gateways.mirror.refresh_after_change().await;
        return Ok(CredentialCheckOut::new(finding, true));
    }
    typed.check(manifest)?;
    row.secrets = typed.seal(id, hub.store.keyring())?;
    row.settings = typed.plain;
    let version = catalog.usable("version", &row.plugin_id, &row.plugin_version)?;
    ask_plugin(hub, &row, version).await?;
    Ok(CredentialCheckOut::new(hub.gateways.check_unsaved_settings(&hub.accounts.open(row)?, version).await, false))
}

/// Only the wrong mode refuses the settings: a gateway that is down, or a key that is not active yet, must not.
pub(super) async fn ask_gateway(hub: &Hub, row: &AccountRow, version: &Arc<Version>) -> Result<CredentialCheck> {
    let finding = hub.gateways.check_unsaved_settings(&hub.accounts.open(row.clone())?, version).await;
    match &finding.error {
        Some(cause) if finding.status == CheckStatus::WrongMode => {
            Err(Error::unprocessable("wrong_mode", wrong_mode(row.livemode, &cause.to_string())))
        }
        _ => Ok(finding.of_new_settings(now())),
    }
}

/// The plugin's `capabilities` knows rules about its settings that a manifest cannot state.
pub(super) async fn ask_plugin(hub: &Hub, row: &AccountRow, version: &Arc<Version>) -> Result<()> {
    let account = hub.accounts.open(row.clone())?;
    let binding = account.binding(version);
    let component = hub.gateways.mirror.components.get(version).await?;
    let slot = hub.gateways.patiently(account.share.acquire()).await;
    let _slot = slot.map_err(|error| Error::unavailable(error.to_string()))?;
    match hub.gateways.runtime.capabilities(&component, &binding.info).await {
        Ok(Ok(_)) => Ok(()),
        Ok(Err(error)) => Err(Error::invalid(format!("settings.{}", error.setting), error.message)),
        Err(fault) if fault.blames_plugin() => {
            Err(Error::unprocessable("plugin_failed", format!("{} failed on these settings: {fault}", version.plugin)))
        }
        Err(fault) => Err(Error::unavailable(fault.to_string())),
    }
}

impl CredentialCheckOut {
    fn new(Finding { status, error, .. }: Finding, saved: bool) -> Self {
        let shown = |error: GatewayError| CredentialErrorOut { code: (&error).into(), message: error.to_string() };
        Self { object: "credential_check", ok: error.is_none(), status: status.into(), saved, error: error.map(shown) }
    }
}
