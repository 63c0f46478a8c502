//! A tenant's events: the same envelopes that its webhooks carry.

use std::str::FromStr;

use apipay_api_types::events::{EVENT_TYPES, EventFilter, EventOut, TEST_EVENT};
use apipay_api_types::{Error, List, Page, PageQuery, Result};
use apipay_db::{StoreError, TenantTx, compression::decompress};
use apipay_types::{EventId, Scope};
use uuid::Uuid;

use crate::caller::Webhooks;

pub async fn get(webhooks: &Webhooks, scope: Scope, id: EventId) -> Result<EventOut> {
    let mut tx = webhooks.store.tenant(scope.tenant_id).await?;
    let mut found = select(&mut tx, scope.livemode, Some(id), "*", &PageQuery::first(1)).await?;
    found.items.pop().ok_or_else(|| Error::not_found("event"))
}

pub async fn list(webhooks: &Webhooks, scope: Scope, filter: &EventFilter, page: &PageQuery) -> Result<List<EventOut>> {
    let pattern = type_pattern(filter.r#type.as_deref().unwrap_or("*"))?;
    let mut tx = webhooks.store.tenant(scope.tenant_id).await?;
    Ok(List::new(select(&mut tx, scope.livemode, None, &pattern, page).await?, |event| event.id))
}

/// The id of an event's object if it is of this kind, or else the one that the object has in `field`.
pub fn id_in<Id: FromStr>(event: &str, field: &str) -> Option<Id> {
    let event: serde_json::Value = serde_json::from_str(event).ok()?;
    ["id", field].into_iter().find_map(|field| event["data"]["object"][field].as_str()?.parse().ok())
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

async fn select(
    tx: &mut TenantTx,
    livemode: bool,
    id: Option<EventId>,
    pattern: &str,
    page: &PageQuery,
) -> apipay_db::Result<Page<EventOut>> {
    let range = tx.page_range(page).await?;
    let prefix = pattern.strip_suffix('*');
    let select = sqlx::query!(
        "SELECT id, body FROM apipay.events
         WHERE livemode = $1 AND ($2::uuid IS NULL OR id = $2)
           AND CASE WHEN $3::text IS NULL THEN type = $4 ELSE starts_with(type, $3) END
           AND id < $5 AND id >= (SELECT $6::uuid) AND created_at >= $7 AND created_at < $8
         ORDER BY id DESC LIMIT $9",
        livemode,
        id.map(Uuid::from),
        prefix,
        pattern,
        range.before,
        range.from,
        range.since,
        range.until,
        range.limit,
    );
    page.page(select.fetch_all(tx.conn()).await?).try_map(|row| {
        serde_json::from_str(&decompress(&row.body)?)
            .map_err(|error| StoreError::corrupt(format!("{}: {error}", EventId::from(row.id))))
    })
}
