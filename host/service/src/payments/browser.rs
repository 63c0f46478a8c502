//! A payment as the hub's own pages show it to a buyer, who has only a client secret or the token in a link.

use std::{collections::BTreeMap, sync::Arc};

use apipay_domain::{
    IntentId, Scope,
    gateway::Params,
    payment::{Context, Ending, Payment},
};
use secrecy::{ExposeSecret, SecretString};
use serde::{Deserialize, Serialize};

use super::{Caller, ConfirmIn, Desk, Payer, PaymentIntentOut, confirm, read::load};
use crate::{Answer, Error, ErrorKind, Hub, Idempotency, Result, access::tenants::Tenant, links::same_secret};

/// A payment that a browser has shown its right to see.
pub struct Visit {
    pub tenant: Arc<Tenant>,
    pub payment: Payment,
    pub shown: PaymentIntentOut,
}

impl Visit {
    async fn of(hub: &Hub, payment: Payment) -> Result<Self> {
        let desk = Desk::open(hub, payment.intent.scope).await?;
        Ok(Self { shown: desk.show_to_buyer(&payment).await, tenant: desk.tenant, payment })
    }
}

/// What a buyer can give on the hub's page. It is less than a confirm takes, since a link's token is enough to send it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    gateway_id: Option<String>,
    email: Option<String>,
    payer: Option<Payer>,
}

/// All that the page learns of a confirm.
#[derive(Serialize, Deserialize)]
pub struct Onward {
    redirect_url: Option<String>,
}

/// Whose a payment is. Anyone can ask, with any id.
pub async fn scope_of(hub: &Hub, id: IntentId) -> Result<Scope> {
    if let Some(scope) = hub.payment_scopes.get(&id) {
        return Ok(scope);
    }
    let scope = hub.store.locate_payment(id).await?.ok_or_else(no_such_payment)?;
    hub.payment_scopes.insert(id, scope);
    Ok(scope)
}

/// Spends one of the shop's buyers' requests, and gives the payment that the secret names. Anyone can have a publishable
/// key, so a made-up secret spends nothing, and one real payment's only a part.
pub async fn admit(hub: &Hub, scope: Scope, client_secret: &str) -> Result<IntentId> {
    let unknown = || Error::not_found("payment intent with this client secret");
    let id = client_secret.split_once("_secret_").and_then(|(id, _)| id.parse().ok()).ok_or_else(unknown)?;
    match scope_of(hub, id).await {
        Ok(owner) if owner == scope => hub.limits.unchecked_secret(id)?,
        Err(error) if error.kind != ErrorKind::NotFound => return Err(error),
        _ => return Err(unknown()),
    }
    hub.limits.buyer(scope).map(|()| id)
}

/// For the checkout, which has the client secret. Changes nothing.
pub async fn with_secret(hub: &Hub, scope: Scope, client_secret: SecretString) -> Result<Visit> {
    let payment = load(hub, scope, admit(hub, scope, client_secret.expose_secret()).await?).await?;
    Caller::Buyer(client_secret).authorize(hub, &payment)?;
    Visit::of(hub, payment).await
}

/// For a browser that followed one of the payment's links. Changes nothing.
pub async fn with_token(hub: &Hub, id: IntentId, token: &str) -> Result<Visit> {
    let payment = load(hub, scope_of(hub, id).await?, id).await?;
    if !same_secret(token, &payment.secrets.return_token) {
        return Err(no_such_payment());
    }
    hub.limits.intent(id)?;
    Visit::of(hub, payment).await
}

/// Opens the payment at the gateway that the buyer chose.
pub async fn pay(
    hub: &Hub,
    visit: Visit,
    client_secret: &str,
    Choice { gateway_id, email, payer }: Choice,
) -> Result<Answer<Onward>> {
    let Payment { intent, secrets, .. } = &visit.payment;
    hub.limits.buyer(intent.scope)?;
    // Gateways, and operators who read the record of calls, see the token. It must not let them spend a buyer's money.
    if intent.order.payment_method_id.is_some() && !same_secret(client_secret, &secrets.client_secret) {
        return Err(Error::forbidden("client_secret_required", "Only the whole checkout_url can charge a saved card."));
    }
    let buyer = Caller::Buyer(secrets.client_secret.as_str().into());
    let input = ConfirmIn { gateway_id, email, payer, ..ConfirmIn::default() };
    let answer = confirm(hub, intent.scope, &buyer, intent.id, input, BTreeMap::new(), &Idempotency::none()).await?;
    match answer.status {
        400.. => Ok(Answer::raw(answer.status, answer.body)),
        status => Answer::new(status, &answer.parse()?),
    }
}

/// Settles the payment with what the browser brought back. A gateway that refuses or is down leaves it as it was,
/// which the page then shows.
pub async fn come_back(hub: &Hub, visit: Visit, returned: Params) -> Result<Visit> {
    let intent = &visit.payment.intent;
    if intent.status.is_final() {
        return Ok(visit);
    }
    let request = |payment: &mut Payment, cx: &Context<'_>| Ok(payment.buyer_returned(returned.clone(), cx));
    let no_answer = |_: &Payment, _: Option<Ending>| Ok(());
    let desk = Desk::open(hub, intent.scope).await?;
    match desk.act(intent.id, &Caller::Merchant, &Idempotency::none(), request, no_answer).await {
        Err(error) if error.kind != ErrorKind::Conflict => Err(error),
        _ => Visit::of(hub, load(hub, intent.scope, intent.id).await?).await,
    }
}

fn no_such_payment() -> Error {
    Error::not_found("payment")
}
