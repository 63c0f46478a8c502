//! Keeps an account from taking money with credentials of the other mode.

use std::{sync::Arc, time::Duration};

use apipay_domain::gateway::{Call, GatewayError, PluginRef};
use apipay_runtime::{CallEnv, CallReport, Fault, MemoryCache, Outcome};
use apipay_store::registry::CheckStatus;
use tokio::time::Instant;

use super::Gateways;
use crate::{
    accounts::{Account, Asker, Binding, Finding},
    calls::Finished,
    plugins::Version,
};

/// The `gateway-code` of a plugin's `rejected` that says so.
const WRONG_MODE: &str = "wrong_mode";
/// How long a person waits for a gateway that does not answer.
const LONGEST_CHECK: Duration = Duration::from_secs(10);
const CHECK_AGAIN_AFTER: Duration = Duration::from_secs(60);

impl Gateways {
    /// Refuses a call that takes money or opens a way to, until the account's credentials have passed a check.
    /// Look-ups, and calls that give money back, always pass.
    pub(super) async fn require_right_mode(
        &self,
        account: &Account,
        binding: &Binding,
        call: &Call,
    ) -> Result<(), GatewayError> {
        let starts = match call {
            Call::CreatePayment { .. } | Call::StartInscription { .. } => true,
            Call::ConfirmPayment { .. } | Call::Capture { .. } => false,
            _ => return Ok(()),
        };
        let credentials = &account.credentials;
        if credentials.are_unproven() {
            let arrived = Instant::now();
            let mut last = credentials.checking.lock().await;
            if last.is_none_or(|ended| ended < arrived) && credentials.are_unproven() {
                Box::pin(self.check_before_call(account, binding)).await;
                *last = Some(Instant::now());
            }
        } else if starts
            && credentials.are_worth_checking(&binding.version)
            && let Ok(mut last) = credentials.checking.try_lock()
            && last.is_none_or(|ended| ended.elapsed() >= CHECK_AGAIN_AFTER)
        {
            Box::pin(self.check_before_call(account, binding)).await;
            *last = Some(Instant::now());
        }
        match account.credentials_problem() {
            None => Ok(()),
            // Holding it back could lose a buyer's real payment, and would guard no real money.
            Some(_) if !starts && account.scope.livemode && credentials.status() != Some(CheckStatus::WrongMode) => {
                Ok(())
            }
            Some(message) if starts && credentials.status() == Some(CheckStatus::Rejected) => {
                Err(GatewayError::Rejected { message, gateway_code: None })
            }
            Some(message) => Err(GatewayError::Unavailable(message)),
        }
    }

    /// Marks the account if a call showed the other mode. A payment from before its present settings shows nothing
    /// about them, and neither does a webhook, which anyone may have caused.
    pub(super) async fn note_wrong_mode(&self, account: &Account, binding: &Binding, call: &Call, report: &CallReport) {
        if !says_wrong_mode(report) {
            return;
        }
        let began = call.payment().map(|payment| payment.opened_at).or(call.inscription().map(|card| card.opened_at));
        if began.is_some_and(|at| account.had_its_settings_at(at)) {
            Box::pin(self.remember(account, &finding(binding, report))).await;
        }
    }

    pub(crate) async fn check_saved_settings(&self, account: &Account, plugin: &PluginRef) -> Finding {
        match self.bind(account, plugin).await {
            Ok(binding) => self.check_and_record(account, &binding, self.timeout).await,
            Err(error) => not_made(plugin, error),
        }
    }

    /// The call is not recorded, since it is not one of the account as it stands.
    pub(crate) async fn check_unsaved_settings(&self, account: &Account, version: &Arc<Version>) -> Finding {
        let binding = account.binding(version);
        match self.run_check(account, &binding, self.timeout).await {
            Ok(report) => finding(&binding, &report),
            Err(error) => not_made(&version.plugin, error),
        }
    }

    /// It must end within the time for which a call waits to be admitted.
    async fn check_before_call(&self, account: &Account, binding: &Binding) {
        let finding = self.check_and_record(account, binding, self.timeout / 3).await;
        self.remember(account, &finding).await;
    }

    async fn check_and_record(&self, account: &Account, binding: &Binding, timeout: Duration) -> Finding {
        let report = match self.run_check(account, binding, timeout).await {
            Ok(report) => report,
            Err(error) => return not_made(&binding.version.plugin, error),
        };
        let found = finding(binding, &report);
        self.recorder.record(account, binding, Finished::call(binding, None, Call::CheckCredentials, report).0);
        found
    }

    async fn run_check(
        &self,
        account: &Account,
        binding: &Binding,
        timeout: Duration,
    ) -> Result<CallReport, GatewayError> {
        let admit = async { Ok((self.load(&binding.version).await?, account.share.acquire().await?)) };
        let (component, _slot) = self.patiently(admit).await?;
        let env = self.env(account, binding, binding.secrets.clone(), Instant::now() + timeout.min(LONGEST_CHECK));
        // A cached token would answer for the credentials that fetched it.
        let env = CallEnv { cache: Arc::new(MemoryCache::default()), ..env };
        Ok(self.runtime.call(&component, env, Call::CheckCredentials).await)
    }

    async fn remember(&self, account: &Account, finding: &Finding) {
        if finding.status == CheckStatus::WrongMode {
            tracing::warn!(account = %account.id, "a gateway account has credentials of the other mode");
        }
        match account.learn(&self.store, finding, Asker::Hub).await {
            Ok(true) => self.mirror.refresh_after_change().await,
            Ok(false) => {}
            Err(error) => tracing::warn!(%error, account = %account.id, "cannot store a check of credentials"),
        }
    }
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
        CheckStatus::Rejected => binding.info.livemode,
        CheckStatus::WrongMode | CheckStatus::Unavailable => false,
    };
    Finding { status, passes, error, version: binding.version.plugin.version.clone() }
}

fn not_made(plugin: &PluginRef, error: GatewayError) -> Finding {
    Finding { status: CheckStatus::Unavailable, passes: false, error: Some(error), version: plugin.version.clone() }
}
