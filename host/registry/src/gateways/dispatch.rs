//! The one way to a plugin: picks the version, admits the call, runs it and records it. Once a scope's accounts
//! are in memory, nothing here makes a query.

use std::sync::Arc;

use apipay_api_types::Error;
use apipay_gateway::{
    Call, Called, Candidate, Capabilities, GatewayError, Gateways, LookupError, PaymentHint, PluginRef, Reply, Request,
    Verdict, Versions, Webhook,
};
use apipay_runtime::CallReport;
use apipay_types::{AccountId, IntentId, Scope};
use async_trait::async_trait;
use tokio::time::Instant;

use crate::{
    accounts::{Account, Options, OptionsOf, note_wrong_mode, require_right_mode},
    calls::About,
    catalog::Catalog,
    registry::Registry,
};

#[async_trait]
impl Gateways for Registry {
    #[tracing::instrument(name = "gateway_call", skip_all, fields(plugin = %request.plugin, call = request.call.name()))]
    async fn call(&self, request: Request) -> Result<Called, GatewayError> {
        let Request { scope, account_id, plugin, subject, attempt_id, deadline, call } = request;
        let timeout = self.config.gateway_timeout;
        let lease = deadline.map_or(timeout, |end| (end - self.store.now()).to_std().unwrap_or_default());
        let deadline = Instant::now() + lease.min(timeout);

        let account = account(self, scope, account_id).await?;
        let admission = self.admit(async {
            let binding = self.bind(&account, &plugin).await?;
            account.breaker.check(&call)?;
            let component = self.load(&binding.version).await?;
            require_right_mode(self, &account, &binding, &call).await?;
            let slot = account.quota.acquire().await?;
            if deadline < Instant::now() + timeout / 2 {
                let reason = "Too little of the call's time was left. Nothing was sent.";
                return Err(GatewayError::Unavailable(reason.into()));
            }
            account.breaker.admit(&call)?;
            Ok((binding, component, slot))
        });
        let (binding, component, _slot) = admission.await.inspect_err(|error| {
            tracing::debug!(%error, "the call was not made");
            metrics::counter!("apipay_gateway_calls_refused_total", "plugin" => plugin.id.clone()).increment(1);
        })?;

        let run = |secrets| self.runtime.call(&component, self.env(&account, &binding, secrets, deadline), &call);
        let mut report = run(binding.secrets.clone()).await;
        // A gateway may still sign with the secrets as they were before a recent change.
        if is_bad_signature(&report)
            && let Some(replaced) = account.settings.replaced_secrets(&binding.version.manifest, self.store.now())
        {
            let second = Box::pin(run(Arc::new(replaced))).await;
            if second.result.is_ok() && !is_bad_signature(&second) {
                report = second;
            }
        }

        account.breaker.observe(&call, &report);
        note_wrong_mode(self, &account, &binding, &call, &report).await;
        self.recorder.record(&binding.caller, About { subject, attempt_id }, call, &report);
        Ok(Called { result: report.result, write_accepted: report.write_accepted })
    }

    async fn candidates(&self, scope: Scope, intent: IntentId, only: Option<&str>) -> Lookup<Vec<Candidate>> {
        let (accounts, catalog) = (self.accounts.list(scope).await.map_err(unread)?, self.cache.catalog());
        let is_named =
            |account: &Account| only.is_none_or(|typed| account.gateway_id.eq_ignore_ascii_case(typed.trim()));
        let mut candidates = Vec::new();
        for account in accounts.iter() {
            if is_named(account) {
                let plugin = account.version_for(intent, &catalog).clone();
                let capabilities = capabilities(self, account, &plugin).await;
                let stopped = account.credentials.are_of_other_mode();
                candidates.push(Candidate { account: account.summary.clone(), plugin, capabilities, stopped });
            }
        }
        Ok(candidates)
    }

    async fn capabilities(
        &self,
        scope: Scope,
        id: AccountId,
        on: &PluginRef,
    ) -> Result<Arc<Capabilities>, GatewayError> {
        capabilities(self, &*account(self, scope, id).await?, on).await
    }

    async fn options(&self, scope: Scope, id: AccountId, on: &PluginRef, method: &str, field: &str) -> Options {
        let account = account(self, scope, id).await?;
        let (method, field) = (method.to_owned(), field.to_owned());
        let call = Call::ListOptions { method: method.clone(), field: field.clone() };
        let fetch = async {
            match self.call(Request { plugin: on.clone(), ..Request::new(&account, call) }).await?.result? {
                Reply::Options(options) => Ok(Arc::new(options)),
                _ => Err(GatewayError::Unavailable("The plugin answered another call.".into())),
            }
        };
        let key = OptionsOf { account: id, revision: account.row.revision, plugin: on.clone(), method, field };
        self.options.get(key, fetch).await
    }

    async fn versions(&self, scope: Scope) -> Lookup<Box<dyn Versions>> {
        let accounts = self.accounts.list(scope).await.map_err(unread)?;
        Ok(Box::new(ScopeVersions { accounts, catalog: self.cache.catalog() }))
    }

    async fn accounts(&self, scope: Scope) -> Lookup<Vec<Arc<apipay_gateway::Account>>> {
        Ok(self.accounts.list(scope).await.map_err(unread)?.iter().map(|account| account.summary.clone()).collect())
    }

    async fn find_account(&self, id: AccountId) -> Lookup<Option<Arc<apipay_gateway::Account>>> {
        Ok(self.accounts.find(id).await.map_err(unread)?.map(|account| account.summary.clone()))
    }

    fn is_in_use(&self, plugin_id: &str) -> bool {
        self.cache.newest_in_use(plugin_id).is_some()
    }

    async fn identify_webhook(&self, plugin_id: &str, webhook: Webhook) -> Result<PaymentHint, GatewayError> {
        let version = self.cache.newest_in_use(plugin_id);
        let version = version.ok_or_else(|| GatewayError::Unsupported("No account uses such a plugin.".to_owned()))?;
        let admit = async { Ok((self.load(&version).await?, self.anonymous.acquire().await?)) };
        let (component, _slot) = self.admit(admit).await?;
        let hint = self.runtime.identify_webhook(&component, webhook).await;
        hint.map_err(|fault| GatewayError::Unavailable(format!("{} failed: {fault}", version.plugin)))
    }
}

type Lookup<T> = Result<T, LookupError>;

struct ScopeVersions {
    accounts: Arc<[Arc<Account>]>,
    catalog: Arc<Catalog>,
}

impl Versions for ScopeVersions {
    fn serving(&self, plugin: &PluginRef) -> Option<PluginRef> {
        self.catalog.serving(plugin).map(|version| version.plugin.clone())
    }

    fn after_payment(&self, id: AccountId, began_on: &PluginRef) -> PluginRef {
        let account = self.accounts.iter().find(|account| account.id == id);
        let current = account.map(|account| account.standing_version(&self.catalog));
        current.filter(|current| self.catalog.can_take_over(current, began_on)).unwrap_or(began_on).clone()
    }
}

/// What the account can do on this version. Only the first call runs the plugin.
pub(super) async fn capabilities(
    registry: &Registry,
    account: &Account,
    plugin: &PluginRef,
) -> Result<Arc<Capabilities>, GatewayError> {
    let binding = registry.bind(account, plugin).await?;
    if let Some(known) = binding.capabilities.get() {
        return Ok(known.clone());
    }
    let ask = || async {
        let component = registry.load(&binding.version).await?;
        let _slot = account.quota.acquire().await?;
        let started = Instant::now();
        let answer = registry.runtime.capabilities(&component, &binding.caller.info).await;
        let problem = match &answer {
            Ok(Ok(capabilities)) => return Ok(Arc::new(capabilities.clone())),
            Ok(Err(setting)) => format!("{plugin} cannot use the account's settings: {setting}"),
            Err(fault) => format!("{plugin} could not say what the account can do: {fault}"),
        };
        // Otherwise a version that fails here would never take a call, and its rollout would look healthy.
        registry.recorder.record_failed_capabilities(&binding.caller, problem.clone(), started.elapsed());
        Err(GatewayError::Unavailable(problem))
    };
    Box::pin(registry.admit(binding.capabilities.get_or_try_init(ask))).await.cloned()
}

async fn account(registry: &Registry, scope: Scope, id: AccountId) -> Result<Arc<Account>, GatewayError> {
    let found = registry.accounts.find(id).await.inspect_err(|error| tracing::warn!(%error, "cannot read an account"));
    let found = found.ok().flatten().filter(|account| account.scope == scope);
    found.ok_or_else(|| GatewayError::Unavailable("The gateway account could not be read. Nothing was sent.".into()))
}

fn unread(error: Error) -> LookupError {
    LookupError(Box::new(error))
}

fn is_bad_signature(report: &CallReport) -> bool {
    matches!(&report.result, Ok(Reply::Verification(checked)) if matches!(checked.verdict, Verdict::Invalid(_)))
}
