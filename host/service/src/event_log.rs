//! A tenant's events: the same envelopes that its webhooks carry.

use apipay_domain::{EventId, Scope, Timestamp};
use apipay_store::{EventBody, NewEvent, PageQuery};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::{IntoParams, ToSchema};

use crate::{
    Error, Hub, List, Result,
    webhooks::{EVENT_TYPES, deliveries::TEST_EVENT},
};

/// Something that happened, with the object as it was at that moment.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct EventOut {
    #[schema(value_type = String, example = "evt_06dkb4wq2xv7h3r9m5c8e1t0yg")]
    pub id: EventId,
    #[schema(example = "payment_intent.succeeded")]
    pub r#type: String,
    /// Unix seconds.
    #[schema(example = 1_767_225_600)]
    pub created: i64,
    pub livemode: bool,
    pub data: EventData,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct EventData {
    /// The payment intent, refund, transaction or payment method. Its own `object` field says which.
    #[schema(value_type = std::collections::HashMap<String, serde_json::Value>)]
    pub object: Box<RawValue>,
}

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct EventFilter {
    /// One type, or a family such as `refund.*`.
    pub r#type: Option<String>,
}

/// An event about `object` as it is now.
pub(crate) fn new_event(
    livemode: bool,
    event_type: &'static str,
    created_at: Timestamp,
    object: &impl Serialize,
) -> Result<NewEvent> {
    let id = EventId::new();
    let data = EventData { object: serde_json::value::to_raw_value(object).map_err(Error::internal)? };
    let event = EventOut { id, r#type: event_type.to_owned(), created: created_at.timestamp(), livemode, data };
    Ok(NewEvent { id, livemode, event_type, created_at, body: serde_json::to_string(&event).map_err(Error::internal)? })
}

pub async fn get(hub: &Hub, scope: Scope, id: EventId) -> Result<EventOut> {
    let row = hub.store.tenant(scope.tenant_id).await?.event_body(scope.livemode, id).await?;
    envelope(row.ok_or_else(|| Error::not_found("event"))?)
}

pub async fn list(hub: &Hub, scope: Scope, filter: &EventFilter, page: &PageQuery) -> Result<List<EventOut>> {
    let pattern = type_pattern(filter.r#type.as_deref().unwrap_or("*"))?;
    let rows = hub.store.tenant(scope.tenant_id).await?.event_bodies(scope.livemode, &pattern, page).await?;
    Ok(List::new(rows.try_map(envelope)?, |event| event.id))
}

/// A type, or the start of some and `*`. One that no event can match is a mistake, which an empty list would hide.
fn type_pattern(typed: &str) -> Result<String> {
    let pattern = typed.trim().to_ascii_lowercase();
    let matches = |known: &str| pattern.strip_suffix('*').map_or(known == pattern, |start| known.starts_with(start));
    if !EVENT_TYPES.into_iter().chain([TEST_EVENT]).any(matches) {
        return Err(Error::invalid(
            "type",
            format!("must be a family such as refund.*, or one of {}", EVENT_TYPES.join(", ")),
        ));
    }
    Ok(pattern)
}

fn envelope(row: EventBody) -> Result<EventOut> {
    serde_json::from_str(&row.body).map_err(|error| Error::internal(format!("{} cannot be read: {error}", row.id)))
}
