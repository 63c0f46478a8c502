//! What is kept of an exchange: bounded, valid text, and free of credentials even if the receiver echoes them.

use std::collections::BTreeMap;

use apipay_types::card::mask_card_numbers;
use http::{HeaderMap, header};

use crate::endpoints::stored::{EndpointSecrets, REDACTED};

pub(super) const MAX_BODY: usize = 16 * 1024;
const MAX_HEADERS: usize = 4 * 1024;

/// The quotes and separators around a header when it is shown as JSON.
const HEADER_OVERHEAD: usize = 8;

/// Shorter words, such as `Bearer`, are too common to be secrets or to be replaced wherever they occur.
const SHORTEST_SECRET: usize = 8;

/// The body as text, and whether it had to be cut.
pub(super) fn body(bytes: &[u8], secrets: &EndpointSecrets) -> (String, bool) {
    let mut text = clean(bytes, secrets);
    let cut = text.len() > MAX_BODY;
    text.truncate(text.floor_char_boundary(MAX_BODY));
    (text, cut)
}

pub(super) fn headers(headers: &HeaderMap, secrets: &EndpointSecrets) -> BTreeMap<String, String> {
    let mut kept = BTreeMap::new();
    let mut room = MAX_HEADERS;
    for name in headers.keys() {
        let Some(room_for_value) = room.checked_sub(name.as_str().len() + HEADER_OVERHEAD) else { break };
        let values: Vec<&[u8]> = headers.get_all(name).iter().map(|value| value.as_bytes()).collect();
        let is_credential = name == header::SET_COOKIE || name == header::AUTHORIZATION;
        let mut value = if is_credential { REDACTED.to_owned() } else { clean(&values.join(&b", "[..]), secrets) };
        value.truncate(value.floor_char_boundary(room_for_value));
        room = room_for_value - value.len();
        kept.insert(name.to_string(), value);
    }
    kept
}

/// PostgreSQL's text can hold neither NUL nor invalid UTF-8.
pub(super) fn clean(bytes: &[u8], secrets: &EndpointSecrets) -> String {
    let mut text = String::from_utf8_lossy(bytes).replace('\0', "\u{fffd}");
    let signing = [Some(&secrets.current), secrets.retiring.as_ref().map(|retiring| &retiring.secret)];
    for word in secrets.headers.values().chain(signing.into_iter().flatten()).flat_map(|value| value.split(' ')) {
        if word.len() >= SHORTEST_SECRET && text.contains(word) {
            text = text.replace(word, REDACTED);
        }
    }
    mask_card_numbers(&text).into_owned()
}
