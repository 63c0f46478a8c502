//! Judges active rollouts by the calls that all nodes have recorded.

use apipay_access::Operator;
use apipay_api_types::{ErrorKind, Result};
use chrono::TimeDelta;
use uuid::Uuid;

use super::{manage::conclude, sql, verdict};
use crate::{
    catalog::{Rollout, RolloutStatus},
    registry::Registry,
};

/// Past this, the old version's record is too old to compare with, and an outage of the gateway would undo the
/// rollout for nothing.
const COMPLETE_AFTER: TimeDelta = TimeDelta::hours(24);

pub async fn judge_all(registry: &Registry) -> Result<()> {
    for rollout in &registry.cache.catalog().rollouts {
        let Some((status, reason)) = judge(registry, rollout).await? else { continue };
        match conclude(registry, &Operator::system("rollouts"), &rollout.plugin_id, rollout.id, status, Some(reason))
            .await
        {
            Ok(ended) if status == RolloutStatus::RolledBack => {
                tracing::warn!(rollout = %ended.id, reason = ended.reason, "rolled back");
                metrics::counter!("apipay_rollouts_rolled_back_total", "plugin" => ended.plugin).increment(1);
            }
            // A conflict means that a person ended it first.
            Err(error) if error.kind != ErrorKind::Conflict => return Err(error),
            _ => {}
        }
    }
    Ok(())
}

async fn judge(registry: &Registry, rollout: &Rollout) -> Result<Option<(RolloutStatus, String)>> {
    let Rollout { plugin_id, to_version, .. } = rollout;
    let min_sample = i64::from(rollout.min_sample);
    let mut tx = registry.store.worker().await?;
    let since_start = sql::tally(&mut tx, rollout, std::slice::from_ref(to_version), rollout.id.uuid()).await?;
    let sample = verdict::sample(&since_start, min_sample);
    let mut finding = None;
    if let Some(new) = sample.filter(|new| verdict::is_suspect(*new)) {
        let versions = sql::versions_before(&mut tx, rollout).await?;
        let before = sql::tally(&mut tx, rollout, &versions, Uuid::nil()).await?;
        let old = before.into_iter().find(|old| old.livemode == new.livemode).unwrap_or_default();
        finding = verdict::against(new, old, min_sample);
    }
    tx.commit().await?;

    let proven =
        rollout.percent == 100 && sample.is_some() && registry.store.now() - rollout.created_at >= COMPLETE_AFTER;
    Ok(match finding {
        Some(finding) => Some((RolloutStatus::RolledBack, format!("On {plugin_id}@{to_version}, {finding}."))),
        None if proven => {
            Some((RolloutStatus::Completed, "It took every payment for a day and did no worse.".to_owned()))
        }
        None => None,
    })
}
