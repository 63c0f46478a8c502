//! Who may do what: tenants, their API keys, admin tokens and roles.

pub mod audit;
mod credential;
pub mod keys;
mod known;
pub mod oidc;
mod operator;
pub mod sessions;
pub mod tenants;
pub mod tokens;

use std::{sync::Arc, time::Duration};

use apipay_domain::{AdminTokenId, ApiKeyId, Scope, TenantId};
use apipay_store::{AdminTokenRow, Store};
use moka::future::Cache;

use self::{
    credential::{Credential, Verifier},
    known::Memory,
    oidc::Oidc,
};
pub use self::{
    keys::KeyType,
    operator::{Operator, Role},
    tenants::{SurplusPolicy, Tenant, TenantStatus},
    tokens::bootstrap,
};
use crate::{Error, Result, recall::recall};

/// How long a node believes what it has read without asking again. This alone bounds how late any node learns of a revocation,
/// so that does not depend on a notification arriving.
const FRESH_FOR: Duration = Duration::from_millis(500);
const CAPACITY: u64 = 100_000;

/// Authenticates requests, from memory nearly always.
pub struct Access {
    store: Store,
    verifier: Verifier,
    oidc: Option<Oidc>,
    /// Never changes. Knowing it keeps a busy key's reads off the worker's connections.
    key_owners: Cache<ApiKeyId, TenantId>,
    tokens: Cache<AdminTokenId, Option<Arc<AdminTokenRow>>>,
    memory: Memory,
}

impl Access {
    pub(crate) fn new(store: Store, oidc: Option<Oidc>) -> Self {
        Self {
            memory: Memory::new(store.clone()),
            store,
            oidc,
            verifier: Verifier::new(),
            key_owners: Cache::new(CAPACITY),
            tokens: Cache::builder().max_capacity(CAPACITY).time_to_live(FRESH_FOR).build(),
        }
    }

    /// Whose API key this is, and of which type.
    pub async fn api_key(&self, text: &str) -> Result<(Scope, KeyType)> {
        let invalid = || Error::unauthorized("The API key is not valid. Keys start with sk_test_, sk_live_ or pk_.");
        let credential = Credential::parse(text).ok_or_else(invalid)?;
        let id = credential.id().into();
        let owner = self.owner_of(id).await?.ok_or_else(invalid)?;
        let read = || async { Ok::<_, Error>(self.store.tenant(owner).await?.api_key(id).await?.map(Arc::new)) };
        let key = recall(&self.store, &self.memory.current().await?.keys, id, read).await?.ok_or_else(invalid)?;
        let (genuine, kind) = match &key.hash {
            Some(hash) => (self.verifier.verify(&credential, key.checksum, hash).await?, KeyType::Secret),
            None => (key.public_key.as_deref() == Some(credential.expose()), KeyType::Publishable),
        };
        if !genuine {
            return Err(invalid());
        }
        if key.revoked_at.is_some() {
            return Err(Error::unauthorized("This API key has been revoked."));
        }
        Ok((Scope { tenant_id: key.tenant_id, livemode: key.livemode }, kind))
    }

    pub fn oidc(&self) -> Option<&Oidc> {
        self.oidc.as_ref()
    }

    /// Who holds this admin token or JWT.
    pub async fn operator(&self, bearer: &str) -> Result<Operator> {
        match &self.oidc {
            Some(oidc) if bearer.contains('.') => oidc.operator(bearer).await,
            _ => self.token_holder(bearer).await,
        }
    }

    /// Who holds this admin token.
    pub async fn token_holder(&self, text: &str) -> Result<Operator> {
        let invalid = || Error::unauthorized("The admin token is not valid. Tokens start with adm_.");
        let credential = Credential::parse(text).ok_or_else(invalid)?;
        let id = credential.id().into();
        let token = self.tokens.try_get_with(id, self.read_token(id)).await?.ok_or_else(invalid)?;
        if !self.verifier.verify(&credential, token.checksum, &token.hash).await? {
            return Err(invalid());
        }
        if token.revoked_at.is_some() {
            return Err(Error::unauthorized("This admin token has been revoked."));
        }
        let role = token.role.parse().map_err(Error::internal)?;
        Operator::new(role, token.tenant_id.map(TenantId::from), token.id.to_string()).ok_or_else(invalid)
    }

    pub async fn tenant(&self, id: TenantId) -> Result<Arc<Tenant>> {
        let read = || async {
            let row = self.store.tenant(id).await?.own_tenant().await?.ok_or_else(|| Error::not_found("tenant"))?;
            Tenant::try_from(row).map(Arc::new)
        };
        recall(&self.store, &self.memory.current().await?.tenants, id, read).await
    }

    /// Asked first, so that a made-up id takes no place in a cache, nor in the line that tells overload.
    async fn owner_of(&self, id: ApiKeyId) -> Result<Option<TenantId>> {
        if let Some(owner) = self.key_owners.get(&id).await {
            return Ok(Some(owner));
        }
        let Some(scope) = self.store.locate_api_key(id).await? else { return Ok(None) };
        self.key_owners.insert(id, scope.tenant_id).await;
        Ok(Some(scope.tenant_id))
    }

    async fn read_token(&self, id: AdminTokenId) -> Result<Option<Arc<AdminTokenRow>>> {
        Ok(self.store.lookup().await?.admin_token(id).await?.map(Arc::new))
    }
}
