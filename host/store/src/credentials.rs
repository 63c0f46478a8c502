//! API keys and admin tokens.

use apipay_domain::{AdminTokenId, ApiKeyId, TenantId, Timestamp};
use uuid::Uuid;

use crate::{Page, PageQuery, Result, TenantTx, WorkerTx, sql};

#[derive(Clone, sqlx::FromRow)]
pub struct ApiKeyRow {
    #[sqlx(try_from = "Uuid")]
    pub id: ApiKeyId,
    #[sqlx(try_from = "Uuid")]
    pub tenant_id: TenantId,
    pub livemode: bool,
    pub name: Option<String>,
    /// Of a secret key.
    pub hash: Option<String>,
    /// A publishable key itself.
    pub public_key: Option<String>,
    pub checksum: i32,
    pub last4: String,
    pub created_at: Timestamp,
    pub revoked_at: Option<Timestamp>,
}

#[derive(Clone, sqlx::FromRow)]
pub struct AdminTokenRow {
    #[sqlx(try_from = "Uuid")]
    pub id: AdminTokenId,
    pub tenant_id: Option<Uuid>,
    pub role: String,
    pub name: Option<String>,
    pub hash: String,
    pub checksum: i32,
    pub last4: String,
    pub created_at: Timestamp,
    pub revoked_at: Option<Timestamp>,
}

macro_rules! keys {
    ($rest:literal) => {
        concat!(
            "SELECT id, tenant_id, livemode, name, hash, public_key, checksum, last4, created_at, revoked_at
             FROM apipay.api_keys ",
            $rest
        )
    };
}

macro_rules! tokens {
    ($rest:literal) => {
        concat!(
            "SELECT id, tenant_id, role, name, hash, checksum, last4, created_at, revoked_at FROM apipay.admin_tokens ",
            $rest
        )
    };
}

impl TenantTx {
    pub async fn insert_api_key(&mut self, key: &ApiKeyRow) -> Result<()> {
        sql::query(
            "INSERT INTO apipay.api_keys (id, tenant_id, livemode, name, hash, public_key, checksum, last4, created_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        )
        .bind(key.id.uuid())
        .bind(key.tenant_id.uuid())
        .bind(key.livemode)
        .bind(&key.name)
        .bind(&key.hash)
        .bind(&key.public_key)
        .bind(key.checksum)
        .bind(&key.last4)
        .bind(key.created_at)
        .execute(self.conn())
        .await?;
        Ok(())
    }

    pub async fn api_key(&mut self, id: ApiKeyId) -> Result<Option<ApiKeyRow>> {
        Ok(sql::query_as(keys!("WHERE id = $1")).bind(id.uuid()).fetch_optional(self.conn()).await?)
    }

    pub async fn api_keys(&mut self, livemode: Option<bool>, page: &PageQuery) -> Result<Page<ApiKeyRow>> {
        let query = sql::query_as(keys!(
            "WHERE ($1::boolean IS NULL OR livemode = $1)
             AND id < $2 AND id >= $3 AND created_at >= $4 AND created_at < $5 ORDER BY id DESC LIMIT $6"
        ));
        Ok(page.page(page.bind(query.bind(livemode)).fetch_all(self.conn()).await?))
    }

    /// Whether it was in force until now.
    pub async fn revoke_api_key(&mut self, id: ApiKeyId, at: Timestamp) -> Result<bool> {
        let query = sql::query("UPDATE apipay.api_keys SET revoked_at = $2 WHERE id = $1 AND revoked_at IS NULL");
        Ok(query.bind(id.uuid()).bind(at).execute(self.conn()).await?.rows_affected() > 0)
    }
}

impl WorkerTx {
    pub async fn insert_admin_token(&mut self, token: &AdminTokenRow) -> Result<()> {
        sql::query(
            "INSERT INTO apipay.admin_tokens (id, tenant_id, role, name, hash, checksum, last4, created_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        )
        .bind(token.id.uuid())
        .bind(token.tenant_id)
        .bind(&token.role)
        .bind(&token.name)
        .bind(&token.hash)
        .bind(token.checksum)
        .bind(&token.last4)
        .bind(token.created_at)
        .execute(self.conn())
        .await?;
        Ok(())
    }

    pub async fn admin_token(&mut self, id: AdminTokenId) -> Result<Option<AdminTokenRow>> {
        Ok(sql::query_as(tokens!("WHERE id = $1")).bind(id.uuid()).fetch_optional(self.conn()).await?)
    }

    pub async fn admin_tokens(&mut self, tenant: Option<TenantId>, page: &PageQuery) -> Result<Page<AdminTokenRow>> {
        let query = sql::query_as(tokens!(
            "WHERE ($1::uuid IS NULL OR tenant_id = $1)
             AND id < $2 AND id >= $3 AND created_at >= $4 AND created_at < $5 ORDER BY id DESC LIMIT $6"
        ));
        Ok(page.page(page.bind(query.bind(tenant.map(TenantId::uuid))).fetch_all(self.conn()).await?))
    }

    /// Whether it was in force until now.
    pub async fn revoke_admin_token(&mut self, id: AdminTokenId, at: Timestamp) -> Result<bool> {
        let query = sql::query("UPDATE apipay.admin_tokens SET revoked_at = $2 WHERE id = $1 AND revoked_at IS NULL");
        Ok(query.bind(id.uuid()).bind(at).execute(self.conn()).await?.rows_affected() > 0)
    }
}
