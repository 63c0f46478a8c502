//! What this node does with events, and within which limits.

use std::num::NonZeroU32;
use std::time::Duration;

use apipay_db::StoreError;
use secrecy::SecretString;

#[derive(Debug, Clone)]
pub struct Config {
    /// Whether this node drains the outbox and prunes history.
    pub relay: bool,
    /// Whether this node sends webhooks.
    pub dispatcher: bool,
    pub delivery: DeliveryConfig,
    pub retention: RetentionConfig,
    pub kafka: Option<KafkaConfig>,
}

#[derive(Debug, Clone)]
pub struct DeliveryConfig {
    /// The wait before each retry.
    pub retry_schedule: Vec<Duration>,
    /// The time for one whole attempt.
    pub timeout: Duration,
    /// The longest wait that a receiver can ask for with `Retry-After`.
    pub max_retry_after: Duration,
    /// How long an endpoint may do nothing but fail before it is disabled.
    pub disable_after: Duration,
    /// Attempts in flight on this node.
    pub concurrency: NonZeroU32,
    pub tenant_concurrency: NonZeroU32,
    pub endpoint_concurrency: NonZeroU32,
}

impl DeliveryConfig {
    /// How long an attempt belongs to the dispatcher that claimed it: 60 s, unless the timeout is far from its default.
    pub(crate) fn lease(&self) -> Duration {
        (self.timeout * 6).min(Duration::from_secs(60)).max(self.timeout + Duration::from_secs(5))
    }
}

/// How long history is kept once nothing is owed on it.
#[derive(Debug, Clone)]
pub struct RetentionConfig {
    /// The wait between two rounds of pruning.
    pub interval: Duration,
    pub events: Duration,
    /// Deliveries, with their attempts.
    pub deliveries: Duration,
    pub inbound_events: Duration,
    pub gateway_calls: Duration,
}

#[derive(Debug, Clone)]
pub struct KafkaConfig {
    /// `host:port`, separated by commas.
    pub brokers: String,
    /// librdkafka's properties, among them those of TLS and SASL.
    pub properties: Vec<(String, SecretString)>,
    /// How long an event may be on its way through Kafka before the relay creates its deliveries itself.
    pub bypass_after: Duration,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Store(#[from] StoreError),
    /// Only the reason is kept, since the library's message quotes the value, which may be a password.
    #[error("the Kafka settings cannot be used: {0}")]
    Kafka(String),
}
