//! The runtime, tried with a real component: `tests/fixtures/unruly`, whose payment token is a script, or for
//! what interface 1.1 added, `tests/fixtures/able`.

#![allow(clippy::unwrap_used)]

mod abilities;
mod limits;
mod loading;
mod outcomes;
mod replay;
mod secrets;
mod support;
