//! Backoffice sessions. The browser holds a random text, and the database only its digest.

use std::{sync::Arc, time::Duration};

use apipay_api_types::{Error, Result};
use apipay_db::{self as db, WorkerTx};
use apipay_types::{AdminTokenId, TenantId, Timestamp};
use backon::{BackoffBuilder, ExponentialBuilder};
use chrono::TimeDelta;
use serde_json::json;
use sha2::{Digest, Sha256};
use tracing::Instrument;
use uuid::Uuid;

use crate::{Access, Operator, credential::random_text, oidc::ProviderTokens};

/// A working day.
pub const LIFETIME: TimeDelta = TimeDelta::hours(8);
/// How long the identity provider's word holds, and so how long someone whom it has removed stays signed in.
const CONFIRMED_FOR: TimeDelta = TimeDelta::minutes(5);
/// One request asks at a time, since a provider may revoke a refresh token that is used twice.
const LEASE_TO_ASK: TimeDelta = TimeDelta::minutes(1);
const WAIT_FOR_ANOTHERS_ANSWER: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(5))
    .with_max_delay(Duration::from_millis(250))
    .with_total_delay(Some(Duration::from_secs(15)))
    .without_max_times();

const TOKENS: &str = "sessions.provider_tokens";

pub enum Found {
    Open(Operator),
    /// It has just been ended, because the identity provider no longer vouches for its user.
    Unconfirmed,
    Nothing,
}

/// Gives the session's secret. One that began with an admin token ends when that is revoked.
pub async fn open(access: &Access, operator: &Operator, tokens: Option<&ProviderTokens>) -> Result<String> {
    let secret = random_text() + &random_text();
    let key = Key::new(&secret);
    let row = SessionRow {
        token_id: operator.actor.parse().ok().map(AdminTokenId::uuid),
        tenant_id: operator.tenant_id().map(TenantId::uuid),
        role: operator.role().to_string(),
        actor: operator.actor.clone(),
        provider_tokens: tokens.map(|tokens| key.seal(access, tokens)),
        confirmed_at: access.store.now(),
    };
    let mut tx = access.store.worker().await?;
    insert(&mut tx, key, &row).await?;
    tx.audit(operator.audit(operator.tenant_id(), "session.opened", "backoffice", json!({"role": row.role})));
    tx.commit().await?;
    Ok(secret)
}

pub async fn find(access: &Arc<Access>, secret: &str) -> Result<Found> {
    let key = Key::new(secret);
    for pause in WAIT_FOR_ANOTHERS_ANSWER.build() {
        let Some(row) = select(&mut access.store.lookup().await?, key).await? else { return Ok(Found::Nothing) };
        if row.token_id.is_some() || access.store.now() < row.confirmed_at + CONFIRMED_FOR {
            return holder(row);
        }
        // In a task of its own, so that a browser that hangs up loses neither the lease nor a new refresh token.
        let asking = access.tasks.spawn(confirm(access.clone(), key, row).in_current_span());
        if let Some(found) = asking.await.map_err(Error::internal)?? {
            return Ok(found);
        }
        tokio::time::sleep(pause).await;
    }
    Err(Error::unavailable("The identity provider is slow to answer. Try again."))
}

pub async fn close(access: &Access, secret: &str) -> Result<()> {
    let mut tx = access.store.worker().await?;
    delete(&mut tx, Key::new(secret)).await?;
    Ok(tx.commit().await?)
}

/// Asks the identity provider, and takes on its answer. `None` if another request has the lease.
async fn confirm(access: Arc<Access>, key: Key, seen: SessionRow) -> Result<Option<Found>> {
    let mut tx = access.store.worker().await?;
    let Some(mut row) = begin_asking(&mut tx, key, seen.confirmed_at).await? else { return Ok(None) };
    tx.commit().await?;

    let mut tokens = row.provider_tokens.as_deref().and_then(|sealed| key.open(&access, sealed));
    let answer = match (access.oidc(), &mut tokens) {
        (Some(oidc), Some(tokens)) => oidc.confirm(tokens).await,
        _ => Ok(None),
    };
    row.provider_tokens = tokens.map(|tokens| key.seal(&access, &tokens));

    let mut tx = access.store.worker().await?;
    match &answer {
        Ok(None) => {
            delete(&mut tx, key).await?;
            let (tenant_id, details) = (row.tenant_id.map(TenantId::from), json!({"user": row.actor}));
            tx.audit(Operator::system("sessions").audit(tenant_id, "session.unconfirmed", "backoffice", details));
            tx.commit().await?;
            return Ok(Some(Found::Unconfirmed));
        }
        Ok(Some(operator)) => {
            row.tenant_id = operator.tenant_id().map(TenantId::uuid);
            (row.role, row.confirmed_at) = (operator.role().to_string(), access.store.now());
        }
        // An outage ends no session, and lets nobody in.
        Err(_) => {}
    }
    finish_asking(&mut tx, key, &row).await?;
    tx.commit().await?;
    answer.and_then(|_| holder(row)).map(Some)
}

fn holder(row: SessionRow) -> Result<Found> {
    let operator =
        Operator::new(row.role.parse().map_err(Error::internal)?, row.tenant_id.map(TenantId::from), row.actor);
    Ok(operator.map_or(Found::Nothing, Found::Open))
}

/// The digest by which a session is stored, and to which its tokens are sealed.
#[derive(Clone, Copy)]
struct Key([u8; 32]);

impl Key {
    fn new(secret: &str) -> Self {
        Self(Sha256::digest(secret).into())
    }

    fn row(self) -> Uuid {
        Uuid::from_bytes(std::array::from_fn(|place| self.0[place]))
    }

    fn seal(self, access: &Access, tokens: &ProviderTokens) -> Vec<u8> {
        access.store.keyring().seal(TOKENS, self.row(), json!(tokens).to_string())
    }

    fn open(self, access: &Access, sealed: &[u8]) -> Option<ProviderTokens> {
        access.store.keyring().open_json(TOKENS, self.row(), sealed).ok()
    }
}

struct SessionRow {
    token_id: Option<Uuid>,
    tenant_id: Option<Uuid>,
    role: String,
    actor: String,
    /// Sealed. Only a session that began at the identity provider has them.
    provider_tokens: Option<Vec<u8>>,
    confirmed_at: Timestamp,
}

/// Also removes those that have expired.
async fn insert(tx: &mut WorkerTx, key: Key, row: &SessionRow) -> db::Result<()> {
    let query = sqlx::query!(
        "WITH expired AS (DELETE FROM apipay.sessions WHERE expires_at < now())
         INSERT INTO apipay.sessions
             (digest, token_id, tenant_id, role, actor, expires_at, provider_tokens, confirmed_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7::bytea, $8)",
        &key.0,
        row.token_id,
        row.tenant_id,
        row.role,
        row.actor,
        row.confirmed_at + LIFETIME,
        row.provider_tokens,
        row.confirmed_at,
    );
    Ok(query.execute(tx.conn()).await.map(drop)?)
}

async fn select(tx: &mut WorkerTx, key: Key) -> db::Result<Option<SessionRow>> {
    let query = sqlx::query_as!(
        SessionRow,
        "SELECT s.token_id, s.tenant_id, s.role, s.actor, s.provider_tokens::bytea, s.confirmed_at
         FROM apipay.sessions s
         WHERE s.digest = $1 AND s.expires_at > now()
           AND NOT EXISTS (SELECT FROM apipay.admin_tokens WHERE id = s.token_id AND revoked_at IS NOT NULL)",
        &key.0,
    );
    Ok(query.fetch_optional(tx.conn()).await?)
}

/// Takes the lease to ask the identity provider, unless another request has it or has had an answer since `seen`.
/// Gives the session as it then stands.
async fn begin_asking(tx: &mut WorkerTx, key: Key, seen: Timestamp) -> db::Result<Option<SessionRow>> {
    let query = sqlx::query_as!(
        SessionRow,
        "UPDATE apipay.sessions SET asking_until = $3
         WHERE digest = $1 AND confirmed_at = $2 AND (asking_until IS NULL OR asking_until < now())
         RETURNING token_id, tenant_id, role, actor, provider_tokens::bytea, confirmed_at",
        &key.0,
        seen,
        tx.now() + LEASE_TO_ASK,
    );
    Ok(query.fetch_optional(tx.conn()).await?)
}

async fn finish_asking(tx: &mut WorkerTx, key: Key, row: &SessionRow) -> db::Result<()> {
    let query = sqlx::query!(
        "UPDATE apipay.sessions
         SET tenant_id = $2, role = $3, provider_tokens = $4::bytea, confirmed_at = $5, asking_until = NULL
         WHERE digest = $1",
        &key.0,
        row.tenant_id,
        row.role,
        row.provider_tokens,
        row.confirmed_at,
    );
    Ok(query.execute(tx.conn()).await.map(drop)?)
}

async fn delete(tx: &mut WorkerTx, key: Key) -> db::Result<()> {
    Ok(sqlx::query!("DELETE FROM apipay.sessions WHERE digest = $1", &key.0).execute(tx.conn()).await.map(drop)?)
}
