//! The time and the settings under which a payment is changed.

use std::time::Duration;

use apipay_types::Timestamp;

#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    pub now: Timestamp,
    /// How long one call to a gateway may last.
    pub lease: Duration,
    /// How long a gateway may go on working on a request after the hub has stopped waiting for it.
    pub lost_call_wait: Duration,
    /// The waits between tries.
    pub schedule: &'a [Duration],
    pub review_after: Duration,
    pub refund_surplus: bool,
}

/// The wait that follows `tries` earlier ones. The schedule's last repeats.
pub fn wait_after(schedule: &[Duration], tries: u32) -> Duration {
    schedule.get(tries as usize).or(schedule.last()).copied().unwrap_or(Duration::from_secs(60))
}

/// Stored JSON leaves out such fields: PostgreSQL would parse and log each of them at every write.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
