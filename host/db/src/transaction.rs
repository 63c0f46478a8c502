//! The two kinds of transaction. Dropping one, at any await, rolls it back before its connection is used again.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use apipay_types::{Clock, TenantId, Timestamp};
use sqlx::{AssertSqlSafe, PgConnection, PgTransaction};
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore, broadcast};

use crate::key_release::FREEING_KEYS;
use crate::outgoing::{EventRow, Outgoing};
use crate::quotas::Permit;
use crate::timeouts::{Timeouts, milliseconds};
use crate::{AuditEntry, Keyring, NewEvent, Notice, Result};

/// What all of a store's transactions share.
pub(crate) struct Context {
    pub keyring: Keyring,
    pub clock: Clock,
    pub timeouts: Timeouts,
    /// For transactions that wait long for a payment's lock.
    pub lock_waits: Arc<Semaphore>,
    pub notices: broadcast::Sender<Notice>,
    pub outbox_wakeup: Notify,
}

/// What both kinds of transaction can do.
pub struct Tx {
    context: Arc<Context>,
    /// None only once it has ended.
    open: Option<(PgTransaction<'static>, Permit)>,
    pub(crate) holds_key: bool,
    outgoing: Outgoing,
}

/// A transaction that can see and change the rows of one tenant only.
pub struct TenantTx(pub(crate) Tx, pub(crate) TenantId);

/// A transaction across all tenants, to find and claim work and to administer the platform.
pub struct WorkerTx(pub(crate) Tx);

impl Tx {
    pub(crate) fn new(context: Arc<Context>, tx: PgTransaction<'static>, permit: Permit) -> Self {
        Self { context, open: Some((tx, permit)), holds_key: false, outgoing: Outgoing::default() }
    }

    pub fn conn(&mut self) -> &mut PgConnection {
        &mut self.open.as_mut().expect("ending a transaction consumes it").0
    }

    pub fn keyring(&self) -> &Keyring {
        &self.context.keyring
    }

    pub fn now(&self) -> Timestamp {
        self.context.clock.now()
    }

    /// Adds to the audit log when the transaction commits.
    pub fn audit(&mut self, entry: AuditEntry) {
        self.outgoing.audit.push(entry);
    }

    /// Tells every node's subscribers when the transaction commits. `topic` is one word. For rare changes only:
    /// PostgreSQL commits transactions that notify one at a time.
    pub fn notify(&mut self, topic: &str, payload: &str) {
        self.outgoing.notices.push(Notice::encode(topic, payload));
    }

    async fn commit(mut self) -> Result<()> {
        let outgoing = std::mem::take(&mut self.outgoing);
        outgoing.write(self.conn()).await?;
        let Some((tx, _permit)) = self.open.take() else { return Ok(()) };
        tx.commit().await?;
        // Tells this process, without waiting to hear it back from PostgreSQL.
        if outgoing.adds_to_outbox() {
            self.context.outbox_wakeup.notify_one();
        }
        for notice in outgoing.notices {
            // Fails only while nobody is subscribed.
            self.context.notices.send(Notice::decode(&notice)).ok();
        }
        Ok(())
    }
}

/// The permit is kept until the rollback is over, because a statement goes on running after its caller has left.
impl Drop for Tx {
    fn drop(&mut self) {
        let Some((tx, permit)) = self.open.take().filter(|(_, permit)| permit.is_limited()) else { return };
        let rollback = tokio::spawn(async move {
            // If it fails, the pool rolls the connection back or closes it.
            tx.rollback().await.ok();
            drop(permit);
        });
        if self.holds_key {
            FREEING_KEYS.try_with(|rollbacks| rollbacks.borrow_mut().push(rollback)).ok();
        }
    }
}

impl TenantTx {
    pub fn tenant_id(&self) -> TenantId {
        self.1
    }

    /// Call it before waiting for a row that is locked. Only half the pool may wait long, since one frozen node can
    /// hold the payments of many tenants.
    pub async fn prepare_to_wait(&mut self) -> Result<Option<OwnedSemaphorePermit>> {
        let permit = self.context.lock_waits.clone().try_acquire_owned().ok();
        if permit.is_none() {
            let statement = format!("SET LOCAL lock_timeout = {}", milliseconds(self.context.timeouts.lock / 20));
            sqlx::raw_sql(AssertSqlSafe(statement)).execute(self.conn()).await?;
        }
        Ok(permit)
    }

    /// Stores an event, and queues it for delivery, when the transaction commits.
    pub fn emit(&mut self, event: NewEvent) {
        self.0.outgoing.events.push(EventRow::new(event, self.1, None));
    }

    /// Says that a statement has added to the outbox, so that the commit wakes the relay.
    pub fn note_queued(&mut self) {
        self.outgoing.queued = true;
    }

    pub async fn commit(self) -> Result<()> {
        self.0.commit().await
    }

    /// Unlike a drop, waits until the locks are released. A request that will claim its key again needs that.
    pub async fn rollback(mut self) -> Result<()> {
        let Some((tx, _permit)) = self.open.take() else { return Ok(()) };
        Ok(tx.rollback().await?)
    }
}

impl WorkerTx {
    /// As [`TenantTx::emit`], for any tenant.
    pub fn emit(&mut self, tenant_id: TenantId, event: NewEvent) {
        self.0.outgoing.events.push(EventRow::new(event, tenant_id, None));
    }

    pub async fn commit(self) -> Result<()> {
        self.0.commit().await
    }
}

macro_rules! deref_to_tx {
    ($($kind:ty),+) => {$(
        impl Deref for $kind {
            type Target = Tx;

            fn deref(&self) -> &Tx {
                &self.0
            }
        }

        impl DerefMut for $kind {
            fn deref_mut(&mut self) -> &mut Tx {
                &mut self.0
            }
        }
    )+};
}

deref_to_tx!(TenantTx, WorkerTx);
