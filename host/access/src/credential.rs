//! The text of a key or token: a prefix, the id of its row, and 128 random bits.

use apipay_api_types::{Error, Result};
use apipay_types::{decode_uuid, encode_uuid};
use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier},
};
use moka::future::Cache;
use secrecy::{ExposeSecret, SecretString};
use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;
use uuid::Uuid;

use crate::auth_cache::CAPACITY;

/// The length of the id, and of the random part.
const PART: usize = 26;

/// A hash takes 19 MiB and a core for some tens of milliseconds.
static HASHING: Semaphore = Semaphore::const_new(2);

#[derive(Clone)]
pub struct Credential {
    id: Uuid,
    text: SecretString,
    digest: [u8; 32],
}

impl Credential {
    pub fn generate(prefix: &str, id: Uuid) -> Self {
        Self::new(id, &format!("{prefix}_{}{}", encode_uuid(id), random_text()))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let (_, body) = text.rsplit_once('_').filter(|(_, body)| body.len() == 2 * PART)?;
        Some(Self::new(decode_uuid(body.get(..PART)?)?, text))
    }

    fn new(id: Uuid, text: &str) -> Self {
        Self { id, text: text.into(), digest: Sha256::digest(text).into() }
    }

    pub fn id(&self) -> Uuid {
        self.id
    }

    pub fn expose(&self) -> &str {
        self.text.expose_secret()
    }

    /// What lists show, so that a person can tell which is which.
    pub fn last4(&self) -> String {
        self.expose()[self.expose().len() - 4..].to_owned()
    }

    pub fn checksum(&self) -> i32 {
        let [a, b, c, d, ..] = self.digest;
        i32::from_be_bytes([a, b, c, d])
    }

    pub async fn hash(&self) -> Result<String> {
        let text = self.text.clone();
        let hash = with_argon2(move |argon2| argon2.hash_password(text.expose_secret().as_bytes())).await?;
        Ok(hash.map_err(|error| Error::internal(error.to_string()))?.to_string())
    }
}

/// Hashes each genuine credential once, and one wrong guess in four billion.
pub struct Verifier(Cache<[u8; 32], bool>);

impl Verifier {
    pub fn new() -> Self {
        Self(Cache::new(CAPACITY))
    }

    pub async fn verify(&self, credential: &Credential, checksum: i32, hash: &str) -> Result<bool> {
        if credential.checksum() != checksum {
            return Ok(false);
        }
        let verify = async {
            let (text, hash) = (credential.text.clone(), hash.to_owned());
            with_argon2(move |argon2| argon2.verify_password(text.expose_secret().as_bytes(), hash.as_str()).is_ok())
                .await
        };
        Ok(self.0.try_get_with(credential.digest, verify).await?)
    }
}

/// 128 random bits, in 26 letters and digits.
pub fn random_text() -> String {
    encode_uuid(Uuid::from_u128(rand::random()))
}

async fn with_argon2<T: Send + 'static>(work: impl FnOnce(Argon2<'static>) -> T + Send + 'static) -> Result<T> {
    let turn = HASHING.acquire().await.map_err(Error::internal)?;
    metrics::counter!("apipay_credential_hashes_total").increment(1);
    let hashing = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        work(Argon2::default())
    });
    hashing.await.map_err(Error::internal)
}
