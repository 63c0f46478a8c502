//! Whether a gateway account can take an order, decided before any call.

use super::{CaptureMethod, Order};
use crate::{
    Amount, Currency, Money,
    gateway::{Capabilities, Flow, Payer, PayerField},
};

/// How the buyer pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Hosted,
    Token,
    SavedCard,
}

/// Why an account cannot take an order. Each reads after the gateway's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfit {
    #[error("does not take {0}")]
    Currency(Currency),
    #[error("takes amounts only in multiples of {0}; the hub never rounds")]
    Fraction(Money),
    #[error("{}", match .0 {
        Method::Hosted => "has no payment page: give a payment_token or a payment_method_id",
        Method::Token => "takes no payment_token",
        Method::SavedCard => "does not charge saved cards",
    })]
    Method(Method),
    #[error("does not offer this capture_method for this way of paying")]
    CaptureMethod,
    #[error("lets a merchant ask for at most {0} installments for this way of paying")]
    Installments(u8),
}

impl Capabilities {
    /// The flow by which this account would take `order`.
    pub fn flow_for(&self, order: &Order, method: Method) -> Result<&Flow, Unfit> {
        self.check_amount(order.amount)?;
        let flow = match method {
            Method::Hosted => &self.hosted,
            Method::Token => &self.token,
            Method::SavedCard => &self.saved_card,
        };
        let flow = flow.as_ref().ok_or(Unfit::Method(method))?;
        let captures = match order.details.capture_method {
            CaptureMethod::Automatic => flow.automatic_capture,
            CaptureMethod::Manual => flow.manual_capture,
        };
        if !captures {
            return Err(Unfit::CaptureMethod);
        }
        let most = flow.max_installments.max(1);
        if order.details.installments.is_some_and(|asked| asked > most) {
            return Err(Unfit::Installments(most));
        }
        Ok(flow)
    }

    pub fn check_amount(&self, money: Money) -> Result<(), Unfit> {
        let rule = self.currencies.iter().find(|rule| rule.code.eq_ignore_ascii_case(money.currency.code()));
        let step = match rule {
            Some(rule) => u64::from(rule.multiple_of.max(1)),
            None if self.any_currency => 1,
            None => return Err(Unfit::Currency(money.currency)),
        };
        if money.amount.minor().is_multiple_of(step) {
            return Ok(());
        }
        Err(Unfit::Fraction(Money { amount: Amount::try_from(step).unwrap_or(Amount::MAX), ..money }))
    }
}

impl Flow {
    /// The fields that this flow needs and `payer` lacks.
    pub fn missing_from(&self, payer: &Payer) -> Vec<PayerField> {
        let lacks = |field: &PayerField| match field {
            PayerField::Email => payer.email.is_none(),
            PayerField::Name => payer.name.is_none(),
            PayerField::TaxId => payer.tax_id.is_none(),
            PayerField::Phone => payer.phone.is_none(),
        };
        self.payer_fields.iter().copied().filter(lacks).collect()
    }
}

impl Payer {
    /// Takes each detail that `other` has, and keeps the rest.
    pub fn update_with(&mut self, other: &Self) {
        let fields = [
            (&mut self.email, &other.email),
            (&mut self.name, &other.name),
            (&mut self.tax_id, &other.tax_id),
            (&mut self.phone, &other.phone),
        ];
        for (mine, theirs) in fields.into_iter().filter(|(_, theirs)| theirs.is_some()) {
            mine.clone_from(theirs);
        }
    }
}
