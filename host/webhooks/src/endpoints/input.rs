//! Checks of what describes an endpoint.

use std::collections::{BTreeMap, BTreeSet};

use apipay_api_types::{Error, Result, check, events::EVENT_TYPES};
use apipay_egress::{AddressPolicy, is_framing_header};
use http::HeaderName;

use super::stored::REDACTED;
use crate::caller::Webhooks;

const MAX_DESCRIPTION: usize = 1_000;
const MAX_HEADERS: usize = 20;
const MAX_HEADER_NAME: usize = 100;
const MAX_HEADER_VALUE: usize = 4_096;

const OWN_HEADERS: [&str; 7] = [
    "content-type",
    "content-encoding",
    "user-agent",
    "x-idempotency-key",
    "webhook-id",
    "webhook-timestamp",
    "webhook-signature",
];

pub(super) fn url(webhooks: &Webhooks, livemode: bool, text: &str) -> Result<String> {
    let url = check::url("url", text)?;
    webhooks.egress.policy().check_url(text).map_err(|error| Error::invalid("url", error))?;
    // What is refused by default, and passed above, lies in one of the operator's own networks.
    let is_internal = AddressPolicy::default().check_url(text).is_err();
    if livemode && url.scheme() != "https" && !is_internal {
        return Err(Error::invalid("url", "must start with https:// in live mode"));
    }
    Ok(text.trim().to_owned())
}

pub(super) fn description(text: Option<String>) -> Result<Option<String>> {
    text.as_deref().map_or(Ok(()), |text| check::at_most("description", text, MAX_DESCRIPTION))?;
    Ok(text)
}

/// A misspelt type is refused, since it would silently match nothing.
pub(super) fn event_types(patterns: &[String]) -> Result<Vec<String>> {
    if patterns.is_empty() {
        return Err(Error::invalid("events", "must name at least one event type, or \"*\" for all"));
    }
    let mut kept = Vec::new();
    for pattern in patterns.iter().map(|pattern| pattern.trim().to_ascii_lowercase()) {
        let family = pattern.strip_suffix('*').filter(|family| family.is_empty() || family.ends_with('.'));
        if !EVENT_TYPES.iter().any(|&known| known == pattern || family.is_some_and(|family| known.starts_with(family)))
        {
            let known = EVENT_TYPES.join(", ");
            let message =
                format!("has the unknown type \"{pattern:.60}\"; use *, a family such as refund.*, or {known}");
            return Err(Error::invalid("events", message));
        }
        if !kept.contains(&pattern) {
            kept.push(pattern);
        }
    }
    Ok(kept)
}

/// The headers that replace `current`.
pub(super) fn headers(
    given: BTreeMap<String, String>,
    current: &BTreeMap<String, String>,
) -> Result<BTreeMap<String, String>> {
    if given.len() > MAX_HEADERS {
        return Err(Error::invalid("headers", format!("must have at most {MAX_HEADERS} entries")));
    }
    let mut seen = BTreeSet::new();
    let check = |(name, value): (String, String)| {
        let field = format!("headers.{name:.MAX_HEADER_NAME$}");
        header_name(&field, &name)?;
        if !seen.insert(name.to_ascii_lowercase()) {
            return Err(Error::invalid(field, "is given twice; header names ignore letter case"));
        }
        let kept = current.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name)).map(|(_, value)| value);
        Ok((name, header_value(&field, value.trim(), kept)?))
    };
    given.into_iter().map(check).collect()
}

fn header_name(field: &str, name: &str) -> Result<()> {
    check::at_most(field, name, MAX_HEADER_NAME)?;
    let name = HeaderName::try_from(name).map_err(|_| Error::invalid(field, "is not a valid header name"))?;
    if is_framing_header(&name) || OWN_HEADERS.contains(&name.as_str()) || name.as_str().starts_with("apipay-") {
        return Err(Error::invalid(field, "is set by the hub and cannot be replaced"));
    }
    Ok(())
}

fn header_value(field: &str, value: &str, current: Option<&String>) -> Result<String> {
    if value == REDACTED {
        return current.cloned().ok_or_else(|| Error::invalid(field, "has no stored value to keep; give the real one"));
    }
    check::at_most(field, value, MAX_HEADER_VALUE)?;
    if !value.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic()) {
        return Err(Error::invalid(field, "must be printable ASCII on one line"));
    }
    Ok(value.to_owned())
}
