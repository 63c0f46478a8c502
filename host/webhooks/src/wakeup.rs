//! Lets the loops sleep when idle and start at once when there is work, here or on another node.

use std::sync::Arc;
use std::time::Duration;

use apipay_db::{Notice, Store};
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

/// The topic of the notice that tells relays on other nodes of new outbox rows.
const OUTBOX_TOPIC: &str = "outbox";

/// The topic of the notice that tells dispatchers of new work.
pub(crate) const SENDS_TOPIC: &str = "webhook_sends";

/// How often a loop looks for work that nobody announced, as behind PgBouncer, which carries no notices.
pub(crate) const POLL: Duration = Duration::from_millis(250);

/// The wait after a failure of the database or the broker.
pub(crate) const BACKOFF: Duration = Duration::from_secs(1);

const NOTICE_SPACING: Duration = Duration::from_millis(25);

/// Sleeps, and says whether to go on.
pub(crate) async fn pause(duration: Duration, stop: &CancellationToken) -> bool {
    stop.run_until_cancelled(tokio::time::sleep(duration)).await.is_some()
}

/// Wakes this node's relay and dispatcher when any node announces work for them.
pub(crate) async fn pass_on_notices(
    store: Store,
    relay: bool,
    dispatcher: Option<Arc<Notify>>,
    stop: CancellationToken,
) {
    let mut notices = store.subscribe();
    while let Some(notice) = stop.run_until_cancelled(notices.recv()).await {
        let Notice::Changed { topic, .. } = notice else { continue };
        match (topic.as_str(), &dispatcher) {
            (OUTBOX_TOPIC, _) if relay => store.outbox_wakeup().notify_one(),
            (SENDS_TOPIC, Some(dispatcher)) => dispatcher.notify_one(),
            _ => {}
        }
    }
}

/// For a node with no relay. PostgreSQL commits transactions that notify one at a time, so payments never notify;
/// one notice, from a transaction of its own, speaks for all that committed since the last.
pub(crate) async fn wake_other_relays(shared: Store, own: Store, stop: CancellationToken) {
    while stop.run_until_cancelled(shared.outbox_wakeup().notified()).await.is_some() {
        let notice = async {
            let mut tx = own.worker().await?;
            tx.notify(OUTBOX_TOPIC, "");
            tx.commit().await
        };
        if let Err(error) = notice.await {
            tracing::debug!(%error, "cannot wake the relays, which will poll");
        }
        pause(NOTICE_SPACING, &stop).await;
    }
}
