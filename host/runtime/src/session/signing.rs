//! HMACs and digests over secrets that the plugin cannot see.

use apipay_gateway::SecretUse;
use base64::{Engine as _, engine::general_purpose::STANDARD_PAD_INDIFFERENT};
use hmac::{EagerHash, Hmac, KeyInit, Mac};
use sha1::Sha1;
use sha2::{Digest, Sha256, Sha512};

use super::{
    Grant, Part, SecretError, Session,
    secrets::{Destination, with_placeholders},
};
use crate::{Fault, Payload, Signature};

#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Algorithm {
    Sha1,
    Sha256,
    Sha512,
}

#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum KeyFormat {
    Text,
    Hex,
    Base64,
}

type Signed = Result<Vec<u8>, SecretError>;

impl Session {
    pub(crate) fn hmac(
        &mut self,
        algorithm: Algorithm,
        key: &str,
        format: KeyFormat,
        message: &[u8],
    ) -> Result<Signed, Fault> {
        self.count_host_call()?;
        let to = Destination { secret_use: SecretUse::Hmac, origin: None };
        let secret = match self.secret_grant().and_then(|grant| grant.reveal(key, &to)) {
            Ok(secret) => secret,
            Err(error) => return Ok(Err(error)),
        };
        let output = format.decode(secret).and_then(|key| algorithm.hmac(&key, message));
        let asked = format!("hmac-{algorithm} keyed with `{key}` as {format}, of {}", fingerprint(message));
        let malformed = || SecretError::Malformed(format!("the secret `{key}` is not {format}: enter it again"));
        Ok(self.record_signature(asked, output).ok_or_else(malformed))
    }

    pub(crate) fn digest(&mut self, algorithm: Algorithm, message: &[Part]) -> Result<Signed, Fault> {
        self.count_host_call()?;
        let shown = with_placeholders(message);
        if message.iter().all(|part| matches!(part, Part::Literal(_))) {
            return Ok(Ok(algorithm.digest(&shown)));
        }
        let to = Destination { secret_use: SecretUse::Digest, origin: None };
        let filled = self.secret_grant().and_then(|grant| grant.fill(message, &to, self.limits.result_bytes));
        let asked = format!("{algorithm} of {}", fingerprint(&shown));
        Ok(filled.map(|filled| self.record_signature(asked, Some(algorithm.digest(&filled))).unwrap_or_default()))
    }

    fn secret_grant(&self) -> Result<&Grant, SecretError> {
        let reason = "`describe`, `capabilities` and `identify-webhook` cannot use secrets";
        self.grant.as_ref().ok_or_else(|| SecretError::Denied(reason.into()))
    }

    /// In a replay the recorded output wins, since the one computed here is keyed with a stand-in.
    fn record_signature(&mut self, asked: String, computed: Option<Vec<u8>>) -> Option<Vec<u8>> {
        let recorded = self.tape.as_ref().and_then(|tape| tape.signature(&asked, self.recording.signatures.len()));
        let output = recorded.map_or(computed, |signature| signature.output.as_ref().map(Payload::to_bytes));
        self.recording.signatures.push(Signature { asked, output: output.as_deref().map(Payload::exact) });
        output
    }
}

/// Taken after masking, because a replay sees only the masked message.
fn fingerprint(message: &[u8]) -> String {
    let hash = Sha256::digest(Payload::masked(message).to_bytes());
    format!("{} bytes that hash to {}", message.len(), hex::encode(&hash[..16]))
}

impl KeyFormat {
    fn decode(self, secret: &str) -> Option<Vec<u8>> {
        match self {
            Self::Text => Some(secret.into()),
            Self::Hex => hex::decode(secret).ok(),
            Self::Base64 => STANDARD_PAD_INDIFFERENT.decode(secret).ok(),
        }
    }
}

impl Algorithm {
    fn digest(self, message: &[u8]) -> Vec<u8> {
        match self {
            Self::Sha1 => Sha1::digest(message).to_vec(),
            Self::Sha256 => Sha256::digest(message).to_vec(),
            Self::Sha512 => Sha512::digest(message).to_vec(),
        }
    }

    fn hmac(self, key: &[u8], message: &[u8]) -> Option<Vec<u8>> {
        match self {
            Self::Sha1 => hmac_with::<Sha1>(key, message),
            Self::Sha256 => hmac_with::<Sha256>(key, message),
            Self::Sha512 => hmac_with::<Sha512>(key, message),
        }
    }
}

fn hmac_with<H: EagerHash>(key: &[u8], message: &[u8]) -> Option<Vec<u8>> {
    Some(Hmac::<H>::new_from_slice(key).ok()?.chain_update(message).finalize().into_bytes().to_vec())
}
