//! The two kinds of transaction. Dropping one, at any await, rolls it back before its connection is used again.

use apipay_domain::TenantId;
use sqlx::{AssertSqlSafe, PgConnection};
use tokio::sync::OwnedSemaphorePermit;

use crate::open::Open;
use crate::outgoing::{Changes, EventRow, write_events};
use crate::timeouts::milliseconds;
use crate::{AuditEntry, Keyring, NewEvent, Notice, Result, Store};

/// A transaction that can see and change the rows of one tenant only.
pub struct TenantTx {
    store: Store,
    inner: Open,
    tenant_id: TenantId,
    events: Vec<EventRow>,
    /// A statement has added to the outbox already.
    pub(crate) queued: bool,
    changes: Changes,
}

/// A transaction across all tenants, to find and claim work and to administer the platform.
pub struct WorkerTx {
    store: Store,
    inner: Open,
    changes: Changes,
}

impl TenantTx {
    pub(crate) fn new(store: Store, inner: Open, tenant_id: TenantId) -> Self {
        Self { store, inner, tenant_id, events: Vec::new(), queued: false, changes: Changes::default() }
    }

    pub fn tenant_id(&self) -> TenantId {
        self.tenant_id
    }

    pub fn keyring(&self) -> &Keyring {
        self.store.keyring()
    }

    pub(crate) fn conn(&mut self) -> &mut PgConnection {
        self.inner.conn()
    }

    pub(crate) fn note_key_held(&mut self) {
        self.inner.holds_key = true;
    }

    /// Call it before waiting for a row that is locked. Only half the pool may wait long, since one frozen node can
    /// hold the payments of many tenants.
    pub(crate) async fn prepare_to_wait(&mut self) -> Result<Option<OwnedSemaphorePermit>> {
        match self.store.lock_wait() {
            Ok(permit) => Ok(Some(permit)),
            Err(limit) => {
                let statement = AssertSqlSafe(format!("SET LOCAL lock_timeout = {}", milliseconds(limit)));
                sqlx::raw_sql(statement).execute(self.conn()).await?;
                Ok(None)
            }
        }
    }

    /// Stores an event, and queues it for delivery, when the transaction commits.
    pub fn emit(&mut self, event: NewEvent) {
        self.events.push(EventRow::new(event, self.tenant_id, None));
    }

    /// Adds to the audit log when the transaction commits.
    pub fn audit(&mut self, entry: AuditEntry) {
        self.changes.audit.push(entry);
    }

    /// Tells every node's subscribers when the transaction commits. `topic` is one word. For rare changes only:
    /// PostgreSQL commits transactions that notify one at a time.
    pub fn notify(&mut self, topic: &str, payload: &str) {
        self.changes.notices.push(Notice::encode(topic, payload));
    }

    pub async fn commit(mut self) -> Result<()> {
        write_events(self.inner.conn(), &self.events).await?;
        self.changes.write(self.inner.conn()).await?;
        self.inner.commit().await?;
        if self.queued || !self.events.is_empty() {
            self.store.outbox_wakeup().notify_one();
        }
        self.changes.committed(&self.store);
        Ok(())
    }

    /// Unlike a drop, waits until the locks are released. A request that will claim its key again needs that.
    pub async fn rollback(self) -> Result<()> {
        self.inner.rollback().await
    }
}

impl WorkerTx {
    pub(crate) fn new(store: Store, inner: Open) -> Self {
        Self { store, inner, changes: Changes::default() }
    }

    pub fn keyring(&self) -> &Keyring {
        self.store.keyring()
    }

    pub(crate) fn conn(&mut self) -> &mut PgConnection {
        self.inner.conn()
    }

    /// See [`TenantTx::audit`].
    pub fn audit(&mut self, entry: AuditEntry) {
        self.changes.audit.push(entry);
    }

    /// See [`TenantTx::notify`].
    pub fn notify(&mut self, topic: &str, payload: &str) {
        self.changes.notices.push(Notice::encode(topic, payload));
    }

    pub async fn commit(mut self) -> Result<()> {
        self.changes.write(self.inner.conn()).await?;
        self.inner.commit().await?;
        self.changes.committed(&self.store);
        Ok(())
    }
}
