//! Refunds, across payments, for an operator.

use apipay_access::Operator;
use apipay_api_types::payments::RefundOut;
use apipay_api_types::reports::{AdminRefundOut, RefundSearch};
use apipay_api_types::{Error, List, Page, PageQuery, Result};
use apipay_db::{StoreError, Tx};
use apipay_domain::payment::RefundStatus;
use apipay_payments::{refunds::explain_pending, store::RefundRow};
use uuid::Uuid;

use crate::reports::Reports;

pub async fn list(
    reports: &Reports,
    operator: &Operator,
    search: RefundSearch,
    page: PageQuery,
) -> Result<List<AdminRefundOut>> {
    let search = RefundSearch { tenant_id: operator.tenant_filter(search.tenant_id)?, ..search };
    let unknown = |_| Error::invalid("status", "must be one of PENDING, SUCCEEDED, FAILED");
    let status = search.status.as_deref().map(str::parse).transpose().map_err(unknown)?;
    let page = match search.tenant_id {
        Some(tenant_id) => select(&mut *reports.store.tenant(tenant_id).await?, &search, status, &page).await?,
        None => select(&mut *reports.store.worker().await?, &search, status, &page).await?,
    };
    Ok(List::new(page, |listed| listed.refund.id))
}

async fn select(
    tx: &mut Tx,
    search: &RefundSearch,
    status: Option<RefundStatus>,
    page: &PageQuery,
) -> apipay_db::Result<Page<AdminRefundOut>> {
    let range = tx.page_range(page).await?;
    let select = sqlx::query!(
        r#"SELECT tenant_id, livemode, intent_id, to_json(r) AS "refund!",
                  (SELECT reference FROM apipay.payment_intents WHERE id = r.intent_id),
                  (SELECT gateway_id FROM apipay.payment_attempts WHERE intent_id = r.intent_id AND id = r.attempt_id)
           FROM apipay.refunds r
           WHERE ($1::uuid IS NULL OR tenant_id = $1) AND ($2::boolean IS NULL OR livemode = $2)
             AND ($3::text IS NULL OR status = $3)
             AND id < $4 AND id >= $5 AND created_at >= $6 AND created_at < $7
           ORDER BY id DESC LIMIT $8"#,
        search.tenant_id.map(Uuid::from),
        search.livemode,
        status.map(<&str>::from),
        range.before,
        range.from,
        range.since,
        range.until,
        range.limit,
    );
    let mut page = page.page(select.fetch_all(tx.conn()).await?).try_map(|row| {
        let refund: RefundRow = serde_json::from_value(row.refund)?;
        Ok::<_, StoreError>(AdminRefundOut {
            tenant_id: row.tenant_id.into(),
            reference: row.reference,
            gateway_id: row.gateway_id,
            refund: RefundOut::new(row.livemode, row.intent_id.into(), &refund.try_into()?),
        })
    })?;
    explain_pending(tx, page.items.iter_mut().map(|listed| &mut listed.refund).collect()).await?;
    Ok(page)
}
