//! Runs a payment's turns at its gateway: commit, call with no connection held, commit.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use apipay_domain::{
    IntentId, Timestamp,
    gateway::{GatewayError, PluginRef, Reply},
    now,
    payment::{CallResult, Ending, Payment, Route, Turn},
};
use uuid::Uuid;

use super::{
    Desk,
    draft::{Draft, Guard, Saved},
};
use crate::{ErrorKind, Idempotency, Result, accounts::Account, gateways::Called};

/// A request takes the turns that follow from its own (a capture, a repeated commit, the rest of a refund) only
/// within these bounds. The reconciler takes the others.
const FOLLOW_UP_TIME: Duration = Duration::from_secs(10);
const FOLLOW_UP_TURNS: usize = 16;

/// A turn that is committed, and whose call is still to be made.
pub(super) struct Granted {
    saved: Saved,
    turn: Turn,
    /// What the request's key is reserved for, and the end of the turn's lease.
    resource: Uuid,
    until: Timestamp,
}

/// Where a commit has left a request.
pub(super) enum Step<T> {
    Call(Box<Granted>),
    Over(T),
}

impl Desk<'_> {
    /// Commits `turn`, with the request's key reserved for `resource`.
    pub(super) async fn grant(
        &self,
        mut draft: Draft<'_>,
        turn: Turn,
        key: &Idempotency,
        resource: Uuid,
    ) -> Result<Box<Granted>> {
        self.pin_version(&mut draft.payment);
        let until = draft.reserve(key, resource);
        Ok(Box::new(Granted { saved: draft.save().await?, turn, resource, until }))
    }

    /// Takes a turn and those that follow at once. `conclude` is told how the first ended, and what it does to the draft
    /// commits with the last one's result. It is asked again if that commit has to be redone.
    pub(super) async fn run<T>(
        &self,
        mut granted: Box<Granted>,
        key: &Idempotency,
        conclude: impl Fn(&mut Draft<'_>, Ending) -> T,
    ) -> Result<T> {
        let started = Instant::now();
        let mut first: Option<Ending> = None;
        let mut turns = 0;
        loop {
            let Granted { saved, turn, resource, until } = *granted;
            let id = saved.payment.intent.id;
            let result = Box::pin(self.call(&saved.payment, &turn)).await.unwrap_or_else(CallResult::Failed);
            turns += 1;
            let follow_up = turns < FOLLOW_UP_TURNS && started.elapsed() < FOLLOW_UP_TIME;

            let mut draft = Draft::assume(self, saved, &Idempotency::none());
            let (step, told) = loop {
                let locked = matches!(draft.guard, Guard::Lock(_));
                let ending = draft.payment.finish_turn(&turn, result.clone(), &draft.cx);
                let told = told(first.as_ref(), &ending);
                draft.checkpoint()?;
                let step = match follow_up.then(|| draft.payment.take_due_turn(&draft.cx)).flatten() {
                    Some(next) => self.grant(draft, next, key, resource).await.map(Step::Call),
                    None => {
                        let outcome = conclude(&mut draft, told.clone());
                        draft.commit().await.map(|()| Step::Over(outcome))
                    }
                };
                // If the first try did commit, its lease is gone, and the second sets the result aside.
                if step.is_ok() || locked {
                    count(&turn, &ending);
                    break (step?, told);
                }
                draft = Box::pin(self.lock_for_result(id, until)).await?;
            };
            first = Some(told);
            match step {
                Step::Call(next) => granted = next,
                Step::Over(outcome) => return Ok(outcome),
            }
        }
    }

    /// Takes `turn` for nobody who waits on a key.
    pub async fn run_alone(&self, draft: Draft<'_>, turn: Turn) -> Result<Ending> {
        let (id, key) = (draft.payment.intent.id, Idempotency::none());
        self.run(self.grant(draft, turn, &key, id.uuid()).await?, &key, |_, ending| ending).await
    }

    /// Does whatever is due on a payment.
    pub async fn advance(&self, id: IntentId) -> Result<()> {
        let mut draft = self.lock(id).await?;
        match draft.payment.take_due_turn(&draft.cx) {
            Some(turn) => self.run_alone(draft, turn).await.map(drop),
            None => draft.save().await.map(drop),
        }
    }

    /// Some gateways never give an answer twice, so one in hand is worth keeping through a database restart.
    async fn lock_for_result(&self, id: IntentId, until: Timestamp) -> Result<Draft<'_>> {
        loop {
            match self.lock(id).await {
                Err(error) if error.kind == ErrorKind::ServiceUnavailable && now() < until => {}
                draft => return draft,
            }
            tokio::time::sleep(Duration::from_millis(250)).await;
        }
    }

    fn account(&self, route: &Route) -> Option<&Arc<Account>> {
        self.accounts.iter().find(|account| account.id == route.account_id)
    }

    /// An open payment stays on the version that began it. One that has ended uses the account's current version.
    fn version_for(&self, payment: &Payment) -> Option<PluginRef> {
        let route = payment.intent.route.as_ref()?;
        let began_on = route.plugin.as_ref()?;
        let pinned = payment.work.operation.as_ref().and_then(|operation| operation.plugin.clone());
        let current = || self.account(route).map(|account| self.hub.gateways.version_for_refund(account, began_on));
        pinned.or_else(|| payment.intent.status.is_final().then(current).flatten()).or_else(|| Some(began_on.clone()))
    }

    /// Moves an open payment that was busy, and so passed over, when its version was revoked.
    pub(super) fn follow_replacement(&self, payment: &mut Payment) {
        let is_open = !payment.intent.status.is_final();
        if is_open
            && let Some(plugin) = payment.intent.route.as_mut().and_then(|route| route.plugin.as_mut())
            && let Some(serving) = self.hub.gateways.mirror.catalog().serving(plugin)
        {
            plugin.clone_from(&serving.plugin);
        }
    }

    /// Records which version sends an operation on a payment that has ended, so that its repeats go the same way.
    fn pin_version(&self, payment: &mut Payment) {
        let version = payment.intent.status.is_final().then(|| self.version_for(payment)).flatten();
        if let Some(operation) = payment.work.operation.as_mut().filter(|operation| operation.attempts == 1) {
            operation.plugin = version;
        }
    }

    async fn call(&self, payment: &Payment, turn: &Turn) -> Result<CallResult, GatewayError> {
        let not_sent = |reason: &str| GatewayError::Unavailable(reason.to_owned());
        let route = payment.intent.route.as_ref().ok_or_else(|| not_sent("the payment has no gateway"))?;
        let account = self.hub.accounts.get(self.scope, route.account_id).await.ok().flatten();
        let account = account.ok_or_else(|| not_sent("the gateway account could not be loaded"))?;
        let (version, call) = self
            .version_for(payment)
            .zip(payment.call_for(turn, now()))
            .ok_or_else(|| not_sent("the payment was never opened"))?;
        if let Some(operation) = payment.work.operation.as_ref().filter(|each| turn.is_operation() && each.attempts > 1)
        {
            // The version that would send it now, perhaps a replacement, has the last word on what is safe.
            let windows = self.hub.gateways.capabilities(&account, &version).await?.repeat_windows;
            if !operation.is_repeatable(windows, now()) {
                return Err(not_sent("it is no longer safe to repeat this call"));
            }
        }
        let subject = Some(payment.intent.id.uuid());
        let Called { result, write_accepted } =
            self.hub.gateways.call_by(turn.deadline(), &account, &version, subject, call).await?;
        match result {
            Ok(Reply::Observation(observation)) => Ok(CallResult::Observed(observation)),
            Ok(_) => Err(GatewayError::Unknown("the plugin answered another call".to_owned())),
            Err(error @ (GatewayError::Rejected { .. } | GatewayError::Unsupported(_)))
                if write_accepted && turn.is_operation() =>
            {
                Ok(CallResult::Doubted(error))
            }
            Err(error) => Err(error),
        }
    }
}

/// What a request is told: how its first turn ended, unless the look-up after it has upheld a refusal.
fn told(first: Option<&Ending>, ending: &Ending) -> Ending {
    match (first, ending) {
        (Some(Ending::Unknown(doubted)), Ending::RefusalUpheld(refusal)) if doubted == refusal => {
            Ending::NothingDone(refusal.clone())
        }
        _ => first.unwrap_or(ending).clone(),
    }
}

fn count(turn: &Turn, ending: &Ending) {
    if turn.is_operation() && matches!(ending, Ending::Unknown(_)) {
        metrics::counter!("apipay_unknown_outcomes_total").increment(1);
    }
}
