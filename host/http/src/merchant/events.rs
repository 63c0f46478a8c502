//! Events.

use apipay_api_types::events::{EventFilter, EventOut};
use apipay_types::EventId;
use apipay_webhooks::event_log;

use crate::prelude::*;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list)).routes(routes!(get))
}

/// List events
///
/// The same envelopes that webhooks carry, whether or not an endpoint subscribes to them.
#[utoipa::path(get, path = "/v1/events", operation_id = "list_events", tag = "Events", params(PageIn, EventFilter),
    responses((status = 200, description = "Events, newest first.", body = List<EventOut>)))]
async fn list(
    Merchant(app, scope): Merchant,
    Listing(page, filter): Listing<EventFilter>,
) -> JsonResult<List<EventOut>> {
    Ok(Json(event_log::list(&app.webhooks, scope, &filter, &page).await?))
}

/// Get an event
///
/// Its object is as it was when the event happened.
#[utoipa::path(get, path = "/v1/events/{id}", operation_id = "get_event", tag = "Events",
    responses((status = 200, description = "The event.", body = EventOut)))]
async fn get(Merchant(app, scope): Merchant, PathId(id): PathId<EventId>) -> JsonResult<EventOut> {
    Ok(Json(event_log::get(&app.webhooks, scope, id).await?))
}
