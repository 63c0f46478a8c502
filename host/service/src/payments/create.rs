//! Creating a payment intent, or finding the one that an order has, and confirming it in the same request if asked to.

use apipay_domain::{
    IntentId, Scope,
    payment::{Begun as Started, Ending, Intent, Order, Payment, Route, Secrets, Status},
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
use crate::{Answer, Begun, Error, Hub, Idempotency, Result, links::random_token, patience::Patience};

type Created = Answer<PaymentIntentOut>;

pub async fn create(hub: &Hub, scope: Scope, input: PaymentIntentIn, key: &Idempotency) -> Result<Created> {
    let creation = input.checked()?;
    let desk = Desk::open(hub, scope).await?;
    let id = IntentId::new();
    let only = creation.gateway_id.as_deref().filter(|_| creation.order.payment_method_id.is_none());
    let needs_gateway = creation.order.details.gateway_fixed || creation.confirmation.is_some();
    let offers = if needs_gateway { desk.offers(id, only).await } else { Offers::default() };
    let request = Create { desk: &desk, id, creation, offers, key };

    // Only the database can say whether a reference is free, so that is never a premise.
    let hoped = match request.unique_reference() {
        Some(_) => None,
        None => if_it_held(request.make(Guard::Premise(Premise { unchanged: None, key_unused: true })).await)?,
    };
    let step = match hoped {
        Some(step) => step,
        None => Box::pin(request.under_lock()).await?,
    };
    match step {
        Step::Call(granted) => desk.run(granted, key, |draft, ending| request.conclude(draft, &ending)).await?,
        Step::Over(answer) => Ok(answer),
    }
}

struct Create<'a> {
    desk: &'a Desk<'a>,
    /// For the new intent, if there is to be one.
    id: IntentId,
    creation: Creation,
    offers: Offers,
    key: &'a Idempotency,
}

impl Create<'_> {
    fn unique_reference(&self) -> Option<&str> {
        let order = &self.creation.order;
        order.reference.as_deref().filter(|_| order.details.unique_reference)
    }

    async fn under_lock(&self) -> Result<Step<Created>> {
        let Self { desk, creation, key, .. } = self;
        let livemode = desk.scope.livemode;
        let mut patience = Patience::new(desk.hub.config.lease());
        // The intent whose charge this request has waited for. Its result is the answer, even if it is a decline.
        let mut awaited = None;
        loop {
            let mut tx = desk.begin().await?;
            match key.begin(&mut tx).await? {
                Begun::Fresh => {}
                Begun::Replay(answer) => return Ok(Step::Over(answer)),
                Begun::Abandoned(earlier) => return self.finish(Draft::lock(desk, tx, earlier.into()).await?).await,
            }
            let mut earlier = awaited;
            if let (None, Some(reference)) = (awaited, self.unique_reference()) {
                if !tx.try_lock_reference(livemode, reference).await? {
                    tx.rollback().await?;
                    patience.wait().await?;
                    continue;
                }
                earlier = tx.intent_with_reference(livemode, reference, creation.order.amount).await?;
            }
            let Some(earlier) = earlier else { return self.make(Guard::Lock(Box::new(tx))).await };

            let mut draft = Draft::lock(desk, tx, earlier).await?;
            draft.catch_up()?;
            let status = draft.payment.intent.status;
            if awaited.is_none() && status.is_final() && status != Status::Succeeded {
                // It has just ended unpaid, which frees the reference.
                draft.commit().await?;
                continue;
            }
            require_same_amount(&draft.payment.intent, &creation.order)?;
            if creation.confirmation.is_none() || status.is_final() || !draft.payment.is_operating(&draft.cx) {
                return self.take_up(draft).await;
            }
            awaited = Some(earlier);
            draft.discard().await?;
            patience.wait().await?;
        }
    }

    /// Answers with the intent that has the reference, and confirms it only if no gateway has it.
    async fn take_up(&self, mut draft: Draft<'_>) -> Result<Step<Created>> {
        let Self { desk, creation, offers, key, .. } = self;
        let Intent { id, status, .. } = draft.payment.intent;
        if let (Some(confirmation), Status::Created) = (&creation.confirmation, status) {
            require_same_charge(&draft.payment.intent, &creation.order)?;
            if let Started::Turn(turn) = (Confirm { desk, offers, confirmation }).begin(&mut draft).await? {
                return desk.grant(draft, turn, key, id.uuid()).await.map(Step::Call);
            }
        }
        let answer = self.answer(&mut draft)?;
        draft.commit().await.map(|()| Step::Over(answer))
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

    /// A gateway's problem is in the intent's `last_error`, but a parameter that it does not take is bad input.
    fn conclude(&self, draft: &mut Draft<'_>, ending: &Ending) -> Result<Created> {
        if let (Ending::NothingDone(error), Some(confirmation)) = (ending, &self.creation.confirmation)
            && let Some(mut refusal) = confirmation.refused_param(error)
        {
            refusal.detail += &format!(" (nothing was charged, and {} is still open)", draft.payment.intent.id);
            return draft.answer(self.key, 400, Err(refusal));
        }
        self.answer(draft)
    }

    fn answer(&self, draft: &mut Draft<'_>) -> Result<Created> {
        let existed = self.unique_reference().is_some() && draft.payment.intent.id != self.id;
        let client_secret = Some(draft.payment.secrets.client_secret.clone());
        let intent =
            PaymentIntentOut { client_secret, ..PaymentIntentOut::with_link(&draft.payment, &self.desk.hub.config) };
        draft.answer(self.key, if existed { 200 } else { 201 }, Ok(intent))
    }
}

fn require_same_amount(earlier: &Intent, order: &Order) -> Result<()> {
    if earlier.order.amount == order.amount {
        return Ok(());
    }
    Err(reference_in_use(earlier, &format!("is for {}, not {}", earlier.order.amount, order.amount)))
}

/// Confirming the earlier intent must not charge another card than the one asked for, or charge in place of holding.
fn require_same_charge(earlier: &Intent, order: &Order) -> Result<()> {
    if earlier.order.payment_method_id != order.payment_method_id {
        return Err(reference_in_use(earlier, "has another payment_method_id"));
    }
    if earlier.order.details.capture_method != order.details.capture_method {
        return Err(reference_in_use(earlier, "has another capture_method"));
    }
    Ok(())
}

fn reference_in_use(earlier: &Intent, difference: &str) -> Error {
    let remedy =
        if earlier.status.is_final() { "Use another reference" } else { "Cancel it, or use another reference" };
    let detail =
        format!("{} has this reference, is {}, and {difference}. {remedy}.", earlier.id, earlier.status.name());
    Error::conflict("reference_in_use", detail).with_field("reference", format!("is in use by {}", earlier.id))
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
