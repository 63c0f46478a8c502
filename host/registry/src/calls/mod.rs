//! The record of every plugin call: the operator's timeline, and the traffic on which a new version is tried.

mod read;
mod record;
mod recorder;
mod replay;
mod sql;

pub use self::{
    read::{get, list, of_subject},
    replay::replay,
};
pub(crate) use self::{
    record::{About, Caller},
    recorder::Recorder,
};
