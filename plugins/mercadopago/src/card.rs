//! Pays with a card token that the buyer's browser made.

use apipay_plugin_sdk::*;

use crate::buyer::Buyer;
use crate::request::{self, CardTerms, DEVICE_ID, PaymentRequest};
use crate::{credentials, tax_id};

const PARAMS: [&str; 4] = ["payment_method_id", "issuer_id", DEVICE_ID, tax_id::KIND];

pub fn pay(
    account: &Account,
    payment: &Payment,
    operation: &Operation,
    token: &str,
    params: &Params,
) -> Result<Observation> {
    params.allow_only(&PARAMS)?;
    let payer = Buyer::new(account, &payment.payer, params.value(tax_id::KIND))?;
    let mut body = PaymentRequest::new(account, payment, payer, &payment.payer);
    body.payment_method_id = params.value("payment_method_id");
    body.card = Some(CardTerms::new(payment, token, params.value("issuer_id"), true));
    credentials::checked(account)?;
    request::observe(account, payment, body.send(operation, params)?)
}
