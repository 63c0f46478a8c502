use apipay_plugin_sdk::testing::{NOW, payment};
use apipay_plugin_sdk::time::{DAY, MINUTE, SECOND};
use apipay_plugin_sdk::{Barcode, GatewayError, Methods, ParamsExt, Progress};

use crate::*;

const BUYER: [(&str, &str); 7] = [
    ("name", "Ana Souza"),
    ("email", "ana@example.com"),
    ("tax_id", "52998224725"),
    ("address", "Av. Paulista 1000"),
    ("city", "São Paulo"),
    ("state", "SP"),
    ("postal_code", "01310-100"),
];

fn open(account: &Account, payment: &Payment) -> Result<Observation> {
    Stripe::create_payment(account, payment, &testing::operation(), &Source::Hosted, &Vec::new())
}

/// The value of one field in the request that opens the payment.
fn sent(host: &FakeHost, account: &Account, payment: &Payment, field: &str) -> Option<String> {
    host.answer(500, "");
    open(account, payment).expect_err("a server error");
    host.requests().last()?.form().value(field).map(str::to_owned)
}

fn boleto(number: &str, expires_at: u64) -> Observation {
    let (host, account) = connect();
    let action = json!({"boleto_display_details": {"number": number, "expires_at": expires_at / SECOND}});
    let intent = json!({"id": "pi_1", "livemode": false, "status": "requires_action", "amount_received": 0, "next_action": action});
    host.choose("boleto", &BUYER).answer(200, intent);
    open(&account, &payment(15_000, "BRL", 2)).expect("an observation")
}

#[test]
fn an_account_has_cards_and_what_it_lists() {
    let host = FakeHost::of::<Stripe>();
    let ids = |listed| {
        Stripe::methods(&host.account(&[("methods", listed)])).into_iter().map(|method| method.id).collect::<Vec<_>>()
    };

    assert_eq!(ids(""), ["card"]);
    assert_eq!(ids("Pix,  OXXO, pix"), ["card", "oxxo", "pix"]);
    assert!(Stripe::capabilities(&host.account(&[("methods", "card, spei")])).unwrap_err().message.contains("spei"));
}

#[test]
fn a_slip_lasts_as_long_as_the_payment_within_stripes_bounds() {
    for (method, option, lifetime, expected) in [
        ("oxxo", "expires_after_days", 30 * MINUTE, "3"),
        ("oxxo", "expires_after_days", DAY - SECOND, "1"),
        ("oxxo", "expires_after_days", 30 * DAY, "7"),
        ("boleto", "expires_after_days", 30 * DAY, "30"),
        ("pix", "expires_after_seconds", SECOND, "60"),
        ("pix", "expires_after_seconds", 30 * DAY, "1209600"),
    ] {
        let (host, account) = connect();
        host.choose(method, &BUYER);
        let payment = Payment { expires_at: NOW + lifetime, ..payment(15_000, "BRL", 2) };
        let field = format!("payment_method_options[{method}][{option}]");
        assert_eq!(sent(&host, &account, &payment, &field).as_deref(), Some(expected));
    }
}

#[test]
fn a_boletos_barcode_is_made_from_its_typed_line() {
    let seen = boleto("00190.50095 40144.816069 06809.350314 3 37370000000100", NOW + DAY);
    assert_eq!(seen.barcode, Some(Barcode::Itf("00193373700000001000500940144816060680935031".to_owned())));
    assert_eq!(boleto("0101", NOW + DAY).barcode, None);
}

#[test]
fn a_voucher_past_its_time_waits_for_stripes_word() {
    assert_eq!(boleto("0101", NOW - SECOND).progress, Progress::Processing);
}

#[test]
fn the_page_gets_the_nearest_locale_that_it_has() {
    for (tag, expected) in
        [("es", Some("es")), ("es-MX", Some("es-419")), ("pt-br", Some("pt-BR")), ("en-US", Some("en")), ("gn", None)]
    {
        let (host, account) = connect();
        host.context(|context| context.locale = Some(tag.to_owned()));
        assert_eq!(sent(&host, &account, &payment(1000, "USD", 2), "locale").as_deref(), expected);
    }
}

#[test]
fn a_descriptor_is_cleared_of_what_stripe_refuses() {
    for (text, expected) in [("ANA'S *SHOP*", Some("ANAS SHOP")), ("12345", None)] {
        let (host, account) = connect();
        host.context(|context| context.statement_descriptor = Some(text.to_owned()));
        let field = "payment_intent_data[statement_descriptor_suffix]";
        assert_eq!(sent(&host, &account, &payment(1000, "USD", 2), field).as_deref(), expected);
    }
}

#[test]
fn instalments_that_mexico_lacks_are_refused_unsent() {
    for (currency, months) in [("USD", 3), ("MXN", 4)] {
        let (host, account) = connect();
        let result = charge(&account, &Payment { installments: Some(months), ..payment(100_000, currency, 2) });
        assert!(matches!(result, Err(GatewayError::Rejected(_))));
        assert_eq!(host.requests(), []);
    }
}

#[test]
fn the_buyers_details_are_hidden_in_the_record_of_a_voucher() {
    let (host, account) = connect();
    host.choose("oxxo", &[("name", "Ana Ruiz"), ("email", "ana@shop.example")]).answer(200, paid_intent(5000, "mxn"));
    let payment = testing::payment(5000, "MXN", 2);
    Stripe::create_payment(&account, &payment, &testing::operation(), &Source::Hosted, &Vec::new()).unwrap();
    let (hidden, form) = (Stripe::describe().redact, host.requests()[0].form());
    for detail in ["Ana Ruiz", "ana@shop.example"] {
        let (name, _) = form.iter().find(|(_, value)| value == detail).unwrap();
        assert!(name.split(['[', ']']).any(|part| hidden.iter().any(|field| field == part)), "{name}");
    }
}
