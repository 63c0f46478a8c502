//! Idempotency keys. A use case stores its answer in the transaction that makes its change, so that a key is used
//! up exactly when something was done.
//!
//! With one transaction: [`Idempotency::begin`], then [`Idempotency::finish`]. With a gateway call between two:
//! `begin` and [`Idempotency::reserve`] in the first, and in the last `finish`, [`Idempotency::fail`] or
//! [`Idempotency::release`]. None of them costs a statement when the request has no key.

use std::{marker::PhantomData, time::Duration};

use apipay_api_types::{Error, Result};
use apipay_types::{Scope, Timestamp};
use bytes::Bytes;
use serde::{Serialize, de::DeserializeOwned};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::key_row::{ANSWER, Claim, lock_id};
use crate::{KeyOutcome, KeyRow, KeyWrite, Store, StoreError, TenantTx};

/// Longer than any request may run.
const STANDALONE_LOCK: Duration = Duration::from_secs(300);

/// A status and a JSON body, as first given. The body is a `T`, or a problem.
#[derive(Debug)]
pub struct Answer<T> {
    pub status: u16,
    pub body: Bytes,
    pub replayed: bool,
    of: PhantomData<fn() -> T>,
}

impl<T> Answer<T> {
    pub fn new(status: u16, body: &T) -> Result<Self>
    where
        T: Serialize,
    {
        Ok(Self::raw(status, serde_json::to_vec(body).map_err(Error::internal)?.into()))
    }

    pub fn raw(status: u16, body: Bytes) -> Self {
        Self { status, body, replayed: false, of: PhantomData }
    }

    pub fn to_store(&self) -> KeyOutcome {
        KeyOutcome::Answered { status: self.status, body: self.body.clone() }
    }

    /// Reads the body back, for a caller inside the hub.
    pub fn parse<U: DeserializeOwned>(&self) -> Result<U> {
        serde_json::from_slice(&self.body).map_err(Error::internal)
    }
}

/// What earlier requests with the same key have done.
#[derive(Debug)]
pub enum KeyState<T> {
    /// Nothing. Go ahead.
    Fresh,
    /// Answered. Give this again.
    Replay(Answer<T>),
    /// One reserved the key for this resource and never finished. Answer with the resource as it stands.
    Abandoned(Uuid),
}

/// A request's idempotency key, if it has one, and what the request was.
#[derive(Clone, Debug, Default)]
pub struct Idempotency {
    claim: Option<Claim>,
    request_id: String,
}

impl Idempotency {
    /// For a request with no key.
    pub fn none() -> Self {
        Self::default()
    }

    /// `holder` tells apart those who share a scope but not their keys; `request` is all that makes it the same one.
    pub fn new(scope: Scope, holder: &str, key: &str, request: &[&[u8]], request_id: String) -> Self {
        let tenant = scope.tenant_id.uuid();
        let id = digest(&[tenant.as_bytes(), &[scope.livemode.into()], holder.as_bytes(), key.as_bytes()]);
        let claim = Claim { id, fingerprint: digest(request), attempt: Uuid::new_v4() };
        Self { claim: Some(claim), request_id }
    }

    pub fn has_key(&self) -> bool {
        self.claim.is_some()
    }

    /// For a caller that writes the key in a statement of its own.
    pub fn becoming(&self, outcome: KeyOutcome) -> Option<KeyWrite> {
        self.claim.clone().map(|claim| KeyWrite { claim, outcome })
    }

    /// Writes nothing, and holds the key until `tx` ends. Fails if another request has it, or had it for other input.
    pub async fn begin<T>(&self, tx: &mut TenantTx) -> Result<KeyState<T>> {
        let Some(claim) = &self.claim else { return Ok(KeyState::Fresh) };
        tx.holds_key = true;
        let statement = sqlx::query!(
            r#"SELECT held AS "held!", fingerprint, resource, locked_until, status, body::bytea
               FROM apipay.claim_idempotency_key($1, $2)"#,
            claim.id,
            lock_id(claim.id),
        );
        let found = statement.fetch_one(tx.conn()).await.map_err(StoreError::from)?;
        if found.fingerprint.is_some_and(|other| other != claim.fingerprint) {
            let detail = "This Idempotency-Key was used for a different request. Give each request a key of its own.";
            return Err(Error::unprocessable("idempotency_key_reused", detail));
        }
        if let Some((status, body)) = found.status.zip(found.body) {
            let body = tx.keyring().open(ANSWER, claim.id, &body).map_err(StoreError::from)?;
            return Ok(KeyState::Replay(Answer { replayed: true, ..Answer::raw(status.cast_unsigned(), body.into()) }));
        }
        if !found.held || found.locked_until.is_some_and(|until| until > tx.now()) {
            let detail =
                "A request with this Idempotency-Key is still running. Send it again in a moment to get its answer.";
            return Err(Error::conflict("idempotency_key_in_use", detail).with_retry_after(Duration::from_secs(1)));
        }
        Ok(found.resource.map_or(KeyState::Fresh, KeyState::Abandoned))
    }

    /// Keeps the key past the commit of `tx`. A retry after `locked_until` is told [`KeyState::Abandoned`].
    pub async fn reserve(&self, tx: &mut TenantTx, resource: impl Into<Uuid>, locked_until: Timestamp) -> Result<()> {
        self.write(tx, KeyOutcome::Reserved { resource: resource.into(), until: locked_until }).await
    }

    /// Stores the answer. If a retry has answered in the meantime, that answer stays stored.
    pub async fn finish<T: Serialize>(&self, tx: &mut TenantTx, status: u16, body: &T) -> Result<Answer<T>> {
        self.store(tx, Answer::new(status, body)?).await
    }

    /// Stores an error as the answer, for one that came after something was done.
    pub async fn fail<T>(&self, tx: &mut TenantTx, error: Error) -> Result<Answer<T>> {
        let problem = serde_json::to_vec(&error.problem(&self.request_id)).map_err(Error::internal)?;
        self.store(tx, Answer::raw(error.status(), problem.into())).await
    }

    /// Frees a key that this request reserved, when nothing came of it.
    pub async fn release(&self, tx: &mut TenantTx) -> Result<()> {
        self.write(tx, KeyOutcome::Released).await
    }

    /// Honours the key around work that has transactions of its own, and that has done nothing when it fails.
    ///
    /// The answer commits after the work. If the hub dies between the two, a retry is told so and nothing is repeated.
    pub async fn around<T>(
        &self,
        store: &Store,
        scope: Scope,
        work: impl Future<Output = Result<Answer<T>>>,
    ) -> Result<Answer<T>> {
        if !self.has_key() {
            return work.await;
        }
        let mut tx = store.tenant(scope.tenant_id).await?;
        match self.begin(&mut tx).await? {
            KeyState::Fresh => self.reserve(&mut tx, Uuid::nil(), store.now() + STANDALONE_LOCK).await?,
            KeyState::Replay(answer) => return Ok(answer),
            KeyState::Abandoned(_) => {
                let detail = "The first request with this Idempotency-Key was interrupted, and may have taken effect. \
                              Check, and use a new key if it did not.";
                return Err(Error::conflict("idempotency_key_interrupted", detail));
            }
        }
        tx.commit().await?;

        let outcome = work.await;
        if let Err(error) = self.conclude(store, scope, outcome.as_ref().ok()).await {
            // The caller is still owed the outcome, which may hold a secret that is shown only once.
            tracing::warn!(%error, "an idempotent answer was not stored");
        }
        outcome
    }

    async fn conclude<T>(&self, store: &Store, scope: Scope, answer: Option<&Answer<T>>) -> Result<()> {
        let mut tx = store.tenant(scope.tenant_id).await?;
        self.write(&mut tx, answer.map_or(KeyOutcome::Released, Answer::to_store)).await?;
        Ok(tx.commit().await?)
    }

    async fn store<T>(&self, tx: &mut TenantTx, answer: Answer<T>) -> Result<Answer<T>> {
        self.write(tx, answer.to_store()).await.map(|()| answer)
    }

    async fn write(&self, tx: &mut TenantTx, outcome: KeyOutcome) -> Result<()> {
        let Some(write) = self.becoming(outcome) else { return Ok(()) };
        Ok(write.save(tx).await?)
    }
}

impl KeyWrite {
    /// For a key that `tx` holds.
    pub async fn save(&self, tx: &mut TenantTx) -> Result<(), StoreError> {
        let rows = [KeyRow::new(self, tx.tenant_id(), tx.keyring())];
        let statement = sqlx::query!("SELECT FROM apipay.write_held_keys($1, '{}')", &rows as _);
        Ok(statement.execute(tx.conn()).await.map(drop)?)
    }
}

/// The first half of a SHA-256 over the parts, each with its length so that none can run into the next.
fn digest(parts: &[&[u8]]) -> Uuid {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.len() as u64).to_be_bytes());
        hasher.update(part);
    }
    let hash = hasher.finalize();
    Uuid::from_bytes(std::array::from_fn(|index| hash[index]))
}
