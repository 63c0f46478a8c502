//! Writing payments in one statement, under their locks or on a premise that PostgreSQL checks.

use sqlx::PgConnection;
use uuid::Uuid;

use super::PaymentRows;
use crate::{Result, Store, StoreError, TenantTx, sql};

/// One state of a stored payment. Any later write to it gives another.
#[derive(Clone, Copy, Debug)]
pub struct Revision(pub(super) i64);

/// What a writer that holds no lock takes for granted.
#[derive(Clone, Copy, Debug, Default)]
pub struct Premise {
    /// The payment has not been written since.
    pub unchanged: Option<Revision>,
    /// No other request has the key that is written with the payment, or has had it.
    pub key_unused: bool,
}

impl TenantTx {
    /// For a new payment, or one that [`Self::lock_payment`] gave.
    pub async fn save_payment(&mut self, rows: &PaymentRows) -> Result<Revision> {
        if rows.intent.tenant_id != self.tenant_id().uuid() {
            return Err(StoreError::corrupt("a payment is not of its transaction's tenant"));
        }
        self.queued |= !rows.events.is_empty();
        let written = write(self.conn(), &[rows]).await?;
        written.of(rows).ok_or_else(|| StoreError::corrupt("a locked payment was refused"))
    }
}

impl Store {
    /// Commits the write if its premise holds, and otherwise does nothing and gives none.
    pub async fn save_payment_if(&self, rows: Box<PaymentRows>) -> Result<Option<Revision>> {
        let (_place, has_events) = (self.join_line(), !rows.events.is_empty());
        let revision = self.writer().write(rows).await?;
        if has_events && revision.is_some() {
            self.outbox_wakeup().notify_one();
        }
        Ok(revision)
    }
}

#[derive(sqlx::FromRow)]
pub(super) struct Written {
    refused: Vec<Uuid>,
    revision: i64,
}

impl Written {
    pub fn of(&self, rows: &PaymentRows) -> Option<Revision> {
        (!self.refused.contains(&rows.intent.id)).then_some(Revision(self.revision))
    }
}

/// No two of `payments` may overlap.
pub(super) async fn write(conn: &mut PgConnection, payments: &[&PaymentRows]) -> Result<Written> {
    let statement = sql::query_as("SELECT refused, revision FROM apipay.save_payments($1, $2, $3, $4)")
        .bind(payments.iter().map(|rows| &rows.intent).collect::<Vec<_>>())
        .bind(payments.iter().flat_map(|rows| &rows.transactions).collect::<Vec<_>>())
        .bind(payments.iter().flat_map(|rows| &rows.events).collect::<Vec<_>>())
        .bind(payments.iter().flat_map(|rows| &rows.key).collect::<Vec<_>>());
    // All rows, because the commit is confirmed only after them.
    Ok(statement.fetch_all(conn).await?.pop().ok_or(sqlx::Error::RowNotFound)?)
}
