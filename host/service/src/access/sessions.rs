//! Backoffice sessions. The browser holds a random text, and the database only its digest.

use std::{sync::Arc, time::Duration};

use apipay_domain::{AdminTokenId, TenantId, now};
use apipay_store::SessionRow;
use chrono::TimeDelta;
use serde_json::json;
use sha2::{Digest, Sha256};
use tracing::Instrument;
use uuid::Uuid;

use super::{credential::random_text, oidc::ProviderTokens};
use crate::{Error, Hub, Operator, Result, patience::Patience};

/// A working day.
pub const LIFETIME: TimeDelta = TimeDelta::hours(8);
/// How long the identity provider's word holds, and so how long someone whom it has removed stays signed in.
const CONFIRMED_FOR: TimeDelta = TimeDelta::minutes(5);
/// One request asks at a time, since a provider may revoke a refresh token that is used twice.
const TURN_TO_ASK: TimeDelta = TimeDelta::minutes(1);
const WAIT_FOR_ANOTHERS_ANSWER: Duration = Duration::from_secs(15);

const TOKENS: &str = "sessions.provider_tokens";

pub enum Found {
    Open(Operator),
    /// It has just been ended, because the identity provider no longer vouches for its user.
    Unconfirmed,
    Nothing,
}

/// Gives the session's secret. One that began with an admin token ends when that is revoked.
pub async fn open(hub: &Hub, operator: &Operator, tokens: Option<&ProviderTokens>) -> Result<String> {
    let secret = random_text() + &random_text();
    let key = Key::new(&secret);
    let row = SessionRow {
        token_id: operator.actor.parse().ok().map(AdminTokenId::uuid),
        tenant_id: operator.tenant_id().map(TenantId::uuid),
        role: operator.role().to_string(),
        actor: operator.actor.clone(),
        provider_tokens: tokens.map(|tokens| key.seal(hub, tokens)),
        confirmed_at: now(),
    };
    let mut tx = hub.store.worker().await?;
    tx.open_session(&key.0, &row, now() + LIFETIME).await?;
    tx.audit(operator.audit(operator.tenant_id(), "session.opened", "backoffice", json!({"role": row.role})));
    tx.commit().await?;
    Ok(secret)
}

pub async fn find(hub: &Arc<Hub>, secret: &str) -> Result<Found> {
    let key = Key::new(secret);
    let mut patience = Patience::new(WAIT_FOR_ANOTHERS_ANSWER);
    loop {
        let Some(row) = hub.store.lookup().await?.session(&key.0).await? else { return Ok(Found::Nothing) };
        if row.token_id.is_some() || now() < row.confirmed_at + CONFIRMED_FOR {
            return holder(row);
        }
        // In a task of its own, so that a browser that hangs up loses neither the turn nor a new refresh token.
        let asking = hub.tasks.spawn(confirm(hub.clone(), key, row).in_current_span());
        if let Some(found) = asking.await.map_err(Error::internal)?? {
            return Ok(found);
        }
        patience.wait().await.map_err(|_| Error::unavailable("The identity provider is slow to answer. Try again."))?;
    }
}

pub async fn close(hub: &Hub, secret: &str) -> Result<()> {
    let mut tx = hub.store.worker().await?;
    tx.close_session(&Key::new(secret).0).await?;
    Ok(tx.commit().await?)
}

/// Asks the identity provider, and takes on its answer. `None` if another request has the turn.
async fn confirm(hub: Arc<Hub>, key: Key, seen: SessionRow) -> Result<Option<Found>> {
    let mut tx = hub.store.worker().await?;
    let Some(mut row) = tx.begin_asking(&key.0, seen.confirmed_at, now() + TURN_TO_ASK).await? else { return Ok(None) };
    tx.commit().await?;

    let mut tokens = row.provider_tokens.as_deref().and_then(|sealed| key.open(&hub, sealed));
    let answer = match (hub.access.oidc(), &mut tokens) {
        (Some(oidc), Some(tokens)) => oidc.confirm(tokens).await,
        _ => Ok(None),
    };
    row.provider_tokens = tokens.map(|tokens| key.seal(&hub, &tokens));

    let mut tx = hub.store.worker().await?;
    match &answer {
        Ok(None) => {
            tx.close_session(&key.0).await?;
            let (tenant_id, details) = (row.tenant_id.map(TenantId::from), json!({"user": row.actor}));
            tx.audit(Operator::system("sessions").audit(tenant_id, "session.unconfirmed", "backoffice", details));
            tx.commit().await?;
            return Ok(Some(Found::Unconfirmed));
        }
        Ok(Some(operator)) => {
            row.tenant_id = operator.tenant_id().map(TenantId::uuid);
            (row.role, row.confirmed_at) = (operator.role().to_string(), now());
        }
        // An outage ends no session, and lets nobody in.
        Err(_) => {}
    }
    tx.finish_asking(&key.0, &row).await?;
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

    fn seal(self, hub: &Hub, tokens: &ProviderTokens) -> Vec<u8> {
        hub.store.keyring().seal(TOKENS, self.row(), json!(tokens).to_string())
    }

    fn open(self, hub: &Hub, sealed: &[u8]) -> Option<ProviderTokens> {
        serde_json::from_slice(&hub.store.keyring().open(TOKENS, self.row(), sealed).ok()?).ok()
    }
}
