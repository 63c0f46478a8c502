//! Ids, money, card numbers, and the check of a plugin's reply.

use apipay_gateway::{
    Call, Card, Charge, Display, HttpMethod, NextAction, Observation, Progress, Redirect, RedirectPolicy, Registration,
    Reply,
};
use apipay_types::{
    Currency, IntentId, RefundId,
    card::{is_card_number, mask_card_numbers},
};
use proptest::prelude::*;
use uuid::Uuid;

use crate::fixtures::*;

fn validated(observation: Observation, policy: RedirectPolicy) -> Option<Observation> {
    match Reply::Observation(Box::new(observation)).validated(&Call::CheckCredentials, policy) {
        Ok(Reply::Observation(observation)) => Some(*observation),
        _ => None,
    }
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn ids_read_back_and_sort_as_their_uuids_do(a: u128, b: u128) {
        let [first, second] = [a, b].map(|bits| IntentId::from(Uuid::from_u128(bits)));
        prop_assert_eq!(first.to_string().parse(), Ok(first));
        prop_assert!(first.to_string().parse::<RefundId>().is_err());
        prop_assert_eq!(first.to_string().cmp(&second.to_string()), a.cmp(&b));
    }

    #[test]
    fn major_units_lose_nothing(minor: u64, code in prop::sample::select(vec!["clp", "Usd", "KWD", "CLF"])) {
        let currency: Currency = code.parse().unwrap();
        let text = currency.major_units(minor);
        prop_assert_eq!(text.replace('.', "").parse(), Ok(minor));
        prop_assert_eq!(text.split_once('.').map_or(0, |(_, fraction)| fraction.len()), usize::from(currency.exponent()));
    }

    #[test]
    fn a_card_number_is_masked_whatever_surrounds_it(before in "\\PC{0,20}[\"=:]", after in "[\"&,]\\PC{0,20}", gap in "[ -]?") {
        let text = format!("{before}{}{after}", ["4051", "8856", "0044", "6623"].join(&gap));
        let masked = mask_card_numbers(&text);
        prop_assert!(masked.contains(&["****", "****", "****", "6623"].join(&gap)), "{masked}");
    }

    #[test]
    fn any_text_can_be_read_as_a_value_without_a_panic(text in "[0-9 -]{0,40}\\PC{0,8}") {
        prop_assert_eq!(mask_card_numbers(&text).len(), text.len());
        prop_assert!(text.parse::<IntentId>().is_err());
        prop_assert!(!is_card_number(&text) || text.bytes().filter(u8::is_ascii_digit).count() >= 13);
    }
}

#[test]
fn times_and_long_ids_are_not_taken_for_card_numbers() {
    for text in ["1767225600000", "4242424242424241", "ch_4242424242424242x", "90000000001"] {
        assert_eq!(mask_card_numbers(text), text);
    }
}

#[test]
fn only_currencies_with_minor_units_are_money() {
    assert!(["XAU", "XXX", "US", "usdd", "ÜSD"].iter().all(|code| code.parse::<Currency>().is_err()));
}

#[test]
fn a_buyer_is_sent_only_to_https_or_in_dev_to_loopback() {
    let allowed = |url: &str, policy| {
        let redirect = Redirect {
            method: HttpMethod::Get,
            url: url.to_owned(),
            fields: Vec::new(),
            display: Display::Page,
            expires_at: None,
        };
        validated(seen(Progress::AwaitingBuyer(Some(NextAction::Redirect(redirect))), []), policy).is_some()
    };
    for (url, in_production, in_dev) in [
        ("https://pay.example/1", true, true),
        ("http://127.0.0.1:9/1", false, true),
        ("http://pay.example/1", false, false),
        ("http://127.0.0.1.example/", false, false),
        ("javascript:alert(1)", false, false),
        (" https://pay.example/\n", false, false),
        ("//pay.example", false, false),
    ] {
        assert_eq!(
            [RedirectPolicy::HttpsOnly, RedirectPolicy::AllowLoopback].map(|policy| allowed(url, policy)),
            [in_production, in_dev],
            "{url}"
        );
    }
}

#[test]
fn a_whole_card_number_in_a_reply_is_cut_to_its_last_digits() {
    let card = Some(Card { brand: None, last4: Some("4051885600446623".to_owned()), expiry: None });
    let charge = Charge { card, raw_status: "ok 4051885600446623\0".to_owned(), ..paid().charges.remove(0) };
    let kept = validated(seen(Progress::Completed, [charge]), RedirectPolicy::HttpsOnly).unwrap().charges.remove(0);
    assert_eq!(
        (kept.card.unwrap().last4.unwrap().as_str(), kept.raw_status.as_str()),
        ("6623", "ok ************6623 ")
    );
}

#[test]
fn another_systems_webhook_url_is_kept_without_its_query_and_password() {
    for (given, kept) in [
        ("https://erp.example/pix?hmac=secret&ignorar=", "https://erp.example/pix"),
        ("https://user:secret@erp.example/pix#secret", "https://erp.example/pix"),
        ("https://erp.example", "https://erp.example"),
        ("erp.example?token=secret", "erp.example"),
    ] {
        let taken = |url: &str| Reply::Registration(Registration::Taken(url.to_owned()));
        assert_eq!(
            taken(given).validated(&Call::RegisterWebhook { replace: false }, RedirectPolicy::HttpsOnly),
            Ok(taken(kept))
        );
    }
}
