//! Amounts, times and ids as the standard writes them.

use chrono::{DateTime, SecondsFormat, Utc};
use rand::distr::{Alphanumeric, SampleString};
use serde_json::Value;

pub fn reais(centavos: u64) -> String {
    format!("{}.{:02}", centavos / 100, centavos % 100)
}

/// Only a string with up to ten digits, a point and two more, and not zero.
pub fn centavos(amount: &Value) -> Option<u64> {
    let (whole, cents) = amount.as_str()?.split_once('.')?;
    let digits = format!("{whole}{cents}");
    let fits = (1..=10).contains(&whole.len()) && cents.len() == 2 && digits.bytes().all(|byte| byte.is_ascii_digit());
    digits.parse().ok().filter(|centavos| fits && *centavos > 0)
}

pub fn instant(time: DateTime<Utc>) -> String {
    time.to_rfc3339_opts(SecondsFormat::Millis, true)
}

pub fn is_id(text: &str, shortest: usize) -> bool {
    (shortest..=35).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

pub fn is_text(value: &Value, longest: usize) -> bool {
    value.as_str().is_some_and(|text| text.chars().count() <= longest)
}

pub fn random(length: usize) -> String {
    Alphanumeric.sample_string(&mut rand::rng(), length)
}

/// 32 characters: the kind, a bank's number, the minute and a serial.
pub fn settlement_id(kind: char, at: DateTime<Utc>) -> String {
    format!("{kind}12345678{}{}", at.format("%Y%m%d%H%M"), random(11))
}
