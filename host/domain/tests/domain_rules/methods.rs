//! Which methods can take an order, and what their fields take.

use apipay_domain::payment::{FieldFault::*, *};
use apipay_gateway::{Capabilities, Field, FieldKind, FieldOption, Payer, PayerField, RepeatWindows};
use serde_json::{Value, from_value, json};

use crate::fixtures::*;

fn account(flows: &[&str], methods: Value) -> Capabilities {
    let mut all = json!({
        "any_currency": true, "currencies": [], "partial_capture": true, "refunds": true, "webhooks": true,
        "commits_on_return": false, "repeat_windows": RepeatWindows::default(), "methods": methods,
    });
    for flow in flows {
        all[flow] = json!({"automatic_capture": true, "manual_capture": true, "max_installments": 12, "payer_fields": ["email"]});
    }
    from_value(all).unwrap()
}

fn cash() -> Value {
    json!([{"id": "oxxo", "name": {"text": "OXXO"}, "currencies": ["USD"], "min_amount": 100, "max_amount": 200, "fields": []}])
}

fn order(change: impl FnOnce(&mut Order)) -> Order {
    let mut order = Bench::new(CaptureMethod::Automatic).payment.intent.order;
    change(&mut order);
    order
}

fn field(name: &str, kind: FieldKind, required: bool) -> Field {
    let option = FieldOption { value: "1007".to_owned(), label: "A bank".into(), link: None };
    Field { name: name.to_owned(), label: name.into(), kind, required, options: vec![option] }
}

fn values(pairs: &[(&str, &str)]) -> FieldValues {
    pairs.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect()
}

#[test]
fn card_is_implied_by_a_token_or_a_saved_card_and_not_by_a_page() {
    let ids = |flows| Vec::from_iter(methods_of(&account(flows, cash())).map(|method| method.id.clone()));
    assert_eq!([ids(&["token"]), ids(&["saved_card"])], [["card", "oxxo"], ["card", "oxxo"]]);
    assert_eq!(ids(&["hosted"]), ["oxxo"]);
    let by_card = |flows| needs(&account(flows, json!([])), &order(|_| {}), Way::Hosted(Some("card"))).map(drop);
    assert_eq!(by_card(&["hosted"]), Err(Ineligible::Method("card".to_owned())));
    assert_eq!((by_card(&["token"]), by_card(&["token", "hosted"])), (Err(Ineligible::NoPage), Ok(())));
}

#[test]
fn a_method_takes_its_own_currencies_and_amounts_at_once_and_in_one_instalment() {
    let (account, id) = (account(&["hosted"], cash()), || "oxxo".to_owned());
    let why = |change: fn(&mut Order)| needs(&account, &order(change), Way::Hosted(Some("oxxo"))).err();
    assert_eq!([why(|_| {}), why(|order| order.amount = usd(200))], [None, None]);
    assert_eq!(why(|order| order.amount = usd(99)), Some(Ineligible::TooLittle(id(), usd(100))));
    assert_eq!(why(|order| order.amount = usd(201)), Some(Ineligible::TooMuch(id(), usd(200))));
    let in_pesos = why(|order| order.amount.currency = "MXN".parse().unwrap());
    assert_eq!(in_pesos, Some(Ineligible::MethodCurrency(id(), "MXN".parse().unwrap())));
    assert_eq!(why(|order| order.details.capture_method = CaptureMethod::Manual), Some(Ineligible::CaptureMethod));
    assert_eq!(why(|order| order.details.installments = Some(3)), Some(Ineligible::Installments(1)));
}

#[test]
fn a_method_needs_no_page_and_asks_nothing_that_the_page_does() {
    let (order, with_page, without) = (order(|_| {}), account(&["hosted"], cash()), account(&[], cash()));
    let payer = |account, method| needs(account, &order, Way::Hosted(method)).map(|needs| needs.payer);
    assert_eq!([payer(&with_page, Some("oxxo")), payer(&without, Some("oxxo"))], [Ok(&[][..]), Ok(&[][..])]);
    assert_eq!(payer(&with_page, None), Ok(&[PayerField::Email][..]));
    assert_eq!(payer(&without, None), Err(Ineligible::NeedsMethod("oxxo".to_owned())));
}

#[test]
fn every_faulty_field_is_named_with_its_reason() {
    let cases = [
        (FieldKind::Text(3), "four", TooLong(3)),
        (FieldKind::Text(99), "two\nlines", InvalidText),
        (FieldKind::Text(99), "4242 4242 4242 4242", CardNumber),
        (FieldKind::Email, "a b@example.com", InvalidEmail),
        (FieldKind::Phone("BR".into()), "91234-5678", InvalidPhone("BR".into())),
        (FieldKind::TaxId("BR".into()), "12345", InvalidTaxId("a CPF or a CNPJ")),
        (FieldKind::TaxId("BR".into()), "529.982.247-26", WrongCheckDigit),
        (FieldKind::Select, "A bank", NotAnOption),
        (FieldKind::Consent, "false", Required),
    ];
    let (mut fields, mut given, mut expected) = (Vec::new(), FieldValues::new(), Vec::new());
    for (name, (kind, typed, fault)) in ('a'..).map(String::from).zip(cases) {
        fields.push(field(&name, kind, true));
        given.insert(name.clone(), typed.to_owned());
        expected.push((name, fault));
    }
    assert_eq!(Answers::new(&given, &FieldValues::new(), &order(|_| {})).check(&fields), Err(expected));
}

#[test]
fn a_field_takes_the_requests_value_then_the_intents_then_the_payers() {
    let payer = Payer {
        email: Some("payer@example.com".into()),
        name: Some("Payer".into()),
        tax_id: Some("529.982.247-25".into()),
        phone: Some("no phone".into()),
    };
    let order = order(|order| order.details.payer = payer);
    let (given, kept) = (values(&[("name", " Given ")]), values(&[("name", "Kept"), ("email", "kept@example.com")]));
    let mut fields = vec![
        field("name", FieldKind::Text(9), true),
        field("email", FieldKind::Email, true),
        field("tax_id", FieldKind::TaxId("BR".into()), true),
        field("phone", FieldKind::Phone("BR".into()), false),
    ];
    let answers = Answers::new(&given, &kept, &order);
    let expected = values(&[("name", "Given"), ("email", "kept@example.com"), ("tax_id", "52998224725")]);
    assert_eq!(answers.check(&fields).map(FieldValues::from_iter), Ok(expected.clone()));

    fields.push(field("terms", FieldKind::Consent, true));
    assert_eq!(answers.check(&fields), Err(vec![("terms".to_owned(), Required)]));
    assert_eq!(Answers { saved_card: true, ..answers }.check(&fields).map(FieldValues::from_iter), Ok(expected));
}
