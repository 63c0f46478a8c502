//! The record of plugin calls.

use apipay_domain::{AccountId, GatewayCallId, TenantId, Timestamp};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::page::first_id_at;
use crate::{Page, PageQuery, Result, TenantTx, WorkerTx, sql};

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct CallRow {
    #[sqlx(try_from = "Uuid")]
    pub id: GatewayCallId,
    #[sqlx(try_from = "Uuid")]
    pub tenant_id: TenantId,
    pub livemode: bool,
    #[sqlx(try_from = "Uuid")]
    pub account_id: AccountId,
    pub subject: Option<Uuid>,
    pub plugin_id: String,
    pub plugin_version: String,
    pub method: String,
    pub outcome: String,
    pub duration_ms: i32,
    /// Sealed.
    pub body: Vec<u8>,
    pub created_at: Timestamp,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct CallFilter<'a> {
    pub id: Option<GatewayCallId>,
    pub tenant_id: Option<TenantId>,
    pub account_id: Option<AccountId>,
    pub subject: Option<Uuid>,
    pub plugin_id: Option<&'a str>,
    pub version: Option<&'a str>,
    pub outcome: Option<&'a str>,
}

/// How the payments behind a run of calls went, in one mode. A payment counts once, however many calls it took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, sqlx::FromRow)]
pub struct Tally {
    pub livemode: bool,
    pub payments: i64,
    /// With a call that trapped, timed out, or ended unknown or unavailable.
    pub failed: i64,
    pub approved: i64,
    /// Declined or rejected, and not approved later.
    pub refused: i64,
}

impl TenantTx {
    pub async fn gateway_calls(&mut self, filter: CallFilter<'_>, page: &PageQuery) -> Result<Page<CallRow>> {
        page_of_calls(self.conn(), filter, page).await
    }
}

impl WorkerTx {
    pub async fn gateway_calls(&mut self, filter: CallFilter<'_>, page: &PageQuery) -> Result<Page<CallRow>> {
        page_of_calls(self.conn(), filter, page).await
    }

    /// Safe to repeat after a commit whose outcome is unknown.
    pub async fn insert_gateway_calls(&mut self, rows: &[CallRow]) -> Result<()> {
        fn column<'a, T>(rows: &'a [CallRow], field: impl Fn(&'a CallRow) -> T) -> Vec<T> {
            rows.iter().map(field).collect()
        }
        sql::query(
            "INSERT INTO apipay.gateway_calls (id, tenant_id, livemode, account_id, subject, plugin_id, plugin_version,
                                               method, outcome, duration_ms, body, created_at)
             SELECT * FROM unnest($1::uuid[], $2::uuid[], $3::boolean[], $4::uuid[], $5::uuid[], $6::text[], $7::text[],
                                  $8::text[], $9::text[], $10::integer[], $11::bytea[], $12::timestamptz[])
             ON CONFLICT (id) DO NOTHING",
        )
        .bind(column(rows, |row| row.id.uuid()))
        .bind(column(rows, |row| row.tenant_id.uuid()))
        .bind(column(rows, |row| row.livemode))
        .bind(column(rows, |row| row.account_id.uuid()))
        .bind(column(rows, |row| row.subject))
        .bind(column(rows, |row| row.plugin_id.as_str()))
        .bind(column(rows, |row| row.plugin_version.as_str()))
        .bind(column(rows, |row| row.method.as_str()))
        .bind(column(rows, |row| row.outcome.as_str()))
        .bind(column(rows, |row| row.duration_ms))
        .bind(column(rows, |row| row.body.as_slice()))
        .bind(column(rows, |row| row.created_at))
        .execute(self.conn())
        .await?;
        Ok(())
    }

    /// Tallies the latest calls about payments that `versions` of a plugin took after the id `after`.
    /// Anyone can post a webhook, so those calls say nothing about a version and are left out.
    pub async fn tally_gateway_calls(
        &mut self,
        plugin_id: &str,
        versions: &[String],
        tenant_ids: Option<&[Uuid]>,
        after: Uuid,
    ) -> Result<Vec<Tally>> {
        let tallies = sql::query_as(
            "SELECT livemode, count(*) AS payments, count(*) FILTER (WHERE failed) AS failed,
                    count(*) FILTER (WHERE approved) AS approved,
                    count(*) FILTER (WHERE refused AND NOT approved) AS refused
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
             GROUP BY livemode",
        )
        .bind(plugin_id)
        .bind(versions)
        .bind(tenant_ids)
        .bind(after);
        Ok(tallies.fetch_all(self.conn()).await?)
    }

    /// Deletes up to `limit` of the oldest calls made before a time.
    pub async fn prune_gateway_calls(&mut self, before: Timestamp, limit: i64) -> Result<u64> {
        let oldest = sql::query(
            "DELETE FROM apipay.gateway_calls WHERE id IN (
                 SELECT id FROM apipay.gateway_calls WHERE id < $1 ORDER BY id LIMIT $2 FOR UPDATE SKIP LOCKED
             )",
        );
        Ok(oldest.bind(first_id_at(before)).bind(limit).execute(self.conn()).await?.rows_affected())
    }
}

async fn page_of_calls(conn: &mut PgConnection, filter: CallFilter<'_>, page: &PageQuery) -> Result<Page<CallRow>> {
    let rows = sql::query_as(
        "SELECT id, tenant_id, livemode, account_id, subject, plugin_id, plugin_version, method, outcome, duration_ms,
                body, created_at
         FROM apipay.gateway_calls
         WHERE ($1::uuid IS NULL OR id = $1) AND ($2::uuid IS NULL OR tenant_id = $2)
           AND ($3::uuid IS NULL OR account_id = $3) AND ($4::uuid IS NULL OR subject = $4)
           AND ($5::text IS NULL OR plugin_id = $5) AND ($6::text IS NULL OR plugin_version = $6)
           AND ($7::text IS NULL OR outcome = $7)
           AND id < $8 AND id >= (SELECT $9) AND created_at >= $10 AND created_at < $11
         ORDER BY id DESC LIMIT $12",
    )
    .bind(filter.id.map(GatewayCallId::uuid))
    .bind(filter.tenant_id.map(TenantId::uuid))
    .bind(filter.account_id.map(AccountId::uuid))
    .bind(filter.subject)
    .bind(filter.plugin_id)
    .bind(filter.version)
    .bind(filter.outcome);
    Ok(page.page(page.bind(rows).fetch_all(conn).await?))
}
