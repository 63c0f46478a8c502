//! How long PostgreSQL lets a transaction wait, run and sit idle. The last is what frees the locks of a frozen node.

use std::time::Duration;

/// A healthy node under load can leave a transaction idle for some hundreds of milliseconds.
const SHORTEST: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Timeouts {
    /// For a lock and for an idle transaction alike, so that whoever waits for a frozen node's lock outlasts it.
    pub lock: Duration,
    /// Zero is no limit.
    pub statement: Duration,
}

impl Timeouts {
    pub fn new(base: Duration) -> Self {
        let lock = base.max(SHORTEST);
        Self { lock, statement: 3 * lock }
    }

    /// Opens a transaction in one round trip. The settings are local to it, so they hold through PgBouncer.
    pub fn begin(self) -> String {
        format!("BEGIN; {}", self.set("LOCAL"))
    }

    /// For statements outside a transaction.
    pub fn for_session(self) -> String {
        self.set("SESSION")
    }

    fn set(self, scope: &str) -> String {
        let (lock, statement) = (milliseconds(self.lock), milliseconds(self.statement));
        format!(
            "SET {scope} lock_timeout = {lock}; SET {scope} idle_in_transaction_session_timeout = {lock}; \
             SET {scope} statement_timeout = {statement}"
        )
    }
}

/// As PostgreSQL takes a timeout.
pub(crate) fn milliseconds(duration: Duration) -> i32 {
    duration.as_millis().try_into().unwrap_or(i32::MAX)
}
