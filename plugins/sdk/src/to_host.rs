//! Hands a result to the host: as the interface's record, and as annotations for what that has no field for.

use crate::wit::{annotations, types};
use crate::{Charge, Failure, InscriptionOutcome, Notice, Observation, Progress, Refund};

pub fn observation(seen: Observation) -> types::Observation {
    if let Progress::Failed(failure) = &seen.progress {
        annotate(None, failure);
    }
    types::Observation {
        payment_id: seen.payment_id,
        gateway_reference: seen.gateway_reference,
        progress: progress(seen.progress),
        charges: seen.charges.into_iter().map(charge).collect(),
        refunds: seen.refunds.into_iter().map(refund).collect(),
        disputes: seen.disputes,
        references: seen.references,
        state: seen.state,
        look_again: seen.look_again,
        not_performed: seen.not_performed,
    }
}

pub fn notices(notices: Vec<Notice>) -> Vec<types::Notice> {
    let notice = |notice: Notice| types::Notice { hint: notice.hint, observation: notice.observation.map(observation) };
    notices.into_iter().map(notice).collect()
}

pub fn inscription_outcome(outcome: InscriptionOutcome) -> types::InscriptionOutcome {
    match outcome {
        InscriptionOutcome::Pending => types::InscriptionOutcome::Pending,
        InscriptionOutcome::Saved(card) => types::InscriptionOutcome::Saved(card),
        InscriptionOutcome::Failed(why) => types::InscriptionOutcome::Failed(failure(why)),
        InscriptionOutcome::Canceled => types::InscriptionOutcome::Canceled,
        InscriptionOutcome::Expired => types::InscriptionOutcome::Expired,
    }
}

fn progress(progress: Progress) -> types::Progress {
    match progress {
        Progress::Undetermined => types::Progress::Undetermined,
        Progress::AwaitingBuyer(action) => types::Progress::AwaitingBuyer(action),
        Progress::Processing => types::Progress::Processing,
        Progress::Completed => types::Progress::Completed,
        Progress::Failed(why) => types::Progress::Failed(failure(why)),
        Progress::Canceled => types::Progress::Canceled,
        Progress::Expired => types::Progress::Expired,
    }
}

fn charge(charge: Charge) -> types::Charge {
    if let Some(failure) = &charge.failure {
        annotate(Some(&charge.reference), failure);
    }
    types::Charge {
        reference: charge.reference,
        status: charge.status,
        raw_status: charge.raw_status,
        amount: charge.amount,
        refunded_total_minor: charge.refunded_total_minor,
        partial_refunds: charge.partial_refunds,
        card: charge.card,
        receipt: charge.receipt,
        failure: charge.failure.map(failure),
        capture_before: charge.capture_before,
    }
}

fn refund(refund: Refund) -> types::Refund {
    let Refund { reference, operation_id, charge_reference, status, raw_status, amount, failure: why } = refund;
    types::Refund { reference, operation_id, charge_reference, status, raw_status, amount, failure: why.map(failure) }
}

fn failure(Failure { code, message, gateway_code, .. }: Failure) -> types::Failure {
    types::Failure { code, message, gateway_code }
}

fn annotate(charge_reference: Option<&str>, failure: &Failure) {
    if failure.advice.is_some() || failure.network_code.is_some() {
        annotations::decline(charge_reference, failure.advice, failure.network_code.as_deref());
    }
}
