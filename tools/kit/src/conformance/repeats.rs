//! A call that the host may repeat sends the same request again.

use std::time::Duration;

use apipay_gateway::{Call, Source};

use super::report::{Finding, Rule, flaw};
use super::script::Sent;
use super::trial::{Bench, Run, Trial};

/// Long enough for a clock that counts whole seconds to move.
const PAUSE: Duration = Duration::from_millis(1100);

pub async fn check(bench: Bench<'_>, trials: &[Trial]) -> Rule {
    let mut rule = Rule::new("stable requests on retry", "no call that may be repeated sends a request");
    let mut first_runs = Vec::new();
    for trial in trials {
        let run = bench.run(trial, None).await;
        if run.sent.iter().any(Sent::is_write) && may_be_repeated(bench, trial).await {
            first_runs.push((trial.clone(), run));
        }
    }
    if !first_runs.is_empty() {
        tokio::time::sleep(PAUSE).await;
    }
    for (mut trial, first) in first_runs {
        // A later attempt may read first and then not write at all, so the first is run again too.
        // It may also open a new page, which moves no money.
        let opens_page = matches!(trial.call, Call::CreatePayment { source: Source::Hosted, .. });
        for attempt in 1..=if opens_page { 1 } else { 2 } {
            trial.operation().into_iter().for_each(|operation| operation.attempt = attempt);
            let again = bench.run(&trial, None).await;
            rule.note(format!("{}, again as attempt {attempt}", trial.name), same_writes(&first, &again));
        }
    }
    rule
}

async fn may_be_repeated(bench: Bench<'_>, trial: &Trial) -> bool {
    let Ok(Ok(capabilities)) = bench.runtime.capabilities(bench.plugin, &bench.account(&trial.settings).0).await else {
        return false;
    };
    let windows = capabilities.repeat_windows;
    let seconds = match trial.call {
        Call::CreatePayment { .. } => windows.create,
        Call::ConfirmPayment { .. } => windows.confirm,
        Call::Capture { .. } => windows.capture,
        Call::Cancel { .. } => windows.cancel,
        Call::Refund { .. } => windows.refund,
        _ => 0,
    };
    seconds > 0
}

fn same_writes(first: &Run, again: &Run) -> Finding {
    again.stayed_in_bounds()?;
    let writes = |run: &Run| run.sent.iter().filter(|sent| sent.is_write()).cloned().collect::<Vec<_>>();
    for (before, after) in writes(first).iter().zip(&writes(again)) {
        let changed = identity(before).into_iter().zip(identity(after)).find(|(before, after)| before != after);
        if let Some(((part, was), (_, is))) = changed {
            return flaw(
                format!("the {part} of {before} changed from {was} to {is}"),
                "build it from `payment` and `operation.id` alone: no clock, randomness or `attempt`",
            );
        }
    }
    Ok(())
}

/// What a gateway knows a repeat by. Other headers, such as a signed date, may change.
fn identity(sent: &Sent) -> [(&'static str, String); 3] {
    let keys = sent.headers.iter().filter(|(name, _)| name.contains("idempoten") || name.ends_with("request-id"));
    let keys: Vec<&str> = keys.map(|(_, value)| value.as_str()).collect();
    [("URL", sent.url.to_string()), ("idempotency key", keys.join(", ")), ("body", sent.body.clone())]
}
