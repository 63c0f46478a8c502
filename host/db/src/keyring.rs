//! Envelope encryption with AES-256-GCM.
//!
//! A sealed value is `format (1) | master key id (4) | salt (24) | wrapped data key (48) | ciphertext`. The data key
//! is random, and the key that wraps it is HMAC-SHA256(master key, salt). Each AES key thus encrypts one message,
//! which makes a fixed nonce safe and frees a master key from GCM's limit of 2^32 random nonces.

use aes_gcm::aead::{Aead, Payload};
use aes_gcm::{Aes256Gcm, KeyInit, Nonce};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hmac::{Hmac, Mac};
use secrecy::SecretString;
use sha2::Sha256;
use uuid::Uuid;

const FORMAT: u8 = 1;
const PREFIX_LEN: usize = 5;
const SALT_LEN: usize = 24;
const WRAPPED_LEN: usize = 48;

type KeyBytes = [u8; 32];
/// The format and the master key's id.
type Prefix = [u8; PREFIX_LEN];

#[derive(Debug, thiserror::Error, PartialEq, Eq)]
pub enum KeyringError {
    #[error("no master key is given; make one with `openssl rand -base64 32`")]
    NoKey,
    #[error("master key number {0} is not 32 bytes in base64 or hex; make one with `openssl rand -base64 32`")]
    MalformedKey(usize),
    #[error("it is sealed under master key {0}, which APIPAY_MASTER_KEY does not hold")]
    UnknownKey(String),
    #[error("it is damaged, or belongs to another row")]
    Damaged,
}

#[derive(Clone)]
struct MasterKey {
    prefix: Prefix,
    mac: Hmac<Sha256>,
}

/// The master keys. The newest seals; any of them opens.
#[derive(Clone)]
pub struct Keyring {
    newest: MasterKey,
    older: Vec<MasterKey>,
}

impl Keyring {
    /// Reads keys separated by commas or white space, the newest first.
    pub fn parse(text: &str) -> Result<Self, KeyringError> {
        let words = text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
        let mut keys = words.zip(1..).map(|(word, n)| MasterKey::parse(word).ok_or(KeyringError::MalformedKey(n)));
        Ok(Self { newest: keys.next().ok_or(KeyringError::NoKey)??, older: keys.collect::<Result<_, _>>()? })
    }

    pub fn generate_key() -> SecretString {
        STANDARD.encode(rand::random::<KeyBytes>()).into()
    }

    /// Encrypts `plain` so that it opens only for the same `purpose` (say, a column's name) and `row`.
    pub fn seal(&self, purpose: &str, row: Uuid, plain: impl AsRef<[u8]>) -> Vec<u8> {
        let data_key: KeyBytes = rand::random();
        self.newest.envelope(&data_key, &encrypt(&data_key, plain.as_ref(), &binding(purpose, row)))
    }

    pub fn open(&self, purpose: &str, row: Uuid, sealed: &[u8]) -> Result<Vec<u8>, KeyringError> {
        let (data_key, ciphertext) = self.unwrap_data_key(sealed)?;
        decrypt(&data_key, ciphertext, &binding(purpose, row))
    }

    /// The same value under the newest master key. The data itself is not decrypted.
    pub fn rewrap(&self, sealed: &[u8]) -> Result<Vec<u8>, KeyringError> {
        let (data_key, ciphertext) = self.unwrap_data_key(sealed)?;
        Ok(self.newest.envelope(&data_key, ciphertext))
    }

    /// A key for something that may be lost when the newest master key changes, such as a cache.
    pub fn derive_key(&self, purpose: &str) -> [u8; 32] {
        derive(&self.newest.mac, format!("key for {purpose}").as_bytes())
    }

    /// The bytes that start every value under the newest master key.
    pub fn newest_prefix(&self) -> &[u8] {
        &self.newest.prefix
    }

    /// Whether values that start with `prefix` can be opened.
    pub fn holds(&self, prefix: &[u8]) -> bool {
        self.keys().any(|key| key.prefix == prefix)
    }

    fn keys(&self) -> impl Iterator<Item = &MasterKey> {
        std::iter::once(&self.newest).chain(&self.older)
    }

    fn unwrap_data_key<'a>(&self, sealed: &'a [u8]) -> Result<(KeyBytes, &'a [u8]), KeyringError> {
        let (prefix, rest) = sealed.split_first_chunk::<PREFIX_LEN>().ok_or(KeyringError::Damaged)?;
        let (salt, rest) = rest.split_at_checked(SALT_LEN).ok_or(KeyringError::Damaged)?;
        let (wrapped, ciphertext) = rest.split_at_checked(WRAPPED_LEN).ok_or(KeyringError::Damaged)?;
        let master = self.keys().find(|key| key.prefix == *prefix);
        let master = master.ok_or_else(|| KeyringError::UnknownKey(key_id(prefix)))?;
        let data_key = decrypt(&derive(&master.mac, salt), wrapped, prefix)?;
        Ok((data_key.try_into().map_err(|_| KeyringError::Damaged)?, ciphertext))
    }
}

impl std::fmt::Debug for Keyring {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.keys().map(|key| key_id(&key.prefix))).finish()
    }
}

impl MasterKey {
    fn parse(text: &str) -> Option<Self> {
        let key: KeyBytes = hex::decode(text).or_else(|_| STANDARD.decode(text)).ok()?.try_into().ok()?;
        let mac = <Hmac<Sha256> as KeyInit>::new_from_slice(&key).ok()?;
        let [a, b, c, d, ..] = derive(&mac, b"key id");
        Some(Self { prefix: [FORMAT, a, b, c, d], mac })
    }

    fn envelope(&self, data_key: &KeyBytes, ciphertext: &[u8]) -> Vec<u8> {
        let salt: [u8; SALT_LEN] = rand::random();
        let wrapped = encrypt(&derive(&self.mac, &salt), data_key, &self.prefix);
        [self.prefix.as_slice(), &salt, &wrapped, ciphertext].concat()
    }
}

fn key_id(prefix: &Prefix) -> String {
    hex::encode(&prefix[1..])
}

fn derive(master: &Hmac<Sha256>, input: &[u8]) -> KeyBytes {
    master.clone().chain_update(input).finalize().into_bytes().into()
}

fn binding(purpose: &str, row: Uuid) -> Vec<u8> {
    [row.as_bytes(), purpose.as_bytes()].concat()
}

fn encrypt(key: &KeyBytes, msg: &[u8], aad: &[u8]) -> Vec<u8> {
    Aes256Gcm::new(key.into()).encrypt(&Nonce::default(), Payload { msg, aad }).expect("GCM takes up to 64 GiB")
}

fn decrypt(key: &KeyBytes, msg: &[u8], aad: &[u8]) -> Result<Vec<u8>, KeyringError> {
    Aes256Gcm::new(key.into()).decrypt(&Nonce::default(), Payload { msg, aad }).map_err(|_| KeyringError::Damaged)
}
