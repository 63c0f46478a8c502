//! Pays with a card token that the buyer's browser made.

use apipay_plugin_sdk::amount::Decimal;
use apipay_plugin_sdk::*;
use serde::Serialize;
use serde_json::Value;

use crate::buyer::{self, Cardholder};
use crate::standing::Standing;
use crate::tag::Tag;
use crate::tries::Try;
use crate::{api, credentials, seller, tax_id, webhooks};

const PARAMS: [&str; 4] = ["payment_method_id", "issuer_id", "device_id", tax_id::KIND];

#[derive(Serialize)]
struct PaymentRequest<'a> {
    transaction_amount: Decimal,
    token: &'a str,
    installments: u8,
    payer: Cardholder<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    additional_info: Option<Value>,
    capture: bool,
    external_reference: &'a str,
    metadata: Tag,
    three_d_secure_mode: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    payment_method_id: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    issuer_id: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notification_url: Option<String>,
}

pub fn pay(
    account: &Account,
    payment: &Payment,
    operation: &Operation,
    token: &str,
    params: &Params,
) -> Result<Observation> {
    params.allow_only(&PARAMS)?;
    let mut body = PaymentRequest {
        transaction_amount: seller::write_amount(&payment.amount),
        token,
        installments: payment.installments.unwrap_or(1).max(1),
        payer: Cardholder::new(account, &payment.payer, params)?,
        additional_info: buyer::additional_info(&payment.payer),
        capture: !payment.manual_capture,
        external_reference: &payment.id,
        metadata: Tag::of(payment),
        // A challenge cannot lead to a hold.
        three_d_secure_mode: if payment.manual_capture { "not_supported" } else { "optional" },
        payment_method_id: params.value("payment_method_id"),
        issuer_id: params.value("issuer_id"),
        description: payment.description.as_deref(),
        notification_url: webhooks::notification_url(account),
    };
    let send = |key: &str, body: &PaymentRequest| {
        let request = api::write("POST", "/v1/payments", key, body);
        let device_id = params.value("device_id");
        api::call(&device_id.into_iter().fold(request, |request, id| request.header("X-meli-session-id", id)))
    };
    credentials::checked(account)?;
    let mut answer: Result<Try> = send(&operation.id, &body);
    if answer.as_ref().is_err_and(webhooks::is_url_refusal) {
        body.notification_url = None;
        answer = send(&format!("{}-no-url", operation.id), &body);
    }
    // A decline is a 201 too.
    let standing = Standing::of(account, payment, answer?)?;
    standing.observe(None).map_err(GatewayError::into_unknown)
}
