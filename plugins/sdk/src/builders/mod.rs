//! Constructors for what a plugin returns. Every field is also public.

// The types are generated, so they cannot derive `Default`.
#![allow(clippy::derivable_impls)]

mod cards;
mod instructions;
mod manifest;
mod methods;
mod observation;
mod webhook;
