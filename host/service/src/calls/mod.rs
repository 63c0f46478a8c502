//! The record of every plugin call: the operator's timeline, and the traffic on which a new version is tried.

mod record;
mod recorder;
mod replay;
mod wire;

use apipay_domain::{GatewayCallId, TenantId};
use apipay_store::{
    Page, PageQuery,
    registry::{CallFilter, CallRow},
};
use uuid::Uuid;

pub(crate) use self::recorder::{Finished, Recorder};
pub use self::{record::CallOutcome, replay::*, wire::*};
use crate::{Error, Hub, List, Operator, Result};

const MAX_PER_SUBJECT: u32 = 200;

pub async fn list(
    hub: &Hub,
    operator: &Operator,
    input: GatewayCallsIn,
    page: &PageQuery,
) -> Result<List<GatewayCallOut>> {
    let filter = CallFilter {
        id: None,
        tenant_id: operator.tenant_filter(input.tenant_id)?,
        account_id: input.account_id,
        subject: input.subject()?,
        plugin_id: input.plugin.as_deref(),
        version: input.version.as_deref(),
        outcome: input.outcome.map(Into::into),
    };
    if filter.plugin_id.or(filter.version).is_some() {
        hub.gateways.mirror.fresh_catalog().await?.check_filter(filter.plugin_id, filter.version)?;
    }
    let calls = fetch(hub, filter, page).await?.try_map(|row| show(hub, row, operator.is_platform()))?;
    Ok(List::new(calls, |call| call.id))
}

pub async fn get(hub: &Hub, operator: &Operator, id: GatewayCallId) -> Result<GatewayCallOut> {
    let filter = CallFilter { id: Some(id), tenant_id: operator.tenant_id(), ..CallFilter::default() };
    let row = fetch(hub, filter, &PageQuery::first(1)).await?.items.pop();
    show(hub, row.ok_or_else(|| Error::not_found("gateway call"))?, operator.is_platform())
}

/// The latest calls about one intent or inscription, oldest first. Bodies are for `PLATFORM_ADMIN` only.
pub async fn of_subject(
    hub: &Hub,
    tenant_id: TenantId,
    subject: Uuid,
    with_bodies: bool,
) -> Result<Vec<GatewayCallOut>> {
    let filter = CallFilter { tenant_id: Some(tenant_id), subject: Some(subject), ..CallFilter::default() };
    let rows = fetch(hub, filter, &PageQuery::first(MAX_PER_SUBJECT)).await?.items;
    rows.into_iter().rev().map(|row| show(hub, row, with_bodies)).collect()
}

/// Includes every call that this node has made so far. Other nodes' follow within a moment.
async fn fetch(hub: &Hub, filter: CallFilter<'_>, page: &PageQuery) -> Result<Page<CallRow>> {
    hub.gateways.recorder.flush().await?;
    if let Some(tenant_id) = filter.tenant_id {
        let mut tx = hub.store.tenant(tenant_id).await?;
        let rows = tx.gateway_calls(filter, page).await?;
        tx.commit().await?;
        Ok(rows)
    } else {
        let mut tx = hub.store.worker().await?;
        let rows = tx.gateway_calls(filter, page).await?;
        tx.commit().await?;
        Ok(rows)
    }
}

fn show(hub: &Hub, row: CallRow, with_body: bool) -> Result<GatewayCallOut> {
    let record = record::Record::open(&row, hub.store.keyring())?;
    let catalog = hub.gateways.mirror.catalog();
    // Without its manifest there is no telling what to hide.
    let version = catalog.find(&row.plugin_id, &row.plugin_version).filter(|_| with_body);
    let body = record.body.zip(version).map(|(body, version)| body.shown(&version.manifest.redact));
    Ok(GatewayCallOut::new(row, record.error, record.endpoint_override, body))
}
