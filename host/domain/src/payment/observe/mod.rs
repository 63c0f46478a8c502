//! The one way in: every answer, return, webhook and poll ends as an observation applied here.
//! Applying one twice changes nothing.

mod charges;
mod refunds;

use super::{Action, Context, Payment, TransactionStatus};
use crate::gateway::{CancelReason, Failure, NextAction, Observation, Progress, Source};

/// A plugin that keeps inventing references must not grow a row without end.
const MAX_REFERENCES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    /// The gateway's answer to the payment's operation.
    Answer,
    /// A look-up that was told of the operation, if there is one, and of whether that was overdue.
    Read { overdue: bool },
    /// A webhook, or a person.
    Elsewhere,
}

impl Payment {
    /// False if a refund in it could be the one in flight, and so was left for later.
    pub(super) fn observe(&mut self, observation: &Observation, origin: Origin, cx: &Context<'_>) -> bool {
        if self.gives_up_early(observation, origin) {
            return true;
        }
        self.work.return_unread &= origin == Origin::Elsewhere;
        self.keep_references(observation);
        self.keep_progress(&observation.progress);
        if origin != Origin::Elsewhere {
            self.work.last_read_at = Some(cx.now);
            let earlier = self.work.look_again.filter(|_| observation.progress == Progress::Undetermined);
            self.work.look_again = observation.look_again.or(earlier).filter(|look| cx.now < look.until);
        }
        observation.charges.iter().for_each(|charge| self.observe_charge(charge, origin, cx.now));
        self.replace_attested_charge(cx.now);
        if matches!(origin, Origin::Read { .. }) {
            self.review_contradictions(observation, cx);
        }
        observation.disputes.iter().for_each(|dispute| self.observe_dispute(dispute, cx.now));
        self.observe_own_refunds(observation, origin, cx);
        self.settle_operation(observation, origin, cx);
        let complete = self.observe_outside_refunds(observation, cx.now);
        self.settle(cx);
        complete
    }

    /// Whether a look-up ends a card's charge for no better reason than that it finds none, while the gateway may still
    /// be at work on it.
    fn gives_up_early(&self, observation: &Observation, origin: Origin) -> bool {
        origin == Origin::Read { overdue: false }
            && self.work.operation.as_ref().is_some_and(|operation| operation.action == Action::Create)
            && self.secrets.inputs.as_ref().is_some_and(|inputs| inputs.source != Source::Hosted)
            && observation.charges.is_empty()
            && matches!(observation.progress, Progress::Failed(_) | Progress::Canceled | Progress::Expired)
    }

    fn keep_references(&mut self, observation: &Observation) {
        if observation.gateway_reference.is_some() {
            self.intent.gateway_reference.clone_from(&observation.gateway_reference);
        }
        if observation.state.is_some() {
            self.secrets.gateway_state.clone_from(&observation.state);
        }
        for reference in &observation.references {
            if self.work.references.len() < MAX_REFERENCES {
                self.work.references.insert(reference.clone());
            }
        }
    }

    fn keep_progress(&mut self, progress: &Progress) {
        if self.intent.status.is_final() || *progress == Progress::Undetermined {
            return;
        }
        self.work.progress = match progress {
            Progress::AwaitingBuyer(Some(action)) => {
                if let NextAction::Instructions(instructions) = action {
                    self.intent.expires_at = self.intent.expires_at.max(instructions.expires_at.unwrap_or_default());
                }
                self.intent.outcome.next_action = Some(action.clone());
                Progress::AwaitingBuyer(None)
            }
            Progress::Canceled | Progress::Expired => self.closing_asked_for().unwrap_or_else(|| progress.clone()),
            _ => progress.clone(),
        };
    }

    /// A payment that the hub set out to close ends for the hub's reason, whatever the gateway calls it.
    pub(super) fn closing_asked_for(&self) -> Option<Progress> {
        match self.work.operation.as_ref().map(|operation| &operation.action) {
            _ if self.work.cancel_requested => Some(Progress::Canceled),
            Some(Action::Cancel(CancelReason::Requested)) => Some(Progress::Canceled),
            Some(Action::Cancel(CancelReason::Expired)) => Some(Progress::Expired),
            _ => None,
        }
    }

    /// Ends the operation if the observation shows that it happened, or that it did not.
    fn settle_operation(&mut self, observation: &Observation, origin: Origin, cx: &Context<'_>) {
        let Some(operation) = self.work.operation.clone() else { return };
        let not_performed = origin == Origin::Read { overdue: true } && observation.not_performed;
        let answered = origin == Origin::Answer && observation.progress != Progress::Undetermined;
        let beyond_the_buyer = !matches!(observation.progress, Progress::Undetermined | Progress::AwaitingBuyer(_));
        let closed = matches!(observation.progress, Progress::Failed(_) | Progress::Canceled | Progress::Expired);
        let still_held =
            |reference| self.ledger.charge(reference).is_some_and(|c| c.status == TransactionStatus::Authorized);
        let done = match &operation.action {
            Action::Create => observation.progress != Progress::Undetermined || !observation.charges.is_empty(),
            Action::Confirm => answered || beyond_the_buyer || !observation.charges.is_empty(),
            Action::Capture(target) => !still_held(&target.charge_reference),
            Action::Cancel(CancelReason::StrayHold(reference)) => answered || !still_held(reference),
            Action::Cancel(_) => answered || closed || self.paying_charges().is_some() || self.hold_is_gone(),
            Action::Refund { leg, .. } => self.ledger.transaction(*leg).is_none_or(|leg| !leg.details.queued),
        };
        if !done && !not_performed {
            return;
        }
        match &operation.action {
            Action::Create if !done => {
                self.work.progress = Progress::Failed(Failure::processing_error("The gateway shows no such charge."));
            }
            Action::Cancel(CancelReason::StrayHold(reference)) if done && still_held(reference) => {
                self.give_up_on_hold(reference, cx);
            }
            Action::Cancel(CancelReason::StrayHold(_)) => {}
            Action::Cancel(reason) => self.after_cancel(reason, done, closed),
            Action::Refund { leg, .. } if !done => {
                let failure = Failure::processing_error("The gateway shows that this refund was not made.");
                self.ledger.transaction_mut(*leg).into_iter().for_each(|leg| leg.reject(failure.clone(), cx.now));
            }
            _ => {}
        }
        self.work.operation = None;
    }

    fn after_cancel(&mut self, reason: &CancelReason, done: bool, closed: bool) {
        if self.hold_is_gone() {
            self.work.progress = self.closing_asked_for().unwrap_or(Progress::Canceled);
        }
        // A merchant who was told `PROCESSING` is still owed the cancel that never arrived.
        self.work.cancel_requested = !done && (self.work.cancel_requested || *reason == CancelReason::Requested);
        // A gateway that answers and leaves its page open is not asked again at once.
        self.work.failing |= done && !closed && matches!(self.work.progress, Progress::AwaitingBuyer(_));
    }
}
