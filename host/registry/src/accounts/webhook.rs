//! Has a plugin tell its gateway where to post the account's events.

use apipay_access::Operator;
use apipay_api_types::{
    Error, Result,
    registry::{GatewayAccountOut, RegisterWebhookIn, RegistrationStatus, WebhookRegistrationOut},
};
use apipay_gateway::{Call, GatewayError, Registration, Reply};
use apipay_types::{AccountId, TenantId};
use serde_json::json;
use tokio::time::Instant;

use super::{
    account::Account,
    checks::{LONGEST_CHECK, require_right_mode},
    credentials::Requester,
    read::{get, stored},
    sql::{self, AccountRow},
};
use crate::{calls::About, registry::Registry};

type Outcome = Result<Registration, GatewayError>;

pub async fn register_webhook(
    registry: &Registry,
    operator: &Operator,
    tenant_id: TenantId,
    id: AccountId,
    RegisterWebhookIn { replace }: RegisterWebhookIn,
) -> Result<GatewayAccountOut> {
    operator.require_tenant(tenant_id)?;
    operator.require_write()?;
    let row = stored(registry, tenant_id, id).await?;
    let catalog = registry.cache.fresh_catalog().await?;
    let account = registry.accounts.open(row)?;
    if !account.registers_webhook(&catalog) {
        let detail =
            format!("{} cannot register its webhook. Give webhook_url to the gateway yourself.", account.plugin);
        return Err(Error::unprocessable("webhook_not_supported", detail));
    }
    let outcome = ask(registry, &account, replace, Requester::Person).await;
    keep(registry, operator, &account, replace, &outcome).await?;
    if let Registration::Taken(url) = outcome? {
        let detail =
            format!("The gateway has room for one URL, and posts to {url}. To put that out, pass replace=true.");
        return Err(Error::conflict("webhook_taken", detail));
    }
    get(registry, operator, tenant_id, id).await
}

/// For an account that has just been saved. It never puts out another URL, and never fails: the account shows how it went.
pub(super) async fn try_registering(registry: &Registry, operator: &Operator, row: &mut AccountRow) {
    let Ok(account) = registry.accounts.open(row.clone()) else { return };
    if !account.enabled || !account.registers_webhook(&registry.cache.catalog()) {
        return;
    }
    let outcome = ask(registry, &account, false, Requester::Hub).await;
    match keep(registry, operator, &account, false, &outcome).await {
        Ok(kept) => row.webhook_registration = Some(kept.into()),
        Err(error) => tracing::warn!(%error, account = %account.id, "cannot store how a webhook's registration went"),
    }
}

async fn ask(registry: &Registry, account: &Account, replace: bool, requester: Requester) -> Outcome {
    let call = Call::RegisterWebhook { replace };
    let binding = registry.bind(account, account.standing_version(&registry.cache.catalog())).await?;
    // With credentials of the other mode, a test account would take a live one's events.
    match (requester, account.credentials.problem(account.scope.livemode)) {
        (Requester::Person, _) => require_right_mode(registry, account, &binding, &call).await?,
        (Requester::Hub, Some(problem)) => return Err(GatewayError::Unavailable(problem)),
        (Requester::Hub, None) => {}
    }
    let admit = async { Ok((registry.load(&binding.version).await?, account.quota.acquire().await?)) };
    let (component, _slot) = registry.admit(admit).await?;
    let deadline = Instant::now() + registry.config.gateway_timeout.min(LONGEST_CHECK);
    let env = registry.env(account, &binding, binding.secrets.clone(), deadline);
    let report = registry.runtime.call(&component, env, &call).await;
    registry.recorder.record(&binding.caller, About::default(), call, &report);
    match report.result? {
        Reply::Registration(registration) => Ok(registration),
        _ => Err(GatewayError::Unknown("The plugin answered another call.".into())),
    }
}

async fn keep(
    registry: &Registry,
    operator: &Operator,
    account: &Account,
    replace: bool,
    outcome: &Outcome,
) -> Result<WebhookRegistrationOut> {
    let (status, url, message) = match outcome {
        Ok(Registration::Registered) => (RegistrationStatus::Registered, Some(account.webhook_url.clone()), None),
        Ok(Registration::Taken(url)) => (RegistrationStatus::Taken, Some(url.clone()), None),
        Err(error) => (RegistrationStatus::Failed, None, Some(error.to_string())),
    };
    let registration = WebhookRegistrationOut { status, url, message, tried_at: registry.store.now() };
    let tenant_id = account.scope.tenant_id;
    let mut tx = registry.store.tenant(tenant_id).await?;
    sql::put_registration(&mut tx, account.id, &registration).await?;
    // Another system's URL may hold its token, so the trail has none.
    let details = json!({"gateway_id": account.gateway_id, "replace": replace, "status": status});
    tx.audit(operator.audit(Some(tenant_id), "gateway_account.webhook_set_up", account.id, details));
    tx.commit().await?;
    Ok(registration)
}
