//! Record, call, record, across a payment's attempts: which call is due, and what its result does to the whole.

use apipay_gateway::{Call, Observation};
use apipay_types::{AttemptId, Timestamp};

use super::{Action, CallOutcome, CallResult, Context, LeasedCall, Origin, Payment, Status};

impl Payment {
    /// Takes account of the time: a lease whose holder has died, and an intent that nobody confirmed.
    /// Call it on a payment that has just been loaded, before asking anything of it.
    pub fn catch_up(&mut self, cx: &Context<'_>) {
        self.attempts.iter_mut().for_each(|attempt| attempt.drop_lapsed_lease(cx));
        self.recompute(cx);
    }

    /// Whether the current attempt has a call out that can move money.
    pub fn is_operating(&self, cx: &Context<'_>) -> bool {
        self.current_attempt().is_some_and(|current| current.is_operating(cx))
    }

    /// When [`Self::start_due_call`] next has something to do.
    pub fn due_at(&self, cx: &Context<'_>) -> Option<Timestamp> {
        let expiry = (self.intent.status == Status::Created).then_some(self.intent.expires_at);
        self.attempts.iter().filter_map(|attempt| attempt.due_at(cx)).chain(expiry).min()
    }

    /// Does what time alone decides, and leases a call if one is due on any attempt, or on `only`.
    pub fn start_due_call(&mut self, only: Option<AttemptId>, cx: &Context<'_>) -> Option<LeasedCall> {
        self.catch_up(cx);
        let mut attempts = self.attempts.iter_mut().rev().filter(|attempt| only.is_none_or(|id| id == attempt.id));
        let call = attempts.find_map(|attempt| attempt.start_due_call(cx))?;
        self.recompute(cx);
        Some(call)
    }

    /// What to send. None only if `call` was not leased by this payment as it stands.
    pub fn call_for(&self, call: &LeasedCall, now: Timestamp) -> Option<Call> {
        self.attempt(call.attempt_id)?.call_for(&self.intent, call, now)
    }

    pub fn finish_call(&mut self, call: &LeasedCall, mut result: CallResult, cx: &Context<'_>) -> CallOutcome {
        let Some(place) = self.attempts.iter().position(|attempt| attempt.id == call.attempt_id) else {
            return CallOutcome::Stale;
        };
        if let CallResult::Observed(observation) = &mut result {
            let origin = if call.is_operation() { Origin::Answer } else { Origin::Read { overdue: false } };
            self.leave_out_others(&self.attempts[place], observation, origin);
        }
        let attempt = &mut self.attempts[place];
        let before = (attempt.status, attempt.activity.clone());
        let commits = attempt.operation().is_some_and(|operation| operation.action == Action::Confirm);
        let outcome = attempt.finish_call(call, result, cx);
        match &outcome {
            CallOutcome::Stale => return outcome,
            CallOutcome::NothingDone(error) | CallOutcome::RefusalUpheld(error)
                if commits && attempt.operation().is_none() && attempt.is_current() =>
            {
                self.intent.outcome.last_error = Some(error.clone());
            }
            _ => {}
        }
        self.recompute(cx);
        let attempt = &mut self.attempts[place];
        let moved = (attempt.status, &attempt.activity) != (before.0, &before.1);
        attempt.schedule_retry(call, moved, cx);
        outcome
    }

    /// Applies an observation that came in a signed webhook. False if it must be offered again later.
    pub fn take_notice(&mut self, id: AttemptId, observation: &Observation, cx: &Context<'_>) -> bool {
        let Some(attempt) = self.attempt(id).filter(|attempt| attempt.live_lease(cx).is_none()) else { return false };
        let mut observation = observation.clone();
        self.leave_out_others(attempt, &mut observation, Origin::Elsewhere);
        let complete = self.attempt_mut(id).is_some_and(|attempt| attempt.observe(&observation, Origin::Elsewhere, cx));
        self.recompute(cx);
        complete
    }
}
