//! Loads and runs gateway components under limits. This is the only crate that knows wasmtime.
//!
//! A [`Runtime`] turns bytes into a [`Plugin`] and runs each call in a fresh instance. The instance's
//! only powers are the imports in `wit/`, which `session` implements and records. Only `v1` knows
//! the interface's own types, so the rest of the host sees only the domain's types.

mod config;
mod correction;
mod engine;
mod env;
mod fault;
mod hidden_names;
mod limits;
mod load;
mod meter;
mod plugin_cache;
mod recording;
mod redact;
mod redact_log;
mod replay;
mod runtime;
mod session;
mod ticker;
mod transport;
mod v1;

pub use config::{CodeCacheConfig, RuntimeConfig};
pub use engine::StartError;
pub use env::{CallEnv, Secret, Secrets, bind_secret};
pub use fault::Fault;
pub use limits::{Limits, MAX_COMPONENT_BYTES};
pub use load::{COMPILE_COMMAND, Compiler, Inspection, LoadError, Plugin, compile_from_stdin, digest, inspect};
pub use plugin_cache::{MemoryCache, PluginCache};
pub use recording::{
    CacheRead, Exchange, LogLevel, LogLine, Outcome, Payload, RecordedRequest, RecordedResponse, Recording, Signature,
};
pub use redact::redact_json;
pub use redact_log::hidden_values;
pub use replay::{Difference, ReplayReport};
pub use runtime::{CallReport, Runtime};
pub use transport::{HttpRequest, HttpResponse, NoNetwork, Transport, TransportError};
