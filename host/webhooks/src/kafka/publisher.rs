//! Moves the outbox to Kafka, in order, at least once.

use std::time::Duration;

use apipay_db::{Store, StoreError, WorkerTx};
use tokio_util::sync::CancellationToken;

use super::client::{Error, Producer};
use super::messages::{self, AuditColumns, EventColumns, Record};
use crate::config::KafkaConfig;
use crate::relay::{BATCH, wait_after};

pub(crate) async fn publish(config: KafkaConfig, shared: Store, own: Store, stop: CancellationToken) {
    let mut producer = None;
    while let Some(published) = stop.run_until_cancelled(publish_batch(&config, &own, &mut producer)).await {
        stop.run_until_cancelled(wait_after(published, &shared)).await;
    }
}

/// Publishes the oldest outbox rows and deletes them, if no other relay is at it. Gives their number.
async fn publish_batch(config: &KafkaConfig, store: &Store, kept: &mut Option<Producer>) -> Result<usize, Error> {
    // A failure drops the producer with all that it still holds. The broker then has a prefix of each partition's
    // records, and the next try starts from the same row, so no event first appears after a later one.
    let producer = match kept.take() {
        Some(producer) => producer,
        None => Producer::connect(config).await?,
    };
    let mut tx = store.queue_worker().await?;
    let (seqs, records) =
        if try_lock(&mut tx, config).await? { read_outbox(&mut tx).await? } else { Default::default() };
    if !seqs.is_empty() {
        add_handoffs(store, &seqs).await?;
        producer.publish(records).await?;
        let delete = sqlx::query!("DELETE FROM apipay.outbox_events WHERE seq = ANY($1)", &seqs);
        delete.execute(tx.conn()).await.map_err(StoreError::from)?;
    }
    tx.commit().await?;
    *kept = Some(producer);
    Ok(seqs.len())
}

/// Two relays that published at once could reorder one payment's events. The lock ends with the transaction, which
/// PostgreSQL ends if this node freezes.
async fn try_lock(tx: &mut WorkerTx, config: &KafkaConfig) -> apipay_db::Result<bool> {
    let lock = sqlx::query_scalar!(
        r#"SELECT pg_try_advisory_xact_lock(hashtextextended('apipay relay', 0)) AS "locked!"
           FROM set_config('idle_in_transaction_session_timeout', $1, true)"#,
        (config.request_timeout() + Duration::from_secs(20)).as_millis().to_string()
    );
    Ok(lock.fetch_one(tx.conn()).await?)
}

/// The numbers of the oldest outbox rows, and what they announce, in order.
async fn read_outbox(tx: &mut WorkerTx) -> apipay_db::Result<(Vec<i64>, Vec<Record>)> {
    let select = sqlx::query!(
        r#"SELECT seq, ref_id, tenant_id,
                  (SELECT ROW(livemode, type, body) FROM apipay.events
                   WHERE id = ref_id AND kind = 'event') AS "event: EventColumns",
                  (SELECT ROW(actor, action, target, details, created_at) FROM apipay.audit_events
                   WHERE id = ref_id AND kind = 'audit') AS "audit: AuditColumns"
           FROM apipay.outbox_events ORDER BY seq LIMIT $1"#,
        i64::from(BATCH)
    );
    let (mut seqs, mut records) = (Vec::new(), Vec::new());
    for row in select.fetch_all(tx.conn()).await? {
        seqs.push(row.seq);
        match (row.tenant_id.map(Into::into), row.event, row.audit) {
            (Some(tenant), Some(event), _) => records.extend(messages::of_event(row.ref_id.into(), tenant, event)?),
            (tenant, _, Some(audit)) => records.push(messages::of_audit(row.ref_id.into(), tenant, audit)),
            _ => return Err(StoreError::corrupt(format_args!("outbox row {} refers to nothing", row.seq))),
        }
    }
    Ok((seqs, records))
}

/// Notes that the events among these outbox rows are still owed their deliveries. It commits by itself, since a
/// consumer can have a message before the publishing transaction ends.
async fn add_handoffs(store: &Store, seqs: &[i64]) -> apipay_db::Result<()> {
    let mut tx = store.queue_worker().await?;
    let insert = sqlx::query!(
        "INSERT INTO apipay.webhook_handoffs (event_id, tenant_id)
         SELECT ref_id, tenant_id FROM apipay.outbox_events WHERE seq = ANY($1) AND kind = 'event'
         ON CONFLICT DO NOTHING",
        seqs
    );
    insert.execute(tx.conn()).await?;
    tx.commit().await
}
