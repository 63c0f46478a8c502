//! Where a request meets its payment: the caller, the idempotency key and the lock.

use std::sync::Arc;

use apipay_domain::{
    IntentId, Scope, now,
    payment::{Begun as Started, Context, Ending, Payment},
};
use apipay_store::{AuditEntry, TenantTx};
use secrecy::{ExposeSecret, SecretString};
use uuid::Uuid;

use super::{
    draft::{Draft, if_it_held},
    turns::Granted,
};
use crate::{
    Answer, Begun, Error, Hub, Idempotency, Result,
    access::tenants::{SurplusPolicy, Tenant},
    accounts::Account,
    links::same_secret,
    patience::Patience,
};

/// Who is acting on a payment.
pub enum Caller {
    Merchant,
    /// A browser, with the client secret that it offered.
    Buyer(SecretString),
    /// An operator, with the audit entry to write if anything is done.
    Operator(AuditEntry),
}

impl Caller {
    pub(super) fn is_buyer(&self) -> bool {
        matches!(self, Self::Buyer(_))
    }

    pub(super) fn authorize(&self, hub: &Hub, payment: &Payment) -> Result<()> {
        let Self::Buyer(offered) = self else { return Ok(()) };
        if !same_secret(offered.expose_secret(), &payment.secrets.client_secret) {
            return Err(Error::not_found("payment intent with this client secret"));
        }
        hub.limits.intent(payment.intent.id)
    }
}

/// What a request met when it tried to begin.
pub(super) enum Entered<'d, T> {
    Replayed(Answer<T>),
    /// An earlier try with the same key made this resource and never answered.
    Resumed(Draft<'d>, Uuid),
    Fresh(Draft<'d>),
}

/// All that work on one tenant's payments needs from the caches. It is gathered before a transaction opens,
/// because filling a cache takes a connection, and waiting for a second one could empty the pool for good.
pub(crate) struct Desk<'h> {
    pub(super) hub: &'h Hub,
    pub(super) scope: Scope,
    pub(super) tenant: Arc<Tenant>,
    pub(super) accounts: Arc<[Arc<Account>]>,
}

impl<'h> Desk<'h> {
    pub async fn open(hub: &'h Hub, scope: Scope) -> Result<Self> {
        let tenant = hub.access.tenant(scope.tenant_id).await?;
        Ok(Self { hub, scope, tenant, accounts: hub.accounts.list(scope).await? })
    }

    pub(super) fn context(&self) -> Context<'h> {
        let config = &self.hub.config;
        Context {
            now: now(),
            lease: config.lease(),
            lost_call_wait: config.lost_call_wait,
            schedule: &config.reconcile_schedule,
            review_after: config.review_after,
            refund_surplus: self.tenant.surplus_policy == SurplusPolicy::Refund,
        }
    }

    pub(super) async fn begin(&self) -> Result<TenantTx> {
        Ok(self.hub.store.tenant(self.scope.tenant_id).await?)
    }

    async fn begin_to_lock(&self, id: IntentId) -> Result<TenantTx> {
        Ok(self.hub.store.tenant_to_lock(self.scope.tenant_id, id).await?)
    }

    pub async fn lock(&self, id: IntentId) -> Result<Draft<'_>> {
        Draft::lock(self, self.begin_to_lock(id).await?, id).await
    }

    /// Claims the request's key and locks its payment.
    pub(super) async fn enter<T>(&self, id: IntentId, caller: &Caller, key: &Idempotency) -> Result<Entered<'_, T>> {
        let mut tx = self.begin_to_lock(id).await?;
        let resumed = match key.begin(&mut tx).await? {
            Begun::Replay(answer) => return Ok(Entered::Replayed(answer)),
            Begun::Abandoned(resource) => Some(resource),
            Begun::Fresh => None,
        };
        if let (Caller::Operator(entry), None) = (caller, resumed) {
            tx.audit(entry.clone());
        }
        let mut draft = Draft::lock(self, tx, id).await?;
        caller.authorize(self.hub, &draft.payment)?;
        draft.catch_up()?;
        Ok(match resumed {
            Some(resource) => Entered::Resumed(draft, resource),
            None => Entered::Fresh(draft),
        })
    }

    /// Makes one request of a payment, waiting out any turn in its way, and answers with what `show` makes of it.
    pub(super) async fn act<T: serde::Serialize>(
        &self,
        id: IntentId,
        caller: &Caller,
        key: &Idempotency,
        request: impl Request,
        show: impl Fn(&Payment, Option<Ending>) -> Result<T>,
    ) -> Result<Answer<T>> {
        let conclude = |draft: &mut Draft<'_>, ending| {
            let body = show(&draft.payment, ending);
            draft.answer(key, 200, body)
        };
        let mut patience = Patience::new(self.hub.config.lease());
        let mut granted = if_it_held(self.grant_from_memory(id, caller, key, &request).await)?.flatten();
        let mut draft = loop {
            if let Some(granted) = granted {
                return self.run(granted, key, |draft, ending| conclude(draft, Some(ending))).await?;
            }
            let mut draft = match Box::pin(self.enter(id, caller, key)).await? {
                Entered::Replayed(answer) => return Ok(answer),
                Entered::Resumed(draft, _) => break draft,
                Entered::Fresh(draft) => draft,
            };
            match request.begin(&mut draft).await? {
                Started::Done => break draft,
                Started::Turn(turn) => granted = Some(self.grant(draft, turn, key, id.uuid()).await?),
                Started::Busy => {
                    draft.discard().await?;
                    patience.wait().await?;
                }
            }
        };
        draft.checkpoint()?;
        let answer = conclude(&mut draft, None);
        draft.commit().await.and(answer)
    }

    /// The first turn of a payment that the merchant has just created through this node.
    async fn grant_from_memory(
        &self,
        id: IntentId,
        caller: &Caller,
        key: &Idempotency,
        request: &impl Request,
    ) -> Result<Option<Box<Granted>>> {
        let (Some(saved), Caller::Merchant) = (self.hub.recent.take(self.scope, id), caller) else { return Ok(None) };
        let mut draft = Draft::assume(self, saved, key);
        draft.catch_up()?;
        let Started::Turn(turn) = request.begin(&mut draft).await? else { return Ok(None) };
        self.grant(draft, turn, key, id.uuid()).await.map(Some)
    }
}

/// Something asked of a payment. It may be asked again, so it changes nothing but the draft.
pub(super) trait Request: Sync {
    fn begin(&self, draft: &mut Draft<'_>) -> impl Future<Output = Result<Started>> + Send;
}

impl<F: Fn(&mut Payment, &Context<'_>) -> Result<Started> + Sync> Request for F {
    async fn begin(&self, draft: &mut Draft<'_>) -> Result<Started> {
        self(&mut draft.payment, &draft.cx)
    }
}
