//! Inscriptions: the buyer enters a card on the gateway's page, and the hub keeps the gateway's credential for it.

use std::{collections::BTreeMap, time::Duration};

use apipay_access::link_tokens::{random_token, same_secret};
use apipay_api_types::{
    Error, Result, check,
    links::BuyerLinks,
    saved_cards::{InscriptionConfirmIn, InscriptionIn, InscriptionOut, PaymentMethodOut},
};
use apipay_db::{
    Answer, Idempotency, KeyState, TenantTx,
    backoff::{busy, pauses},
};
use apipay_domain::saved_card::{GivenBy, Inscription, InscriptionDetails, InscriptionSecrets, InscriptionStatus};
use apipay_gateway::{Call, Failure, GatewayError, InscriptionOutcome, Params, Payer, Reply, Request};
use apipay_routing::candidates::named_account;
use apipay_types::{CustomerId, InscriptionId, Scope, Timestamp};

use crate::{Cards, methods, owners::owner_by_ref, sql};

pub(crate) const LIFETIME: Duration = Duration::from_secs(1_800);

/// An inscription is stored only once the gateway has opened it. One that is lost before then moves no money,
/// and nobody has its link.
pub async fn start(
    cards: &Cards,
    scope: Scope,
    input: InscriptionIn,
    key: &Idempotency,
) -> Result<Answer<InscriptionOut>> {
    check::text("customer_ref", &input.customer_ref, 255)?;
    check::email("email", input.email.trim())?;
    input.return_url.iter().try_for_each(|url| check::url("return_url", url).map(drop))?;
    input.merchant_return_url.iter().try_for_each(|url| check::url("merchant_return_url", url).map(drop))?;
    let id = InscriptionId::new();
    let mut tx = cards.store.tenant(scope.tenant_id).await?;
    match key.begin(&mut tx).await? {
        KeyState::Replay(answer) => return Ok(answer),
        KeyState::Fresh | KeyState::Abandoned(_) => key.reserve(&mut tx, id, cards.store.now() + cards.lease).await?,
    }
    let payer = Payer { email: Some(input.email.trim().to_owned()), ..Payer::default() };
    let owner = owner_by_ref(&mut tx, scope.livemode, &input.customer_ref, &payer).await?;
    tx.commit().await?;

    let opened = open(cards, scope, id, owner.id, input).await;
    let mut tx = cards.store.tenant(scope.tenant_id).await?;
    let answer = match opened {
        Ok(inscription) => {
            sql::save_inscription(&mut tx, &inscription).await?;
            Ok(key.finish(&mut tx, 201, &show(cards, &inscription)).await?)
        }
        Err(error) => key.release(&mut tx).await.and(Err(error)),
    };
    tx.commit().await?;
    answer
}

pub(crate) async fn open(
    cards: &Cards,
    scope: Scope,
    id: InscriptionId,
    customer_id: CustomerId,
    input: InscriptionIn,
) -> Result<Inscription> {
    cards.access.tenant(scope.tenant_id).await?.require_active()?;
    let accounts = cards.gateways.accounts(scope).await?;
    let account = named_account(&accounts, &input.gateway_id)?;
    if cards.gateways.capabilities(scope, account.id, &account.plugin).await?.saved_card.is_none() {
        return Err(Error::invalid("gateway_id", format!("{} does not save cards", account.gateway_id)));
    }
    let (now, return_token) = (cards.store.now(), random_token());
    let links = BuyerLinks::new(&cards.public_url, id, &return_token);
    let (return_url, test_page_url) =
        (links.coming_back(input.return_url.as_deref(), "inscription"), links.test_page(scope.livemode));
    let mut inscription = Inscription {
        id,
        scope,
        account_id: account.id,
        gateway_id: account.gateway_id.clone(),
        customer_id,
        status: InscriptionStatus::RequiresAction,
        payment_method_id: None,
        details: InscriptionDetails {
            plugin: account.plugin.clone(),
            customer_ref: input.customer_ref,
            email: input.email.trim().to_owned(),
            return_url: input.return_url,
            merchant_return_url: input.merchant_return_url,
            redirect: None,
            failure: None,
            expires_at: now + LIFETIME,
            busy_until: None,
            answer_lost: false,
            given_by: GivenBy::Customer,
        },
        secrets: InscriptionSecrets { return_token, return_url, test_page_url, gateway_state: None, begun_on: None },
        created_at: now,
        updated_at: now,
    };
    let call = Call::StartInscription { inscription: inscription.for_plugin() };
    let request = Request { subject: Some(id.uuid()), ..Request::new(account, call) };
    let Reply::InscriptionStarted(started) = cards.gateways.call(request).await?.result? else {
        return Err(Error::internal("the plugin answered another call"));
    };
    inscription.details.redirect = Some(started.redirect);
    inscription.secrets.gateway_state = Some(started.state);
    Ok(inscription)
}

pub fn show(cards: &Cards, inscription: &Inscription) -> InscriptionOut {
    let links = BuyerLinks::new(&cards.public_url, inscription.id, &inscription.secrets.return_token);
    InscriptionOut::new(inscription, |redirect| links.following(redirect))
}

pub async fn get(cards: &Cards, scope: Scope, id: InscriptionId) -> Result<InscriptionOut> {
    let inscription = lock(&mut cards.store.tenant_to_lock(scope.tenant_id, id).await?, scope, id).await?;
    Ok(show(cards, &inscription))
}

pub async fn confirm(
    cards: &Cards,
    scope: Scope,
    id: InscriptionId,
    input: InscriptionConfirmIn,
    query: BTreeMap<String, String>,
    key: &Idempotency,
) -> Result<Answer<PaymentMethodOut>> {
    let returned = check::gateway_params(input.gateway_params, query)?;
    let (mut tx, inscription, trouble) = match finish(cards, scope, id, returned, key).await? {
        Finished::Replayed(answer) => return Ok(answer),
        Finished::Asked(asked) => *asked,
    };
    let answer = match inscription.payment_method_id {
        Some(method) => {
            let method = methods::find(&mut tx, scope, method).await?;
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
pub async fn visit(cards: &Cards, id: InscriptionId, token: &str) -> Result<Inscription> {
    let no_such = || Error::not_found("inscription");
    let scope = cards.store.locate("apipay.inscriptions", id).await?.ok_or_else(no_such)?;
    let inscription = lock(&mut cards.store.tenant_to_lock(scope.tenant_id, id).await?, scope, id).await?;
    if !same_secret(token, &inscription.secrets.return_token) {
        return Err(no_such());
    }
    cards.limits.buyer(scope).map(|()| inscription)
}

/// Finishes an inscription for a buyer who came back to the hub or, with nothing returned, one whose time is up.
pub async fn settle(cards: &Cards, scope: Scope, id: InscriptionId, returned: Params) -> Result<Inscription> {
    let Finished::Asked(asked) = finish(cards, scope, id, returned, &Idempotency::none()).await? else {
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

async fn finish(
    cards: &Cards,
    scope: Scope,
    id: InscriptionId,
    returned: Params,
    key: &Idempotency,
) -> Result<Finished> {
    let mut pauses = pauses(cards.lease);
    let (mut tx, mut inscription) = loop {
        let mut tx = cards.store.tenant_to_lock(scope.tenant_id, id).await?;
        if let KeyState::Replay(answer) = key.begin(&mut tx).await? {
            return Ok(Finished::Replayed(answer));
        }
        let inscription = lock(&mut tx, scope, id).await?;
        if !inscription.is_open() {
            return Ok(Finished::Asked(Box::new((tx, inscription, None))));
        }
        if !inscription.is_busy(cards.store.now()) {
            break (tx, inscription);
        }
        tx.rollback().await?;
        tokio::time::sleep(pauses.next().ok_or_else(busy)?).await;
    };
    let until = cards.store.now() + cards.lease;
    inscription.details.busy_until = Some(until);
    sql::save_inscription(&mut tx, &inscription).await?;
    key.reserve(&mut tx, id, until).await?;
    tx.commit().await?;

    let (outcome, trouble) = match ask(cards, &inscription, returned, until).await {
        Ok(outcome) => (outcome, None),
        // The gateway may have used the inscription up, and not every gateway can say so afterwards.
        Err(error @ GatewayError::Rejected { .. }) if inscription.details.answer_lost => {
            (InscriptionOutcome::Failed(Failure::from(&error)), None)
        }
        Err(error) => (InscriptionOutcome::Pending, Some(error)),
    };
    let mut tx = cards.store.tenant_to_lock(scope.tenant_id, id).await?;
    let mut inscription = lock(&mut tx, scope, id).await?;
    inscription.details.busy_until.take_if(|held| *held == until);
    inscription.details.answer_lost |= matches!(trouble, Some(GatewayError::Unknown(_)));
    if let Some(method) = inscription.conclude(outcome, cards.store.now()) {
        methods::add(&mut tx, &method).await?;
    }
    sql::save_inscription(&mut tx, &inscription).await?;
    Ok(Finished::Asked(Box::new((tx, inscription, trouble))))
}

async fn ask(
    cards: &Cards,
    inscription: &Inscription,
    returned: Params,
    until: Timestamp,
) -> Result<InscriptionOutcome, GatewayError> {
    let request = Request {
        scope: inscription.scope,
        account_id: inscription.account_id,
        plugin: inscription.details.plugin.clone(),
        subject: Some(inscription.id.uuid()),
        attempt_id: None,
        deadline: Some(until),
        call: Call::FinishInscription { inscription: inscription.for_plugin(), returned },
    };
    match cards.gateways.call(request).await?.result? {
        Reply::InscriptionFinished(outcome) => Ok(outcome),
        _ => Err(GatewayError::Unknown("the plugin answered another call".to_owned())),
    }
}

pub(crate) async fn lock(tx: &mut TenantTx, scope: Scope, id: InscriptionId) -> Result<Inscription> {
    sql::lock_inscription(tx, scope, id).await?.ok_or_else(|| Error::not_found("inscription"))
}
