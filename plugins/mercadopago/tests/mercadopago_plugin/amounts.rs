use apipay_plugin_sdk::{GatewayError, Money, Source};
use proptest::prelude::*;

use crate::{COUNTRIES, Seller, seeded};

/// The text of a number in the last request.
fn sent(seller: &Seller, field: &str) -> String {
    let body = seller.host.requests().pop().expect("a request").body;
    body.split(&format!("\"{field}\":")).nth(1).and_then(|rest| rest.split(',').next()).expect("an amount").to_owned()
}

/// The amount as sent, and the one reported when Mercado Pago charges just that.
fn round_trip(minor: u64, currency: &str) -> (String, Money) {
    let seller = Seller::new(minor, currency);
    seller.host.answer(500, "");
    seller.create(Source::Hosted).expect_err("the answer is a 500");
    let price = sent(&seller, "unit_price");
    seller.host.answer(201, seller.approval().to_string().replace(":1000}", &format!(":{price}}}")));
    let charged = seller.pay().expect("it is approved").charges.remove(0).amount;
    assert_eq!(sent(&seller, "transaction_amount"), price);
    (price, charged)
}

#[test]
fn amounts_go_out_as_numbers_with_no_spare_decimals() {
    for (minor, currency, text) in
        [(150_050, "ARS", "1500.5"), (7, "BRL", "0.07"), (990, "CLP", "990"), (1_000_000, "COP", "10000")]
    {
        assert_eq!(round_trip(minor, currency), (text.to_owned(), Money::new(minor, currency)));
    }
}

#[test]
fn what_the_account_cannot_charge_exactly_is_refused_unsent() {
    let mut seller = Seller::new(1_000_050, "COP");
    assert_eq!(seller.pay(), Err(GatewayError::rejected("Mercado Pago takes only whole amounts of COP")));
    seller.payment.amount = Money::new(1000, "USD");
    assert_eq!(seller.pay(), Err(GatewayError::rejected("this account charges only COP")));
    assert!(seller.host.requests().iter().all(|request| request.method == "GET"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_amount_converts_exactly_both_ways(drawn in prop_oneof![100..2_000_u64, 100..=999_999_999_999_u64]) {
        for (currency, _, exponent) in COUNTRIES {
            let minor = if currency == "COP" { drawn - drawn % 100 } else { drawn };
            let per_unit = 10_u64.pow(exponent.into());
            let (text, reported) = round_trip(minor, currency);
            let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
            prop_assert_eq!(whole.parse(), Ok(minor / per_unit));
            prop_assert_eq!(format!("{fraction:0<2}").parse(), Ok(minor % per_unit));
            prop_assert_eq!(reported, Money::new(minor, currency));
        }
    }
}
