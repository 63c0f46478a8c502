//! Published versions, and their components by digest.

use apipay_domain::Timestamp;
use apipay_domain::gateway::{Manifest, PluginRef};
use sqlx::types::Json;
use uuid::Uuid;

use crate::{Result, WorkerTx, sql};

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct PluginRow {
    pub id: Uuid,
    pub digest: String,
    pub size_bytes: i64,
    #[sqlx(json)]
    pub manifest: Manifest,
    pub bundled: bool,
    pub revoked_at: Option<Timestamp>,
    pub replacement: Option<String>,
    pub created_at: Timestamp,
}

impl WorkerTx {
    pub async fn plugin_versions(&mut self) -> Result<Vec<PluginRow>> {
        let all = "SELECT id, digest, size_bytes, manifest, bundled, revoked_at, replacement, created_at
                   FROM apipay.plugin_versions";
        Ok(sql::query_as(all).fetch_all(self.conn()).await?)
    }

    pub async fn component(&mut self, digest: &str) -> Result<Vec<u8>> {
        let bytes = sql::query_scalar("SELECT bytes FROM apipay.plugin_components WHERE digest = $1").bind(digest);
        Ok(bytes.fetch_one(self.conn()).await?)
    }

    /// Adds a version, or puts other bytes under one that exists. Whether that may be done is the caller's to decide.
    pub async fn put_plugin_version(&mut self, row: &PluginRow, bytes: &[u8]) -> Result<()> {
        sql::query(
            "WITH component AS (
                 INSERT INTO apipay.plugin_components (digest, bytes) VALUES ($4, $9) ON CONFLICT DO NOTHING
             )
             INSERT INTO apipay.plugin_versions
                 (id, plugin_id, version, digest, size_bytes, manifest, bundled, created_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
             ON CONFLICT (plugin_id, version) DO UPDATE SET digest = $4, size_bytes = $5, manifest = $6",
        )
        .bind(row.id)
        .bind(&row.manifest.id)
        .bind(&row.manifest.version)
        .bind(&row.digest)
        .bind(row.size_bytes)
        .bind(Json(&row.manifest))
        .bind(row.bundled)
        .bind(row.created_at)
        .bind(bytes)
        .execute(self.conn())
        .await?;
        Ok(())
    }

    pub async fn delete_component(&mut self, digest: &str) -> Result<()> {
        sql::query("DELETE FROM apipay.plugin_components WHERE digest = $1").bind(digest).execute(self.conn()).await?;
        Ok(())
    }

    pub async fn revoke_plugin_version(&mut self, plugin: &PluginRef, replacement: Option<&str>) -> Result<()> {
        sql::query(
            "UPDATE apipay.plugin_versions SET revoked_at = coalesce(revoked_at, now()), replacement = $3
             WHERE plugin_id = $1 AND version = $2",
        )
        .bind(&plugin.id)
        .bind(&plugin.version)
        .bind(replacement)
        .execute(self.conn())
        .await?;
        Ok(())
    }

    /// Gives the number of payments moved. One that is busy is passed over: it moves with its next step.
    pub async fn move_open_payments(&mut self, from: &PluginRef, to_version: &str) -> Result<u64> {
        let moved = sql::query(
            "UPDATE apipay.payment_intents SET plugin_version = $3 WHERE id IN (
                 SELECT id FROM apipay.payment_intents
                 WHERE plugin_id = $1 AND plugin_version = $2
                   AND status IN ('CREATED', 'REQUIRES_ACTION', 'PROCESSING', 'REQUIRES_CAPTURE')
                 FOR NO KEY UPDATE SKIP LOCKED
             )",
        )
        .bind(&from.id)
        .bind(&from.version)
        .bind(to_version);
        Ok(moved.execute(self.conn()).await?.rows_affected())
    }
}
