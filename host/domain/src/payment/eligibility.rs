//! Whether a gateway account can take an order, decided before any call.

use apipay_gateway::{Capabilities, Flow};
use apipay_types::{Amount, Currency, Money};

use super::{CaptureMethod, Order};

/// How the buyer pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Hosted,
    Token,
    SavedCard,
}

/// Why an account cannot take an order. Each reads after the gateway's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Ineligible {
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

/// The flow by which an account would take `order`.
pub fn flow_for<'a>(account: &'a Capabilities, order: &Order, method: Method) -> Result<&'a Flow, Ineligible> {
    check_amount(account, order.amount)?;
    let flow = match method {
        Method::Hosted => &account.hosted,
        Method::Token => &account.token,
        Method::SavedCard => &account.saved_card,
    };
    let flow = flow.as_ref().ok_or(Ineligible::Method(method))?;
    let captures = match order.details.capture_method {
        CaptureMethod::Automatic => flow.automatic_capture,
        CaptureMethod::Manual => flow.manual_capture,
    };
    if !captures {
        return Err(Ineligible::CaptureMethod);
    }
    let most = flow.max_installments.max(1);
    if order.details.installments.is_some_and(|asked| asked > most) {
        return Err(Ineligible::Installments(most));
    }
    Ok(flow)
}

pub fn check_amount(account: &Capabilities, money: Money) -> Result<(), Ineligible> {
    let rule = account.currencies.iter().find(|rule| rule.code.eq_ignore_ascii_case(money.currency.code()));
    let step = match rule {
        Some(rule) => u64::from(rule.multiple_of.max(1)),
        None if account.any_currency => 1,
        None => return Err(Ineligible::Currency(money.currency)),
    };
    if money.amount.minor().is_multiple_of(step) {
        return Ok(());
    }
    Err(Ineligible::Fraction(Money { amount: Amount::try_from(step).unwrap_or(Amount::MAX), ..money }))
}
