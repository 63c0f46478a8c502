//! The topics and what is written to them.

use apipay_db::compression::decompress;
use apipay_types::{AuditEventId, EventId, TenantId, Timestamp};
use rdkafka::message::{Header, OwnedHeaders};
use serde::Deserialize;
use serde_json::json;

pub(super) const PAYMENT_EVENTS: &str = "apipay.payment-events.v1";
pub(super) const OUTBOUND_WEBHOOKS: &str = "apipay.outbound-webhooks.v1";
pub(super) const AUDIT: &str = "apipay.audit.v1";
pub(super) const DEAD_LETTERS: &str = "apipay.dead-letters.v1";
pub(super) const TOPICS: [&str; 4] = [PAYMENT_EVENTS, OUTBOUND_WEBHOOKS, AUDIT, DEAD_LETTERS];

/// The key of audit entries that belong to no tenant.
const PLATFORM_KEY: &str = "platform";

pub(super) type EventColumns = (bool, String, Vec<u8>);
pub(super) type AuditColumns = (String, String, String, serde_json::Value, Timestamp);

pub(super) struct Record {
    pub topic: &'static str,
    pub key: Vec<u8>,
    pub headers: OwnedHeaders,
    pub value: Vec<u8>,
}

impl Record {
    pub fn new(
        topic: &'static str,
        key: impl Into<Vec<u8>>,
        headers: &[(&str, &str)],
        value: impl Into<Vec<u8>>,
    ) -> Self {
        let add = |all: OwnedHeaders, &(key, value): &(&str, &str)| all.insert(Header { key, value: Some(value) });
        Self { topic, key: key.into(), headers: headers.iter().fold(OwnedHeaders::new(), add), value: value.into() }
    }
}

/// All that a dispatcher takes from a message. The rest comes from the database, so that whoever can write to the
/// topic still cannot have the hub sign anything.
#[derive(Deserialize)]
pub(super) struct DispatchRequest {
    pub event_id: EventId,
}

/// An event goes to two topics: whole for users' own consumers, and by its id for the dispatchers.
pub(super) fn of_event(
    id: EventId,
    tenant_id: TenantId,
    (livemode, event_type, body): EventColumns,
) -> apipay_db::Result<[Record; 2]> {
    let request = json!({ "event_id": id, "tenant_id": tenant_id, "livemode": livemode, "type": event_type });
    let headers = [("id", &*id.to_string()), ("type", &*event_type)];
    Ok([
        Record::new(PAYMENT_EVENTS, tenant_id.to_string(), &headers, decompress(&body)?),
        Record::new(OUTBOUND_WEBHOOKS, tenant_id.to_string(), &headers, request.to_string()),
    ])
}

pub(super) fn of_audit(id: AuditEventId, tenant_id: Option<TenantId>, columns: AuditColumns) -> Record {
    let (actor, action, target, details, created_at) = columns;
    let entry = json!({
        "id": id, "tenant_id": tenant_id, "actor": actor, "action": action, "target": target,
        "details": details, "created_at": created_at,
    });
    let key = tenant_id.as_ref().map_or_else(|| PLATFORM_KEY.to_owned(), TenantId::to_string);
    Record::new(AUDIT, key, &[("id", &id.to_string()), ("type", &action)], entry.to_string())
}
