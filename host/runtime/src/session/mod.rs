//! The host's side of one call: the powers that the plugin has, and the record of how it used them.
//! Nothing here knows a version of the interface.

mod annotations;
mod context;
mod http;
mod scrub;
mod secrets;
mod signing;
mod state;
mod tape;
mod wasi;

pub(crate) use self::{
    annotations::{Annotation, Annotations},
    context::Facts,
    http::{HeaderValue, Request, is_reserved_header},
    secrets::{Escaping, Grant, Part, SecretError},
    signing::{Algorithm, KeyFormat},
    state::Session,
    tape::Tape,
};
