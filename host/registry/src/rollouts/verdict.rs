//! Whether a new version does worse than the old, beyond what chance explains.

/// A handful of bad payments is never enough, however good the old version's record.
const MIN_BAD: i64 = 5;
const MIN_GAP: f64 = 0.05;
/// In standard errors. High, because a rollout is judged again every second.
const MIN_SIGNIFICANCE: f64 = 3.0;

/// What the old version is taken to do when too few of its payments are on record.
const ASSUMED_FAILURES: Rate = Rate { bad: 2, of: 100 };
const ASSUMED_REFUSALS: Rate = Rate { bad: 30, of: 100 };

/// How the payments behind a run of calls went, in one mode. A payment counts once, however many calls it took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub livemode: bool,
    pub payments: i64,
    /// With a call that trapped, timed out, or ended unknown or unavailable.
    pub failed: i64,
    pub approved: i64,
    /// Declined or rejected, and not approved later.
    pub refused: i64,
}

#[derive(Clone, Copy)]
struct Rate {
    bad: i64,
    of: i64,
}

/// The mode to judge by. Anyone can cause declines in test mode, so it counts only until there is a live sample.
pub fn sample(tallies: &[Tally], min_sample: i64) -> Option<Tally> {
    tallies.iter().filter(|tally| tally.payments >= min_sample).max_by_key(|tally| tally.livemode).copied()
}

/// Whether it is worth fetching the old version's record.
pub fn is_suspect(new: Tally) -> bool {
    new.failed.max(new.refused) >= MIN_BAD
}

/// Why the new version should be withdrawn, if it should.
pub fn against(new: Tally, old: Tally, min_sample: i64) -> Option<String> {
    let failures = |tally: Tally| Rate { bad: tally.failed, of: tally.payments };
    let refusals = |tally: Tally| Rate { bad: tally.refused, of: tally.refused + tally.approved };
    let measures = [
        ("had a trap, a timeout, an unknown outcome or no connection", failures(new), failures(old), ASSUMED_FAILURES),
        ("that were decided were not approved", refusals(new), refusals(old), ASSUMED_REFUSALS),
    ];
    measures.into_iter().find_map(|(what, new, old, assumed)| {
        let (baseline, source) = if old.of >= min_sample {
            (old, format!("{} of {} before", old.bad, old.of))
        } else {
            (assumed, format!("an assumed {}%, as too few earlier ones are on record", assumed.bad))
        };
        let worse = new.of >= min_sample && new.is_worse_than(baseline);
        worse.then(|| format!("{} of {} payments {what}, against {source}", new.bad, new.of))
    })
}

impl Rate {
    fn share(self) -> f64 {
        self.bad as f64 / self.of as f64
    }

    /// A one-sided z-test of two proportions.
    fn is_worse_than(self, baseline: Self) -> bool {
        let gap = self.share() - baseline.share();
        let pooled = Self { bad: self.bad + baseline.bad, of: self.of + baseline.of }.share();
        let standard_error = (pooled * (1.0 - pooled) * (1.0 / self.of as f64 + 1.0 / baseline.of as f64)).sqrt();
        self.bad >= MIN_BAD && gap >= MIN_GAP && gap >= MIN_SIGNIFICANCE * standard_error
    }
}
