//! Creating and changing gateway accounts. The plugin and the gateway are asked before any lock is taken.

use apipay_access::Operator;
use apipay_api_types::{
    Error, Result, check,
    registry::{GatewayAccountIn, GatewayAccountOut, GatewayAccountPatch},
    stale,
};
use apipay_db::TenantTx;
use apipay_types::{AccountId, TenantId};
use serde_json::json;
use sqlx::types::Json;

use super::{
    account::Account,
    checks::check_unsaved_settings,
    credentials::{CheckStatus, CredentialCheck, wrong_mode},
    expiry::announce_expiries,
    plugin_cache,
    proposal::Proposal,
    read::{require_tenant, stored},
    settings::Settings,
    show::show,
    sql::{self, AccountRow, GATEWAY_ID_CONSTRAINT},
    webhook::try_registering,
};
use crate::{registry::Registry, revisions::begin_account_change};

const MAX_GATEWAY_ID: usize = 40;

pub async fn create(
    registry: &Registry,
    operator: &Operator,
    tenant_id: TenantId,
    input: GatewayAccountIn,
) -> Result<GatewayAccountOut> {
    operator.require_tenant(tenant_id)?;
    operator.require_write()?;
    let catalog = registry.cache.fresh_catalog().await?;
    let default = catalog.default_version(&input.plugin.trim().to_ascii_lowercase());
    let default = &default.ok_or_else(|| Error::invalid("plugin", "is not the id of a published plugin"))?.plugin;
    let (id, at) = (AccountId::new(), registry.store.now());
    let blank = AccountRow {
        id,
        tenant_id,
        livemode: input.livemode,
        gateway_id: input.gateway_id.unwrap_or_else(|| default.id.clone()),
        plugin_id: default.id.clone(),
        plugin_version: input.version.unwrap_or_else(|| default.version.clone()),
        enabled: input.enabled.unwrap_or(true),
        settings: Json::default(),
        secrets: Settings::default().seal(id, registry.store.keyring())?,
        endpoint_override: None,
        state_formats: Vec::new(),
        revision: 0,
        chosen_revision: 0,
        created_at: at,
        updated_at: at,
        credential_check: None,
        pricing: None,
        certificate_expires_at: None,
        webhook_registration: None,
    };
    let patch = GatewayAccountPatch {
        version: Some(blank.plugin_version.clone()),
        settings: input.settings,
        endpoint_override: Some(input.endpoint_override),
        pricing: Some(input.pricing),
        ..GatewayAccountPatch::default()
    };
    let named = check_gateway_id(&blank.gateway_id);
    let (proposal, ()) = check::all((Proposal::new(registry, operator, blank, &patch).await, named))?;
    let (credential_check, format) = (ask_gateway(registry, &proposal).await?, proposal.version.manifest.state_format);
    let mut row =
        AccountRow { credential_check, state_formats: vec![format.into()], updated_at: at, ..proposal.after.row };

    let mut tx = registry.store.tenant(tenant_id).await?;
    require_tenant(&mut tx).await?;
    row.revision = begin_account_change(&mut tx).await?;
    row.chosen_revision = row.revision;
    sql::put(&mut tx, &row).await.map_err(|error| {
        if error.violates(GATEWAY_ID_CONSTRAINT) { gateway_id_taken(&row.gateway_id) } else { error.into() }
    })?;
    let details = json!({
        "gateway_id": row.gateway_id,
        "livemode": row.livemode,
        "plugin": row.plugin_id,
        "version": row.plugin_version,
        "endpoint_override": row.endpoint_override,
        "pricing": row.pricing,
    });
    tx.audit(operator.audit(Some(tenant_id), "gateway_account.created", id, details));
    finish(registry, operator, tx, row, true).await
}

pub async fn update(
    registry: &Registry,
    operator: &Operator,
    tenant_id: TenantId,
    id: AccountId,
    patch: GatewayAccountPatch,
) -> Result<GatewayAccountOut> {
    operator.require_tenant(tenant_id)?;
    operator.require_write()?;
    // Goes round again only when another change to the account got in first.
    loop {
        let before = stored(registry, tenant_id, id).await?;
        stale::refuse("gateway account", patch.expected_updated_at, before.updated_at)?;
        let mut proposal = Proposal::new(registry, operator, before, &patch).await?;
        if proposal.changes_credentials() {
            proposal.after.row.credential_check = ask_gateway(registry, &proposal).await?;
        }
        let mut tx = registry.store.tenant(tenant_id).await?;
        let revision = begin_account_change(&mut tx).await?;
        if sql::get(&mut tx, id).await?.is_none_or(|row| row.revision != proposal.before.row.revision) {
            continue;
        }
        proposal.after.row.revision = revision;
        if patch.version.is_some() {
            proposal.after.row.chosen_revision = revision;
        }
        protect_payments(registry, &mut tx, &mut proposal, patch.version.is_some()).await?;
        sql::put(&mut tx, &proposal.after.row).await?;
        // A cached token belongs to the credentials, and the endpoint, that it was fetched with.
        let new_credentials = proposal.changes_credentials();
        if new_credentials {
            plugin_cache::trim(&mut tx, id, 0).await?;
        }
        let Proposal { before, after: Account { row, .. }, .. } = proposal;
        // Names the settings that were entered, never their values.
        let details = json!({
            "gateway_id": row.gateway_id,
            "previous_version": before.plugin.version,
            "version": row.plugin_version,
            "enabled": row.enabled,
            "endpoint_override": row.endpoint_override,
            "pricing": row.pricing,
            "settings_entered": patch.settings.keys().collect::<Vec<_>>(),
        });
        tx.audit(operator.audit(Some(tenant_id), "gateway_account.updated", id, details));
        return finish(registry, operator, tx, row, new_credentials).await;
    }
}

/// Only the wrong mode refuses the settings: a gateway that is down, or a key that is not active yet, must not.
async fn ask_gateway(registry: &Registry, proposal: &Proposal) -> Result<Option<Json<CredentialCheck>>> {
    if proposal.version.revoked_at.is_some() {
        return Ok(None);
    }
    let finding = check_unsaved_settings(registry, &proposal.after, &proposal.version).await;
    match &finding.error {
        Some(cause) if finding.status == CheckStatus::WrongMode => {
            Err(Error::unprocessable("wrong_mode", wrong_mode(proposal.after.row.livemode, &cause.to_string())))
        }
        _ => Ok(Some(Json(finding.of_new_settings(registry.store.now())))),
    }
}

/// Refuses what would cut a used account off from its payments and saved cards, and notes the new state format.
async fn protect_payments(
    registry: &Registry,
    tx: &mut TenantTx,
    proposal: &mut Proposal,
    version_chosen: bool,
) -> Result<()> {
    let Proposal { before, after, version } = proposal;
    let catalog = registry.cache.catalog();
    let (old, new) = (&catalog.require(&before.plugin.id, &before.plugin.version)?.manifest, &version.manifest);
    let identity = before.settings.changed_identity(old, &after.settings, new).map(identity_fixed);
    let state = before.unreadable_state(new).filter(|_| version_chosen);
    let refusal = identity.or(state.map(|reason| Error::conflict("incompatible_version", reason)));
    if after.plugin != before.plugin || refusal.is_some() {
        let row = &mut after.row;
        if sql::is_used(tx, row).await? {
            refusal.map_or(Ok(()), Err)?;
        } else {
            row.state_formats.clear();
        }
        if !row.state_formats.contains(&new.state_format.into()) {
            row.state_formats.push(new.state_format.into());
        }
    }
    Ok(())
}

async fn finish(
    registry: &Registry,
    operator: &Operator,
    tx: TenantTx,
    mut row: AccountRow,
    new_credentials: bool,
) -> Result<GatewayAccountOut> {
    tx.commit().await?;
    registry.cache.refresh_after_change().await;
    if row.certificate_expires_at.is_some()
        && let Err(error) = announce_expiries(&registry.store).await
    {
        tracing::warn!(%error, "a certificate's expiry will be announced late");
    }
    // After the commit, since a gateway may try the URL before it answers.
    if new_credentials || row.webhook_registration.is_none() {
        Box::pin(try_registering(registry, operator, &mut row)).await;
    }
    show(registry, row)
}

/// It becomes a segment of the webhook URL.
fn check_gateway_id(text: &str) -> Result<()> {
    let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-' || c == '_';
    if !(1..=MAX_GATEWAY_ID).contains(&text.len()) || !text.chars().all(allowed) {
        return Err(Error::invalid(
            "gateway_id",
            format!("must be 1 to {MAX_GATEWAY_ID} lower-case letters, digits, - or _"),
        ));
    }
    Ok(())
}

fn gateway_id_taken(gateway_id: &str) -> Error {
    let detail = format!("The tenant already has a gateway called {gateway_id} in this mode. Give another gateway_id.");
    Error::conflict("gateway_id_taken", detail).with_field("gateway_id", "is taken")
}

fn identity_fixed(setting: &str) -> Error {
    let detail = format!(
        "{setting} says which account this is at the gateway, and payments or saved cards depend on it. \
         Add another gateway account, and disable this one."
    );
    Error::conflict("setting_locked", detail).with_field(format!("settings.{setting}"), "is fixed once used")
}
