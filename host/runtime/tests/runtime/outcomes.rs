//! What a plugin claims, against what the host saw.

use std::{future::pending, sync::Arc, time::Duration};

use apipay_gateway::Reply;
use apipay_runtime::{Fault, HttpRequest, Transport, TransportError};
use apipay_types::IntentId;
use async_trait::async_trait;

use crate::support::*;

#[tokio::test]
async fn a_claim_that_nothing_happened_needs_the_requests_to_agree() {
    let bench = Bench::new().await;
    let lost = || Err(TransportError::NoAnswer("reset".into()));
    let unsent = || Err(TransportError::NotSent("refused".into()));
    let claims = ["rejected", "unsupported", "unavailable", "unknown"];
    let (only_refusals, nothing) = (["rejected", "unsupported", "unknown", "unknown"], ["unknown"; 4]);
    for (answers, expected) in [
        (vec![], claims),
        (vec![unsent()], claims),
        (vec![Err(TransportError::Denied("blocked".into()))], claims),
        (vec![answer(400, ""), answer(499, "")], claims),
        (vec![answer(200, "")], only_refusals),
        (vec![answer(302, ""), unsent()], only_refusals),
        (vec![answer(202, "")], nothing),
        (vec![answer(500, "")], nothing),
        (vec![lost(), answer(400, "")], nothing),
        (vec![answer(429, ""), answer(503, "")], nothing),
    ] {
        for (claim, expected) in claims.into_iter().zip(expected) {
            bench.will_answer(answers.clone());
            let report = bench.run(&format!("send:{}+{claim}", answers.len())).await;
            assert_eq!((error_kind(&report), &report.fault), (expected, &None), "{claim} after {answers:?}");
        }
    }
}

#[tokio::test]
async fn the_report_tells_whether_the_gateway_accepted_a_write() {
    let bench = Bench::new().await;
    for (method, statuses, accepted) in [
        ("post", [201, 401], true),
        ("DELETE", [400, 303], true),
        ("POST", [400, 401], false),
        ("GET", [200, 401], false),
    ] {
        bench.will_answer(statuses.map(|status| answer(status, "")));
        let report = bench.call(pay("send:2+rejected", &[("method", method)])).await;
        assert_eq!(report.write_accepted, accepted, "{method} {statuses:?}");
    }
}

#[tokio::test]
async fn a_fault_is_unknown_once_a_request_has_left() {
    let bench = Bench::new().await;
    for script in ["trap+approve", "allocate:70000+approve", "state", "redirect"] {
        assert_eq!(error_kind(&bench.run(script).await), "unavailable");
        bench.will_answer([Err(TransportError::NotSent("refused".into())), answer(400, "")]);
        assert_eq!(error_kind(&bench.run(&format!("send+{script}")).await), "unavailable");
        let report = bench.run(&format!("send+{script}")).await;
        assert_eq!((error_kind(&report), report.requests_sent), ("unknown", 1));
    }
}

struct Hanging;

#[async_trait]
impl Transport for Hanging {
    async fn send(&self, _: HttpRequest) -> Answer {
        pending().await
    }
}

#[tokio::test]
async fn a_request_cut_off_by_the_deadline_counts_as_sent() {
    let mut bench = Bench::new().await;
    (bench.env.transport, bench.env.timeout) = (Arc::new(Hanging), Duration::from_millis(20));
    // On a busy machine the deadline can come before the request does.
    let report = loop {
        let report = bench.run("send+approve").await;
        if !report.recording.exchanges.is_empty() {
            break report;
        }
    };
    assert_eq!((error_kind(&report), report.requests_sent, report.fault), ("unknown", 1, Some(Fault::Timeout)));
}

#[tokio::test]
async fn results_that_cannot_be_true_are_refused() {
    let bench = Bench::new().await;
    for (ending, value, reason) in [
        ("payment", IntentId::new().to_string().as_str(), "another payment"),
        ("redirect", "javascript:alert(1)", "https URL"),
        ("redirect", "http://localhost/pay", "https URL"),
        ("amount", "1000000000000", "an amount is over"),
        ("currency", "BITCOIN", "not an ISO 4217 currency"),
    ] {
        let report = bench.call(pay(ending, &[("value", value)])).await;
        assert_eq!(report.fault.as_ref().map(Fault::kind), Some("invalid_result"));
        assert_has(error(&report), reason);
    }
    for (ending, value) in [("redirect", "https://gateway.test/pay"), ("amount", "999999999999"), ("currency", "usd")] {
        assert_eq!(bench.call(pay(ending, &[("value", value)])).await.fault, None);
    }
}

#[tokio::test]
async fn a_time_past_the_calendar_becomes_one_that_can_be_stored() {
    let Ok(Reply::Observation(observation)) = Bench::new().await.run("forever").await.result else { panic!() };
    assert_eq!(observation.look_again.unwrap().until.to_rfc3339(), "9999-12-31T23:59:59.999+00:00");
}

#[tokio::test]
async fn capabilities_are_made_safe_to_compute_with() {
    let bench = Bench::new().await;
    let currencies = bench.runtime.capabilities(&bench.plugin, &bench.env.account).await.unwrap().unwrap().currencies;
    assert_eq!(currencies.iter().map(|rule| (&*rule.code, rule.multiple_of)).collect::<Vec<_>>(), [("CLP", 1)]);
}

#[tokio::test]
async fn a_crash_in_a_call_that_is_not_recorded_carries_its_cause() {
    let bench = Bench::new().await;
    let fault = bench.runtime.identify_webhook(&bench.plugin, webhook("say+trap")).await.unwrap_err();
    assert_eq!(fault.to_string(), "the plugin crashed: it panicked or threw an exception: last words");
}
