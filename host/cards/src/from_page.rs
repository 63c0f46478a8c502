//! Inscriptions that one of the hub's own pages begins, and that lead back to it.

use std::sync::Arc;

use apipay_api_types::{Error, Result, check, saved_cards::InscriptionIn};
use apipay_domain::{
    payment::check_amount,
    saved_card::{GivenBy, Inscription},
};
use apipay_gateway::{Account, Candidate};
use apipay_types::{CustomerId, InscriptionId, IntentId, Money, PaymentMethodId, Scope};

use crate::{
    Cards,
    inscriptions::{LIFETIME, open},
    owners::owner,
    sql,
};

/// The accounts that save a card on a page of theirs, and could charge it this price.
pub async fn accounts(cards: &Cards, scope: Scope, price: Money) -> Result<Vec<Arc<Account>>> {
    let fits = |Candidate { account, capabilities, stopped, .. }: &Candidate| {
        let able = capabilities.as_deref().ok().filter(|_| account.enabled && !stopped);
        able.is_some_and(|able| able.saves_on_page && check_amount(able, price).is_ok())
    };
    let candidates = cards.gateways.candidates(scope, IntentId::new(), None).await?;
    Ok(candidates.into_iter().filter(fits).map(|candidate| candidate.account).collect())
}

/// `email` is for a customer who has none.
pub async fn start(
    cards: &Cards,
    account: &Account,
    customer: CustomerId,
    given_by: GivenBy,
    email: &str,
    page: String,
) -> Result<Inscription> {
    let scope = account.scope;
    let owner = owner(&mut cards.store.tenant(scope.tenant_id).await?, scope.livemode, customer, None).await?;
    let email = owner.payer.email.unwrap_or_else(|| email.to_owned());
    check::email("email", &email)?;
    let (gateway_id, customer_ref) = (account.gateway_id.clone(), owner.customer_ref);
    let input = InscriptionIn { gateway_id, customer_ref, email, return_url: None, merchant_return_url: None };
    let mut inscription = open(cards, scope, InscriptionId::new(), customer, input).await?;
    (inscription.secrets.begun_on, inscription.details.given_by) = (Some(page), given_by);
    let mut tx = cards.store.tenant(scope.tenant_id).await?;
    sql::save_inscription(&mut tx, &inscription).await?;
    tx.commit().await?;
    Ok(inscription)
}

/// The card that an inscription has lately saved. Only the page that began it may ask.
pub async fn saved(cards: &Cards, scope: Scope, id: InscriptionId, page: &str) -> Result<Option<PaymentMethodId>> {
    let mut tx = cards.store.tenant_to_lock(scope.tenant_id, id).await?;
    let is_own = |it: &Inscription| it.secrets.begun_on.as_deref().and_then(|url| url.split('?').next()) == Some(page);
    let inscription = sql::lock_inscription(&mut tx, scope, id).await?.filter(is_own);
    let inscription = inscription.ok_or_else(|| Error::not_found("inscription"))?;
    Ok(inscription.payment_method_id.filter(|_| tx.now() < inscription.updated_at + LIFETIME))
}
