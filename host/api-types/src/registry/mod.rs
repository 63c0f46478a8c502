//! Plugins, gateway accounts, rollouts and recorded calls.

mod accounts;
mod calls;
mod gateways;
mod plugins;
mod rollouts;

pub use self::{accounts::*, calls::*, gateways::*, plugins::*, rollouts::*};
