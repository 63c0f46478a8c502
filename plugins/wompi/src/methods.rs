//! The ways to pay, what each asks of the buyer, and how Wompi wants the answers.

use apipay_plugin_sdk::context::ChosenMethod;
use apipay_plugin_sdk::{Account, Field, FieldKind, FieldOption, GatewayError, Label, Method, Payment, Result};
use serde_json::json;

use crate::transactions::Means;
use crate::{buyer, merchant};

pub const PSE: &str = "pse";
pub const NEQUI: &str = "nequi";

const BANK: &str = "bank";
const PERSON_TYPE: &str = "person_type";
const DOCUMENT_TYPE: &str = "document_type";
const TERMS: &str = "accept_terms";
const PERSONAL_DATA: &str = "accept_personal_data";

/// One of Wompi's pages allows 64, and another 30.
const PSE_DESCRIPTION_LENGTH: usize = 30;

pub fn all() -> Vec<Method> {
    let person_type = Label::new("Account holder", "Tipo de persona", "Tipo de pessoa");
    let person_type = Field::new(PERSON_TYPE, person_type, FieldKind::Select)
        .option(FieldOption::new("person", Label::new("Person", "Persona natural", "Pessoa física")))
        .option(FieldOption::new("company", Label::new("Company", "Persona jurídica", "Pessoa jurídica")));
    let document_type = Label::new("Document type", "Tipo de documento", "Tipo de documento");
    let document_type = Field::new(DOCUMENT_TYPE, document_type, FieldKind::Select)
        .option(FieldOption::new("CC", "Cédula de ciudadanía"))
        .option(FieldOption::new("NIT", "NIT"));
    let pse = Method::new(PSE, "PSE")
        .field(Field::new(BANK, Label::new("Bank", "Banco", "Banco"), FieldKind::Select))
        .field(person_type)
        .field(document_type)
        .field(Field::tax_id("CO", Label::new("Document number", "Número de documento", "Número do documento")))
        .field(Field::name())
        .field(Field::phone("CO"));
    let nequi_number = Label::new("Nequi mobile number", "Número de celular Nequi", "Número de celular Nequi");
    let nequi = Method::new(NEQUI, "Nequi").field(Field { label: nequi_number, ..Field::phone("CO") });
    [Method::card(), pse, nequi].map(with_common_fields).into()
}

fn with_common_fields(method: Method) -> Method {
    let terms = Label::new(
        "I accept Wompi's terms of use",
        "Acepto el reglamento de uso de Wompi",
        "Aceito os termos de uso da Wompi",
    );
    let personal_data = Label::new(
        "I authorize Wompi to process my personal data",
        "Autorizo a Wompi el tratamiento de mis datos personales",
        "Autorizo a Wompi a tratar meus dados pessoais",
    );
    (method.currency("COP").field(Field::email()))
        .field(Field::new(TERMS, terms, FieldKind::Consent))
        .field(Field::new(PERSONAL_DATA, personal_data, FieldKind::Consent))
}

pub fn options(account: &Account, field: &str) -> Result<Vec<FieldOption>> {
    match field {
        BANK => {
            Ok(merchant::banks(account)?.into_iter().map(|bank| FieldOption::new(bank.code.0, bank.name)).collect())
        }
        TERMS => {
            let title = Label::new("Terms of use", "Reglamento de uso", "Termos de uso");
            Ok(vec![FieldOption::document(title, merchant::read(account)?.terms.permalink)])
        }
        PERSONAL_DATA => {
            let title = Label::new("Data authorization", "Autorización de datos", "Autorização de dados");
            Ok(vec![FieldOption::document(title, merchant::read(account)?.personal_data.permalink)])
        }
        _ => Err(GatewayError::unsupported(format!("Wompi has no options for {field}"))),
    }
}

/// Wompi is told that the buyer accepted its documents, so that must be true.
pub fn check_consents(chosen: Option<&ChosenMethod>) -> Result<()> {
    let accepted = |name: &&str| chosen.and_then(|chosen| chosen.field(name)) == Some("true");
    if [TERMS, PERSONAL_DATA].iter().all(accepted) {
        return Ok(());
    }
    Err(GatewayError::rejected(format!(
        "Wompi needs the buyer's consent: name the method, with method_fields.{TERMS} and method_fields.{PERSONAL_DATA}"
    )))
}

/// What every method gives.
fn common(chosen: Option<&ChosenMethod>) -> Result<Means> {
    check_consents(chosen)?;
    let field = |name| chosen.and_then(|chosen| chosen.field(name)).map(str::to_owned);
    Ok(Means { email: field("email"), name: field("name"), phone: field("phone"), ..Means::default() })
}

pub fn card(payment: &Payment, token: &str, chosen: Option<&ChosenMethod>) -> Result<Means> {
    let method = json!({"type": "CARD", "token": token, "installments": payment.installments.unwrap_or(1)});
    Ok(Means { method, ..common(chosen)? })
}

pub fn pse(payment: &Payment, chosen: &ChosenMethod) -> Result<Means> {
    let names = [&payment.description, &payment.reference];
    let name = names.into_iter().flatten().find(|name| !name.trim().is_empty()).unwrap_or(&payment.id);
    let document = chosen.require("tax_id")?;
    let method = json!({
        "type": "PSE",
        "user_type": u8::from(chosen.require(PERSON_TYPE)? == "company"),
        "user_legal_id_type": chosen.require(DOCUMENT_TYPE)?,
        // A NIT goes without its check digit.
        "user_legal_id": document.split_once('-').map_or(document, |(number, _)| number),
        "financial_institution_code": chosen.require(BANK)?,
        "payment_description": name.trim().chars().take(PSE_DESCRIPTION_LENGTH).collect::<String>(),
    });
    Ok(Means { method, ..common(Some(chosen))? })
}

pub fn nequi(chosen: &ChosenMethod) -> Result<Means> {
    let mobile = buyer::national_number(chosen.require("phone")?).filter(|number| number.starts_with('3'));
    let mobile =
        mobile.ok_or_else(|| GatewayError::rejected("method_fields.phone must be a Colombian mobile number"))?;
    Ok(Means { method: json!({"type": "NEQUI", "phone_number": mobile}), ..common(Some(chosen))? })
}
