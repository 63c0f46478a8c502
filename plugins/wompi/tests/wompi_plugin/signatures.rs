use apipay_plugin_sdk::testing::webhook;
use apipay_plugin_sdk::{ParamsExt, Verdict, time};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::*;

const CHECKSUM: &str = "90972b96761f92fefb472a8cf0dc8167ee45ebe7e6073aa7f3fd2337d36b1b10";

fn event() -> Value {
    let properties = ["transaction.id", "transaction.status", "transaction.amount_in_cents"];
    json!({
        "event": "transaction.updated", "data": {"transaction": transaction("1234-1800000000-10001", "APPROVED")},
        "environment": "test", "timestamp": 1_800_000_042, "signature": {"properties": properties, "checksum": CHECKSUM},
    })
}

fn verdict(event: Value) -> Verdict {
    Wompi::verify_webhook(&connect().1, &webhook(&[], event)).verdict
}

/// The inputs and the result are those of Wompi's guide to its hosted page.
#[test]
fn the_integrity_signature_is_that_of_wompis_own_example() {
    let secret = "prod_integrity_Z5mMke9x0k8gpErbDqwrJXMqsI6SFli6";
    let (host, account) = connect_with(&[("integrity_secret", secret)]);
    let payment = Payment { order_id: "sk8-438k4-xmxm392-sn2m".to_owned(), ..testing::payment(2_490_000, "COP", 2) };
    host.choose("card", &CONSENTS).answer(200, merchant()).answer(500, "");

    create(&account, &payment, Source::Token("tok_1".to_owned())).unwrap_err();

    let sent = host.requests()[1].json();
    assert_eq!(sent["signature"], "37c8407747e595535433ef8f6a811d853cd943046624a0ec04662b17bbf33bf5");
    assert_eq!(sent["amount_in_cents"], 2_490_000);
}

#[test]
fn the_pages_signature_covers_the_very_amount_and_expiry_that_are_sent() {
    let expiry = "2027-01-15T18:30:00.000Z";
    let payment = Payment {
        order_id: "01JD8X4M2Q7R5T9V3W6Y0ZABCD".to_owned(),
        expires_at: time::parse(expiry).unwrap(),
        ..order()
    };

    let page = page(&connect().1, &payment);

    let signature = "6a680eeac17a4962c4f7f701d89a94e956305243aba5f2a859d2d11b92dc8764";
    let sent = ["amount-in-cents", "expiration-time", "signature:integrity"].map(|name| page.fields.value(name));
    assert_eq!(sent, ["4950000", expiry, signature].map(Some));
}

#[test]
fn a_checksum_is_taken_in_either_case() {
    let mut upper = event();
    upper["signature"]["checksum"] = json!(CHECKSUM.to_ascii_uppercase());
    assert_eq!([verdict(event()), verdict(upper)], [Verdict::Valid, Verdict::Valid]);
}

#[test]
fn the_properties_are_read_from_each_event() {
    let mut event = event();
    event["data"]["transaction"]["id"] = json!("1234-1800000000-");
    event["data"]["transaction"]["extra"] = json!({"serial": 10001});
    event["signature"]["properties"] =
        json!(["transaction.id", "transaction.extra.serial", "transaction.status", "transaction.amount_in_cents"]);
    assert_eq!(verdict(event), Verdict::Valid);
}

#[test]
fn a_checksum_that_leaves_out_the_transaction_is_refused() {
    let mut event = event();
    event["data"]["copy"] = json!("1234-1800000000-10001APPROVED4950000");
    event["signature"]["properties"] = json!(["copy"]);
    assert_eq!(verdict(event), Verdict::Invalid("the checksum does not cover transaction.id".to_owned()));
}

#[test]
fn other_events_and_the_other_mode_are_ignored() {
    assert_eq!(verdict(with(event(), "environment", "prod")), Verdict::Ignore);
    assert_eq!(verdict(with(event(), "event", "nequi_token.updated")), Verdict::Ignore);
}

#[test]
fn an_event_only_names_what_to_read() {
    let notices = Wompi::resolve_webhook(&connect().1, &webhook(&[], event())).unwrap();
    assert_eq!(notices[0].hint.references, ["1234-1800000000-10001", &order().order_id]);
    assert_eq!(notices[0].observation, None);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn a_change_to_any_signed_value_spoils_the_checksum(
        pointer in prop::sample::select(&["/timestamp", "/data/transaction/id", "/data/transaction/status", "/data/transaction/amount_in_cents"][..]),
        value in prop_oneof![any::<u32>().prop_map(Value::from), ".{0,12}".prop_map(Value::from), Just(Value::Null)],
    ) {
        let mut event = event();
        *event.pointer_mut(pointer).unwrap() = value;
        prop_assert!(matches!(verdict(event), Verdict::Invalid(_)));
    }
}
