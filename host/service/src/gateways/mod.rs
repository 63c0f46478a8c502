//! The one way to a plugin: picks the version, admits the call, runs it and records it.

mod background;
mod breaker;
mod components;
mod credentials;
mod listing;
mod mirror;
mod plugin_cache;
mod shares;

use std::{sync::Arc, time::Duration};

use apipay_domain::{
    IntentId, Timestamp,
    gateway::{Call, Capabilities, GatewayError, PaymentHint, PluginRef, Reply, Verdict, Webhook},
    now,
};
use apipay_runtime::{CallEnv, CallReport, Plugin, Runtime, Secrets, Transport};
use apipay_store::Store;
use tokio::time::Instant;
use uuid::Uuid;

use self::shares::{Gate, too_busy};
pub(crate) use self::{
    background::note,
    breaker::Breaker,
    components::Components,
    mirror::Mirror,
    shares::{Share, Shares},
};
pub use self::{
    background::{run, warm_up},
    listing::*,
};
use crate::{
    Config,
    accounts::{Account, Binding},
    calls::{Finished, Recorder},
    plugins::Version,
};

/// Webhooks that name no account have no tenant to be charged to, so together they get this many slots.
const ANONYMOUS_CALLS: usize = 16;

/// What came of a call.
pub struct Called {
    pub result: Result<Reply, GatewayError>,
    /// The gateway accepted a write, so a refusal needs a look-up to be believed.
    pub write_accepted: bool,
}

pub struct Gateways {
    store: Store,
    transport: Arc<dyn Transport>,
    timeout: Duration,
    anonymous: Gate,
    pub(crate) runtime: Runtime,
    pub(crate) mirror: Arc<Mirror>,
    pub(crate) recorder: Recorder,
}

impl Gateways {
    pub(crate) fn new(store: Store, runtime: Runtime, transport: Arc<dyn Transport>, config: &Config) -> Self {
        let components = Components::new(store.clone(), runtime.clone(), config.plugin_idle_time);
        Self {
            mirror: Arc::new(Mirror::new(store.clone(), components)),
            recorder: Recorder::new(store.clone()),
            anonymous: Gate::new(ANONYMOUS_CALLS),
            store,
            runtime,
            transport,
            timeout: config.gateway_timeout,
        }
    }

    /// The account's version, or a rollout's if this payment falls in its share.
    pub fn version_for_new_payment(&self, account: &Account, intent: IntentId) -> PluginRef {
        // The end of a UUIDv7 is random, and the same on every node and every try.
        let lot = (intent.uuid().as_u64_pair().1 & u64::from(u32::MAX)) % 100;
        self.mirror.catalog().route(account, |rollout| lot < u64::from(rollout.percent.unsigned_abs()))
    }

    /// The version that now takes all of the account's payments, if it can act on one that began on `began_on`.
    pub fn version_for_refund(&self, account: &Account, began_on: &PluginRef) -> PluginRef {
        let catalog = self.mirror.catalog();
        let current = catalog.standing(account);
        if catalog.can_take_over(&current, began_on) { current } else { began_on.clone() }
    }

    /// What the account can do on this version. Only the first call runs the plugin.
    pub async fn capabilities(&self, account: &Account, plugin: &PluginRef) -> Result<Arc<Capabilities>, GatewayError> {
        let binding = self.bind(account, plugin).await?;
        if let Some(known) = binding.capabilities.get() {
            return Ok(known.clone());
        }
        let ask = || async {
            let component = self.load(&binding.version).await?;
            let _slot = account.share.acquire().await?;
            let started = Instant::now();
            let answer = self.runtime.capabilities(&component, &binding.info).await;
            let problem = match &answer {
                Ok(Ok(capabilities)) => return Ok(Arc::new(capabilities.clone())),
                Ok(Err(setting)) => format!("{plugin} cannot use the account's settings: {setting}"),
                Err(fault) => format!("{plugin} could not say what the account can do: {fault}"),
            };
            // Otherwise a version that fails here would never take a call, and its rollout would look healthy.
            self.recorder.record(account, &binding, Finished::failed_capabilities(problem.clone(), started.elapsed()));
            Err(GatewayError::Unavailable(problem))
        };
        Box::pin(self.patiently(binding.capabilities.get_or_try_init(ask))).await.cloned()
    }

    /// Runs one call within the gateway timeout, waiting included. `subject` is the intent or inscription.
    pub async fn call(
        &self,
        account: &Account,
        plugin: &PluginRef,
        subject: Option<Uuid>,
        call: Call,
    ) -> Result<Reply, GatewayError> {
        self.call_by(now() + self.timeout, account, plugin, subject, call).await?.result
    }

    /// The same, for one who holds a lease: no request leaves after `lease_end`, however long the node was held up
    /// before or during the call. An error here means that the plugin did not run.
    #[tracing::instrument(name = "gateway_call", skip_all, fields(%plugin, call = call.name()))]
    pub async fn call_by(
        &self,
        lease_end: Timestamp,
        account: &Account,
        plugin: &PluginRef,
        subject: Option<Uuid>,
        call: Call,
    ) -> Result<Called, GatewayError> {
        let deadline = Instant::now() + (lease_end - now()).to_std().unwrap_or_default().min(self.timeout);
        let admit = async {
            let binding = self.bind(account, plugin).await?;
            account.breaker.check(&call)?;
            let component = self.load(&binding.version).await?;
            self.require_right_mode(account, &binding, &call).await?;
            let slot = account.share.acquire().await?;
            if deadline < Instant::now() + self.timeout / 2 {
                return Err(GatewayError::Unavailable(
                    "Too little of the call's time was left. Nothing was sent.".into(),
                ));
            }
            account.breaker.admit(&call)?;
            Ok((binding, component, slot))
        };
        let (binding, component, _slot) = self.patiently(admit).await.inspect_err(|error| {
            tracing::debug!(%error, "the call was not made");
            metrics::counter!("apipay_gateway_calls_refused_total", "plugin" => plugin.id.clone()).increment(1);
        })?;

        let run = |secrets| self.runtime.call(&component, self.env(account, &binding, secrets, deadline), call.clone());
        let mut report = run(binding.secrets.clone()).await;
        if is_bad_signature(&report)
            && let Some(replaced) = account.replaced_secrets(&binding)
        {
            let second = run(replaced).await;
            if second.result.is_ok() && !is_bad_signature(&second) {
                report = second;
            }
        }

        account.breaker.observe(&call, &report);
        self.note_wrong_mode(account, &binding, &call, &report).await;
        let write_accepted = report.write_accepted;
        let (finished, result) = Finished::call(&binding, subject, call, report);
        self.recorder.record(account, &binding, finished);
        Ok(Called { result, write_accepted })
    }

    /// Asks a plugin which payment a webhook is about, when its URL named no account.
    pub async fn identify_webhook(&self, plugin_id: &str, webhook: Webhook) -> Result<PaymentHint, GatewayError> {
        let version = self.mirror.newest_in_use(plugin_id);
        let version = version.ok_or_else(|| GatewayError::Unsupported("No account uses such a plugin.".to_owned()))?;
        let admit = async { Ok((self.load(&version).await?, self.anonymous.pass().await?)) };
        let (component, _slot) = self.patiently(admit).await?;
        let hint = self.runtime.identify_webhook(&component, webhook).await;
        hint.map_err(|fault| GatewayError::Unavailable(format!("{} failed: {fault}", version.plugin)))
    }

    /// Follows a revoked version to its replacement.
    async fn bind(&self, account: &Account, plugin: &PluginRef) -> Result<Arc<Binding>, GatewayError> {
        let catalog = self.mirror.catalog_with(plugin).await.map_err(|error| not_loaded(plugin, &error))?;
        let revoked = || GatewayError::Unavailable(format!("{plugin} is revoked and has no replacement."));
        let version = catalog.serving(plugin).ok_or_else(revoked)?;
        let binding = account.binding(version);
        // An open payment may finish on its own version with whatever that is still allowed.
        let finishing = version.plugin == *plugin && *plugin != account.plugin;
        match &binding.problem {
            Some(problem) if !finishing => Err(GatewayError::Unavailable(problem.clone())),
            _ => Ok(binding),
        }
    }

    async fn load(&self, version: &Version) -> Result<Plugin, GatewayError> {
        self.mirror.components.get(version).await.map_err(|error| not_loaded(&version.plugin, &error))
    }

    /// Waits half the timeout at most. A call that began with less would risk an unknown outcome for no reason.
    pub(crate) async fn patiently<T>(
        &self,
        wait: impl Future<Output = Result<T, GatewayError>>,
    ) -> Result<T, GatewayError> {
        tokio::time::timeout(self.timeout / 2, wait).await.map_err(|_| too_busy())?
    }

    fn env(&self, account: &Account, binding: &Binding, secrets: Arc<Secrets>, deadline: Instant) -> CallEnv {
        CallEnv {
            account: binding.info.clone(),
            secrets,
            endpoint_override: account.endpoint_override.clone(),
            cache: Arc::new(plugin_cache::AccountCache::new(self.store.clone(), account)),
            transport: self.transport.clone(),
            timeout: deadline.saturating_duration_since(Instant::now()),
        }
    }
}

fn is_bad_signature(report: &CallReport) -> bool {
    matches!(&report.result, Ok(Reply::Verification(checked)) if matches!(checked.verdict, Verdict::Invalid(_)))
}

fn not_loaded(plugin: &PluginRef, error: &crate::Error) -> GatewayError {
    tracing::error!(%plugin, %error, "cannot load a plugin");
    GatewayError::Unavailable(format!("{plugin} could not be loaded. Nothing was sent."))
}
