//! What an operator may tune.

use std::path::PathBuf;

use apipay_gateway::RedirectPolicy;

use crate::{Compiler, Limits};

#[derive(Clone)]
pub struct RuntimeConfig {
    /// Calls that may be under way at once, those waiting for a gateway included. Others queue.
    pub max_concurrent_calls: u32,
    pub limits: Limits,
    pub compiler: Compiler,
    pub code_cache: Option<CodeCacheConfig>,
    pub redirect_policy: RedirectPolicy,
}

impl Default for RuntimeConfig {
    fn default() -> Self {
        Self {
            max_concurrent_calls: 2304,
            limits: Limits::default(),
            compiler: Compiler::InProcess,
            code_cache: None,
            redirect_policy: RedirectPolicy::HttpsOnly,
        }
    }
}

/// Where compiled code is kept between runs.
#[derive(Clone)]
pub struct CodeCacheConfig {
    pub folder: PathBuf,
    /// Authenticates the entries. Whoever has it and can write to the folder can run code in the host.
    pub key: [u8; 32],
}
