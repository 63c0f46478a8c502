//! Health as the admin API and events show it.

use apipay_access::Operator;
use apipay_api_types::{
    List, Result,
    routing::{GatewayHealthOut, HealthSegmentOut, HealthState},
};
use apipay_domain::routing::AccountHealth;
use apipay_types::{AccountId, Scope};

use crate::{health_cache::Key, health_rows, routing::Routing, rules};

/// One for each account, oldest first, from what nodes have stored.
pub async fn list(routing: &Routing, operator: &Operator, scope: Scope) -> Result<List<GatewayHealthOut>> {
    // For its 404.
    rules::get(routing, operator, scope).await?;
    let accounts = routing.gateways.accounts(scope).await?;
    let mut tx = routing.store.tenant(scope.tenant_id).await?;
    let mut rows = Vec::from_iter(health_rows::of_mode(&mut tx, scope.livemode).await?);
    tx.commit().await?;
    rows.sort_by_key(|(key, _)| (key.currency.code(), key.method.clone()));
    let data = accounts.iter().map(|account| {
        let used = rows.iter().map(|(key, health)| (key, health.of(account.id)));
        let used = used.filter(|(_, health)| *health != AccountHealth::default());
        show(account.id, account.gateway_id.clone(), scope.livemode, used)
    });
    Ok(List { object: "list", data: data.collect(), has_more: false, next_cursor: None })
}

pub(crate) fn show<'a>(
    id: AccountId,
    gateway_id: String,
    livemode: bool,
    segments: impl IntoIterator<Item = (&'a Key, AccountHealth)>,
) -> GatewayHealthOut {
    let (segments, parts): (Vec<_>, Vec<_>) =
        segments.into_iter().map(|(key, part)| (segment(key, &part), part)).unzip();
    let mean = |figure: fn(&AccountHealth) -> Option<f64>, weight: fn(&AccountHealth) -> f64| {
        let known = parts.iter().filter_map(|part| Some((figure(part)?, weight(part))));
        let (sum, total) =
            known.fold((0.0, 0.0), |(sum, total), (value, weight)| (sum + value * weight, total + weight));
        (total > 0.0).then(|| rounded(sum / total))
    };
    GatewayHealthOut {
        object: "gateway_health",
        id,
        gateway_id,
        livemode,
        state: segments.iter().map(|each| each.state).max().unwrap_or_default(),
        approval_rate: mean(AccountHealth::approval_rate, AccountHealth::outcomes),
        error_rate: mean(AccountHealth::error_rate, AccountHealth::calls),
        latency_ms: mean(AccountHealth::latency_ms, AccountHealth::calls).map(|mean| mean.round() as u32),
        outcomes: segments.iter().map(|each| each.outcomes).sum(),
        segments,
    }
}

fn segment(key: &Key, health: &AccountHealth) -> HealthSegmentOut {
    let (cause, degraded_since) = health.degraded().unzip();
    HealthSegmentOut {
        currency: key.currency.to_string(),
        method: key.method.to_string(),
        state: match cause {
            Some(_) => HealthState::Degraded,
            None if health.is_in_doubt() => HealthState::Suspect,
            None => HealthState::Healthy,
        },
        cause: cause.map(Into::into),
        degraded_since,
        approval_rate: health.approval_rate().map(rounded),
        error_rate: health.error_rate().map(rounded),
        latency_ms: health.latency_ms().map(|mean| mean.round() as u32),
        outcomes: health.outcomes().round() as u32,
    }
}

fn rounded(rate: f64) -> f64 {
    (rate * 1e4).round() / 1e4
}
