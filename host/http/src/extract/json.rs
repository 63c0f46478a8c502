//! Strict JSON: what a lenient parser would let through, or settle in silence, is refused by name.

use std::{cell::Cell, fmt};

use apipay_api_types::{Error, Result};
use serde::de::{self, DeserializeOwned, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};
use serde_path_to_error::{Deserializer, Track};

const MAX_DEPTH: usize = 32;
const NUL: &str = "must not contain a NUL character";

pub fn parse_json(body: &[u8]) -> Result<Value> {
    let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
    if body.trim_ascii().is_empty() {
        return Ok(Value::Object(Map::new()));
    }
    let text = str::from_utf8(body).map_err(|error| malformed(format!("it is not UTF-8 ({error})")))?;
    let (mut json, mut track, fault) = (serde_json::Deserializer::from_str(text), Track::new(), Cell::new(None));
    let parsed = Strict { depth: 0, fault: &fault }.deserialize(Deserializer::new(&mut json, &mut track));
    match (parsed.and_then(|value| json.end().map(|()| value)), fault.take()) {
        (Ok(value), _) if value.is_object() => Ok(value),
        (Ok(_), _) => Err(malformed("it must be an object, in braces")),
        (Err(_), Some((key, message))) => Err(Error::invalid(field(&track.path().to_string(), &key), message)),
        (Err(_), None) if is_form(text) => {
            Err(malformed("it is a form. Send an object such as {\"name\": \"value\"}, as application/json"))
        }
        (Err(error), None) => Err(malformed(error)),
    }
}

/// Told by the body, since clients such as curl call everything a form, JSON included.
fn is_form(text: &str) -> bool {
    let is_name = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || "_-.%[]".contains(c));
    let is_multipart = text.starts_with("--") && text.contains("form-data");
    is_multipart || text.split_once('=').is_some_and(|(name, _)| is_name(name))
}

/// Gives parsed input its type, or names the field that does not fit.
pub fn typed<'de, T: DeserializeOwned>(input: impl de::Deserializer<'de>) -> Result<T> {
    serde_path_to_error::deserialize(input).map_err(|error| {
        let (path, message) = (error.path().to_string(), error.inner().to_string());
        match message.strip_prefix("missing field `").and_then(|rest| rest.strip_suffix('`')) {
            Some(name) => Error::invalid(field(&path, name), "is required"),
            None => Error::invalid(field(&path, ""), reword(&message)),
        }
    })
}

/// Serde's messages speak of Rust's types and quote the input, which may be a card number.
fn reword(message: &str) -> String {
    let expected = message.rsplit_once(", expected ").map(|(_, expected)| expected);
    if message.starts_with("unknown field") {
        return expected.map_or("is not a known field".to_owned(), |known| format!("is not known; expected {known}"));
    }
    let plain = match expected {
        Some("u8" | "u16" | "u32" | "u64" | "usize") => "a whole number that is in range and not negative",
        Some("i8" | "i16" | "i32" | "i64") => "a whole number that is in range",
        Some("a sequence") => "an array",
        Some(other) if other == "a map" || other.starts_with("struct ") => "an object",
        Some(other) => other,
        None if message.contains("digit") || message.contains("target type") || message.contains("integer from") => {
            "a whole number that is in range"
        }
        None => return format!("{message:.300}"),
    };
    let is_number = plain.contains("integer") || plain.contains("number");
    let mistake = if message.starts_with("invalid type: string") && (is_number || plain == "a boolean") {
        ", and was sent as a string: leave out the quotes"
    } else if message.starts_with("invalid type: floating point") && is_number {
        ", with no decimal point or exponent"
    } else {
        ""
    };
    format!("must be {plain}{mistake}")
}

fn field(path: &str, key: &str) -> String {
    let name = match (path, key) {
        (".", "") => "body".to_owned(),
        (".", name) | (name, "") => name.to_owned(),
        _ => format!("{path}.{key}"),
    };
    format!("{:.200}", name.replace('\0', "\\u0000"))
}

fn malformed(cause: impl fmt::Display) -> Error {
    Error::bad_request("invalid_request", format!("The request body is not valid JSON: {cause}."))
        .with_field("body", cause)
}

/// Builds a [`Value`]. When it refuses, it leaves the key at fault (if a key is) and the reason in `fault`.
#[derive(Clone, Copy)]
struct Strict<'a> {
    depth: usize,
    fault: &'a Cell<Option<(String, String)>>,
}

impl Strict<'_> {
    fn refuse<E: de::Error>(self, key: &str, message: &str) -> E {
        self.fault.set(Some((key.to_owned(), message.to_owned())));
        E::custom(message)
    }

    fn deeper<E: de::Error>(self) -> Result<Self, E> {
        if self.depth == MAX_DEPTH {
            return Err(self.refuse("", &format!("is nested deeper than the limit of {MAX_DEPTH} levels")));
        }
        Ok(Self { depth: self.depth + 1, ..self })
    }
}

impl<'de> DeserializeSeed<'de> for Strict<'_> {
    type Value = Value;

    fn deserialize<D: de::Deserializer<'de>>(self, input: D) -> Result<Value, D::Error> {
        input.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Strict<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<Value, E> {
        if value.contains('\0') { Err(self.refuse("", NUL)) } else { Ok(value.into()) }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<Value, A::Error> {
        let (inner, mut items) = (self.deeper::<A::Error>()?, Vec::new());
        while let Some(item) = input.next_element_seed(inner)? {
            items.push(item);
        }
        Ok(items.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<Value, A::Error> {
        let (inner, mut object) = (self.deeper::<A::Error>()?, Map::new());
        while let Some(key) = input.next_key::<String>()? {
            if key.contains('\0') {
                return Err(self.refuse(&key, NUL));
            }
            if object.contains_key(&key) {
                return Err(self.refuse(&key, "is given twice"));
            }
            object.insert(key, input.next_value_seed(inner)?);
        }
        Ok(object.into())
    }
}
