//! Settings, one file for each area. A field with a one-paragraph doc comment is all that a new one needs: its
//! variable, its TOML key and its row in docs/settings.md follow from that.

mod database;
mod events;
mod observability;
mod oidc;
mod payments;
mod plugins;
mod reference;
mod server;
mod sources;
mod values;

use clap::Args;

pub use database::{Credentials, DatabaseUrls, Pools};
pub use events::Events;
pub use observability::{LogFormat, Observability};
pub use payments::{Payments, Traffic};
pub use plugins::Plugins;
pub use reference::markdown;
pub use server::{Hosts, Role, Server};
pub use sources::{Sources, parse, required};

/// What `serve` and `dev` share.
#[derive(Args, Debug)]
pub struct Settings {
    #[command(flatten)]
    pub server: Server,
    #[command(flatten)]
    pub pools: Pools,
    #[command(flatten)]
    pub payments: Payments,
    #[command(flatten)]
    pub traffic: Traffic,
    #[command(flatten)]
    pub events: Events,
    #[command(flatten)]
    pub plugins: Plugins,
    #[command(flatten)]
    pub oidc: oidc::Oidc,
    #[command(flatten)]
    pub observability: Observability,
    #[command(flatten)]
    _sources: Sources,
}
