//! Saved cards, and the customers that a card or a check of the key needs.

use apipay_plugin_sdk::{Card, CardOutcome, CardRequest, Cards, Expiry, GatewayError};

use super::*;

fn customer(livemode: bool) -> Value {
    json!({"id": "cus_1", "livemode": livemode})
}

fn save(shop: &Shop) -> Result<CardOutcome> {
    let Payment { order_id, payer, .. } = shop.payment.clone();
    let request = CardRequest { order_id, token: "tok_1".to_owned(), customer_ref: "c-7".to_owned(), payer };
    Conekta::save_card(&shop.account, &request)
}

#[test]
fn an_expiry_is_read_with_a_year_of_two_digits_or_four() {
    for year in ["31", "2031"] {
        let shop = Shop::new();
        let source = json!({"id": "src_1", "brand": "visa", "last4": "4242", "exp_month": "02", "exp_year": year});
        shop.host.answer(200, customer(false)).answer(200, source);
        let Ok(CardOutcome::Saved(saved)) = save(&shop) else { panic!("it was not saved") };
        assert_eq!((saved.card, saved.expiry), (Card::new("visa", "4242"), Some(Expiry { month: 2, year: 2031 })));
    }
}

#[test]
fn a_card_that_is_not_saved_leaves_no_customer() {
    let shop = Shop::new();
    shop.host.answer(200, customer(false)).answer(402, error("suspected_fraud")).answer(200, customer(false));
    assert!(matches!(save(&shop), Ok(CardOutcome::Failed(_))));
    assert_eq!(shop.calls(), ["POST /customers", "POST /customers/cus_1/payment_sources", "DELETE /customers/cus_1"]);
}

#[test]
fn a_card_is_gone_only_if_conekta_says_so() {
    let shop = Shop::new();
    let revoke = || Conekta::revoke_method(&shop.account, r#"{"customer":"cus_1","source":"src_1"}"#);
    shop.host.answer(404, error("conekta.errors.resource_not_found.entity")).answer(404, "<html>");
    assert_eq!(revoke(), Ok(()));
    assert!(matches!(revoke(), Err(GatewayError::Unknown(_))));
}

#[test]
fn a_keys_mode_is_read_from_an_order_or_else_from_a_customer_made_for_it() {
    let shop = Shop::new();
    shop.host.answer(200, list(&[order("paid", &[])]));
    assert_eq!(Conekta::check_credentials(&shop.account), Ok(()));

    shop.host.answer(200, list(&[])).answer(200, customer(true)).answer(200, customer(true));
    assert!(Conekta::check_credentials(&shop.account).is_err_and(|error| error.message().contains("is a live key")));
    assert_eq!(shop.calls()[1..], ["GET /orders?limit=1", "POST /customers", "DELETE /customers/cus_1"]);
}
