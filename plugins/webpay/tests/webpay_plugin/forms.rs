use apipay_plugin_sdk::http::HttpError;
use apipay_plugin_sdk::testing::{operation, payment};
use apipay_plugin_sdk::*;
use apipay_plugin_webpay::Webpay;
use serde_json::json;

use crate::{Open, TOKEN};

fn create(open: &Open) -> Observation {
    Webpay::create_payment(&open.account, &payment(1000, "CLP", 0), &operation(), &Source::Hosted, &Params::new())
        .expect("a server error leaves nothing unknown")
}

#[test]
fn a_server_error_is_tried_again_at_once_under_a_new_buy_order() {
    let open = Open::new("plus", 1000, "CLP");
    open.host.answer(502, "").answer(200, json!({"token": TOKEN, "url": "https://webpay3gint.transbank.cl/form"}));

    let opened = create(&open);

    let [.., first, second] = &open.host.requests()[..] else { panic!("two requests are made") };
    assert!(matches!(opened.progress, Progress::AwaitingBuyer(Some(_))));
    assert_ne!(first.json()["buy_order"], second.json()["buy_order"]);
    assert_eq!(second.json()["buy_order"].as_str(), opened.gateway_reference.as_deref());
}

#[test]
fn whatever_fails_next_ends_the_attempt() {
    let open = Open::new("plus", 1000, "CLP");
    open.host.answer(502, "").answer(503, "");
    open.host.answer(502, "").answer(422, json!({"error_message": "no"}));
    open.host.answer(502, "").answer_with(Err(HttpError::NoAnswer("timed out".to_owned())));
    for _ in 0..3 {
        assert!(matches!(create(&open).progress, Progress::Failed(_)));
    }
}
