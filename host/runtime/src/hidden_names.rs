//! The names of the fields that are never shown.

pub(crate) const HIDDEN: &str = "[REDACTED]";
const ALWAYS_HIDDEN: [&str; 6] = ["authorization", "cookie", "set-cookie", "access_token", "refresh_token", "id_token"];

pub(crate) fn hidden_names(names: &[String]) -> impl Iterator<Item = &str> {
    names.iter().map(String::as_str).chain(ALWAYS_HIDDEN)
}

pub(crate) fn is_hidden(name: &str, names: &[String]) -> bool {
    hidden_names(names).any(|hidden| hidden.eq_ignore_ascii_case(name))
}
