//! Creating a payment intent, and confirming it in the same request if asked to.

use apipay_domain::{
    IntentId, Scope,
    payment::{Begun as Started, Intent, Order, Payment, Route, Secrets, Status},
};
use apipay_store::Premise;

use super::{
    Desk, PaymentIntentIn, PaymentIntentOut,
    confirm::{Confirm, wrong_gateway_for_card},
    desk::Request,
    draft::{Draft, Guard, if_it_held},
    input::Creation,
    routing::{Offers, is_named},
    turns::Step,
};
use crate::{Answer, Begun, Error, Hub, Idempotency, Result, links::random_token};

type Created = Answer<PaymentIntentOut>;

pub async fn create(hub: &Hub, scope: Scope, input: PaymentIntentIn, key: &Idempotency) -> Result<Created> {
    let creation = input.checked()?;
    let desk = Desk::open(hub, scope).await?;
    let publishable_key = hub.access.publishable_key(scope).await?;
    let id = IntentId::new();
    let only = creation.gateway_id.as_deref().filter(|_| creation.order.payment_method_id.is_none());
    let needs_gateway = creation.order.details.gateway_fixed || creation.confirmation.is_some();
    let offers = if needs_gateway { desk.offers(id, only).await } else { Offers::default() };
    let request = Create { desk: &desk, id, creation, offers, key, publishable_key };

    let key_is_new = Guard::Premise(Premise { unchanged: None, key_unused: true });
    let step = match if_it_held(request.make(key_is_new).await)? {
        Some(step) => step,
        None => Box::pin(request.under_lock()).await?,
    };
    match step {
        Step::Call(granted) => desk.run(granted, key, |draft, _| request.answer(draft)).await?,
        Step::Over(answer) => Ok(answer),
    }
}

struct Create<'a> {
    desk: &'a Desk<'a>,
    id: IntentId,
    creation: Creation,
    offers: Offers,
    key: &'a Idempotency,
    publishable_key: Option<String>,
}

impl Create<'_> {
    async fn under_lock(&self) -> Result<Step<Created>> {
        let mut tx = self.desk.begin().await?;
        match self.key.begin(&mut tx).await? {
            Begun::Fresh => self.make(Guard::Lock(Box::new(tx))).await,
            Begun::Replay(answer) => Ok(Step::Over(answer)),
            Begun::Abandoned(earlier) => self.finish(Draft::lock(self.desk, tx, earlier.into()).await?).await,
        }
    }

    async fn make(&self, mut guard: Guard) -> Result<Step<Created>> {
        let Self { desk, id, creation, offers, key, .. } = self;
        desk.tenant.require_active()?;
        let mut order = creation.order.clone();
        let route = fixed_route(desk, &mut guard, &mut order, creation.gateway_id.clone(), offers).await?;
        let now = apipay_domain::now();
        let intent = Intent::new(*id, desk.scope, order, route, now + creation.lifetime, now);
        let client_secret = format!("{id}_secret_{}", random_token());
        let secrets = Secrets { client_secret, return_token: random_token(), ..Secrets::default() };
        let mut draft = Draft::create(desk, guard, Box::new(Payment::new(intent, secrets)))?;
        if let Some(confirmation) = &creation.confirmation
            && let Started::Turn(turn) = (Confirm { desk, offers, confirmation }).begin(&mut draft).await?
        {
            return desk.grant(draft, turn, key, id.uuid()).await.map(Step::Call);
        }
        self.finish(draft).await
    }

    async fn finish(&self, mut draft: Draft<'_>) -> Result<Step<Created>> {
        draft.catch_up()?;
        let answer = self.answer(&mut draft)?;
        let saved = draft.save().await?;
        if saved.payment.intent.status == Status::Created {
            self.desk.hub.recent.keep(saved);
        }
        Ok(Step::Over(answer))
    }

    fn answer(&self, draft: &mut Draft<'_>) -> Result<Created> {
        let config = &self.desk.hub.config;
        let secret = draft.payment.secrets.client_secret.clone();
        let checkout_url = (self.publishable_key.as_ref())
            .map(|key| config.public(&format!("/checkout/session?pk={key}#client_secret={secret}")));
        let intent = PaymentIntentOut::new(&draft.payment, config);
        draft.answer(self.key, 201, Ok(PaymentIntentOut { client_secret: Some(secret), checkout_url, ..intent }))
    }
}

/// The gateway that the merchant named, or that their saved card belongs to.
async fn fixed_route(
    desk: &Desk<'_>,
    guard: &mut Guard,
    order: &mut Order,
    mut gateway_id: Option<String>,
    offers: &Offers,
) -> Result<Option<Route>> {
    if let Some(id) = order.payment_method_id {
        let method = guard.saved_card(desk.hub, desk.scope, id).await?;
        if gateway_id.is_some_and(|named| !is_named(&method.gateway_id, &named)) {
            return Err(wrong_gateway_for_card(&method.gateway_id));
        }
        if *order.customer_ref.get_or_insert_with(|| method.customer_ref.clone()) != method.customer_ref {
            return Err(Error::invalid("customer_ref", "is not the customer who saved this payment method"));
        }
        order.details.payer.email.get_or_insert(method.email);
        gateway_id = Some(method.gateway_id);
    }
    let Some(gateway_id) = gateway_id else { return Ok(None) };
    let offer = offers.named(&gateway_id)?;
    // A plugin that cannot say what it takes just now is asked again at the confirm.
    if offer.capabilities.is_ok() {
        offer.any_flow(order)?;
    }
    Ok(Some(offer.route()))
}
