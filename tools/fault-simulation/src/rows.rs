//! What the hub has stored, read in bulk and without its own code.

use std::collections::HashMap;

use anyhow::Result;
use apipay_db::compression::decompress;
use apipay_types::IntentId;
use serde_json::Value;
use sqlx::{FromRow, PgConnection, postgres::PgRow, query_as};
use uuid::Uuid;

#[derive(Default)]
pub struct Stored {
    pub id: Uuid,
    pub status: String,
    pub transactions: Vec<Transaction>,
    pub refunds: Vec<Refund>,
    pub final_events: Vec<String>,
    /// The sum of the journal's lines in each gateway's account.
    pub journal: Vec<(String, i64)>,
    /// The statuses of attempts that have not ended.
    pub open: Vec<String>,
    /// The reasons of open reviews.
    pub reviews: Vec<String>,
}

#[derive(FromRow)]
pub struct Transaction {
    intent_id: Uuid,
    pub gateway_id: String,
    pub kind: String,
    pub status: String,
    pub amount: i64,
    pub surplus: bool,
    pub reference: String,
}

#[derive(FromRow)]
pub struct Refund {
    intent_id: Uuid,
    pub id: Uuid,
    pub status: String,
    pub origin: String,
    pub amount: i64,
}

/// The intents of each amount.
pub type Rows = HashMap<i64, Vec<Stored>>;

async fn all<T: for<'r> FromRow<'r, PgRow> + Send + Unpin>(
    conn: &mut PgConnection,
    sql: &'static str,
) -> Result<Vec<T>> {
    // Not kept, since a plan must fit the tables as they are now.
    Ok(query_as(sql).persistent(false).fetch_all(conn).await?)
}

pub async fn read(conn: &mut PgConnection) -> Result<Rows> {
    let mut parts = HashMap::<Uuid, Stored>::new();
    let sql = "SELECT t.intent_id, a.gateway_id::text, t.type::text AS kind, t.status::text, t.amount_minor::bigint AS amount,
                      t.surplus, coalesce(t.gateway_reference, '') AS reference
               FROM apipay.transactions t JOIN apipay.payment_attempts a ON a.id = t.attempt_id AND a.intent_id = t.intent_id";
    for row in all::<Transaction>(conn, sql).await? {
        parts.entry(row.intent_id).or_default().transactions.push(row);
    }
    let sql = "SELECT intent_id, id, status::text, origin::text, amount_minor::bigint AS amount FROM apipay.refunds";
    for row in all::<Refund>(conn, sql).await? {
        parts.entry(row.intent_id).or_default().refunds.push(row);
    }
    let sql = "SELECT body, type::text FROM apipay.events
               WHERE type IN ('payment_intent.succeeded', 'payment_intent.failed', 'payment_intent.canceled',
                              'payment_intent.expired')";
    for (body, kind) in all::<(Vec<u8>, String)>(conn, sql).await? {
        let mut event: Value = serde_json::from_str(&decompress(&body)?)?;
        let id: IntentId = serde_json::from_value(event["data"]["object"]["id"].take())?;
        parts.entry(id.uuid()).or_default().final_events.push(kind);
    }
    let sql = "SELECT intent_id, gateway_id::text, sum(amount_minor)::bigint FROM apipay.journal_lines
               WHERE account LIKE 'gateway%' GROUP BY 1, 2";
    for (id, gateway_id, sum) in all::<(Uuid, String, i64)>(conn, sql).await? {
        parts.entry(id).or_default().journal.push((gateway_id, sum));
    }
    let sql = "SELECT intent_id, status::text FROM apipay.payment_attempts
               WHERE status NOT IN ('SUCCEEDED', 'FAILED', 'CANCELED', 'EXPIRED')";
    for (id, status) in all::<(Uuid, String)>(conn, sql).await? {
        parts.entry(id).or_default().open.push(status);
    }
    let sql = "SELECT intent_id, reason::text FROM apipay.reviews WHERE resolution IS NULL";
    for (id, reason) in all::<(Uuid, String)>(conn, sql).await? {
        parts.entry(id).or_default().reviews.push(reason);
    }
    let (mut rows, sql) = (Rows::new(), "SELECT id, amount_minor::bigint, status::text FROM apipay.payment_intents");
    for (id, amount, status) in all::<(Uuid, i64, String)>(conn, sql).await? {
        rows.entry(amount).or_default().push(Stored { id, status, ..parts.remove(&id).unwrap_or_default() });
    }
    Ok(rows)
}
