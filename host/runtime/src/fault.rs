//! The reasons for which the host stops a call or refuses its result.

use apipay_gateway::InvalidReply;
use serde::{Deserialize, Serialize};
use wasmtime::{PoolConcurrencyLimitError, Trap};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error, strum::IntoStaticStr)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Fault {
    #[error("the plugin crashed: {0}")]
    Trap(String),
    #[error("the plugin did not finish within the time limit")]
    Timeout,
    #[error("the plugin was stopped for using too much processor time")]
    Cpu,
    #[error("the plugin was stopped for using too much memory")]
    Memory,
    #[error("the plugin was stopped for overflowing its stack")]
    Stack,
    #[error("the plugin was stopped for making too many HTTP requests")]
    TooManyRequests,
    #[error("the plugin was stopped for using the clock, randomness, cache or signing too many times")]
    TooManyHostCalls,
    #[error("the plugin was stopped for writing too much to the log")]
    LogFlood,
    #[error("the plugin was stopped for handing the host a value that is too large")]
    OversizedResult,
    #[error("{0}")]
    InvalidResult(String),
    #[error("the host is too busy to run the plugin")]
    Busy,
}

impl From<InvalidReply> for Fault {
    fn from(refusal: InvalidReply) -> Self {
        Self::InvalidResult(refusal.to_string())
    }
}

impl Fault {
    /// A stable word, fit for a metric's label.
    pub fn kind(&self) -> &'static str {
        self.into()
    }

    /// Whether this says something about the plugin, and not only about the host's load.
    pub fn blames_plugin(&self) -> bool {
        *self != Self::Busy
    }

    pub(crate) fn invalid(reason: impl std::fmt::Display) -> Self {
        Self::InvalidResult(format!("the plugin's result was refused: {reason}"))
    }

    /// Names what ended a guest.
    pub(crate) fn of(error: wasmtime::Error) -> Self {
        if let Some(fault) = error.downcast_ref::<Self>() {
            return fault.clone();
        }
        if error.is::<PoolConcurrencyLimitError>() {
            return Self::Busy;
        }
        match error.downcast_ref::<Trap>() {
            Some(Trap::StackOverflow) => return Self::Stack,
            Some(Trap::UnreachableCodeReached) => return Self::Trap("it panicked or threw an exception".into()),
            _ => {}
        }
        let cause = error.root_cause().to_string();
        // Wasmtime does not export this error's type. A test holds its wording.
        if cause.contains("fuel allocated for hostcalls") { Self::OversizedResult } else { Self::Trap(cause) }
    }
}
