//! What is recorded, what is shown of it, and running it again.

use apipay_gateway::Call;
use apipay_runtime::{CallReport, Difference, Plugin, Recording};

use crate::support::*;

async fn replay(bench: &Bench, plugin: &Plugin, call: Call, report: &CallReport) -> Vec<Difference> {
    let stored: Recording = serde_json::from_str(&serde_json::to_string(&report.recording).unwrap()).unwrap();
    bench.runtime.replay(plugin, bench.env.account.clone(), call, &stored, &report.result).await.differences
}

/// The same payment with another script, as a changed plugin would treat it.
fn rewritten(original: &Call, script: &str, params: &[(&str, &str)]) -> Call {
    let mut call = pay(script, params);
    if let Call::CreatePayment { payment, .. } = &mut call {
        *payment = original.payment().unwrap().clone();
    }
    call
}

fn places(differences: &[Difference]) -> Vec<&str> {
    differences.iter().map(|difference| difference.place.as_str()).collect()
}

#[tokio::test]
async fn the_same_plugin_replays_with_no_difference_and_touches_nothing() {
    let bench = Bench::new().await;
    bench.will_answer([answer(201, [0xff, 0xfe]), answer(402, format!("bad key {API_KEY}"))]);
    let script =
        "recall+remember:3:600+recall+clock:2+random:16+hmac:sha512:signing_key:text+digest:sha1+send+send+approve";
    let call = pay(script, &[("text", "<signing_key>"), ("header.authorization", "<api_key>")]);
    let report = bench.call(call.clone()).await;
    assert_eq!(notes(&report).lines().count(), 8);
    bench.notes("forget", &[]).await;

    assert_eq!(replay(&bench, &bench.plugin, call, &report).await, []);
    assert_eq!(bench.requests().len(), 2);
    assert_eq!(bench.notes("recall", &[]).await, "None");
}

#[tokio::test]
async fn each_change_in_a_request_or_result_is_reported() {
    let bench = Bench::new().await;
    let call = pay("send:1+approve", &[("body", r#"{"amount": 1000, "session": "one"}"#)]);
    let report = bench.call(call.clone()).await;

    let params = [("body", r#"{"session": "two", "amount": 10}"#), ("method", "PUT"), ("value", "10")];
    let differences = replay(&bench, &bench.plugin, rewritten(&call, "send:2+amount", &params), &report).await;
    let expected = ["request 1 /body/amount", "request 1 /body/session", "request 1 /method", "request 2"];
    assert_eq!(places(&differences), [&expected[..], &["result /observation/charges/0/amount/amount"]].concat());
    assert_eq!((&*differences[0].recorded, &*differences[0].replayed), ("1000", "10"));
    assert_eq!((&*differences[1].recorded, &*differences[1].replayed), ("[REDACTED]", "[REDACTED]"));

    let differences = replay(&bench, &bench.plugin, rewritten(&call, "trap+approve", &[]), &report).await;
    assert_eq!(places(&differences), ["request 1", "result /error", "result /observation"]);
}

#[tokio::test]
async fn signing_another_message_is_a_difference() {
    let bench = Bench::new().await;
    let script = "hmac:sha256:signing_key:text+rejected";
    let report = bench.call(pay(script, &[("text", "a")])).await;
    assert_eq!(
        places(&replay(&bench, &bench.plugin, pay(script, &[("text", "b")]), &report).await),
        ["signature 1 input"]
    );
}

#[tokio::test]
async fn a_changed_message_does_not_change_what_its_signature_went_into() {
    let bench = Bench::new().await;
    let script = "hmac:sha256:signing_key:text+approve";
    let call = pay(script, &[("text", "a")]);
    let report = bench.call(call.clone()).await;
    let differences = replay(&bench, &bench.plugin, rewritten(&call, script, &[("text", "bb")]), &report).await;
    assert_eq!(places(&differences), ["signature 1 input"]);
    assert_has(&differences[0].recorded, "of 1 bytes");
    assert_has(&differences[0].replayed, "of 2 bytes");
}

#[tokio::test]
async fn a_form_and_a_query_differ_by_field() {
    let bench = Bench::new().await;
    let sent = |body, url| [("body", body), ("url", url)];
    let call = pay("send:1+approve", &sent("amount=1000&tag=a&tag=b&session=one", "https://gateway.test/a?x=1&y=2"));
    let report = bench.call(call.clone()).await;

    let changed = sent("tag=a&tag=c&amount=10&session=two", "https://gateway.test/a?x=1&y=3");
    let differences = replay(&bench, &bench.plugin, rewritten(&call, "send:1+approve", &changed), &report).await;
    let shown: Vec<_> =
        differences.iter().map(|one| format!("{}: {} {}", one.place, one.recorded, one.replayed)).collect();
    let expected = [
        "request 1 /body/amount: 1000 10",
        "request 1 /body/session: [REDACTED] [REDACTED]",
        "request 1 /body/tag/1: b c",
        "request 1 /query/y: 2 3",
    ];
    assert_eq!(shown, expected);
}

#[tokio::test]
async fn a_candidate_is_held_to_its_own_manifest() {
    let bench = Bench::new().await;
    let call = pay("send+approve", &[("url", "https://gateway.test/charges")]);
    let report = bench.call(call.clone()).await;
    let candidate = bench.runtime.compile(patched("gateway.test", "gateway.temp")).await.unwrap();
    let differences = replay(&bench, &candidate, call, &report).await;
    assert!(differences.iter().any(|difference| difference.replayed.contains("not declared")), "{differences:?}");
}

#[tokio::test]
async fn no_card_number_or_escape_code_is_recorded() {
    let bench = Bench::new().await;
    let card = "4242424242424242";
    bench.will_answer([answer(400, card), answer(400, [b"\xe1 ", card.as_bytes()].concat())]);
    let (url, text) = (format!("https://gateway.test/{card}"), format!("\x1b[2J {card}"));
    let params = [("url", url.as_str()), ("header.x-card", card), ("body", card), ("text", &text)];
    let report = bench.call(pay("send+send+say+rejected", &params)).await;

    let recorded = format!("{} {}", serde_json::to_string(&report.recording).unwrap(), error(&report));
    assert!(!recorded.contains(card) && !recorded.contains("\\u001b"), "{recorded}");
    let apipay_runtime::Outcome::Answered(binary) = &report.recording.exchanges[1].outcome else { panic!() };
    assert_eq!(binary.body.to_bytes(), b"\xe1 ************4242");
}

#[tokio::test]
async fn an_operator_sees_no_token_in_any_format() {
    let bench = Bench::new().await;
    bench.will_answer([
        answer(200, r#"{"access_token": "hide-me", "data": [{"Session": "hide-me"}], "status": "keep-json"}"#),
        answer(200, "<session>hide-me</session>"),
    ]);
    let params = [
        ("url", "https://gateway.test/a?session=hide-me&b=keep-query"),
        ("header.authorization", "Bearer hide-me"),
        ("body", "card%5Bsession%5D=hide-me&c=keep-form"),
    ];
    let recording =
        bench.call(pay("send:2+remember:9:60+recall+hmac:sha1:signing_key:text+approve", &params)).await.recording;

    let shown = recording.redacted(&bench.plugin.manifest().redact);
    assert_ne!(shown.signatures, recording.signatures);
    let shown = serde_json::to_string(&shown).unwrap();
    assert!(!shown.contains("hide-me") && !shown.contains("vvv"), "{shown}");
    ["keep-json", "keep-query", "keep-form"].iter().for_each(|kept| assert_has(&shown, kept));
}

#[test]
fn a_redirects_fields_are_hidden_as_a_forms_are() {
    let mut result = serde_json::json!({"fields": [["buyer:email", "a@shop.example"], ["order", "71"]]});
    apipay_runtime::redact_json(&mut result, &["buyer".to_owned()]);
    assert_eq!(result["fields"], serde_json::json!([["buyer:email", "[REDACTED]"], ["order", "71"]]));
}
