//! Trying settings at the gateway, for a person who asks.

use apipay_access::Operator;
use apipay_api_types::{
    Result,
    registry::{CredentialCheckIn, CredentialCheckOut, CredentialErrorOut, GatewayAccountPatch},
};
use apipay_gateway::GatewayError;
use apipay_types::{AccountId, TenantId};

use super::{
    checks::{check_saved_settings, check_unsaved_settings, learn},
    credentials::{Finding, Requester},
    proposal::Proposal,
    read::stored,
};
use crate::registry::Registry;

/// Makes the plugin's harmless call with the account's settings, or with those that `input` would give it.
pub async fn verify(
    registry: &Registry,
    operator: &Operator,
    tenant_id: TenantId,
    id: AccountId,
    input: CredentialCheckIn,
) -> Result<CredentialCheckOut> {
    operator.require_tenant(tenant_id)?;
    operator.require_write()?;
    let CredentialCheckIn { settings, version, endpoint_override } = input;
    let patch = GatewayAccountPatch { settings, version, endpoint_override, ..GatewayAccountPatch::default() };
    let row = stored(registry, tenant_id, id).await?;
    let Proposal { before, after, version, .. } = Proposal::new(registry, operator, row, &patch).await?;
    let catalog = registry.cache.catalog();

    let is_saved = (&after.plugin, &after.endpoint_override) == (&before.plugin, &before.endpoint_override)
        && after.settings.has_same_values(&before.settings, &version.manifest);
    if is_saved {
        let finding = check_saved_settings(registry, &before, before.standing_version(&catalog)).await;
        learn(&registry.store, &before, &finding, Requester::Person).await?;
        registry.cache.refresh_after_change().await;
        return Ok(shown(finding, true));
    }
    let version = catalog.usable("version", &after.plugin.id, &after.plugin.version)?;
    Ok(shown(check_unsaved_settings(registry, &after, version).await, false))
}

fn shown(Finding { status, error, .. }: Finding, saved: bool) -> CredentialCheckOut {
    let shown = |error: GatewayError| CredentialErrorOut { code: (&error).into(), message: error.to_string() };
    CredentialCheckOut {
        object: "credential_check",
        ok: error.is_none(),
        status: status.into(),
        saved,
        error: error.map(shown),
    }
}
