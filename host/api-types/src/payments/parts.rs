//! The small objects that several resources share.

use std::collections::BTreeMap;

use apipay_domain::payment::LastError;
use apipay_gateway::{self as gateway, Advice, Barcode, Display, FailureCode, HttpMethod, InstructionsKind};
use apipay_types::Amount;
use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Text, errors::gateway_error_code};
use crate::schemas;

#[derive(Debug, Serialize, ToSchema)]
pub struct CardOut {
    #[schema(example = "visa")]
    pub brand: Option<String>,
    #[schema(example = "4242")]
    pub last4: Option<String>,
    /// Of a saved card, where its gateway tells it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(example = 12, nullable = false)]
    pub exp_month: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(example = 2034, nullable = false)]
    pub exp_year: Option<u16>,
}

impl From<&gateway::Card> for CardOut {
    fn from(card: &gateway::Card) -> Self {
        let (exp_month, exp_year) = card.expiry.map(|expiry| (expiry.month, expiry.year)).unzip();
        Self { brand: card.brand.clone(), last4: card.last4.clone(), exp_month, exp_year }
    }
}

/// What a buyer's receipt shows.
#[derive(Debug, Serialize, ToSchema)]
pub struct ReceiptOut {
    #[schema(example = "048817")]
    pub authorization_code: Option<String>,
    pub authorized_at: Option<DateTime<Utc>>,
    /// `credit`, `debit`, `prepaid`, or the gateway's own word for another kind.
    #[schema(example = "credit")]
    pub payment_type: Option<String>,
    pub installments: Option<u8>,
    #[schema(value_type = Option<i64>)]
    pub installment_amount_minor: Option<Amount>,
    /// Further facts, which differ by gateway.
    pub details: BTreeMap<String, String>,
}

impl From<&gateway::Receipt> for ReceiptOut {
    fn from(receipt: &gateway::Receipt) -> Self {
        Self {
            authorization_code: receipt.authorization_code.clone(),
            authorized_at: receipt.authorized_at,
            payment_type: receipt.payment_type.clone(),
            installments: receipt.installments,
            installment_amount_minor: receipt.installment_amount,
            details: receipt.details.iter().cloned().collect(),
        }
    }
}

#[derive(Debug, Serialize, ToSchema)]
pub struct FailureOut {
    #[schema(value_type = schemas::FailureCode)]
    pub code: FailureCode,
    #[schema(example = "The card was declined.")]
    pub message: String,
    /// The gateway's own code.
    pub gateway_code: Option<String>,
    /// Only for a charge, and never shown to a buyer.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<schemas::Advice>, nullable = false)]
    pub advice: Option<Advice>,
    /// The card network's code, where the gateway tells it. Never shown to a buyer.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(example = "51", nullable = false)]
    pub network_code: Option<String>,
}

impl From<&gateway::Failure> for FailureOut {
    fn from(failure: &gateway::Failure) -> Self {
        let gateway::Failure { code, message, gateway_code, advice, network_code } = failure.clone();
        Self { code, message, gateway_code, advice, network_code }
    }
}

impl FailureOut {
    pub fn of_charge(failure: &gateway::Failure) -> Self {
        Self { advice: Some(failure.advice()), ..failure.into() }
    }

    /// Telling a fraudster what was detected helps them, so a buyer sees a plain decline. Every `declined` is made as
    /// plain, or the bare form would itself give the verdict away.
    pub fn for_buyer(self) -> Self {
        let barred = self.advice == Some(Advice::Never);
        if barred || matches!(self.code, FailureCode::SuspectedFraud | FailureCode::Declined) {
            return (&gateway::Failure::new(FailureCode::Declined, "The payment was declined.")).into();
        }
        Self { advice: None, network_code: None, ..self }
    }
}

/// Why the last confirm did not pay the intent, which can be confirmed again.
#[derive(Debug, Serialize, ToSchema)]
pub struct LastErrorOut {
    /// `gateway_unavailable` or `gateway_rejected` if the gateway did nothing, `abandoned` if the buyer gave up, and
    /// otherwise the `code` of the decline.
    #[schema(example = "gateway_unavailable")]
    pub code: &'static str,
    pub message: String,
    pub gateway_code: Option<String>,
}

impl LastErrorOut {
    pub fn new(error: LastError<'_>, for_buyer: bool) -> Self {
        let (code, FailureOut { message, gateway_code, .. }) = match error {
            LastError::NothingDone(error) => (gateway_error_code(error), (&gateway::Failure::from(error)).into()),
            LastError::Declined(failure) => {
                let failure = if for_buyer { FailureOut::from(failure).for_buyer() } else { failure.into() };
                (failure.code.into(), failure)
            }
            LastError::Abandoned => {
                return Self {
                    code: "abandoned",
                    message: "The buyer did not finish paying.".into(),
                    gateway_code: None,
                };
            }
        };
        Self { code, message, gateway_code }
    }
}

/// Where to send the buyer.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct RedirectOut {
    #[schema(value_type = schemas::RedirectMethod)]
    pub method: HttpMethod,
    #[schema(example = "https://webpay3g.transbank.cl/webpayserver/initTransaction")]
    pub url: String,
    /// Form fields for a POST, or query parameters for a GET.
    pub fields: BTreeMap<String, String>,
    #[schema(value_type = schemas::RedirectDisplay)]
    pub display: Display,
    pub expires_at: Option<DateTime<Utc>>,
    /// The name of the field, when there is just one.
    #[schema(example = "token_ws")]
    pub field_name: Option<String>,
    /// Its value.
    pub token: Option<String>,
}

impl From<&gateway::Redirect> for RedirectOut {
    fn from(redirect: &gateway::Redirect) -> Self {
        let (field_name, token) = match redirect.fields.as_slice() {
            [only] => Some(only.clone()),
            _ => None,
        }
        .unzip();
        Self {
            method: redirect.method,
            url: redirect.url.clone(),
            fields: redirect.fields.iter().cloned().collect(),
            display: redirect.display,
            expires_at: redirect.expires_at,
            field_name,
            token,
        }
    }
}

/// Something for the buyer to pay elsewhere.
#[derive(Debug, Serialize, ToSchema)]
pub struct InstructionsOut {
    #[schema(value_type = schemas::InstructionsType)]
    pub r#type: InstructionsKind,
    /// The text of the QR code, the voucher's number, or the account to transfer to.
    pub code: Option<String>,
    pub url: Option<String>,
    pub expires_at: Option<DateTime<Utc>>,
    /// What else the buyer needs, such as the bank's name. Events from 0.1.0 lack it.
    #[schema(required = false)]
    pub details: Vec<InstructionDetailOut>,
    pub barcode: Option<BarcodeOut>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct InstructionDetailOut {
    #[schema(value_type = String, example = "Bank")]
    pub label: Text,
    pub value: String,
}

/// What a till scans.
#[derive(Debug, Serialize, ToSchema)]
pub struct BarcodeOut {
    /// `code128`, or `itf` for Interleaved 2 of 5.
    #[schema(example = "code128")]
    pub r#type: &'static str,
    pub value: String,
}

impl From<&gateway::Instructions> for InstructionsOut {
    fn from(instructions: &gateway::Instructions) -> Self {
        let gateway::Instructions { kind, code, url, expires_at, details, barcode } = instructions.clone();
        let detail = |gateway::Detail { label, value }| InstructionDetailOut { label: (&label).into(), value };
        let barcode = barcode.map(|barcode| match barcode {
            Barcode::Code128(value) => BarcodeOut { r#type: "code128", value },
            Barcode::Itf(value) => BarcodeOut { r#type: "itf", value },
        });
        Self { r#type: kind, code, url, expires_at, details: details.into_iter().map(detail).collect(), barcode }
    }
}
