//! Reading and replacing a tenant's rules.

use apipay_access::Operator;
use apipay_api_types::{
    Error, Result,
    routing::{RoutingIn, RoutingRule, RoutingRulesOut},
    stale,
};
use apipay_db::TenantTx;
use apipay_domain::routing::Rule;
use apipay_gateway::CARD;
use apipay_types::{Scope, Timestamp};
use serde_json::json;
use sqlx::{query, types::Json};

use crate::{routing::Routing, rule_checks};

pub async fn get(routing: &Routing, operator: &Operator, scope: Scope) -> Result<RoutingRulesOut> {
    operator.require_tenant(scope.tenant_id)?;
    let mut tx = routing.store.tenant(scope.tenant_id).await?;
    let found = stored(&mut tx, scope).await?;
    tx.commit().await?;
    found.ok_or_else(|| Error::not_found("tenant"))
}

pub async fn put(routing: &Routing, operator: &Operator, scope: Scope, input: RoutingIn) -> Result<RoutingRulesOut> {
    operator.require_tenant(scope.tenant_id)?;
    operator.require_write()?;
    let mut methods = known_methods(routing, scope).await?;
    let mut tx = routing.store.tenant(scope.tenant_id).await?;
    let revision = begin_change(&mut tx).await?;
    let before = stored(&mut tx, scope).await?.ok_or_else(|| Error::not_found("tenant"))?;
    stale::refuse("list of rules", input.expected_updated_at, before.updated_at)?;
    // A plugin that cannot run just now must not keep the rules from being saved.
    methods.extend(before.rules.iter().filter_map(|rule| rule.when.as_ref()?.method.clone()).flatten());
    let rules = rule_checks::rules(input.rules, &gateway_ids(&mut tx, scope).await?, &methods)?;
    let updated_at = save(&mut tx, scope, &rules, revision).await?;
    let after = show(scope, &rules, updated_at);
    let details = json!({"livemode": scope.livemode, "rules": after.rules, "previous_rules": before.rules});
    tx.audit(operator.audit(Some(scope.tenant_id), "routing.updated", scope.tenant_id, details));
    tx.commit().await?;
    if let Err(error) = routing.rules.refresh(&routing.store).await {
        tracing::warn!(%error, "this node will see a change to routing rules late");
    }
    Ok(after)
}

async fn known_methods(routing: &Routing, scope: Scope) -> Result<Vec<String>> {
    let mut ids = vec![CARD.to_owned()];
    for account in routing.gateways.accounts(scope).await? {
        let able = routing.gateways.capabilities(scope, account.id, &account.plugin).await;
        ids.extend(able.iter().flat_map(|able| &able.methods).map(|method| method.id.clone()));
    }
    Ok(ids)
}

fn show(Scope { tenant_id, livemode }: Scope, rules: &[Rule], updated_at: Timestamp) -> RoutingRulesOut {
    let rules = rules.iter().map(RoutingRule::from).collect();
    RoutingRulesOut { object: "routing", tenant_id, livemode, rules, updated_at }
}

/// The registry's clock orders changes to rules with those to accounts. Its lock is held until the commit.
async fn begin_change(tx: &mut TenantTx) -> apipay_db::Result<i64> {
    let raise = query!("UPDATE apipay.registry_clock SET revision = revision + 1 RETURNING revision");
    Ok(raise.fetch_one(tx.conn()).await?.revision)
}

/// None if there is no such tenant.
async fn stored(tx: &mut TenantTx, scope: Scope) -> apipay_db::Result<Option<RoutingRulesOut>> {
    let select = query!(
        r#"SELECT coalesce(rules, '[]') AS "rules!: Json<Vec<Rule>>", coalesce(r.updated_at, 'epoch') AS "updated_at!"
           FROM apipay.tenants t LEFT JOIN apipay.routing_rules r ON tenant_id = t.id AND livemode = $2 WHERE t.id = $1"#,
        scope.tenant_id.uuid(),
        scope.livemode
    );
    Ok(select.fetch_optional(tx.conn()).await?.map(|row| show(scope, &row.rules, row.updated_at)))
}

/// Not from memory, since another node may have just added one.
async fn gateway_ids(tx: &mut TenantTx, scope: Scope) -> apipay_db::Result<Vec<String>> {
    let select =
        sqlx::query_scalar!("SELECT gateway_id FROM apipay.gateway_accounts WHERE livemode = $1", scope.livemode);
    Ok(select.fetch_all(tx.conn()).await?)
}

async fn save(tx: &mut TenantTx, scope: Scope, rules: &[Rule], revision: i64) -> apipay_db::Result<Timestamp> {
    let put = query!(
        "INSERT INTO apipay.routing_rules (tenant_id, livemode, rules, revision, updated_at) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (tenant_id, livemode) DO UPDATE SET rules = $3, revision = $4, updated_at = $5 RETURNING updated_at",
        scope.tenant_id.uuid(),
        scope.livemode,
        Json(rules) as _,
        revision,
        tx.now()
    );
    Ok(put.fetch_one(tx.conn()).await?.updated_at)
}
