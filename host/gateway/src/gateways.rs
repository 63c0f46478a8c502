//! How use cases reach plugins, without knowing what runs them.

use std::{error::Error, sync::Arc};

use apipay_types::{AccountId, AttemptId, IntentId, Scope, Timestamp};
use async_trait::async_trait;
use uuid::Uuid;

use crate::{Call, Capabilities, FieldOption, GatewayError, PaymentHint, PluginRef, Pricing, Reply, Webhook};

/// A tenant's account at a gateway, without its settings.
#[derive(Clone, Debug)]
pub struct Account {
    pub id: AccountId,
    pub scope: Scope,
    pub gateway_id: String,
    /// The plugin's name for buyers.
    pub name: String,
    pub plugin: PluginRef,
    /// False stops new payments only.
    pub enabled: bool,
    pub pricing: Option<Pricing>,
}

/// An account, the version that would take a given payment, and what that version can do.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub account: Arc<Account>,
    pub plugin: PluginRef,
    pub capabilities: Result<Arc<Capabilities>, GatewayError>,
    /// Its credentials are of the other mode, so it takes no money until a person acts.
    pub stopped: bool,
}

/// One call, with where it goes and what it is recorded under.
#[derive(Clone, Debug)]
pub struct Request {
    pub scope: Scope,
    pub account_id: AccountId,
    pub plugin: PluginRef,
    /// The intent, inscription or saved card.
    pub subject: Option<Uuid>,
    pub attempt_id: Option<AttemptId>,
    /// The end of the caller's lease, if it holds one. No request leaves after it, however long the node was held up.
    pub deadline: Option<Timestamp>,
    pub call: Call,
}

/// What came of a call that the plugin ran.
#[derive(Clone, Debug)]
pub struct Called {
    pub result: Result<Reply, GatewayError>,
    /// The gateway accepted a write, so a refusal needs a look-up to be believed.
    pub write_accepted: bool,
}

/// The accounts could not be read.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct LookupError(pub Box<dyn Error + Send + Sync>);

/// Any of the async methods may need a database connection, so none may be called with a transaction open.
#[async_trait]
pub trait Gateways: Send + Sync {
    /// Oldest first, disabled ones too.
    async fn accounts(&self, scope: Scope) -> Result<Vec<Arc<Account>>, LookupError>;

    /// For when no tenant is known.
    async fn find_account(&self, id: AccountId) -> Result<Option<Arc<Account>>, LookupError>;

    /// What each account offers this intent; with `only`, what the one with that `gateway_id` does.
    async fn candidates(
        &self,
        scope: Scope,
        intent: IntentId,
        only: Option<&str>,
    ) -> Result<Vec<Candidate>, LookupError>;

    async fn capabilities(
        &self,
        scope: Scope,
        id: AccountId,
        plugin: &PluginRef,
    ) -> Result<Arc<Capabilities>, GatewayError>;

    /// The options of a field that [asks for them](crate::Field::asks_for_options). They are kept for some minutes and
    /// a failure for some seconds, so a public page may ask on every view.
    async fn options(
        &self,
        scope: Scope,
        id: AccountId,
        plugin: &PluginRef,
        method: &str,
        field: &str,
    ) -> Result<Arc<Vec<FieldOption>>, GatewayError>;

    /// The versions that the scope's payments should use from now on.
    async fn versions(&self, scope: Scope) -> Result<Box<dyn Versions>, LookupError>;

    /// Runs one call within the gateway timeout, waiting included. An error means that the plugin did not run.
    async fn call(&self, request: Request) -> Result<Called, GatewayError>;

    /// Whether any account has been on a version of this plugin.
    fn is_in_use(&self, plugin_id: &str) -> bool;

    /// Asks a plugin which payment a webhook is about, when its URL named no account.
    async fn identify_webhook(&self, plugin_id: &str, webhook: Webhook) -> Result<PaymentHint, GatewayError>;
}

/// Answers from memory, so it can be asked while a payment is locked.
pub trait Versions: Send + Sync {
    /// This version or, if it is revoked, the one that has taken its place.
    fn serving(&self, plugin: &PluginRef) -> Option<PluginRef>;

    /// The version that now takes all of the account's payments, if it can act on one that began on `began_on`.
    /// Otherwise `began_on`.
    fn after_payment(&self, account: AccountId, began_on: &PluginRef) -> PluginRef;
}

impl Request {
    /// On the account's own version, about no payment and under no lease.
    pub fn new(account: &Account, call: Call) -> Self {
        let Account { id: account_id, scope, plugin, .. } = account.clone();
        Self { scope, account_id, plugin, subject: None, attempt_id: None, deadline: None, call }
    }
}
