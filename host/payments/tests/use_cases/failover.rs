//! One confirm, under a rule that lists `a` and then `b`.

use apipay_gateway::GatewayError;
use serde_json::{Value, json};

use crate::{fixture::*, gateway::*};

fn tokens() -> Value {
    json!({"payment_tokens": {"a": "at-a", "b": "at-b"}})
}

fn advised(advice: &str) -> Value {
    let mut said = declined();
    said["progress"]["failed"]["advice"] = json!(advice);
    said
}

fn down() -> GatewayError {
    GatewayError::Unavailable("down".to_owned())
}

#[tokio::test]
async fn it_goes_on_after_a_sure_nothing_and_after_elsewhere_with_no_event_of_the_intent_between() {
    for first in [Err(down()), Ok(advised("elsewhere"))] {
        let mut shop = Shop::with_intent(json!({})).await.routed().await;
        let confirm = shop.confirm("key", tokens());
        let call = shop.expect("a", "create_payment").await;
        match first {
            Ok(said) => call.answer(said),
            Err(error) => call.fail(error),
        }
        let call = shop.expect("b", "create_payment").await;
        assert_eq!(json!(call.call)["source"], json!({"token": "at-b"}));
        call.answer(paid());
        assert_eq!(confirm.await.unwrap().unwrap()["gateway_id"], "b");
        let events = [
            "payment_intent.created",
            "payment_intent.processing",
            "payment_attempt.failed",
            "payment_intent.succeeded",
        ];
        assert_eq!(shop.events().await, events);
    }
}

#[tokio::test]
async fn it_stops_at_any_other_decline_and_at_a_token_that_is_no_other_gateways() {
    let bare = json!({"payment_token": "t"});
    for (input, advice) in [(tokens(), "never"), (tokens(), "later"), (tokens(), "buyer_action"), (bare, "elsewhere")] {
        let mut shop = Shop::with_intent(json!({"max_attempts": 3})).await.routed().await;
        let confirm = shop.confirm("key", input);
        shop.expect("a", "create_payment").await.answer(advised(advice));
        assert_eq!(confirm.await.unwrap().unwrap()["last_error"]["code"], "declined");
        assert!(shop.made_no_other_call());
    }
}

#[tokio::test]
async fn it_stops_at_a_lost_answer() {
    let mut shop = Shop::with_intent(json!({})).await.routed().await;
    let confirm = shop.confirm("key", tokens());
    shop.expect("a", "create_payment").await.fail(GatewayError::Unknown("no answer".to_owned()));
    assert_eq!(confirm.await.unwrap().unwrap()["status"], "PROCESSING");

    let reconciler = shop.reconcile_after(LEASE);
    shop.expect("a", "fetch_status").await.answer(advised("elsewhere"));
    reconciler.await.unwrap();
    assert!(shop.made_no_other_call());
}

#[tokio::test]
async fn the_answer_is_an_error_only_if_no_gateway_did_anything() {
    for declines in [false, true] {
        let mut shop = Shop::with_intent(json!({})).await.routed().await;
        let confirm = shop.confirm("key", tokens());
        let first = shop.expect("a", "create_payment").await;
        if declines {
            first.answer(advised("elsewhere"))
        } else {
            first.fail(down())
        }
        shop.expect("b", "create_payment").await.fail(down());
        let status = confirm.await.unwrap().map(|intent| intent["status"].clone());
        assert_eq!(status, if declines { Ok(json!("CREATED")) } else { Err("gateway_unavailable") });
    }
}
