//! Creating and changing endpoints, and rotating their secrets.

use std::collections::{BTreeMap, HashMap};

use apipay_domain::{Timestamp, WebhookId, now};
use apipay_store::webhooks::{Endpoint, EndpointSecrets, EndpointStatus, RetiringSecret};
use apipay_store::{PageQuery, TenantTx};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Caller, commit, input};
use crate::{Answer, Begun, Error, Hub, Idempotency, List, Result, check, stale};

/// Per tenant and mode. Every event is copied this many times at worst.
const MAX_ENDPOINTS: i64 = 200;

const DEFAULT_OVERLAP_SECONDS: u32 = 86_400;
const MAX_OVERLAP_SECONDS: u32 = 30 * 86_400;

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WebhookIn {
    /// Where events are posted. Live mode needs `https`.
    #[schema(example = "https://shop.example/webhooks", max_length = 2048)]
    pub url: String,
    /// Event types, families such as `refund.*`, or `*` for all, which is the default.
    #[schema(example = json!(["payment_intent.succeeded", "refund.*"]), min_items = 1)]
    pub events: Option<Vec<String>>,
    #[schema(max_length = 1000)]
    pub description: Option<String>,
    /// Up to 20 extra headers for every request. Their values are encrypted and never shown again.
    #[schema(example = json!({"Authorization": "Bearer 5f2b8c1e9d7a"}))]
    pub headers: Option<BTreeMap<String, String>>,
    /// For the admin API, where the default is false. An API key has its own mode.
    pub livemode: Option<bool>,
}

/// Fields that are left out stay as they are.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WebhookPatch {
    /// Retries that are still owed go to the new URL.
    #[schema(max_length = 2048)]
    pub url: Option<String>,
    #[schema(min_items = 1)]
    pub events: Option<Vec<String>>,
    #[serde(default, deserialize_with = "check::nullable")]
    #[schema(max_length = 1000)]
    pub description: Option<Option<String>>,
    /// Replaces all extra headers. The value `[REDACTED]` keeps the one that is stored.
    #[serde(default, deserialize_with = "check::nullable")]
    pub headers: Option<Option<BTreeMap<String, String>>>,
    /// While it is false, deliveries fail without being sent, and can be recovered later.
    pub enabled: Option<bool>,
    /// The `updated_at` that you read. If it has changed since, the answer is 409 `stale_update`.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub expected_updated_at: Option<Timestamp>,
}

#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RotationIn {
    /// For how many seconds the old secret signs as well. 0 ends it at once.
    #[schema(default = 86_400, maximum = 2_592_000)]
    pub expires_in: Option<u32>,
}

/// `manual` if a person disabled the endpoint; `failing` if the hub did, after days without a success.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DisabledReason {
    Manual,
    Failing,
}

/// A URL that is sent events.
#[derive(Serialize, ToSchema)]
pub struct WebhookOut {
    #[schema(value_type = String, example = "wh_06dkb4wq2xv7h3r9m5c8e1t0yg")]
    pub id: WebhookId,
    #[schema(example = "webhook")]
    pub object: &'static str,
    pub livemode: bool,
    #[schema(example = "https://shop.example/webhooks")]
    pub url: String,
    #[schema(example = json!(["*"]))]
    pub events: Vec<String>,
    #[schema(required)]
    pub description: Option<String>,
    /// The extra headers, each with the value `[REDACTED]`.
    pub headers: BTreeMap<String, String>,
    pub enabled: bool,
    #[schema(required)]
    pub disabled_reason: Option<DisabledReason>,
    #[schema(required, value_type = Option<String>, format = DateTime)]
    pub disabled_at: Option<Timestamp>,
    /// Since when every attempt has failed.
    #[schema(required, value_type = Option<String>, format = DateTime)]
    pub failing_since: Option<Timestamp>,
    /// When the oldest event arose that has failed or waits for a retry. `recover` from this time sends them all.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub missed_since: Option<Timestamp>,
    /// The signing secret, shown only when it is made.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, example = "whsec_…")]
    pub secret: Option<String>,
    /// During a rotation, when the old secret stops signing.
    #[schema(required, value_type = Option<String>, format = DateTime)]
    pub previous_secret_expires_at: Option<Timestamp>,
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Timestamp,
    #[schema(value_type = String, format = DateTime)]
    pub updated_at: Timestamp,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct DeletedWebhookOut {
    #[schema(value_type = String, example = "wh_06dkb4wq2xv7h3r9m5c8e1t0yg")]
    pub id: WebhookId,
    #[schema(example = "webhook")]
    pub object: &'static str,
    pub deleted: bool,
}

impl WebhookOut {
    fn new(endpoint: Endpoint, secrets: &EndpointSecrets, missed: &HashMap<Uuid, Timestamp>) -> Self {
        Self {
            id: endpoint.id,
            object: "webhook",
            livemode: endpoint.livemode,
            url: endpoint.url,
            events: endpoint.event_types,
            description: endpoint.description,
            headers: secrets.headers.keys().map(|name| (name.clone(), input::REDACTED.to_owned())).collect(),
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
            previous_secret_expires_at: secrets.retiring_at(now()).map(|retiring| retiring.expires_at),
            created_at: endpoint.created_at,
            updated_at: endpoint.updated_at,
        }
    }

    fn open(hub: &Hub, endpoint: Endpoint, missed: &HashMap<Uuid, Timestamp>) -> Result<Self> {
        let secrets = endpoint.open_secrets(hub.store.keyring())?;
        Ok(Self::new(endpoint, &secrets, missed))
    }
}

pub async fn create(hub: &Hub, caller: Caller<'_>, given: WebhookIn, idem: &Idempotency) -> Result<Answer<WebhookOut>> {
    let mut tx = caller.write(hub).await?;
    if let Begun::Replay(answer) = idem.begin(&mut tx).await? {
        return Ok(answer);
    }
    let livemode = caller.in_mode(given.livemode).livemode.unwrap_or(false);
    if given.livemode.is_some_and(|asked| asked != livemode) {
        return Err(Error::invalid("livemode", "must be that of the API key, or be left out"));
    }
    let created_at = now();
    let endpoint = Endpoint {
        id: WebhookId::new(),
        tenant_id: caller.tenant_id,
        livemode,
        url: input::url(hub, livemode, &given.url)?,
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
    if tx.count_endpoints_exclusively(livemode).await? >= MAX_ENDPOINTS {
        let detail = format!("A tenant may have {MAX_ENDPOINTS} webhook endpoints in each mode. Delete one first.");
        return Err(Error::conflict("too_many_webhooks", detail));
    }
    let out = save(&mut tx, caller, "webhook.created", endpoint, &secrets).await?;
    commit(tx, idem, 201, &WebhookOut { secret: Some(secrets.current), ..out }).await
}

pub async fn get(hub: &Hub, caller: Caller<'_>, id: WebhookId) -> Result<WebhookOut> {
    let mut tx = caller.read(hub).await?;
    let endpoint = caller.endpoint(&mut tx, id).await?;
    WebhookOut::open(hub, endpoint, &tx.missed_since(&[id.uuid()]).await?)
}

pub async fn list(hub: &Hub, caller: Caller<'_>, page: &PageQuery) -> Result<List<WebhookOut>> {
    let mut tx = caller.read(hub).await?;
    let endpoints = tx.endpoints(caller.livemode, page).await?;
    let ids: Vec<_> = endpoints.items.iter().map(|endpoint| endpoint.id.uuid()).collect();
    let missed = tx.missed_since(&ids).await?;
    Ok(List::new(endpoints.try_map(|endpoint| WebhookOut::open(hub, endpoint, &missed))?, |webhook| webhook.id))
}

pub async fn update(hub: &Hub, caller: Caller<'_>, id: WebhookId, patch: WebhookPatch) -> Result<WebhookOut> {
    let mut tx = caller.write(hub).await?;
    let mut endpoint = caller.lock_endpoint(&mut tx, id).await?;
    stale::refuse("webhook endpoint", patch.expected_updated_at, endpoint.updated_at)?;
    let mut secrets = endpoint.open_secrets(tx.keyring())?;
    if let Some(url) = patch.url {
        endpoint.url = input::url(hub, endpoint.livemode, &url)?;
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
        set_enabled(&mut endpoint, enabled);
    }
    let out = save(&mut tx, caller, "webhook.updated", Endpoint { updated_at: now(), ..endpoint }, &secrets).await?;
    tx.commit().await?;
    Ok(out)
}

/// Erases the secrets at once. Deliveries that were still owed fail without being sent.
pub async fn delete(hub: &Hub, caller: Caller<'_>, id: WebhookId) -> Result<DeletedWebhookOut> {
    let mut tx = caller.write(hub).await?;
    let endpoint = caller.lock_endpoint(&mut tx, id).await?;
    tx.audit(caller.audit("webhook.deleted", id, audit_details(&endpoint)));
    tx.save_endpoint(&Endpoint { status: EndpointStatus::Deleted, secrets: None, updated_at: now(), ..endpoint })
        .await?;
    tx.commit().await?;
    Ok(DeletedWebhookOut { id, object: "webhook", deleted: true })
}

/// At most two secrets sign, so a second rotation ends the overlap of the first.
pub async fn rotate_secret(
    hub: &Hub,
    caller: Caller<'_>,
    id: WebhookId,
    given: RotationIn,
    idem: &Idempotency,
) -> Result<Answer<WebhookOut>> {
    let overlap = given.expires_in.unwrap_or(DEFAULT_OVERLAP_SECONDS);
    if overlap > MAX_OVERLAP_SECONDS {
        return Err(Error::invalid("expires_in", format!("must be from 0 to {MAX_OVERLAP_SECONDS} seconds")));
    }
    let mut tx = caller.write(hub).await?;
    if let Begun::Replay(answer) = idem.begin(&mut tx).await? {
        return Ok(answer);
    }
    let endpoint = Endpoint { updated_at: now(), ..caller.lock_endpoint(&mut tx, id).await? };
    let EndpointSecrets { current: old, headers, .. } = endpoint.open_secrets(tx.keyring())?;
    let expires_at = endpoint.updated_at + TimeDelta::seconds(overlap.into());
    let retiring = (overlap > 0).then_some(RetiringSecret { secret: old, expires_at });
    let secrets = EndpointSecrets { current: new_secret(), retiring, headers };
    let out = save(&mut tx, caller, "webhook.secret_rotated", endpoint, &secrets).await?;
    commit(tx, idem, 200, &WebhookOut { secret: Some(secrets.current), ..out }).await
}

/// Enabling forgets earlier failures, or the next one would disable the endpoint again.
pub(super) fn set_enabled(endpoint: &mut Endpoint, enabled: bool) {
    if !enabled {
        endpoint.status = EndpointStatus::Paused;
        endpoint.disabled_at.get_or_insert_with(now);
    } else if endpoint.status != EndpointStatus::Enabled {
        (endpoint.status, endpoint.disabled_at, endpoint.failing_since) = (EndpointStatus::Enabled, None, None);
    }
}

async fn save(
    tx: &mut TenantTx,
    caller: Caller<'_>,
    action: &str,
    mut endpoint: Endpoint,
    secrets: &EndpointSecrets,
) -> Result<WebhookOut> {
    endpoint.seal_secrets(tx.keyring(), secrets)?;
    tx.save_endpoint(&endpoint).await?;
    tx.audit(caller.audit(action, endpoint.id, audit_details(&endpoint)));
    let missed = tx.missed_since(&[endpoint.id.uuid()]).await?;
    Ok(WebhookOut::new(endpoint, secrets, &missed))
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
