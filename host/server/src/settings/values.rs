//! Parsers for the kinds of value that settings take. Items of a list may have spaces around them.

use std::str::FromStr;
use std::time::Duration;

use clap::ValueEnum;
use url::Url;

/// Far enough for any retention, near enough that adding it to a time cannot overflow.
const LONGEST: Duration = Duration::from_secs(100 * 365 * 86_400);

pub fn duration_or_zero(text: &str) -> Result<Duration, String> {
    let parsed = humantime::parse_duration(text.trim());
    let duration = parsed.map_err(|_| format!("`{text}` is not a duration such as 500ms, 30s, 5m, 2h or 7d"))?;
    if duration > LONGEST { Err(format!("`{text}` is over 100 years")) } else { Ok(duration) }
}

pub fn duration(text: &str) -> Result<Duration, String> {
    Some(duration_or_zero(text)?).filter(|duration| !duration.is_zero()).ok_or("it must be longer than zero".into())
}

pub fn positive<T: FromStr + Default + PartialOrd>(text: &str) -> Result<T, String> {
    text.parse().ok().filter(|n| *n > T::default()).ok_or(format!("`{text}` is not a whole number from 1 up"))
}

pub fn choice<T: ValueEnum>(text: &str) -> Result<T, String> {
    T::from_str(text.trim(), true).map_err(|_| {
        let values = T::value_variants().iter().filter_map(T::to_possible_value);
        let names: Vec<String> = values.map(|value| value.get_name().to_owned()).collect();
        format!("`{text}` is not one of {}", names.join(", "))
    })
}

pub fn web_url(text: &str) -> Result<Url, String> {
    let is_plain = |url: &Url| matches!(url.scheme(), "http" | "https") && url.query().or(url.fragment()).is_none();
    Url::parse(text).ok().filter(is_plain).ok_or("it must be an http:// or https:// URL with no ? or # part".into())
}

pub fn network(text: &str) -> Result<ipnet::IpNet, String> {
    let text = text.trim();
    let parsed = text.parse().or_else(|_| text.parse::<std::net::IpAddr>().map(Into::into));
    parsed.map_err(|_| format!("`{text}` is not an address or a network such as 10.0.0.0/8"))
}
