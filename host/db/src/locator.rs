//! Finds whose an id is, for a caller who has proved nothing yet. Anyone can send made-up ids, so all that wait share
//! one query, on one connection.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use apipay_types::Scope;
use sqlx::{AssertSqlSafe, PgPool};
use tokio::sync::{mpsc, oneshot};
use uuid::Uuid;

use crate::connection::begin;
use crate::timeouts::Timeouts;
use crate::{Result, StoreError};

/// More than a node has connections, so it fills only while the database is away.
const MAX_WAITING: usize = 16_384;
const BATCH: usize = 4096;
/// After an id that does not exist, so that a flood costs fifty queries a second however large it is.
const PAUSE: Duration = Duration::from_millis(20);

struct Question {
    table: &'static str,
    id: Uuid,
    reply: oneshot::Sender<Result<Option<Scope>>>,
}

pub(crate) struct Locator(mpsc::Sender<Question>);

impl Locator {
    pub fn start(pool: PgPool, timeouts: Timeouts) -> Self {
        let (questions, queue) = mpsc::channel(MAX_WAITING);
        tokio::spawn(answer(queue, pool, timeouts));
        Self(questions)
    }

    pub async fn locate(&self, table: &'static str, id: Uuid) -> Result<Option<Scope>> {
        let (reply, answer) = oneshot::channel();
        self.0.try_send(Question { table, id, reply }).map_err(|_| sqlx::Error::PoolTimedOut)?;
        answer.await.map_err(|_| sqlx::Error::PoolClosed)?
    }
}

async fn answer(mut queue: mpsc::Receiver<Question>, pool: PgPool, timeouts: Timeouts) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, BATCH).await > 0 {
        let found = find(&pool, timeouts, &batch).await.map_err(Arc::new);
        let mut missed = false;
        for Question { table, id, reply } in batch.drain(..) {
            let scope = found.as_ref().map(|found| found.get(&(table, id)).copied());
            missed |= matches!(scope, Ok(None));
            reply.send(scope.map_err(|error| StoreError::Shared(error.clone()))).ok();
        }
        if missed {
            tokio::time::sleep(PAUSE).await;
        }
    }
}

async fn find(pool: &PgPool, timeouts: Timeouts, batch: &[Question]) -> Result<HashMap<(&'static str, Uuid), Scope>> {
    let mut by_table: HashMap<&'static str, Vec<Uuid>> = HashMap::new();
    for question in batch {
        by_table.entry(question.table).or_default().push(question.id);
    }
    let mut tx = begin(pool, timeouts.begin()).await?;
    let mut found = HashMap::new();
    for (table, ids) in by_table {
        let statement = AssertSqlSafe(format!("SELECT id, tenant_id, livemode FROM {table} WHERE id = ANY($1)"));
        let rows: Vec<(Uuid, Uuid, bool)> = sqlx::query_as(statement).bind(ids).fetch_all(&mut *tx).await?;
        found.extend(rows.into_iter().map(|(id, tenant_id, livemode)| ((table, id), Scope::new(tenant_id, livemode))));
    }
    Ok(found)
}
