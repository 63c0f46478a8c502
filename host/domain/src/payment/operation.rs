//! An attempt's talk with its gateway: the operation that can move money, the lease on a call, and what comes of one.

use std::{mem, time::Duration};

use apipay_gateway::{CancelReason, ChargeAmount, GatewayError, Observation, Params, PluginRef, RepeatWindows};
use apipay_types::{AttemptId, OperationId, Timestamp, TransactionId};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Context, is_default};

/// An attempt makes one call at a time, so that an old answer is never applied over a newer one.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum AttemptState {
    #[default]
    Idle,
    /// A look-up is out. It gives way to an operation.
    Reading(Lease),
    Sending(Operation, Lease),
    /// The operation was sent, and nobody knows what came of it.
    Unknown(Operation),
    /// A look-up is out to learn that.
    Resolving(Operation, Lease),
}

impl AttemptState {
    pub fn operation(&self) -> Option<&Operation> {
        match self {
            Self::Sending(operation, _) | Self::Unknown(operation) | Self::Resolving(operation, _) => Some(operation),
            Self::Idle | Self::Reading(_) => None,
        }
    }

    pub fn operation_mut(&mut self) -> Option<&mut Operation> {
        match self {
            Self::Sending(operation, _) | Self::Unknown(operation) | Self::Resolving(operation, _) => Some(operation),
            Self::Idle | Self::Reading(_) => None,
        }
    }

    pub fn lease(&self) -> Option<Lease> {
        match self {
            Self::Reading(lease) | Self::Sending(_, lease) | Self::Resolving(_, lease) => Some(*lease),
            Self::Idle | Self::Unknown(_) => None,
        }
    }

    /// Its outcome is known. A lease that is out stays.
    pub(crate) fn take_operation(&mut self) -> Option<Operation> {
        match mem::replace(self, self.lease().map_or(Self::Idle, Self::Reading)) {
            Self::Sending(operation, _) | Self::Unknown(operation) | Self::Resolving(operation, _) => Some(operation),
            Self::Idle | Self::Reading(_) => None,
        }
    }

    pub(crate) fn end_lease(&mut self) {
        *self = self.take_operation().map_or(Self::Idle, Self::Unknown);
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Operation {
    /// Also its idempotency key at the gateway.
    pub id: OperationId,
    pub action: Action,
    /// The version that first sent it, if that is not the one that began the attempt.
    pub plugin: Option<PluginRef>,
    pub started_at: Timestamp,
    /// How many times it has been sent.
    #[serde(rename = "attempts")]
    pub sends: u32,
    /// Set once its outcome is unknown: the end of the last lease under which a request may have left.
    pub lost_until: Option<Timestamp>,
    /// The plugin's claim that nothing was done, when the gateway had accepted one of its writes. It stands once a
    /// look-up agrees.
    #[serde(default, skip_serializing_if = "is_default")]
    pub doubted_refusal: Option<GatewayError>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Create,
    Confirm,
    Capture(ChargeAmount),
    Cancel(CancelReason),
    Refund {
        #[serde(rename = "leg")]
        part: TransactionId,
        target: ChargeAmount,
    },
}

impl Operation {
    /// Whether sending it again at `now` cannot move money twice.
    pub fn is_repeatable(&self, windows: RepeatWindows, now: Timestamp) -> bool {
        let seconds = match self.action {
            Action::Create => windows.create,
            Action::Confirm => windows.confirm,
            Action::Capture(_) => windows.capture,
            Action::Cancel(_) => windows.cancel,
            Action::Refund { .. } => windows.refund,
        };
        seconds > 0 && now < self.started_at + Duration::from_secs(seconds.into())
    }

    /// Whether the gateway can no longer be at work on it. Every request of a refused call has had its answer.
    pub(crate) fn is_overdue(&self, cx: &Context<'_>) -> bool {
        self.doubted_refusal.is_some() || self.lost_until.is_some_and(|until| until + cx.lost_call_wait <= cx.now)
    }

    /// Notes that a request may have left by `until`, and has had no answer.
    pub(crate) fn lose(&mut self, until: Timestamp) {
        (self.lost_until, self.doubted_refusal) = (Some(until), None);
    }

    /// Whether it takes the buyer's money, as opposed to acting on money already taken.
    pub(crate) fn takes_payment(&self) -> bool {
        matches!(self.action, Action::Create | Action::Confirm)
    }
}

/// The right to talk to the gateway about an attempt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lease {
    pub token: Uuid,
    /// No request may leave after this time, when the attempt is another's to settle.
    pub until: Timestamp,
}

/// A call that may be made once its lease is committed.
#[derive(Clone, Debug)]
pub struct LeasedCall {
    pub attempt_id: AttemptId,
    pub lease: Lease,
    pub(crate) purpose: Purpose,
}

impl LeasedCall {
    pub fn is_operation(&self) -> bool {
        matches!(self.purpose, Purpose::Operate)
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Purpose {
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

/// What came of a call.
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

/// How a call ended, for whoever asked for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CallOutcome {
    /// The gateway answered, and the payment shows what it said.
    Answered,
    /// The gateway surely did nothing.
    NothingDone(GatewayError),
    /// A look-up showed that an earlier call, refused with this error, did nothing.
    RefusalUpheld(GatewayError),
    /// Nothing was learnt. The hub keeps asking where it must.
    Unknown(GatewayError),
    /// Another call has been leased since, so the answer may be out of date and was left aside.
    Stale,
}

/// What a request needs next.
#[derive(Debug)]
pub enum NextStep {
    Call(LeasedCall),
    /// Nothing: the payment as it stands is the answer.
    Done,
    /// Another call is out, and nothing was changed. Ask again when it has ended.
    Busy,
    /// What was changed stands, and the rest waits for another call to end.
    Queued,
}

/// Where an observation came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The gateway's answer to the payment's operation.
    Answer,
    /// A look-up that was told of the operation, if there is one, and of whether that was overdue.
    Read { overdue: bool },
    /// A webhook, or a person.
    Elsewhere,
}
