//! The money that moved: what the statistics add up, a line at a time.

use apipay_domain::{IntentId, TenantId, Timestamp, TransactionId, payment::TransactionKind};
use apipay_store::{MovedTransaction, Movement, MovementFilter, Page, PageQuery};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{Hub, List, Operator, Result, paging, schemas};

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct MovementQuery {
    /// Only this tenant's.
    #[param(value_type = Option<String>)]
    pub tenant_id: Option<TenantId>,
    /// Live data in place of test data.
    pub livemode: Option<bool>,
    /// Only money that moved at or after this time.
    #[serde(rename = "effective_at[gte]")]
    #[param(format = DateTime)]
    pub effective_gte: Option<String>,
    /// Only money that moved before this time.
    #[serde(rename = "effective_at[lt]")]
    #[param(format = DateTime)]
    pub effective_lt: Option<String>,
}

/// Money that came to the merchant, or left.
#[derive(Debug, Serialize, ToSchema)]
pub struct MovementOut {
    #[schema(example = "movement")]
    pub object: &'static str,
    #[schema(value_type = String, example = "txn_06d9c3m2y5r7h9k1t4v6w8x0z4")]
    pub transaction_id: TransactionId,
    #[schema(value_type = String, example = "pi_06d9c3m2y5r7h9k1t4v6w8x0z4")]
    pub payment_intent_id: IntentId,
    #[schema(value_type = String, example = "ten_06dkb4wq2xv7h3r9m5c8e1t0yg")]
    pub tenant_id: TenantId,
    pub livemode: bool,
    #[schema(value_type = schemas::TransactionType)]
    pub r#type: TransactionKind,
    /// It undoes an earlier movement: a refund failed after it succeeded, or a lost chargeback was won after all.
    pub reversal: bool,
    /// Money that the intent did not ask for, or the return of such money.
    pub surplus: bool,
    /// Negative if it left the merchant.
    #[schema(example = 15990)]
    pub amount_minor: i64,
    #[schema(example = "CLP")]
    pub currency: String,
    /// When the hub learnt that the money had moved. A hold's is its capture.
    #[schema(value_type = String, format = DateTime)]
    pub effective_at: Timestamp,
    /// The order's.
    pub reference: Option<String>,
    pub gateway_id: Option<String>,
    /// The gateway's id for the transaction.
    pub gateway_reference: Option<String>,
}

pub async fn list(hub: &Hub, operator: &Operator, query: MovementQuery, page: PageQuery) -> Result<List<MovementOut>> {
    let filter = MovementFilter {
        tenant_id: operator.tenant_filter(query.tenant_id)?,
        livemode: query.livemode.unwrap_or(false),
        since: query.effective_gte.map(|text| paging::time("effective_at[gte]", &text)).transpose()?,
        before: query.effective_lt.map(|text| paging::time("effective_at[lt]", &text)).transpose()?,
    };
    let Page { items: transactions, has_more } = match filter.tenant_id {
        Some(tenant_id) => hub.store.tenant_report(tenant_id).await?.movements(filter, page).await?,
        None => hub.store.report().await?.movements(filter, page).await?,
    };
    let items = transactions
        .iter()
        .flat_map(|transaction| transaction.movements.iter().map(|movement| MovementOut::new(transaction, *movement)))
        .collect::<Result<Vec<_>>>()?;
    Ok(List::new(Page { items, has_more }, |movement| movement.transaction_id))
}

impl MovementOut {
    fn new(transaction: &MovedTransaction, Movement { effective_at, reversal }: Movement) -> Result<Self> {
        let (kind, scope) = (transaction.kind()?, transaction.scope());
        let comes_in = (kind == TransactionKind::Payment) != reversal;
        Ok(Self {
            object: "movement",
            transaction_id: transaction.id.into(),
            payment_intent_id: transaction.intent_id.into(),
            tenant_id: scope.tenant_id,
            livemode: scope.livemode,
            r#type: kind,
            reversal,
            surplus: transaction.surplus,
            amount_minor: if comes_in { transaction.amount_minor } else { -transaction.amount_minor },
            currency: transaction.currency.clone(),
            effective_at,
            reference: transaction.reference.clone(),
            gateway_id: transaction.gateway_id.clone(),
            gateway_reference: transaction.gateway_reference.clone(),
        })
    }
}
