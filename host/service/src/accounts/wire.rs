//! Gateway accounts as the admin API takes and shows them.

use std::collections::BTreeMap;

use apipay_domain::{AccountId, RolloutId, TenantId, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

use super::Account;
use crate::{check, plugins::Catalog};

/// Not `Debug`, since it holds secrets.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct GatewayAccountIn {
    /// The id of a published plugin.
    #[schema(example = "acme")]
    pub plugin: String,
    /// Defaults to the highest version that is neither revoked nor rolled back.
    #[schema(example = "1.0.0")]
    pub version: Option<String>,
    /// What payments call this account. Unique in the tenant and mode; defaults to the plugin's id.
    #[schema(example = "acme")]
    pub gateway_id: Option<String>,
    #[serde(default)]
    pub livemode: bool,
    /// The values that the plugin's `settings` ask for, secret ones too.
    #[serde(default)]
    #[schema(value_type = BTreeMap<String, String>, example = json!({"api_key": "key_123"}))]
    pub settings: BTreeMap<String, Value>,
    /// Defaults to true.
    pub enabled: Option<bool>,
    /// An origin that replaces the plugin's. For `PLATFORM_ADMIN` only.
    pub endpoint_override: Option<String>,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct GatewayAccountPatch {
    /// New payments use this version at once; open ones finish on theirs.
    #[schema(example = "1.1.0")]
    pub version: Option<String>,
    /// Merged into the account's settings. Null removes one.
    #[serde(default)]
    #[schema(value_type = BTreeMap<String, Option<String>>, example = json!({"webhook_secret": "whsec_123"}))]
    pub settings: BTreeMap<String, Value>,
    /// False stops new payments only.
    pub enabled: Option<bool>,
    /// For `PLATFORM_ADMIN` only. A change needs every secret to be entered again.
    #[serde(default, deserialize_with = "check::nullable")]
    pub endpoint_override: Option<Option<String>>,
    /// The `updated_at` that you read. If it has changed since, the answer is 409 `stale_update`.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub expected_updated_at: Option<Timestamp>,
}

/// Settings to try before saving them.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CredentialCheckIn {
    /// Tried in place of the account's settings of the same names, and not saved.
    #[serde(default)]
    #[schema(value_type = BTreeMap<String, Option<String>>, example = json!({"api_key": "key_456"}))]
    pub settings: BTreeMap<String, Value>,
}

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct TenantAccountsIn {
    /// Only the accounts of one mode.
    pub livemode: Option<bool>,
}

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct AllAccountsIn {
    /// Only the accounts on this plugin.
    pub plugin: Option<String>,
    /// Only the accounts on this version, or that a rollout sends payments to it.
    pub version: Option<String>,
    #[param(value_type = Option<String>)]
    pub tenant_id: Option<TenantId>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct GatewayAccountOut {
    #[schema(example = "gateway_account")]
    pub object: &'static str,
    #[schema(value_type = String, example = "gwc_06dg5k1tz5wq3b8n2m4r7x9c0e")]
    pub id: AccountId,
    #[schema(value_type = String, example = "ten_06dg5k1tz5wq3b8n2m4r7x9c0e")]
    pub tenant_id: TenantId,
    pub livemode: bool,
    #[schema(example = "acme")]
    pub gateway_id: String,
    #[schema(example = "acme")]
    pub plugin: String,
    #[schema(example = "1.0.0")]
    pub version: String,
    /// The newest active rollout that takes payments from `version`.
    #[schema(required)]
    pub rollout: Option<AccountRolloutOut>,
    /// Where its new payments go, with every rollout counted. The percents add up to 100.
    pub shares: Vec<VersionShareOut>,
    #[schema(example = "Acme Pay")]
    pub name: String,
    pub enabled: bool,
    /// The settings that are not secret, with defaults filled in.
    pub settings: BTreeMap<String, String>,
    /// The secret settings that have a value.
    #[schema(example = json!(["api_key"]))]
    pub secrets_set: Vec<String>,
    #[schema(required)]
    pub endpoint_override: Option<String>,
    /// Where the gateway should post this account's events.
    pub webhook_url: String,
    /// Why the account takes no payments, if it needs a person.
    #[schema(required)]
    pub problem: Option<String>,
    /// What the gateway last made of its present settings. Null if they were never checked.
    #[schema(required)]
    pub credential_check: Option<LastCheckOut>,
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Timestamp,
    #[schema(value_type = String, format = DateTime)]
    pub updated_at: Timestamp,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct AccountRolloutOut {
    #[schema(value_type = String, example = "rol_06dg5k1tz5wq3b8n2m4r7x9c0e")]
    pub id: RolloutId,
    #[schema(example = "1.1.0")]
    pub to: String,
    /// The share of the account's new payments that go to `to`, through this rollout or any other.
    #[schema(example = 10)]
    pub percent: i16,
}

/// A version that takes some of an account's new payments.
#[derive(Debug, Serialize, ToSchema)]
pub struct VersionShareOut {
    #[schema(example = "1.0.0")]
    pub version: String,
    #[schema(example = 100)]
    pub percent: i16,
}

/// The last check of an account's credentials.
#[derive(Debug, Serialize, ToSchema)]
pub struct LastCheckOut {
    /// `ok`, `wrong_mode`, `rejected`, `unavailable` (the gateway could not be asked), `unsupported` (the plugin has
    /// no check) or `fault` (the plugin crashed).
    #[schema(example = "ok")]
    pub status: &'static str,
    /// The cause, unless it is `ok`.
    #[schema(required)]
    pub message: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    pub checked_at: Timestamp,
}

/// What the gateway made of the account's credentials.
#[derive(Debug, Serialize, ToSchema)]
pub struct CredentialCheckOut {
    #[schema(example = "credential_check")]
    pub object: &'static str,
    pub ok: bool,
    /// As `credential_check.status` on the account.
    #[schema(example = "ok")]
    pub status: &'static str,
    /// The settings that were tried are the saved ones, so the account keeps this result.
    pub saved: bool,
    #[schema(required)]
    pub error: Option<CredentialErrorOut>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct CredentialErrorOut {
    /// `rejected` if the gateway refused them; `unavailable`, `unknown` or `unsupported` if it could not be asked.
    #[schema(example = "rejected")]
    pub code: &'static str,
    pub message: String,
}

impl GatewayAccountOut {
    pub(super) fn new(account: &Account, catalog: &Catalog) -> Self {
        let info = catalog.get(&account.plugin).map(|version| account.binding(version).info.clone());
        let problem = match catalog.serving(&account.plugin) {
            Some(version) => account.binding(version).problem.clone(),
            None => Some(format!("{} is revoked and has no replacement.", account.plugin)),
        };
        let shares = catalog.shares(account).into_iter();
        let shares: Vec<_> = shares.map(|(on, percent)| VersionShareOut { version: on.version, percent }).collect();
        let rollout = catalog.rollouts.iter().rev().find_map(|rollout| {
            let share = shares.iter().find(|share| share.version == rollout.to_version)?;
            let takes_payments = share.version != account.plugin.version && catalog.reaches(rollout, account);
            let (to, percent) = (share.version.clone(), share.percent);
            takes_payments.then_some(AccountRolloutOut { id: rollout.id, to, percent })
        });
        let credential_check = account.credentials.last_check().map(|check| LastCheckOut {
            status: check.status.into(),
            message: check.message,
            checked_at: check.checked_at,
        });
        Self {
            object: "gateway_account",
            id: account.id,
            tenant_id: account.scope.tenant_id,
            livemode: account.scope.livemode,
            gateway_id: account.gateway_id.clone(),
            plugin: account.plugin.id.clone(),
            version: account.plugin.version.clone(),
            rollout,
            shares,
            name: account.name.clone(),
            enabled: account.enabled,
            settings: info.iter().flat_map(|info| info.settings.clone()).collect(),
            secrets_set: info.iter().flat_map(|info| info.secrets.clone()).collect(),
            endpoint_override: account.endpoint_origin(),
            webhook_url: account.webhook_url.clone(),
            problem: problem.or_else(|| account.credentials_problem()),
            credential_check,
            created_at: account.created_at,
            updated_at: account.updated_at,
        }
    }
}
