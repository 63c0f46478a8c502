//! The ways to pay that an account offers, and what each asks of the buyer.

use serde::{Deserialize, Serialize};

use crate::Params;
use apipay_types::Amount;

/// The id of the method that the flows of an account's capabilities pay.
pub const CARD: &str = "card";

/// A plugin's text for a buyer. It is never markup.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    pub text: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub translations: Params,
}

impl Label {
    /// For a tag such as `pt-BR`: its own translation, or else its language's, or else the text.
    pub fn in_language(&self, tag: &str) -> &str {
        let find = |wanted: &str| self.translations.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(wanted));
        find(tag).or_else(|| find(tag.split(['-', '_']).next()?)).map_or(&self.text, |(_, text)| text)
    }
}

impl From<&str> for Label {
    fn from(text: &str) -> Self {
        Self { text: text.to_owned(), translations: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Method {
    pub id: String,
    pub name: Label,
    /// In upper case. Empty means all that the account takes.
    pub currencies: Vec<String>,
    pub min_amount: Option<Amount>,
    pub max_amount: Option<Amount>,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    pub name: String,
    pub label: Label,
    pub kind: FieldKind,
    pub required: bool,
    pub options: Vec<FieldOption>,
}

impl Field {
    /// Its options are known only to the gateway: see [`Gateways::options`](crate::Gateways::options).
    pub fn asks_for_options(&self) -> bool {
        matches!(self.kind, FieldKind::Select | FieldKind::Consent) && self.options.is_empty()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum FieldKind {
    /// The most characters.
    Text(u16),
    Email,
    /// The country, in upper case.
    Phone(String),
    /// The country, in upper case.
    TaxId(String),
    Select,
    Consent,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FieldOption {
    pub value: String,
    pub label: Label,
    pub link: Option<String>,
}
