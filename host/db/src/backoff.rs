//! Waiting for another request's call to a gateway to end. That request may be on another node, so the only thing to
//! wait on is the database.

use std::time::{Duration, Instant};

use apipay_api_types::Error;
use backon::{BackoffBuilder, ExponentialBuilder};

const LONGEST_PAUSE: Duration = Duration::from_millis(250);

/// The pauses between tries. The last try begins after `limit`.
pub fn pauses(limit: Duration) -> impl Iterator<Item = Duration> + Send {
    let deadline = Instant::now() + limit + LONGEST_PAUSE;
    let pauses = ExponentialBuilder::new().with_min_delay(Duration::from_millis(5)).with_max_delay(LONGEST_PAUSE);
    pauses.without_max_times().build().take_while(move |_| Instant::now() <= deadline)
}

pub fn busy() -> Error {
    let detail = "Other requests are keeping this busy at its gateway. Nothing was done; try again.";
    Error::conflict("busy", detail).with_retry_after(Duration::from_secs(1))
}
