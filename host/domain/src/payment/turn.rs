//! Record, call, record: taking a turn at the gateway and applying what came of it.

use std::time::Duration;

use uuid::Uuid;

use super::{Action, Begun, CaptureMethod, Context, Lease, Operation, Payment, ReviewReason, Status, observe::Origin};
use crate::{
    OperationId, Timestamp,
    gateway::{CancelReason, Failure, GatewayError, Observation, Params, Progress},
};

/// A gateway that needs a commit gives under a minute for it, so a lost one is repeated without the usual wait.
const PROMPT_CONFIRM_REPEATS: u32 = 3;

/// A granted right to make one call. See [`Payment::call_for`].
#[derive(Clone, Debug)]
pub struct Turn {
    lease: Lease,
    pub(super) purpose: Purpose,
}

#[derive(Clone, Debug)]
pub(super) enum Purpose {
    Operate,
    Read {
        hints: Vec<String>,
        /// Judged before the look-up begins, since what it finds may be older than its answer.
        overdue: bool,
    },
    /// A look-up that nothing depends on, so that it is not tried again.
    Sweep,
    /// A buyer's return to a gateway for which that is only a reason to read.
    ReadReturn(Params),
}

impl Turn {
    pub fn is_operation(&self) -> bool {
        self.lease.operating
    }

    /// No request of this turn may leave after this time, when the payment is another's to settle.
    pub fn deadline(&self) -> Timestamp {
        self.lease.until
    }
}

/// What came of a turn's call.
#[derive(Clone, Debug)]
pub enum CallResult {
    Observed(Box<Observation>),
    Failed(GatewayError),
    /// The plugin says that nothing was done, though the gateway accepted one of its writes.
    Doubted(GatewayError),
}

impl From<Result<Observation, GatewayError>> for CallResult {
    fn from(result: Result<Observation, GatewayError>) -> Self {
        result.map_or_else(Self::Failed, |observation| Self::Observed(Box::new(observation)))
    }
}

/// How a turn ended, for whoever asked for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The gateway answered, and the payment shows what it said.
    Answered,
    /// The gateway surely did nothing.
    NothingDone(GatewayError),
    /// A look-up showed that an earlier call, refused with this error, did nothing.
    RefusalUpheld(GatewayError),
    /// Nothing was learnt. The hub keeps asking where it must.
    Unknown(GatewayError),
    /// Another turn has been taken since, so the answer may be out of date and was left aside.
    Stale,
}

impl Payment {
    /// Whether a call that can move money is under way.
    pub fn is_operating(&self, cx: &Context<'_>) -> bool {
        self.live_lease(cx).is_some_and(|lease| lease.operating)
    }

    /// Asks the gateway now, whatever the schedule.
    pub fn read(&mut self, hints: Vec<String>, cx: &Context<'_>) -> Begun {
        match self.work.session {
            None => Begun::Done,
            Some(_) if self.live_lease(cx).is_some() => Begun::Busy,
            Some(_) => Begun::Turn(self.start_read(hints, cx)),
        }
    }

    /// Asks the gateway once, unless the hub is talking to it about this payment anyway.
    pub fn sweep(&mut self, cx: &Context<'_>) -> Option<Turn> {
        let idle = self.work.session.is_some() && self.work.operation.is_none() && self.work.lease.is_none();
        idle.then(|| self.grant(Purpose::Sweep, cx))
    }

    /// Applies an observation that came in a signed webhook. False if it must be offered again later.
    pub fn take_notice(&mut self, observation: &Observation, cx: &Context<'_>) -> bool {
        self.live_lease(cx).is_none() && self.observe(observation, Origin::Elsewhere, cx)
    }

    pub fn finish_turn(&mut self, turn: &Turn, result: CallResult, cx: &Context<'_>) -> Ending {
        if self.work.lease.map(|lease| lease.token) != Some(turn.lease.token) {
            self.work.read_wanted = true;
            return Ending::Stale;
        }
        self.work.lease = None;
        self.work.failing = !matches!(result, CallResult::Observed(_));
        let before = (self.intent.status, self.ledger.clone());
        let ending = match turn.purpose {
            Purpose::Operate => self.finish_operation(turn, result, cx),
            _ => self.finish_read(turn, result, cx),
        };
        self.settle(cx);
        if (self.intent.status, &self.ledger) != (before.0, &before.1) {
            self.work.tries = 0;
        }
        self.schedule_retry(turn, cx);
        ending
    }

    pub(super) fn live_lease(&self, cx: &Context<'_>) -> Option<Lease> {
        self.work.lease.filter(|lease| cx.now < lease.until)
    }

    /// Takes account of the time: a turn whose holder has died, and an intent that nobody confirmed.
    /// Call it on a payment that has just been loaded, before asking anything of it.
    pub fn catch_up(&mut self, cx: &Context<'_>) {
        if let Some(lapsed) = self.work.lease.take_if(|lease| lease.until <= cx.now) {
            match &mut self.work.operation {
                Some(operation) if lapsed.operating => operation.lose(lapsed.until),
                _ => {
                    self.work.read_wanted = true;
                    self.work.failing |= self.work.return_unread;
                }
            }
        }
        if self.intent.status == Status::Created && self.intent.expires_at <= cx.now {
            self.work.progress = Progress::Expired;
        }
        self.settle(cx);
    }

    pub(super) fn start_operation(&mut self, id: OperationId, action: Action, cx: &Context<'_>) -> Turn {
        self.work.operation = Some(Operation {
            id,
            action,
            plugin: None,
            started_at: cx.now,
            attempts: 0,
            lost_until: None,
            doubted_refusal: None,
        });
        self.work.retry_at = cx.now;
        if self.work.stuck_since.is_none() {
            self.work.tries = 0;
        }
        let turn = self.send_operation(cx);
        self.settle(cx);
        turn
    }

    pub(super) fn send_operation(&mut self, cx: &Context<'_>) -> Turn {
        if let Some(operation) = &mut self.work.operation {
            operation.attempts += 1;
        }
        self.grant(Purpose::Operate, cx)
    }

    pub(super) fn start_read(&mut self, hints: Vec<String>, cx: &Context<'_>) -> Turn {
        self.work.read_wanted = false;
        let overdue = self.work.operation.as_ref().is_some_and(|operation| operation.is_overdue(cx));
        self.grant(Purpose::Read { hints, overdue }, cx)
    }

    pub(super) fn read_return(&mut self, returned: Params, cx: &Context<'_>) -> Begun {
        match self.live_lease(cx) {
            Some(_) => Begun::Busy,
            None => {
                self.work.return_unread = true;
                Begun::Turn(self.grant(Purpose::ReadReturn(returned), cx))
            }
        }
    }

    fn grant(&mut self, purpose: Purpose, cx: &Context<'_>) -> Turn {
        let operating = matches!(purpose, Purpose::Operate);
        let lease = Lease { token: Uuid::new_v4(), until: cx.now + cx.lease, operating };
        self.work.lease = Some(lease);
        Turn { lease, purpose }
    }

    fn finish_read(&mut self, turn: &Turn, result: CallResult, cx: &Context<'_>) -> Ending {
        let observation = match result {
            CallResult::Observed(observation) => *observation,
            // There is nothing to ask of a gateway that has no look-up, so expiry need not wait for one.
            CallResult::Failed(GatewayError::Unsupported(_)) => Observation::default(),
            CallResult::Failed(error) | CallResult::Doubted(error) => {
                self.work.look_again.take_if(|look| look.until <= cx.now);
                return match error {
                    GatewayError::Rejected { .. } => Ending::NothingDone(error),
                    _ => {
                        self.work.read_wanted |=
                            self.work.operation.is_none() && !matches!(turn.purpose, Purpose::Sweep);
                        Ending::Unknown(error)
                    }
                };
            }
        };
        self.work.failing = false;
        let overdue = matches!(turn.purpose, Purpose::Read { overdue: true, .. });
        let Some(refusal) = self.refusal_upheld_by(&observation) else {
            self.observe(&observation, Origin::Read { overdue }, cx);
            return Ending::Answered;
        };
        let reopens = self.work.operation.as_ref().is_some_and(|operation| operation.action == Action::Create);
        if !reopens {
            // What else it shows is recorded, and may yet show that the operation happened.
            self.observe(&observation, Origin::Read { overdue: false }, cx);
            if self.work.operation.is_none() {
                return Ending::Answered;
            }
        }
        self.work.failing = true;
        match self.undo_operation(refusal, cx) {
            Ending::NothingDone(refusal) => Ending::RefusalUpheld(refusal),
            ending => ending,
        }
    }

    /// The operation's doubted refusal, if this look-up agrees that nothing was done.
    fn refusal_upheld_by(&self, observation: &Observation) -> Option<GatewayError> {
        let operation = self.work.operation.as_ref()?;
        let agrees = match (&operation.action, &observation.progress) {
            (Action::Create, Progress::Failed(_)) => observation.charges.is_empty(),
            (Action::Create, Progress::Undetermined) => observation.charges.is_empty() && observation.not_performed,
            (Action::Create, _) => false,
            _ => observation.not_performed,
        };
        operation.doubted_refusal.clone().filter(|_| agrees)
    }

    fn finish_operation(&mut self, turn: &Turn, result: CallResult, cx: &Context<'_>) -> Ending {
        let first_try = self.work.operation.as_ref().is_some_and(|operation| operation.attempts == 1);
        let maybe_sent = matches!(result, CallResult::Failed(GatewayError::Unknown(_)) | CallResult::Observed(_));
        let mut doubted_refusal = None;
        let ending = match result {
            CallResult::Observed(observation) => {
                self.observe(&observation, Origin::Answer, cx);
                Ending::Answered
            }
            CallResult::Doubted(error) => {
                doubted_refusal = Some(error.clone());
                Ending::Unknown(error)
            }
            // An error on a repeat says nothing about the first try.
            CallResult::Failed(error) if maybe_sent || !first_try => Ending::Unknown(error),
            CallResult::Failed(error) => self.undo_operation(error, cx),
        };
        if let Some(operation) = &mut self.work.operation {
            if first_try || maybe_sent {
                operation.lose(turn.lease.until);
                operation.doubted_refusal = doubted_refusal;
            }
            self.work.read_wanted = !first_try || operation.doubted_refusal.is_some();
        }
        ending
    }

    /// Takes back an operation that the gateway surely did not perform.
    fn undo_operation(&mut self, error: GatewayError, cx: &Context<'_>) -> Ending {
        let Some(operation) = self.work.operation.take() else { return Ending::NothingDone(error) };
        let refused = !matches!(error, GatewayError::Unavailable(_));
        let no_cancel_call = matches!(error, GatewayError::Unsupported(_)) && self.hold().is_none();
        match operation.action {
            Action::Create if self.work.cancel_requested => return self.close(Progress::Canceled),
            Action::Create => self.reopen(error.clone()),
            Action::Confirm => self.intent.outcome.last_error = Some(error.clone()),
            Action::Capture(_) if refused && self.intent.order.details.capture_method == CaptureMethod::Automatic => {
                self.work.progress = Progress::Failed(Failure::from(&error));
            }
            Action::Cancel(CancelReason::StrayHold(reference)) if refused => self.give_up_on_hold(&reference, cx),
            Action::Cancel(CancelReason::Requested) if no_cancel_call => return self.close(Progress::Canceled),
            Action::Cancel(CancelReason::Expired) if no_cancel_call => return self.close(Progress::Expired),
            // Ask why: the hold may have lapsed, or the buyer paid.
            Action::Capture(_) | Action::Cancel(CancelReason::Requested) if refused => {
                (self.work.cancel_requested, self.work.read_wanted, self.work.failing) = (false, true, false);
            }
            Action::Refund { leg, .. } if refused => {
                self.ledger.transaction_mut(leg).into_iter().for_each(|leg| leg.reject(Failure::from(&error), cx.now));
                self.work.failing = false;
            }
            Action::Capture(_) | Action::Cancel(_) | Action::Refund { .. } => {}
        }
        Ending::NothingDone(error)
    }

    /// Puts the payment back as it was before its first confirm.
    fn reopen(&mut self, error: GatewayError) {
        self.work.session = None;
        self.secrets.inputs = None;
        self.intent.outcome.last_error = Some(error);
        self.intent.route.take_if(|_| !self.intent.order.details.gateway_fixed);
        self.intent.route.iter_mut().for_each(|route| route.plugin = None);
    }

    fn close(&mut self, progress: Progress) -> Ending {
        self.work.progress = progress;
        self.work.failing = false;
        Ending::Answered
    }

    pub(super) fn give_up_on_hold(&mut self, reference: &str, cx: &Context<'_>) {
        if let Some(hold) = self.ledger.charge(reference) {
            let detail = format!("The gateway did not void a hold of {} that nobody wants.", hold.amount);
            self.open_review(ReviewReason::StrayHold, hold.id.uuid(), detail, cx);
        }
    }

    fn schedule_retry(&mut self, turn: &Turn, cx: &Context<'_>) {
        let work = &mut self.work;
        match &work.operation {
            Some(Operation { action: Action::Confirm, attempts, doubted_refusal: None, .. })
                if turn.is_operation() && *attempts <= PROMPT_CONFIRM_REPEATS =>
            {
                work.retry_at = cx.now + Duration::from_secs((attempts - 1).into());
                work.read_wanted = false;
            }
            // A repeat and the look-up that follows it are one try.
            Some(_) if work.read_wanted => {}
            _ => {
                work.retry_at = cx.now + super::wait_after(cx.schedule, work.tries);
                work.tries = work.tries.saturating_add(1);
            }
        }
    }
}

impl From<&GatewayError> for Failure {
    fn from(error: &GatewayError) -> Self {
        let gateway_code = match error {
            GatewayError::Rejected { gateway_code, .. } => gateway_code.clone(),
            _ => None,
        };
        Self { gateway_code, ..Self::processing_error(error.to_string()) }
    }
}
