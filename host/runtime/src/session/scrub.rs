//! Takes secrets out of what a server sends back, before the plugin sees it.
//!
//! Only whole secrets are matched. Matching fragments would corrupt ids that share a prefix with a key, and
//! would let a plugin find a secret one character at a time by watching which guesses vanish.

use std::collections::BTreeSet;

use aho_corasick::{AhoCorasick, AhoCorasickKind, BuildError, MatchKind};
use apipay_gateway::SecretUse;
use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine as _};
use secrecy::ExposeSecret;

use super::{Escaping, Part, secrets::placeholder};
use crate::Secrets;

/// Shorter text turns up by chance, so it is scrubbed only if this very call sent it.
const DISTINCTIVE_BYTES: usize = 8;
/// Characters at each end that a server may swallow when the plugin puts `%` or `\u` beside a secret.
const EDGE_CHARS: usize = 4;
const MIN_CORE_BYTES: usize = 12;

/// What one call has sent so far.
#[derive(Default)]
pub(super) struct Exposure {
    names: BTreeSet<String>,
    /// Basic credentials as they were sent, with the name of a secret in each.
    encoded: Vec<(String, String)>,
}

impl Exposure {
    pub(super) fn note(&mut self, parts: &[Part], encoded_as: Option<&str>) {
        let mut names = parts.iter().filter_map(|part| match part {
            Part::Secret { name, .. } => Some(name.clone()),
            Part::Literal(_) => None,
        });
        self.names.extend(names.clone());
        self.encoded.extend(encoded_as.map(|text| text.trim_end_matches('=').to_owned()).zip(names.next()));
    }
}

pub(super) struct Scrubber {
    matcher: AhoCorasick,
    placeholders: Vec<String>,
}

impl Scrubber {
    /// Covers all of the account's secrets, since a gateway can return today what it was sent yesterday.
    pub(super) fn new(secrets: &Secrets, exposure: &Exposure) -> Result<Self, BuildError> {
        let mut patterns: BTreeSet<(String, &str)> =
            exposure.encoded.iter().map(|(text, name)| (text.clone(), name.as_str())).collect();
        // A private key is never sent, so no server can echo it.
        for (name, secret) in secrets.iter().filter(|(_, secret)| !secret.uses.contains(&SecretUse::ClientCertificate))
        {
            let value = secret.value.expose_secret();
            let shortest = if exposure.names.contains(name) { 1 } else { DISTINCTIVE_BYTES };
            let whole = escapings(value).into_iter().filter(|text| text.len() >= shortest);
            let derived = recodings(value).into_iter().filter(|text| text.len() >= DISTINCTIVE_BYTES);
            patterns.extend(whole.chain(derived).map(|text| (text, name.as_str())));
        }
        let matcher = AhoCorasick::builder()
            .kind(Some(AhoCorasickKind::NoncontiguousNFA))
            .match_kind(MatchKind::LeftmostLongest)
            .ascii_case_insensitive(true)
            .build(patterns.iter().map(|(text, _)| text))?;
        Ok(Self { matcher, placeholders: patterns.iter().map(|(_, name)| placeholder(name)).collect() })
    }

    pub(super) fn bytes(&self, bytes: &[u8]) -> Vec<u8> {
        self.matcher.replace_all_bytes(bytes, &self.placeholders)
    }

    pub(super) fn text(&self, text: &str) -> String {
        self.matcher.replace_all(text, &self.placeholders)
    }
}

/// `value` as it looks inside text, JSON and URLs, with the variations that servers make.
fn escapings(value: &str) -> Vec<String> {
    let (json, form) = (Escaping::Json.apply(value).into_owned(), Escaping::Form.apply(value).into_owned());
    let unicode = |escaped: fn(u16) -> bool| -> String {
        let spell = |unit: u16| match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() && !escaped(unit) => char::from(byte).to_string(),
            _ => format!("\\u{unit:04x}"),
        };
        json.encode_utf16().map(spell).collect()
    };
    vec![
        value.to_owned(),
        // Sent unescaped in a form, and read back.
        value.replace('+', " "),
        // Escaped by the host, and again by a server that quotes the request in JSON.
        Escaping::Json.apply(&json).into_owned(),
        json.replace('/', "\\/"),
        unicode(|_| false),
        unicode(|unit| b"<>&".iter().any(|byte| u16::from(*byte) == unit)),
        form.replace('+', "%20"),
        form,
        json,
    ]
}

/// `value` in hex, in base64 at each of its three alignments, and without its ends.
fn recodings(value: &str) -> Vec<String> {
    let mut found = vec![hex::encode(value)];
    for offset in 0..3 {
        let shifted = [&[0; 2][..offset], value.as_bytes()].concat();
        let encoded = BASE64_STANDARD_NO_PAD.encode(&shifted);
        // The characters at each end also hold bits of the neighbouring bytes, unless the text ends there.
        for end in [shifted.len() * 8 / 6, encoded.len()] {
            let own = encoded.get((offset * 8).div_ceil(6)..end).unwrap_or_default();
            found.extend([own.to_owned(), own.replace('/', "\\/"), own.replace('+', "-").replace('/', "_")]);
        }
    }
    let core: String = value.chars().take(value.chars().count().saturating_sub(EDGE_CHARS)).skip(EDGE_CHARS).collect();
    if core.len() >= MIN_CORE_BYTES {
        found.extend(escapings(&core));
    }
    found
}
