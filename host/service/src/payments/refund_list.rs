//! Refunds, across payments, for an operator.

use apipay_domain::TenantId;
use apipay_store::{Entry, OrderRefund, PageQuery, RefundFilter};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::RefundOut;
use crate::{Error, Hub, List, Operator, Result, schemas};

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct RefundSearch {
    /// Only this tenant's.
    #[param(value_type = Option<String>)]
    pub tenant_id: Option<TenantId>,
    /// Only those of live mode, or of test mode.
    pub livemode: Option<bool>,
    /// Only refunds with this status.
    #[param(value_type = Option<schemas::RefundStatus>)]
    pub status: Option<String>,
}

/// A refund, with its tenant and its order.
#[derive(Debug, Serialize, ToSchema)]
pub struct AdminRefundOut {
    #[schema(value_type = String, example = "ten_06dkb4wq2xv7h3r9m5c8e1t0yg")]
    pub tenant_id: TenantId,
    /// The order's.
    pub reference: Option<String>,
    pub gateway_id: Option<String>,
    #[serde(flatten)]
    pub refund: RefundOut,
}

pub async fn list(
    hub: &Hub,
    operator: &Operator,
    search: RefundSearch,
    page: PageQuery,
) -> Result<List<AdminRefundOut>> {
    let unknown = |_| Error::invalid("status", "must be one of PENDING, SUCCEEDED, FAILED");
    let filter = RefundFilter {
        tenant_id: operator.tenant_filter(search.tenant_id)?,
        livemode: search.livemode,
        status: search.status.map(|status| status.parse()).transpose().map_err(unknown)?,
    };
    let page = match filter.tenant_id {
        Some(tenant_id) => hub.store.tenant(tenant_id).await?.order_refunds(filter, page).await?,
        None => hub.store.worker().await?.order_refunds(filter, page).await?,
    };
    Ok(List::new(page.map(AdminRefundOut::from), |listed| listed.refund.id))
}

impl From<OrderRefund> for AdminRefundOut {
    fn from(OrderRefund { refund: Entry { scope, intent_id, item }, reference, gateway_id }: OrderRefund) -> Self {
        Self {
            tenant_id: scope.tenant_id,
            reference,
            gateway_id,
            refund: RefundOut::new(scope.livemode, intent_id, &item),
        }
    }
}
