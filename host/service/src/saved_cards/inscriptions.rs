//! Inscriptions: the buyer enters a card on the gateway's page, and the hub keeps the gateway's credential for it.

use std::{collections::BTreeMap, time::Duration};

use apipay_domain::{
    InscriptionId, Scope, Timestamp,
    gateway::{Call, Failure, GatewayError, InscriptionOutcome, Params, Reply},
    now,
    saved_card::{Inscription, InscriptionDetails, InscriptionSecrets, InscriptionStatus},
};
use apipay_store::TenantTx;

use super::{InscriptionConfirmIn, InscriptionIn, InscriptionOut, PaymentMethodOut};
use crate::{
    Answer, Begun, Error, Hub, Idempotency, Result, check,
    event_log::new_event,
    links::{BuyerLinks, random_token, same_secret},
    patience::Patience,
    payments::{gateway_params, named_account},
};

const LIFETIME: Duration = Duration::from_secs(1_800);

/// An inscription is stored only once the gateway has opened it. One that is lost before then moves no money,
/// and nobody has its link.
pub async fn start(hub: &Hub, scope: Scope, input: InscriptionIn, key: &Idempotency) -> Result<Answer<InscriptionOut>> {
    check::text("customer_ref", &input.customer_ref, 255)?;
    check::email("email", input.email.trim())?;
    input.return_url.iter().try_for_each(|url| check::url("return_url", url).map(drop))?;
    let id = InscriptionId::new();
    let mut tx = hub.store.tenant(scope.tenant_id).await?;
    match key.begin(&mut tx).await? {
        Begun::Replay(answer) => return Ok(answer),
        Begun::Fresh | Begun::Abandoned(_) => key.reserve(&mut tx, id, now() + hub.config.lease()).await?,
    }
    tx.commit().await?;

    let opened = open(hub, scope, id, input).await;
    let mut tx = hub.store.tenant(scope.tenant_id).await?;
    let answer = match opened {
        Ok(inscription) => {
            tx.save_inscription(&inscription).await?;
            Ok(key.finish(&mut tx, 201, &InscriptionOut::new(&inscription, &hub.config)).await?)
        }
        Err(error) => key.release(&mut tx).await.and(Err(error)),
    };
    tx.commit().await?;
    answer
}

async fn open(hub: &Hub, scope: Scope, id: InscriptionId, input: InscriptionIn) -> Result<Inscription> {
    hub.access.tenant(scope.tenant_id).await?.require_active()?;
    let accounts = hub.accounts.list(scope).await?;
    let account = named_account(&accounts, &input.gateway_id)?;
    if hub.gateways.capabilities(account, &account.plugin).await?.saved_card.is_none() {
        return Err(Error::invalid("gateway_id", format!("{} does not save cards", account.gateway_id)));
    }
    let (now, return_token) = (now(), random_token());
    let links = BuyerLinks::new(&hub.config, id, &return_token);
    let (return_url, test_page_url) =
        (links.coming_back(input.return_url.as_deref(), "inscription"), links.test_page(scope.livemode));
    let mut inscription = Inscription {
        id,
        scope,
        account_id: account.id,
        gateway_id: account.gateway_id.clone(),
        status: InscriptionStatus::RequiresAction,
        payment_method_id: None,
        details: InscriptionDetails {
            plugin: account.plugin.clone(),
            customer_ref: input.customer_ref,
            email: input.email.trim().to_owned(),
            return_url: input.return_url,
            redirect: None,
            failure: None,
            expires_at: now + LIFETIME,
            busy_until: None,
            answer_lost: false,
        },
        secrets: InscriptionSecrets { return_token, return_url, test_page_url, gateway_state: None },
        created_at: now,
        updated_at: now,
    };
    let call = Call::StartInscription { inscription: inscription.for_plugin() };
    let Reply::InscriptionStarted(started) = hub.gateways.call(account, &account.plugin, Some(id.uuid()), call).await?
    else {
        return Err(Error::internal("the plugin answered another call"));
    };
    inscription.details.redirect = Some(started.redirect);
    inscription.secrets.gateway_state = Some(started.state);
    Ok(inscription)
}

pub async fn get(hub: &Hub, scope: Scope, id: InscriptionId) -> Result<InscriptionOut> {
    let inscription = lock(&mut hub.store.tenant_to_lock(scope.tenant_id, id).await?, scope, id).await?;
    Ok(InscriptionOut::new(&inscription, &hub.config))
}

pub async fn confirm(
    hub: &Hub,
    scope: Scope,
    id: InscriptionId,
    input: InscriptionConfirmIn,
    query: BTreeMap<String, String>,
    key: &Idempotency,
) -> Result<Answer<PaymentMethodOut>> {
    let returned = gateway_params(input.gateway_params, query)?;
    let (mut tx, inscription, trouble) = match finish(hub, scope, id, returned, key).await? {
        Finished::Replayed(answer) => return Ok(answer),
        Finished::Asked(asked) => *asked,
    };
    let answer = match inscription.payment_method_id {
        Some(method) => {
            let method =
                tx.payment_method(scope.livemode, method).await?.ok_or_else(|| Error::not_found("payment method"))?;
            Ok(key.finish(&mut tx, 201, &PaymentMethodOut::from(&method)).await?)
        }
        None if inscription.is_open() => {
            let unfinished = || Error::conflict("invalid_state", "The buyer has not finished on the gateway's page.");
            key.release(&mut tx).await.and(Err(trouble.map_or_else(unfinished, Error::from)))
        }
        None => {
            let why =
                inscription.details.failure.as_ref().map(|failure| format!(" {}", failure.message)).unwrap_or_default();
            let detail = format!("No card was saved: the inscription is {}.{why}", <&str>::from(inscription.status));
            Ok(key.fail(&mut tx, Error::unprocessable("inscription_failed", detail)).await?)
        }
    };
    tx.commit().await?;
    answer
}

/// Reads an inscription for a browser that has the token from its link.
pub async fn visit(hub: &Hub, id: InscriptionId, token: &str) -> Result<Inscription> {
    let no_such = || Error::not_found("inscription");
    let scope = hub.store.locate_inscription(id).await?.ok_or_else(no_such)?;
    let inscription = lock(&mut hub.store.tenant_to_lock(scope.tenant_id, id).await?, scope, id).await?;
    if !same_secret(token, &inscription.secrets.return_token) {
        return Err(no_such());
    }
    hub.limits.buyer(scope).map(|()| inscription)
}

/// Finishes an inscription for a buyer who came back to the hub or, with nothing returned, one whose time is up.
pub async fn settle(hub: &Hub, scope: Scope, id: InscriptionId, returned: Params) -> Result<Inscription> {
    let Finished::Asked(asked) = finish(hub, scope, id, returned, &Idempotency::none()).await? else {
        return Err(Error::internal("a request with no key was replayed"));
    };
    let (tx, inscription, _) = *asked;
    tx.commit().await?;
    Ok(inscription)
}

enum Finished {
    Replayed(Answer<PaymentMethodOut>),
    /// Saved and not yet committed, with the gateway's error if it gave one.
    Asked(Box<(TenantTx, Inscription, Option<GatewayError>)>),
}

async fn finish(hub: &Hub, scope: Scope, id: InscriptionId, returned: Params, key: &Idempotency) -> Result<Finished> {
    let mut patience = Patience::new(hub.config.lease());
    let (mut tx, mut inscription) = loop {
        let mut tx = hub.store.tenant_to_lock(scope.tenant_id, id).await?;
        if let Begun::Replay(answer) = key.begin(&mut tx).await? {
            return Ok(Finished::Replayed(answer));
        }
        let inscription = lock(&mut tx, scope, id).await?;
        if !inscription.is_open() {
            return Ok(Finished::Asked(Box::new((tx, inscription, None))));
        }
        if !inscription.is_busy(now()) {
            break (tx, inscription);
        }
        tx.rollback().await?;
        patience.wait().await?;
    };
    let until = now() + hub.config.lease();
    inscription.details.busy_until = Some(until);
    tx.save_inscription(&inscription).await?;
    key.reserve(&mut tx, id, until).await?;
    tx.commit().await?;

    let (outcome, trouble) = match ask(hub, &inscription, returned, until).await {
        Ok(outcome) => (outcome, None),
        // The gateway may have used the inscription up, and not every gateway can say so afterwards.
        Err(error @ GatewayError::Rejected { .. }) if inscription.details.answer_lost => {
            (InscriptionOutcome::Failed(Failure::from(&error)), None)
        }
        Err(error) => (InscriptionOutcome::Pending, Some(error)),
    };
    let mut tx = hub.store.tenant_to_lock(scope.tenant_id, id).await?;
    let mut inscription = lock(&mut tx, scope, id).await?;
    inscription.details.busy_until.take_if(|held| *held == until);
    inscription.details.answer_lost |= matches!(trouble, Some(GatewayError::Unknown(_)));
    if let Some(method) = inscription.conclude(outcome, now()) {
        tx.insert_payment_method(&method).await?;
        let shown = PaymentMethodOut::from(&method);
        tx.emit(new_event(scope.livemode, "payment_method.created", method.created_at, &shown)?);
    }
    tx.save_inscription(&inscription).await?;
    Ok(Finished::Asked(Box::new((tx, inscription, trouble))))
}

async fn ask(
    hub: &Hub,
    inscription: &Inscription,
    returned: Params,
    until: Timestamp,
) -> Result<InscriptionOutcome, GatewayError> {
    let account = hub.accounts.get(inscription.scope, inscription.account_id).await.ok().flatten();
    let account =
        account.ok_or_else(|| GatewayError::Unavailable("the gateway account could not be loaded".to_owned()))?;
    let call = Call::FinishInscription { inscription: inscription.for_plugin(), returned };
    match hub
        .gateways
        .call_by(until, &account, &inscription.details.plugin, Some(inscription.id.uuid()), call)
        .await?
        .result?
    {
        Reply::InscriptionFinished(outcome) => Ok(outcome),
        _ => Err(GatewayError::Unknown("the plugin answered another call".to_owned())),
    }
}

async fn lock(tx: &mut TenantTx, scope: Scope, id: InscriptionId) -> Result<Inscription> {
    tx.lock_inscription(scope.livemode, id).await?.ok_or_else(|| Error::not_found("inscription"))
}
