//! Totals over recent days. Ids begin with their time, so a period is one range of a primary key.

use apipay_domain::{TenantId, Timestamp};
use chrono::NaiveDate;
use sqlx::{FromRow, postgres::PgRow};

use crate::{
    Result, WorkerTx,
    movements::{changed_late, first_recent_id, movements},
    page::first_id_at,
    sql,
};

/// What to count: one mode of one tenant, or of all, from a time on.
pub struct Period {
    pub tenant_id: Option<TenantId>,
    pub livemode: bool,
    pub since: Timestamp,
}

#[derive(FromRow)]
pub struct DailyVolume {
    pub currency: String,
    pub day: NaiveDate,
    pub charges: i64,
    pub captured: i64,
    pub refunded: i64,
    pub charged_back: i64,
    pub surplus: i64,
}

#[derive(FromRow)]
pub struct GatewayTotals {
    pub gateway_id: String,
    pub succeeded: i64,
    pub failed: i64,
    pub median_ms: Option<i32>,
    pub p95_ms: Option<i32>,
}

#[derive(FromRow)]
pub struct DailyDeliveries {
    pub day: NaiveDate,
    pub delivered: i64,
    pub waiting: i64,
    pub failed: i64,
}

macro_rules! in_period {
    ($before:literal, $after:literal) => {
        concat!($before, " WHERE ($1::uuid IS NULL OR tenant_id = $1) AND livemode = $2 AND id >= $3 ", $after)
    };
}

impl WorkerTx {
    pub async fn daily_volume(&mut self, period: &Period) -> Result<Vec<DailyVolume>> {
        let query = sql::query_as(concat!(
            "SELECT currency, (effective_at AT TIME ZONE 'UTC')::date AS day,
                    count(*) FILTER (WHERE type = 'PAYMENT' AND NOT surplus AND NOT reversal) AS charges,
                    coalesce(sum(moved) FILTER (WHERE type = 'PAYMENT' AND NOT surplus), 0)::bigint AS captured,
                    coalesce(sum(moved) FILTER (WHERE type = 'REFUND' AND NOT surplus), 0)::bigint AS refunded,
                    coalesce(sum(moved) FILTER (WHERE type = 'CHARGEBACK' AND NOT surplus), 0)::bigint AS charged_back,
                    coalesce(sum(CASE type WHEN 'PAYMENT' THEN moved ELSE -moved END) FILTER (WHERE surplus), 0)::bigint
                        AS surplus
             FROM apipay.transactions t, LATERAL ",
            movements!(),
            ", LATERAL (SELECT CASE WHEN reversal THEN -amount_minor ELSE amount_minor END AS moved) signed
             WHERE ($1::uuid IS NULL OR tenant_id = $1) AND livemode = $2 AND effective_at >= $3
               AND (id >= $4 OR (updated_at >= $3 AND ",
            changed_late!(),
            ")) GROUP BY 1, 2"
        ));
        // Planned afresh, since the index to use depends on whether there is a tenant.
        let query = query.persistent(false).bind(period.tenant_id.map(TenantId::uuid)).bind(period.livemode);
        Ok(query.bind(period.since).bind(first_recent_id(period.since)).fetch_all(self.conn()).await?)
    }

    /// How many are pending, however old, and how many failed within the period.
    pub async fn count_unmade_refunds(&mut self, period: &Period) -> Result<(i64, i64)> {
        let query = sql::query_as(
            "SELECT count(*) FILTER (WHERE status = 'PENDING'),
                    count(*) FILTER (WHERE status = 'FAILED' AND updated_at >= $3)
             FROM apipay.refunds WHERE ($1::uuid IS NULL OR tenant_id = $1) AND livemode = $2",
        );
        let query = query.persistent(false).bind(period.tenant_id.map(TenantId::uuid)).bind(period.livemode);
        Ok(query.bind(period.since).fetch_one(self.conn()).await?)
    }

    /// Latency is that of the newest 10,000 calls, leaving out the check of a webhook, which uses no network.
    pub async fn gateway_totals(&mut self, period: &Period) -> Result<Vec<GatewayTotals>> {
        let statement = concat!(
            in_period!(
                "WITH outcomes AS (
                     SELECT gateway_id, count(*) FILTER (WHERE status <> 'FAILED') AS succeeded,
                            count(*) FILTER (WHERE status = 'FAILED') AS failed
                     FROM apipay.payment_intents",
                "AND status IN ('SUCCEEDED', 'REQUIRES_CAPTURE', 'FAILED') AND gateway_id IS NOT NULL GROUP BY 1),"
            ),
            in_period!(
                "calls AS (SELECT account_id, duration_ms FROM apipay.gateway_calls",
                "AND method <> 'verify_webhook' ORDER BY id DESC LIMIT 10000),"
            ),
            "latency AS (
                 SELECT a.gateway_id, percentile_disc(0.5) WITHIN GROUP (ORDER BY duration_ms) AS median_ms,
                        percentile_disc(0.95) WITHIN GROUP (ORDER BY duration_ms) AS p95_ms
                 FROM calls JOIN apipay.gateway_accounts a ON a.id = calls.account_id GROUP BY 1)
             SELECT gateway_id, coalesce(succeeded, 0) AS succeeded, coalesce(failed, 0) AS failed, median_ms, p95_ms
             FROM outcomes FULL JOIN latency USING (gateway_id) ORDER BY 2 DESC, 1 LIMIT 50"
        );
        self.totals(statement, period).await
    }

    pub async fn daily_deliveries(&mut self, period: &Period) -> Result<Vec<DailyDeliveries>> {
        let statement = in_period!(
            "SELECT (created_at AT TIME ZONE 'UTC')::date AS day,
                    count(*) FILTER (WHERE status = 'DELIVERED') AS delivered,
                    count(*) FILTER (WHERE status IN ('PENDING', 'RETRYING')) AS waiting,
                    count(*) FILTER (WHERE status = 'FAILED') AS failed
             FROM apipay.webhook_deliveries",
            "GROUP BY 1"
        );
        self.totals(statement, period).await
    }

    /// However old they are.
    pub async fn count_open_reviews(&mut self, period: &Period) -> Result<i64> {
        let query = sql::query_scalar(
            "SELECT count(*) FROM apipay.reviews
             WHERE ($1::uuid IS NULL OR tenant_id = $1) AND livemode = $2 AND resolution IS NULL",
        );
        Ok(query.bind(period.tenant_id.map(TenantId::uuid)).bind(period.livemode).fetch_one(self.conn()).await?)
    }

    async fn totals<T>(&mut self, statement: &'static str, period: &Period) -> Result<Vec<T>>
    where
        T: for<'r> FromRow<'r, PgRow> + Send + Unpin,
    {
        let query = sql::query_as(statement).bind(period.tenant_id.map(TenantId::uuid)).bind(period.livemode);
        Ok(query.bind(first_id_at(period.since)).fetch_all(self.conn()).await?)
    }
}
