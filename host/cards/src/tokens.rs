//! Saving a card from a gateway's token, with no redirect.

use apipay_api_types::{
    Error, Result, check,
    payments::{methods::field_values, order},
    saved_cards::{PaymentMethodIn, PaymentMethodOut},
};
use apipay_db::{Answer, Idempotency, KeyState};
use apipay_domain::{
    payment::{Answers, FieldValues},
    saved_card::{Credential, GivenBy, PaymentMethod},
};
use apipay_gateway::{CARD, Call, CardRequest, Failure, FieldKind, InscriptionOutcome, Reply, Request};
use apipay_routing::{candidates::named_account, fit::require_fields};
use apipay_types::{PaymentMethodId, Scope, Timestamp, encode_uuid};

use crate::{
    Cards, methods,
    owners::{Owner, owner, owner_by_ref},
};

/// A card is stored only once the gateway has saved it. One whose answer is lost moves no money, and can be sent again.
pub async fn save(
    cards: &Cards,
    scope: Scope,
    input: PaymentMethodIn,
    key: &Idempotency,
) -> Result<Answer<PaymentMethodOut>> {
    let mut tx = cards.store.tenant(scope.tenant_id).await?;
    let id = match key.begin(&mut tx).await? {
        KeyState::Replay(answer) => return Ok(answer),
        KeyState::Fresh | KeyState::Abandoned(_) => PaymentMethodId::new(),
    };
    let (token, payer, given) = check::all((
        check::token("payment_token", &input.payment_token),
        order::payer(input.email, input.payer),
        field_values(input.method_fields),
    ))?;
    let mut owner = match (input.customer_id, input.customer_ref.as_deref()) {
        (Some(id), customer_ref) => owner(&mut tx, scope.livemode, id, customer_ref).await?,
        (None, Some(customer_ref)) => owner_by_ref(&mut tx, scope.livemode, customer_ref, &payer).await?,
        (None, None) => return Err(Error::invalid("customer_id", "is required, unless customer_ref is given")),
    };
    owner.payer.update_with(&payer);
    let until = cards.store.now() + cards.lease;
    key.reserve(&mut tx, id, until).await?;
    tx.commit().await?;

    let outcome = ask(cards, scope, id, Saving { gateway_id: input.gateway_id, token, owner, given }, until).await;
    let mut tx = cards.store.tenant(scope.tenant_id).await?;
    let answer = match outcome {
        Ok(Ok(method)) => {
            let shown = methods::add(&mut tx, &method).await?;
            Ok(key.finish(&mut tx, 201, &shown).await?)
        }
        Ok(Err(Failure { code, message, .. })) => {
            let detail = format!("No card was saved: the gateway declined it ({}). {message}", <&str>::from(code));
            Ok(key.fail(&mut tx, Error::unprocessable("card_declined", detail)).await?)
        }
        Err(error) => key.release(&mut tx).await.and(Err(error)),
    };
    tx.commit().await?;
    answer
}

struct Saving {
    gateway_id: String,
    token: String,
    owner: Owner,
    given: FieldValues,
}

/// The card, or why the gateway declined it.
async fn ask(
    cards: &Cards,
    scope: Scope,
    id: PaymentMethodId,
    saving: Saving,
    until: Timestamp,
) -> Result<Result<PaymentMethod, Failure>> {
    let Saving { gateway_id, token, owner: Owner { id: customer_id, customer_ref, payer }, given } = saving;
    let email = payer.email.clone().unwrap_or_default();
    cards.access.tenant(scope.tenant_id).await?.require_active()?;
    let (gateways, accounts) = (&cards.gateways, cards.gateways.accounts(scope).await?);
    let account = named_account(&accounts, &gateway_id)?;
    let able = gateways.capabilities(scope, account.id, &account.plugin).await?;
    if !able.saves_tokens || able.saved_card.is_none() {
        let remedy = if able.saved_card.is_some() { " from a token; start an inscription" } else { "" };
        return Err(Error::invalid("gateway_id", format!("{} does not save cards{remedy}", account.gateway_id)));
    }
    let mut asked = able.method(CARD).map(|card| card.fields.clone()).unwrap_or_default();
    for field in asked.iter_mut().filter(|field| field.asks_for_options() && field.kind == FieldKind::Select) {
        field.options = gateways.options(scope, account.id, &account.plugin, CARD, &field.name).await?.to_vec();
    }
    let answers = Answers { given: &given, kept: &given, payer: &payer, saved_card: false };
    require_fields(&asked, &[&asked], &answers)?;
    let (order_id, fields) = (encode_uuid(id.uuid()), answers.check(&asked).unwrap_or_default());
    let request = CardRequest { order_id, token, customer_ref: customer_ref.clone(), payer, fields };
    let request = Request::new(account, Call::SaveCard { request });
    let reply = gateways.call(Request { subject: Some(id.uuid()), deadline: Some(until), ..request }).await?.result?;
    let now = cards.store.now();
    match reply {
        Reply::InscriptionFinished(InscriptionOutcome::Saved { credential, card }) => Ok(Ok(PaymentMethod {
            id,
            scope,
            account_id: account.id,
            gateway_id: account.gateway_id.clone(),
            customer_id,
            customer_ref,
            email,
            card,
            given_by: GivenBy::Customer,
            credential: Credential(credential),
            revoked_at: None,
            erased: false,
            created_at: now,
            updated_at: now,
        })),
        Reply::InscriptionFinished(InscriptionOutcome::Failed(failure)) => Ok(Err(failure)),
        _ => Err(Error::internal("the plugin answered another call")),
    }
}
