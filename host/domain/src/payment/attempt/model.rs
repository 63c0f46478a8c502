//! What an attempt is made of.

use std::{collections::BTreeSet, fmt, net::IpAddr};

use apipay_gateway::{
    Capabilities, CardUse, Failure, GatewayError, LookAgain, NextAction, Params, Payer, PluginRef, Progress,
    RepeatWindows, Source,
};
use apipay_types::{Amount, AttemptId, Money, OperationId, Timestamp, TransactionId};
use serde::{Deserialize, Serialize};

use crate::payment::{
    Activity, AttemptState, CaptureMethod, Operation, Review, Route, Status, Transaction, TransactionStatus, Way,
    is_default,
};
use crate::routing::Strategy;

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub id: AttemptId,
    /// From 1.
    pub number: u32,
    /// One that has ended unpaid still becomes `SUCCEEDED` if its money comes while the intent is open.
    pub status: Status,
    pub role: Role,
    pub state: AttemptState,
    pub schedule: Schedule,
    pub route: Route,
    /// The version that began it.
    pub plugin: PluginRef,
    pub setup: Setup,
    pub secrets: AttemptSecrets,
    pub intent: IntentFacts,
    /// Why the gateway surely did nothing. Such an attempt uses up no try.
    pub rejection: Option<GatewayError>,
    /// The gateway's last word on the attempt as a whole.
    pub progress: Progress,
    pub next_action: Option<NextAction>,
    /// The buyer was given instructions to pay elsewhere.
    pub instructed: bool,
    /// The deadline of what the buyer has taken to pay later. It holds after they have left the attempt.
    pub payable_until: Option<Timestamp>,
    pub gateway_reference: Option<String>,
    /// The ids by which webhooks name it.
    pub references: BTreeSet<String>,
    pub activity: Activity,
    pub reviews: Vec<Review>,
    /// The lower amount that a capture asked for, which then counts as paying in full.
    pub capture_amount: Option<Amount>,
    /// A cancel that could not be sent when it was asked for.
    pub cancel_requested: bool,
    /// The surplus charges to which the tenant's policy has been applied.
    pub surplus_seen: BTreeSet<TransactionId>,
    /// The buyer came back, and no look-up has been answered since.
    pub return_unread: bool,
    /// The gateway has reported money past the most transactions that an attempt keeps.
    pub overflowed: bool,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// The buyer is paying with it, or was when it ended.
    #[default]
    Current,
    /// The buyer wants another way to pay, and the gateway is being asked to close this one.
    Leaving,
    /// The intent has gone on without it. It is watched until it ends, and nothing is captured or committed on it.
    Left,
}

/// When the gateway is next asked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Schedule {
    pub read_wanted: bool,
    pub last_read_at: Option<Timestamp>,
    pub look_again: Option<LookAgain>,
    /// The calls since the attempt last moved, which set the wait before the next.
    pub tries: u32,
    pub retry_at: Timestamp,
    /// The last call ended in an error, so even urgent work waits for `retry_at`.
    pub failing: bool,
    pub stuck_since: Option<Timestamp>,
    /// Until when the hub goes on asking about an attempt that it ended without the gateway's word.
    pub watch_until: Option<Timestamp>,
}

/// What stays the same for the whole attempt, whatever changes in the hub or the order meanwhile.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// The gateway's order number, and the id of the operation that opens it.
    pub order_id: OperationId,
    pub capabilities: CapabilitySnapshot,
    pub payer: Payer,
    pub installments: Option<u8>,
    /// The one that was named. A token and a saved card need none.
    pub method: Option<String>,
    /// The intent's limit when the attempt was made. With none, the intent ends as this attempt does.
    pub max_attempts: Option<u8>,
    pub reason: RoutingReason,
}

/// Why the attempt went to its gateway.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoutingReason {
    #[default]
    NotRecorded,
    Merchant,
    Buyer,
    SavedCard,
    OnlyFit,
    Rule {
        name: String,
        strategy: Strategy,
        reason: String,
    },
}

/// What the account could do when the attempt began.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CapabilitySnapshot {
    pub partial_capture: bool,
    pub commits_on_return: bool,
    pub repeat_windows: RepeatWindows,
}

impl From<&Capabilities> for CapabilitySnapshot {
    fn from(&Capabilities { partial_capture, commits_on_return, repeat_windows, .. }: &Capabilities) -> Self {
        Self { partial_capture, commits_on_return, repeat_windows }
    }
}

/// What the attempt's rules need of its intent. It is derived, and not stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct IntentFacts {
    pub amount: Money,
    pub capture_method: CaptureMethod,
    /// Or the attempt's own deadline, if that is later.
    pub expires_at: Timestamp,
    /// New money is surplus.
    pub ended: bool,
    /// The current attempt has the amount on hold.
    pub held: bool,
    /// A person has vouched for a charge, on any attempt, that its gateway has not reported.
    pub vouched_for: bool,
}

/// What is stored only encrypted.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct AttemptSecrets {
    pub inputs: Inputs,
    /// What the browser brought back, while a confirm is unsettled.
    pub returned: Params,
    pub gateway_state: Option<String>,
}

/// What the attempt was opened with.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Inputs {
    pub source: Source,
    pub params: Params,
    pub return_url: String,
    pub test_page_url: Option<String>,
    /// The values of the method's fields.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fields: Params,
    #[serde(default, skip_serializing_if = "is_default")]
    pub card_use: Option<CardUse>,
    /// The confirm's, which stands in for the order's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub buyer_ip: Option<IpAddr>,
    /// That of the hub's checkout, for an order that has none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub locale: Option<String>,
}

impl fmt::Debug for AttemptSecrets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("[REDACTED]")
    }
}

/// The gateway chosen for an attempt, and what it is given.
#[derive(Clone)]
pub struct NewAttempt {
    pub route: Route,
    pub plugin: PluginRef,
    pub setup: Setup,
    pub inputs: Inputs,
}

impl Attempt {
    pub fn new(id: AttemptId, number: u32, new: NewAttempt, intent: IntentFacts, now: Timestamp) -> Self {
        Self {
            id,
            number,
            status: Status::Processing,
            role: Role::Current,
            state: AttemptState::Idle,
            schedule: Schedule::default(),
            route: new.route,
            plugin: new.plugin,
            setup: new.setup,
            secrets: AttemptSecrets { inputs: new.inputs, returned: Params::new(), gateway_state: None },
            intent,
            rejection: None,
            progress: Progress::Undetermined,
            next_action: None,
            instructed: false,
            payable_until: None,
            gateway_reference: None,
            references: BTreeSet::new(),
            activity: Activity::default(),
            reviews: Vec::new(),
            capture_amount: None,
            cancel_requested: false,
            surplus_seen: BTreeSet::new(),
            return_unread: false,
            overflowed: false,
            created_at: now,
            updated_at: now,
        }
    }

    /// The one call that can move money and has no known outcome.
    pub fn operation(&self) -> Option<&Operation> {
        self.state.operation()
    }

    pub fn way(&self) -> Way<'_> {
        match self.secrets.inputs.source {
            Source::Hosted => Way::Hosted(self.setup.method.as_deref()),
            Source::Token(_) => Way::Token,
            Source::SavedCard(_) => Way::SavedCard,
        }
    }

    /// None where the buyer chooses on the gateway's page.
    pub fn method(&self) -> Option<&str> {
        self.way().method()
    }

    /// At most one attempt of an intent is.
    pub fn is_current(&self) -> bool {
        self.role != Role::Left && !self.status.is_final()
    }

    pub fn reached_gateway(&self) -> bool {
        self.rejection.is_none()
    }

    /// Why the gateway declined it.
    pub fn failure(&self) -> Option<&Failure> {
        match &self.progress {
            Progress::Failed(failure) if self.status == Status::Failed && self.reached_gateway() => Some(failure),
            _ => None,
        }
    }

    /// The charge whose card and receipt are shown: the one that paid, else the latest.
    pub fn leading_charge(&self) -> Option<&Transaction> {
        let counted = || self.activity.charges().filter(|charge| !charge.surplus);
        counted()
            .find(|charge| charge.status == TransactionStatus::Approved)
            .or_else(|| self.hold())
            .or_else(|| counted().last())
    }

    /// The authorization that covers the intent's amount, while it stands.
    pub fn hold(&self) -> Option<&Transaction> {
        let covers = |charge: &&Transaction| charge.amount == self.intent.amount;
        self.activity.charges().filter(covers).find(|charge| charge.status == TransactionStatus::Authorized)
    }

    pub fn amount_captured(&self) -> Amount {
        self.counted_charges().map(|charge| charge.amount.amount).sum()
    }

    pub fn amount_refunded(&self) -> Amount {
        self.counted_charges().map(|charge| self.activity.refunded(charge.reference())).sum()
    }

    pub fn amount_refundable(&self) -> Amount {
        let paid = self.status == Status::Succeeded;
        let returnable = self.counted_charges().filter(|charge| paid && !charge.details.not_refundable);
        returnable.map(|charge| self.activity.refundable(charge)).sum()
    }

    /// The buyer is back from the gateway, perhaps charged, and the gateway could not be read since.
    pub fn is_being_confirmed(&self) -> bool {
        let could_have_paid = !self.status.is_final() || self.role != Role::Current;
        self.return_unread && self.schedule.failing && could_have_paid && !self.intent.ended
    }

    /// The captured charges that go towards the intent's amount.
    pub(super) fn counted_charges(&self) -> impl Iterator<Item = &Transaction> {
        let currency = self.intent.amount.currency;
        self.activity.captured().filter(move |charge| !charge.surplus && charge.amount.currency == currency)
    }

    pub(crate) fn charges_with_money(&self) -> impl Iterator<Item = &Transaction> {
        self.activity.charges().filter(|charge| charge.status.has_money())
    }
}
