//! The statements of rollouts.

use apipay_db::{Result, WorkerTx};
use apipay_types::TenantId;
use sqlx::{query, query_as, query_scalar};
use uuid::Uuid;

use super::verdict::Tally;
use crate::catalog::Rollout;

/// Adds the rollout, or writes how one that exists has ended.
pub async fn put(tx: &mut WorkerTx, row: &Rollout) -> Result<()> {
    let put = query!(
        "INSERT INTO apipay.rollouts (id, plugin_id, from_version, to_version, tenant_ids, percent, min_sample,
                                      status, reason, revision, created_at, updated_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
         ON CONFLICT (id) DO UPDATE SET status = $8, reason = $9, updated_at = $12",
        row.id.uuid(),
        row.plugin_id,
        row.from_version,
        row.to_version,
        row.tenant_ids.as_deref(),
        row.percent,
        row.min_sample,
        <&str>::from(row.status),
        row.reason,
        row.revision,
        row.created_at,
        row.updated_at,
    );
    put.execute(tx.conn()).await?;
    Ok(())
}

/// The versions that a rollout takes payments from.
pub async fn versions_before(tx: &mut WorkerTx, rollout: &Rollout) -> Result<Vec<String>> {
    let versions = query_scalar!(
        r#"SELECT version AS "version!" FROM (
             SELECT plugin_version FROM apipay.gateway_accounts
             WHERE plugin_id = $1 AND ($2::uuid[] IS NULL OR tenant_id = ANY ($2))
             UNION SELECT to_version FROM apipay.rollouts WHERE plugin_id = $1 AND status = 'ACTIVE' AND revision < $3
         ) AS in_use (version)
         WHERE version <> $4 AND ($5::text IS NULL OR version = $5)"#,
        rollout.plugin_id,
        rollout.tenant_ids.as_deref(),
        rollout.revision,
        rollout.to_version,
        rollout.from_version,
    );
    Ok(versions.fetch_all(tx.conn()).await?)
}

/// One of `ids` that names no tenant.
pub async fn unknown_tenant(tx: &mut WorkerTx, ids: &[Uuid]) -> Result<Option<TenantId>> {
    let missing = query_scalar!("SELECT unnest($1::uuid[]) EXCEPT SELECT id FROM apipay.tenants LIMIT 1", ids);
    Ok(missing.fetch_optional(tx.conn()).await?.flatten().map(TenantId::from))
}

/// Tallies the latest calls about the payments of a rollout's tenants that `versions` took after the id `after`.
/// Anyone can post a webhook, so those calls say nothing about a version and are left out.
pub async fn tally(tx: &mut WorkerTx, rollout: &Rollout, versions: &[String], after: Uuid) -> Result<Vec<Tally>> {
    let tallies = query_as!(
        Tally,
        r#"SELECT livemode AS "livemode!", count(*) AS "payments!", count(*) FILTER (WHERE failed) AS "failed!",
                count(*) FILTER (WHERE approved) AS "approved!",
                count(*) FILTER (WHERE refused AND NOT approved) AS "refused!"
         FROM (
             SELECT livemode, bool_or(outcome IN ('fault', 'timeout', 'unknown', 'unavailable')) AS failed,
                    bool_or(outcome = 'approved') AS approved,
                    bool_or(outcome IN ('declined', 'rejected', 'unsupported')) AS refused
             FROM unnest($2::text[]) AS version, LATERAL (
                 SELECT id, livemode, subject, outcome FROM apipay.gateway_calls
                 WHERE plugin_id = $1 AND plugin_version = version AND id > $4
                   AND ($3::uuid[] IS NULL OR tenant_id = ANY ($3))
                   AND method NOT IN ('verify_webhook', 'resolve_webhook', 'check_credentials')
                 ORDER BY id DESC LIMIT 2000
             ) AS latest
             GROUP BY livemode, coalesce(subject, id)
         ) AS payment
         GROUP BY livemode"#,
        rollout.plugin_id,
        versions,
        rollout.tenant_ids.as_deref(),
        after,
    );
    Ok(tallies.fetch_all(tx.conn()).await?)
}
