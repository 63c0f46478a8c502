//! Whether a gateway account can take an order, decided before any call.

use std::sync::LazyLock;

use apipay_gateway::{CARD, Capabilities, Field, Label, Method, Payer, PayerField};
use apipay_types::{Amount, Currency, Money};

use super::{CaptureMethod, Order};

static IMPLIED_CARD: LazyLock<Method> = LazyLock::new(|| {
    let translations = [("es", "Tarjeta"), ("pt", "Cartão")].map(|(tag, text)| (tag.to_owned(), text.to_owned()));
    Method {
        id: CARD.to_owned(),
        name: Label { text: "Card".to_owned(), translations: translations.into() },
        currencies: Vec::new(),
        min_amount: None,
        max_amount: None,
        fields: Vec::new(),
    }
});

/// How the buyer pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way<'a> {
    /// At the gateway, by this method or else by whichever its page offers.
    Hosted(Option<&'a str>),
    Token,
    SavedCard,
}

impl<'a> Way<'a> {
    pub fn method(self) -> Option<&'a str> {
        match self {
            Self::Hosted(method) => method,
            Self::Token | Self::SavedCard => Some(CARD),
        }
    }
}

/// What an account must be told, to take an order in one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Needs<'a> {
    pub payer: &'a [PayerField],
    pub fields: &'a [Field],
}

impl Needs<'_> {
    pub fn missing_from(&self, payer: &Payer) -> Vec<PayerField> {
        let lacks = |field: &PayerField| match field {
            PayerField::Email => payer.email.is_none(),
            PayerField::Name => payer.name.is_none(),
            PayerField::TaxId => payer.tax_id.is_none(),
            PayerField::Phone => payer.phone.is_none(),
        };
        self.payer.iter().copied().filter(lacks).collect()
    }
}

/// Why an account cannot take an order. Each reads after the gateway's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Ineligible {
    #[error("does not take {0}")]
    Currency(Currency),
    #[error("takes amounts only in multiples of {0}; the hub never rounds")]
    Fraction(Money),
    #[error("has no payment page: give a payment_token or a payment_method_id")]
    NoPage,
    #[error("has no payment page of its own: give one of its methods, which are {0}")]
    NeedsMethod(String),
    #[error("takes no payment_token")]
    NoTokens,
    #[error("does not charge saved cards")]
    NoSavedCards,
    #[error("does not offer the method {0}")]
    Method(String),
    #[error("does not take {1} by {0}")]
    MethodCurrency(String, Currency),
    #[error("takes at least {1} by {0}")]
    TooLittle(String, Money),
    #[error("takes at most {1} by {0}")]
    TooMuch(String, Money),
    #[error("does not offer this capture_method for this way of paying")]
    CaptureMethod,
    #[error("lets a merchant ask for at most {0} installments for this way of paying")]
    Installments(u8),
}

/// Those that its plugin lists, and `card` for any that takes a token or a saved card.
pub fn methods_of(account: &Capabilities) -> impl Iterator<Item = &Method> {
    let implied = (account.token.is_some() || account.saved_card.is_some()) && account.method(CARD).is_none();
    implied.then(|| &*IMPLIED_CARD).into_iter().chain(&account.methods)
}

pub fn needs<'a>(account: &'a Capabilities, order: &Order, way: Way<'_>) -> Result<Needs<'a>, Ineligible> {
    check_amount(account, order.amount)?;
    let method = way.method().map(|id| methods_of(account).find(|each| each.id == id).ok_or(id));
    let flow = match (way, method) {
        (Way::Token, _) => Some(account.token.as_ref().ok_or(Ineligible::NoTokens)?),
        (Way::SavedCard, _) => Some(account.saved_card.as_ref().ok_or(Ineligible::NoSavedCards)?),
        (_, Some(Err(id))) => return Err(Ineligible::Method(id.to_owned())),
        (_, Some(Ok(method))) if method.id != CARD => None,
        (_, method) => Some(account.hosted.as_ref().ok_or_else(|| without_page(account, method.is_some()))?),
    };
    let method = method.and_then(Result::ok);
    method.into_iter().try_for_each(|method| check_limits(method, order.amount))?;
    let captures = match order.details.capture_method {
        CaptureMethod::Automatic => flow.is_none_or(|flow| flow.automatic_capture),
        CaptureMethod::Manual => flow.is_some_and(|flow| flow.manual_capture),
    };
    if !captures {
        return Err(Ineligible::CaptureMethod);
    }
    let most = flow.map_or(1, |flow| flow.max_installments.max(1));
    if order.details.installments.is_some_and(|asked| asked > most) {
        return Err(Ineligible::Installments(most));
    }
    Ok(Needs { payer: flow.map_or(&[], |flow| &flow.payer_fields), fields: method.map_or(&[], |it| &it.fields) })
}

fn without_page(account: &Capabilities, by_card: bool) -> Ineligible {
    let ids: Vec<&str> = methods_of(account).map(|method| method.id.as_str()).collect();
    if by_card || ids.iter().all(|id| *id == CARD) {
        Ineligible::NoPage
    } else {
        Ineligible::NeedsMethod(ids.join(", "))
    }
}

fn check_limits(method: &Method, money: Money) -> Result<(), Ineligible> {
    let (id, limit) = (|| method.id.clone(), |amount| Money { amount, ..money });
    if !method.currencies.is_empty() && !method.currencies.iter().any(|code| code == money.currency.code()) {
        return Err(Ineligible::MethodCurrency(id(), money.currency));
    }
    match (method.min_amount, method.max_amount) {
        (Some(least), _) if money.amount < least => Err(Ineligible::TooLittle(id(), limit(least))),
        (_, Some(most)) if money.amount > most => Err(Ineligible::TooMuch(id(), limit(most))),
        _ => Ok(()),
    }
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
