//! Refunds as an operator lists them: by status, and with their orders.

use apipay_domain::{
    Scope, TenantId,
    payment::{Refund, RefundStatus},
};
use sqlx::{AssertSqlSafe, FromRow, PgConnection, types::Json};
use uuid::Uuid;

use super::{
    Entry,
    rows::{RefundRow, name},
};
use crate::{Page, PageQuery, Result, TenantTx, WorkerTx, columns::Conditions, sql};

#[derive(Clone, Copy, Debug)]
pub struct RefundFilter {
    pub tenant_id: Option<TenantId>,
    pub livemode: Option<bool>,
    pub status: Option<RefundStatus>,
}

pub struct OrderRefund {
    pub refund: Entry<Refund>,
    pub reference: Option<String>,
    pub gateway_id: Option<String>,
}

#[derive(FromRow)]
struct Row {
    tenant_id: Uuid,
    livemode: bool,
    intent_id: Uuid,
    refund: Json<RefundRow>,
    reference: Option<String>,
    gateway_id: Option<String>,
}

impl TenantTx {
    pub async fn order_refunds(&mut self, filter: RefundFilter, page: PageQuery) -> Result<Page<OrderRefund>> {
        list(self.conn(), filter, page).await
    }
}

impl WorkerTx {
    pub async fn order_refunds(&mut self, filter: RefundFilter, page: PageQuery) -> Result<Page<OrderRefund>> {
        list(self.conn(), filter, page).await
    }
}

async fn list(conn: &mut PgConnection, filter: RefundFilter, page: PageQuery) -> Result<Page<OrderRefund>> {
    let (clause, arguments) = Conditions::default()
        .and("tenant_id = $", filter.tenant_id.map(Uuid::from))?
        .and("livemode = $", filter.livemode)?
        .and("status = $", filter.status.map(name))?
        .paged();
    let statement = format!(
        "SELECT r.tenant_id, r.livemode, r.intent_id, to_json(r) AS refund, i.reference, i.gateway_id
         FROM (SELECT * FROM apipay.refunds {clause}) r JOIN apipay.payment_intents i ON i.id = r.intent_id
         ORDER BY r.id DESC"
    );
    let rows: Vec<Row> = page.bind(sql::query_as_with(AssertSqlSafe(statement), arguments)).fetch_all(conn).await?;
    page.page(rows).try_map(|row| {
        let scope = Scope { tenant_id: row.tenant_id.into(), livemode: row.livemode };
        let refund = Entry { scope, intent_id: row.intent_id.into(), item: row.refund.0.try_into()? };
        Ok(OrderRefund { refund, reference: row.reference, gateway_id: row.gateway_id })
    })
}
