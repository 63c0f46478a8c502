//! When money moved, read from each transaction's history. Totals and lists share this, so that they always agree.

use apipay_domain::{Scope, TenantId, Timestamp, payment::TransactionKind};
use chrono::{DateTime, TimeDelta};
use serde::Deserialize;
use sqlx::{FromRow, PgConnection};
use uuid::Uuid;

use crate::{Page, PageQuery, Result, TenantTx, WorkerTx, columns::parse, page::first_id_at, sql};

/// More than the gap in `changed_late!` and any two nodes' clocks come to.
const SLACK: TimeDelta = TimeDelta::hours(1);

/// The movements `m` of a transaction `t`: each time that it became `APPROVED`, and, as a reversal, each time that it
/// ceased to be. A history only grows, so what happens today changes no earlier day.
macro_rules! movements {
    () => {
        "(SELECT step, (t.details->'history'->step->>'at')::timestamptz AS effective_at,
                 t.details->'history'->step->>'status' <> 'APPROVED' AS reversal
          FROM generate_series(0, jsonb_array_length(t.details->'history') - 1) step
          WHERE (t.details->'history'->step->>'status' = 'APPROVED')
                <> (step > 0 AND t.details->'history'->(step - 1)->>'status' = 'APPROVED')) m"
    };
}

/// The condition of the index that finds a transaction which began before a period and moved within it.
macro_rules! changed_late {
    () => {
        "updated_at - created_at > interval '30 minutes'"
    };
}

pub(crate) use {changed_late, movements};

/// A transaction with a lower id can have moved since then only if it `changed_late!`.
pub(crate) fn first_recent_id(since: Timestamp) -> Uuid {
    first_id_at(since - SLACK)
}

#[derive(Clone, Copy, Debug)]
pub struct MovementFilter {
    pub tenant_id: Option<TenantId>,
    pub livemode: bool,
    pub since: Option<Timestamp>,
    pub before: Option<Timestamp>,
}

/// A transaction that moved money within a period.
#[derive(FromRow)]
pub struct MovedTransaction {
    pub id: Uuid,
    tenant_id: Uuid,
    livemode: bool,
    pub intent_id: Uuid,
    r#type: String,
    pub amount_minor: i64,
    pub currency: String,
    pub surplus: bool,
    pub gateway_reference: Option<String>,
    pub gateway_id: Option<String>,
    /// The order's.
    pub reference: Option<String>,
    /// Those within the period, newest first.
    #[sqlx(json)]
    pub movements: Vec<Movement>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Movement {
    pub effective_at: Timestamp,
    pub reversal: bool,
}

impl MovedTransaction {
    pub fn scope(&self) -> Scope {
        Scope { tenant_id: self.tenant_id.into(), livemode: self.livemode }
    }

    pub fn kind(&self) -> Result<TransactionKind> {
        parse(&self.r#type)
    }
}

impl TenantTx {
    pub async fn movements(&mut self, filter: MovementFilter, page: PageQuery) -> Result<Page<MovedTransaction>> {
        list(self.conn(), filter, page).await
    }
}

impl WorkerTx {
    pub async fn movements(&mut self, filter: MovementFilter, page: PageQuery) -> Result<Page<MovedTransaction>> {
        list(self.conn(), filter, page).await
    }
}

async fn list(conn: &mut PgConnection, filter: MovementFilter, page: PageQuery) -> Result<Page<MovedTransaction>> {
    macro_rules! in_period {
        () => {
            concat!(movements!(), " WHERE effective_at >= $3 AND ($4::timestamptz IS NULL OR effective_at < $4)")
        };
    }
    macro_rules! newest {
        ($($condition:expr),+) => {
            concat!(
                "(SELECT * FROM apipay.transactions t WHERE ", $($condition),+,
                " AND ($1::uuid IS NULL OR tenant_id = $1) AND livemode = $2
                  AND id < $6 AND id >= $7 AND created_at >= $8 AND created_at < $9
                  AND EXISTS (SELECT FROM ", in_period!(), ") ORDER BY id DESC LIMIT $10)"
            )
        };
    }
    let query = sql::query_as(concat!(
        "SELECT t.id, t.tenant_id, t.livemode, t.intent_id, t.type::text, t.amount_minor::bigint, t.currency, t.surplus,
                t.gateway_reference, i.gateway_id, i.reference,
                (SELECT jsonb_agg(m ORDER BY step DESC) FROM ",
        in_period!(),
        ") AS movements FROM (",
        newest!("id >= $5"),
        " UNION ALL ",
        newest!("id < $5 AND updated_at >= $3 AND ", changed_late!()),
        ") t JOIN apipay.payment_intents i ON i.id = t.intent_id ORDER BY t.id DESC LIMIT $10"
    ));
    let since = filter.since.unwrap_or(DateTime::UNIX_EPOCH);
    let query = query.bind(filter.tenant_id.map(Uuid::from)).bind(filter.livemode).bind(since).bind(filter.before);
    // Money moves no earlier than its transaction begins.
    let created_lt = page.created_lt.into_iter().chain(filter.before.map(|before| before + SLACK)).min();
    let page = PageQuery { created_lt, ..page };
    Ok(page.page(page.bind(query.bind(first_recent_id(since))).fetch_all(conn).await?))
}
