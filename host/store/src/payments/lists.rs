//! Finding payments, transactions, refunds and reviews by what they hold.

use apipay_domain::{
    IntentId, Money, Scope, TenantId,
    payment::{Payment, Refund, Review, Status, Transaction},
};
use serde::de::DeserializeOwned;
use sqlx::{AssertSqlSafe, PgConnection, types::Json};
use uuid::Uuid;

use super::rows::{PaymentRow, RefundRow, ReviewRow, TransactionRow, intent_columns, ledger_columns};
use crate::{Page, PageQuery, Result, StoreError, TenantTx, WorkerTx, columns::Conditions, sql};

/// The intents that a gateway knows by the id `$`. As an array, they are found first and then fetched by key.
macro_rules! known_to_gateway {
    () => {
        "id = ANY(ARRAY(SELECT id FROM apipay.payment_intents WHERE gateway_reference = $
                        UNION ALL SELECT intent_id FROM apipay.payment_references WHERE reference = $
                        UNION ALL SELECT intent_id FROM apipay.transactions WHERE gateway_reference = $))"
    };
}

#[derive(Clone, Debug, Default)]
pub struct IntentFilter {
    pub tenant_id: Option<TenantId>,
    pub livemode: Option<bool>,
    pub id: Option<IntentId>,
    pub status: Option<Status>,
    pub gateway_id: Option<String>,
    pub customer_ref: Option<String>,
    pub reference: Option<String>,
    /// Any id that the gateway has for the payment, or for one of its charges, refunds or disputes.
    pub gateway_reference: Option<String>,
    /// Matches as any of the last three.
    pub search: Option<String>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct LedgerFilter {
    pub livemode: bool,
    pub id: Option<Uuid>,
    pub intent_id: Option<IntentId>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct ReviewFilter {
    pub tenant_id: Option<TenantId>,
    pub livemode: Option<bool>,
    pub id: Option<Uuid>,
    pub open: Option<bool>,
}

/// A transaction, refund or review, and the payment that it is part of.
#[derive(Clone, Debug)]
pub struct Entry<T> {
    pub scope: Scope,
    pub intent_id: IntentId,
    pub item: T,
}

impl TenantTx {
    pub async fn payments(&mut self, filter: &IntentFilter, page: PageQuery) -> Result<Page<Payment>> {
        payment_rows(self.conn(), filter, page).await?.try_map(|row| row.open(self.keyring()))
    }

    pub async fn transactions(&mut self, filter: LedgerFilter, page: PageQuery) -> Result<Page<Entry<Transaction>>> {
        entries::<TransactionRow, _>(self.conn(), "transactions", filter.conditions()?, page).await
    }

    pub async fn refunds(&mut self, filter: LedgerFilter, page: PageQuery) -> Result<Page<Entry<Refund>>> {
        entries::<RefundRow, _>(self.conn(), "refunds", filter.conditions()?, page).await
    }

    pub async fn reviews(&mut self, filter: ReviewFilter, page: PageQuery) -> Result<Page<Entry<Review>>> {
        entries::<ReviewRow, _>(self.conn(), "reviews", filter.conditions()?, page).await
    }
}

/// For an order that is to be paid once.
impl TenantTx {
    /// Holds a reference until the transaction ends. False if another holds it: a wait would keep a connection.
    pub async fn try_lock_reference(&mut self, livemode: bool, reference: &str) -> Result<bool> {
        let name = format!("reference {} {livemode} {reference}", self.tenant_id());
        let lock = sql::query_scalar("SELECT pg_try_advisory_xact_lock(hashtextextended($1, 0))");
        Ok(lock.bind(name).fetch_one(self.conn()).await?)
    }

    /// The open or paid intent with this reference. Intents made without `unique_reference` can share one: then it is
    /// the nearest to being paid, and of equals one for `amount`.
    pub async fn intent_with_reference(
        &mut self,
        livemode: bool,
        reference: &str,
        amount: Money,
    ) -> Result<Option<IntentId>> {
        let found: Option<Uuid> = sql::query_scalar(
            "SELECT id FROM apipay.payment_intents
             WHERE reference = $1 AND livemode = $2 AND status NOT IN ('FAILED', 'CANCELED', 'EXPIRED')
             ORDER BY array_position(ARRAY['SUCCEEDED', 'REQUIRES_CAPTURE', 'PROCESSING', 'REQUIRES_ACTION'], status::text),
                      (amount_minor = $3 AND currency = $4) DESC, id DESC
             LIMIT 1",
        )
        // A plan that was kept from when the table was small would read the tenant's whole history.
        .persistent(false)
        .bind(reference)
        .bind(livemode)
        .bind(i64::from(amount.amount))
        .bind(amount.currency.code())
        .fetch_optional(self.conn())
        .await?;
        Ok(found.map(IntentId::from))
    }
}

/// For a platform administrator, who sees every tenant.
impl WorkerTx {
    pub async fn payments(&mut self, filter: &IntentFilter, page: PageQuery) -> Result<Page<Payment>> {
        payment_rows(self.conn(), filter, page).await?.try_map(|row| row.open(self.keyring()))
    }

    pub async fn reviews(&mut self, filter: ReviewFilter, page: PageQuery) -> Result<Page<Entry<Review>>> {
        entries::<ReviewRow, _>(self.conn(), "reviews", filter.conditions()?, page).await
    }

    /// Whether an account in either mode, of this tenant or of any, goes by `gateway_id`.
    pub async fn has_gateway_id(&mut self, tenant_id: Option<TenantId>, gateway_id: &str) -> Result<bool> {
        let exists = sql::query_scalar(
            "SELECT EXISTS (SELECT FROM apipay.gateway_accounts
                            WHERE gateway_id = $1 AND ($2::uuid IS NULL OR tenant_id = $2))",
        );
        Ok(exists.bind(gateway_id).bind(tenant_id.map(Uuid::from)).fetch_one(self.conn()).await?)
    }
}

impl LedgerFilter {
    fn conditions(self) -> Result<Conditions> {
        Conditions::default()
            .and("livemode = $", Some(self.livemode))?
            .and("id = $", self.id)?
            .and("intent_id = $", self.intent_id.map(Uuid::from))
    }
}

impl ReviewFilter {
    fn conditions(self) -> Result<Conditions> {
        let conditions = Conditions::default()
            .and("tenant_id = $", self.tenant_id.map(Uuid::from))?
            .and("livemode = $", self.livemode)?
            .and("id = $", self.id)?;
        Ok(match self.open {
            Some(true) => conditions.and_always("resolution IS NULL"),
            Some(false) => conditions.and_always("resolution IS NOT NULL"),
            None => conditions,
        })
    }
}

async fn payment_rows(conn: &mut PgConnection, filter: &IntentFilter, page: PageQuery) -> Result<Page<PaymentRow>> {
    let (clause, arguments) = Conditions::default()
        .and("tenant_id = $", filter.tenant_id.map(Uuid::from))?
        .and("livemode = $", filter.livemode)?
        .and("id = $", filter.id.map(Uuid::from))?
        .and("status = $", filter.status.map(Status::name))?
        .and("gateway_id = $", filter.gateway_id.as_ref())?
        .and("customer_ref = $", filter.customer_ref.as_ref())?
        .and("reference = $", filter.reference.as_ref())?
        .and(known_to_gateway!(), filter.gateway_reference.as_ref())?
        .and(concat!("(customer_ref = $ OR reference = $ OR ", known_to_gateway!(), ")"), filter.search.as_ref())?
        .paged();
    let statement =
        format!("SELECT {}, {} FROM apipay.payment_intents i {clause}", intent_columns!(), ledger_columns!());
    Ok(page.page(page.bind(sql::query_as_with(AssertSqlSafe(statement), arguments)).fetch_all(conn).await?))
}

async fn entries<R, T>(
    conn: &mut PgConnection,
    table: &str,
    conditions: Conditions,
    page: PageQuery,
) -> Result<Page<Entry<T>>>
where
    R: DeserializeOwned + Send + Unpin + 'static,
    T: TryFrom<R, Error = StoreError>,
{
    let (clause, arguments) = conditions.paged();
    let statement = format!("SELECT tenant_id, livemode, intent_id, to_json(t) FROM apipay.{table} t {clause}");
    let rows: Vec<(Uuid, bool, Uuid, Json<R>)> =
        page.bind(sql::query_as_with(AssertSqlSafe(statement), arguments)).fetch_all(conn).await?;
    page.page(rows).try_map(|(tenant_id, livemode, intent_id, Json(row))| {
        let scope = Scope { tenant_id: tenant_id.into(), livemode };
        Ok(Entry { scope, intent_id: intent_id.into(), item: row.try_into()? })
    })
}
