//! Prunes history in small transactions. Any number of nodes may do so at once.

use std::error::Error;
use std::time::Duration;

use apipay_domain::Timestamp;
use apipay_store::{Result, Store, WorkerTx};
use chrono::TimeDelta;
use tokio_util::sync::CancellationToken;

use crate::RetentionConfig;
use crate::wakeup::pause;

const BATCH: i64 = 1000;

/// The API promises a day and honours no key after it. The extra hour allows for a node whose clock is ahead.
const IDEMPOTENCY_KEYS: Duration = Duration::from_secs(25 * 3600);

/// Leaves the database to payments between two batches.
const BREATHER: Duration = Duration::from_millis(20);

/// In the order of pruning: a row goes before those that it keeps alive.
#[derive(Debug, Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
enum History {
    Deliveries,
    DeletedEndpoints,
    Events,
    InboundEvents,
    GatewayCalls,
    PluginCache,
    IdempotencyKeys,
}

impl History {
    async fn prune(self, tx: &mut WorkerTx, keep: &RetentionConfig) -> Result<u64> {
        match self {
            Self::Deliveries => tx.prune_deliveries(ago(keep.deliveries), BATCH).await,
            Self::DeletedEndpoints => tx.prune_endpoints(ago(keep.deliveries), BATCH).await,
            Self::Events => tx.prune_events(ago(keep.events), BATCH).await,
            Self::InboundEvents => tx.prune_inbound_events(ago(keep.inbound_events), BATCH).await,
            Self::GatewayCalls => tx.prune_gateway_calls(ago(keep.gateway_calls), BATCH).await,
            Self::PluginCache => tx.prune_plugin_cache().await,
            Self::IdempotencyKeys => tx.prune_idempotency_keys(ago(IDEMPOTENCY_KEYS), BATCH).await,
        }
    }
}

pub(crate) async fn run(store: Store, config: RetentionConfig, stop: CancellationToken) {
    while pause(config.interval, &stop).await {
        for &history in <History as strum::VariantArray>::VARIANTS {
            if let Some(Err(error)) = stop.run_until_cancelled(prune_all(&store, history, &config)).await {
                tracing::warn!(?history, error = &error as &dyn Error, "cannot prune");
            }
        }
    }
}

async fn prune_all(store: &Store, history: History, config: &RetentionConfig) -> Result<()> {
    loop {
        let mut tx = store.maintenance().await?;
        let pruned = history.prune(&mut tx, config).await?;
        tx.commit().await?;
        metrics::counter!("apipay_pruned_rows_total", "kind" => <&str>::from(history)).increment(pruned);
        if pruned < BATCH.unsigned_abs() {
            return Ok(());
        }
        tokio::time::sleep(BREATHER).await;
    }
}

fn ago(age: Duration) -> Timestamp {
    let then = TimeDelta::from_std(age).ok().and_then(|age| apipay_domain::now().checked_sub_signed(age));
    then.unwrap_or_default().max(Timestamp::UNIX_EPOCH)
}
