//! Gateway accounts as they are stored.

use std::collections::BTreeMap;

use apipay_api_types::{Page, PageQuery, registry::WebhookRegistrationOut};
use apipay_db::{Result, TenantTx, Tx, WorkerTx};
use apipay_gateway::{Manifest, Pricing};
use apipay_types::{AccountId, TenantId, Timestamp};
use sqlx::{query, query_as, query_scalar, types::Json};
use uuid::Uuid;

use super::credentials::CredentialCheck;

/// Broken by a second account with the same `gateway_id` in one tenant and mode.
pub const GATEWAY_ID_CONSTRAINT: &str = "gateway_accounts_gateway_id";

#[derive(Clone, Debug)]
pub struct AccountRow {
    pub id: AccountId,
    pub tenant_id: TenantId,
    pub livemode: bool,
    pub gateway_id: String,
    pub plugin_id: String,
    pub plugin_version: String,
    pub enabled: bool,
    pub settings: Json<BTreeMap<String, String>>,
    /// Sealed.
    pub secrets: Vec<u8>,
    pub endpoint_override: Option<String>,
    pub state_formats: Vec<i64>,
    pub revision: i64,
    pub chosen_revision: i64,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
    pub credential_check: Option<Json<CredentialCheck>>,
    pub pricing: Option<Json<Pricing>>,
    pub certificate_expires_at: Option<Timestamp>,
    /// Written by [`put_registration`] alone.
    pub webhook_registration: Option<Json<WebhookRegistrationOut>>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct AccountFilter<'a> {
    pub id: Option<AccountId>,
    pub livemode: Option<bool>,
    pub plugin_id: Option<&'a str>,
    pub version: Option<&'a str>,
    pub tenant_ids: Option<&'a [Uuid]>,
}

impl<'a> AccountFilter<'a> {
    pub fn plugin(id: &'a str) -> Self {
        Self { plugin_id: Some(id), ..Self::default() }
    }

    pub async fn page(self, tx: &mut Tx, page: &PageQuery) -> Result<Page<AccountRow>> {
        let range = tx.page_range(page).await?;
        let rows = query_as!(
            AccountRow,
            r#"SELECT id, tenant_id, livemode, gateway_id, plugin_id, plugin_version, enabled, settings AS "settings: _",
                      secrets, endpoint_override, state_formats, revision, chosen_revision, created_at, updated_at,
                      credential_check AS "credential_check: _", pricing AS "pricing: _", certificate_expires_at,
                      webhook_registration AS "webhook_registration: _"
               FROM apipay.gateway_accounts
               WHERE ($1::uuid IS NULL OR id = $1) AND ($2::boolean IS NULL OR livemode = $2)
                 AND ($3::text IS NULL OR plugin_id = $3) AND ($4::text IS NULL OR plugin_version = $4)
                 AND ($5::uuid[] IS NULL OR tenant_id = ANY ($5))
                 AND id < $6 AND id >= $7 AND created_at >= $8 AND created_at < $9
               ORDER BY id DESC LIMIT $10"#,
            self.id.map(Uuid::from),
            self.livemode,
            self.plugin_id,
            self.version,
            self.tenant_ids,
            range.before,
            range.from,
            range.since,
            range.until,
            range.limit,
        );
        Ok(page.page(rows.fetch_all(tx.conn()).await?))
    }

    /// Newest first.
    pub async fn all(self, tx: &mut Tx) -> Result<Vec<AccountRow>> {
        Ok(self.page(tx, &PageQuery::first(u32::MAX)).await?.items)
    }
}

pub async fn get(tx: &mut TenantTx, id: AccountId) -> Result<Option<AccountRow>> {
    Ok(AccountFilter { id: Some(id), ..AccountFilter::default() }.all(tx).await?.pop())
}

pub async fn tenant_exists(tx: &mut TenantTx) -> Result<bool> {
    let tenant = query!("SELECT id FROM apipay.tenants WHERE id = $1", tx.tenant_id().uuid());
    Ok(tenant.fetch_optional(tx.conn()).await?.is_some())
}

/// Adds the account, or writes what may change of one that exists.
pub async fn put(tx: &mut TenantTx, row: &AccountRow) -> Result<()> {
    let put = query!(
        "INSERT INTO apipay.gateway_accounts AS account
             (id, tenant_id, livemode, gateway_id, plugin_id, plugin_version, enabled, settings, secrets,
              endpoint_override, state_formats, revision, chosen_revision, created_at, updated_at, credential_check,
              pricing, certificate_expires_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9::bytea, $10, $11, $12, $13, $14, $15, $16, $17, $18)
         ON CONFLICT (id) DO UPDATE SET plugin_version = $6, enabled = $7, settings = $8, secrets = $9::bytea,
             endpoint_override = $10, state_formats = $11, revision = $12, chosen_revision = $13, updated_at = $15,
             credential_check = $16, pricing = $17, certificate_expires_at = $18,
             certificate_notice_days = CASE WHEN account.certificate_expires_at = $18 THEN account.certificate_notice_days END",
        row.id.uuid(),
        row.tenant_id.uuid(),
        row.livemode,
        row.gateway_id,
        row.plugin_id,
        row.plugin_version,
        row.enabled,
        row.settings as _,
        row.secrets,
        row.endpoint_override,
        &row.state_formats,
        row.revision,
        row.chosen_revision,
        row.created_at,
        row.updated_at,
        row.credential_check as _,
        row.pricing as _,
        row.certificate_expires_at,
    );
    put.execute(tx.conn()).await?;
    Ok(())
}

/// No payment reads it, so the account's revision stays.
pub async fn put_registration(tx: &mut TenantTx, id: AccountId, registration: &WebhookRegistrationOut) -> Result<()> {
    let put = query!(
        "UPDATE apipay.gateway_accounts SET webhook_registration = $2 WHERE id = $1",
        id.uuid(),
        Json(registration) as _
    );
    put.execute(tx.conn()).await?;
    Ok(())
}

/// Whether the gateway may hold anything of ours under this account: a payment or a saved card. No index has attempts
/// by account, so they are found through the intents that show this gateway or have had several.
pub async fn is_used(tx: &mut TenantTx, account: &AccountRow) -> Result<bool> {
    let used = query_scalar!(
        r#"SELECT EXISTS (
               SELECT FROM (SELECT id FROM apipay.payment_intents WHERE gateway_id = $1 AND livemode = $2
                            UNION ALL SELECT id FROM apipay.payment_intents WHERE attempt_count > 1 AND livemode = $2) AS intent
               JOIN apipay.payment_attempts AS attempt ON attempt.intent_id = intent.id
               WHERE account_id = $3 AND NOT state ? 'rejection'
                 AND (status NOT IN ('CREATED', 'CANCELED', 'EXPIRED') OR gateway_reference IS NOT NULL)
           ) OR EXISTS (SELECT FROM apipay.payment_methods WHERE livemode = $2 AND account_id = $3) AS "used!""#,
        account.gateway_id,
        account.livemode,
        account.id.uuid(),
    );
    Ok(used.fetch_one(tx.conn()).await?)
}

/// Puts accounts on the version `to`. Rollouts that began by `chosen` no longer apply to them.
pub async fn move_to_version(tx: &mut WorkerTx, ids: &[Uuid], to: &Manifest, revision: i64, chosen: i64) -> Result<()> {
    let moved = query!(
        "UPDATE apipay.gateway_accounts
         SET plugin_version = $2, state_formats = array_remove(state_formats, $3::bigint) || $3, revision = $4,
             chosen_revision = greatest(chosen_revision, $5), updated_at = $6
         WHERE id = ANY ($1)",
        ids,
        to.version,
        i64::from(to.state_format),
        revision,
        chosen,
        tx.now(),
    );
    moved.execute(tx.conn()).await?;
    Ok(())
}
