//! The file format of an author's recordings. `docs/plugin-testing.md` describes it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use apipay_gateway::{CancelReason, Payer};
use apipay_types::{Amount, Currency};
use serde::Deserialize;
use serde_json::Value;

pub type Texts = BTreeMap<String, String>;

/// The story of one payment or saved card.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recording {
    #[serde(skip)]
    pub name: String,
    #[serde(default)]
    pub settings: Texts,
    pub payment: Terms,
    /// Each is read as a [`Step`] once its placeholders are filled in.
    pub steps: Vec<Value>,
}

impl Recording {
    /// The text of every answer.
    pub fn answers(&self) -> String {
        let exchanges = self.steps.iter().filter_map(|step| step["exchanges"].as_array()).flatten();
        exchanges.map(|exchange| body_text(&exchange["response"]["body"]) + "\n").collect()
    }
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub amount_minor: Amount,
    pub currency: Currency,
    #[serde(default)]
    pub manual_capture: bool,
    pub installments: Option<u8>,
    pub payer: Option<Payer>,
    pub method: Option<String>,
    #[serde(default)]
    pub fields: Texts,
    /// The rest of what `wit/context.wit` gives.
    #[serde(default)]
    pub context: apipay_gateway::Context,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CallName {
    CreatePayment,
    ConfirmPayment,
    FetchStatus,
    Capture,
    Cancel,
    Refund,
    StartInscription,
    FinishInscription,
    RevokeMethod,
    #[default]
    CheckCredentials,
    VerifyWebhook,
    ResolveWebhook,
    ListOptions,
    SaveCard,
    RegisterWebhook,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub call: CallName,
    pub token: Option<String>,
    /// The merchant's `gateway_params`, or what the buyer's browser brought back.
    #[serde(default)]
    pub params: Texts,
    pub amount_minor: Option<Amount>,
    pub reason: Option<CancelReason>,
    #[serde(default)]
    pub hints: Vec<String>,
    /// The look-up is for the latest call that can move money, whose answer was lost long ago.
    #[serde(default)]
    pub unsettled: bool,
    pub webhook: Option<Event>,
    /// Whose options to list.
    pub field: Option<String>,
    #[serde(default)]
    pub replace: bool,
    #[serde(default)]
    pub exchanges: Vec<Exchange>,
    pub expect: Value,
}

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Event {
    pub headers: Texts,
    pub query: Texts,
    pub suffix: Option<String>,
    pub body: Value,
    pub sign: Option<Signing>,
}

/// `{{signature}}` is the hex HMAC-SHA256 of `message`, keyed with the setting named `secret`.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Signing {
    pub secret: String,
    pub message: String,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exchange {
    pub request: ExpectedRequest,
    /// `null` is an answer that was lost.
    pub response: Option<Answer>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExpectedRequest {
    pub method: String,
    pub path: String,
    #[serde(default)]
    pub query: Texts,
    #[serde(default)]
    pub headers: Texts,
    pub body: Option<Value>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    pub status: u16,
    #[serde(default)]
    pub headers: Texts,
    #[serde(default)]
    pub body: Value,
}

/// A body is given as its exact text, or as the JSON that it holds.
pub fn body_text(body: &Value) -> String {
    match body {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        json => json.to_string(),
    }
}

pub fn read_all(folder: Option<&Path>) -> Result<Vec<Recording>> {
    let Some(folder) = folder else { return Ok(Vec::new()) };
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read the folder {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json")));
    paths.sort();
    paths.iter().map(|path| read(path).with_context(|| format!("{} is not a recording", path.display()))).collect()
}

fn read(path: &Path) -> Result<Recording> {
    let text = fs::read_to_string(path)?;
    let json: Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))?;
    let recording: Recording = serde_path_to_error::deserialize(json)?;
    ensure!(!recording.steps.is_empty(), "it has no steps");
    Ok(Recording { name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(), ..recording })
}
