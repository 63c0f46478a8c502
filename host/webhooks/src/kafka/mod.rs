//! Kafka between the relay and the dispatchers, and as a feed for users' own consumers.

mod client;
mod consumer;
mod messages;
mod publisher;

pub(crate) use consumer::consume;
pub(crate) use publisher::publish;
