//! Write an ApiPay gateway plugin: implement [`Gateway`] and name your type in [`export_gateway!`].
//!
//! A plugin only translates. It turns a call into the gateway's requests with [`http::Request`], and the
//! answers into an [`Observation`]. Outside WebAssembly the same code runs against `testing::FakeHost`,
//! so `cargo test` needs no hub. The types are those of `wit/`, which documents every field.

#![deny(missing_docs, unsafe_code, clippy::unwrap_used)]

pub mod amount;
#[cfg(target_arch = "wasm32")]
mod arena;
mod builders;
pub mod crypto;
mod error;
#[doc(hidden)]
pub mod export;
mod gateway;
pub mod http;
mod inputs;
pub mod lenient;
mod results;
mod services;
pub mod state;
#[cfg(not(target_arch = "wasm32"))]
pub mod testing;
pub mod time;
mod to_host;

#[doc(hidden)]
#[allow(missing_docs, unsafe_code, clippy::all)]
pub mod bindings {
    wit_bindgen::generate!({
        path: "wit",
        world: "gateway",
        additional_derives: [PartialEq, Eq],
        generate_unused_types: true,
        pub_export_macro: true,
    });
}

use bindings::apipay::gateway as wit;
#[cfg(target_arch = "wasm32")]
use bindings::apipay::gateway as host;
#[cfg(not(target_arch = "wasm32"))]
use testing::imports as host;

pub use error::Result;
pub use gateway::Gateway;
pub use inputs::ParamsExt;
pub use results::{Charge, Failure, InscriptionOutcome, Notice, Observation, Progress, Refund};
pub use services::{cache, log, random};
pub use wit::annotations::Advice;
pub use wit::manifest::{
    AccountCapabilities as Capabilities, CurrencyRule, Flow, PayerField, PluginManifest as Manifest, RepeatWindows,
    SecretUse, Setting, SettingError,
};
pub use wit::secrets::{Escaping, Part, SecretError};
pub use wit::types::*;
