//! The queue for a connection or a commit, whose length tells a burst from overload. Requests spend nearly all
//! their time in PostgreSQL, so this is where they pile up, whichever of the two is short of processor time.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

/// A burst may be this long, and last this long.
pub(crate) const BURST: usize = 4096;
const BURST_TIME: Duration = Duration::from_secs(10);
/// A queue that has not emptied by then is held to this, since more would only make everyone wait longer.
const STANDING: usize = 256;
pub(crate) const NEARLY_EMPTY: usize = 32;
/// Without these further places, a flood would leave the payments that got in unconfirmed.
const KEPT_FOR_FOLLOW_UPS: usize = 256;
/// For this many follow-ups that take those places, one other request gets in, or a flood of them would
/// shut out the rest.
const FOLLOW_UPS_PER_OTHER: usize = 4;

/// What a request asks for, as far as overload is concerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// To confirm, capture or cancel a payment.
    FollowUp,
    Other,
}

#[derive(Default)]
pub(crate) struct Queue(Mutex<State>);

#[derive(Default)]
struct State {
    waiting: usize,
    long_since: Option<Instant>,
    /// Follow-ups let into a full queue, less those that other requests have been let in for.
    credit: usize,
}

/// Leaves the queue when dropped.
pub struct Place<'l>(&'l Queue);

impl Queue {
    pub fn join(&self) -> Place<'_> {
        let mut state = self.0.lock();
        state.waiting += 1;
        if state.waiting >= STANDING {
            state.long_since.get_or_insert_with(Instant::now);
        }
        Place(self)
    }

    pub fn length(&self) -> usize {
        self.0.lock().waiting
    }

    pub fn admits(&self, demand: Demand, now: Instant) -> bool {
        let mut state = self.0.lock();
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
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        let mut state = self.0.0.lock();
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
    fn a_burst_may_be_longer_than_a_queue_that_stands() {
        let queue = Queue::default();
        let join = |count| (0..count).map(|_| queue.join()).collect::<Vec<_>>();
        let later = || Instant::now() + 2 * BURST_TIME;

        let start = Instant::now();
        let mut places = join(BURST - 1);
        assert!(queue.admits(Demand::Other, start));
        places.extend(join(1));
        assert!(!queue.admits(Demand::Other, start));

        places.truncate(STANDING);
        assert!(queue.admits(Demand::Other, start) && !queue.admits(Demand::Other, later()));
        places.pop();
        assert!(queue.admits(Demand::Other, later()));

        places.clear();
        assert!(queue.0.lock().long_since.is_none());
    }

    #[test]
    fn follow_ups_are_the_last_to_be_refused() {
        let queue = Queue::default();
        let mut places: Vec<_> = (1..BURST + KEPT_FOR_FOLLOW_UPS).map(|_| queue.join()).collect();
        assert!(!queue.admits(Demand::Other, Instant::now()));
        places.truncate(STANDING + KEPT_FOR_FOLLOW_UPS - 1);
        let later = Instant::now() + 2 * BURST_TIME;
        assert!(!queue.admits(Demand::Other, later) && queue.admits(Demand::FollowUp, later));
        places.push(queue.join());
        assert!(!queue.admits(Demand::FollowUp, later));
    }

    #[test]
    fn a_flood_of_follow_ups_leaves_others_a_share() {
        let queue = Queue::default();
        let _places: Vec<_> = (1..BURST + KEPT_FOR_FOLLOW_UPS).map(|_| queue.join()).collect();
        let now = Instant::now();
        let others = (0..100).filter(|_| queue.admits(Demand::FollowUp, now) && queue.admits(Demand::Other, now));
        assert_eq!(others.count(), 100 / FOLLOW_UPS_PER_OTHER);
    }
}
