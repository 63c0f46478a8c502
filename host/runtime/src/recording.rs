//! All that passed between a plugin and the world in one call: enough to show it, and to run it again.
//!
//! Secrets appear only as `{{secret:name}}` and card numbers are masked. Tokens that a gateway issued are
//! still in it, so store it encrypted and show only [`Recording::redacted`].

use apipay_types::card::mask_card_numbers;
use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Recording {
    /// In milliseconds since the Unix epoch, as the clock readings are.
    pub started_at: u64,
    pub exchanges: Vec<Exchange>,
    pub clock: Vec<u64>,
    pub random: Vec<Payload>,
    pub cache_reads: Vec<CacheRead>,
    pub signatures: Vec<Signature>,
    pub logs: Vec<LogLine>,
    /// What the guest wrote to its standard output and error.
    pub stderr: String,
}

impl Recording {
    /// What a crashed guest said of it: the SDK logs a panic, and interpreters write to standard error.
    pub(crate) fn last_words(&self) -> Option<String> {
        let logged = self.logs.iter().rfind(|line| line.level == LogLevel::Error).map(|line| &line.message);
        Some(printable(logged.unwrap_or(&self.stderr).trim(), 1000)).filter(|words| !words.is_empty())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exchange {
    pub request: RecordedRequest,
    pub outcome: Outcome,
    pub duration_ms: u64,
}

impl Exchange {
    /// Whether the request may have reached the gateway.
    pub fn left(&self) -> bool {
        matches!(self.outcome, Outcome::Answered(_) | Outcome::NoAnswer(_))
    }
}

/// A request as the plugin wrote it, before any override of its origin.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordedRequest {
    pub method: String,
    pub url: String,
    pub headers: Vec<(String, String)>,
    pub body: Payload,
    /// The setting whose certificate was offered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub client_certificate: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Answered(RecordedResponse),
    Denied(String),
    NotSent(String),
    NoAnswer(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordedResponse {
    pub status: u16,
    pub headers: Vec<(String, String)>,
    pub body: Payload,
}

/// Bytes, kept readable where they are text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Payload {
    Text(String),
    Binary { base64: String },
}

impl Payload {
    pub(crate) fn exact(bytes: &[u8]) -> Self {
        match str::from_utf8(bytes) {
            Ok(text) => Self::Text(text.to_owned()),
            Err(_) => Self::Binary { base64: BASE64_STANDARD.encode(bytes) },
        }
    }

    /// The bytes with any card number in them masked.
    pub fn masked(bytes: &[u8]) -> Self {
        let mut masked = Vec::with_capacity(bytes.len());
        for chunk in bytes.utf8_chunks() {
            masked.extend_from_slice(mask_card_numbers(chunk.valid()).as_bytes());
            masked.extend_from_slice(chunk.invalid());
        }
        Self::exact(&masked)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        match self {
            Self::Text(text) => text.clone().into_bytes(),
            Self::Binary { base64 } => BASE64_STANDARD.decode(base64).unwrap_or_default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CacheRead {
    pub key: String,
    pub value: Option<Payload>,
}

/// An HMAC or digest that the host computed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signature {
    /// The algorithm, the key's name and a hash of the message: equal only for the same request.
    pub asked: String,
    /// None if the key was not in the format asked for.
    pub output: Option<Payload>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogLine {
    pub level: LogLevel,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum LogLevel {
    Debug,
    Info,
    Warn,
    Error,
}

/// A guest's text made fit for a terminal, a log or a database: short, with no card number or escape code.
pub(crate) fn printable(text: &str, max_chars: usize) -> String {
    let visible = |c: char| if c.is_control() && c != '\n' { ' ' } else { c };
    // The margin lets a number that straddles the cut be recognised.
    let head = &text[..text.floor_char_boundary(max_chars.saturating_mul(4) + 64)];
    mask_card_numbers(head).chars().take(max_chars).map(visible).collect()
}
