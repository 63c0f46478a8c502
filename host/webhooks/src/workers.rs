//! Starts the loops that this node's roles call for.

use std::{sync::Arc, time::Duration};

use apipay_db::{Store, StoreConfig};
use apipay_egress::Client;
use tokio::sync::Notify;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use crate::config::{Config, StartError};
use crate::dispatcher::Dispatcher;
use crate::relay::FanOut;
use crate::{kafka, lag, relay, retention, wakeup};

/// The relay needs two at once on its way to Kafka; the dispatcher, the consumer and housekeeping one each.
/// They are opened only as needed.
const CONNECTIONS: u32 = 5;

/// Everything that moves events on this node.
pub struct Workers {
    /// The store that payments commit through. It is only listened to.
    shared: Store,
    /// A pool of their own, so that a backlog never keeps a payment waiting for a connection.
    own: Store,
    egress: Client,
    config: Config,
}

impl Workers {
    /// Checks the settings. A broker that is down is no reason not to start.
    pub async fn start(store: &Store, egress: Client, config: Config) -> Result<Self, StartError> {
        if let Some(kafka) = &config.kafka {
            kafka.check()?;
        }
        let own = Store::connect(StoreConfig { worker_connections: CONNECTIONS, ..store.config().clone() }).await?;
        Ok(Self { shared: store.clone(), own, egress, config })
    }

    /// The store whose worker pool is theirs.
    pub fn store(&self) -> &Store {
        &self.own
    }

    /// Works until `stop`, then lets the attempts in flight finish and records them.
    pub async fn run(self, stop: CancellationToken) {
        let Self { shared, own, egress, config } = self;
        let new_sends = config.dispatcher.then(|| Arc::new(Notify::new()));
        let fan_out = FanOut { store: own.clone(), dispatcher: new_sends.clone() };
        let mut tasks = JoinSet::new();

        tasks.spawn(wakeup::pass_on_notices(shared.clone(), config.relay, new_sends.clone(), stop.clone()));
        // Every node reports the lag, so that it still shows when no relay is running.
        tasks.spawn(lag::report(own.clone(), stop.clone()));
        if config.relay {
            let bypass_after = config.kafka.as_ref().map_or(Duration::ZERO, |kafka| kafka.bypass_after);
            tasks.spawn(relay::bypass_kafka(fan_out.clone(), bypass_after, stop.clone()));
            match config.kafka.clone() {
                Some(kafka) => tasks.spawn(kafka::publish(kafka, shared, own.clone(), stop.clone())),
                None => tasks.spawn(relay::run(shared, fan_out.clone(), stop.clone())),
            };
            tasks.spawn(retention::run(own.clone(), config.retention, stop.clone()));
        } else {
            tasks.spawn(wakeup::wake_other_relays(shared, own.clone(), stop.clone()));
        }
        if let Some(new_sends) = new_sends {
            if let Some(kafka) = config.kafka {
                tasks.spawn(kafka::consume(kafka, fan_out, stop.clone()));
            }
            tasks.spawn(Dispatcher::new(own.clone(), egress, config.delivery).run(new_sends, stop));
        }

        tasks.join_all().await;
        own.close().await;
    }
}
