//! What is published, and what is being rolled out.

mod components;
pub mod rollout;
mod snapshot;
mod version;

pub use self::{
    components::Components,
    rollout::{Rollout, RolloutStatus},
    snapshot::Catalog,
    version::Version,
};
