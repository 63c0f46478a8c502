//! Creating and changing gateway accounts. The plugin and the gateway are asked before any lock is taken.

use std::sync::Arc;

use apipay_domain::{AccountId, TenantId, now};
use apipay_store::{
    TenantTx,
    registry::{AccountRow, GATEWAY_ID_CONSTRAINT},
};
use serde_json::json;
use url::Host;

use super::{
    Account, GatewayAccountIn, GatewayAccountOut, GatewayAccountPatch,
    read::{show, stored},
    settings::{Consent, Settings},
    verify::{ask_gateway, ask_plugin},
};
use crate::{
    Error, Hub, Operator, Result, check,
    plugins::{Catalog, Version},
    stale,
};

const MAX_GATEWAY_ID: usize = 40;

pub async fn create(
    hub: &Hub,
    operator: &Operator,
    tenant_id: TenantId,
    input: GatewayAccountIn,
) -> Result<GatewayAccountOut> {
    operator.require_tenant(tenant_id)?;
    operator.require_write()?;
    let endpoint_override = endpoint(hub, operator, input.endpoint_override.as_deref(), input.livemode)?;
    let catalog = hub.gateways.mirror.fresh_catalog().await?;
    let version = first_version(&catalog, &input)?;
    let (id, at, manifest) = (AccountId::new(), now(), &version.manifest);
    let mut settings = Settings::empty(input.livemode);
    settings.merge(&input.settings, Consent { manifest, endpoint_override: endpoint_override.as_deref(), at })?;
    settings.check(manifest)?;
    let mut row = AccountRow {
        id,
        tenant_id,
        livemode: input.livemode,
        gateway_id: gateway_id(input.gateway_id.as_deref().unwrap_or(&manifest.id))?,
        plugin_id: manifest.id.clone(),
        plugin_version: manifest.version.clone(),
        enabled: input.enabled.unwrap_or(true),
        secrets: settings.seal(id, hub.store.keyring())?,
        settings: settings.plain,
        endpoint_override,
        state_formats: vec![manifest.state_format.into()],
        revision: 0,
        chosen_revision: 0,
        created_at: at,
        updated_at: at,
        credential_check: None,
    };
    ask_plugin(hub, &row, version).await?;
    row.credential_check = Some(ask_gateway(hub, &row, version).await?);

    let mut tx = hub.store.tenant(tenant_id).await?;
    tx.own_tenant().await?.ok_or_else(|| Error::not_found("tenant"))?;
    row.revision = tx.begin_account_change().await?;
    row.chosen_revision = row.revision;
    tx.put_gateway_account(&row).await.map_err(|error| {
        if error.violates(GATEWAY_ID_CONSTRAINT) { gateway_id_taken(&row.gateway_id) } else { error.into() }
    })?;
    let details = json!({
        "gateway_id": row.gateway_id,
        "livemode": row.livemode,
        "plugin": row.plugin_id,
        "version": row.plugin_version,
        "endpoint_override": row.endpoint_override,
    });
    tx.audit(operator.audit(Some(tenant_id), "gateway_account.created", id, details));
    finish(hub, tx, row).await
}

pub async fn update(
    hub: &Hub,
    operator: &Operator,
    tenant_id: TenantId,
    id: AccountId,
    patch: GatewayAccountPatch,
) -> Result<GatewayAccountOut> {
    operator.require_tenant(tenant_id)?;
    operator.require_write()?;
    // Goes round again only when another change to the account got in first.
    loop {
        let before = stored(hub, tenant_id, id).await?;
        stale::refuse("gateway account", patch.expected_updated_at, before.updated_at)?;
        let mut change = Change::plan(hub, operator, before, &patch).await?;
        let mut tx = hub.store.tenant(tenant_id).await?;
        let revision = tx.begin_account_change().await?;
        if tx.gateway_account(id).await?.is_none_or(|row| row.revision != change.before.revision) {
            continue;
        }
        change.row.revision = revision;
        if patch.version.is_some() {
            change.row.chosen_revision = revision;
        }
        change.write(&mut tx).await?;
        tx.audit(operator.audit(Some(tenant_id), "gateway_account.updated", id, change.details(&patch)));
        return finish(hub, tx, change.row).await;
    }
}

/// A patch that has passed every check that needs no lock.
struct Change {
    before: Account,
    row: AccountRow,
    version: Arc<Version>,
    new_settings: bool,
    /// What rules the change out if the account has been used.
    unless_unused: Option<Error>,
}

impl Change {
    async fn plan(hub: &Hub, operator: &Operator, mut row: AccountRow, patch: &GatewayAccountPatch) -> Result<Self> {
        let catalog = hub.gateways.mirror.fresh_catalog().await?;
        let before = hub.accounts.open(row.clone())?;
        let current = catalog.named("version", &row.plugin_id, &row.plugin_version)?;
        let version =
            patch.version.as_deref().map_or(Ok(current), |to| catalog.usable("version", &row.plugin_id, to))?;
        let manifest = &version.manifest;
        if let Some(origin) = &patch.endpoint_override
            && *origin != row.endpoint_override
        {
            operator.require_platform()?;
            row.endpoint_override = endpoint(hub, operator, origin.as_deref(), row.livemode)?;
        }
        row.updated_at = now();
        let mut settings = before.settings.clone();
        let endpoint_override = row.endpoint_override.as_deref();
        settings.merge(&patch.settings, Consent { manifest, endpoint_override, at: row.updated_at })?;
        settings.check_endpoint(endpoint_override)?;
        row.plugin_version = manifest.version.clone();
        row.enabled = patch.enabled.unwrap_or(row.enabled);
        row.settings = settings.plain.clone();
        row.secrets = settings.seal(row.id, hub.store.keyring())?;

        // An account that no longer suits its plugin can still be switched off.
        let new_settings = settings != before.settings;
        if new_settings || patch.version.is_some() {
            settings.check(manifest)?;
            if version.revoked_at.is_none() {
                ask_plugin(hub, &row, version).await?;
            }
        }
        if new_settings || row.endpoint_override != before.endpoint_origin() {
            row.credential_check = match version.revoked_at {
                None => Some(ask_gateway(hub, &row, version).await?),
                Some(_) => None,
            };
        }
        let identity = before.settings.changed_identity(&current.manifest, &settings, manifest).map(identity_fixed);
        let state = patch.version.as_ref().and_then(|_| before.unreadable_state(manifest));
        let unless_unused = identity.or(state.map(|reason| Error::conflict("incompatible_version", reason)));
        Ok(Self { before, row, version: version.clone(), new_settings, unless_unused })
    }

    async fn write(&mut self, tx: &mut TenantTx) -> Result<()> {
        let swapped = self.version.plugin != self.before.plugin;
        if swapped || self.unless_unused.is_some() {
            if !tx.gateway_account_is_used(&self.row).await? {
                self.row.state_formats.clear();
            } else if let Some(error) = self.unless_unused.take() {
                return Err(error);
            }
            let format = self.version.manifest.state_format.into();
            if !self.row.state_formats.contains(&format) {
                self.row.state_formats.push(format);
            }
        }
        tx.put_gateway_account(&self.row).await?;
        // A cached token belongs to the credentials, and the endpoint, that it was fetched with.
        if self.new_settings || self.row.endpoint_override != self.before.endpoint_origin() {
            tx.plugin_cache_trim(self.row.id, 0).await?;
        }
        Ok(())
    }

    /// Names the settings that were entered, never their values.
    fn details(&self, patch: &GatewayAccountPatch) -> serde_json::Value {
        json!({
            "gateway_id": self.row.gateway_id,
            "previous_version": self.before.plugin.version,
            "version": self.row.plugin_version,
            "enabled": self.row.enabled,
            "endpoint_override": self.row.endpoint_override,
            "settings_entered": patch.settings.keys().collect::<Vec<_>>(),
        })
    }
}

async fn finish(hub: &Hub, tx: TenantTx, row: AccountRow) -> Result<GatewayAccountOut> {
    tx.commit().await?;
    hub.gateways.mirror.refresh_after_change().await;
    show(hub, row)
}

fn first_version<'a>(catalog: &'a Catalog, input: &GatewayAccountIn) -> Result<&'a Arc<Version>> {
    let plugin_id = input.plugin.trim().to_ascii_lowercase();
    let default = catalog.default_version(&plugin_id);
    let default = default.ok_or_else(|| Error::invalid("plugin", "is not the id of a published plugin"))?;
    catalog.usable("version", &plugin_id, input.version.as_deref().unwrap_or(&default.plugin.version))
}

fn endpoint(hub: &Hub, operator: &Operator, origin: Option<&str>, livemode: bool) -> Result<Option<String>> {
    const FIELD: &str = "endpoint_override";
    let Some(origin) = origin else { return Ok(None) };
    operator.require_platform()?;
    let origin = check::origin(FIELD, origin)?;
    let url = hub.egress.policy().check_url(&origin).map_err(|error| Error::invalid(FIELD, error))?;
    let loopback = match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    };
    if livemode && url.scheme() != "https" && !loopback {
        return Err(Error::invalid(FIELD, "must start with https:// for a live account"));
    }
    Ok(Some(origin))
}

/// It becomes a segment of the webhook URL.
fn gateway_id(text: &str) -> Result<String> {
    let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-' || c == '_';
    if !(1..=MAX_GATEWAY_ID).contains(&text.len()) || !text.chars().all(allowed) {
        return Err(Error::invalid(
            "gateway_id",
            format!("must be 1 to {MAX_GATEWAY_ID} lower-case letters, digits, - or _"),
        ));
    }
    Ok(text.to_owned())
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
