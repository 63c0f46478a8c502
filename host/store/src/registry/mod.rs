//! Plugins, the accounts that use them, rollouts, and the record of calls.

mod accounts;
mod cache;
mod calls;
mod clock;
mod credential_checks;
mod plugins;
mod rollouts;

pub use accounts::{AccountChange, AccountFilter, AccountRow, GATEWAY_ID_CONSTRAINT};
pub use calls::{CallFilter, CallRow, Tally};
pub use clock::{Clock, TOPIC};
pub use credential_checks::{CheckStatus, CredentialCheck};
pub use plugins::PluginRow;
pub use rollouts::{RolloutRow, RolloutStatus};
