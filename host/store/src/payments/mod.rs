//! Payments: an intent with its transactions, refunds and reviews, loaded and saved as one.

mod changes;
mod lists;
mod refund_list;
mod rows;
mod save;
mod writer;

use apipay_domain::{AccountId, IntentId, Scope, Timestamp, payment::Payment};
use sqlx::{AssertSqlSafe, FromRow};
use uuid::Uuid;

pub use changes::{PaymentRows, PaymentWrite};
pub use lists::{Entry, IntentFilter, LedgerFilter, ReviewFilter};
pub use refund_list::{OrderRefund, RefundFilter};
use rows::{IntentRow, LedgerRow, PaymentRow, intent_columns, ledger_columns};
pub use save::{Premise, Revision};
pub(crate) use writer::Writer;

use crate::{Result, TenantTx, WorkerTx, sql};

/// A row that the worker found, to be opened in its tenant's transaction.
#[derive(Clone, Copy, Debug, FromRow)]
pub struct Located {
    pub id: Uuid,
    pub(crate) tenant_id: Uuid,
    pub(crate) livemode: bool,
}

impl Located {
    pub fn scope(&self) -> Scope {
        Scope { tenant_id: self.tenant_id.into(), livemode: self.livemode }
    }
}

/// One of a payment's events.
#[derive(Clone, Debug, FromRow)]
pub struct PaymentEvent {
    pub id: Uuid,
    pub event_type: String,
    pub created_at: Timestamp,
}

impl TenantTx {
    pub async fn payment(&mut self, livemode: bool, id: IntentId) -> Result<Option<Payment>> {
        let row: Option<PaymentRow> = sql::query_as(concat!(
            "SELECT ",
            intent_columns!(),
            ", ",
            ledger_columns!(),
            " FROM apipay.payment_intents i WHERE id = $1 AND livemode = $2"
        ))
        .bind(id.uuid())
        .bind(livemode)
        .fetch_optional(self.conn())
        .await?;
        row.map(|row| row.open(self.keyring())).transpose()
    }

    /// Loads a payment, and holds it against all other changes until the transaction ends.
    pub async fn lock_payment(&mut self, livemode: bool, id: IntentId) -> Result<Option<Payment>> {
        const SELECT: &str = concat!(
            "SELECT ",
            intent_columns!(),
            " FROM apipay.payment_intents WHERE id = $1 AND livemode = $2 FOR NO KEY UPDATE"
        );
        let select =
            |wait: &str| sql::query_as(AssertSqlSafe(format!("{SELECT}{wait}"))).bind(id.uuid()).bind(livemode);
        let mut intent: Option<IntentRow> = select(" SKIP LOCKED").fetch_optional(self.conn()).await?;
        if intent.is_none() {
            let _waiting = self.prepare_to_wait().await?;
            intent = select("").fetch_optional(self.conn()).await?;
        }
        let Some(intent) = intent else { return Ok(None) };
        // A second statement, because one that waited for the lock sees other tables as they were before the wait.
        let mut ledger = LedgerRow::default();
        if intent.has_ledger {
            let select = concat!("SELECT ", ledger_columns!(), " FROM (SELECT $1::uuid AS id) i");
            ledger = sql::query_as(select).bind(id.uuid()).fetch_one(self.conn()).await?;
        }
        PaymentRow { intent, ledger }.open(self.keyring()).map(Some)
    }

    /// The account's payment that has this id or, failing that, one of these references.
    pub async fn find_payment(
        &mut self,
        account: AccountId,
        id: Option<IntentId>,
        references: &[String],
    ) -> Result<Option<IntentId>> {
        let found: Option<Uuid> = sql::query_scalar(
            "SELECT coalesce(
                 (SELECT id FROM apipay.payment_intents WHERE id = $2 AND account_id = $1),
                 (SELECT intent_id FROM apipay.payment_references WHERE reference = ANY($3) AND account_id = $1 LIMIT 1))",
        )
        .bind(account.uuid())
        .bind(id.map(IntentId::uuid))
        .bind(references)
        .fetch_one(self.conn())
        .await?;
        Ok(found.map(IntentId::from))
    }

    /// Whether a payment made by `time` is still waiting to learn its references from this account's gateway.
    pub async fn awaits_references(&mut self, livemode: bool, account: AccountId, time: Timestamp) -> Result<bool> {
        Ok(sql::query_scalar(
            "SELECT EXISTS (SELECT FROM apipay.payment_intents
                            WHERE status = 'PROCESSING' AND livemode = $1 AND account_id = $2 AND created_at <= $3
                              AND work -> 'operation' <> 'null')",
        )
        .bind(livemode)
        .bind(account.uuid())
        .bind(time)
        .fetch_one(self.conn())
        .await?)
    }

    /// Oldest first; those that retention has removed are left out.
    pub async fn payment_events(&mut self, id: IntentId) -> Result<Vec<PaymentEvent>> {
        Ok(sql::query_as(
            "SELECT e.id, e.type AS event_type, e.created_at
             FROM apipay.payment_intents i, unnest(i.event_ids) WITH ORDINALITY AS listed (id, place)
             JOIN apipay.events e ON e.id = listed.id
             WHERE i.id = $1 ORDER BY listed.place",
        )
        .bind(id.uuid())
        .fetch_all(self.conn())
        .await?)
    }
}

impl WorkerTx {
    pub async fn locate_payment(&mut self, id: IntentId) -> Result<Option<Located>> {
        Ok(sql::query_as("SELECT id, tenant_id, livemode FROM apipay.payment_intents WHERE id = $1")
            .bind(id.uuid())
            .fetch_optional(self.conn())
            .await?)
    }

    /// The accounts of `plugin_id` that have a payment with this id or one of these references.
    pub async fn accounts_with_payment(
        &mut self,
        plugin_id: &str,
        id: Option<IntentId>,
        references: &[String],
    ) -> Result<Vec<AccountId>> {
        let accounts: Vec<Uuid> = sql::query_scalar(
            "SELECT id FROM apipay.gateway_accounts
             WHERE plugin_id = $1 AND id IN (SELECT account_id FROM apipay.payment_intents WHERE id = $2
                                             UNION SELECT account_id FROM apipay.payment_references WHERE reference = ANY($3))
             LIMIT 20",
        )
        .bind(plugin_id)
        .bind(id.map(IntentId::uuid))
        .bind(references)
        .fetch_all(self.conn())
        .await?;
        Ok(accounts.into_iter().map(AccountId::from).collect())
    }
}
