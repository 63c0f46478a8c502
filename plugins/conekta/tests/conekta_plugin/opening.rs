//! What is sent to open a payment, and how a refusal is read.

use apipay_plugin_sdk::context::{Address, CardUse, Initiator, Item};
use apipay_plugin_sdk::time::MINUTE;
use apipay_plugin_sdk::{Advice, Failure, FailureCode, GatewayError, Progress};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn sent(shop: &Shop, source: Source) -> Value {
    shop.host.answer(200, page("pending_payment", &[]));
    shop.create(source).expect("the order opens");
    shop.last_body()
}

fn failure(seen: Result<Observation>) -> Failure {
    match seen.map(|seen| seen.progress) {
        Ok(Progress::Failed(failure)) => failure,
        other => panic!("no failure: {other:?}"),
    }
}

#[test]
fn an_order_is_one_line_with_no_address_and_no_null() {
    let shop = Shop::new();
    shop.host.context(|context| {
        context.items =
            vec![Item { name: "Tea".into(), quantity: 3, unit_amount_minor: 8633, sku: None, category: None }];
        let (line1, country) = ("Reforma 1".to_owned(), "MX".to_owned());
        context.shipping =
            Some(Address { name: None, line1, line2: None, city: None, state: None, postal_code: None, country });
        context.buyer_ip = Some("203.0.113.9".to_owned());
    });
    let Payment { id, order_id, return_url, .. } = &shop.payment;

    let expected = json!({
        "currency": "MXN",
        "customer_info": {"name": "Ana Ruiz", "email": "buyer@example.com", "phone": "5555555555"},
        "line_items": [{"name": id, "unit_price": 25_900, "quantity": 1}],
        "metadata": {"apipay_payment": id, "apipay_order": order_id},
        "charges": [{
            "reference_id": order_id,
            "payment_method": {"type": "card", "token_id": "tok_1", "customer_ip_address": "203.0.113.9"},
        }],
        "pre_authorize": false,
        "return_url": return_url,
    });
    assert_eq!(sent(&shop, token()), expected);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(64) })]

    #[test]
    fn any_order_fits_conektas_limits(
        amount in 1..=u64::from(i32::MAX.unsigned_abs()),
        description in "\\PC{0,4}|ñ{245,300}",
        reference in "\\PC{0,4}|é{245,300}",
    ) {
        let mut shop = Shop::new();
        shop.payment.amount.minor = amount;
        (shop.payment.description, shop.payment.reference) = (Some(description), Some(reference));
        let order = sent(&shop, Source::Hosted);
        let length = |text: &Value| text.as_str().unwrap_or_default().chars().count();
        prop_assert_eq!(&order["line_items"][0]["unit_price"], amount);
        prop_assert!((3..=249).contains(&length(&order["line_items"][0]["name"])));
        prop_assert!(length(&order["metadata"]["reference"]) <= 249);
    }
}

#[test]
fn a_phone_is_taken_as_people_type_it() {
    let mut shop = Shop::new();
    for (typed, wanted) in [
        ("(55) 1234-5678", "5512345678"),
        ("+52 55 1234 5678", "+525512345678"),
        ("52 55 1234 5678", "+525512345678"),
        ("(+1) 415 555 0100", "+14155550100"),
    ] {
        shop.payment.payer.phone = Some(typed.to_owned());
        assert_eq!(sent(&shop, token())["customer_info"]["phone"], wanted);
    }
}

#[test]
fn what_conekta_cannot_take_is_refused_before_any_request() {
    type Spoil = fn(&mut Payment);
    let cases: [(Spoil, &str); 4] = [
        (|payment| payment.payer.phone = Some("12345".to_owned()), "10 digits"),
        (|payment| payment.payer.name = Some(" ".to_owned()), "payer's name"),
        (|payment| payment.installments = Some(4), "3, 6, 9, 12 or 18"),
        (|payment| payment.amount.minor = 1 << 31, "at most 2147483647"),
    ];
    for (spoil, cause) in cases {
        let mut shop = Shop::new();
        spoil(&mut shop.payment);
        for source in [token(), Source::Hosted] {
            let refused = shop.create(source);
            assert!(matches!(&refused, Err(GatewayError::Rejected(it)) if it.message.contains(cause)), "{refused:?}");
        }
        assert!(shop.calls().is_empty());
    }
}

#[test]
fn a_page_offers_everything_unless_a_card_or_a_plan_was_chosen() {
    let mut shop = Shop::new();
    let offered = |shop: &Shop| sent(shop, Source::Hosted)["checkout"]["allowed_payment_methods"].clone();
    assert_eq!(offered(&shop), json!(["card", "cash", "bank_transfer"]));

    shop.payment.installments = Some(6);
    assert_eq!(offered(&shop), json!(["card"]));
    assert_eq!(shop.last_body()["checkout"]["monthly_installments_options"], json!([6]));

    shop.payment.installments = Some(1);
    shop.host.choose("card", &[]);
    assert_eq!(offered(&shop), json!(["card"]));
    assert_eq!(shop.last_body()["checkout"]["monthly_installments_enabled"], false);
}

#[test]
fn a_page_lasts_ten_minutes_and_a_reference_three_days_at_least() {
    let mut shop = Shop::new();
    shop.payment.expires_at = NOW + MINUTE;
    assert_eq!(sent(&shop, Source::Hosted)["checkout"]["expires_at"], NOW / SECOND + 600);

    shop.host.choose("spei", &[("phone", "+525512345678")]);
    for (asked, given) in [(MINUTE, 3 * DAY), (10 * DAY, 10 * DAY)] {
        shop.payment.expires_at = NOW + asked;
        let order = sent(&shop, Source::Hosted);
        assert_eq!(
            order["charges"][0]["payment_method"],
            json!({"type": "spei", "expires_at": (NOW + given) / SECOND})
        );
        assert_eq!(order["customer_info"]["phone"], "+525512345678");
    }
}

#[test]
fn three_d_secure_takes_only_its_two_modes() {
    let shop = Shop::new();
    let create = |name, value| {
        let params = testing::params(&[(name, value)]);
        Conekta::create_payment(&shop.account, &shop.payment, &testing::operation(), &token(), &params)
    };
    for (name, value) in [("three_ds_mode", "not_strict"), ("cvc", "123")] {
        assert!(create(name, value).is_err_and(|error| error.message().starts_with(&format!("gateway_params.{name}"))));
    }
    shop.host.answer(200, order("paid", &[card("paid")]));
    assert!(create("three_ds_mode", "smart").is_ok());
    assert_eq!(shop.last_body()["three_ds_mode"], "smart");
}

#[test]
fn a_challenge_for_a_buyer_who_is_away_is_a_decline() {
    let shop = Shop::new();
    shop.host
        .context(|context| context.saved_card_use = Some(CardUse { initiator: Initiator::Merchant, first: false }));
    let challenge = json!({"redirect_to_url": {"url": "https://3ds.conekta.com/1"}});
    shop.host.answer(200, with(order("pending_payment", &[]), "next_action", challenge));

    let seen = shop.create(Source::SavedCard(r#"{"customer":"cus_1","source":"src_1"}"#.to_owned()));

    assert_eq!(failure(seen).code, FailureCode::AuthenticationRequired);
    assert_eq!(shop.last_body()["customer_info"], json!({"customer_id": "cus_1"}));
    assert_eq!(shop.last_body().get("return_url"), None);
}

#[test]
fn a_decline_has_the_same_advice_with_its_order_and_without() {
    for (word, code, advice) in [
        ("suspected_fraud", FailureCode::SuspectedFraud, Advice::Never),
        ("restricted_card", FailureCode::Declined, Advice::Never),
        ("expired_card", FailureCode::ExpiredCard, Advice::BuyerAction),
        ("insufficient_funds", FailureCode::InsufficientFunds, Advice::Later),
        ("something_new", FailureCode::Declined, Advice::Later),
    ] {
        let shop = Shop::new();
        let declined = order("declined", &[with(card("declined"), "failure_code", word)]);
        shop.host.answer(402, with(error("conekta.errors.processing.other"), "data", declined));
        shop.host.answer(402, error(&format!("conekta.errors.processing.bank.{word}")));
        for failure in [failure(shop.create(token())), failure(shop.create(token()))] {
            assert_eq!((failure.code, failure.advice), (code, Some(advice)), "{word}");
        }
    }
}

#[test]
fn only_conektas_own_refusal_shows_that_a_card_was_not_charged() {
    let shop = Shop::new();
    shop.host.answer(422, error("conekta.errors.x")).answer(402, "<html>").answer(500, error("conekta.errors.y"));
    assert_eq!(shop.create(token()), Err(GatewayError::rejected_with_code("Refused.", "conekta.errors.x")));
    assert!(matches!(shop.create(token()), Err(GatewayError::Unknown(_))));
    assert!(matches!(shop.create(token()), Err(GatewayError::Unknown(_))));
}

#[test]
fn a_field_that_conekta_refuses_is_named() {
    let shop = Shop::new();
    let refusal = |param| with(error(""), "details", json!([{"param": param, "message": "Refused."}]));
    shop.host.choose("oxxo", &[]).answer(422, refusal("customer_info.name")).answer(422, refusal("line_items.name"));
    let named = GatewayError::rejected_with_code("method_fields.name was refused by Conekta", "invalid_parameter");
    assert_eq!(shop.create(Source::Hosted), Err(named));
    assert_eq!(shop.create(Source::Hosted), Err(GatewayError::rejected_with_code("Refused.", "some_error")));
}

#[test]
fn an_order_of_the_other_mode_is_no_money() {
    let shop = Shop::new();
    shop.host.answer(200, with(order("paid", &[card("paid")]), "livemode", true));
    let refusal = GatewayError::wrong_mode("private_key is a live key, and this is a test account");
    assert_eq!(shop.create(token()), Err(refusal));
}

/// The texts that an operator is shown of a body.
fn shown(body: &Value, hidden: &[String]) -> String {
    match body {
        Value::Object(fields) => {
            fields.iter().filter(|(name, _)| !hidden.contains(name)).map(|(_, field)| shown(field, hidden)).collect()
        }
        Value::Array(items) => items.iter().map(|item| shown(item, hidden)).collect(),
        other => other.to_string(),
    }
}

#[test]
fn the_buyers_details_are_hidden_in_the_record_of_an_order() {
    let shop = Shop::new();
    shop.host.context(|context| context.buyer_ip = Some("192.0.2.7".to_owned()));
    shop.host.answer(200, order("paid", &[card("paid")]));
    shop.create(token()).unwrap();
    let body = shop.last_body();
    let shown = shown(&body, &Conekta::describe().redact);
    for detail in ["buyer@example.com", "Ana Ruiz", "5555555555", "192.0.2.7"] {
        assert!(body.to_string().contains(detail) && !shown.contains(detail), "{detail}");
    }
}
