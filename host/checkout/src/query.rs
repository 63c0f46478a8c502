//! Queries and forms, read leniently: a buyer's page never answers with a parser's message.

use axum::http::Uri;

pub fn pairs(encoded: &[u8]) -> impl Iterator<Item = (String, String)> {
    url::form_urlencoded::parse(encoded).into_owned()
}

pub fn parameter(uri: &Uri, name: &str) -> Option<String> {
    pairs(uri.query()?.as_bytes()).find_map(|(found, value)| (found == name).then_some(value))
}
