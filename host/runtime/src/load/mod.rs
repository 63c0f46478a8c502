//! From bytes to a plugin.

mod code_cache;
mod compiler;
mod error;
mod inspect;
mod loader;
mod manifest;
mod plugin;
mod steps;

pub use self::{
    compiler::{COMPILE_COMMAND, Compiler, compile_from_stdin},
    error::LoadError,
    inspect::{Inspection, digest, inspect},
    plugin::Plugin,
};
pub(crate) use self::{loader::Loader, manifest::checked_capabilities};
