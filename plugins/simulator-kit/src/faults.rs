//! The fault switches of one account, and which request each one hits.

use std::collections::BTreeMap;
use std::sync::Mutex;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::sync::Notify;
use tokio::sync::futures::Notified;

use crate::lock;

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Effect {
    /// Does the work, and answers this much later.
    Slow { milliseconds: u32 },
    /// Does the work this much later, or when the faults are cleared, whether or not the caller is still there.
    Late { milliseconds: u32 },
    /// Does the work, and answers when the faults are cleared.
    Stall,
    /// Does the work, and closes the connection.
    LoseAnswer,
    /// Does the work, and answers 500.
    ErrorAfter,
    /// Does the work, and answers once the webhooks that it caused have been answered.
    WebhookFirst,
    /// Does the work, and edits the JSON answer. Keys are JSON pointers, and null removes the field.
    Rewrite { fields: BTreeMap<String, Value> },
    /// Does nothing, and answers with a proxy's HTML 502.
    BadGateway,
    /// Does nothing, and closes the connection when the faults are cleared.
    Hang,
    /// Does nothing, and gives this answer.
    Respond { status: u16, body: String },
}

#[derive(Deserialize)]
pub(crate) struct Fault {
    #[serde(flatten)]
    effect: Effect,
    /// Any, if left out.
    method: Option<String>,
    /// The whole path, in which `*` stands for any text. Any, if left out.
    path: Option<String>,
    /// Until cleared, if left out.
    times: Option<u32>,
    /// The share of matching requests that it hits. All, if left out.
    probability: Option<f64>,
    #[serde(default)]
    seed: u64,
}

struct Armed {
    fault: Fault,
    dice: StdRng,
}

impl Armed {
    fn hits(&mut self, method: &str, path: &str) -> bool {
        let fault = &mut self.fault;
        let hits = fault.times != Some(0)
            && fault.method.as_ref().is_none_or(|wanted| wanted.eq_ignore_ascii_case(method))
            && fault.path.as_ref().is_none_or(|pattern| matches(pattern, path))
            && fault.probability.is_none_or(|share| self.dice.random::<f64>() < share);
        if hits {
            fault.times = fault.times.map(|left| left - 1);
        }
        hits
    }
}

fn matches(pattern: &str, path: &str) -> bool {
    let Some((head, tail)) = pattern.split_once('*') else { return pattern == path };
    let Some(rest) = path.strip_prefix(head) else { return false };
    (0..=rest.len()).filter_map(|start| rest.get(start..)).any(|rest| matches(tail, rest))
}

#[derive(Default)]
pub(crate) struct Faults {
    armed: Mutex<Vec<Armed>>,
    cleared: Notify,
}

impl Faults {
    pub(crate) fn arm(&self, fault: Fault) {
        let dice = StdRng::seed_from_u64(fault.seed);
        lock(&self.armed).push(Armed { fault, dice });
    }

    /// The effect of the oldest switch that hits this request.
    pub(crate) fn draw(&self, method: &str, path: &str) -> Option<Effect> {
        lock(&self.armed).iter_mut().find_map(|armed| armed.hits(method, path).then(|| armed.fault.effect.clone()))
    }

    pub(crate) fn clear(&self) {
        lock(&self.armed).clear();
        self.cleared.notify_waiters();
    }

    /// Resolves at the first [`Faults::clear`] after this call.
    pub(crate) fn cleared(&self) -> Notified<'_> {
        self.cleared.notified()
    }
}
