//! What the hub cannot settle alone.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};
use uuid::Uuid;

use super::{Action, Context, Payment, anomalies::Anomaly};
use crate::{Amount, RefundId, ReviewId, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ReviewReason {
    UnknownOutcome,
    AmountMismatch,
    /// More has been refunded and charged back than was captured, or more has been reported than a payment keeps.
    Excess,
    SurplusRefundFailed,
    StrayHold,
    /// A look-up disagrees with what a person vouched for, or with an amount that has been counted.
    Contradicted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ReviewOutcome {
    Succeeded,
    Failed,
    Dismissed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub id: ReviewId,
    pub reason: ReviewReason,
    /// The operation, transaction, refund or intent in question. It has one open review at most for a reason.
    pub subject: Uuid,
    pub refund_id: Option<RefundId>,
    pub detail: String,
    pub resolution: Option<Resolution>,
    pub created_at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resolution {
    pub outcome: ReviewOutcome,
    pub gateway_reference: Option<String>,
    /// What the gateway's own records show for the charge, in the intent's currency.
    #[serde(default)]
    pub amount: Option<Amount>,
    pub note: Option<String>,
    /// None if the matter settled by itself.
    pub by: Option<String>,
    pub at: Timestamp,
}

impl Review {
    /// Whether it leaves no call for another review of this anomaly. One that settled by itself, or that a person
    /// answered in an earlier episode, does not.
    fn covers(&self, anomaly: &Anomaly) -> bool {
        self.is_about(anomaly)
            && self.resolution.as_ref().is_none_or(|resolution| {
                resolution.by.is_some() && anomaly.since.is_none_or(|since| since <= resolution.at)
            })
    }

    fn is_about(&self, anomaly: &Anomaly) -> bool {
        (self.reason, self.subject) == (anomaly.reason, anomaly.subject)
    }

    fn can_settle_by_itself(&self) -> bool {
        match self.reason {
            ReviewReason::UnknownOutcome | ReviewReason::Excess => true,
            ReviewReason::AmountMismatch => self.refund_id.is_none(),
            ReviewReason::SurplusRefundFailed | ReviewReason::StrayHold | ReviewReason::Contradicted => false,
        }
    }
}

impl Payment {
    pub(super) fn review_of(&self, reason: ReviewReason, subject: Uuid) -> Option<&Review> {
        self.reviews.iter().find(|review| review.reason == reason && review.subject == subject)
    }

    /// Opens a review of something that has just happened, unless it has had one.
    pub(super) fn open_review(&mut self, reason: ReviewReason, subject: Uuid, detail: String, cx: &Context<'_>) {
        self.review(Anomaly { reason, subject, detail, since: None }, cx);
    }

    pub(super) fn review_due_at(&self, cx: &Context<'_>) -> Option<Timestamp> {
        let unreviewed = self.unsettled(cx).filter(|anomaly| !self.is_reviewed(anomaly));
        unreviewed.filter_map(|anomaly| anomaly.since).min().map(|since| since + cx.review_after)
    }

    /// Opens the reviews that the payment calls for, and closes those whose anomaly has passed.
    pub(super) fn update_reviews(&mut self, cx: &Context<'_>) {
        self.work.stuck_since = match self.work.stuck_since {
            // A capture or cancel that is given up and begun anew is still the same episode.
            Some(since) if self.stuck_on(cx).is_some() || self.owes_capture_or_cancel() => Some(since),
            _ => self.stuck_on(cx).map(|_| cx.now),
        };
        let anomalies = self.anomalies(cx);
        for review in self.reviews.iter_mut().filter(|review| review.resolution.is_none()) {
            if review.can_settle_by_itself() && !anomalies.iter().any(|anomaly| review.is_about(anomaly)) {
                review.resolution = Some(Resolution {
                    outcome: ReviewOutcome::Dismissed,
                    gateway_reference: None,
                    amount: None,
                    note: Some("The gateway settled it.".to_owned()),
                    by: None,
                    at: cx.now,
                });
            }
        }
        for anomaly in anomalies {
            if anomaly.since.is_none_or(|since| since + cx.review_after <= cx.now) {
                self.review(anomaly, cx);
            }
        }
    }

    fn owes_capture_or_cancel(&self) -> bool {
        let owed = self.work.operation.as_ref().map(|operation| operation.action.clone()).or_else(|| self.chore());
        matches!(owed, Some(Action::Capture(_) | Action::Cancel(_)))
    }

    fn is_reviewed(&self, anomaly: &Anomaly) -> bool {
        self.reviews.iter().any(|review| review.covers(anomaly))
    }

    fn review(&mut self, anomaly: Anomaly, cx: &Context<'_>) {
        if !self.is_reviewed(&anomaly) {
            let Anomaly { reason, subject, detail, .. } = anomaly;
            let leg = self.ledger.transaction(subject.into());
            let refund_id = leg.and_then(|leg| leg.refund_id).or(self.ledger.refund(subject.into()).map(|r| r.id));
            let id = ReviewId::new();
            self.reviews.push(Review { id, reason, subject, refund_id, detail, resolution: None, created_at: cx.now });
        }
    }
}
