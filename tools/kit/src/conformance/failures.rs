//! When the gateway fails, the plugin neither traps nor makes up an outcome.

use apipay_gateway::{
    Call, ChargeStatus, FailureCode, GatewayError, InscriptionOutcome, Observation, Payment, Progress, RefundStatus,
    Reply, Source,
};
use serde_json::json;

use super::recording::{Answer, Texts};
use super::report::{Finding, Rule, flaw};
use super::script::{Outage, Sent};
use super::trial::{Bench, Run, Trial};

const PAGE: &str = "<html><body>Service Unavailable</body></html>";
const FIX: &str = "return `unknown`, as `send()?.success()?.json()?` does: the host will find out what happened";

type Mishap = (&'static str, Option<(u16, &'static str)>);

const RULES: [(&str, &[Mishap]); 3] = [
    ("timeouts", &[("no answer", None)]),
    ("server errors", &[("a 500", Some((500, r#"{"error":"internal"}"#))), ("a 502 page", Some((502, PAGE)))]),
    (
        "garbage answers",
        &[
            ("a 200 page", Some((200, PAGE))),
            ("an empty 200", Some((200, ""))),
            ("a 200 of {}", Some((200, "{}"))),
            ("a 200 cut short", Some((200, r#"{"id":"1","status":"appr"#))),
        ],
    ),
];

pub async fn check(bench: Bench<'_>, trials: &[Trial]) -> Vec<Rule> {
    let mut rules = RULES.map(|(name, _)| Rule::new(name, "no call sends a request"));
    for trial in trials {
        let normal = bench.run(trial, None).await;
        for (from, request) in normal.sent.iter().enumerate() {
            for (rule, (_, mishaps)) in rules.iter_mut().zip(RULES) {
                for &(mishap, answer) in mishaps {
                    let answer =
                        answer.map(|(status, body)| Answer { status, headers: Texts::new(), body: json!(body) });
                    let outage = Outage { from, answer };
                    let run = bench.run(trial, Some(outage.clone())).await;
                    rule.note(
                        format!("{}, with {mishap} to {request}", trial.name),
                        judge(trial, &normal, &outage, &run),
                    );
                }
            }
        }
    }
    rules.into()
}

fn judge(trial: &Trial, normal: &Run, outage: &Outage, run: &Run) -> Finding {
    run.stayed_in_bounds()?;
    let recorded = trial.exchanges.get(outage.from).and_then(|exchange| exchange.response.as_ref());
    let succeeded = outage.answer.as_ref().is_some_and(|answer| answer.status == 200);
    if succeeded && recorded.is_some_and(|answer| answer.body.is_null()) {
        // This gateway says yes with the status alone.
        return Ok(());
    }

    // What came before may be a log-in, and what follows a look for details.
    let is_last_write = normal.sent.iter().rposition(Sent::is_write) == Some(outage.from);
    let decisive = outage.from == 0 || is_last_write;
    if let Some(claim) = claim(&trial.call, run) {
        // A decline that an earlier answer gave still stands.
        let learnt_earlier = outage.from > 0 && Some(claim) == self::claim(&trial.call, normal);
        if !learnt_earlier || (decisive && claim != FAILED) {
            return flaw(format!("it reported that {claim}, which the gateway never said"), FIX);
        }
    }

    let may_have_moved_money = is_last_write && !trial.exchanges.is_empty() && trial.clone().operation().is_some();
    match run.result() {
        Err(error) if may_have_moved_money && !matches!(error, GatewayError::Unknown(_)) => {
            flaw(format!("it said that nothing was done ({error}), but the request had arrived"), FIX)
        }
        _ => Ok(()),
    }
}

const FAILED: &str = "the payment failed";

/// The outcome that a result asserts, beyond what the host knew.
fn claim(call: &Call, run: &Run) -> Option<&'static str> {
    match (run.result(), call.payment()) {
        (Ok(Reply::Observation(observation)), _) if gave_up_on_a_page(call, observation) => None,
        (Ok(Reply::Observation(observation)), Some(payment)) => observed_claim(payment, observation),
        (Ok(Reply::InscriptionFinished(InscriptionOutcome::Saved { .. })), _) => Some("the card was saved"),
        _ => None,
    }
}

/// Nobody can pay on a page that they were never given, so a plugin may end that attempt.
fn gave_up_on_a_page(call: &Call, observation: &Observation) -> bool {
    matches!(call, Call::CreatePayment { source: Source::Hosted, .. })
        && matches!(&observation.progress, Progress::Failed(failure) if failure.code == FailureCode::ProcessingError)
        && observation.charges.is_empty()
        && observation.refunds.is_empty()
}

fn observed_claim(payment: &Payment, observation: &Observation) -> Option<&'static str> {
    let paid = observation.charges.iter().any(|charge| {
        matches!(charge.status, ChargeStatus::Captured | ChargeStatus::Authorized)
            && !payment.charges.iter().any(|known| known.reference == charge.reference && known.status == charge.status)
    });
    let refunded = observation.refunds.iter().any(|refund| {
        refund.status != RefundStatus::Pending
            && refund.reference.as_ref().is_none_or(|reference| !payment.refund_references.contains(reference))
    });
    let claims = [
        (paid, "the buyer paid"),
        (refunded, "a refund was settled"),
        (matches!(observation.progress, Progress::Failed(_)), FAILED),
        (observation.not_performed, "the operation did not happen"),
    ];
    claims.into_iter().find_map(|(made, claim)| made.then_some(claim))
}
