//! Rollouts as the admin API takes and shows them.

use std::collections::BTreeSet;

use apipay_types::{AccountId, RolloutId, TenantId};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RolloutIn {
    /// The version that takes the payments.
    #[schema(example = "1.1.0")]
    pub to: String,
    /// Only the accounts that are on this version.
    #[schema(example = "1.0.0")]
    pub from: Option<String>,
    /// Only the accounts of these tenants.
    #[schema(value_type = Option<Vec<String>>, min_items = 1)]
    pub tenant_ids: Option<BTreeSet<TenantId>>,
    /// The share of new payments. `null` is refused.
    #[serde(default, deserialize_with = "crate::check::not_null")]
    #[schema(minimum = 1, maximum = 100, default = 100)]
    pub percent: Option<i16>,
    /// How many payments the new version takes before it is judged.
    #[schema(minimum = 1, maximum = 200, default = 10)]
    pub min_sample: Option<i32>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct RolloutOut {
    #[schema(example = "rollout")]
    pub object: &'static str,
    #[schema(value_type = String, example = "rol_06dg5k1tz5wq3b8n2m4r7x9c0e")]
    pub id: RolloutId,
    #[schema(example = "acme")]
    pub plugin: String,
    #[schema(required, example = "1.0.0")]
    pub from: Option<String>,
    #[schema(example = "1.1.0")]
    pub to: String,
    #[schema(required, value_type = Option<Vec<String>>)]
    pub tenant_ids: Option<Vec<TenantId>>,
    #[schema(example = 10)]
    pub percent: i16,
    #[schema(example = 10)]
    pub min_sample: i32,
    /// `ACTIVE`, `COMPLETED`, `SUPERSEDED`, `ABORTED` or `ROLLED_BACK`.
    #[schema(example = "ACTIVE")]
    pub status: &'static str,
    /// Why it ended, if no person asked for that.
    #[schema(required)]
    pub reason: Option<String>,
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct StartedRolloutOut {
    #[serde(flatten)]
    pub rollout: RolloutOut,
    /// How many accounts it takes payments from.
    pub accounts: usize,
    /// How many stay where they are, since the version does not suit them.
    pub accounts_skipped: usize,
    /// The first 100 of those.
    pub skipped: Vec<SkippedAccountOut>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct SkippedAccountOut {
    #[schema(value_type = String, example = "gwc_06dg5k1tz5wq3b8n2m4r7x9c0e")]
    pub account_id: AccountId,
    pub reason: String,
}
