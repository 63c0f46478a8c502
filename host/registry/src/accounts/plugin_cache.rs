//! The `cache` import: one account's entries, sealed, in PostgreSQL so that all nodes share an OAuth token.
//! The interface lets entries vanish, so a failure here is a miss and never fails the call.

use std::time::Duration;

use apipay_db::{Result, Store, TenantTx};
use apipay_runtime::PluginCache;
use apipay_types::{AccountId, Scope};
use async_trait::async_trait;
use sha2::{Digest, Sha256};
use sqlx::{query, query_scalar};

const MAX_ENTRIES: i64 = 64;

pub struct AccountCache {
    pub store: Store,
    pub scope: Scope,
    pub id: AccountId,
    pub revision: i64,
    pub endpoint: Option<String>,
}

impl AccountCache {
    /// With the endpoint, so that a call on the account as it was cannot read the new endpoint's token. No key has a NUL.
    fn hash(&self, key: &str) -> Vec<u8> {
        let endpoint = self.endpoint.as_ref().map(|origin| format!("{origin}\0"));
        Sha256::digest(endpoint.unwrap_or_default() + key).to_vec()
    }

    async fn read(&self, key: &str) -> Result<Option<Vec<u8>>> {
        let (account, key_hash) = (self.id.uuid(), self.hash(key));
        let mut tx = self.store.tenant(self.scope.tenant_id).await?;
        let value = query_scalar!(
            "SELECT value FROM apipay.gateway_cache WHERE account_id = $1 AND key_hash = $2 AND expires_at > now()",
            account,
            key_hash,
        );
        let sealed = value.fetch_optional(tx.conn()).await?;
        tx.commit().await?;
        Ok(sealed.map(|sealed| self.store.keyring().open(&purpose(key), account, &sealed)).transpose()?)
    }

    /// Stores nothing if the account has changed since `revision`: the value may belong to replaced credentials.
    async fn write(&self, key: &str, value: &[u8], ttl: Duration) -> Result<()> {
        let (account, key_hash) = (self.id.uuid(), self.hash(key));
        let sealed = self.store.keyring().seal(&purpose(key), account, value);
        let mut tx = self.store.tenant(self.scope.tenant_id).await?;
        let set = query!(
            "INSERT INTO apipay.gateway_cache (account_id, tenant_id, livemode, key_hash, value, expires_at)
             SELECT id, tenant_id, livemode, $3, $4::bytea, now() + make_interval(secs => $5)
             FROM apipay.gateway_accounts WHERE id = $1 AND revision = $2 FOR NO KEY UPDATE
             ON CONFLICT (account_id, key_hash) DO UPDATE SET value = excluded.value, expires_at = excluded.expires_at",
            account,
            self.revision,
            key_hash,
            sealed,
            ttl.as_secs_f64(),
        );
        set.execute(tx.conn()).await?;
        trim(&mut tx, self.id, MAX_ENTRIES).await?;
        tx.commit().await
    }

    async fn remove(&self, key: &str) -> Result<()> {
        let (account, key_hash) = (self.id.uuid(), self.hash(key));
        let mut tx = self.store.tenant(self.scope.tenant_id).await?;
        let entry =
            query!("DELETE FROM apipay.gateway_cache WHERE account_id = $1 AND key_hash = $2", account, key_hash);
        entry.execute(tx.conn()).await?;
        tx.commit().await
    }
}

/// Keeps only the `keep` entries that expire last.
pub async fn trim(tx: &mut TenantTx, account: AccountId, keep: i64) -> Result<()> {
    let surplus = query!(
        "DELETE FROM apipay.gateway_cache WHERE account_id = $1 AND key_hash IN (
             SELECT key_hash FROM apipay.gateway_cache WHERE account_id = $1 ORDER BY expires_at DESC OFFSET $2
         )",
        account.uuid(),
        keep,
    );
    surplus.execute(tx.conn()).await?;
    Ok(())
}

#[async_trait]
impl PluginCache for AccountCache {
    async fn get(&self, key: &str) -> Option<Vec<u8>> {
        or_miss(self.read(key).await)
    }

    async fn set(&self, key: &str, value: Vec<u8>, ttl: Duration) {
        or_miss(self.write(key, &value, ttl).await);
    }

    async fn delete(&self, key: &str) {
        or_miss(self.remove(key).await);
    }
}

fn purpose(key: &str) -> String {
    format!("gateway_cache.value:{key}")
}

fn or_miss<T: Default>(result: Result<T>) -> T {
    result.inspect_err(|error| tracing::warn!(%error, "a plugin's cache is out of reach")).unwrap_or_default()
}
