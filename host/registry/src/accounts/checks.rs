//! Keeps an account from taking money with credentials of the other mode.

use std::{sync::Arc, time::Duration};

use apipay_api_types::Result;
use apipay_db::Store;
use apipay_gateway::{Call, GatewayError, PluginRef};
use apipay_runtime::{CallEnv, CallReport, Fault, MemoryCache, Outcome};
use sqlx::types::Json;
use tokio::time::Instant;

use super::{
    account::{Account, Binding},
    credentials::{CheckStatus, Finding, Requester},
    settings::Settings,
    sql::{self, AccountRow},
};
use crate::{calls::About, catalog::Version, registry::Registry, revisions::begin_account_change};

/// The `gateway-code` of a plugin's `rejected` that says so.
const WRONG_MODE: &str = "wrong_mode";
/// How long a person waits for a gateway that does not answer.
pub(super) const LONGEST_CHECK: Duration = Duration::from_secs(10);
const CHECK_AGAIN_AFTER: Duration = Duration::from_secs(60);

/// Refuses a call that takes money or opens a way to, until the account's credentials have passed a check.
/// Look-ups, and calls that give money back, always pass.
pub async fn require_right_mode(
    registry: &Registry,
    account: &Account,
    binding: &Binding,
    call: &Call,
) -> Result<(), GatewayError> {
    let starts = match call {
        Call::CreatePayment { .. }
        | Call::StartInscription { .. }
        | Call::SaveCard { .. }
        | Call::RegisterWebhook { .. } => true,
        Call::ConfirmPayment { .. } | Call::Capture { .. } => false,
        _ => return Ok(()),
    };
    let credentials = &account.credentials;
    if credentials.are_unproven() {
        let arrived = Instant::now();
        let mut last = credentials.checking.lock().await;
        if last.is_none_or(|ended| ended < arrived) && credentials.are_unproven() {
            Box::pin(check_before_call(registry, account, binding)).await;
            *last = Some(Instant::now());
        }
    } else if starts
        && credentials.are_worth_checking(&binding.version)
        && let Ok(mut last) = credentials.checking.try_lock()
        && last.is_none_or(|ended| ended.elapsed() >= CHECK_AGAIN_AFTER)
    {
        Box::pin(check_before_call(registry, account, binding)).await;
        *last = Some(Instant::now());
    }
    match credentials.problem(account.scope.livemode) {
        None => Ok(()),
        // Holding it back could lose a buyer's real payment, and would guard no real money.
        Some(_) if !starts && account.scope.livemode && !credentials.are_of_other_mode() => Ok(()),
        Some(message) if starts && credentials.status() == Some(CheckStatus::Rejected) => {
            Err(GatewayError::Rejected { message, gateway_code: None })
        }
        Some(message) => Err(GatewayError::Unavailable(message)),
    }
}

/// Marks the account if a call showed the other mode. A payment from before its present settings shows nothing
/// about them, and neither does a webhook, which anyone may have caused.
pub async fn note_wrong_mode(
    registry: &Registry,
    account: &Account,
    binding: &Binding,
    call: &Call,
    report: &CallReport,
) {
    if !says_wrong_mode(report) {
        return;
    }
    let began = call.payment().map(|payment| payment.opened_at).or(call.inscription().map(|card| card.opened_at));
    let saved_at = account.credentials.known.lock().as_ref().and_then(|check| check.settings_saved_at);
    if began.is_some_and(|at| saved_at.unwrap_or(account.row.updated_at) <= at) {
        Box::pin(remember(registry, account, &finding(binding, report))).await;
    }
}

pub async fn check_saved_settings(registry: &Registry, account: &Account, plugin: &PluginRef) -> Finding {
    match registry.bind(account, plugin).await {
        Ok(binding) => check_and_record(registry, account, &binding, registry.config.gateway_timeout).await,
        Err(error) => not_made(plugin, error),
    }
}

/// The call is not recorded, since it is not one of the account as it stands.
pub async fn check_unsaved_settings(registry: &Registry, account: &Account, version: &Arc<Version>) -> Finding {
    let binding = account.binding(version);
    match run_check(registry, account, &binding, registry.config.gateway_timeout).await {
        Ok(report) => finding(&binding, &report),
        Err(error) => not_made(&version.plugin, error),
    }
}

/// It must end within the time for which a call waits to be admitted.
async fn check_before_call(registry: &Registry, account: &Account, binding: &Binding) {
    let finding = check_and_record(registry, account, binding, registry.config.gateway_timeout / 3).await;
    remember(registry, account, &finding).await;
}

async fn check_and_record(registry: &Registry, account: &Account, binding: &Binding, timeout: Duration) -> Finding {
    let report = match run_check(registry, account, binding, timeout).await {
        Ok(report) => report,
        Err(error) => return not_made(&binding.version.plugin, error),
    };
    registry.recorder.record(&binding.caller, About::default(), Call::CheckCredentials, &report);
    finding(binding, &report)
}

async fn run_check(
    registry: &Registry,
    account: &Account,
    binding: &Binding,
    timeout: Duration,
) -> Result<CallReport, GatewayError> {
    let admit = async { Ok((registry.load(&binding.version).await?, account.quota.acquire().await?)) };
    let (component, _slot) = registry.admit(admit).await?;
    let env = registry.env(account, binding, binding.secrets.clone(), Instant::now() + timeout.min(LONGEST_CHECK));
    // A cached token would answer for the credentials that fetched it.
    let env = CallEnv { cache: Arc::new(MemoryCache::default()), ..env };
    Ok(registry.runtime.call(&component, env, &Call::CheckCredentials).await)
}

async fn remember(registry: &Registry, account: &Account, finding: &Finding) {
    if finding.status == CheckStatus::WrongMode {
        tracing::warn!(account = %account.id, "a gateway account has credentials of the other mode");
    }
    match learn(&registry.store, account, finding, Requester::Hub).await {
        Ok(true) => registry.cache.refresh_after_change().await,
        Ok(false) => {}
        Err(error) => tracing::warn!(%error, account = %account.id, "cannot store a check of credentials"),
    }
}

/// Takes in a finding on this node at once, and stores it for the others. Gives whether it stored anything.
pub async fn learn(store: &Store, account: &Account, finding: &Finding, requester: Requester) -> Result<bool> {
    let is_news = {
        let mut known = account.credentials.known.lock();
        let next = finding.after(known.as_ref(), requester, store.now());
        let old = known.replace(next.clone());
        old.is_none_or(|old| old.status != next.status || old.version != next.version)
    };
    // Each write makes every node load the tenant's accounts again.
    if !is_news && requester == Requester::Hub {
        return Ok(false);
    }
    let mut tx = store.tenant(account.scope.tenant_id).await?;
    let revision = begin_account_change(&mut tx).await?;
    let Some(row) = sql::get(&mut tx, account.id).await? else { return Ok(false) };
    // The finding says nothing of settings that were saved while the gateway was being asked.
    let same_endpoint = row.endpoint_override == account.row.endpoint_override;
    if !same_endpoint || Settings::open(&row, store.keyring())? != account.settings {
        return Ok(false);
    }
    // `updated_at` stays: it is for what people change.
    let check = finding.after(row.credential_check.as_deref(), requester, store.now());
    sql::put(&mut tx, &AccountRow { credential_check: Some(Json(check)), revision, ..row }).await?;
    tx.commit().await?;
    Ok(true)
}

fn says_wrong_mode(report: &CallReport) -> bool {
    matches!(&report.plugin_error, Some(GatewayError::Rejected { gateway_code: Some(code), .. }) if code == WRONG_MODE)
}

fn finding(binding: &Binding, report: &CallReport) -> Finding {
    let gateway_failed = report.recording.exchanges.iter().any(|exchange| match &exchange.outcome {
        Outcome::Answered(response) => response.status >= 500 || matches!(response.status, 408 | 429),
        Outcome::NotSent(_) | Outcome::NoAnswer(_) => true,
        Outcome::Denied(_) => false,
    });
    let status = match (&report.fault, &report.plugin_error) {
        (None, None) => CheckStatus::Ok,
        _ if says_wrong_mode(report) => CheckStatus::WrongMode,
        _ if gateway_failed => CheckStatus::Unavailable,
        (Some(Fault::Timeout | Fault::Busy), _) => CheckStatus::Unavailable,
        (Some(_), _) => CheckStatus::Fault,
        (None, Some(GatewayError::Rejected { .. })) => CheckStatus::Rejected,
        (None, Some(GatewayError::Unsupported(_))) => CheckStatus::Unsupported,
        (None, Some(GatewayError::Unavailable(_) | GatewayError::Unknown(_))) => CheckStatus::Unavailable,
    };
    let error = match status {
        CheckStatus::WrongMode | CheckStatus::Rejected | CheckStatus::Unsupported => report.plugin_error.clone(),
        _ => report.result.as_ref().err().cloned(),
    };
    let passes = match status {
        CheckStatus::Ok | CheckStatus::Unsupported | CheckStatus::Fault => true,
        // A key that may not make the check may still charge, and on a test account it might charge a real card.
        CheckStatus::Rejected => binding.caller.info.livemode,
        CheckStatus::WrongMode | CheckStatus::Unavailable => false,
    };
    Finding { status, passes, error, version: binding.version.plugin.version.clone() }
}

fn not_made(plugin: &PluginRef, error: GatewayError) -> Finding {
    Finding { status: CheckStatus::Unavailable, passes: false, error: Some(error), version: plugin.version.clone() }
}
