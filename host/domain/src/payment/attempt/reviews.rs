//! Opening the reviews that an attempt calls for, and closing those that it no longer does.

use apipay_types::{ReviewId, Timestamp};
use uuid::Uuid;

use super::{Attempt, anomalies::Anomaly};
use crate::payment::{Action, Context, Resolution, Review, ReviewOutcome, ReviewReason};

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
            ReviewReason::SurplusRefundFailed
            | ReviewReason::SurplusNotRefundable
            | ReviewReason::StrayHold
            | ReviewReason::Contradicted => false,
        }
    }
}

impl Attempt {
    pub(crate) fn review_of(&self, reason: ReviewReason, subject: Uuid) -> Option<&Review> {
        self.reviews.iter().find(|review| review.reason == reason && review.subject == subject)
    }

    /// Opens a review of something that has just happened, unless it has had one.
    pub(crate) fn open_review(&mut self, reason: ReviewReason, subject: Uuid, detail: String, cx: &Context<'_>) {
        self.review(Anomaly { reason, subject, detail, since: None }, cx);
    }

    pub(crate) fn review_due_at(&self, cx: &Context<'_>) -> Option<Timestamp> {
        let unreviewed = self.unsettled(cx).filter(|anomaly| !self.is_reviewed(anomaly));
        unreviewed.filter_map(|anomaly| anomaly.since).min().map(|since| since + cx.review_after)
    }

    /// Opens the reviews that the payment calls for, and closes those whose anomaly has passed.
    pub(crate) fn update_reviews(&mut self, cx: &Context<'_>) {
        self.schedule.stuck_since = match self.schedule.stuck_since {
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
        let owed = self.operation().map(|operation| operation.action.clone()).or_else(|| self.pending_action());
        matches!(owed, Some(Action::Capture(_) | Action::Cancel(_)))
    }

    fn is_reviewed(&self, anomaly: &Anomaly) -> bool {
        self.reviews.iter().any(|review| review.covers(anomaly))
    }

    fn review(&mut self, anomaly: Anomaly, cx: &Context<'_>) {
        if !self.is_reviewed(&anomaly) {
            let Anomaly { reason, subject, detail, .. } = anomaly;
            let part = self.activity.transaction(subject.into());
            let refund_id = part.and_then(|part| part.refund_id).or(self.activity.refund(subject.into()).map(|r| r.id));
            let id = ReviewId::new();
            self.reviews.push(Review { id, reason, subject, refund_id, detail, resolution: None, created_at: cx.now });
        }
    }
}
