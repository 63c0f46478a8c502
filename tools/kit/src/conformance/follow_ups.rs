//! Once the gateway has accepted a write, the refusal of a later request does not mean that nothing was done.

use apipay_gateway::GatewayError;
use serde_json::{Value, json};

use super::recording::{Answer, Texts};
use super::report::{Finding, Rule, flaw};
use super::script::{Outage, Sent};
use super::trial::{Bench, Run, Trial};

const REFUSALS: [u16; 3] = [401, 404, 429];
const FIX: &str = "after a request that may have moved money, pass errors through `into_unknown`, \
                   or report what the earlier answer said";
/// A shorter text may turn up in a header by chance, as the `Bearer` of a `token_type` does.
const SHORTEST_TOKEN: usize = 7;

pub async fn check(bench: Bench<'_>, trials: &[Trial]) -> Rule {
    let mut rule = Rule::new("refused follow-ups", "no recording has a request after a write");
    for trial in trials.iter().filter(|&trial| trial.clone().operation().is_some()) {
        let normal = bench.run(trial, None).await;
        // A recording that ends in an error shows a gateway that refuses with a 2xx.
        let Some(write) = accepted_write(&normal).filter(|_| normal.result().is_ok()) else { continue };
        for (from, request) in normal.sent.iter().enumerate().skip(write + 1) {
            for status in REFUSALS {
                let answer = Answer { status, headers: Texts::new(), body: json!({"error": "refused"}) };
                let run = bench.run(trial, Some(Outage { from, answer: Some(answer) })).await;
                rule.note(format!("{}, with a {status} to {request}", trial.name), judge(&normal.sent[write], &run));
            }
        }
    }
    rule
}

fn judge(write: &Sent, run: &Run) -> Finding {
    run.stayed_in_bounds()?;
    match run.result() {
        Ok(_) | Err(GatewayError::Unknown(_)) => Ok(()),
        Err(error) => flaw(format!("it said that nothing was done ({error}), but {write} had been accepted"), FIX),
    }
}

/// The place of the first write that got a 2xx and was not a log-in.
fn accepted_write(run: &Run) -> Option<usize> {
    run.sent.iter().zip(&run.answers).enumerate().position(|(place, (request, answer))| {
        let accepted = answer.as_ref().filter(|answer| (200..300).contains(&answer.status));
        request.is_write() && accepted.is_some_and(|answer| !logs_in(answer, &run.sent[place + 1..], run))
    })
}

/// A log-in is known by what becomes of its answer: a part is cached, or authorises a later request.
fn logs_in(answer: &Answer, later: &[Sent], run: &Run) -> bool {
    let cached = run.cache.values().map(|value| String::from_utf8_lossy(value).into_owned());
    let sent = later.iter().filter_map(|request| request.headers.get("authorization").cloned());
    let uses: Vec<String> = cached.chain(sent).collect();
    let parsed = answer.body.as_str().and_then(|text| serde_json::from_str::<Value>(text).ok());
    has_text(parsed.as_ref().unwrap_or(&answer.body), &|name, text| {
        name == "access_token" || (text.len() >= SHORTEST_TOKEN && uses.iter().any(|used| used.contains(text)))
    })
}

/// Whether `wanted` takes any text in `json`, given with the name of its field.
fn has_text(json: &Value, wanted: &dyn Fn(&str, &str) -> bool) -> bool {
    match json {
        Value::String(text) => wanted("", text),
        Value::Object(fields) => fields.iter().any(|(name, field)| match field {
            Value::String(text) => wanted(name, text),
            _ => has_text(field, wanted),
        }),
        _ => false,
    }
}
