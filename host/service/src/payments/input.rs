//! What a merchant sends about a payment, and the checks that need nothing but the input.

use std::{collections::BTreeMap, time::Duration};

use apipay_domain::{
    Amount, Currency, Money, PaymentMethodId, gateway,
    payment::{CaptureMethod, Metadata, Order, OrderDetails},
};
use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::{ConfirmIn, Payer, confirmation::Confirmation};
use crate::{Error, Result, check, schemas};

const DEFAULT_EXPIRES_IN: u64 = 1_800;
const MAX_EXPIRES_IN: u64 = 30 * 24 * 3_600;
const MAX_INSTALLMENTS: u8 = 99;

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PaymentIntentIn {
    /// In ISO 4217 minor units.
    #[schema(value_type = i64, minimum = 1, maximum = 999_999_999_999_i64, example = 15990)]
    pub amount_minor: Amount,
    /// An ISO 4217 code, in any letter case.
    #[schema(value_type = String, pattern = "^[A-Za-z]{3}$", example = "CLP")]
    pub currency: Currency,
    /// Fixes the gateway. Otherwise confirm chooses.
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub gateway_id: Option<String>,
    /// A saved card to charge, which implies its gateway.
    #[schema(value_type = Option<String>)]
    pub payment_method_id: Option<PaymentMethodId>,
    #[schema(value_type = Option<schemas::CaptureMethod>)]
    pub capture_method: Option<CaptureMethod>,
    /// Your page that the buyer comes back to, and that then confirms. Without it the hub does both.
    #[schema(max_length = 2048)]
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub return_url: Option<String>,
    /// Where the hub's result page links back to.
    #[schema(max_length = 2048)]
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub merchant_return_url: Option<String>,
    /// Your order number.
    #[schema(max_length = 255, example = "order-1042")]
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub reference: Option<String>,
    /// Has the order paid once. While an intent with this `reference` is open or paid, the same amount and currency
    /// give that intent, with status 200, and others give 409 `reference_in_use`.
    pub unique_reference: Option<bool>,
    #[schema(max_length = 1000)]
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub description: Option<String>,
    /// Your id for the buyer.
    #[schema(max_length = 255)]
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub customer_ref: Option<String>,
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub email: Option<String>,
    pub payer: Option<Payer>,
    /// Fixes the number of instalments. Leave it out to let a confirm give the buyer's choice.
    #[schema(minimum = 1, maximum = 99)]
    pub installments: Option<u8>,
    /// Seconds until it expires unpaid; 1,800 by default.
    #[schema(minimum = 1, maximum = 2_592_000)]
    pub expires_in: Option<u64>,
    /// Up to 50 pairs, with keys of 40 characters and values of 500.
    #[schema(value_type = Option<BTreeMap<String, String>>)]
    pub metadata: Option<Metadata>,
    /// Also confirms it. Any gateway problem is then in `last_error`.
    pub confirm: Option<bool>,
    /// As in confirm. Needs `confirm`.
    pub payment_token: Option<String>,
    /// As in confirm. Needs `confirm`.
    pub gateway_params: Option<BTreeMap<String, Value>>,
}

#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CaptureIn {
    /// Leave it out to capture all; `null` is refused. The rest is released.
    #[serde(default, deserialize_with = "check::not_null")]
    #[schema(value_type = Option<i64>, minimum = 1)]
    pub amount_minor: Option<Amount>,
}

/// A creation, checked.
pub(super) struct Creation {
    pub order: Order,
    pub gateway_id: Option<String>,
    pub lifetime: Duration,
    pub confirmation: Option<Confirmation>,
}

impl PaymentIntentIn {
    pub(super) fn checked(self) -> Result<Creation> {
        let metadata = self.metadata.unwrap_or_default();
        check::metadata(&metadata)?;
        check::optional_text("reference", self.reference.as_deref(), 255)?;
        check::optional_text("customer_ref", self.customer_ref.as_deref(), 255)?;
        check::at_most("description", self.description.as_deref().unwrap_or_default(), 1_000)?;
        let expires_in = self.expires_in.unwrap_or(DEFAULT_EXPIRES_IN);
        if !(1..=MAX_EXPIRES_IN).contains(&expires_in) {
            return Err(Error::invalid("expires_in", format!("must be from 1 to {MAX_EXPIRES_IN} seconds (30 days)")));
        }
        let confirming = self.confirm == Some(true);
        for (field, given) in
            [("payment_token", self.payment_token.is_some()), ("gateway_params", self.gateway_params.is_some())]
        {
            if given && !confirming {
                return Err(Error::invalid(field, "needs `confirm: true`"));
            }
        }
        let unique_reference = self.unique_reference == Some(true);
        if unique_reference && self.reference.is_none() {
            return Err(Error::invalid("reference", "is required with `unique_reference: true`"));
        }
        let installments = installments(self.installments, "metadata", metadata.get("installments"))?;
        let confirm = ConfirmIn {
            gateway_id: self.gateway_id.clone(),
            payment_token: self.payment_token,
            gateway_params: self.gateway_params,
            email: self.email.clone(),
            payer: self.payer.clone(),
            installments,
        };
        let details = OrderDetails {
            capture_method: self.capture_method.unwrap_or_default(),
            gateway_fixed: self.gateway_id.is_some() || self.payment_method_id.is_some(),
            return_url: url("return_url", self.return_url)?,
            merchant_return_url: url("merchant_return_url", self.merchant_return_url)?,
            description: self.description,
            payer: payer(self.email, self.payer)?,
            installments,
            installments_chosen: false,
            unique_reference,
            metadata,
        };
        Ok(Creation {
            order: Order {
                amount: Money { amount: positive(self.amount_minor)?, currency: self.currency },
                payment_method_id: self.payment_method_id,
                reference: self.reference,
                customer_ref: self.customer_ref,
                details,
            },
            gateway_id: self.gateway_id,
            lifetime: Duration::from_secs(expires_in),
            confirmation: confirming.then(|| confirm.checked(BTreeMap::new())).transpose()?,
        })
    }
}

pub(super) fn positive(amount: Amount) -> Result<Amount> {
    if amount.is_zero() {
        return Err(Error::invalid("amount_minor", format!("must be from 1 to {}", Amount::MAX)));
    }
    Ok(amount)
}

fn url(field: &str, given: Option<String>) -> Result<Option<String>> {
    given.map(|text| check::url(field, &text).map(|_| text.trim().to_owned())).transpose()
}

pub(super) fn payer(email: Option<String>, payer: Option<Payer>) -> Result<gateway::Payer> {
    let Payer { name, tax_id, phone } = payer.unwrap_or_default();
    let [email, name, tax_id, phone] = [email, name, tax_id, phone].map(|text| text.map(|text| text.trim().to_owned()));
    email.iter().try_for_each(|email| check::email("email", email))?;
    check::optional_text("payer.name", name.as_deref(), 200)?;
    tax_id.iter().try_for_each(|tax_id| check::tax_id("payer.tax_id", tax_id))?;
    check::optional_text("payer.phone", phone.as_deref(), 40)?;
    Ok(gateway::Payer { email, name, tax_id, phone })
}

/// The `installments` field, which may also be given as `text` in the map that is named `within`.
pub(super) fn installments(field: Option<u8>, within: &str, text: Option<&String>) -> Result<Option<u8>> {
    let in_range = |name: &str, count: Option<u8>| {
        let count = count.filter(|count| (1..=MAX_INSTALLMENTS).contains(count));
        count.ok_or_else(|| Error::invalid(name, format!("must be a whole number from 1 to {MAX_INSTALLMENTS}")))
    };
    let field = field.map(|count| in_range("installments", Some(count))).transpose()?;
    let Some(text) = text.map(|text| text.trim()).filter(|text| !text.is_empty()) else { return Ok(field) };
    let name = format!("{within}.installments");
    match (field, in_range(&name, text.parse().ok())?) {
        (Some(field), key) if field != key => {
            Err(Error::invalid(name, format!("is {key}, but installments is {field}")))
        }
        (_, key) => Ok(Some(key)),
    }
}
