//! Hides, from the operator who reads a recording, what a gateway issued and the plugin asked to hide.

use serde_json::{Value, json};
use url::form_urlencoded;

use crate::{
    Outcome, Payload, Recording,
    hidden_names::{HIDDEN, hidden_names, is_hidden},
    hidden_values,
};

impl Recording {
    pub fn has_log(&self) -> bool {
        !(self.logs.is_empty() && self.stderr.is_empty())
    }

    /// The form to show. `names` is the manifest's `redact`. The result cannot be replayed.
    pub fn redacted(&self, names: &[String]) -> Self {
        let mut shown = self.clone();
        if self.has_log() {
            shown.mask_log(names, &hidden_values(&json!(self.exchanges), names));
        }
        for exchange in &mut shown.exchanges {
            let request = &mut exchange.request;
            if let Some((path, query)) = request.url.split_once('?') {
                request.url = format!("{path}?{}", redact_form(query, names));
            }
            redact_message(&mut request.headers, &mut request.body, names);
            if let Outcome::Answered(response) = &mut exchange.outcome {
                redact_message(&mut response.headers, &mut response.body, names);
            }
        }
        // A signature computed for a forged webhook would make that forgery valid.
        let signatures = shown.signatures.iter_mut().map(|signature| &mut signature.output);
        let cached = shown.cache_reads.iter_mut().map(|read| &mut read.value);
        for payload in signatures.chain(cached).flatten().chain(&mut shown.random) {
            *payload = Payload::Text(HIDDEN.into());
        }
        shown
    }
}

/// Hides the fields called any of `names`, and OAuth tokens, at any depth. A name and its value as a pair is a field too.
pub fn redact_json(value: &mut Value, names: &[String]) {
    match value {
        Value::Array(items) => match items.as_mut_slice() {
            [Value::String(name), Value::String(text)] if has_hidden_part(name, names) => *text = HIDDEN.into(),
            items => items.iter_mut().for_each(|item| redact_json(item, names)),
        },
        Value::Object(fields) => {
            for (name, field) in fields {
                if is_hidden(name, names) && !field.is_null() {
                    *field = HIDDEN.into();
                } else {
                    redact_json(field, names);
                }
            }
        }
        _ => {}
    }
}

fn redact_message(headers: &mut [(String, String)], body: &mut Payload, names: &[String]) {
    for (name, value) in headers {
        if is_hidden(name, names) && !value.contains("{{secret:") {
            *value = HIDDEN.into();
        }
    }
    if let Some(redacted) = redact_body(&String::from_utf8_lossy(&body.to_bytes()), names) {
        *body = Payload::Text(redacted);
    }
}

/// None if the body has nothing to hide.
fn redact_body(text: &str, names: &[String]) -> Option<String> {
    let lower = text.to_ascii_lowercase();
    hidden_names(names).find(|name| lower.contains(&name.to_ascii_lowercase()))?;
    if let Ok(mut json) = serde_json::from_str::<Value>(text) {
        redact_json(&mut json, names);
        return Some(json.to_string());
    }
    // In any other format the field's end cannot be found, so all of it goes.
    Some(if is_form(text) { redact_form(text, names) } else { HIDDEN.into() })
}

pub(crate) fn is_form(text: &str) -> bool {
    text.contains('=') && !text.trim_end().contains(|c: char| c.is_whitespace() || "\"<".contains(c))
}

/// Forms nest their names, as `card[number]` or `card:number`.
fn has_hidden_part(name: &str, names: &[String]) -> bool {
    is_hidden(name, names) || name.split(['[', ']', ':']).any(|part| is_hidden(part, names))
}

fn redact_form(form: &str, names: &[String]) -> String {
    let redact = |field: &str| match (field.split_once('='), form_urlencoded::parse(field.as_bytes()).next()) {
        (Some((raw_name, _)), Some((name, _))) if has_hidden_part(&name, names) => {
            format!("{raw_name}={HIDDEN}")
        }
        _ => field.to_owned(),
    };
    form.split('&').map(redact).collect::<Vec<_>>().join("&")
}
