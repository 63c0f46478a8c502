//! Idempotency keys and the answers stored under them.

use apipay_domain::{TenantId, Timestamp};
use bytes::Bytes;
use uuid::Uuid;

use crate::{Keyring, Result, StoreError, TenantTx, sql};

const ANSWER: &str = "idempotent answer";

/// One request's use of a key.
#[derive(Clone, Debug)]
pub struct IdempotencyClaim {
    /// A digest of the key and of whose it is.
    pub id: Uuid,
    /// A digest of the request.
    pub fingerprint: Uuid,
    /// Tells this request from its retries.
    pub attempt: Uuid,
}

/// The advisory lock that a transaction holds while it decides what to do with a key.
fn lock_id(key: Uuid) -> i64 {
    key.as_u64_pair().0.cast_signed()
}

/// What becomes of a request's key.
#[derive(Debug)]
pub struct KeyWrite {
    pub claim: IdempotencyClaim,
    pub outcome: KeyOutcome,
}

#[derive(Debug)]
pub enum KeyOutcome {
    Reserved { resource: Uuid, until: Timestamp },
    Answered { status: u16, body: Bytes },
    Released,
}

/// The fields are in the order of the SQL type's.
#[derive(sqlx::Type)]
#[sqlx(type_name = "apipay.key_write")]
pub(crate) struct KeyRow {
    pub id: Uuid,
    tenant_id: Uuid,
    fingerprint: Uuid,
    attempt: Uuid,
    resource: Option<Uuid>,
    locked_until: Option<Timestamp>,
    status: Option<i16>,
    body: Option<Vec<u8>>,
    intent_id: Option<Uuid>,
    lock_id: Option<i64>,
}

impl KeyRow {
    pub fn new(write: &KeyWrite, tenant_id: TenantId, keyring: &Keyring) -> Self {
        let IdempotencyClaim { id, fingerprint, attempt } = write.claim;
        let (reservation, answer) = match &write.outcome {
            KeyOutcome::Reserved { resource, until } => (Some((*resource, *until)), None),
            KeyOutcome::Answered { status, body } => {
                (None, Some((status.cast_signed(), keyring.seal(ANSWER, id, body))))
            }
            KeyOutcome::Released => (None, None),
        };
        let ((resource, locked_until), (status, body)) = (reservation.unzip(), answer.unzip());
        let tenant_id = tenant_id.uuid();
        Self {
            id,
            tenant_id,
            fingerprint,
            attempt,
            resource,
            locked_until,
            status,
            body,
            intent_id: None,
            lock_id: None,
        }
    }

    /// Makes it part of a payment's write, which may take it that the key is `unused`.
    pub fn along_with(self, intent_id: Uuid, unused: bool) -> Self {
        Self { intent_id: Some(intent_id), lock_id: unused.then(|| lock_id(self.id)), ..self }
    }
}

pub enum IdempotencyState {
    Unused,
    InUse,
    OtherRequest,
    Abandoned(Uuid),
    Answered { status: u16, body: Vec<u8> },
}

#[derive(sqlx::FromRow)]
struct Found {
    held: bool,
    fingerprint: Option<Uuid>,
    resource: Option<Uuid>,
    locked_until: Option<Timestamp>,
    status: Option<i16>,
    body: Option<Vec<u8>>,
}

impl TenantTx {
    /// Writes nothing. An unused or abandoned key is held by this transaction until it ends.
    pub async fn claim_idempotency_key(&mut self, claim: &IdempotencyClaim) -> Result<IdempotencyState> {
        self.note_key_held();
        let found: Found = sql::query_as("SELECT * FROM apipay.claim_idempotency_key($1, $2)")
            .bind(claim.id)
            .bind(lock_id(claim.id))
            .fetch_one(self.conn())
            .await?;
        Ok(match found {
            Found { fingerprint: Some(other), .. } if other != claim.fingerprint => IdempotencyState::OtherRequest,
            Found { status: Some(status), body: Some(body), .. } => IdempotencyState::Answered {
                status: status.try_into().map_err(StoreError::corrupt)?,
                body: self.keyring().open(ANSWER, claim.id, &body)?,
            },
            Found { held: false, .. } => IdempotencyState::InUse,
            Found { locked_until: Some(until), .. } if until > apipay_domain::now() => IdempotencyState::InUse,
            Found { resource: Some(resource), .. } => IdempotencyState::Abandoned(resource),
            Found { .. } => IdempotencyState::Unused,
        })
    }

    pub async fn write_idempotency_key(&mut self, write: &KeyWrite) -> Result<()> {
        let row = KeyRow::new(write, self.tenant_id(), self.keyring());
        sql::query("SELECT apipay.write_held_keys($1, '{}')").bind([row]).execute(self.conn()).await?;
        Ok(())
    }
}
