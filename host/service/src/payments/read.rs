//! Reading intents and transactions. None of it changes anything or calls a gateway.

use apipay_domain::{
    IntentId, Scope, TransactionId,
    payment::{Payment, Status},
};
use apipay_store::{IntentFilter, LedgerFilter, PageQuery};
use serde::Deserialize;
use strum::VariantNames;
use utoipa::IntoParams;

use super::{Caller, Desk, PaymentIntentOut, TransactionOut, routing::no_such_gateway};
use crate::{Error, Hub, List, Result, links::checkout_url, schemas};

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct IntentQuery {
    #[param(value_type = Option<schemas::PaymentIntentStatus>)]
    pub status: Option<String>,
    pub gateway_id: Option<String>,
    pub customer_ref: Option<String>,
    pub reference: Option<String>,
    /// Any id that the gateway has for the payment, or for one of its charges, refunds or disputes.
    pub gateway_reference: Option<String>,
}

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct LedgerQuery {
    #[param(value_type = Option<String>)]
    pub payment_intent_id: Option<IntentId>,
}

impl IntentQuery {
    pub(super) fn filter(self) -> Result<IntentFilter> {
        let unknown = |_| Error::invalid("status", format!("must be one of {}", Status::VARIANTS.join(", ")));
        Ok(IntentFilter {
            status: self.status.map(|status| status.parse()).transpose().map_err(unknown)?,
            gateway_id: self.gateway_id.map(|name| name.trim().to_ascii_lowercase()),
            customer_ref: self.customer_ref,
            reference: self.reference,
            gateway_reference: self.gateway_reference.map(|id| id.trim().to_owned()),
            ..IntentFilter::default()
        })
    }
}

impl LedgerQuery {
    pub(super) fn filter(&self, scope: Scope) -> LedgerFilter {
        LedgerFilter { livemode: scope.livemode, id: None, intent_id: self.payment_intent_id }
    }
}

pub async fn get(hub: &Hub, scope: Scope, caller: &Caller, id: IntentId) -> Result<PaymentIntentOut> {
    let payment = load(hub, scope, id).await?;
    caller.authorize(hub, &payment)?;
    if caller.is_buyer() {
        let shown = Desk::open(hub, scope).await?.show_to_buyer(&payment).await;
        return Ok(PaymentIntentOut { checkout_url: Some(checkout_url(&hub.config, &payment)), ..shown });
    }
    Ok(PaymentIntentOut::with_link(&payment, &hub.config))
}

impl Desk<'_> {
    pub(super) async fn show_to_buyer(&self, payment: &Payment) -> PaymentIntentOut {
        let own = payment.intent.route.as_ref().map(|route| route.gateway_id.as_str());
        let checkout = self.offers(payment.intent.id, own).await.checkout(payment);
        PaymentIntentOut::new(payment, &self.hub.config).for_buyer(checkout)
    }
}

pub(super) async fn load(hub: &Hub, scope: Scope, id: IntentId) -> Result<Payment> {
    let payment = hub.store.tenant(scope.tenant_id).await?.payment(scope.livemode, id).await?;
    payment.ok_or_else(|| Error::not_found("payment intent"))
}

pub async fn list(hub: &Hub, scope: Scope, query: IntentQuery, page: PageQuery) -> Result<List<PaymentIntentOut>> {
    let filter = IntentFilter { livemode: Some(scope.livemode), ..query.filter()? };
    let page = hub.store.tenant(scope.tenant_id).await?.payments(&filter, page).await?;
    if let Some(gateway_id) = filter.gateway_id.filter(|_| page.items.is_empty())
        && !hub.accounts.list(scope).await?.iter().any(|account| account.gateway_id == gateway_id)
    {
        return Err(no_such_gateway());
    }
    Ok(List::new(page.map(|payment| PaymentIntentOut::with_link(&payment, &hub.config)), |intent| intent.id))
}

pub async fn get_transaction(hub: &Hub, scope: Scope, id: TransactionId) -> Result<TransactionOut> {
    let filter = LedgerFilter { livemode: scope.livemode, id: Some(id.uuid()), intent_id: None };
    transactions(hub, scope, filter, PageQuery::first(1))
        .await?
        .data
        .pop()
        .ok_or_else(|| Error::not_found("transaction"))
}

pub async fn list_transactions(
    hub: &Hub,
    scope: Scope,
    query: &LedgerQuery,
    page: PageQuery,
) -> Result<List<TransactionOut>> {
    transactions(hub, scope, query.filter(scope), page).await
}

async fn transactions(hub: &Hub, scope: Scope, filter: LedgerFilter, page: PageQuery) -> Result<List<TransactionOut>> {
    let page = hub.store.tenant(scope.tenant_id).await?.transactions(filter, page).await?;
    Ok(List::new(page.map(|entry| TransactionOut::new(scope.livemode, entry.intent_id, &entry.item)), |each| each.id))
}
