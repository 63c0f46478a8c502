//! The line for a connection or a commit, whose length tells a burst from overload. Requests spend nearly all their time in
//! PostgreSQL, so this is where they pile up, whichever of the two is short of processor time.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// A burst may be this long, and last this long.
pub(crate) const BURST: usize = 4096;
const BURST_TIME: Duration = Duration::from_secs(10);
/// A line that has not emptied by then is held to this, since more would only make everyone wait longer.
const STANDING: usize = 256;
pub(crate) const NEARLY_EMPTY: usize = 32;
/// Without these further places, a flood would leave the payments that got in unconfirmed.
const KEPT_FOR_FOLLOW_UPS: usize = 256;
/// For this many follow-ups that take those places, one other request gets in, or a flood of them would shut out the rest.
const FOLLOW_UPS_PER_OTHER: usize = 4;

/// What a request asks for, as far as overload is concerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// To confirm, capture or cancel a payment.
    FollowUp,
    Other,
}

#[derive(Default)]
pub(crate) struct Line(Mutex<State>);

#[derive(Default)]
struct State {
    waiting: usize,
    long_since: Option<Instant>,
    /// Follow-ups let into a full line, less those that other requests have been let in for.
    credit: usize,
}

/// Leaves the line when dropped.
pub struct Place<'l>(&'l Line);

impl Line {
    pub fn join(&self) -> Place<'_> {
        let mut state = self.state();
        state.waiting += 1;
        if state.waiting >= STANDING {
            state.long_since.get_or_insert_with(Instant::now);
        }
        Place(self)
    }

    pub fn length(&self) -> usize {
        self.state().waiting
    }

    pub fn admits(&self, demand: Demand, now: Instant) -> bool {
        let mut state = self.state();
        let standing = state.long_since.is_some_and(|since| now > since + BURST_TIME);
        let length = if standing { STANDING } else { BURST };
        match demand {
            _ if state.waiting < length => {}
            Demand::FollowUp if state.waiting < length + KEPT_FOR_FOLLOW_UPS => {
                state.credit = KEPT_FOR_FOLLOW_UPS.min(state.credit + 1);
            }
            Demand::Other if state.credit >= FOLLOW_UPS_PER_OTHER => state.credit -= FOLLOW_UPS_PER_OTHER,
            _ => return false,
        }
        true
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        let mut state = self.0.state();
        state.waiting -= 1;
        if state.waiting <= NEARLY_EMPTY {
            state.long_since = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_may_be_longer_than_a_line_that_stands() {
        let line = Line::default();
        let join = |count| (0..count).map(|_| line.join()).collect::<Vec<_>>();
        let later = || Instant::now() + 2 * BURST_TIME;

        let start = Instant::now();
        let mut places = join(BURST - 1);
        assert!(line.admits(Demand::Other, start));
        places.extend(join(1));
        assert!(!line.admits(Demand::Other, start));

        places.truncate(STANDING);
        assert!(line.admits(Demand::Other, start) && !line.admits(Demand::Other, later()));
        places.pop();
        assert!(line.admits(Demand::Other, later()));

        places.clear();
        assert!(line.state().long_since.is_none());
    }

    #[test]
    fn follow_ups_are_the_last_to_be_refused() {
        let line = Line::default();
        let mut places: Vec<_> = (1..BURST + KEPT_FOR_FOLLOW_UPS).map(|_| line.join()).collect();
        assert!(!line.admits(Demand::Other, Instant::now()));
        places.truncate(STANDING + KEPT_FOR_FOLLOW_UPS - 1);
        let later = Instant::now() + 2 * BURST_TIME;
        assert!(!line.admits(Demand::Other, later) && line.admits(Demand::FollowUp, later));
        places.push(line.join());
        assert!(!line.admits(Demand::FollowUp, later));
    }

    #[test]
    fn a_flood_of_follow_ups_leaves_others_a_share() {
        let line = Line::default();
        let _places: Vec<_> = (1..BURST + KEPT_FOR_FOLLOW_UPS).map(|_| line.join()).collect();
        let now = Instant::now();
        let others = (0..100).filter(|_| line.admits(Demand::FollowUp, now) && line.admits(Demand::Other, now));
        assert_eq!(others.count(), 100 / FOLLOW_UPS_PER_OTHER);
    }
}
