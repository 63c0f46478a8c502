//! Overwriting the copies in the hub's history. Only the worker's role may, so each statement names the tenant.

use apipay_db::{
    Result, Store, WorkerTx,
    compression::{compress, decompress},
};
use apipay_types::IntentId;
use serde_json::Value;
use sqlx::query;
use uuid::Uuid;

use super::{documents::Eraser, record::Erasure};

pub(super) async fn clear_calls_about(tx: &mut WorkerTx, erasure: &Erasure, subject: Uuid) -> Result<()> {
    let update = query!(
        "UPDATE apipay.gateway_calls SET body = NULL WHERE subject = $1 AND tenant_id = $2 AND body IS NOT NULL",
        subject,
        erasure.scope.tenant_id.uuid()
    );
    Ok(update.execute(tx.conn()).await.map(drop)?)
}

/// Its events, what gateways posted about it, what operators wrote on it, its `parts` and its settlement lines, and
/// its disputes' evidence.
pub(super) async fn clear_payment(
    tx: &mut WorkerTx,
    erasure: &Erasure,
    id: IntentId,
    parts: Vec<String>,
) -> Result<Rewritten> {
    let tenant_id = erasure.scope.tenant_id.uuid();
    let events = query!(
        "SELECT id, body FROM apipay.events
         WHERE id = ANY((SELECT event_ids FROM apipay.payment_intents WHERE id = $1)::uuid[]) AND tenant_id = $2",
        id.uuid(),
        tenant_id
    );
    let events = events.fetch_all(tx.conn()).await?.into_iter().map(|event| (event.id, event.body)).collect();
    let rewritten = rewrite_events(tx, &Eraser::new([id.to_string()], erasure.customer_ref()), events).await?;
    // One that is still to be applied may be about money. It loses its body when it has been.
    let inbound = query!(
        "UPDATE apipay.inbound_webhook_events SET request = NULL, error = NULL
         WHERE intent_id = $1 AND tenant_id = $2 AND processed_at IS NOT NULL AND request IS NOT NULL",
        id.uuid(),
        tenant_id
    );
    inbound.execute(tx.conn()).await?;
    // An adjustment keeps its description, and a person may have matched it to this payment.
    let lines = query!(
        "UPDATE apipay.settlement_lines SET details = details - ARRAY['note', 'description']
         WHERE transaction_id = ANY(ARRAY(SELECT id FROM apipay.transactions WHERE intent_id = $1)) AND tenant_id = $2
           AND details ?| ARRAY['note', 'description']",
        id.uuid(),
        tenant_id
    );
    lines.execute(tx.conn()).await?;
    let targets = [parts, vec![id.to_string()]].concat();
    query!("SELECT FROM apipay.erase_audit_text($1, $2)", tenant_id, &targets).execute(tx.conn()).await?;
    query!("SELECT FROM apipay.erase_evidence($1)", &[id.uuid()]).execute(tx.conn()).await?;
    Ok(rewritten)
}

/// Events that a transaction has rewritten. Until it commits, a dispatcher can still claim one with its old body.
#[must_use]
#[derive(Default)]
pub(super) struct Rewritten(Vec<Uuid>);

impl Rewritten {
    /// Commits, and drops the answers to such claims too.
    pub async fn commit(self, tx: WorkerTx, store: &Store) -> Result<()> {
        tx.commit().await?;
        if self.0.is_empty() {
            return Ok(());
        }
        let mut tx = store.worker().await?;
        clear_answers(&mut tx, &self.0).await?;
        tx.commit().await
    }
}

/// Rewrites those that are about the person.
pub(super) async fn rewrite_events(
    tx: &mut WorkerTx,
    eraser: &Eraser,
    events: Vec<(Uuid, Vec<u8>)>,
) -> Result<Rewritten> {
    let (mut ids, mut bodies) = (Vec::new(), Vec::new());
    for (id, body) in events {
        let mut event: Value = serde_json::from_str(&decompress(&body)?)?;
        if eraser.erase_in(&mut event) {
            ids.push(id);
            bodies.push(compress(event.to_string()));
        }
    }
    if !ids.is_empty() {
        let update = query!(
            "UPDATE apipay.events SET body = ($2::bytea[])[array_position($1, id)] WHERE id = ANY($1)",
            &ids,
            &bodies
        );
        update.execute(tx.conn()).await?;
        clear_answers(tx, &ids).await?;
    }
    Ok(Rewritten(ids))
}

/// Drops what receivers have answered to these events or are about to, which may be an echo.
async fn clear_answers(tx: &mut WorkerTx, events: &[Uuid]) -> Result<()> {
    let update = query!(
        "UPDATE apipay.webhook_attempts SET erased = true, response_body = NULL, response_headers = NULL
         WHERE delivery_id = ANY(ARRAY(SELECT id FROM apipay.webhook_deliveries WHERE event_id = ANY($1)))
           AND NOT erased",
        events
    );
    Ok(update.execute(tx.conn()).await.map(drop)?)
}
