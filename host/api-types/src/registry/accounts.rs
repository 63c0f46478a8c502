//! Gateway accounts as the admin API takes and shows them.

use std::collections::BTreeMap;

use apipay_gateway::Pricing;
use apipay_types::{AccountId, RolloutId, TenantId};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

use crate::check;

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
    pub pricing: Option<GatewayPricing>,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct GatewayAccountPatch {
    /// New payments use this version at once; open ones finish on theirs. Give what it adds in `settings`.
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
    /// Null removes it.
    #[serde(default, deserialize_with = "check::nullable")]
    pub pricing: Option<Option<GatewayPricing>>,
    /// The `updated_at` that you read. If it has changed since, the answer is 409 `stale_update`.
    pub expected_updated_at: Option<DateTime<Utc>>,
}

/// What the gateway charges for a payment, which the routing strategy `cost` goes by.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct GatewayPricing {
    /// In hundredths of a percent: 295 is 2.95%.
    #[serde(default)]
    #[schema(minimum = 0, maximum = 10_000, example = 295)]
    pub percent_bp: i64,
    /// In the minor units of the payment's currency, whichever that is.
    #[serde(default)]
    #[schema(minimum = 0, example = 30)]
    pub fixed_minor: i64,
}

impl From<Pricing> for GatewayPricing {
    fn from(Pricing { percent_bp, fixed_minor }: Pricing) -> Self {
        Self { percent_bp: percent_bp.into(), fixed_minor: fixed_minor.into() }
    }
}

/// Settings to try before saving them.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CredentialCheckIn {
    /// Tried in place of the account's settings of the same names, and not saved.
    #[serde(default)]
    #[schema(value_type = BTreeMap<String, Option<String>>, example = json!({"api_key": "key_456"}))]
    pub settings: BTreeMap<String, Value>,
    /// Tried in place of the account's version.
    pub version: Option<String>,
    /// Tried in place of the account's. For `PLATFORM_ADMIN` only, and only with every secret entered again.
    #[serde(default, deserialize_with = "check::nullable")]
    pub endpoint_override: Option<Option<String>>,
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
    #[schema(required)]
    pub pricing: Option<GatewayPricing>,
    /// Where the gateway should post this account's events.
    pub webhook_url: String,
    /// Its plugin can give `webhook_url` to the gateway by itself.
    pub registers_webhook: bool,
    /// How that last went. Null if it was never tried.
    #[schema(required)]
    pub webhook_registration: Option<WebhookRegistrationOut>,
    /// When its client certificate expires, if it has one.
    #[schema(required)]
    pub certificate_expires_at: Option<DateTime<Utc>>,
    /// That is within 30 days, or past.
    pub certificate_expiring: bool,
    /// Why the account takes no payments, if it needs a person.
    #[schema(required)]
    pub problem: Option<String>,
    /// What the gateway last made of its present settings. Null if they were never checked.
    #[schema(required)]
    pub credential_check: Option<LastCheckOut>,
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
}

#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RegisterWebhookIn {
    /// Where the gateway has room for one URL and another system's is there, put that out.
    #[serde(default)]
    pub replace: bool,
}

/// The last try at giving an account's `webhook_url` to its gateway.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct WebhookRegistrationOut {
    pub status: RegistrationStatus,
    /// Where the gateway then posted: the account's URL or, if `taken`, the other one.
    #[schema(required)]
    pub url: Option<String>,
    /// The cause, if it `failed`.
    #[schema(required)]
    pub message: Option<String>,
    pub tried_at: DateTime<Utc>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RegistrationStatus {
    Registered,
    Taken,
    Failed,
}

/// The object of a `gateway.certificate_expiring` event.
#[derive(Debug, Serialize)]
pub struct CertificateExpiryOut {
    pub object: &'static str,
    pub account_id: AccountId,
    pub gateway_id: String,
    pub livemode: bool,
    pub expires_at: DateTime<Utc>,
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
    pub checked_at: DateTime<Utc>,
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
