use apipay_plugin_sdk::context::Address;
use apipay_plugin_sdk::{GatewayError, Methods, ParamsExt};

use crate::*;

fn charge(host: &FakeHost, account: &Account, payment: &Payment) -> Result<Observation> {
    host.choose("card", &CONSENTS);
    create(account, payment, Source::Token("tok_1".to_owned()))
}

fn ship(host: &FakeHost, city: Option<&str>) -> Payment {
    let (line1, country) = ("Calle 34 # 56-78".to_owned(), "CO".to_owned());
    let (city, state) = (city.map(str::to_owned), Some("Antioquia".to_owned()));
    let address = Address { name: None, line1, line2: None, city, state, postal_code: None, country };
    host.context(|context| context.shipping = Some(address));
    let mut payment = order();
    payment.payer.phone = Some("300 123 4567".to_owned());
    payment
}

#[test]
fn the_page_is_wompis_unless_a_test_account_names_another() {
    assert_eq!(page(&connect().1, &order()).url, "https://checkout.wompi.co/p/");

    let (_host, account) = connect_with(&[("checkout_url", "https://simulator.example/p/")]);
    assert_eq!(page(&account, &order()).url, "https://simulator.example/p/");
    assert_eq!(Wompi::capabilities(&Account { livemode: true, ..account }).unwrap_err().setting, "checkout_url");
}

#[test]
fn wompis_page_is_not_given_a_loopback_return_url() {
    let (_host, account) = connect();
    for (url, sent) in [
        ("http://localhost:8080/back", false),
        ("http://127.0.0.1/back", false),
        ("http://[::1]:8080", false),
        ("https://localhost.example/back?to=localhost", true),
    ] {
        let page = page(&account, &Payment { return_url: url.to_owned(), ..order() });
        assert_eq!(page.fields.value("redirect-url"), sent.then_some(url));
    }
}

#[test]
fn a_public_key_of_the_other_mode_opens_no_page() {
    for (key, livemode) in [("pub_prod_example", false), ("pub_test_example", true)] {
        let (_host, account) = connect_with(&[("public_key", key)]);
        let refused = create(&Account { livemode, ..account }, &order(), Source::Hosted);
        assert!(
            matches!(refused, Err(GatewayError::Rejected(why)) if why.gateway_code.as_deref() == Some("wrong_mode"))
        );
    }
}

#[test]
fn a_live_account_calls_production() {
    let (host, account) = connect_with(&[("public_key", "pub_prod_example")]);
    host.answer(200, merchant()).answer(200, data(json!([])));

    Wompi::check_credentials(&Account { livemode: true, ..account }).unwrap();

    assert!(host.requests().iter().all(|request| request.url.starts_with("https://production.wompi.co/v1/")));
}

#[test]
fn a_wrong_private_key_fails_the_check() {
    let (host, account) = connect();
    host.answer(200, merchant()).answer(401, json!({"error": {"type": "INVALID_ACCESS_TOKEN", "reason": "No"}}));
    assert!(matches!(Wompi::check_credentials(&account), Err(GatewayError::Rejected(_))));
}

#[test]
fn nothing_is_sent_for_a_buyer_who_has_not_consented() {
    let (host, account) = connect();
    host.choose("card", &CONSENTS[..1]);

    let refused = create(&account, &order(), Source::Token("tok_1".to_owned())).unwrap_err();

    assert!(refused.message().contains("accept_personal_data"));
    assert_eq!(host.requests(), []);
}

#[test]
fn the_documents_are_found_on_the_older_route_too() {
    let (host, account) = connect();
    host.answer(404, "").answer(200, merchant());

    let options = Wompi::options(&account, "card", "accept_personal_data").unwrap();

    assert_eq!(options[0].link.as_deref(), Some("https://wompi.example/data"));
    assert!(host.requests()[1].url.ends_with("/merchants/pub_test_example"));
}

#[test]
fn an_outage_before_the_charge_sends_no_charge() {
    let (host, account) = connect();
    host.answer(503, "");

    assert!(matches!(charge(&host, &account, &order()), Err(GatewayError::Unavailable(_))));
    assert_eq!(host.requests().len(), 1);
}

#[test]
fn a_read_that_fails_leaves_the_new_transaction_pending() {
    let (host, account) = connect();
    host.answer(200, merchant()).answer(201, data(transaction("t1", "PENDING"))).answer(401, "");

    let seen = charge(&host, &account, &order()).unwrap();

    assert_eq!((seen.progress, seen.charges[0].reference.as_str()), (Progress::Processing, "t1"));
}

#[test]
fn a_used_reference_is_not_a_refusal() {
    let (host, account) = connect();
    host.answer(200, merchant()).answer(422, refusal(json!({"reference": ["En otras palabras"]})));
    assert!(matches!(charge(&host, &account, &order()), Err(GatewayError::Unknown(_))));
}

#[test]
fn a_refusal_names_its_nested_field() {
    let (host, account) = connect();
    host.answer(200, merchant()).answer(422, refusal(json!({"payment_method": {"token": ["No existe"]}})));

    let refused = charge(&host, &account, &order()).unwrap_err();

    assert_eq!(refused, GatewayError::rejected_with_code("payment_method: token: No existe", "INPUT_VALIDATION_ERROR"));
}

#[test]
fn a_shipping_address_that_wompi_refuses_does_not_lose_the_payment() {
    let (host, account) = connect();
    host.answer(200, merchant()).answer(422, refusal(json!({"shipping_address": {"city": ["Muy corto"]}})));
    host.answer(201, data(transaction("t1", "PENDING"))).answer(200, data(transaction("t1", "APPROVED")));

    let seen = charge(&host, &account, &ship(&host, Some("M"))).unwrap();

    let cities = [1, 2].map(|place| host.requests()[place].json()["shipping_address"]["city"].clone());
    assert_eq!((seen.progress, cities), (Progress::Completed, [json!("M"), Value::Null]));
}

#[test]
fn the_page_gets_an_address_only_if_it_is_complete() {
    let (host, account) = connect();
    for city in [Some("Medellín"), None] {
        let page = page(&account, &ship(&host, city));
        assert_eq!(page.fields.value("shipping-address:phone-number"), city.and(Some("3001234567")));
    }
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
fn the_buyers_details_are_hidden_in_the_record_of_a_charge() {
    let (host, account) = connect();
    let mut payment = ship(&host, Some("Medellín"));
    payment.payer.name = Some("Ana Ruiz".to_owned());
    host.context(|context| context.buyer_ip = Some("192.0.2.7".to_owned()));
    host.answer(200, merchant()).answer(201, data(transaction("t1", "APPROVED")));
    charge(&host, &account, &payment).unwrap();
    let body = host.requests()[1].json();
    let shown = shown(&body, &Wompi::describe().redact);
    for detail in ["buyer@example.com", "Ana Ruiz", "3001234567", "Calle 34", "192.0.2.7"] {
        assert!(body.to_string().contains(detail) && !shown.contains(detail), "{detail}");
    }
}
