//! All that happened to one payment, from every log that knows of it.

use apipay_access::{Operator, audit};
use apipay_api_types::{PageQuery, Result, access::AuditFilter, payments::AttemptOut, reports::TimelineEntry};
use apipay_db::{TenantTx, compression::decompress};
use apipay_domain::payment::Payment;
use apipay_registry::calls;
use apipay_types::{EventId, IntentId, Timestamp};
use apipay_webhooks::{deliveries, event_log};
use serde_json::json;

use crate::reports::Reports;

/// Oldest first.
pub(crate) async fn of(reports: &Reports, operator: &Operator, payment: &Payment) -> Result<Vec<TimelineEntry>> {
    let (scope, id) = (payment.intent.scope, payment.intent.id);
    let mut timeline = Vec::new();
    let mut add =
        |r#type, created_at, attempt_id, data| timeline.push(TimelineEntry { r#type, created_at, attempt_id, data });
    let mut tx = reports.store.tenant(scope.tenant_id).await?;
    for event in events(&mut tx, id).await? {
        let attempt_id = event_log::id_in(&decompress(&event.body)?, "attempt_id");
        add("event", event.created_at, attempt_id, json!({"id": event.id, "type": event.r#type}));
        // A delivery shows its endpoint.
        if operator.is_support() {
            continue;
        }
        for delivery in deliveries::of_event(&mut tx, event.id).await? {
            add("webhook_delivery", delivery.created_at, attempt_id, json!(delivery));
        }
    }
    drop(tx);
    // An operator's action names the intent, and their decision of a review names the review.
    let mut targets = vec![(id.to_string(), None)];
    for attempt in &payment.attempts {
        add("attempt", attempt.created_at, Some(attempt.id), json!(AttemptOut::new(payment, attempt)));
        targets.extend(attempt.reviews.iter().map(|review| (review.id.to_string(), Some(attempt.id))));
    }
    for (target, attempt_id) in targets {
        let filter = AuditFilter { tenant_id: Some(scope.tenant_id), target: Some(target), ..AuditFilter::default() };
        for entry in audit::list(&reports.access, operator, &filter, &PageQuery::first(100)).await?.data {
            add("audit_event", entry.created_at, attempt_id, json!(entry));
        }
    }
    for call in calls::of_subject(&reports.registry, scope.tenant_id, id.uuid(), operator.is_platform()).await? {
        add("gateway_call", call.created_at, call.attempt_id, json!(call));
    }
    for event in crate::inbound::of_payment(reports, scope, id).await? {
        add("inbound_webhook", event.created_at, None, json!(event));
    }
    timeline.sort_by_key(|entry| entry.created_at);
    Ok(timeline)
}

struct Event {
    id: EventId,
    r#type: String,
    body: Vec<u8>,
    created_at: Timestamp,
}

/// Oldest first; those that retention has removed are left out.
async fn events(tx: &mut TenantTx, id: IntentId) -> apipay_db::Result<Vec<Event>> {
    let select = sqlx::query_as!(
        Event,
        "SELECT e.id, e.type, e.body, e.created_at
         FROM apipay.payment_intents i, unnest(i.event_ids) WITH ORDINALITY AS listed (id, place)
         JOIN apipay.events e ON e.id = listed.id
         WHERE i.id = $1 ORDER BY listed.place",
        id.uuid()
    );
    Ok(select.fetch_all(tx.conn()).await?)
}
