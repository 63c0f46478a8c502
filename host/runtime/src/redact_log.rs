//! Hides declared fields in a plugin's log, which is free text: by their values, and by what follows their names.

use std::ops::Range;

use aho_corasick::{AhoCorasick, MatchKind};
use serde_json::Value;
use url::form_urlencoded;

use crate::{
    Recording,
    hidden_names::{HIDDEN, hidden_names, is_hidden},
};

/// No manifest has to declare these.
const SECURITY_CODES: [&str; 4] = ["cvv", "cvv2", "cvc", "security_code"];
/// A shorter value would hide ordinary words and numbers.
const SHORTEST_VALUE: usize = 3;
/// A shorter value is hidden only as a whole word.
const DISTINCT_VALUE: usize = 8;

impl Recording {
    /// Hides each of `values` in the log and the output, and whatever follows one of `names` there.
    pub fn mask_log(&mut self, names: &[String], values: &[String]) {
        let values: Vec<&str> = values.iter().map(String::as_str).filter(|text| text.len() >= SHORTEST_VALUE).collect();
        let mut builder = AhoCorasick::builder();
        builder.match_kind(MatchKind::LeftmostLongest).ascii_case_insensitive(true);
        let labels = hidden_names(names).chain(SECURITY_CODES).filter(|name| !name.is_empty());
        let finders = builder.build(values).and_then(|values| Ok((values, builder.build(labels)?)));
        for text in self.logs.iter_mut().map(|line| &mut line.message).chain([&mut self.stderr]) {
            *text = match &finders {
                Ok((values, labels)) => masked(text, values, labels),
                Err(_) => HIDDEN.to_owned(),
            };
        }
    }
}

/// The values of the fields called any of `names` at any depth, also inside text that is JSON, a form or a URL.
pub fn hidden_values(json: &Value, names: &[String]) -> Vec<String> {
    let mut found = Vec::new();
    collect(json, false, names, &mut found);
    found
}

fn collect(json: &Value, hidden: bool, names: &[String], found: &mut Vec<String>) {
    let hides = |name: &str| hidden || name.split(['[', ']']).any(|part| is_hidden(part, names));
    match json {
        Value::Object(fields) => fields.iter().for_each(|(name, field)| collect(field, hides(name), names, found)),
        Value::Array(items) => match items.as_slice() {
            // Headers and parameters are pairs.
            [Value::String(name), value] if !hidden && hides(name) => collect(value, true, names, found),
            _ => items.iter().for_each(|item| collect(item, hidden, names, found)),
        },
        Value::Number(number) if hidden => found.push(number.to_string()),
        Value::String(text) if hidden => {
            found.push(text.clone());
            found.extend(text.strip_prefix("Bearer ").map(str::to_owned));
        }
        Value::String(text) => match serde_json::from_str(text) {
            Ok(inner @ (Value::Object(_) | Value::Array(_))) => collect(&inner, false, names, found),
            _ => {
                let form = text.split_once('?').filter(|(url, _)| !url.contains('=')).map_or(&**text, |url| url.1);
                let fields = form_urlencoded::parse(form.as_bytes()).filter(|(name, _)| hides(name));
                found.extend(fields.map(|(_, value)| value.into_owned()));
            }
        },
        _ => {}
    }
}

fn masked(text: &str, values: &AhoCorasick, labels: &AhoCorasick) -> String {
    let by_value = values.find_iter(text).map(|found| found.range());
    let by_value = by_value.filter(|range| range.len() >= DISTINCT_VALUE || is_whole_word(text, range));
    let by_label = labels.find_iter(text).filter(|found| is_whole_word(text, &found.range()));
    let mut ranges: Vec<_> = by_value.chain(by_label.filter_map(|label| value_after(text, label.end()))).collect();
    ranges.sort_by_key(|range| range.start);

    let (mut shown, mut done) = (String::new(), 0);
    for range in ranges {
        if range.start >= done {
            shown.extend([&text[done..range.start], HIDDEN]);
        }
        done = done.max(range.end);
    }
    shown + &text[done..]
}

fn is_whole_word(text: &str, range: &Range<usize>) -> bool {
    !text[..range.start].ends_with(char::is_alphanumeric) && !text[range.end..].starts_with(char::is_alphanumeric)
}

/// Where the value is in `cvv 123`, `card[cvv]=123` or `"cvv": "123"`, given the end of its name.
fn value_after(text: &str, name_end: usize) -> Option<Range<usize>> {
    let after_name = text[name_end..].trim_start_matches(['"', '\'', '\\', ']']);
    let value = after_name.trim_start_matches([' ', ':', '=', '>']);
    if value.len() == after_name.len() {
        return None;
    }
    let (value, length) = match value.chars().next()? {
        quote @ ('"' | '\'') => (&value[1..], value[1..].find(quote)),
        _ => (value, value.find(|c: char| c.is_whitespace() || ",;&}<".contains(c))),
    };
    let start = text.len() - value.len();
    Some(start..start + length.unwrap_or(value.len())).filter(|range| !range.is_empty())
}
