//! How far the sweep of each gateway account's paid payments has come.

use apipay_domain::{AccountId, IntentId, Timestamp};
use sqlx::FromRow;
use uuid::Uuid;

use crate::{Result, TenantTx, page::first_id_at, sql};

#[derive(Clone, Copy, Debug, FromRow)]
pub struct Sweep {
    /// How many have been finished.
    pub round: i64,
    /// When the one under way began, or else the last.
    pub started_at: Timestamp,
    /// The last payment that the one under way has passed.
    pub position: Option<Uuid>,
}

impl TenantTx {
    pub async fn sweep(&mut self, account: AccountId) -> Result<Sweep> {
        Ok(sql::query_as("SELECT round, started_at, position FROM apipay.account_sweeps WHERE id = $1")
            .bind(account.uuid())
            .fetch_one(self.conn())
            .await?)
    }

    pub async fn save_sweep(&mut self, account: AccountId, sweep: Sweep, due_at: Timestamp) -> Result<()> {
        sql::query(
            "UPDATE apipay.account_sweeps SET round = $2, started_at = $3, position = $4, due_at = $5 WHERE id = $1",
        )
        .bind(account.uuid())
        .bind(sweep.round)
        .bind(sweep.started_at)
        .bind(sweep.position)
        .bind(due_at)
        .execute(self.conn())
        .await?;
        Ok(())
    }

    /// The tenant's next paid payments, oldest first, with whether each is this account's. Leaving the others out
    /// would let a quiet account's query walk a busy one's whole history.
    pub async fn paid_payments(
        &mut self,
        livemode: bool,
        account: AccountId,
        since: Timestamp,
        after: Option<Uuid>,
        limit: u16,
    ) -> Result<Vec<(IntentId, Timestamp, bool)>> {
        let rows: Vec<(Uuid, Timestamp, bool)> = sql::query_as(
            "SELECT id, created_at, account_id IS NOT DISTINCT FROM $2 FROM apipay.payment_intents
             WHERE status = 'SUCCEEDED' AND livemode = $1 AND id > $3 ORDER BY id LIMIT $4",
        )
        .persistent(false)
        .bind(livemode)
        .bind(account.uuid())
        .bind(after.unwrap_or_else(|| first_id_at(since)))
        .bind(i64::from(limit))
        .fetch_all(self.conn())
        .await?;
        Ok(rows.into_iter().map(|(id, created_at, own)| (id.into(), created_at, own)).collect())
    }

    /// Whether one of the gateway's events has been applied to a payment of this account since `since`.
    pub async fn has_heard_from_gateway(&mut self, account: AccountId, since: Timestamp) -> Result<bool> {
        Ok(sql::query_scalar(
            "SELECT EXISTS (SELECT FROM apipay.inbound_webhook_events
                            WHERE id >= $2 AND account_id = $1 AND status = 'processed')",
        )
        .bind(account.uuid())
        .bind(first_id_at(since))
        .fetch_one(self.conn())
        .await?)
    }
}
