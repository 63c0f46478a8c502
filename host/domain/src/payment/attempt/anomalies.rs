//! What is wrong with an attempt as it stands, that may need a person.

use std::{collections::BTreeSet, time::Duration};

use apipay_gateway::Progress;
use apipay_types::{Money, Timestamp};
use uuid::Uuid;

use super::Attempt;
use crate::payment::{Context, MAX_OF_A_KIND, RefundOrigin, RefundStatus, ReviewReason, Status};

/// Longer than a gateway takes over a manual check of a card.
const LONGEST_DECISION: Duration = Duration::from_secs(7 * 24 * 3600);

pub(super) struct Anomaly {
    pub reason: ReviewReason,
    pub subject: Uuid,
    pub detail: String,
    /// When it began, for one that is given time to pass. The others need a person at once.
    pub since: Option<Timestamp>,
}

impl Anomaly {
    fn urgent(reason: ReviewReason, subject: impl Into<Uuid>, detail: String) -> Self {
        Self { reason, subject: subject.into(), detail, since: None }
    }

    fn unsettled(subject: impl Into<Uuid>, detail: String, since: Timestamp) -> Self {
        Self { reason: ReviewReason::UnknownOutcome, subject: subject.into(), detail, since: Some(since) }
    }
}

impl Attempt {
    pub(super) fn anomalies(&self, cx: &Context<'_>) -> Vec<Anomaly> {
        let surplus = self.activity.captured().filter_map(|charge| {
            Some(Anomaly::urgent(ReviewReason::AmountMismatch, charge.id, self.doubt_about(charge)?))
        });
        let failed_returns = self
            .activity
            .refunds
            .iter()
            .filter(|refund| refund.origin == RefundOrigin::Surplus && refund.status == RefundStatus::Failed)
            .map(|refund| {
                let detail = format!("A surplus payment of {} could not be refunded.", refund.amount);
                Anomaly::urgent(ReviewReason::SurplusRefundFailed, refund.id, detail)
            });
        let overflow = self.overflowed.then(|| {
            let detail = format!(
                "The gateway reports more than {MAX_OF_A_KIND} charges, refunds or chargebacks. The rest are not recorded."
            );
            Anomaly::urgent(ReviewReason::Excess, self.id, detail)
        });
        let amounts = self.mismatch().into_iter().chain(surplus).chain(self.excesses()).chain(overflow);
        amounts.chain(failed_returns).chain(self.unsettled(cx)).collect()
    }

    /// The anomalies that time may cure.
    pub(super) fn unsettled(&self, cx: &Context<'_>) -> impl Iterator<Item = Anomaly> {
        let stuck = self.stuck_on(cx).zip(self.schedule.stuck_since);
        let pending = self.activity.transactions.iter().filter(|part| part.is_pending_at_gateway()).map(|part| {
            let detail = format!("A refund of {} is still pending at the gateway.", part.amount);
            Anomaly::unsettled(part.id, detail, part.created_at)
        });
        stuck.map(|((subject, detail), since)| Anomaly::unsettled(subject, detail, since)).into_iter().chain(pending)
    }

    /// What the hub is trying to learn or do, and cannot.
    pub(crate) fn stuck_on(&self, cx: &Context<'_>) -> Option<(Uuid, String)> {
        if let Some(operation) = self.operation().filter(|operation| operation.lost_until.is_some()) {
            let action: &str = (&operation.action).into();
            let detail = match &operation.doubted_refusal {
                Some(refusal) => format!("The gateway accepted part of a {action} call, which then failed: {refusal}"),
                None => format!("The gateway has not said whether a {action} call took effect."),
            };
            return Some((operation.id.uuid(), detail));
        }
        if let Some(part) =
            self.activity.transactions.iter().find(|t| t.details.queued).filter(|_| self.schedule.failing)
        {
            return Some((part.id.uuid(), format!("A refund of {} could not be sent to the gateway.", part.amount)));
        }
        let detail = match self.status {
            Status::RequiresAction if self.intent.expires_at <= cx.now => {
                "It is past its time and could not be closed."
            }
            Status::Processing if self.schedule.failing => "The gateway does not answer about it.",
            Status::Processing if self.progress == Progress::Completed && self.activity.transactions.is_empty() => {
                "The gateway calls it complete and shows no charge."
            }
            Status::Processing
                if self.progress == Progress::Processing
                    && self.payable_until.unwrap_or(self.created_at) + LONGEST_DECISION <= cx.now =>
            {
                "The gateway has not decided on it in a week."
            }
            _ => return None,
        };
        Some((self.id.uuid(), detail.to_owned()))
    }

    fn mismatch(&self) -> Option<Anomaly> {
        let complete = self.status == Status::Processing && self.progress == Progress::Completed;
        if !complete || self.hold().is_some() || self.intent.ended {
            return None;
        }
        let amounts: Vec<_> = self.charges_with_money().map(|charge| charge.amount.to_string()).collect();
        (!amounts.is_empty()).then(|| {
            let detail = format!("It is for {}, and the gateway reports {}.", self.intent.amount, amounts.join(" + "));
            Anomaly::urgent(ReviewReason::AmountMismatch, self.id, detail)
        })
    }

    /// The latest of the refunds and chargebacks of each charge stands for them all.
    fn excesses(&self) -> impl Iterator<Item = Anomaly> {
        let mut seen = BTreeSet::new();
        self.activity.transactions.iter().rev().filter_map(move |taking| {
            let reference = taking.details.charge_reference.as_deref().filter(|reference| seen.insert(*reference))?;
            let charge = self
                .activity
                .captured()
                .find(|c| c.reference() == reference && c.amount.currency == taking.amount.currency);
            let captured = Money { amount: charge.map(|c| c.amount.amount).unwrap_or_default(), ..taking.amount };
            let taken = Money { amount: self.activity.taken_back(reference), ..taking.amount };
            (taken.amount > captured.amount).then(|| {
                let detail = format!("Refunds and chargebacks take {taken} from a charge of {captured}.");
                Anomaly::urgent(ReviewReason::Excess, taking.id, detail)
            })
        })
    }
}
