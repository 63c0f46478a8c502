//! The ways to pay that a gateway offers, and what each asks of the buyer.

use apipay_domain::payment::{FieldFault, FieldValues};
use apipay_gateway::{Field, FieldKind, FieldOption, Label, Method};
use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use crate::{Error, Result, schemas};

const MAX_ID: usize = 40;
const MAX_FIELDS: usize = 20;
const MAX_VALUE: usize = 2_000;

/// A plugin's text, which is shown in one language and keeps the others.
#[derive(Debug)]
pub struct Text {
    label: Label,
    language: String,
}

impl Text {
    pub fn as_str(&self) -> &str {
        self.label.in_language(&self.language)
    }

    pub fn translate(&mut self, language: &str) {
        language.clone_into(&mut self.language);
    }
}

impl From<&Label> for Text {
    fn from(label: &Label) -> Self {
        Self { label: label.clone(), language: String::new() }
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.serialize_str(self.as_str())
    }
}

/// A way to pay.
#[derive(Debug, Serialize, ToSchema)]
pub struct MethodOut {
    /// What a payment's `method` takes. A plugin may add to `card`, `pix`, `boleto`, `oxxo`, `spei`, `pse` and `nequi`.
    #[schema(example = "pix")]
    pub id: String,
    #[schema(value_type = String, example = "Pix")]
    pub name: Text,
    /// What `method_fields` takes. A checkout's list leaves out those that the intent already has.
    pub fields: Vec<FieldOut>,
    /// The gateway has no page for it, so it takes a `payment_token` or a saved card.
    pub requires_token: bool,
    /// A routing rule chooses the gateway for it, so confirm with no `gateway_id`. True only in a checkout's list.
    pub routed: bool,
    /// Neither it nor its account names the currencies that it takes.
    #[serde(skip)]
    pub in_any_currency: bool,
}

#[derive(Debug, Serialize, ToSchema)]
#[schema(as = MethodFieldOut)]
pub struct FieldOut {
    /// One named `email`, `name`, `tax_id` or `phone` takes that detail of the payer when it is left out.
    #[schema(example = "tax_id")]
    pub name: String,
    #[schema(value_type = String, example = "CPF or CNPJ")]
    pub label: Text,
    #[schema(value_type = schemas::MethodFieldType)]
    pub r#type: &'static str,
    pub required: bool,
    /// A `select`'s choices, or the document that a `consent` accepts. Empty while the gateway does not list them.
    pub options: Vec<FieldOptionOut>,
    /// Of a `phone` or a `tax_id`.
    #[schema(example = "BR")]
    pub country: Option<String>,
    /// Of a `text`.
    pub max_length: Option<u16>,
}

#[derive(Debug, Serialize, ToSchema)]
#[schema(as = MethodFieldOptionOut)]
pub struct FieldOptionOut {
    pub value: String,
    #[schema(value_type = String)]
    pub label: Text,
    pub link: Option<String>,
}

impl MethodOut {
    /// With only the fields that `is_asked`.
    pub fn new(method: &Method, requires_token: bool, is_asked: impl Fn(&Field) -> bool) -> Self {
        let fields = method.fields.iter().filter(|field| is_asked(field)).map(FieldOut::from).collect();
        Self {
            id: method.id.clone(),
            name: (&method.name).into(),
            fields,
            requires_token,
            routed: false,
            in_any_currency: false,
        }
    }

    pub fn translate(&mut self, language: &str) {
        self.name.translate(language);
        for field in &mut self.fields {
            field.label.translate(language);
            field.options.iter_mut().for_each(|option| option.label.translate(language));
        }
    }
}

impl From<&Field> for FieldOut {
    fn from(field: &Field) -> Self {
        let (country, max_length) = match &field.kind {
            FieldKind::Phone(country) | FieldKind::TaxId(country) => (Some(country.clone()), None),
            FieldKind::Text(most) => (None, Some(*most)),
            FieldKind::Email | FieldKind::Select | FieldKind::Consent => (None, None),
        };
        let option = |FieldOption { value, label, link }: &FieldOption| FieldOptionOut {
            value: value.clone(),
            label: label.into(),
            link: link.clone(),
        };
        Self {
            name: field.name.clone(),
            label: (&field.label).into(),
            r#type: (&field.kind).into(),
            required: field.required,
            options: field.options.iter().map(option).collect(),
            country,
            max_length,
        }
    }
}

/// A method's id as it was typed, in lower case.
pub fn method_id(typed: &str) -> Result<String> {
    let id = typed.trim().to_ascii_lowercase();
    let is_plain = (1..=MAX_ID).contains(&id.len()) && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    is_plain
        .then_some(id)
        .ok_or_else(|| Error::invalid("method", "must be the id of a method; GET /v1/gateways lists them"))
}

/// `method_fields` without its blank values, which a form sends for what nobody filled in.
pub fn field_values(given: Option<FieldValues>) -> Result<FieldValues> {
    let mut values = given.unwrap_or_default();
    values.retain(|_, value| !value.trim().is_empty());
    if values.len() > MAX_FIELDS {
        return Err(Error::invalid("method_fields", format!("must have at most {MAX_FIELDS} keys")));
    }
    let faults = values.iter().filter(|(_, value)| value.chars().count() > MAX_VALUE);
    refuse_fields(faults.map(|(name, _)| (name.clone(), FieldFault::TooLong(MAX_VALUE)))).map(|()| values)
}

/// One error that names all of these `method_fields`, if there are any.
pub fn refuse_fields(faults: impl IntoIterator<Item = (String, FieldFault)>) -> Result<()> {
    let errors = faults.into_iter().map(|(name, fault)| match fault {
        FieldFault::OptionsUnavailable => {
            Error::bad_gateway("gateway_unavailable", format!("method_fields.{name} {fault}. Nothing was done."))
        }
        _ => field_error(&name, (&fault).into(), &fault.to_string()),
    });
    errors.reduce(Error::and).map_or(Ok(()), Err)
}

pub fn field_error(name: &str, reason: &str, message: &str) -> Error {
    let mut error = Error::invalid(format!("method_fields.{name:.100}"), message);
    error.errors.iter_mut().for_each(|fault| fault.reason = Some(reason.to_owned()));
    error
}
