//! What interface 1.1 added: context, annotations, optional exports, and secrets in a URL or a handshake.

use std::sync::Arc;

use apipay_gateway::*;
use apipay_runtime::{CallReport, Fault, Plugin, bind_secret, inspect};
use tokio::sync::OnceCell;

use crate::support::*;

const PEM: &str = "-----BEGIN PRIVATE KEY----- never read here";
const URL_KEY: &str = "a key/with#odd?chars";
/// A CLABE that also passes a card's check.
const CLABE: &str = "646180111812345673";

async fn able() -> Bench {
    static COMPILED: OnceCell<Plugin> = OnceCell::const_new();
    let mut bench = Bench::new().await;
    let compile = async || bench.runtime.compile(ABLE.clone()).await.unwrap();
    COMPILED.get_or_init(compile).await;
    bench.plugin = compile().await;
    let bind =
        |(name, value): (&str, &str)| (name.to_owned(), bind_secret(bench.plugin.manifest(), false, name, value));
    bench.env.secrets = Arc::new([("certificate", PEM), ("url_key", URL_KEY)].map(bind).into());
    Arc::make_mut(&mut bench.env.account).secrets = vec!["certificate".into(), "url_key".into()];
    bench
}

async fn capabilities(bench: &Bench, method: &str) -> Result<Capabilities, Fault> {
    let account = AccountInfo { settings: vec![("method".into(), method.into())], ..(*bench.env.account).clone() };
    bench.runtime.capabilities(&bench.plugin, &account).await.map(Result::unwrap)
}

fn observation(report: &CallReport) -> &Observation {
    let Ok(Reply::Observation(observation)) = &report.result else { panic!("{:?}", report.result) };
    observation
}

async fn assert_replays(bench: &Bench, call: &Call, report: &CallReport) {
    let call = serde_json::from_value(serde_json::to_value(call).unwrap()).unwrap();
    let replayed =
        bench.runtime.replay(&bench.plugin, bench.env.account.clone(), call, &report.recording, &report.result);
    assert_eq!(replayed.await.differences, []);
}

fn save(month: &str) -> Call {
    let (order_id, customer_ref, fields) = ("ORDER".into(), "ana".into(), vec![("terms".into(), "true".into())]);
    Call::SaveCard {
        request: CardRequest { order_id, token: month.into(), customer_ref, payer: Payer::default(), fields },
    }
}

fn banks() -> Call {
    Call::ListOptions { method: "transfer".into(), field: "bank".into() }
}

#[tokio::test]
async fn a_plugin_of_1_0_takes_a_payment_and_has_no_further_ability() {
    let bench = Bench::new().await;
    assert_eq!(bench.plugin.interface_version(), "1.0.0");
    assert_eq!(observation(&bench.run("approve").await).charges[0].status, ChargeStatus::Captured);

    let can = capabilities(&bench, "").await.unwrap();
    assert!(can.methods.is_empty() && !can.saves_tokens && !can.registers_webhook);
    for call in [banks(), save("1"), Call::RegisterWebhook { replace: false }] {
        let report = bench.call(call).await;
        assert_eq!((error_kind(&report), &report.fault), ("unsupported", &None));
    }
    assert!(serde_json::to_value(pay("approve", &[])).unwrap()["payment"].get("context").is_none());
}

#[tokio::test]
async fn abilities_come_from_the_exports_and_methods_are_checked() {
    let bench = able().await;
    assert_eq!(inspect(&ABLE).unwrap().abilities.len(), 3);
    let can = capabilities(&bench, "transfer").await.unwrap();
    assert!(can.saves_tokens && can.registers_webhook && bench.plugin.manifest().registers_webhook);
    let method = can.method("transfer").unwrap();
    assert_eq!((method.name.in_language("es"), &*method.currencies[0]), ("<b>Transfer</b> ", "USD"));
    assert!(method.fields[0].asks_for_options());
    assert_eq!(method.fields[1].kind, FieldKind::TaxId("BR".into()));

    assert_has(capabilities(&bench, "card").await.unwrap_err(), "`card` is listed twice");
    assert_has(capabilities(&bench, "<b>").await.unwrap_err(), "lower-case letters");
}

#[tokio::test]
async fn options_and_notices_are_refused_past_their_limits() {
    let bench = able().await;
    let resolve = || Call::ResolveWebhook { webhook: webhook("") };
    bench.will_answer(["500", "10000", "200", "201"].map(|count| answer(200, count)));
    assert!(matches!(bench.call(banks()).await.result, Ok(Reply::Options(options)) if options.len() == 500));
    assert_has(error(&bench.call(banks()).await), "it has 10000 options, and the limit is 500");
    assert!(matches!(bench.call(resolve()).await.result, Ok(Reply::Notices(notices)) if notices.len() == 200));
    assert_has(error(&bench.call(resolve()).await), "the limit is 200");
}

#[tokio::test]
async fn only_the_first_call_gets_the_fields_and_the_use_of_a_card() {
    let bench = able().await;
    let mut call = pay("context", &[]);
    let Call::CreatePayment { payment, .. } = &mut call else { panic!() };
    let unit_amount = 250_u64.try_into().unwrap();
    payment.context = Context {
        method: Some(ChosenMethod { id: "pse".into(), fields: vec![("bank".into(), "1007".into())] }),
        saved_card_use: Some(CardUse { initiator: Initiator::Merchant, first: true }),
        locale: Some("pt-BR".into()),
        statement_descriptor: Some("SHOP".into()),
        items: vec![Item { name: "Tea".into(), quantity: 4, unit_amount, sku: None, category: None }],
        shipping: Some(Address { line1: "Rua A".into(), country: "BR".into(), ..Address::default() }),
        buyer_ip: Some("192.0.2.7".into()),
    };
    let later = Call::FetchStatus { payment: payment.clone(), unsettled: None, hints: vec![] };

    let (report, later) = (bench.call(call.clone()).await, notes(&bench.call(later).await));
    for told in ["pse", "pt-BR", "SHOP", "Tea", "250", "Rua A", "192.0.2.7"] {
        assert_has(notes(&report), told);
        assert_has(&later, told);
    }
    for told in ["1007", "Merchant"] {
        assert_has(notes(&report), told);
        assert!(!later.contains(told), "{later}");
    }
    assert_replays(&bench, &call, &report).await;
}

#[tokio::test]
async fn what_a_buyer_copies_is_not_masked_and_still_replays() {
    let bench = able().await;
    assert!(apipay_types::card::is_card_number(CLABE));
    let boleto = "23793381286000782713695000063305975520000370";
    for given in [CLABE, "23793.38128 60007.827136 95000.063305 9 75520000370000", "000201 4242424242424242 6304"] {
        bench.will_answer([answer(200, given)]);
        let call = pay("transfer", &[("barcode", boleto)]);
        let report = bench.call(call.clone()).await;

        let seen = observation(&report);
        let Progress::AwaitingBuyer(Some(NextAction::Instructions(shown))) = &seen.progress else { panic!() };
        assert_eq!((shown.kind, shown.code.as_deref()), (InstructionsKind::Transfer, Some(given)));
        assert_eq!((&*shown.details[0].value, &shown.barcode), (given, &Some(Barcode::Itf(boleto.into()))));
        assert_eq!(seen.payable_until, Some(call.payment().unwrap().expires_at));
        assert_replays(&bench, &call, &report).await;
    }
    assert_has(error(&bench.call(pay("transfer", &[("barcode", "123")])).await), "an even number of digits");
}

#[tokio::test]
async fn a_fee_or_an_expiry_that_cannot_exist_is_dropped_and_the_result_stands() {
    let bench = able().await;
    for (currency, fee) in [("usd", Some(35)), ("???", None)] {
        let report = bench.call(pay("cash", &[("currency", currency)])).await;
        let charge = &observation(&report).charges[0];
        assert_eq!((charge.not_refundable, charge.fee.map(|fee| fee.amount.minor())), (true, fee));
    }
    for (month, expiry) in [("7", Some(CardExpiry { month: 7, year: 2031 })), ("13", None)] {
        let saved = bench.call(save(month)).await.result;
        let Ok(Reply::InscriptionFinished(InscriptionOutcome::Saved { credential, card })) = saved else { panic!() };
        assert_eq!(card.expiry, expiry);
        assert_has(credential, "terms");
    }
}

#[tokio::test]
async fn a_secret_in_a_url_is_sent_whole_and_comes_back_nowhere() {
    let bench = able().await;
    let query = "key=a%20key%2Fwith%23odd%3Fchars";
    let lost = apipay_runtime::TransportError::NoAnswer(format!("no answer from /charges?{query}"));
    bench.will_answer([answer(404, format!("Cannot POST /charges?{query} ({URL_KEY})")), Err(lost)]);
    for _ in 0..2 {
        let call = pay("url", &[]);
        let report = bench.call(call.clone()).await;
        assert_eq!(bench.requests().pop().unwrap().url.query(), Some(query));
        assert_eq!(report.recording.exchanges[0].request.url, "https://gateway.test/charges?key={{secret:url_key}}");
        let kept = format!("{:?} {:?}", report.recording, report.result);
        assert!(!kept.contains("odd"), "{kept}");
        assert_replays(&bench, &call, &report).await;
    }
}

#[tokio::test]
async fn a_certificate_goes_with_its_account_and_vouches_for_a_server_only_under_an_override() {
    let mut bench = able().await;
    let call = pay("certificate", &[]);
    let report = bench.call(call.clone()).await;
    bench.run("plain").await;
    bench.env.endpoint_override = Some("https://127.0.0.1:1".parse().unwrap());
    bench.run("certificate").await;

    let offered =
        bench.requests().into_iter().map(|sent| sent.identity.map(|who| (who.owner, who.pem, who.trusts_issuers)));
    let own = |trusts| Some(("account".to_owned(), PEM.to_owned(), trusts));
    assert_eq!(offered.collect::<Vec<_>>(), [own(false), None, own(true)]);
    assert_eq!(report.recording.exchanges[0].request.client_certificate.as_deref(), Some("certificate"));
    assert!(!format!("{:?}", report.recording).contains("PRIVATE"));
    assert_replays(&bench, &call, &report).await;
}

#[tokio::test]
async fn no_version_of_a_plugin_reads_a_certificate_or_offers_it_elsewhere() {
    let mut bench = able().await;
    assert_has(error(&bench.run("steal").await), "0 ways open to []");

    let both = bench.runtime.compile(patch(&ABLE, "it in: cert", "it in: both")).await;
    assert_has(both.unwrap_err(), "a client certificate can have no other use");

    let secret = Arc::make_mut(&mut bench.env.secrets).get_mut("certificate").unwrap();
    secret.origins = vec!["https://earlier.test".into()];
    assert_has(error(&bench.run("certificate").await), "did not ask for `https://gateway.test`");

    // Even if the account were to hold a consent to both uses.
    let secret = Arc::make_mut(&mut bench.env.secrets).get_mut("certificate").unwrap();
    secret.uses.push(SecretUse::Body);
    secret.origins = vec!["https://gateway.test".into()];
    bench.plugin = bench.runtime.compile(patch(&ABLE, "it in: cert", "it in: body")).await.unwrap();
    assert_has(error(&bench.run("steal").await), "0 ways open");
    assert!(bench.requests().is_empty());
}
