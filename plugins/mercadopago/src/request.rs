//! `POST /v1/payments`, for a card and for every direct method.

use apipay_plugin_sdk::amount::Decimal;
use apipay_plugin_sdk::*;
use serde::Serialize;
use serde_json::Value;

use crate::buyer::Buyer;
use crate::scoring::AdditionalInfo;
use crate::standing::Standing;
use crate::tag::Tag;
use crate::tries::Try;
use crate::{api, seller, webhooks};

/// The parameter that holds what Mercado Pago's security script gives the browser.
pub const DEVICE_ID: &str = "device_id";
const UNKNOWN_FIELD: &str = "8";

#[derive(Serialize)]
pub struct PaymentRequest<'a> {
    transaction_amount: Decimal,
    payer: Buyer<'a>,
    external_reference: &'a str,
    metadata: Tag,
    #[serde(skip_serializing_if = "Option::is_none")]
    additional_info: Option<AdditionalInfo>,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notification_url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub payment_method_id: Option<&'a str>,
    #[serde(flatten)]
    pub card: Option<CardTerms<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub point_of_interaction: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date_of_expiration: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub transaction_details: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub callback_url: Option<&'a str>,
}

#[derive(Serialize)]
pub struct CardTerms<'a> {
    token: &'a str,
    installments: u8,
    capture: bool,
    three_d_secure_mode: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    issuer_id: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    statement_descriptor: Option<String>,
}

impl<'a> CardTerms<'a> {
    pub fn new(payment: &Payment, token: &'a str, issuer_id: Option<&'a str>, buyer_is_there: bool) -> Self {
        Self {
            token,
            installments: payment.installments.unwrap_or(1).max(1),
            capture: !payment.manual_capture,
            // A challenge cannot lead to a hold.
            three_d_secure_mode: if buyer_is_there && !payment.manual_capture { "optional" } else { "not_supported" },
            issuer_id,
            statement_descriptor: context::statement_descriptor(),
        }
    }
}

impl<'a> PaymentRequest<'a> {
    /// `person` is who pays, for the fraud scoring.
    pub fn new(account: &Account, payment: &'a Payment, payer: Buyer<'a>, person: &Payer) -> Self {
        Self {
            transaction_amount: seller::write_amount(&payment.amount),
            additional_info: AdditionalInfo::new(payment, person, payer.is_a_company()),
            payer,
            external_reference: &payment.id,
            metadata: Tag::of(payment),
            description: payment.description.as_deref(),
            notification_url: webhooks::notification_url(account),
            payment_method_id: None,
            card: None,
            point_of_interaction: None,
            date_of_expiration: None,
            transaction_details: None,
            callback_url: None,
        }
    }

    /// What the payment can do without is left out once it has been refused. Each body has a key of its own.
    pub fn send(mut self, operation: &Operation, params: &Params) -> Result<Try> {
        let mut answer = self.post(&operation.id, params);
        let mut key = operation.id.clone();
        loop {
            match &answer {
                Err(error) if webhooks::is_url_refusal(error) && self.notification_url.take().is_some() => {
                    key.push_str("-no-url");
                }
                Err(error) if api::has_cause(error, UNKNOWN_FIELD) && self.point_of_interaction.take().is_some() => {
                    key.push_str("-no-use");
                }
                _ => return answer,
            }
            answer = self.post(&key, params);
        }
    }

    fn post(&self, key: &str, params: &Params) -> Result<Try> {
        let request = api::write("POST", "/v1/payments", key, self);
        api::call(
            &params.value(DEVICE_ID).into_iter().fold(request, |request, id| request.header("X-meli-session-id", id)),
        )
    }
}

/// A decline is a 201 too.
pub fn observe(account: &Account, payment: &Payment, answer: Try) -> Result<Observation> {
    Standing::of(account, payment, answer)?.observe(None).map_err(GatewayError::into_unknown)
}
