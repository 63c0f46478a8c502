//! OXXO, boleto and Pix: what each asks of the buyer, and how Stripe wants the answers.

use apipay_plugin_sdk::context::ChosenMethod;
use apipay_plugin_sdk::time::{DAY, SECOND};
use apipay_plugin_sdk::{Field, FieldKind, FieldOption, GatewayError, Label, Method, Result};

use crate::api::Form;

const BRAZILS_STATES: [&str; 27] = [
    "AC", "AL", "AM", "AP", "BA", "CE", "DF", "ES", "GO", "MA", "MG", "MS", "MT", "PA", "PB", "PE", "PI", "PR", "RJ",
    "RN", "RO", "RR", "RS", "SC", "SE", "SP", "TO",
];
/// For a payment that has less than a day left, which is too little to go and pay a voucher.
const USUAL_VOUCHER_DAYS: u64 = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Local {
    Oxxo,
    Boleto,
    Pix,
}

impl Local {
    pub const ALL: [Self; 3] = [Self::Oxxo, Self::Boleto, Self::Pix];

    /// The hub's name for it, and Stripe's.
    pub fn id(self) -> &'static str {
        match self {
            Self::Oxxo => "oxxo",
            Self::Boleto => "boleto",
            Self::Pix => "pix",
        }
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|method| method.id() == id)
    }

    pub fn describe(self) -> Method {
        let asking = |name| Method::new(self.id(), name).field(Field::name()).field(Field::email());
        let tax_id = || Field::tax_id("BR", Label::new("CPF or CNPJ", "CPF o CNPJ", "CPF ou CNPJ"));
        match self {
            Self::Oxxo => asking("OXXO").currency("MXN").at_least(1_000).at_most(1_000_000),
            Self::Boleto => {
                let boleto = asking("Boleto").currency("BRL").at_least(500).at_most(4_999_999).field(tax_id());
                address_fields().into_iter().fold(boleto, Method::field)
            }
            Self::Pix => asking("Pix").currency("BRL").at_least(50).field(tax_id()),
        }
    }

    /// The part of a PaymentIntent that is this method's. `lifetime` is the time that the payment has left.
    pub fn form(self, chosen: &ChosenMethod, lifetime: u64) -> Result<Form> {
        let data = Form::default()
            .field("type", self.id())
            .field("billing_details[name]", chosen.require("name")?)
            .field("billing_details[email]", chosen.require("email")?);
        let days = if lifetime < DAY - DAY / 24 { USUAL_VOUCHER_DAYS } else { lifetime.div_ceil(DAY) };
        let (data, (option, value)) = match self {
            Self::Oxxo => (data, ("expires_after_days", days.min(7))),
            Self::Boleto => {
                let data = data.field("boleto[tax_id]", chosen.require("tax_id")?);
                (data.nested("billing_details[address]", address(chosen)?), ("expires_after_days", days.min(60)))
            }
            Self::Pix => {
                let seconds = (lifetime / SECOND).clamp(60, 14 * DAY / SECOND);
                (data.field("billing_details[tax_id]", chosen.require("tax_id")?), ("expires_after_seconds", seconds))
            }
        };
        Ok(Form::default()
            .only(self.id())
            .nested("payment_method_data", data)
            .field(format!("payment_method_options[{}][{option}]", self.id()), value))
    }
}

fn address_fields() -> [Field; 4] {
    let state = Field::new("state", Label::new("State", "Estado", "Estado"), FieldKind::Select);
    [
        Field::new("address", Label::new("Street and number", "Calle y número", "Rua e número"), FieldKind::Text(200)),
        Field::new("city", Label::new("City", "Ciudad", "Cidade"), FieldKind::Text(100)),
        BRAZILS_STATES.into_iter().map(|code| FieldOption::new(code, code)).fold(state, Field::option),
        Field::new("postal_code", Label::new("Postal code (CEP)", "Código postal (CEP)", "CEP"), FieldKind::Text(12)),
    ]
}

fn address(chosen: &ChosenMethod) -> Result<Form> {
    let postal_code: String = chosen.require("postal_code")?.chars().filter(char::is_ascii_digit).collect();
    if postal_code.len() != 8 {
        return Err(GatewayError::rejected("method_fields.postal_code must have 8 digits"));
    }
    Ok(Form::default()
        .field("line1", chosen.require("address")?)
        .field("city", chosen.require("city")?)
        .field("state", chosen.require("state")?)
        .field("postal_code", postal_code)
        .field("country", "BR"))
}
