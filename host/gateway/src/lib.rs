//! The host's side of the plugin interface. These types mirror `wit/`, which documents each field; the
//! runtime converts every supported version of the interface to them.

mod call;
mod gateways;
mod manifest;
mod observation;
mod validate;

pub use call::*;
pub use gateways::*;
pub use manifest::*;
pub use observation::*;
pub use validate::{InvalidReply, RedirectPolicy};
