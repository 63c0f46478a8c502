//! Field types for a gateway's JSON, so that one odd field does not hide the rest of an answer.
//!
//! Give a plain type only to a field that decides money, such as a status or an amount. Use these as fields
//! of a plain struct: [`Lenient`] does not work inside `flatten` or an untagged enum.

use std::ops::Deref;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

/// A field that never fails. It is `None` if it is missing, null or of another shape.
///
/// A number or a boolean is read with or without quotes: `Lenient<u8>` takes `"3"`, and `Lenient<String>` takes `3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lenient<T>(pub Option<T>);

impl<T> Default for Lenient<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Deref for Lenient<T> {
    type Target = Option<T>;

    fn deref(&self) -> &Option<T> {
        &self.0
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Lenient<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let raw = Option::<Box<RawValue>>::deserialize(deserializer)?;
        let read = |json: &str| serde_json::from_str(json).ok();
        Ok(Self(raw.and_then(|raw| read(raw.get()).or_else(|| read(&requoted(raw.get())?)))))
    }
}

/// A number or a boolean, with its quotes added or taken off.
fn requoted(json: &str) -> Option<String> {
    let bare = json.trim_matches('"');
    let is_scalar = matches!(bare, "true" | "false") || bare.parse::<serde_json::Number>().is_ok();
    is_scalar.then(|| if bare == json { format!("\"{bare}\"") } else { bare.to_owned() })
}

/// A required value that comes as a string, a whole number or a boolean, kept as text. It suits an id,
/// which can be too long for a float.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Scalar")]
pub struct Text(pub String);

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a string, a whole number or a boolean")]
enum Scalar {
    Flag(bool),
    Number(u64),
    Negative(i64),
    Quoted(String),
}

impl From<Scalar> for Text {
    fn from(value: Scalar) -> Self {
        Self(match value {
            Scalar::Flag(flag) => flag.to_string(),
            Scalar::Number(number) => number.to_string(),
            Scalar::Negative(number) => number.to_string(),
            Scalar::Quoted(text) => text,
        })
    }
}
