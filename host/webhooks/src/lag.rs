//! Reports how far behind the relay and the Kafka consumers are.

use std::time::Duration;

use apipay_db::{Result, Store};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::wakeup::pause;

const INTERVAL: Duration = Duration::from_secs(2);

pub(crate) async fn report(store: Store, stop: CancellationToken) {
    while let Some(measured) = stop.run_until_cancelled(measure(&store)).await {
        if let Err(error) = measured {
            tracing::debug!(%error, "cannot measure the outbox's lag");
        }
        pause(INTERVAL, &stop).await;
    }
}

async fn measure(store: &Store) -> Result<()> {
    let mut tx = store.queue_worker().await?;
    let oldest = sqlx::query!(
        "SELECT (SELECT ref_id FROM apipay.outbox_events ORDER BY seq LIMIT 1) AS in_outbox,
                (SELECT event_id FROM apipay.webhook_handoffs ORDER BY event_id LIMIT 1) AS handoff"
    );
    let oldest = oldest.fetch_one(tx.conn()).await?;
    metrics::gauge!("apipay_outbox_lag_seconds").set(age(oldest.in_outbox));
    metrics::gauge!("apipay_kafka_consumer_lag_seconds").set(age(oldest.handoff));
    tx.commit().await
}

/// A UUIDv7 holds its time.
fn age(id: Option<Uuid>) -> Duration {
    let made = id.and_then(|id| id.get_timestamp()).map(std::time::SystemTime::from);
    made.and_then(|made| made.elapsed().ok()).unwrap_or_default()
}
