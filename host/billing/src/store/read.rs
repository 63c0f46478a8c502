//! Finds subscriptions and invoices, with no lock.

use apipay_api_types::{Error, Page, PageQuery};
use apipay_db::{Result, TenantTx, columns::parse};
use apipay_domain::payment::Status;
use apipay_types::{CustomerId, InvoiceId, PlanId, SubscriptionId, TestClockId};
use sqlx::{query, query_scalar, types::Json};
use uuid::Uuid;

use super::load::open;
use crate::rules::{Invoice, InvoiceStatus, Subscription, SubscriptionStatus};

#[derive(Debug, Default)]
pub struct SubscriptionFilter {
    pub id: Option<SubscriptionId>,
    pub customer_id: Option<CustomerId>,
    pub plan_id: Option<PlanId>,
    pub test_clock_id: Option<TestClockId>,
    pub status: Option<SubscriptionStatus>,
}

#[derive(Debug, Default)]
pub struct InvoiceFilter {
    pub id: Option<InvoiceId>,
    pub subscription_id: Option<SubscriptionId>,
    pub customer_id: Option<CustomerId>,
    pub status: Option<InvoiceStatus>,
}

pub async fn subscription(tx: &mut TenantTx, livemode: bool, id: SubscriptionId) -> Result<Subscription, Error> {
    let filter = SubscriptionFilter { id: Some(id), ..Default::default() };
    subscriptions(tx, livemode, &filter, &PageQuery::first(1))
        .await?
        .items
        .pop()
        .ok_or_else(|| Error::not_found("subscription"))
}

pub async fn subscriptions(
    tx: &mut TenantTx,
    livemode: bool,
    filter: &SubscriptionFilter,
    page: &PageQuery,
) -> Result<Page<Subscription>> {
    let range = tx.page_range(page).await?;
    let rows = query_scalar!(
        r#"SELECT to_jsonb(s) || jsonb_build_object('plan', (SELECT p FROM apipay.plans p WHERE id = s.plan_id))
                  AS "subscription!: Json<Subscription>"
           FROM apipay.subscriptions s
           WHERE livemode = $1 AND ($2::uuid IS NULL OR id = $2) AND ($3::uuid IS NULL OR customer_id = $3)
             AND ($4::uuid IS NULL OR plan_id = $4) AND ($5::uuid IS NULL OR test_clock_id = $5)
             AND ($6::text IS NULL OR status = $6)
             AND id < $7 AND id >= $8 AND created_at >= $9 AND created_at < $10 ORDER BY id DESC LIMIT $11"#,
        livemode,
        filter.id.map(Uuid::from),
        filter.customer_id.map(Uuid::from),
        filter.plan_id.map(Uuid::from),
        filter.test_clock_id.map(Uuid::from),
        filter.status.map(<&str>::from),
        range.before,
        range.from,
        range.since,
        range.until,
        range.limit
    );
    Ok(page.page(rows.fetch_all(tx.conn()).await?).map(|row| row.0))
}

pub async fn invoice(tx: &mut TenantTx, livemode: bool, id: InvoiceId) -> Result<(Invoice, Option<Status>), Error> {
    let filter = InvoiceFilter { id: Some(id), ..Default::default() };
    invoices(tx, livemode, &filter, &PageQuery::first(1)).await?.items.pop().ok_or_else(|| Error::not_found("invoice"))
}

/// Each with the status of its open intent.
pub async fn invoices(
    tx: &mut TenantTx,
    livemode: bool,
    filter: &InvoiceFilter,
    page: &PageQuery,
) -> Result<Page<(Invoice, Option<Status>)>> {
    let range = tx.page_range(page).await?;
    let rows = query!(
        r#"SELECT to_json(i) AS "invoice!: Json<Invoice>", token::bytea AS "token!",
                  (SELECT status::text FROM apipay.payment_intents WHERE id = i.payment_intent_id AND i.collecting IS NOT NULL) AS intent
           FROM apipay.invoices i
           WHERE livemode = $1 AND ($2::uuid IS NULL OR id = $2) AND ($3::uuid IS NULL OR subscription_id = $3)
             AND ($4::uuid IS NULL OR subscription_id = ANY(ARRAY(SELECT id FROM apipay.subscriptions WHERE customer_id = $4)))
             AND ($5::text IS NULL OR status = $5)
             AND id < $6 AND id >= $7 AND created_at >= $8 AND created_at < $9 ORDER BY id DESC LIMIT $10"#,
        livemode,
        filter.id.map(Uuid::from),
        filter.subscription_id.map(Uuid::from),
        filter.customer_id.map(Uuid::from),
        filter.status.map(<&str>::from),
        range.before,
        range.from,
        range.since,
        range.until,
        range.limit
    );
    page.page(rows.fetch_all(tx.conn()).await?).try_map(|row| {
        Ok((open(row.invoice.0, &row.token, tx.keyring())?, row.intent.as_deref().map(parse).transpose()?))
    })
}
