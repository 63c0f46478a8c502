use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use apipay_webhooks::{Config, DeliveryConfig, KafkaConfig, RetentionConfig};
use clap::{Args, ValueEnum};
use secrecy::{ExposeSecret, SecretString};

use super::values;

#[derive(Args, Debug, Clone)]
pub struct Events {
    #[command(flatten)]
    webhooks: Webhooks,
    #[command(flatten)]
    kafka: Kafka,
    #[command(flatten)]
    retention: Retention,
}

#[derive(Args, Debug, Clone)]
#[command(next_help_heading = "Webhooks")]
struct Webhooks {
    /// The wait before each retry of a delivery. After the last retry it has failed
    #[arg(long, value_name = "LIST", default_value = "1m,5m,30m,2h,12h")]
    #[arg(value_delimiter = ',', value_parser = values::duration_or_zero)]
    webhook_retry_schedule: Vec<Duration>,

    /// The time for one attempt, from the name look-up to the end of the response
    #[arg(long, value_name = "DURATION", default_value = "10s", value_parser = values::duration)]
    webhook_timeout: Duration,

    /// The longest wait that a receiver can ask for with `Retry-After`
    #[arg(long, value_name = "DURATION", default_value = "12h", value_parser = values::duration_or_zero)]
    webhook_max_retry_after: Duration,

    /// How long an endpoint may do nothing but fail before it is disabled
    #[arg(long, value_name = "DURATION", default_value = "5d", value_parser = values::duration)]
    webhook_disable_after: Duration,

    /// The most attempts that one dispatcher has in flight
    #[arg(long, value_name = "COUNT", default_value = "1024")]
    webhook_concurrency: NonZeroU32,

    /// The most attempts that one dispatcher has in flight for one tenant
    #[arg(long, value_name = "COUNT", default_value = "256")]
    webhook_tenant_concurrency: NonZeroU32,

    /// The most attempts that one dispatcher has in flight to one endpoint
    #[arg(long, value_name = "COUNT", default_value = "32")]
    webhook_endpoint_concurrency: NonZeroU32,
}

#[derive(Args, Debug, Clone)]
#[command(next_help_heading = "Kafka")]
struct Kafka {
    /// Brokers as `host:port`, separated by commas. Without them events go through PostgreSQL alone
    #[arg(long, value_name = "LIST")]
    kafka_brokers: Option<String>,

    /// How to talk to the brokers: `plaintext`, `ssl`, `sasl_plaintext` or `sasl_ssl`. The default is `sasl_ssl` with a SASL password, `ssl` with a CA file, and otherwise `plaintext`
    #[arg(long, value_name = "NAME", value_parser = values::choice::<Protocol>)]
    kafka_security_protocol: Option<Protocol>,

    /// A PEM file with the authorities that sign the brokers' certificates, in place of the system's
    #[arg(long, value_name = "FILE")]
    kafka_ca_file: Option<PathBuf>,

    /// `PLAIN`, `SCRAM-SHA-256` or `SCRAM-SHA-512`
    #[arg(long, value_name = "NAME", default_value = "PLAIN")]
    kafka_sasl_mechanism: String,

    /// The SASL user. For Azure Event Hubs it is `$ConnectionString`
    #[arg(long, value_name = "NAME")]
    kafka_sasl_username: Option<String>,

    /// The SASL password. For Azure Event Hubs it is the namespace's connection string
    #[arg(long, value_name = "SECRET")]
    kafka_sasl_password: Option<SecretString>,

    /// Further librdkafka properties as `name=value`, separated by commas
    #[arg(long, value_name = "SECRET")]
    kafka_properties: Option<SecretString>,

    /// How long an event may be on its way through Kafka before its webhooks are queued without it
    #[arg(long, value_name = "DURATION", default_value = "1m", value_parser = values::duration)]
    kafka_bypass_after: Duration,
}

#[derive(ValueEnum, Debug, Clone, Copy, strum::IntoStaticStr)]
#[value(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
enum Protocol {
    Plaintext,
    Ssl,
    SaslPlaintext,
    SaslSsl,
}

#[derive(Args, Debug, Clone)]
#[command(next_help_heading = "Retention")]
struct Retention {
    /// How long events are kept. One stays for as long as it has a delivery or awaits one
    #[arg(long, value_name = "DURATION", default_value = "90d", value_parser = values::duration)]
    retain_events: Duration,

    /// How long a webhook delivery and its attempts are kept after it has ended, and so how far back it can be recovered
    #[arg(long, value_name = "DURATION", default_value = "30d", value_parser = values::duration)]
    retain_deliveries: Duration,

    /// How long an event from a gateway is kept after it has been dealt with
    #[arg(long, value_name = "DURATION", default_value = "30d", value_parser = values::duration)]
    retain_inbound_events: Duration,

    /// How long recorded gateway calls are kept
    #[arg(long, value_name = "DURATION", default_value = "14d", value_parser = values::duration)]
    retain_gateway_calls: Duration,

    /// The wait between two rounds of pruning
    #[arg(long, value_name = "DURATION", default_value = "5m", value_parser = values::duration)]
    prune_interval: Duration,
}

impl Events {
    pub fn config(&self, relay: bool, dispatcher: bool) -> Result<Config> {
        let Self { webhooks, kafka, retention } = self;
        let delivery = DeliveryConfig {
            retry_schedule: webhooks.webhook_retry_schedule.clone(),
            timeout: webhooks.webhook_timeout,
            max_retry_after: webhooks.webhook_max_retry_after,
            disable_after: webhooks.webhook_disable_after,
            concurrency: webhooks.webhook_concurrency,
            tenant_concurrency: webhooks.webhook_tenant_concurrency,
            endpoint_concurrency: webhooks.webhook_endpoint_concurrency,
        };
        let retention = RetentionConfig {
            interval: retention.prune_interval,
            events: retention.retain_events,
            deliveries: retention.retain_deliveries,
            inbound_events: retention.retain_inbound_events,
            gateway_calls: retention.retain_gateway_calls,
        };
        Ok(Config { relay, dispatcher, delivery, retention, kafka: kafka.config()? })
    }
}

impl Kafka {
    fn config(&self) -> Result<Option<KafkaConfig>> {
        let Some(brokers) = self.kafka_brokers.clone() else { return Ok(None) };
        let password = self.kafka_sasl_password.as_ref().map(ExposeSecret::expose_secret);
        let ca_file = self.kafka_ca_file.as_ref().map(|path| path.to_string_lossy());
        let protocol = self.kafka_security_protocol.unwrap_or(match (password, &ca_file) {
            (Some(_), _) => Protocol::SaslSsl,
            (None, Some(_)) => Protocol::Ssl,
            (None, None) => Protocol::Plaintext,
        });
        let mechanism = self.kafka_sasl_mechanism.to_uppercase();
        let named = [
            ("security.protocol", Some(protocol.into())),
            ("ssl.ca.location", ca_file.as_deref()),
            ("sasl.mechanism", password.and(Some(&*mechanism))),
            ("sasl.username", self.kafka_sasl_username.as_deref()),
            ("sasl.password", password),
        ];
        let mut pairs: Vec<(&str, &str)> = named.into_iter().filter_map(|(name, value)| Some((name, value?))).collect();
        for pair in self.kafka_properties.iter().flat_map(|list| list.expose_secret().split_terminator(',')) {
            pairs.push(pair.split_once('=').context("APIPAY_KAFKA_PROPERTIES takes name=value, separated by commas")?);
        }
        let properties = pairs.into_iter().map(|(name, value)| (name.trim().to_owned(), value.trim().into())).collect();
        Ok(Some(KafkaConfig { brokers, properties, bypass_after: self.kafka_bypass_after }))
    }
}
