//! Reading and revoking saved cards.

use apipay_api_types::{
    Error, List, PageQuery, Result,
    saved_cards::{PaymentMethodOut, PaymentMethodQuery},
};
use apipay_db::{NewEvent, TenantTx};
use apipay_domain::saved_card::PaymentMethod;
use apipay_gateway::{Call, GatewayError, Request};
use apipay_types::{PaymentMethodId, Scope};

use super::sql;
use crate::Payments;

pub async fn get(payments: &Payments, scope: Scope, id: PaymentMethodId) -> Result<PaymentMethodOut> {
    Ok((&load(payments, scope, id).await?).into())
}

pub async fn list(
    payments: &Payments,
    scope: Scope,
    query: &PaymentMethodQuery,
    page: PageQuery,
) -> Result<List<PaymentMethodOut>> {
    let mut tx = payments.store.tenant(scope.tenant_id).await?;
    let page = sql::methods(&mut tx, scope.livemode, query.customer_ref.as_deref(), page).await?;
    Ok(List::new(page.map(|method| PaymentMethodOut::from(&method)), |method| method.id))
}

/// Removes the card at its gateway first, so that one shown as revoked is really gone. Safe to repeat.
pub async fn revoke(payments: &Payments, scope: Scope, id: PaymentMethodId) -> Result<PaymentMethodOut> {
    let method = load(payments, scope, id).await?;
    if method.revoked_at.is_some() {
        return Ok((&method).into());
    }
    let account =
        payments.gateways.find_account(method.account_id).await?.ok_or_else(|| Error::not_found("gateway account"))?;
    let call = Call::RevokeMethod { credential: method.credential.0.clone() };
    let request = Request { subject: Some(id.uuid()), ..Request::new(&account, call) };
    match payments.gateways.call(request).await.and_then(|called| called.result) {
        Ok(_) | Err(GatewayError::Unsupported(_)) => {}
        Err(error) => return Err(error.into()),
    }
    let now = payments.store.now();
    let mut tx = payments.store.tenant(scope.tenant_id).await?;
    if !sql::revoke(&mut tx, id, now).await? {
        drop(tx);
        return get(payments, scope, id).await;
    }
    let revoked = PaymentMethodOut::from(&PaymentMethod { revoked_at: Some(now), updated_at: now, ..method });
    tx.emit(NewEvent::new(scope.livemode, "payment_method.revoked", now, &revoked)?);
    tx.commit().await?;
    Ok(revoked)
}

pub(crate) async fn chargeable(tx: &mut TenantTx, scope: Scope, id: PaymentMethodId) -> Result<PaymentMethod> {
    let method = find(tx, scope, id).await?;
    if method.revoked_at.is_some() {
        let revoked = Error::conflict("invalid_state", "This payment method has been revoked.");
        return Err(revoked.with_field("payment_method_id", "is revoked"));
    }
    Ok(method)
}

pub(super) async fn find(tx: &mut TenantTx, scope: Scope, id: PaymentMethodId) -> Result<PaymentMethod> {
    sql::method(tx, scope.livemode, id).await?.ok_or_else(|| Error::not_found("payment method"))
}

async fn load(payments: &Payments, scope: Scope, id: PaymentMethodId) -> Result<PaymentMethod> {
    find(&mut payments.store.tenant(scope.tenant_id).await?, scope, id).await
}
