//! Why some bytes are not a plugin. Each message is for the plugin's author, and gives the fix.

use std::fmt::Display;

use crate::{MAX_COMPONENT_BYTES, limits::MIB, v1};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum LoadError {
    #[error("the file has {0} bytes, and a plugin may have at most {max} MiB", max = MAX_COMPONENT_BYTES / MIB)]
    TooLarge(usize),
    #[error("the file is not WebAssembly: send the .wasm component that `apipay plugin build` writes")]
    #[strum(serialize = "not_webassembly")]
    NotWebAssembly,
    #[error(
        "the file is a core WebAssembly module, not a component: build it with `apipay plugin build`, \
         or wrap it with `wasm-tools component new`"
    )]
    CoreModule,
    #[error("the component is for another world ({0}): build it against the world `gateway` of `apipay:gateway`")]
    WrongWorld(String),
    #[error(
        "the component was built against version {0} of `apipay:gateway`, and this host runs {supported}: \
         build it against one of those, or upgrade the host",
        supported = v1::VERSIONS
    )]
    UnsupportedVersion(String),
    #[error(
        "the component wants an import that the host does not give ({0}): a plugin may import only the interfaces \
         of `apipay:gateway` and WASI 0.2 without `wasi:http`, and sends requests through `apipay:gateway/http`"
    )]
    UnknownImport(String),
    #[error("the component is not valid: {0}")]
    InvalidComponent(String),
    #[error("the plugin's manifest is not valid: {0}")]
    InvalidManifest(String),
    #[error("compiling the component took too much {0}: make it smaller, or build it with optimisation")]
    CompileLimit(&'static str),
    #[error("the host could not load the plugin: {0}")]
    Internal(String),
}

impl LoadError {
    /// A stable word for the kind of error.
    pub fn code(&self) -> &'static str {
        self.into()
    }

    /// Whether the host is at fault, and the same file may load another time.
    pub fn is_internal(&self) -> bool {
        matches!(self, Self::Internal(_))
    }

    pub(super) fn internal(error: impl Display) -> Self {
        Self::Internal(format!("{error:#}"))
    }
}
