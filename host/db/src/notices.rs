//! Tells every node of rare changes, such as a revoked key, so that caches can drop what is stale.
//!
//! A notice can be late, repeated or, behind PgBouncer, never heard by other nodes. Subscribers poll as well.

use std::time::Duration;

use sqlx::PgPool;
use sqlx::postgres::PgListener;
use tokio::sync::broadcast;

pub(crate) const CHANNEL: &str = "apipay";
const RECONNECT_WAIT: Duration = Duration::from_millis(250);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    Changed {
        topic: String,
        payload: String,
    },
    /// Notices may have been missed: treat everything as changed.
    Resync,
}

impl Notice {
    pub(crate) fn encode(topic: &str, payload: &str) -> String {
        format!("{topic} {payload}")
    }

    pub(crate) fn decode(text: &str) -> Self {
        match text.split_once(' ') {
            Some((topic, payload)) => Self::Changed { topic: topic.to_owned(), payload: payload.to_owned() },
            None => Self::Resync,
        }
    }
}

pub struct Subscription(pub(crate) broadcast::Receiver<Notice>);

impl Subscription {
    /// The next notice on any topic. Safe to cancel; never returns once the store is gone.
    pub async fn recv(&mut self) -> Notice {
        match self.0.recv().await {
            Ok(notice) => notice,
            Err(broadcast::error::RecvError::Lagged(_)) => Notice::Resync,
            Err(broadcast::error::RecvError::Closed) => std::future::pending().await,
        }
    }
}

/// Passes on what PostgreSQL announces until `pool` is closed.
pub(crate) async fn listen(pool: PgPool, subscribers: broadcast::Sender<Notice>) {
    while !pool.is_closed() {
        if let Err(error) = forward(&pool, &subscribers).await {
            tracing::debug!(%error, "lost the connection that listens for changes");
        }
        tokio::time::sleep(RECONNECT_WAIT).await;
    }
}

async fn forward(pool: &PgPool, subscribers: &broadcast::Sender<Notice>) -> sqlx::Result<()> {
    let mut listener = PgListener::connect_with(pool).await?;
    listener.eager_reconnect(false);
    listener.listen(CHANNEL).await?;
    // Sending fails only while nobody is subscribed.
    subscribers.send(Notice::Resync).ok();
    while let Some(notification) = listener.try_recv().await? {
        subscribers.send(Notice::decode(notification.payload())).ok();
    }
    Ok(())
}
