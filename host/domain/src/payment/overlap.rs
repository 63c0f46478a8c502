//! A plugin may find charges by the intent's id, and so report another attempt's as this one's. A charge belongs to the
//! attempt that recorded it first, and counts once.

use apipay_gateway::{Charge, Observation, Progress};

use super::{Action, Attempt, Origin, Payment, TransactionStatus};

impl Payment {
    /// Takes other attempts' charges out of what is reported for `attempt`, with all that follows from them.
    pub(super) fn leave_out_others(&self, attempt: &Attempt, observation: &mut Observation, origin: Origin) {
        let is_others = |charge: &Charge| self.is_another_attempts(attempt, charge, origin);
        let others: Vec<Charge> = observation.charges.extract_if(.., |charge| is_others(charge)).collect();
        let owned_elsewhere = |reference: &str| {
            others.iter().any(|charge| charge.reference == reference)
                || (attempt.activity.charge(reference).is_none()
                    && observation.charges.iter().all(|charge| charge.reference != reference)
                    && self.siblings(attempt, origin).any(|other| other.activity.charge(reference).is_some()))
        };
        observation.refunds.retain(|refund| !owned_elsewhere(&refund.charge_reference));
        observation.disputes.retain(|dispute| !owned_elsewhere(&dispute.charge_reference));
        observation.references.retain(|reference| !owned_elsewhere(reference));
        observation.gateway_reference.take_if(|reference| owned_elsewhere(reference));
        if others.is_empty() || observation.charges.iter().any(|own| is_alive(own.status.into())) {
            return;
        }
        let opening = attempt.operation().is_some_and(|operation| operation.action == Action::Create);
        let nothing_own = observation.charges.is_empty();
        observation.progress = match observation.progress.clone() {
            Progress::Completed | Progress::Processing if attempt.is_being_canceled() => Progress::Canceled,
            Progress::Completed | Progress::Processing => Progress::Undetermined,
            Progress::Failed(_) | Progress::Canceled | Progress::Expired if opening && nothing_own => {
                Progress::Undetermined
            }
            progress => progress,
        };
    }

    /// Some gateways give each of an intent's charges the same reference, so one that took no money reserves nothing.
    fn is_another_attempts(&self, attempt: &Attempt, reported: &Charge, origin: Origin) -> bool {
        let own = attempt.activity.charge(&reported.reference);
        if own.is_some_and(|own| is_alive(own.status)) {
            return false;
        }
        let just_made =
            origin == Origin::Answer && attempt.operation().is_some_and(|operation| operation.takes_payment());
        let old_news = own.is_none() && !just_made && !is_alive(reported.status.into());
        let mut theirs = self.siblings(attempt, origin).filter_map(|other| other.activity.charge(&reported.reference));
        theirs.any(|theirs| is_alive(theirs.status) || old_news)
    }

    /// The attempts whose charges this one may be told of. Two accounts can be one seller, whose searches find the
    /// charges of both; a signed event is of its own account.
    fn siblings<'a>(&'a self, attempt: &'a Attempt, origin: Origin) -> impl Iterator<Item = &'a Attempt> {
        self.attempts.iter().filter(move |other| {
            let same_seller = other.route.account_id == attempt.route.account_id
                || (origin != Origin::Elsewhere && other.plugin.id == attempt.plugin.id);
            other.id != attempt.id && same_seller
        })
    }
}

fn is_alive(status: TransactionStatus) -> bool {
    !matches!(status, TransactionStatus::Rejected | TransactionStatus::Voided)
}
