//! The ways to pay that a buyer can name, and what each asks.

use apipay_plugin_sdk::lenient::{Lenient, Text};
use apipay_plugin_sdk::*;
use serde::Deserialize;

use crate::api;
use crate::direct::Direct;

/// The most that an OXXO till takes for one voucher.
const MOST_AT_OXXO: u64 = 1_000_000;
const BRAZILIAN_STATES: [&str; 27] = [
    "AC", "AL", "AM", "AP", "BA", "CE", "DF", "ES", "GO", "MA", "MG", "MS", "MT", "PA", "PB", "PE", "PI", "PR", "RJ",
    "RN", "RO", "RR", "RS", "SC", "SE", "SP", "TO",
];

pub fn list(currency: &str) -> Vec<Method> {
    let direct = Direct::ALL.into_iter().filter(|direct| direct.currency() == currency).map(describe);
    [Method::card()].into_iter().chain(direct).collect()
}

fn describe(direct: Direct) -> Method {
    let named = |name: Label| Method::new(direct.id(), name).currency(direct.currency());
    let cpf = || Field::tax_id("BR", Label::new("CPF or CNPJ", "CPF o CNPJ", "CPF ou CNPJ"));
    match direct {
        Direct::Pix => named("Pix".into()).field(Field::email()).field(cpf().optional()),
        Direct::Oxxo => named("OXXO".into()).at_most(MOST_AT_OXXO).field(Field::email()),
        Direct::Boleto => {
            let state = Field::new("state", Label::new("State", "Estado", "Estado"), FieldKind::Select);
            let state = BRAZILIAN_STATES.into_iter().fold(state, |field, id| field.option(FieldOption::new(id, id)));
            let person = named("Boleto".into()).field(Field::name()).field(Field::email()).field(cpf());
            address().into_iter().fold(person, Method::field).field(state)
        }
        Direct::Pse => {
            let document = Label::new("Document number", "Número de documento", "Número do documento");
            let person = named("PSE".into())
                .field(Field::new("bank", Label::new("Bank", "Banco", "Banco"), FieldKind::Select))
                .field(Field::name())
                .field(Field::email())
                .field(Field::phone("CO"))
                .field(document_type())
                .field(Field::tax_id("CO", document));
            address().into_iter().fold(person, Method::field)
        }
    }
}

fn address() -> [Field; 5] {
    let text = |name, most, label| Field::new(name, label, FieldKind::Text(most));
    [
        text("postal_code", 12, Label::new("Postal code", "Código postal", "CEP")),
        text("street", 100, Label::new("Street", "Calle", "Rua")),
        text("street_number", 10, Label::new("Number", "Número", "Número")),
        text("neighborhood", 100, Label::new("Neighbourhood", "Barrio", "Bairro")),
        text("city", 100, Label::new("City", "Ciudad", "Cidade")),
    ]
}

fn document_type() -> Field {
    let label = Label::new("Document type", "Tipo de documento", "Tipo de documento");
    Field::new("document_type", label, FieldKind::Select)
        .option(FieldOption::new("CC", "Cédula de ciudadanía"))
        .option(FieldOption::new("CE", "Cédula de extranjería"))
        .option(FieldOption::new("NIT", "NIT"))
}

/// In the order of their names.
pub fn pse_banks() -> Result<Vec<FieldOption>> {
    #[derive(Deserialize)]
    struct Offered {
        id: Lenient<String>,
        status: Lenient<String>,
        financial_institutions: Lenient<Vec<Lenient<Bank>>>,
    }
    #[derive(Deserialize)]
    struct Bank {
        id: Text,
        description: String,
    }
    let offered: Vec<Offered> = api::call(&api::get("/v1/payment_methods"))?;
    let is_pse = |one: &Offered| one.id.as_deref() == Some("pse") && one.status.as_deref() == Some("active");
    let listed = offered.into_iter().find(is_pse).and_then(|pse| pse.financial_institutions.0);
    let listed =
        listed.ok_or_else(|| GatewayError::unavailable("Mercado Pago does not offer PSE to this seller now"))?;
    let mut banks: Vec<Bank> = listed.into_iter().filter_map(|bank| bank.0).collect();
    banks.sort_by_cached_key(|bank| bank.description.to_lowercase());
    Ok(banks.into_iter().map(|bank| FieldOption::new(bank.id.0, bank.description)).collect())
}
