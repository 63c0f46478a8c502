//! The reconciler: finds what has come due and works on it. Any number may run, on any nodes.
//!
//! It only finds work as the worker. Each item is then opened in its own tenant's transaction.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use apipay_domain::now;
use apipay_store::{Located, Queue};
use tokio::task::{Id, JoinSet};
use tokio_util::sync::CancellationToken;
use tracing::Instrument;
use uuid::Uuid;

use crate::{Hub, Result, inbound, payments::Desk, saved_cards::inscriptions, sweep};

const POLL: Duration = Duration::from_millis(200);
const BATCH: u16 = 16;
const MAX_IN_FLIGHT: usize = 256;
/// A tenant with this many in flight is passed over, so that its slow gateway holds up nobody else.
const MAX_PER_TENANT: usize = 32;
const COUNT_REVIEWS_EVERY: Duration = Duration::from_secs(15);

/// Runs until `stop`, then finishes what it has begun.
pub async fn run(hub: Arc<Hub>, stop: CancellationToken) {
    let mut reconciler = Reconciler { hub, running: JoinSet::new(), tenants: HashMap::new(), counted_at: None };
    let mut failing = false;
    while !stop.is_cancelled() {
        let round = reconciler.round().await;
        if let Some(error) = round.as_ref().err().filter(|_| !failing) {
            tracing::error!(%error, "the reconciler cannot claim work, and keeps trying");
        }
        failing = round.is_err();
        if !matches!(round, Ok(true)) {
            stop.run_until_cancelled(tokio::time::sleep(POLL)).await;
        }
    }
    while reconciler.running.join_next().await.is_some() {}
}

struct Reconciler {
    hub: Arc<Hub>,
    running: JoinSet<()>,
    tenants: HashMap<Id, Uuid>,
    counted_at: Option<Instant>,
}

impl Reconciler {
    /// Starts what is due. True if there may be more at once.
    async fn round(&mut self) -> Result<bool> {
        while let Some(ended) = self.running.try_join_next_with_id() {
            self.tenants.remove(&ended.map_or_else(|error| error.id(), |(id, ())| id));
        }
        if self.running.len() >= MAX_IN_FLIGHT {
            return Ok(false);
        }
        let (now, saturated) = (now(), self.saturated_tenants());
        let mut tx = self.hub.store.worker().await?;
        let mut claimed = Vec::new();
        for queue in Queue::ALL {
            claimed.push((queue, tx.claim_due(queue, now, now + self.hub.config.lease(), BATCH, &saturated).await?));
        }
        if self.counted_at.is_none_or(|at| at.elapsed() >= COUNT_REVIEWS_EVERY) {
            metrics::gauge!("apipay_open_reviews").set(tx.count_all_open_reviews().await? as f64);
            self.counted_at = Some(Instant::now());
        }
        tx.commit().await?;
        let more = claimed.iter().any(|(_, items)| items.len() == usize::from(BATCH));
        for (queue, items) in claimed {
            items.into_iter().for_each(|item| self.start(queue, item));
        }
        Ok(more)
    }

    fn saturated_tenants(&self) -> Vec<Uuid> {
        let mut counts: HashMap<Uuid, usize> = HashMap::new();
        self.tenants.values().for_each(|tenant| *counts.entry(*tenant).or_default() += 1);
        counts.into_iter().filter(|(_, count)| *count >= MAX_PER_TENANT).map(|(tenant, _)| tenant).collect()
    }

    fn start(&mut self, queue: Queue, item: Located) {
        let (hub, tenant_id) = (self.hub.clone(), item.scope().tenant_id);
        let work = async move {
            if let Err(error) = work_on(&hub, queue, item).await {
                tracing::warn!(%error, "reconciling failed, and will be tried again");
            }
        };
        let task =
            self.running.spawn(work.instrument(tracing::info_span!("reconcile", ?queue, id = %item.id, %tenant_id)));
        self.tenants.insert(task.id(), tenant_id.uuid());
    }
}

async fn work_on(hub: &Hub, queue: Queue, item: Located) -> Result<()> {
    match queue {
        Queue::Payments => Desk::open(hub, item.scope()).await?.advance(item.id.into()).await,
        Queue::Inscriptions => inscriptions::settle(hub, item.scope(), item.id.into(), Vec::new()).await.map(drop),
        Queue::InboundEvents => inbound::retry(hub, item.id.into()).await,
        Queue::Sweeps => sweep::advance(hub, item.scope(), item.id.into()).await,
    }
}
