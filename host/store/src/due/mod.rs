//! Claiming the reconciler's work.

mod sweeps;

use apipay_domain::Timestamp;
use sqlx::AssertSqlSafe;
use uuid::Uuid;

use crate::{Located, Result, WorkerTx, sql};

/// A table whose rows have a `due_at`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Queue {
    Payments,
    Inscriptions,
    InboundEvents,
    Sweeps,
}

impl Queue {
    pub const ALL: [Self; 4] = [Self::Payments, Self::Inscriptions, Self::InboundEvents, Self::Sweeps];

    fn table(self) -> &'static str {
        match self {
            Self::Payments => "apipay.payment_intents",
            Self::Inscriptions => "apipay.inscriptions",
            Self::InboundEvents => "apipay.inbound_webhook_events",
            Self::Sweeps => "apipay.account_sweeps",
        }
    }
}

impl WorkerTx {
    /// Takes rows that are due at `now`, longest waiting first, and puts them off `until` then. Whoever works
    /// on one sets its real time; if they die first, it comes up again.
    pub async fn claim_due(
        &mut self,
        queue: Queue,
        now: Timestamp,
        until: Timestamp,
        limit: u16,
        except_tenants: &[Uuid],
    ) -> Result<Vec<Located>> {
        let table = queue.table();
        let statement = format!(
            "UPDATE {table} SET due_at = $2
             WHERE id = ANY(ARRAY(SELECT id FROM {table} WHERE due_at <= $1 AND tenant_id <> ALL($4)
                                  ORDER BY due_at LIMIT $3 FOR NO KEY UPDATE SKIP LOCKED))
             RETURNING id, tenant_id, livemode"
        );
        Ok(sql::query_as(AssertSqlSafe(statement))
            .bind(now)
            .bind(until)
            .bind(i64::from(limit))
            .bind(except_tenants)
            .fetch_all(self.conn())
            .await?)
    }

    /// How many reviews wait for a person, across all tenants.
    pub async fn count_all_open_reviews(&mut self) -> Result<i64> {
        Ok(sql::query_scalar("SELECT count(*) FROM apipay.reviews WHERE resolution IS NULL")
            .fetch_one(self.conn())
            .await?)
    }
}
