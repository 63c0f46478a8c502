//! A payment that is being changed. Its state, its events and the request's answer commit together.

use apipay_domain::{
    IntentId, PaymentMethodId, Scope, Timestamp,
    payment::{Change, Context, Payment},
    saved_card::PaymentMethod,
};
use apipay_store::{
    AuditEntry, KeyOutcome, KeyWrite, NewEvent, PaymentRows, PaymentWrite, Premise, Revision, TenantTx,
};
use serde::Serialize;
use uuid::Uuid;

use super::{Desk, PaymentIntentOut, RefundOut, TransactionOut};
use crate::{Answer, Error, ErrorKind, Hub, Idempotency, Result, event_log::new_event, patience::busy};

/// What keeps two changes to one payment, or two uses of one key, from both committing.
pub(super) enum Guard {
    /// The transaction holds the payment's row and the request's key.
    Lock(Box<TenantTx>),
    /// Nothing is held, and the commit is refused unless this is still true. That takes one round trip where a lock
    /// takes five, so it is tried first wherever the payment is in hand already.
    Premise(Premise),
}

impl Guard {
    /// A saved card that can be charged.
    pub async fn saved_card(&mut self, hub: &Hub, scope: Scope, id: PaymentMethodId) -> Result<PaymentMethod> {
        let method = match self {
            Self::Lock(tx) => tx.payment_method(scope.livemode, id).await?,
            Self::Premise(_) => hub.store.tenant(scope.tenant_id).await?.payment_method(scope.livemode, id).await?,
        };
        let method = method.ok_or_else(|| Error::not_found("payment method"))?;
        if method.revoked_at.is_some() {
            return Err(Error::conflict("invalid_state", "This payment method has been revoked.")
                .with_field("payment_method_id", "is revoked"));
        }
        Ok(method)
    }
}

/// What came of an attempt on a premise, or none if it must be made again under the lock. Only that can tell a real
/// refusal from one that is due to an outdated payment, or that a stored answer should replace.
pub(super) fn if_it_held<T>(attempt: Result<T>) -> Result<Option<T>> {
    match attempt {
        // It may have committed.
        Err(error) if error.kind == ErrorKind::ServiceUnavailable => Err(error),
        attempt => Ok(attempt.ok()),
    }
}

/// A payment as this node committed it.
#[derive(Clone)]
pub(crate) struct Saved {
    pub payment: Box<Payment>,
    revision: Revision,
}

pub(crate) struct Draft<'d> {
    desk: &'d Desk<'d>,
    pub(super) guard: Guard,
    /// Boxed, like the two copies, since a draft moves through several futures.
    pub payment: Box<Payment>,
    /// The time is that at which the draft was begun.
    pub cx: Context<'d>,
    /// As it is in the database; none for a new one.
    stored: Option<Box<Payment>>,
    /// As it was at the last checkpoint, if there has been one.
    announced: Option<Box<Payment>>,
    events: Vec<NewEvent>,
    key: Option<KeyWrite>,
}

impl<'d> Draft<'d> {
    pub(super) async fn lock(desk: &'d Desk<'d>, mut tx: TenantTx, id: IntentId) -> Result<Self> {
        let payment = tx.lock_payment(desk.scope.livemode, id).await?;
        let payment = Box::new(payment.ok_or_else(|| Error::not_found("payment intent"))?);
        Ok(Self::new(desk, Guard::Lock(Box::new(tx)), Some(payment.clone()), payment))
    }

    /// Takes it that nothing has happened to the payment since it was saved, and that nobody has used `key`.
    pub(super) fn assume(desk: &'d Desk<'d>, saved: Saved, key: &Idempotency) -> Self {
        let premise = Premise { unchanged: Some(saved.revision), key_unused: key.has_key() };
        Self::new(desk, Guard::Premise(premise), Some(saved.payment.clone()), saved.payment)
    }

    pub(super) fn create(desk: &'d Desk<'d>, guard: Guard, payment: Box<Payment>) -> Result<Self> {
        let mut draft = Self { announced: Some(payment.clone()), ..Self::new(desk, guard, None, payment) };
        draft.announce(Change::Created)?;
        Ok(draft)
    }

    fn new(desk: &'d Desk<'d>, guard: Guard, stored: Option<Box<Payment>>, mut payment: Box<Payment>) -> Self {
        desk.follow_replacement(&mut payment);
        Self { desk, guard, payment, cx: desk.context(), stored, announced: None, events: Vec::new(), key: None }
    }

    /// Applies what time alone has decided, before anything is asked of the payment.
    pub fn catch_up(&mut self) -> Result<()> {
        self.payment.catch_up(&self.cx);
        self.checkpoint()
    }

    /// Raises versions and queues events for what has changed. Do it before showing the payment to anyone.
    pub fn checkpoint(&mut self) -> Result<()> {
        let before = self.announced.as_ref().or(self.stored.as_ref());
        let Some(before) = before.filter(|before| **before != self.payment) else { return Ok(()) };
        let changes = self.payment.record_changes(before, self.cx.now);
        self.announced = Some(self.payment.clone());
        changes.into_iter().try_for_each(|change| self.announce(change))
    }

    /// Adds to the audit log with the commit. Only a draft under the lock can.
    pub(super) fn audit(&mut self, entry: AuditEntry) -> Result<()> {
        let Guard::Lock(tx) = &mut self.guard else { return Err(Error::internal("an audit entry needs the lock")) };
        tx.audit(entry);
        Ok(())
    }

    /// Keeps the key past the commit, for as long as a turn may last, and gives that time.
    pub(super) fn reserve(&mut self, key: &Idempotency, resource: Uuid) -> Timestamp {
        let until = self.cx.now + self.cx.lease;
        self.key = key.becoming(KeyOutcome::Reserved { resource, until });
        until
    }

    /// Stores the answer with the commit. An error frees the key instead.
    pub(super) fn answer<T: Serialize>(
        &mut self,
        key: &Idempotency,
        status: u16,
        body: Result<T>,
    ) -> Result<Answer<T>> {
        let answer = body.and_then(|body| Answer::new(status, &body));
        self.key = key.becoming(answer.as_ref().map_or(KeyOutcome::Released, Answer::to_store));
        answer
    }

    /// Writes nothing, and waits until the payment and the request's key are free.
    pub(super) async fn discard(self) -> Result<()> {
        let Guard::Lock(tx) = self.guard else { return Ok(()) };
        Ok(Box::pin(tx.rollback()).await?)
    }

    /// Leaves the payment's rows alone if it has not changed.
    pub async fn commit(mut self) -> Result<()> {
        self.checkpoint()?;
        match self.guard {
            Guard::Lock(mut tx) if self.stored.as_ref() == Some(&self.payment) => {
                if let Some(key) = &self.key {
                    Box::pin(tx.write_idempotency_key(key)).await?;
                }
                Ok(Box::pin(tx.commit()).await?)
            }
            _ => self.save().await.map(drop),
        }
    }

    /// Commits, and sets when the reconciler next comes even if nothing else has changed.
    pub(super) async fn save(mut self) -> Result<Saved> {
        self.checkpoint()?;
        let Self { desk, guard, payment, cx, stored, events, key, .. } = self;
        let due_at = payment.due_at(&cx);
        let event_types: Vec<_> = events.iter().map(|event| event.event_type).collect();
        let write = PaymentWrite { payment: &payment, stored: stored.as_deref(), due_at, events, key };
        let store = &desk.hub.store;
        let revision = match guard {
            Guard::Lock(mut tx) => {
                let rows = PaymentRows::new(write, Premise::default(), store.keyring())?;
                Box::pin(async move {
                    let revision = tx.save_payment(&rows).await?;
                    tx.commit().await.map(|()| revision)
                })
                .await?
            }
            Guard::Premise(premise) => {
                let rows = PaymentRows::new(write, premise, store.keyring())?;
                store.save_payment_if(rows).await?.ok_or_else(busy)?
            }
        };
        for event_type in event_types {
            metrics::counter!("apipay_payment_events_total", "type" => event_type).increment(1);
        }
        Ok(Saved { payment, revision })
    }

    fn announce(&mut self, change: Change) -> Result<()> {
        let Self { desk, payment, cx, .. } = self;
        let (livemode, intent_id, kind) = (desk.scope.livemode, payment.intent.id, change.event_type());
        let event = match change {
            Change::Created | Change::Status(_) | Change::SurplusPayment => {
                new_event(livemode, kind, cx.now, &PaymentIntentOut::new(payment, &desk.hub.config))
            }
            Change::RefundCreated(id) | Change::RefundSucceeded(id) | Change::RefundFailed(id) => {
                let refund = payment.ledger.refund(id).map(|refund| RefundOut::new(livemode, intent_id, refund));
                new_event(livemode, kind, cx.now, &refund)
            }
            Change::ChargebackCreated(id) | Change::ChargebackUpdated(id) => {
                let dispute = payment.ledger.transaction(id).map(|each| TransactionOut::new(livemode, intent_id, each));
                new_event(livemode, kind, cx.now, &dispute)
            }
        }?;
        self.events.push(event);
        Ok(())
    }
}
