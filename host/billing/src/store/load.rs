//! Locks customers, and loads what they are billed for.

use std::collections::HashMap;

use apipay_db::{Keyring, Result, TenantTx, columns::parse};
use apipay_domain::payment::Outcome;
use apipay_types::{IntentId, TestClockId, Timestamp};
use sqlx::{query, query_scalar, types::Json};
use uuid::Uuid;

use crate::rules::{Invoice, Seen, Subscription, Token};

pub(super) const TOKEN: &str = "invoices.token";

/// What a request is about, which is loaded even if it has ended.
#[derive(Clone, Debug, Default)]
pub struct Named {
    pub subscriptions: Vec<Uuid>,
    pub invoices: Vec<Uuid>,
}

pub struct Rows {
    pub subscriptions: Vec<Subscription>,
    pub invoices: Vec<Invoice>,
    pub intents: HashMap<IntentId, Seen>,
}

/// In order, so that two batches cannot deadlock. What they guard must be read by later statements.
///
/// From here on an `ORDER BY` chooses its index. While the statistics know few of a tenant's rows, the planner would
/// otherwise take the tenant's own index for a short one, and read all of it for each batch.
pub async fn lock(tx: &mut TenantTx, customers: &[Uuid]) -> Result<()> {
    sqlx::raw_sql("SET LOCAL enable_sort = off; SET LOCAL jit = off").execute(tx.conn()).await?;
    let lock = query!("SELECT FROM apipay.customers WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE", customers);
    Ok(lock.execute(tx.conn()).await.map(drop)?)
}

/// Keeps them from moving until the transaction ends, so that an advance sees all that is due by their time.
pub async fn clock_times(tx: &mut TenantTx, ids: &[Uuid]) -> Result<HashMap<TestClockId, Timestamp>> {
    if ids.is_empty() {
        return Ok(HashMap::new());
    }
    let rows = query!("SELECT id, now FROM apipay.test_clocks WHERE id = ANY($1) FOR SHARE", ids);
    Ok(rows.fetch_all(tx.conn()).await?.into_iter().map(|row| (row.id.into(), row.now)).collect())
}

pub async fn load(tx: &mut TenantTx, customers: &[Uuid], named: &Named) -> Result<Rows> {
    let named_invoices = [named.invoices.as_slice(), &void_neighbours(tx, &named.invoices).await?].concat();
    let rows = query!(
        r#"SELECT to_json(i) AS "invoice!: Json<Invoice>", i.token::bytea AS "token!", p.status::text AS "status?",
                  p.outcome AS "outcome?: Json<Outcome>"
           FROM ((SELECT * FROM apipay.invoices WHERE customer_id = ANY($1) AND (status = 'OPEN' OR collecting IS NOT NULL)
                  ORDER BY customer_id)
                 UNION ALL
                 (SELECT * FROM apipay.invoices WHERE id = ANY($2) AND status <> 'OPEN' AND collecting IS NULL ORDER BY id)) i
           LEFT JOIN LATERAL (SELECT status, outcome FROM apipay.payment_intents
                              WHERE id = ANY(ARRAY[i.payment_intent_id]) AND i.collecting IS NOT NULL ORDER BY id LIMIT 1) p ON true"#,
        customers,
        &named_invoices
    );
    let (mut invoices, mut intents) = (Vec::new(), HashMap::new());
    for row in rows.fetch_all(tx.conn()).await? {
        let invoice = open(row.invoice.0, &row.token, tx.keyring())?;
        if let (Some(id), Some(status), Some(Json(outcome))) = (invoice.open_intent(), row.status, row.outcome) {
            intents
                .insert(id, Seen { status: parse(&status)?, failure: outcome.failure, last_error: outcome.last_error });
        }
        invoices.push(invoice);
    }
    invoices.sort_by_key(|invoice| (invoice.period_start, invoice.period));
    let of_invoices = invoices.iter().map(|invoice| invoice.subscription_id.uuid());
    let subscriptions = query_scalar!(
        r#"SELECT to_json(found) AS "subscription!: Json<Subscription>"
           FROM (SELECT *, (SELECT p FROM apipay.plans p WHERE id = s.plan_id) AS plan
                 FROM apipay.subscriptions s WHERE customer_id = ANY($1) AND (status <> 'CANCELED' OR id = ANY($2))
                 ORDER BY customer_id) found"#,
        customers,
        &of_invoices.chain(named.subscriptions.iter().copied()).collect::<Vec<_>>()
    );
    let mut subscriptions: Vec<_> = subscriptions.fetch_all(tx.conn()).await?.into_iter().map(|row| row.0).collect();
    subscriptions.sort_by_key(|subscription| subscription.id);
    Ok(Rows { subscriptions, invoices, intents })
}

/// Those of the periods before and after. What a void does to the balance depends on them.
async fn void_neighbours(tx: &mut TenantTx, invoices: &[Uuid]) -> Result<Vec<Uuid>> {
    if invoices.is_empty() {
        return Ok(Vec::new());
    }
    let ids = query_scalar!(
        "SELECT beside.id FROM (SELECT subscription_id, period FROM apipay.invoices WHERE id = ANY($1) ORDER BY id) named,
             LATERAL (SELECT id FROM apipay.invoices
                      WHERE subscription_id = named.subscription_id AND period IN (named.period - 1, named.period + 1)
                        AND status = 'VOID'
                      ORDER BY period) beside",
        invoices
    );
    Ok(ids.fetch_all(tx.conn()).await?)
}

pub(super) fn open(invoice: Invoice, token: &[u8], keyring: &Keyring) -> Result<Invoice> {
    Ok(Invoice { token: Token(keyring.open_json(TOKEN, invoice.id.uuid(), token)?), ..invoice })
}
