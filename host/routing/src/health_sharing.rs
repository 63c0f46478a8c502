//! Stores what this node has seen of gateways, and takes in what the others have.

use apipay_api_types::Result;
use apipay_db::{NewEvent, WorkerTx};
use apipay_domain::routing::{AccountHealth, Transition};
use metrics::Counter;

use crate::{health::show, health_cache::Key, health_rows, routing::Routing};

const ROWS_IN_BATCH: usize = 100;

/// Adds waiting signals to the stored rows. Only the transitions that happen there are announced, so each is once.
/// Says whether there were any signals. After an error they are still waiting.
pub(crate) async fn store_batch(routing: &Routing, only_urgent: bool) -> Result<bool> {
    let batch = routing.health.batch(ROWS_IN_BATCH, only_urgent, routing.store.now());
    if batch.is_empty() {
        return Ok(false);
    }
    let mut tx = routing.store.worker().await?;
    let revision = health_rows::begin_batch(&mut tx).await?;
    let mut stored = health_rows::of_tenants(&mut tx, batch.iter().map(|(key, _)| key)).await?;
    let (mut rows, mut announced) = (Vec::new(), Vec::new());
    for (key, observations) in &batch {
        let mut health = stored.remove(key).unwrap_or_default();
        for observation in observations {
            if let Some(transition) = observation.apply(&mut health) {
                announced.extend(announce(&mut tx, key, transition, health.of(observation.account_id)).await?);
            }
        }
        rows.push((key.clone(), health));
    }
    health_rows::put(&mut tx, &rows, revision).await?;
    tx.commit().await?;
    for ((key, health), (_, observations)) in rows.into_iter().zip(&batch) {
        routing.health.replace(key, health, observations.len());
    }
    announced.iter().for_each(|counter| counter.increment(1));
    Ok(true)
}

/// Gives the counter to raise once the transaction has committed.
async fn announce(tx: &mut WorkerTx, key: &Key, change: Transition, health: AccountHealth) -> Result<Option<Counter>> {
    let (id, event_type, to) = match change {
        Transition::Degraded(id, _) => (id, "gateway.degraded", "degraded"),
        Transition::Recovered(id) => (id, "gateway.recovered", "healthy"),
    };
    let Some((gateway_id, plugin)) = health_rows::account(tx, id).await? else { return Ok(None) };
    let livemode = key.scope.livemode;
    let event = NewEvent::new(livemode, event_type, tx.now(), &show(id, gateway_id, livemode, [(key, health)]))?;
    tx.emit(key.scope.tenant_id, event);
    let labels = [("plugin", plugin), ("livemode", livemode.to_string()), ("to", to.to_owned())];
    Ok(Some(metrics::counter!("apipay_gateway_health_changes_total", &labels)))
}

/// Reads the rows that changed after the revision `seen`, and moves it on. It must not overlap [`store_batch`], or
/// this node would count the signals of that batch twice.
pub(crate) async fn catch_up(routing: &Routing, seen: &mut i64) -> Result<()> {
    let mut tx = routing.store.worker().await?;
    let latest = health_rows::revision(&mut tx).await?;
    let changed = if latest == *seen { None } else { Some(health_rows::changed_since(&mut tx, *seen).await?) };
    tx.commit().await?;
    changed.into_iter().flatten().for_each(|(key, health)| routing.health.replace(key, health, 0));
    *seen = latest;
    Ok(())
}
