//! Backoffice sessions.

use apipay_domain::Timestamp;
use uuid::Uuid;

use crate::{Result, WorkerTx, sql};

#[derive(sqlx::FromRow)]
pub struct SessionRow {
    pub token_id: Option<Uuid>,
    pub tenant_id: Option<Uuid>,
    pub role: String,
    pub actor: String,
    /// Sealed. Only a session that began at the identity provider has them.
    pub provider_tokens: Option<Vec<u8>>,
    pub confirmed_at: Timestamp,
}

impl WorkerTx {
    /// Also removes those that have expired.
    pub async fn open_session(&mut self, digest: &[u8], session: &SessionRow, expires_at: Timestamp) -> Result<()> {
        sql::query(
            "WITH expired AS (DELETE FROM apipay.sessions WHERE expires_at < now())
             INSERT INTO apipay.sessions (digest, token_id, tenant_id, role, actor, expires_at, provider_tokens, confirmed_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7::bytea, $8)",
        )
        .bind(digest)
        .bind(session.token_id)
        .bind(session.tenant_id)
        .bind(&session.role)
        .bind(&session.actor)
        .bind(expires_at)
        .bind(&session.provider_tokens)
        .bind(session.confirmed_at)
        .execute(self.conn())
        .await?;
        Ok(())
    }

    pub async fn session(&mut self, digest: &[u8]) -> Result<Option<SessionRow>> {
        let query = sql::query_as(
            "SELECT s.token_id, s.tenant_id, s.role, s.actor, s.provider_tokens::bytea, s.confirmed_at
             FROM apipay.sessions s LEFT JOIN apipay.admin_tokens t ON t.id = s.token_id
             WHERE s.digest = $1 AND s.expires_at > now() AND t.revoked_at IS NULL",
        );
        Ok(query.bind(digest).fetch_optional(self.conn()).await?)
    }

    /// Takes the turn to ask the identity provider, unless another request has it or has had an answer since `seen`.
    /// Gives the session as it then stands.
    pub async fn begin_asking(
        &mut self,
        digest: &[u8],
        seen: Timestamp,
        until: Timestamp,
    ) -> Result<Option<SessionRow>> {
        let query = sql::query_as(
            "UPDATE apipay.sessions SET asking_until = $3
             WHERE digest = $1 AND confirmed_at = $2 AND (asking_until IS NULL OR asking_until < now())
             RETURNING token_id, tenant_id, role, actor, provider_tokens::bytea, confirmed_at",
        );
        Ok(query.bind(digest).bind(seen).bind(until).fetch_optional(self.conn()).await?)
    }

    pub async fn finish_asking(&mut self, digest: &[u8], session: &SessionRow) -> Result<()> {
        sql::query(
            "UPDATE apipay.sessions
             SET tenant_id = $2, role = $3, provider_tokens = $4::bytea, confirmed_at = $5, asking_until = NULL
             WHERE digest = $1",
        )
        .bind(digest)
        .bind(session.tenant_id)
        .bind(&session.role)
        .bind(&session.provider_tokens)
        .bind(session.confirmed_at)
        .execute(self.conn())
        .await?;
        Ok(())
    }

    pub async fn close_session(&mut self, digest: &[u8]) -> Result<()> {
        sql::query("DELETE FROM apipay.sessions WHERE digest = $1").bind(digest).execute(self.conn()).await?;
        Ok(())
    }
}
