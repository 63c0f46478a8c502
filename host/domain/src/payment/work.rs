//! The hub's own notes on a payment: what it has asked of the gateway, and what it is waiting for.

use std::{collections::BTreeSet, fmt, time::Duration};

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::is_default;
use crate::{
    Amount, OperationId, Timestamp, TransactionId,
    gateway::{
        CancelReason, Capabilities, ChargeAmount, GatewayError, LookAgain, Params, PluginRef, Progress, RepeatWindows,
        Source,
    },
};

/// The time and the settings under which a payment is changed.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    pub now: Timestamp,
    /// How long a turn at the gateway may last.
    pub lease: Duration,
    /// How long a gateway may go on working on a request after the hub has stopped waiting for it.
    pub lost_call_wait: Duration,
    /// The waits between tries.
    pub schedule: &'a [Duration],
    pub review_after: Duration,
    pub refund_surplus: bool,
}

/// The wait that follows `tries` earlier ones. The schedule's last repeats.
pub fn wait_after(schedule: &[Duration], tries: u32) -> Duration {
    schedule.get(tries as usize).or(schedule.last()).copied().unwrap_or(Duration::from_secs(60))
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    /// Set while the gateway holds, or may hold, this payment.
    #[serde(skip_serializing_if = "is_default")]
    pub session: Option<Session>,
    /// The one call that can move money and has no known outcome.
    #[serde(skip_serializing_if = "is_default")]
    pub operation: Option<Operation>,
    #[serde(skip_serializing_if = "is_default")]
    pub lease: Option<Lease>,
    /// The gateway's last word on the payment as a whole.
    #[serde(skip_serializing_if = "is_default")]
    pub progress: Progress,
    /// The ids by which webhooks name this payment.
    #[serde(skip_serializing_if = "is_default")]
    pub references: BTreeSet<String>,
    /// The lower amount that a capture asked for, which then counts as paying in full.
    #[serde(skip_serializing_if = "is_default")]
    pub capture_amount: Option<Amount>,
    /// A cancel that could not be sent when it was asked for.
    #[serde(skip_serializing_if = "is_default")]
    pub cancel_requested: bool,
    /// The surplus charges to which the tenant's policy has been applied.
    #[serde(skip_serializing_if = "is_default")]
    pub surplus_seen: BTreeSet<TransactionId>,
    #[serde(skip_serializing_if = "is_default")]
    pub read_wanted: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub last_read_at: Option<Timestamp>,
    #[serde(skip_serializing_if = "is_default")]
    pub look_again: Option<LookAgain>,
    /// The turns since the payment last moved, which set the wait before the next.
    #[serde(skip_serializing_if = "is_default")]
    pub tries: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub retry_at: Timestamp,
    /// The last turn ended in an error, so even urgent work waits for `retry_at`.
    #[serde(skip_serializing_if = "is_default")]
    pub failing: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub stuck_since: Option<Timestamp>,
    /// Until when the hub goes on asking about a payment that a person has decided.
    #[serde(skip_serializing_if = "is_default")]
    pub watch_until: Option<Timestamp>,
    /// The buyer came back, and no look-up has been answered since.
    #[serde(skip_serializing_if = "is_default")]
    pub return_unread: bool,
    /// The gateway has reported money past the most transactions that a payment keeps.
    #[serde(skip_serializing_if = "is_default")]
    pub overflowed: bool,
}

/// What stays the same in every call about the payment, whatever changes in the hub meanwhile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Session {
    pub order_id: OperationId,
    pub opened_at: Timestamp,
    pub terms: Terms,
}

/// What the account could do when the payment began.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub partial_capture: bool,
    pub commits_on_return: bool,
    pub repeat_windows: RepeatWindows,
}

impl From<&Capabilities> for Terms {
    fn from(&Capabilities { partial_capture, commits_on_return, repeat_windows, .. }: &Capabilities) -> Self {
        Self { partial_capture, commits_on_return, repeat_windows }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Operation {
    /// Also its idempotency key at the gateway.
    pub id: OperationId,
    pub action: Action,
    /// The version that first sent it, if that is not the one that began the payment.
    pub plugin: Option<PluginRef>,
    pub started_at: Timestamp,
    pub attempts: u32,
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
    Refund { leg: TransactionId, target: ChargeAmount },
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
    pub(super) fn is_overdue(&self, cx: &Context<'_>) -> bool {
        self.doubted_refusal.is_some() || self.lost_until.is_some_and(|until| until + cx.lost_call_wait <= cx.now)
    }

    /// Notes that a request may have left by `until`, and has had no answer.
    pub(super) fn lose(&mut self, until: Timestamp) {
        (self.lost_until, self.doubted_refusal) = (Some(until), None);
    }

    /// Whether it takes the buyer's money, as opposed to acting on money already taken.
    pub(super) fn takes_payment(&self) -> bool {
        matches!(self.action, Action::Create | Action::Confirm)
    }
}

/// The right to talk to the gateway about this payment. Turns are taken one at a time, so that an old
/// answer is never applied over a newer one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lease {
    pub token: Uuid,
    pub until: Timestamp,
    /// It covers a call that can move money. A mere read gives way to one of those.
    pub operating: bool,
}

/// What is stored only encrypted.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Secrets {
    pub client_secret: String,
    /// Proves that a browser at the hub's return URL was sent there for this payment.
    pub return_token: String,
    pub inputs: Option<Inputs>,
    /// What the browser brought back, while a confirm is unsettled.
    pub returned: Params,
    pub gateway_state: Option<String>,
}

/// What the payment was opened with.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Inputs {
    pub source: Source,
    pub params: Params,
    pub return_url: String,
    pub test_page_url: Option<String>,
}

impl fmt::Debug for Secrets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("[REDACTED]")
    }
}
