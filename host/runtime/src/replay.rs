//! Runs a plugin against a recorded call, with no network and no secrets, and says what it did differently.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use apipay_gateway::{AccountInfo, Call, GatewayError, Reply};
use apipay_types::card::mask_card_numbers;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use url::form_urlencoded;

use crate::{
    CallEnv, Fault, MemoryCache, NoNetwork, Payload, Plugin, RecordedRequest, Recording, Runtime, bind_secret,
    recording::printable, redact::is_form, redact_json, session::Tape,
};

const TIMEOUT: Duration = Duration::from_secs(30);
const MAX_DIFFERENCES: usize = 50;
const MAX_SHOWN_CHARS: usize = 500;
/// Fields of a result that the hub stores encrypted.
const SEALED_FIELDS: [&str; 2] = ["state", "credential"];

pub struct ReplayReport {
    pub differences: Vec<Difference>,
    pub result: Result<Reply, GatewayError>,
    pub fault: Option<Fault>,
}

/// One place where two runs disagree. The values are redacted and cut short.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difference {
    /// Such as `request 1 /body/amount` or `result /observation/charges/0/status`.
    pub place: String,
    pub recorded: String,
    pub replayed: String,
}

impl Runtime {
    /// Each request gets the answer recorded at its position, whether or not it is the same request.
    pub async fn replay(
        &self,
        plugin: &Plugin,
        account: Arc<AccountInfo>,
        call: Call,
        recording: &Recording,
        expected: &Result<Reply, GatewayError>,
    ) -> ReplayReport {
        let manifest = plugin.manifest();
        // Stand-ins let the manifest's permissions be checked as they are in a real call.
        let stand_in = |name: &String| (name.clone(), bind_secret(manifest, account.livemode, name, "stand-in"));
        let env = CallEnv {
            secrets: Arc::new(account.secrets.iter().map(stand_in).collect()),
            account,
            endpoint_override: None,
            cache: Arc::new(MemoryCache::default()),
            transport: Arc::new(NoNetwork),
            timeout: TIMEOUT,
        };
        let report = self.call_with(plugin, env, &call, Some(Tape::new(recording.clone())), Duration::ZERO).await;

        let mut names = manifest.redact.clone();
        let mut differences = compare_recordings(recording, &report.recording, &names);
        names.extend(SEALED_FIELDS.map(String::from));
        let [old, new] = [expected, &report.result].map(|result| Side::of_result(result, &names));
        differences.extend(compare("result", &old, &new));
        differences.truncate(MAX_DIFFERENCES);
        ReplayReport { differences, result: report.result, fault: report.fault }
    }
}

/// A value to compare, and the redacted copy from which differences are quoted.
#[derive(Default)]
struct Side {
    exact: Value,
    shown: Value,
}

impl Side {
    fn of_request(exact: &Recording, shown: &Recording, index: usize) -> Self {
        let at = |recording: &Recording| {
            recording.exchanges.get(index).map(|exchange| request_json(&exchange.request)).unwrap_or_default()
        };
        Self { exact: at(exact), shown: at(shown) }
    }

    fn of_result(result: &Result<Reply, GatewayError>, names: &[String]) -> Self {
        // The wording of an error changes nothing that the hub does.
        let mut exact = match result {
            Ok(reply) => json!(reply),
            Err(GatewayError::Rejected { gateway_code, .. }) => {
                json!({"error": "rejected", "gateway_code": gateway_code})
            }
            Err(error) => json!({"error": <&str>::from(error)}),
        };
        mask_as_recorded(&mut exact);
        let mut shown = exact.clone();
        redact_json(&mut shown, names);
        Self { exact, shown }
    }

    fn quote(&self, pointer: &str) -> String {
        match (self.exact.pointer(pointer), self.shown.pointer(pointer)) {
            (None | Some(Value::Null), _) => "(none)".into(),
            (_, None) => "[REDACTED]".into(),
            (_, Some(Value::String(text))) => printable(text, MAX_SHOWN_CHARS),
            (_, Some(value)) => printable(&value.to_string(), MAX_SHOWN_CHARS),
        }
    }
}

/// A replay reads masked answers, so an account number that looks like a card's comes out masked.
fn mask_as_recorded(value: &mut Value) {
    match value {
        Value::String(text) => *text = mask_card_numbers(text).into_owned(),
        Value::Array(items) => items.iter_mut().for_each(mask_as_recorded),
        Value::Object(fields) => fields.values_mut().for_each(mask_as_recorded),
        _ => {}
    }
}

/// A form's fields by name, with a list for a name that repeats. Other text is left whole.
fn form_json(text: &str) -> Value {
    if !is_form(text) {
        return json!(text);
    }
    let mut fields = Map::new();
    for (name, value) in form_urlencoded::parse(text.as_bytes()) {
        match fields.entry(name).or_insert(Value::Null) {
            slot @ Value::Null => *slot = json!(value),
            Value::Array(values) => values.push(json!(value)),
            first => *first = json!([first, value]),
        }
    }
    fields.into()
}

fn request_json(request: &RecordedRequest) -> Value {
    let mut headers = Map::new();
    for (name, value) in &request.headers {
        let joined =
            headers.get(name).and_then(Value::as_str).map_or(value.clone(), |first| format!("{first}, {value}"));
        headers.insert(name.clone(), joined.into());
    }
    let body = match &request.body {
        Payload::Text(text) => serde_json::from_str(text).unwrap_or_else(|_| form_json(text)),
        binary => json!(binary),
    };
    let (url, query) = request.url.split_once('?').unwrap_or((&request.url, ""));
    let mut json = json!({"method": request.method, "url": url, "headers": headers, "body": body});
    if !query.is_empty() {
        json["query"] = form_json(query);
    }
    if let Some(setting) = &request.client_certificate {
        json["client_certificate"] = json!(setting);
    }
    json
}

fn compare_recordings(old: &Recording, new: &Recording, names: &[String]) -> Vec<Difference> {
    let (old_shown, new_shown) = (old.redacted(names), new.redacted(names));
    let requests = (0..old.exchanges.len().max(new.exchanges.len())).flat_map(|index| {
        let sides = (Side::of_request(old, &old_shown, index), Side::of_request(new, &new_shown, index));
        compare(&format!("request {}", index + 1), &sides.0, &sides.1)
    });
    let unrecorded =
        new.signatures.iter().enumerate().filter(|(_, new)| old.signatures.iter().all(|old| old.asked != new.asked));
    let signatures = unrecorded.map(|(index, signature)| Difference {
        place: format!("signature {} input", index + 1),
        recorded: old.signatures.get(index).map_or("(none)".into(), |old| old.asked.clone()),
        replayed: signature.asked.clone(),
    });
    requests.chain(signatures).collect()
}

fn compare(what: &str, old: &Side, new: &Side) -> Vec<Difference> {
    let mut pointers = Vec::new();
    find_changes(&old.exact, &new.exact, String::new(), &mut pointers);
    let describe = |pointer: String| Difference {
        place: printable(format!("{what} {pointer}").trim_end(), MAX_SHOWN_CHARS),
        recorded: old.quote(&pointer),
        replayed: new.quote(&pointer),
    };
    pointers.into_iter().take(MAX_DIFFERENCES).map(describe).collect()
}

/// Collects the JSON pointers of the smallest parts that differ.
fn find_changes(old: &Value, new: &Value, pointer: String, found: &mut Vec<String>) {
    match (old, new) {
        _ if old == new => {}
        (Value::Object(old_fields), Value::Object(new_fields)) => {
            for name in old_fields.keys().chain(new_fields.keys()).collect::<BTreeSet<_>>() {
                let inner = format!("{pointer}/{}", name.replace('~', "~0").replace('/', "~1"));
                match (old_fields.get(name), new_fields.get(name)) {
                    (Some(old), Some(new)) => find_changes(old, new, inner, found),
                    _ => found.push(inner),
                }
            }
        }
        (Value::Array(old_items), Value::Array(new_items)) if old_items.len() == new_items.len() => {
            for (index, (old, new)) in old_items.iter().zip(new_items).enumerate() {
                find_changes(old, new, format!("{pointer}/{index}"), found);
            }
        }
        _ => found.push(pointer),
    }
}
