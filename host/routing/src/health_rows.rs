//! Health as it is stored.

use std::collections::HashMap;

use apipay_db::{Result, TenantTx, WorkerTx, columns::parse};
use apipay_domain::routing::Health;
use apipay_types::{AccountId, Scope, TenantId};
use sqlx::{query, query_as, query_scalar, types::Json};

use crate::health_cache::Key;

struct Row {
    tenant_id: TenantId,
    livemode: bool,
    currency: String,
    method: String,
    health: serde_json::Value,
}

/// Health can be learnt again, so a row in another release's format starts afresh and stops no other.
fn open(rows: Vec<Row>) -> Result<HashMap<Key, Health>> {
    let open = |Row { tenant_id, livemode, currency, method, health }| {
        let key = Key { scope: Scope::new(tenant_id, livemode), currency: parse(&currency)?, method: method.into() };
        Ok((key, serde_json::from_value(health).unwrap_or_default()))
    };
    rows.into_iter().map(open).collect()
}

/// Waits for any other node's batch, and gives this one's revision.
pub(crate) async fn begin_batch(tx: &mut WorkerTx) -> Result<i64> {
    let raise = query_scalar!("UPDATE apipay.health_clock SET revision = revision + 1 RETURNING revision");
    Ok(raise.fetch_one(tx.conn()).await?)
}

pub(crate) async fn revision(tx: &mut WorkerTx) -> Result<i64> {
    Ok(query_scalar!("SELECT revision FROM apipay.health_clock").fetch_one(tx.conn()).await?)
}

pub(crate) async fn changed_since(tx: &mut WorkerTx, revision: i64) -> Result<HashMap<Key, Health>> {
    tx.plan_afresh().await?;
    let select = query_as!(
        Row,
        "SELECT tenant_id, livemode, currency, method, health FROM apipay.gateway_health WHERE revision > $1",
        revision
    );
    open(select.fetch_all(tx.conn()).await?)
}

pub(crate) async fn of_mode(tx: &mut TenantTx, livemode: bool) -> Result<HashMap<Key, Health>> {
    let select = query_as!(
        Row,
        "SELECT tenant_id, livemode, currency, method, health FROM apipay.gateway_health WHERE livemode = $1",
        livemode
    );
    open(select.fetch_all(tx.conn()).await?)
}

/// Their modes and currencies that are not asked for come too.
pub(crate) async fn of_tenants(tx: &mut WorkerTx, keys: impl Iterator<Item = &Key>) -> Result<HashMap<Key, Health>> {
    let tenants: Vec<_> = keys.map(|key| key.scope.tenant_id.uuid()).collect();
    tx.plan_afresh().await?;
    let select = query_as!(
        Row,
        "SELECT tenant_id, livemode, currency, method, health FROM apipay.gateway_health WHERE tenant_id = ANY ($1)",
        &tenants
    );
    open(select.fetch_all(tx.conn()).await?)
}

pub(crate) async fn put(tx: &mut WorkerTx, rows: &[(Key, Health)], revision: i64) -> Result<()> {
    let (mut tenants, mut modes, mut currencies, mut methods, mut healths) =
        <(Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>)>::default();
    for (key, health) in rows {
        tenants.push(key.scope.tenant_id.uuid());
        modes.push(key.scope.livemode);
        currencies.push(key.currency.code());
        methods.push(&*key.method);
        healths.push(Json(health));
    }
    let put = query!(
        "INSERT INTO apipay.gateway_health (tenant_id, livemode, currency, method, health, revision)
         SELECT *, $6::bigint FROM unnest($1::uuid[], $2::boolean[], $3::text[], $4::text[], $5::jsonb[])
         ON CONFLICT (tenant_id, livemode, currency, method) DO UPDATE SET health = excluded.health, revision = $6",
        &tenants,
        &modes,
        &currencies as _,
        &methods as _,
        &healths as _,
        revision
    );
    put.execute(tx.conn()).await?;
    Ok(())
}

/// Its `gateway_id` and its plugin.
pub(crate) async fn account(tx: &mut WorkerTx, id: AccountId) -> Result<Option<(String, String)>> {
    let select = query!("SELECT gateway_id, plugin_id FROM apipay.gateway_accounts WHERE id = $1", id.uuid());
    Ok(select.fetch_optional(tx.conn()).await?.map(|row| (row.gateway_id, row.plugin_id)))
}
