//! What one confirm does on an intent that may have several attempts.

use std::time::Duration;

use apipay_domain::payment::Status;
use apipay_gateway::GatewayError;
use apipay_payments::browser;
use serde_json::json;

use crate::{fixture::*, gateway::*};

#[tokio::test]
async fn one_confirm_closes_the_open_page_and_opens_the_next_with_no_event_between() {
    let mut shop = Shop::with_intent(json!({"max_attempts": 2})).await;
    shop.try_at("a", None, page()).await;
    let confirm = shop.confirm("key", json!({"gateway_id": "b", "payment_token": "t"}));
    shop.expect("a", "cancel").await.answer(json!({"progress": "canceled"}));
    shop.expect("b", "create_payment").await.answer(paid());

    let intent = confirm.await.unwrap().unwrap();
    assert_eq!(
        [&intent["status"], &intent["gateway_id"], &intent["attempt_count"]],
        [&json!("SUCCEEDED"), &json!("b"), &json!(2)]
    );
    let statuses = ["created", "processing", "requires_action", "processing", "succeeded"];
    assert_eq!(shop.events().await, statuses.map(|status| format!("payment_intent.{status}")));
}

#[tokio::test]
async fn no_other_gateway_is_called_if_the_open_page_turns_out_paid() {
    let mut shop = Shop::with_intent(json!({"max_attempts": 2})).await;
    shop.try_at("a", None, page()).await;
    let confirm = shop.confirm("key", json!({"gateway_id": "b", "payment_token": "t"}));
    shop.expect("a", "cancel").await.fail(GatewayError::Rejected { message: "complete".into(), gateway_code: None });
    shop.expect("a", "fetch_status").await.answer(paid());
    assert_eq!(confirm.await.unwrap().unwrap()["gateway_id"], "a");
    assert!(shop.made_no_other_call());
}

#[tokio::test]
async fn a_confirm_that_cannot_be_made_leaves_the_open_page_alone() {
    let mut shop = Shop::with_intent(json!({"max_attempts": 2})).await;
    shop.try_at("a", None, page()).await;
    assert_eq!(
        shop.confirm("key", json!({"gateway_id": "b", "installments": 13})).await.unwrap(),
        Err("invalid_request")
    );
    assert!(shop.made_no_other_call());
}

#[tokio::test]
async fn another_attempt_waits_until_a_lost_one_is_settled() {
    let mut shop = Shop::with_intent(json!({"max_attempts": 2})).await;
    let lost = shop.confirm("lost", json!({"gateway_id": "a", "payment_token": "t"}));
    shop.expect("a", "create_payment").await.fail(GatewayError::Unknown("no answer".to_owned()));
    lost.await.unwrap().unwrap();
    assert_eq!(shop.confirm("other", json!({"gateway_id": "b"})).await.unwrap(), Err("gateway_locked"));

    let reconciler = shop.reconcile_after(LEASE);
    shop.expect("a", "fetch_status").await.answer(declined());
    reconciler.await.unwrap();
    assert_eq!(shop.try_at("b", Some("t"), paid()).await["status"], "SUCCEEDED");
}

#[tokio::test]
async fn an_intent_that_is_left_declined_fails_when_its_day_is_over() {
    let mut shop = Shop::with_intent(json!({"max_attempts": 3, "expires_in": 86_400})).await;
    assert_eq!(shop.try_at("a", Some("t"), declined()).await["last_error"]["code"], "declined");
    for (wait, status) in [(86_000, Status::Created), (400, Status::Failed)] {
        shop.reconcile_after(Duration::from_secs(wait)).await.unwrap();
        assert_eq!(shop.payment().await.intent.status, status);
    }
}

#[tokio::test]
async fn a_merchants_confirm_uses_none_of_the_tries_that_the_checkout_gave_the_buyer() {
    let mut shop = Shop::with_intent(json!({})).await;
    let (payments, id, token) = (shop.payments.clone(), shop.id, shop.payment().await.intent.secrets.return_token);
    let pay = tokio::spawn(async move {
        let view = browser::with_token(&payments, id, &token).await.unwrap();
        browser::pay(&payments, view, "", serde_json::from_value(json!({"gateway_id": "a"})).unwrap()).await.unwrap();
    });
    shop.expect("a", "create_payment").await.answer(declined());
    pay.await.unwrap();

    assert_eq!(shop.confirm("bare", json!({"gateway_id": "a"})).await.unwrap().unwrap()["attempt_count"], 1);
    assert_eq!(
        shop.confirm("card", json!({"gateway_id": "a", "payment_token": "t"})).await.unwrap(),
        Err("invalid_state")
    );
    assert!(shop.made_no_other_call());
}

#[tokio::test]
async fn the_same_parameters_again_are_a_new_try_and_others_are_a_return() {
    let mut shop = Shop::with_intent(json!({"max_attempts": 3, "gateway_id": "a"})).await;
    for key in ["first", "second"] {
        let confirm = shop.confirm(key, json!({"gateway_params": {"kind": "x"}}));
        shop.expect("a", "create_payment").await.answer(declined());
        confirm.await.unwrap().unwrap();
    }
    let back = shop.confirm("back", json!({"gateway_params": {"result": "no"}}));
    shop.expect("a", "confirm_payment").await.answer(declined());
    assert_eq!(back.await.unwrap().unwrap()["attempt_count"], 2);
}
