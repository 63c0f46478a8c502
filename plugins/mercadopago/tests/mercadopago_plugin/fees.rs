use apipay_plugin_sdk::*;
use serde_json::json;

use crate::Seller;

#[test]
fn the_fee_is_what_the_seller_pays_and_never_hides_an_approval() {
    let fee = |amount, payer| json!({"type": "any", "amount": amount, "fee_payer": payer});
    for (listed, minor) in [
        (json!([fee(json!(49.9), "collector"), fee(json!(80), "payer"), fee(json!("0.35"), "collector")]), Some(5025)),
        (json!([fee(json!(80), "payer")]), Some(0)),
        (json!([fee(json!(49.9), "collector"), fee(json!(0.001), "collector")]), None),
        (json!([fee(json!(null), "collector")]), None),
        (json!([]), None),
        (json!("none"), None),
    ] {
        let seller = Seller::new(100_000, "BRL");
        let mut approval = seller.approval();
        approval["fee_details"] = listed;
        seller.host.answer(201, &approval);

        let paid = seller.pay().unwrap();

        assert_eq!(paid.progress, Progress::Completed);
        assert_eq!(paid.charges[0].fee, minor.map(|minor| Money::new(minor, "BRL")), "{approval}");
    }
}
