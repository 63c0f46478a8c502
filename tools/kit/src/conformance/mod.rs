//! The conformance suite: runs a component in the real runtime, against a scripted gateway.
//!
//! Each step of the author's recordings, and each of a few probes, is a [`Trial`]. A rule runs the
//! trials again with something changed, and says what the plugin should have done.

mod declarations;
mod failures;
mod follow_ups;
mod matching;
mod recording;
mod repeats;
mod report;
mod scenario;
mod script;
mod trial;
mod webhooks;

use anyhow::{Context, Result};
use apipay_runtime::{Plugin, Runtime};
use recording::Recording;
pub use recording::read_all as read_recordings;
use report::{Report, Rule};
use trial::{Bench, Trial};

use crate::output::progress;

pub async fn run(runtime: &Runtime, plugin: &Plugin, recordings: &[Recording]) -> Result<Report> {
    let _spinner = progress("Testing");
    let bench = Bench { runtime, plugin };

    let mut recorded = Rule::new("recorded exchanges", "add a recording to the conformance folder");
    let mut trials: Vec<Trial> = Vec::new();
    for recording in recordings {
        let played = scenario::play(bench, recording, &mut recorded).await;
        trials.extend(played.with_context(|| format!("the recording {} cannot be played", recording.name))?);
    }
    let (declared, probes) = declarations::check(bench, recordings).await?;
    trials.extend(probes);

    let mut rules = vec![declared, recorded, repeats::check(bench, &trials).await];
    rules.extend(failures::check(bench, &trials).await);
    rules.push(follow_ups::check(bench, &trials).await);
    rules.push(webhooks::check(bench, &trials).await);
    Ok(Report::new(plugin.manifest().plugin_ref(), rules))
}
