use apipay_plugin_sdk::testing::webhook;
use apipay_plugin_sdk::{Notice, ParamsExt, PaymentHint, Registration, Setup, Verdict};

use crate::*;

const OTHER_SYSTEM: &str = "https://erp.example/pix-hook";

fn verdict(suffix: Option<&str>, body: impl ToString) -> Verdict {
    let bank = Bank::with(&[]);
    bank.host.context(|context| context.webhook_suffix = suffix.map(str::to_owned));
    Pix::verify_webhook(&bank.account, &webhook(&[], body)).verdict
}

#[test]
fn a_post_is_unsigned_with_the_suffix_or_without() {
    let post = json!({"pix": [pix(E2E, "25.90")]});
    assert_eq!(verdict(Some("/pix"), &post), Verdict::Unsigned);
    assert_eq!(verdict(None, &post), Verdict::Unsigned);
    assert_eq!(verdict(Some("/rec"), &post), Verdict::Ignore);
}

#[test]
fn a_post_that_names_no_cob_is_acknowledged() {
    for body in ["", r#"{"evento": "teste_webhook"}"#, r#"{"pix": []}"#, r#"{"pix": [{"endToEndId": "E1"}]}"#] {
        assert_eq!(verdict(None, body), Verdict::Ignore);
    }
    assert!(matches!(verdict(None, "<xml>"), Verdict::Invalid(_)));
}

#[test]
fn a_post_only_says_which_cobs_to_read() {
    let (bank, second) = (Bank::with(&[]), "01kdvdna00e008000000000009");
    let post = json!({"pix": [pix("E1", "25.90"), 7, {"txid": "../webhook/k"}, {"txid": second}, pix("E2", "1.00")]});
    let notices = Pix::resolve_webhook(&bank.account, &webhook(&[], post)).unwrap();
    assert_eq!(notices, [TXID, second].map(|txid| Notice::look_up(PaymentHint::reference(txid))));
    assert_eq!(bank.host.requests(), []);
}

#[test]
fn a_post_of_a_thousand_stays_within_what_the_host_takes() {
    let post = json!({"pix": (0..1000).map(|n| json!({"txid": format!("{n:026}")})).collect::<Vec<_>>()});
    assert_eq!(Pix::resolve_webhook(&Bank::with(&[]).account, &webhook(&[], post)).unwrap().len(), 200);
}

#[test]
fn a_key_with_no_url_gets_the_hubs() {
    for (settings, skips_check) in
        [(("bank", "efi"), Some("true")), (("webhook_mtls", "required"), None), (("bank", "inter"), None)]
    {
        let bank = Bank::with(&[settings]);
        bank.token("first").answer(400, efi_error("webhook_nao_encontrado")).answer(200, "");
        assert_eq!(Pix::register_webhook(&bank.account, false), Ok(Registration::Registered));
        let put = &bank.calls()[1];
        assert!(put.method == "PUT" && put.url.ends_with("/v2/webhook/loja%40example.com"));
        assert_eq!(put.json(), json!({"webhookUrl": bank.account.webhook_url}));
        assert_eq!(put.header("x-skip-mtls-checking"), skips_check);
    }
}

#[test]
fn another_systems_url_is_replaced_only_when_asked() {
    let bank = Bank::named("inter");
    bank.host.answer(200, json!({"webhookUrl": OTHER_SYSTEM})).answer(204, "");
    assert_eq!(Pix::register_webhook(&bank.account, false), Ok(Registration::Taken(OTHER_SYSTEM.to_owned())));
    assert_eq!(Pix::register_webhook(&bank.account, true), Ok(Registration::Registered));
    assert_eq!(bank.methods(), ["GET", "PUT"]);
    assert_eq!(bank.host.requests()[0].form().value("scope"), Some("webhook.write webhook.read"));
}

#[test]
fn the_hubs_own_url_is_left_alone() {
    for end in ["", "?ignorar="] {
        let bank = Bank::named("efi");
        bank.host.answer(200, json!({"webhookUrl": bank.account.webhook_url.clone() + end}));
        assert_eq!(Pix::register_webhook(&bank.account, false), Ok(Registration::Registered));
        assert_eq!(bank.methods(), ["GET"]);
    }
}

#[test]
fn nothing_is_written_if_the_present_url_cannot_be_read() {
    for (status, answer) in
        [(500, ""), (404, "<html>"), (403, "{}"), (400, r#"{"nome": "json_invalido"}"#), (200, "{}")]
    {
        let bank = Bank::named("efi");
        bank.host.answer(status, answer);
        assert!(Pix::register_webhook(&bank.account, false).is_err());
        assert_eq!(bank.methods(), ["GET"]);
    }
}
