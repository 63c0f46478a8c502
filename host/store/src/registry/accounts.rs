//! Gateway accounts.

use std::collections::BTreeMap;

use apipay_domain::gateway::Manifest;
use apipay_domain::{AccountId, TenantId, Timestamp};
use sqlx::types::Json;
use uuid::Uuid;

use super::CredentialCheck;
use crate::{Page, PageQuery, Result, TenantTx, WorkerTx, sql};

/// Broken by a second account with the same `gateway_id` in one tenant and mode.
pub const GATEWAY_ID_CONSTRAINT: &str = "gateway_accounts_gateway_id";

macro_rules! select_accounts {
    ($rest:literal) => {
        concat!(
            "SELECT id, tenant_id, livemode, gateway_id, plugin_id, plugin_version, enabled, settings, secrets,
                    endpoint_override, state_formats, revision, chosen_revision, created_at, updated_at, credential_check
             FROM apipay.gateway_accounts ",
            $rest
        )
    };
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct AccountRow {
    #[sqlx(try_from = "Uuid")]
    pub id: AccountId,
    #[sqlx(try_from = "Uuid")]
    pub tenant_id: TenantId,
    pub livemode: bool,
    pub gateway_id: String,
    pub plugin_id: String,
    pub plugin_version: String,
    pub enabled: bool,
    #[sqlx(json)]
    pub settings: BTreeMap<String, String>,
    /// Sealed.
    pub secrets: Vec<u8>,
    pub endpoint_override: Option<String>,
    pub state_formats: Vec<i64>,
    pub revision: i64,
    pub chosen_revision: i64,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
    #[sqlx(json(nullable))]
    pub credential_check: Option<CredentialCheck>,
}

/// What a node needs to know of an account that changed, without its settings.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct AccountChange {
    #[sqlx(try_from = "Uuid")]
    pub id: AccountId,
    #[sqlx(try_from = "Uuid")]
    pub tenant_id: TenantId,
    pub livemode: bool,
    pub plugin_id: String,
    pub plugin_version: String,
    pub revision: i64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct AccountFilter<'a> {
    pub plugin_id: Option<&'a str>,
    pub version: Option<&'a str>,
    pub tenant_ids: Option<&'a [Uuid]>,
}

impl TenantTx {
    /// Oldest first.
    pub async fn gateway_accounts(&mut self, livemode: bool) -> Result<Vec<AccountRow>> {
        let in_mode = sql::query_as(select_accounts!("WHERE livemode = $1 ORDER BY id")).bind(livemode);
        Ok(in_mode.fetch_all(self.conn()).await?)
    }

    pub async fn gateway_account(&mut self, id: AccountId) -> Result<Option<AccountRow>> {
        Ok(sql::query_as(select_accounts!("WHERE id = $1")).bind(id.uuid()).fetch_optional(self.conn()).await?)
    }

    pub async fn page_of_gateway_accounts(
        &mut self,
        livemode: Option<bool>,
        page: &PageQuery,
    ) -> Result<Page<AccountRow>> {
        let rows = sql::query_as(select_accounts!(
            "WHERE ($1::boolean IS NULL OR livemode = $1) AND id < $2 AND id >= $3 AND created_at >= $4 AND created_at < $5
             ORDER BY id DESC LIMIT $6"
        ))
        .bind(livemode);
        Ok(page.page(page.bind(rows).fetch_all(self.conn()).await?))
    }

    /// Adds the account, or writes what may change of one that exists.
    pub async fn put_gateway_account(&mut self, row: &AccountRow) -> Result<()> {
        sql::query(
            "INSERT INTO apipay.gateway_accounts
                 (id, tenant_id, livemode, gateway_id, plugin_id, plugin_version, enabled, settings, secrets,
                  endpoint_override, state_formats, revision, chosen_revision, created_at, updated_at, credential_check)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)
             ON CONFLICT (id) DO UPDATE SET plugin_version = $6, enabled = $7, settings = $8, secrets = $9,
                 endpoint_override = $10, state_formats = $11, revision = $12, chosen_revision = $13, updated_at = $15,
                 credential_check = $16",
        )
        .bind(row.id.uuid())
        .bind(row.tenant_id.uuid())
        .bind(row.livemode)
        .bind(&row.gateway_id)
        .bind(&row.plugin_id)
        .bind(&row.plugin_version)
        .bind(row.enabled)
        .bind(Json(&row.settings))
        .bind(&row.secrets)
        .bind(&row.endpoint_override)
        .bind(&row.state_formats)
        .bind(row.revision)
        .bind(row.chosen_revision)
        .bind(row.created_at)
        .bind(row.updated_at)
        .bind(row.credential_check.as_ref().map(Json))
        .execute(self.conn())
        .await?;
        Ok(())
    }

    /// Whether the gateway may hold anything of ours under this account: a payment or a saved card.
    pub async fn gateway_account_is_used(&mut self, account: &AccountRow) -> Result<bool> {
        let used = sql::query_scalar(
            "SELECT EXISTS (SELECT FROM apipay.payment_intents
                            WHERE gateway_id = $1 AND livemode = $2 AND account_id = $3
                              AND (status NOT IN ('CREATED', 'CANCELED', 'EXPIRED') OR gateway_reference IS NOT NULL))
                 OR EXISTS (SELECT FROM apipay.payment_methods WHERE livemode = $2 AND account_id = $3)",
        )
        .bind(&account.gateway_id)
        .bind(account.livemode)
        .bind(account.id.uuid());
        Ok(used.fetch_one(self.conn()).await?)
    }
}

impl WorkerTx {
    pub async fn accounts_changed_since(&mut self, revision: i64) -> Result<Vec<AccountChange>> {
        let changed = sql::query_as(
            "SELECT id, tenant_id, livemode, plugin_id, plugin_version, revision
             FROM apipay.gateway_accounts WHERE revision > $1",
        );
        Ok(changed.bind(revision).fetch_all(self.conn()).await?)
    }

    pub async fn page_of_gateway_accounts(
        &mut self,
        filter: AccountFilter<'_>,
        page: &PageQuery,
    ) -> Result<Page<AccountRow>> {
        let rows = sql::query_as(select_accounts!(
            "WHERE ($1::text IS NULL OR plugin_id = $1) AND ($2::text IS NULL OR plugin_version = $2)
               AND ($3::uuid[] IS NULL OR tenant_id = ANY ($3))
               AND id < $4 AND id >= $5 AND created_at >= $6 AND created_at < $7 ORDER BY id DESC LIMIT $8"
        ))
        .bind(filter.plugin_id)
        .bind(filter.version)
        .bind(filter.tenant_ids);
        Ok(page.page(page.bind(rows).fetch_all(self.conn()).await?))
    }

    /// Every account that `filter` lets through.
    pub async fn gateway_accounts(&mut self, filter: AccountFilter<'_>) -> Result<Vec<AccountRow>> {
        Ok(self.page_of_gateway_accounts(filter, &PageQuery::first(u32::MAX)).await?.items)
    }

    /// Puts accounts on the version `to`. Rollouts that began by `chosen_revision` no longer apply to them.
    pub async fn move_gateway_accounts(
        &mut self,
        ids: &[Uuid],
        to: &Manifest,
        revision: i64,
        chosen_revision: i64,
    ) -> Result<()> {
        sql::query(
            "UPDATE apipay.gateway_accounts
             SET plugin_version = $2, state_formats = array_remove(state_formats, $3) || $3, revision = $4,
                 chosen_revision = greatest(chosen_revision, $5), updated_at = now()
             WHERE id = ANY ($1)",
        )
        .bind(ids)
        .bind(&to.version)
        .bind(i64::from(to.state_format))
        .bind(revision)
        .bind(chosen_revision)
        .execute(self.conn())
        .await?;
        Ok(())
    }
}
