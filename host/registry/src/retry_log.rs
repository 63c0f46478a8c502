//! Keeps a job that is tried again and again from filling the log.

use std::fmt::Display;

/// Logs the first failure of a run of them.
pub fn note<T>(failing: &mut bool, job: &str, result: Result<T, impl Display>) {
    if !*failing && let Err(error) = &result {
        tracing::warn!(%error, "cannot {job}; trying again");
    }
    *failing = result.is_err();
}
