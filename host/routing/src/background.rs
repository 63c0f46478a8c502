//! What every node does for routing in the background, whatever its roles.

use std::{fmt::Display, mem, sync::Arc, time::Duration};

use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;

use crate::{
    health_sharing::{catch_up, store_batch},
    routing::Routing,
};

/// Polling works behind PgBouncer, where notices do not.
const POLL: Duration = Duration::from_millis(500);
/// The least time between batches, which bounds the writes of an outage.
const PAUSE: Duration = Duration::from_millis(100);
const STORE_ALL: Duration = Duration::from_secs(1);
const COUNT_DEGRADED: Duration = Duration::from_secs(2);
/// How long a node that is stopping goes on storing signals.
const LAST_BATCHES: Duration = Duration::from_secs(2);

/// Runs until `stop`, then stores the signals that are still in memory. Stop it after all that makes attempts.
pub async fn run(routing: Arc<Routing>, stop: CancellationToken) {
    let work = async { tokio::join!(follow_rules(&routing), share_health(&routing), count_degraded(&routing)) };
    stop.run_until_cancelled(work).await;
    timeout(LAST_BATCHES, async { while let Ok(true) = store_batch(&routing, false).await {} }).await.ok();
}

async fn follow_rules(routing: &Routing) {
    let mut failing = false;
    loop {
        note(&mut failing, "read routing rules", routing.rules.refresh(&routing.store).await);
        sleep(POLL).await;
    }
}

async fn share_health(routing: &Routing) {
    let (mut seen, mut stored_all, mut failing) = (0, Instant::now(), false);
    loop {
        let only_urgent = stored_all.elapsed() < STORE_ALL;
        if !only_urgent {
            stored_all = Instant::now();
        }
        let stored = store_batch(routing, only_urgent).await;
        note(&mut failing, "share gateway health", catch_up(routing, &mut seen).await.and(stored.map(drop)));
        sleep(PAUSE).await;
        timeout(POLL - PAUSE, routing.health.urgent.notified()).await.ok();
    }
}

async fn count_degraded(routing: &Routing) {
    loop {
        sleep(COUNT_DEGRADED).await;
        for (livemode, count) in ["false", "true"].into_iter().zip(routing.health.degraded(routing.store.now())) {
            metrics::gauge!("apipay_gateways_degraded", "livemode" => livemode).set(count);
        }
    }
}

/// Logs the first of a run of failures.
fn note(failing: &mut bool, job: &str, result: Result<(), impl Display>) {
    if !mem::replace(failing, result.is_err())
        && let Err(error) = result
    {
        tracing::warn!(%error, "cannot {job}; trying again");
    }
}
