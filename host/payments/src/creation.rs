//! What a create is sent, with the checks that need nothing but the input.

use std::{collections::BTreeMap, time::Duration};

use apipay_api_types::{
    Error, Result, check,
    payments::{ConfirmIn, PaymentIntentIn},
};
use apipay_domain::payment::{Order, OrderDetails};
use apipay_types::{Amount, Money};

use crate::{confirmation::Confirmation, payer};

const DEFAULT_EXPIRES_IN: u64 = 1_800;
const MAX_EXPIRES_IN: u64 = 30 * 24 * 3_600;
const MAX_ATTEMPTS: u8 = 10;

/// A creation, checked.
pub(crate) struct Creation {
    pub order: Order,
    pub gateway_id: Option<String>,
    pub lifetime: Duration,
    pub confirmation: Option<Confirmation>,
}

impl Creation {
    pub fn new(input: PaymentIntentIn) -> Result<Self> {
        let metadata = input.metadata.unwrap_or_default();
        check::metadata(&metadata)?;
        check::optional_text("reference", input.reference.as_deref(), 255)?;
        check::optional_text("customer_ref", input.customer_ref.as_deref(), 255)?;
        check::at_most("description", input.description.as_deref().unwrap_or_default(), 1_000)?;
        let expires_in = input.expires_in.unwrap_or(DEFAULT_EXPIRES_IN);
        if !(1..=MAX_EXPIRES_IN).contains(&expires_in) {
            return Err(Error::invalid("expires_in", format!("must be from 1 to {MAX_EXPIRES_IN} seconds (30 days)")));
        }
        if input.max_attempts.is_some_and(|count| !(1..=MAX_ATTEMPTS).contains(&count)) {
            return Err(Error::invalid("max_attempts", format!("must be from 1 to {MAX_ATTEMPTS}")));
        }
        let confirming = input.confirm == Some(true);
        for (field, given) in [
            ("payment_token", input.payment_token.is_some()),
            ("payment_tokens", input.payment_tokens.is_some()),
            ("gateway_params", input.gateway_params.is_some()),
        ] {
            if given && !confirming {
                return Err(Error::invalid(field, "needs `confirm: true`"));
            }
        }
        let unique_reference = input.unique_reference == Some(true);
        if unique_reference && input.reference.is_none() {
            return Err(Error::invalid("reference", "is required with `unique_reference: true`"));
        }
        let installments = payer::installments(input.installments, "metadata", metadata.get("installments"))?;
        let confirm = ConfirmIn {
            gateway_id: input.gateway_id.clone(),
            payment_token: input.payment_token,
            payment_tokens: input.payment_tokens,
            gateway_params: input.gateway_params,
            email: input.email.clone(),
            payer: input.payer.clone(),
            installments,
        };
        let details = OrderDetails {
            capture_method: input.capture_method.unwrap_or_default(),
            gateway_fixed: input.gateway_id.is_some(),
            return_url: url("return_url", input.return_url)?,
            merchant_return_url: url("merchant_return_url", input.merchant_return_url)?,
            description: input.description,
            payer: payer::details(input.email, input.payer)?,
            installments,
            installments_chosen: false,
            unique_reference,
            max_attempts: input.max_attempts,
            metadata,
        };
        Ok(Self {
            order: Order {
                amount: Money { amount: positive(input.amount_minor)?, currency: input.currency },
                payment_method_id: input.payment_method_id,
                reference: input.reference,
                customer_ref: input.customer_ref,
                details,
            },
            gateway_id: input.gateway_id,
            lifetime: Duration::from_secs(expires_in),
            confirmation: confirming.then(|| Confirmation::new(confirm, BTreeMap::new())).transpose()?,
        })
    }
}

pub(crate) fn positive(amount: Amount) -> Result<Amount> {
    if amount.is_zero() {
        return Err(Error::invalid("amount_minor", format!("must be from 1 to {}", Amount::MAX)));
    }
    Ok(amount)
}

fn url(field: &str, given: Option<String>) -> Result<Option<String>> {
    given.map(|text| check::url(field, &text).map(|_| text.trim().to_owned())).transpose()
}
