//! An endpoint's row, with its secrets and its health.

use std::collections::{BTreeMap, HashMap};

use apipay_api_types::{Error, Page, PageQuery, Result};
use apipay_db::{Keyring, TenantTx, WorkerTx};
use apipay_types::{TenantId, Timestamp, WebhookId};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// What the sealed secrets are bound to.
pub const SECRETS: &str = "webhook_endpoints.secrets";

/// Stands for a header's value wherever that is shown. Sent back in a change, it keeps the value.
pub const REDACTED: &str = "[REDACTED]";

#[derive(Debug, Clone, Copy, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "lowercase")]
pub enum EndpointStatus {
    Enabled,
    /// Disabled by its owner.
    Paused,
    /// Disabled by the hub, after failing for too long.
    Failing,
    Deleted,
}

#[derive(Clone)]
pub struct Endpoint {
    pub id: WebhookId,
    pub tenant_id: TenantId,
    pub livemode: bool,
    pub url: String,
    pub event_types: Vec<String>,
    pub description: Option<String>,
    /// Sealed [`EndpointSecrets`]; none once the endpoint is deleted.
    pub secrets: Option<Vec<u8>>,
    pub status: EndpointStatus,
    pub disabled_at: Option<Timestamp>,
    pub failing_since: Option<Timestamp>,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
}

/// Has no `Debug`, so that it cannot reach a log.
#[derive(Serialize, Deserialize)]
pub struct EndpointSecrets {
    pub current: String,
    pub retiring: Option<RetiringSecret>,
    pub headers: BTreeMap<String, String>,
}

/// The secret that a rotation replaced, which signs as well until it expires.
#[derive(Serialize, Deserialize)]
pub struct RetiringSecret {
    pub secret: String,
    pub expires_at: Timestamp,
}

impl EndpointSecrets {
    pub fn retiring_at(&self, time: Timestamp) -> Option<&RetiringSecret> {
        self.retiring.as_ref().filter(|retiring| retiring.expires_at > time)
    }
}

impl Endpoint {
    pub fn open_secrets(&self, keyring: &Keyring) -> apipay_db::Result<EndpointSecrets> {
        keyring.open_json(SECRETS, self.id.uuid(), self.secrets.as_deref().unwrap_or_default())
    }

    /// Enabling forgets earlier failures, or the next one would disable the endpoint again.
    pub fn set_enabled(&mut self, enabled: bool, now: Timestamp) {
        if !enabled {
            self.status = EndpointStatus::Paused;
            self.disabled_at.get_or_insert(now);
        } else if self.status != EndpointStatus::Enabled {
            (self.status, self.disabled_at, self.failing_since) = (EndpointStatus::Enabled, None, None);
        }
    }
}

macro_rules! select {
    ($condition:literal, $($argument:expr),+) => {
        sqlx::query_as!(
            Endpoint,
            r#"SELECT id, tenant_id, livemode, url, event_types, description, secrets::bytea,
                      status AS "status: EndpointStatus", disabled_at, failing_since, created_at, updated_at
               FROM apipay.webhook_endpoints WHERE "# + $condition,
            $($argument),+
        )
    };
}

/// `livemode` is the one mode to look in, or `None` for both.
pub async fn find(tx: &mut TenantTx, livemode: Option<bool>, id: WebhookId) -> apipay_db::Result<Option<Endpoint>> {
    let select = select!("id = $1 AND livemode = coalesce($2, livemode) AND status <> 'deleted'", id.uuid(), livemode);
    Ok(select.fetch_optional(tx.conn()).await?)
}

pub async fn get(tx: &mut TenantTx, livemode: Option<bool>, id: WebhookId) -> Result<Endpoint> {
    find(tx, livemode, id).await?.ok_or_else(no_such_endpoint)
}

pub async fn lock(tx: &mut TenantTx, livemode: Option<bool>, id: WebhookId) -> Result<Endpoint> {
    let select = select!(
        "id = $1 AND livemode = coalesce($2, livemode) AND status <> 'deleted' FOR NO KEY UPDATE",
        id.uuid(),
        livemode
    );
    select.fetch_optional(tx.conn()).await.map_err(apipay_db::StoreError::from)?.ok_or_else(no_such_endpoint)
}

fn no_such_endpoint() -> Error {
    Error::not_found("webhook endpoint")
}

pub async fn page(tx: &mut TenantTx, livemode: Option<bool>, page: &PageQuery) -> apipay_db::Result<Page<Endpoint>> {
    let range = tx.page_range(page).await?;
    let select = select!(
        "livemode = coalesce($1, livemode) AND status <> 'deleted'
         AND id < $2 AND id >= $3 AND created_at >= $4 AND created_at < $5 ORDER BY id DESC LIMIT $6",
        livemode,
        range.before,
        range.from,
        range.since,
        range.until,
        range.limit
    );
    Ok(page.page(select.fetch_all(tx.conn()).await?))
}

/// Deleted endpoints too.
pub async fn by_id(tx: &mut WorkerTx, ids: &[Uuid]) -> apipay_db::Result<Vec<Endpoint>> {
    Ok(select!("id = ANY($1)", ids).fetch_all(tx.conn()).await?)
}

/// Inserts the endpoint, or rewrites one that was read with [`lock`].
pub async fn save(tx: &mut TenantTx, endpoint: &Endpoint) -> apipay_db::Result<()> {
    let save = sqlx::query!(
        "INSERT INTO apipay.webhook_endpoints (id, tenant_id, livemode, url, event_types, description, secrets,
                                               status, disabled_at, failing_since, created_at, updated_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7::bytea, $8, $9, $10, $11, $12)
         ON CONFLICT (id, tenant_id, livemode) DO UPDATE
         SET url = $4, event_types = $5, description = $6, secrets = $7::bytea, status = $8, disabled_at = $9,
             failing_since = $10, updated_at = $12",
        endpoint.id.uuid(),
        endpoint.tenant_id.uuid(),
        endpoint.livemode,
        endpoint.url,
        &endpoint.event_types,
        endpoint.description,
        endpoint.secrets,
        endpoint.status as EndpointStatus,
        endpoint.disabled_at,
        endpoint.failing_since,
        endpoint.created_at,
        endpoint.updated_at,
    );
    save.execute(tx.conn()).await?;
    Ok(())
}

/// Counts a mode's endpoints, and keeps others from doing so until this transaction ends.
pub async fn count_exclusively(tx: &mut TenantTx, livemode: bool) -> apipay_db::Result<i64> {
    let key = format!("webhook endpoints {}", tx.tenant_id().uuid());
    sqlx::query!("SELECT FROM pg_advisory_xact_lock(hashtextextended($1, 0))", key).execute(tx.conn()).await?;
    let count = sqlx::query_scalar!(
        r#"SELECT count(*) AS "n!" FROM apipay.webhook_endpoints WHERE livemode = $1 AND status <> 'deleted'"#,
        livemode
    );
    Ok(count.fetch_one(tx.conn()).await?)
}

/// When the oldest was made of the deliveries that a recovery would send, for each of these endpoints that has one.
pub async fn missed_since(tx: &mut TenantTx, ids: &[Uuid]) -> apipay_db::Result<HashMap<Uuid, Timestamp>> {
    let select = sqlx::query!(
        r#"SELECT wanted.id AS "id!", since AS "since!" FROM unnest($1::uuid[]) AS wanted (id), LATERAL (SELECT least(
               (SELECT min(created_at) FROM apipay.webhook_deliveries
                WHERE endpoint_id = wanted.id AND failed_at IS NOT NULL),
               (SELECT min((SELECT created_at FROM apipay.webhook_deliveries
                            WHERE id = send.id AND status = 'RETRYING'))
                FROM apipay.webhook_sends send WHERE endpoint_id = wanted.id AND tries > 0)
           ) AS since OFFSET 0) missed WHERE since IS NOT NULL"#,
        ids
    );
    Ok(select.fetch_all(tx.conn()).await?.into_iter().map(|row| (row.id, row.since)).collect())
}
