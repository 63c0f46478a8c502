//! Creating and changing endpoints, and rotating their secrets.

use std::collections::{BTreeMap, HashMap};

use apipay_api_types::webhooks::{DeletedWebhookOut, DisabledReason, RotationIn, WebhookIn, WebhookOut, WebhookPatch};
use apipay_api_types::{Error, List, PageQuery, Result, stale};
use apipay_db::{Answer, Idempotency, KeyState, TenantTx};
use apipay_types::{Timestamp, WebhookId};
use base64::{Engine, engine::general_purpose::STANDARD};
use chrono::TimeDelta;
use serde_json::json;
use uuid::Uuid;

use super::input;
use super::stored::{self, Endpoint, EndpointSecrets, EndpointStatus, REDACTED, RetiringSecret};
use crate::caller::{Caller, Webhooks, commit};

/// Per tenant and mode. Every event is copied this many times at worst.
const MAX_ENDPOINTS: i64 = 200;

const DEFAULT_OVERLAP_SECONDS: u32 = 86_400;
const MAX_OVERLAP_SECONDS: u32 = 30 * 86_400;

pub async fn create(
    webhooks: &Webhooks,
    caller: &Caller,
    given: WebhookIn,
    idem: &Idempotency,
) -> Result<Answer<WebhookOut>> {
    let mut tx = caller.write(webhooks).await?;
    if let KeyState::Replay(answer) = idem.begin(&mut tx).await? {
        return Ok(answer);
    }
    let livemode = caller.livemode.or(given.livemode).unwrap_or(false);
    if given.livemode.is_some_and(|asked| asked != livemode) {
        return Err(Error::invalid("livemode", "must be that of the API key, or be left out"));
    }
    let created_at = tx.now();
    let endpoint = Endpoint {
        id: WebhookId::new(),
        tenant_id: caller.tenant_id,
        livemode,
        url: input::url(webhooks, livemode, &given.url)?,
        event_types: input::event_types(&given.events.unwrap_or_else(|| vec!["*".to_owned()]))?,
        description: input::description(given.description)?,
        secrets: None,
        status: EndpointStatus::Enabled,
        disabled_at: None,
        failing_since: None,
        created_at,
        updated_at: created_at,
    };
    let headers = input::headers(given.headers.unwrap_or_default(), &BTreeMap::new())?;
    let secrets = EndpointSecrets { current: new_secret(), retiring: None, headers };
    if stored::count_exclusively(&mut tx, livemode).await? >= MAX_ENDPOINTS {
        let detail = format!("A tenant may have {MAX_ENDPOINTS} webhook endpoints in each mode. Delete one first.");
        return Err(Error::conflict("too_many_webhooks", detail));
    }
    let out = save(&mut tx, caller, "webhook.created", endpoint, &secrets).await?;
    commit(tx, idem, 201, &WebhookOut { secret: Some(secrets.current), ..out }).await
}

pub async fn get(webhooks: &Webhooks, caller: &Caller, id: WebhookId) -> Result<WebhookOut> {
    let mut tx = caller.read(webhooks).await?;
    let endpoint = stored::get(&mut tx, caller.livemode, id).await?;
    let missed = stored::missed_since(&mut tx, &[id.uuid()]).await?;
    open(&tx, endpoint, &missed)
}

pub async fn list(webhooks: &Webhooks, caller: &Caller, page: &PageQuery) -> Result<List<WebhookOut>> {
    let mut tx = caller.read(webhooks).await?;
    let endpoints = stored::page(&mut tx, caller.livemode, page).await?;
    let ids: Vec<_> = endpoints.items.iter().map(|endpoint| endpoint.id.uuid()).collect();
    let missed = stored::missed_since(&mut tx, &ids).await?;
    Ok(List::new(endpoints.try_map(|endpoint| open(&tx, endpoint, &missed))?, |webhook| webhook.id))
}

pub async fn update(webhooks: &Webhooks, caller: &Caller, id: WebhookId, patch: WebhookPatch) -> Result<WebhookOut> {
    let mut tx = caller.write(webhooks).await?;
    let mut endpoint = stored::lock(&mut tx, caller.livemode, id).await?;
    stale::refuse("webhook endpoint", patch.expected_updated_at, endpoint.updated_at)?;
    let mut secrets = endpoint.open_secrets(tx.keyring())?;
    if let Some(url) = patch.url {
        endpoint.url = input::url(webhooks, endpoint.livemode, &url)?;
    }
    if let Some(events) = patch.events {
        endpoint.event_types = input::event_types(&events)?;
    }
    if let Some(description) = patch.description {
        endpoint.description = input::description(description)?;
    }
    if let Some(headers) = patch.headers {
        secrets.headers = input::headers(headers.unwrap_or_default(), &secrets.headers)?;
    }
    if let Some(enabled) = patch.enabled {
        endpoint.set_enabled(enabled, tx.now());
    }
    endpoint.updated_at = tx.now();
    let out = save(&mut tx, caller, "webhook.updated", endpoint, &secrets).await?;
    tx.commit().await?;
    Ok(out)
}

/// Erases the secrets at once. Deliveries that were still owed fail without being sent.
pub async fn delete(webhooks: &Webhooks, caller: &Caller, id: WebhookId) -> Result<DeletedWebhookOut> {
    let mut tx = caller.write(webhooks).await?;
    let endpoint = stored::lock(&mut tx, caller.livemode, id).await?;
    tx.audit(caller.audit("webhook.deleted", id, audit_details(&endpoint)));
    let deleted = Endpoint { status: EndpointStatus::Deleted, secrets: None, updated_at: tx.now(), ..endpoint };
    stored::save(&mut tx, &deleted).await?;
    tx.commit().await?;
    Ok(DeletedWebhookOut { id, object: "webhook", deleted: true })
}

/// At most two secrets sign, so a second rotation ends the overlap of the first.
pub async fn rotate_secret(
    webhooks: &Webhooks,
    caller: &Caller,
    id: WebhookId,
    given: RotationIn,
    idem: &Idempotency,
) -> Result<Answer<WebhookOut>> {
    let overlap = given.expires_in.unwrap_or(DEFAULT_OVERLAP_SECONDS);
    if overlap > MAX_OVERLAP_SECONDS {
        return Err(Error::invalid("expires_in", format!("must be from 0 to {MAX_OVERLAP_SECONDS} seconds")));
    }
    let mut tx = caller.write(webhooks).await?;
    if let KeyState::Replay(answer) = idem.begin(&mut tx).await? {
        return Ok(answer);
    }
    let endpoint = Endpoint { updated_at: tx.now(), ..stored::lock(&mut tx, caller.livemode, id).await? };
    let EndpointSecrets { current: old, headers, .. } = endpoint.open_secrets(tx.keyring())?;
    let expires_at = endpoint.updated_at + TimeDelta::seconds(overlap.into());
    let retiring = (overlap > 0).then_some(RetiringSecret { secret: old, expires_at });
    let secrets = EndpointSecrets { current: new_secret(), retiring, headers };
    let out = save(&mut tx, caller, "webhook.secret_rotated", endpoint, &secrets).await?;
    commit(tx, idem, 200, &WebhookOut { secret: Some(secrets.current), ..out }).await
}

async fn save(
    tx: &mut TenantTx,
    caller: &Caller,
    action: &str,
    mut endpoint: Endpoint,
    secrets: &EndpointSecrets,
) -> Result<WebhookOut> {
    endpoint.secrets = Some(tx.keyring().seal_json(stored::SECRETS, endpoint.id.uuid(), secrets)?);
    stored::save(tx, &endpoint).await?;
    tx.audit(caller.audit(action, endpoint.id, audit_details(&endpoint)));
    let missed = stored::missed_since(tx, &[endpoint.id.uuid()]).await?;
    Ok(show(endpoint, secrets, &missed, tx.now()))
}

/// Only the URL's origin, since people put tokens in paths and queries.
fn audit_details(endpoint: &Endpoint) -> serde_json::Value {
    json!({
        "origin": url::Url::parse(&endpoint.url).ok().map(|url| url.origin().ascii_serialization()),
        "livemode": endpoint.livemode,
        "events": endpoint.event_types,
        "enabled": endpoint.status == EndpointStatus::Enabled,
    })
}

fn new_secret() -> String {
    format!("whsec_{}", STANDARD.encode(rand::random::<[u8; 32]>()))
}

fn show(
    endpoint: Endpoint,
    secrets: &EndpointSecrets,
    missed: &HashMap<Uuid, Timestamp>,
    now: Timestamp,
) -> WebhookOut {
    WebhookOut {
        id: endpoint.id,
        object: "webhook",
        livemode: endpoint.livemode,
        url: endpoint.url,
        events: endpoint.event_types,
        description: endpoint.description,
        headers: secrets.headers.keys().map(|name| (name.clone(), REDACTED.to_owned())).collect(),
        enabled: endpoint.status == EndpointStatus::Enabled,
        disabled_reason: match endpoint.status {
            EndpointStatus::Paused => Some(DisabledReason::Manual),
            EndpointStatus::Failing => Some(DisabledReason::Failing),
            EndpointStatus::Enabled | EndpointStatus::Deleted => None,
        },
        disabled_at: endpoint.disabled_at,
        failing_since: endpoint.failing_since,
        missed_since: missed.get(&endpoint.id.uuid()).copied(),
        secret: None,
        previous_secret_expires_at: secrets.retiring_at(now).map(|retiring| retiring.expires_at),
        created_at: endpoint.created_at,
        updated_at: endpoint.updated_at,
    }
}

fn open(tx: &TenantTx, endpoint: Endpoint, missed: &HashMap<Uuid, Timestamp>) -> Result<WebhookOut> {
    let secrets = endpoint.open_secrets(tx.keyring())?;
    Ok(show(endpoint, &secrets, missed, tx.now()))
}
