//! The ways to pay that an account offers, and what each asks of the buyer.

use serde::{Deserialize, Serialize};

use crate::Label;
use apipay_types::Amount;

/// The id of the method that the flows of an account's capabilities pay.
pub const CARD: &str = "card";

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
