//! A plugin uses secrets where it may, and never learns them.

use std::sync::Arc;

use apipay_gateway::{Call, Reply, SecretUse, Verdict};
use apipay_runtime::{HttpResponse, Secret, TransportError};
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE, Engine as _};

use crate::support::*;

const SCRUBBED: &str = "{{secret:api_key}}";

fn change_secret(bench: &mut Bench, name: &str, change: impl FnOnce(&mut Secret)) {
    change(Arc::make_mut(&mut bench.env.secrets).get_mut(name).unwrap());
}

#[tokio::test]
async fn secrets_are_filled_in_on_the_wire_and_not_in_the_recording() {
    let bench = Bench::new().await;
    let params = [
        ("header.Authorization", "Bearer <api_key>"),
        ("basic.authorization", "<api_key>:"),
        ("body", "<api_key:json>|<api_key:form>"),
    ];
    let report = bench.call(pay("send+approve", &params)).await;

    let sent = &bench.requests()[0];
    let headers: Vec<_> = sent.headers.get_all("authorization").iter().map(|value| value.to_str().unwrap()).collect();
    assert_eq!(
        headers,
        [format!("Bearer {API_KEY}"), format!("Basic {}", BASE64_STANDARD.encode(format!("{API_KEY}:")))]
    );
    assert_eq!(sent.body, br#"key/with+odd \"chars\"&0123456789|key%2Fwith%2Bodd+%22chars%22%260123456789"#);
    let recorded = serde_json::to_string(&report.recording.exchanges).unwrap();
    assert_has(&recorded, "Bearer {{secret:api_key}}");
    assert_has(&recorded, "Basic base64({{secret:api_key}}:)");
    assert!(!recorded.contains("0123456789"));
}

#[tokio::test]
async fn requests_outside_the_manifest_are_denied_with_the_fix() {
    let bench = Bench::new().await;
    for (name, value, advice) in [
        ("url", "https://elsewhere.test/", "`test-origins`"),
        ("url", "https://gateway.test.elsewhere.test/", "not declared"),
        ("url", "https://gateway.test:8443/", "not declared"),
        ("url", "http://gateway.test/", "not declared"),
        ("url", "blob:https://gateway.test/x", "not declared"),
        ("url", "https://gateway.test@elsewhere.test/", "`basic` header"),
        ("url", "/charges", "not valid"),
        ("method", "TRACE", "must be GET"),
        ("header.X-Note", "<api_key>", r#"`header(\"x-note\")` among its `secret-uses`"#),
        ("body", "<signing_key>", "`body` among its `secret-uses`"),
        ("body", "<on_capabilities>", "does not allow"),
        ("header.X-Note", "a\r\nHost: elsewhere.test", "line break"),
        ("header.X Note", "a", "not a header name"),
        ("header.Host", "elsewhere.test", "may not set"),
        ("header.Content-Length", "1", "may not set"),
        ("header.RANGE", "bytes=0-3", "may not set"),
        ("header.Accept-Encoding", "gzip", "may not set"),
    ] {
        let notes = bench.notes("send", &[(name, value)]).await;
        assert_has(&notes, "Denied");
        assert_has(&notes, advice);
    }
    assert!(bench.requests().is_empty());
}

#[tokio::test]
async fn a_live_account_cannot_call_a_test_origin() {
    let mut bench = Bench::new().await;
    Arc::make_mut(&mut bench.env.account).livemode = true;
    assert_has(bench.notes("send", &[]).await, "`live-origins`");
}

#[tokio::test]
async fn a_secret_goes_only_where_it_was_entered_for() {
    let mut bench = Bench::new().await;
    let in_body = [("body", "<api_key>")];
    change_secret(&mut bench, "api_key", |secret| secret.uses = vec![SecretUse::Hmac]);
    assert_has(bench.notes("send", &in_body).await, "did not ask for `body`: enter it again");
    assert_has(bench.notes("hmac:sha256:api_key:text", &[]).await, "the manifest does not allow");
    change_secret(&mut bench, "api_key", |secret| {
        (secret.uses, secret.origins) = (vec![SecretUse::Body], vec!["https://earlier.test".into()]);
    });
    assert_has(bench.notes("send", &in_body).await, "did not ask for `https://gateway.test`");
    bench.env.secrets = Arc::default();
    assert_has(bench.notes("send", &in_body).await, "has no value");
    assert!(bench.requests().is_empty());
}

#[tokio::test]
async fn an_override_replaces_only_a_declared_origin() {
    let mut bench = Bench::new().await;
    bench.env.endpoint_override = Some("http://127.0.0.1:9".parse().unwrap());
    bench.notes("send", &[("url", "https://GATEWAY.test:443//elsewhere.test/a?b=c")]).await;
    assert_has(bench.notes("send", &[("url", "https://elsewhere.test/")]).await, "not declared");
    let urls: Vec<_> = bench.requests().iter().map(|request| request.url.to_string()).collect();
    assert_eq!(urls, ["http://127.0.0.1:9//elsewhere.test/a?b=c"]);
}

#[tokio::test]
async fn an_echo_is_scrubbed_however_it_is_encoded_and_whenever_it_was_sent() {
    let bench = Bench::new().await;
    let json = serde_json::to_string(API_KEY).unwrap();
    let mut echoes = vec![
        API_KEY.to_owned(),
        API_KEY.to_uppercase(),
        API_KEY.replace('+', " "),
        API_KEY[2..].to_owned(),
        hex::encode(API_KEY),
        json.replace('/', "\\/"),
        json.replace('&', "\\u0026"),
        serde_json::to_string(&json).unwrap(),
        "key%2fwith%2bodd%20%22chars%22%260123456789".into(),
        "key%2Fwith%2Bodd+%22chars%22%260123456789".into(),
        json,
    ];
    for user in ["", "a:", "abc:"] {
        echoes.extend([BASE64_STANDARD, BASE64_URL_SAFE].map(|engine| engine.encode(format!("{user}{API_KEY}!"))));
    }
    for echo in echoes {
        let headers = vec![("X-Echo".into(), echo.clone())];
        bench.will_answer([Ok(HttpResponse { status: 200, headers, body: echo.clone().into() })]);
        let notes = bench.notes("send", &[]).await;
        assert_eq!(notes.matches(SCRUBBED).count(), 2, "{echo} came through as {notes}");
        let left = notes.replace(SCRUBBED, "").len() - r#"200  [("x-echo", "")]"#.len();
        assert!(left <= 28, "{echo} came through as {notes}");
    }
    bench.will_answer([Err(TransportError::NoAnswer(format!("bad status line {API_KEY}")))]);
    assert_has(bench.notes("send", &[]).await, &format!("bad status line {SCRUBBED}"));
}

#[tokio::test]
async fn a_short_secret_is_scrubbed_only_from_the_call_that_sent_it() {
    let mut bench = Bench::new().await;
    change_secret(&mut bench, "api_key", |secret| secret.value = "1000".into());
    bench.will_answer([answer(200, "1000"), answer(200, "1000 MTAwMDo=")]);
    assert_eq!(bench.notes("send", &[]).await, "200 1000 []");
    let notes = bench.notes("send", &[("basic.authorization", "<api_key>:")]).await;
    assert_eq!(notes, format!("200 {SCRUBBED} {SCRUBBED}= []"));
}

#[tokio::test]
async fn a_compressed_answer_never_reaches_the_plugin() {
    let bench = Bench::new().await;
    let headers = vec![("Content-Encoding".into(), "gzip".into())];
    bench.will_answer([Ok(HttpResponse { status: 200, headers, body: vec![0x1f, 0x8b] })]);
    assert_has(bench.notes("send", &[]).await, "NoAnswer(\"the answer is compressed");
    assert_eq!(bench.requests()[0].headers["accept-encoding"], "identity");
}

/// The values are test case 2 of RFC 2202 and RFC 4231.
#[tokio::test]
async fn hmacs_match_the_published_vectors_in_each_key_format() {
    let mut bench = Bench::new().await;
    let text = [("text", "what do ya want for nothing?")];
    for (format, key) in [("text", SIGNING_KEY), ("hex", "4A656665"), ("base64", "SmVmZQ=="), ("base64", "SmVmZQ")] {
        change_secret(&mut bench, "signing_key", |secret| secret.value = key.into());
        for (algorithm, start) in [("sha1", "effcdf6ae5eb"), ("sha256", "5bdcc146bf60"), ("sha512", "164b7a7bfcf8")] {
            assert!(bench.notes(&format!("hmac:{algorithm}:signing_key:{format}"), &text).await.starts_with(start));
        }
    }
    assert_has(bench.notes("hmac:sha256:signing_key:hex", &text).await, "Malformed");
}

#[tokio::test]
async fn a_digest_covers_the_secret_among_its_fields() {
    let mut bench = Bench::new().await;
    change_secret(&mut bench, "signing_key", |secret| secret.value = "b".into());
    for text in ["a<signing_key>c", "abc"] {
        assert!(bench.notes("digest:sha256", &[("text", text)]).await.starts_with("ba7816bf8f01cfea"));
    }
    assert_has(bench.notes("digest:sha256", &[("text", "<api_key>")]).await, "`digest` among its `secret-uses`");
}

#[tokio::test]
async fn calls_without_io_get_no_network_secrets_cache_or_clock() {
    let bench = Bench::new().await;
    bench.notes("remember:5:600", &[]).await;
    let script = "send+hmac:sha256:signing_key:text+recall+clock:1";

    let mut account = (*bench.env.account).clone();
    account.settings.push(("on_capabilities".into(), script.into()));
    let from_capabilities = bench.runtime.capabilities(&bench.plugin, &account).await.unwrap().unwrap_err().message;
    let from_identify = bench.runtime.identify_webhook(&bench.plugin, webhook(script)).await.unwrap().references;
    for notes in [from_capabilities, from_identify.join("\n")] {
        assert_has(&notes, "have no network");
        assert!(notes.ends_with("cannot use secrets\")\nNone\n0"), "{notes}");
    }

    let report = bench.call(Call::VerifyWebhook { webhook: webhook(script) }).await;
    let Ok(Reply::Verification(verification)) = report.result else { panic!() };
    assert!(matches!(verification.verdict, Verdict::Invalid(notes) if notes.contains("have no network")));
    assert_eq!(report.recording.signatures.len(), 1);
    assert!(bench.requests().is_empty());
}
