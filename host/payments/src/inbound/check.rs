//! Finds an event's account and verifies its signature. Until that is done its sender may be anyone, so this spends no
//! budget of the account's, changes nothing, and may be dropped at any point.

use std::sync::Arc;

use apipay_access::WebhookUrl;
use apipay_api_types::{Error, Result};
use apipay_gateway::{Account, Call, GatewayError, Reply, Request, Verdict, Verification, Webhook};
use apipay_types::AccountId;
use tokio::sync::OwnedSemaphorePermit;

use super::sql;
use crate::Payments;

/// An event that has been checked, for [`super::receive`].
pub struct Checked(pub(super) Finding);

pub(super) enum Finding {
    /// Its verdict is not `Invalid`.
    Passed(Box<Passed>),
    Refused(Arc<Account>, String),
    NoAccount,
}

pub(super) struct Passed {
    pub account: Arc<Account>,
    pub webhook: Webhook,
    pub verification: Verification,
    /// Held while an event with no signature is applied.
    pub unsigned_slot: Option<OwnedSemaphorePermit>,
}

impl Checked {
    /// Whether the event has shown that it comes from the gateway.
    pub fn is_signed(&self) -> bool {
        matches!(&self.0, Finding::Passed(passed) if matches!(passed.verification.verdict, Verdict::Valid))
    }
}

/// An event posted to an account's own URL.
pub async fn for_account(payments: &Payments, gateway_id: &str, id: AccountId, webhook: Webhook) -> Result<Checked> {
    let account = payments.gateways.find_account(id).await?.filter(|account| account.gateway_id == gateway_id);
    let account = account.ok_or_else(|| Error::not_found("gateway account"))?;
    let slot = payments.limits.webhook_check(WebhookUrl::Account(id)).await?;
    Box::pin(for_one_of(payments, vec![account], webhook, slot)).await
}

/// An event posted to a plugin's URL. It belongs to the account that has the payment that it names, and whose
/// secret verifies it.
pub async fn for_plugin(payments: &Payments, plugin_id: &str, webhook: Webhook) -> Result<Checked> {
    payments.gateways.is_in_use(plugin_id).then_some(()).ok_or_else(|| Error::not_found("gateway"))?;
    let slot = payments.limits.webhook_check(WebhookUrl::Plugin(plugin_id.to_owned())).await?;
    // Boxed, as above, so that an event which waits for a slot is small.
    let accounts = Box::pin(accounts_named(payments, plugin_id, &webhook)).await?;
    Box::pin(for_one_of(payments, accounts, webhook, slot)).await
}

async fn accounts_named(payments: &Payments, plugin_id: &str, webhook: &Webhook) -> Result<Vec<Arc<Account>>> {
    let hint = payments.gateways.identify_webhook(plugin_id, webhook.clone()).await.map_err(|error| match error {
        GatewayError::Unsupported(_) => Error::not_found("gateway"),
        error => Error::unavailable(format!("The event could not be read just now: {error}")),
    })?;
    let payment_id = hint.payment_id.and_then(|id| id.parse().ok());
    let mut accounts = Vec::new();
    if payment_id.is_some() || !hint.references.is_empty() {
        let ids = sql::accounts_with_payment(&payments.store, plugin_id, payment_id, &hint.references).await?;
        for id in ids {
            accounts.extend(payments.gateways.find_account(id).await?);
        }
    }
    Ok(accounts)
}

async fn for_one_of(
    payments: &Payments,
    accounts: Vec<Arc<Account>>,
    webhook: Webhook,
    slot: OwnedSemaphorePermit,
) -> Result<Checked> {
    let mut finding = Finding::NoAccount;
    for account in accounts {
        let verification = verify(payments, &account, &webhook).await?;
        if let Verdict::Invalid(reason) = verification.verdict {
            finding = Finding::Refused(account, reason);
            continue;
        }
        drop(slot);
        let unsigned_slot = match verification.verdict {
            Verdict::Unsigned => Some(payments.limits.unsigned_event(account.id).await?),
            _ => None,
        };
        return Ok(Checked(Finding::Passed(Box::new(Passed { account, webhook, verification, unsigned_slot }))));
    }
    Ok(Checked(finding))
}

async fn verify(payments: &Payments, account: &Account, webhook: &Webhook) -> Result<Verification> {
    let request = Request::new(account, Call::VerifyWebhook { webhook: webhook.clone() });
    match payments.gateways.call(request).await.and_then(|called| called.result) {
        Ok(Reply::Verification(verification)) => Ok(verification),
        Ok(_) => Err(Error::internal("the plugin answered another call")),
        // Not a 200, so the gateway sends it again.
        Err(error) => Err(Error::unavailable(format!("The event could not be verified just now: {error}"))),
    }
}
