//! Events and their signatures. OpenSSL made the vector: `openssl dgst -sha256 -sign key.pem body | base64`.

use apipay_plugin_sdk::{PaymentHint, Registration, Setup, Verdict, Verification};

use super::*;

const BODY: &str = r#"{"id":"evt_7","type":"order.paid","livemode":false,"data":{"object":{"id":"ord_1","metadata":{"apipay_payment":"pi_1"},"customer_info":{"name":"José Núñez"}}}}"#;
const KEY: &str = "-----BEGIN PUBLIC KEY-----
MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAq5D6ftaON58UK0A5pl1r
I7vKcoLBDH/CGhZCKNQAumOsjh53crMrEYoh93HVFvNbZNkrM0xDnQXqZnUiNByX
uBURYCbyriCBzl1sKKBcPjnYFyZbZO8NfzsMCNs9Blplrioxjgdh6n5uelTvDo9h
4YiFFByIy1ZIYpxkiuza+evBPzENcmvija6Lk+hmtoPVDEOGlif2ZqJRwyV7s1xd
LZsfztcCNuQDJ4K1q3t5EWnZvytKfzF9nYYXUeYZUF/ZOQenxzb/99C1Xxdr7CkW
Rv7XUl2gr2nUmUnkR/KqAXxrd+0H121QORBMgryjmIKgAO8zVtsxjmCiPzUVocO5
4wIDAQAB
-----END PUBLIC KEY-----
";
const SIGNATURE: &str = "fcnrLrrpdN/JKdOA+WgBizTAEsbGBH4t/SuWH/G9Q3z/WIUu02LUWfQ6ttAO79gI98dgqA+bmOzuGDh7YoTrhktGRz/gNX1UJMu59om13EUFUCdaBII0keHXocLP4fRt6VfZC/VT1PFSDeDgoyXEQjEJb5d9bnE5BV9Vlkhzo5z5oD8KxN793oy5lWqqMFA44FRj2P4Fe5yH14i46PBrSLf+S7/bNI7l7rB+uGx2rd9WPwi3Et4GvRDj9qRCbN3l+w8yy31KHasXmJJi7lWW/NcpIQBhrSThvpIZJdyv5MPxBHWzOvCcpVdQZ/RagejThn1dOTTdaWN+AlWpmE4bSA==";
/// By the same key, with `-sha1`.
const SHA1_SIGNATURE: &str = "DIt2cWx6S6bRTE9YGBz9sx1dCnILx9WGbb3yUZ9ker+Ltbb5PYubh1741uJ3vqTnsfUZc2HdA9W3rdhNQ41QnAvIQmKTrbGdMoik9TIpSeMwDbz2MmzsFBhFoWsmOi00/3el6A0Kj28ntTENcnahnV1GK2qSqawCQEWfZc4eF4EhnvwzDnrXRjkLGHkMRKCis4xEUPAWj8GQEXm4UYpPe/dZJ+MaHxpndjOs0JRVTO43FRYI031jcTadt+S42nU2lw5mzikuhw3G9hW1JQYCsxMnUCYaOoDSMlbHj5lTomjrrd+4Y0XwVhWoX4qY/LBXQMO3T/uxjS90Jl24JPdxZw==";

fn account(key: &str) -> Account {
    FakeHost::of::<Conekta>().account(&[("private_key", "key_example"), ("webhook_public_key", key)])
}

fn verify(key: &str, signature: &str, body: impl ToString) -> Verification {
    Conekta::verify_webhook(&account(key), &testing::webhook(&[("Digest", signature)], body))
}

#[test]
fn the_key_works_however_it_was_pasted() {
    let bare: String = KEY.lines().filter(|line| !line.starts_with('-')).collect();
    for key in [KEY.to_owned(), KEY.replace('\n', "\r\n"), KEY.replace('\n', ""), json!(KEY).to_string(), bare] {
        let valid = Verification::valid().with_event_id("evt_7").with_event_type("order.paid");
        assert_eq!(verify(&key, SIGNATURE, BODY), valid, "{key}");
    }
}

#[test]
fn what_is_no_key_is_refused_by_name() {
    for key in ["key_example", &KEY[..200], "-----BEGIN PUBLIC KEY-----"] {
        assert!(Conekta::capabilities(&account(key)).is_err_and(|fault| fault.setting == "webhook_public_key"));
        assert!(matches!(verify(key, SIGNATURE, BODY).verdict, Verdict::Invalid(_)));
    }
}

#[test]
fn any_other_signature_or_body_is_invalid() {
    let (zero, too_large) = ("A".repeat(342) + "==", "/".repeat(341) + "w==");
    for signature in ["", "ñ", &SIGNATURE[..340], &SIGNATURE[4..], SHA1_SIGNATURE, &zero, &too_large, &"A".repeat(8000)]
    {
        assert!(matches!(verify(KEY, signature, BODY).verdict, Verdict::Invalid(_)), "{signature}");
    }
    for body in [BODY.replace("ord_1", "ord_2"), format!("{BODY}\n"), BODY.replace('é', "\\u00e9")] {
        assert!(matches!(verify(KEY, SIGNATURE, body).verdict, Verdict::Invalid(_)));
    }
    let unsigned = Conekta::verify_webhook(&account(KEY), &testing::webhook(&[], BODY));
    assert_eq!(unsigned, Verification::invalid("there is no Digest header"));
}

#[test]
fn with_no_key_an_event_is_unsigned_and_has_no_id() {
    assert_eq!(verify("", SIGNATURE, BODY), Verification::new(Verdict::Unsigned).with_event_type("order.paid"));
}

#[test]
fn a_ping_and_the_events_of_another_mode_or_system_are_ignored() {
    let ping = json!({"id": "1", "type": "webhook_ping", "data": {}}).to_string();
    for body in [ping, BODY.replace("false", "true"), BODY.replace("apipay_payment", "cart")] {
        assert_eq!(verify("", "", &body).verdict, Verdict::Ignore, "{body}");
    }
}

#[test]
fn an_event_only_names_what_to_read() {
    let about = |kind: &str, object: Value| json!({"id": "1", "type": kind, "data": {"object": object}}).to_string();
    for (body, hint) in [
        (BODY.to_owned(), PaymentHint::payment("pi_1").with_reference("ord_1")),
        (about("charge.refunded", json!({"id": "c1", "order_id": "ord_1"})), PaymentHint::reference("ord_1")),
        (about("charge.chargeback.won", json!({"id": "cb", "charge_id": "c1"})), PaymentHint::reference("c1")),
    ] {
        let notices = Conekta::resolve_webhook(&account(""), &testing::webhook(&[], body));
        assert_eq!(notices, Ok(vec![apipay_plugin_sdk::Notice { hint, observation: None }]));
    }
}

#[test]
fn registering_mends_its_own_endpoint_and_leaves_others_alone() {
    let shop = Shop::new();
    let register = || assert_eq!(Conekta::register_webhook(&shop.account, true), Ok(Registration::Registered));
    let theirs = json!({"id": "1", "url": "https://other.example/hook"});
    shop.host.answer(200, list(&[theirs])).answer(200, json!({"id": "2"}));
    register();
    let ours = with(shop.last_body(), "id", "2");
    assert_eq!(ours["url"], shop.account.webhook_url);

    shop.host.answer(200, list(std::slice::from_ref(&ours)));
    register();
    shop.host.answer(200, list(&[with(ours.clone(), "active", false)])).answer(200, &ours);
    register();

    let listing = "GET /webhooks?limit=250";
    assert_eq!(shop.calls(), [listing, "POST /webhooks", listing, listing, "PUT /webhooks/2"]);
}
