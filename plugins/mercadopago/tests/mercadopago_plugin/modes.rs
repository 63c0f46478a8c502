use apipay_plugin_mercadopago::MercadoPago;
use apipay_plugin_sdk::*;
use serde_json::json;

use crate::Seller;

#[test]
fn a_token_whose_mode_cannot_be_learnt_stops_only_a_test_account() {
    let seller = Seller::new(1000, "CLP");
    let check = |livemode| {
        seller.host.answer(200, json!({"site_id": "MLC"})).answer(404, json!({"message": "no such route"}));
        MercadoPago::check_credentials(&Account { livemode, ..seller.account.clone() })
    };
    assert!(matches!(check(false), Err(GatewayError::Unavailable(_))));
    assert_eq!(check(true), Ok(()));
}

#[test]
fn a_real_sellers_test_token_sends_the_buyer_to_the_sandbox() {
    let seller = Seller::new(1000, "CLP");
    let sandbox = "https://sandbox.mp.example/pay";
    seller.host.answer(201, json!({"id": "a", "init_point": "https://mp.example/pay", "sandbox_init_point": sandbox}));

    let progress = seller.create(Source::Hosted).unwrap().progress;

    assert!(matches!(progress, Progress::AwaitingBuyer(Some(NextAction::Redirect(page))) if page.url == sandbox));
}
