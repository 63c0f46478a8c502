//! Rollouts as they are stored.

use apipay_api_types::{Page, PageQuery, registry::RolloutOut};
use apipay_db::{Result, WorkerTx};
use apipay_gateway::PluginRef;
use apipay_types::{RolloutId, TenantId, Timestamp};
use sqlx::query_as;
use uuid::Uuid;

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

#[derive(Clone, Debug)]
pub struct Rollout {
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

#[derive(Clone, Copy, Default)]
pub struct Filter<'a> {
    pub id: Option<RolloutId>,
    pub plugin_id: Option<&'a str>,
    pub status: Option<RolloutStatus>,
}

pub async fn select(tx: &mut WorkerTx, filter: Filter<'_>, page: &PageQuery) -> Result<Page<Rollout>> {
    let range = tx.page_range(page).await?;
    let rows = query_as!(
        Rollout,
        r#"SELECT id, plugin_id, from_version, to_version, tenant_ids, percent, min_sample, status AS "status: _", reason,
                  revision, created_at, updated_at
           FROM apipay.rollouts
           WHERE ($1::uuid IS NULL OR id = $1) AND ($2::text IS NULL OR plugin_id = $2) AND ($3::text IS NULL OR status = $3)
             AND id < $4 AND id >= $5 AND created_at >= $6 AND created_at < $7
           ORDER BY id DESC LIMIT $8"#,
        filter.id.map(Uuid::from),
        filter.plugin_id,
        filter.status.map(<&str>::from),
        range.before,
        range.from,
        range.since,
        range.until,
        range.limit,
    );
    Ok(page.page(rows.fetch_all(tx.conn()).await?))
}

/// Oldest first.
pub(super) async fn active(tx: &mut WorkerTx) -> Result<Vec<Rollout>> {
    let filter = Filter { status: Some(RolloutStatus::Active), ..Filter::default() };
    let mut active = select(tx, filter, &PageQuery::first(u32::MAX)).await?.items;
    active.sort_by_key(|rollout| rollout.revision);
    Ok(active)
}

/// The versions whose last rollout to end was taken back, by the hub or by a person.
pub(super) async fn rolled_back_versions(tx: &mut WorkerTx) -> Result<Vec<PluginRef>> {
    let versions = query_as!(
        PluginRef,
        "SELECT plugin_id AS id, to_version AS version FROM (
             SELECT DISTINCT ON (plugin_id, to_version) plugin_id, to_version, status FROM apipay.rollouts
             WHERE status IN ('COMPLETED', 'ABORTED', 'ROLLED_BACK') ORDER BY plugin_id, to_version, updated_at DESC
         ) AS latest
         WHERE status <> 'COMPLETED'"
    );
    Ok(versions.fetch_all(tx.conn()).await?)
}

impl From<Rollout> for RolloutOut {
    fn from(row: Rollout) -> Self {
        Self {
            object: "rollout",
            id: row.id,
            plugin: row.plugin_id,
            from: row.from_version,
            to: row.to_version,
            tenant_ids: row.tenant_ids.map(|ids| ids.into_iter().map(TenantId::from).collect()),
            percent: row.percent,
            min_sample: row.min_sample,
            status: row.status.into(),
            reason: row.reason,
            created_at: row.created_at,
            updated_at: row.updated_at,
        }
    }
}
