//! Carries committed events out of the hub, to the endpoints that merchants subscribe.
//!
//! The relay drains the outbox, straight into webhook deliveries or through Kafka; the dispatcher sends what is due,
//! fairly, and logs every attempt; retention removes what is old and no longer owed. All that is owed is a row in
//! PostgreSQL, so any number of nodes can run these, and any of them can die at any moment.

pub mod attempts;
mod caller;
mod config;
pub mod deliveries;
mod dispatcher;
pub mod endpoints;
pub mod event_log;
#[cfg_attr(not(feature = "kafka"), path = "kafka/absent.rs")]
mod kafka;
mod lag;
mod relay;
mod retention;
mod wakeup;
mod workers;

pub use caller::{Caller, Webhooks};
pub use config::{Config, DeliveryConfig, KafkaConfig, RetentionConfig, StartError};
pub use workers::Workers;
