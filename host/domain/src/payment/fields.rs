//! What a method asks of the buyer, checked and put in the form that its plugin is promised.

use std::borrow::Cow;

use apipay_gateway::{Field, FieldKind, Params, Payer};
use apipay_types::{
    card::mask_card_numbers,
    contact::{self, MAX_EMAIL},
    tax_id::{self, TaxIdError},
};

use super::{FieldValues, Order};

/// Each reads after the field's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum FieldFault {
    #[error("is required")]
    Required,
    #[error("is not a field of this method; GET /v1/gateways lists them")]
    Unknown,
    #[error("must be at most {0} characters")]
    TooLong(usize),
    #[error("must be one line, with no control characters")]
    InvalidText,
    #[error("holds a card number, which the hub never takes")]
    CardNumber,
    #[error("must be an email address, with no spaces")]
    InvalidEmail,
    #[error("must be a phone number of {0} with its area code, or begin with + and a country's code")]
    InvalidPhone(String),
    #[error("must be {0}")]
    InvalidTaxId(&'static str),
    #[error("has a wrong check digit")]
    WrongCheckDigit,
    #[error("must be the value of one of the field's options")]
    NotAnOption,
    #[error("cannot be checked, since the gateway does not list its options just now")]
    OptionsUnavailable,
}

/// Where a field's value may come from. The first that has one counts.
#[derive(Clone, Copy)]
pub struct Answers<'a> {
    /// In this request.
    pub given: &'a FieldValues,
    /// At the intent's creation.
    pub kept: &'a FieldValues,
    pub payer: &'a Payer,
    /// The buyer answered when they saved the card, and may be away now, so nothing is required.
    pub saved_card: bool,
}

impl<'a> Answers<'a> {
    pub fn new(given: &'a FieldValues, kept: &'a FieldValues, order: &'a Order) -> Self {
        Self { given, kept, payer: &order.details.payer, saved_card: order.payment_method_id.is_some() }
    }

    /// The values of `fields`, or every fault among them. A value that no field asks for is left out.
    pub fn check(&self, fields: &[Field]) -> Result<Params, Vec<(String, FieldFault)>> {
        let (mut values, mut faults) = (Params::new(), Vec::new());
        for field in fields {
            let required = field.required && !self.saved_card;
            match self.value_of(field) {
                Ok(value) => values.push((field.name.clone(), value)),
                Err(FieldFault::Required) if !required => {}
                // The payer's phone may be of no use here, which is no reason to refuse a method that does without.
                Err(_) if !required && !self.given.contains_key(&field.name) => {}
                Err(fault) => faults.push((field.name.clone(), fault)),
            }
        }
        if faults.is_empty() { Ok(values) } else { Err(faults) }
    }

    pub fn value_of(&self, field: &Field) -> Result<String, FieldFault> {
        let of_payer = match field.name.as_str() {
            "email" => self.payer.email.as_ref(),
            "name" => self.payer.name.as_ref(),
            "tax_id" => self.payer.tax_id.as_ref(),
            "phone" => self.payer.phone.as_ref(),
            _ => None,
        };
        let typed = self.given.get(&field.name).or(self.kept.get(&field.name)).or(of_payer);
        canonical(field, typed.ok_or(FieldFault::Required)?.trim())
    }
}

fn canonical(field: &Field, typed: &str) -> Result<String, FieldFault> {
    let at_most = |most: usize| if typed.chars().count() > most { Err(FieldFault::TooLong(most)) } else { Ok(()) };
    match &field.kind {
        FieldKind::Text(_) if typed.contains(char::is_control) => Err(FieldFault::InvalidText),
        FieldKind::Text(_) if matches!(mask_card_numbers(typed), Cow::Owned(_)) => Err(FieldFault::CardNumber),
        FieldKind::Text(most) => at_most((*most).into()).map(|()| typed.to_owned()),
        FieldKind::Email if !contact::is_email(typed) => Err(FieldFault::InvalidEmail),
        FieldKind::Email => at_most(MAX_EMAIL).map(|()| typed.to_owned()),
        FieldKind::Phone(country) => {
            contact::phone(typed, country).ok_or_else(|| FieldFault::InvalidPhone(country.clone()))
        }
        FieldKind::TaxId(country) => tax_id::canonical(typed, country).map_err(|error| match error {
            TaxIdError::Form => FieldFault::InvalidTaxId(tax_id::name(country)),
            TaxIdError::CheckDigit => FieldFault::WrongCheckDigit,
        }),
        FieldKind::Select if field.options.is_empty() => Err(FieldFault::OptionsUnavailable),
        FieldKind::Select => {
            let chosen = field.options.iter().find(|option| option.value.trim() == typed);
            chosen.map(|option| option.value.clone()).ok_or(FieldFault::NotAnOption)
        }
        FieldKind::Consent if typed.eq_ignore_ascii_case("true") => Ok("true".to_owned()),
        FieldKind::Consent if typed.eq_ignore_ascii_case("false") => Err(FieldFault::Required),
        FieldKind::Consent => Err(FieldFault::NotAnOption),
    }
}
