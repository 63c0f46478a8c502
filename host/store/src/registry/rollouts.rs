//! Rollouts of a plugin version.

use apipay_domain::{RolloutId, Timestamp, gateway::PluginRef};
use uuid::Uuid;

use crate::{Page, PageQuery, Result, WorkerTx, sql};

macro_rules! select_rollouts {
    ($rest:literal) => {
        concat!(
            "SELECT id, plugin_id, from_version, to_version, tenant_ids, percent, min_sample, status, reason, revision,
                    created_at, updated_at
             FROM apipay.rollouts ",
            $rest
        )
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type, strum::IntoStaticStr)]
#[sqlx(type_name = "text", rename_all = "SCREAMING_SNAKE_CASE")]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum RolloutStatus {
    Active,
    Completed,
    Superseded,
    Aborted,
    RolledBack,
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct RolloutRow {
    #[sqlx(try_from = "Uuid")]
    pub id: RolloutId,
    pub plugin_id: String,
    pub from_version: Option<String>,
    pub to_version: String,
    /// Sorted.
    pub tenant_ids: Option<Vec<Uuid>>,
    pub percent: i16,
    pub min_sample: i32,
    pub status: RolloutStatus,
    pub reason: Option<String>,
    pub revision: i64,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
}

impl WorkerTx {
    /// Oldest first.
    pub async fn active_rollouts(&mut self) -> Result<Vec<RolloutRow>> {
        Ok(sql::query_as(select_rollouts!("WHERE status = 'ACTIVE' ORDER BY revision")).fetch_all(self.conn()).await?)
    }

    /// The versions whose last rollout to end was taken back, by the hub or by a person.
    pub async fn rolled_back_versions(&mut self) -> Result<Vec<PluginRef>> {
        let versions = sql::query_as(
            "SELECT plugin_id, to_version FROM (
                 SELECT DISTINCT ON (plugin_id, to_version) plugin_id, to_version, status FROM apipay.rollouts
                 WHERE status IN ('COMPLETED', 'ABORTED', 'ROLLED_BACK') ORDER BY plugin_id, to_version, updated_at DESC
             ) AS latest
             WHERE status <> 'COMPLETED'",
        );
        let rows: Vec<(String, String)> = versions.fetch_all(self.conn()).await?;
        Ok(rows.into_iter().map(|(id, version)| PluginRef { id, version }).collect())
    }

    pub async fn rollout(&mut self, plugin_id: &str, id: RolloutId) -> Result<Option<RolloutRow>> {
        let one = sql::query_as(select_rollouts!("WHERE plugin_id = $1 AND id = $2")).bind(plugin_id).bind(id.uuid());
        Ok(one.fetch_optional(self.conn()).await?)
    }

    pub async fn page_of_rollouts(&mut self, plugin_id: &str, page: &PageQuery) -> Result<Page<RolloutRow>> {
        let rows = sql::query_as(select_rollouts!(
            "WHERE plugin_id = $1 AND id < $2 AND id >= $3 AND created_at >= $4 AND created_at < $5
             ORDER BY id DESC LIMIT $6"
        ))
        .bind(plugin_id);
        Ok(page.page(page.bind(rows).fetch_all(self.conn()).await?))
    }

    /// Adds the rollout, or writes how one that exists has ended.
    pub async fn put_rollout(&mut self, row: &RolloutRow) -> Result<()> {
        sql::query(
            "INSERT INTO apipay.rollouts (id, plugin_id, from_version, to_version, tenant_ids, percent, min_sample,
                                          status, reason, revision, created_at, updated_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
             ON CONFLICT (id) DO UPDATE SET status = $8, reason = $9, updated_at = $12",
        )
        .bind(row.id.uuid())
        .bind(&row.plugin_id)
        .bind(&row.from_version)
        .bind(&row.to_version)
        .bind(&row.tenant_ids)
        .bind(row.percent)
        .bind(row.min_sample)
        .bind(row.status)
        .bind(&row.reason)
        .bind(row.revision)
        .bind(row.created_at)
        .bind(row.updated_at)
        .execute(self.conn())
        .await?;
        Ok(())
    }

    /// The versions that a rollout takes payments from.
    pub async fn versions_before(&mut self, rollout: &RolloutRow) -> Result<Vec<String>> {
        let versions = sql::query_scalar(
            "SELECT version FROM (
                 SELECT plugin_version FROM apipay.gateway_accounts
                 WHERE plugin_id = $1 AND ($2::uuid[] IS NULL OR tenant_id = ANY ($2))
                 UNION SELECT to_version FROM apipay.rollouts WHERE plugin_id = $1 AND status = 'ACTIVE' AND revision < $3
             ) AS in_use (version)
             WHERE version <> $4 AND ($5::text IS NULL OR version = $5)",
        )
        .bind(&rollout.plugin_id)
        .bind(&rollout.tenant_ids)
        .bind(rollout.revision)
        .bind(&rollout.to_version)
        .bind(&rollout.from_version);
        Ok(versions.fetch_all(self.conn()).await?)
    }

    /// Those of `ids` that name no tenant.
    pub async fn unknown_tenants(&mut self, ids: &[Uuid]) -> Result<Vec<Uuid>> {
        let missing = sql::query_scalar("SELECT unnest($1::uuid[]) EXCEPT SELECT id FROM apipay.tenants");
        Ok(missing.bind(ids).fetch_all(self.conn()).await?)
    }
}
