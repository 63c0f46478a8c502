//! Reads a client certificate and its key from PEM, however the file was put together.

use std::sync::Arc;
use std::time::SystemTime;

use der::asn1::{AnyRef, GeneralizedTime, UtcTime};
use der::{Decode, Encode, Reader, SliceReader, Tag, Tagged};
use rustls::crypto::aws_lc_rs::sign::any_supported_type;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::sign::CertifiedKey;

const DASHES: &str = "-----";

/// Why a text is no client certificate. The messages complete the name of the field that held it, and quote none of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum CertificateError {
    /// It has no PEM block.
    #[error(
        "is not a PEM file. Convert a .p12 or .pfx file with: \
         openssl pkcs12 -in certificate.p12 -out certificate.pem -nodes (add -legacy if that fails)"
    )]
    NotPem,
    /// A block does not decode.
    #[error("is damaged or cut short: a block of it cannot be read")]
    Damaged,
    /// It has only a key.
    #[error("has no certificate: put the certificate and its private key in one file")]
    NoCertificate,
    /// It has only certificates.
    #[error("has no private key: put the certificate and its private key in one file")]
    NoKey,
    /// It is not clear which key is meant.
    #[error("has more than one private key: keep only the certificate's own")]
    SeveralKeys,
    /// The key needs a password.
    #[error(
        "has a private key that is encrypted. Take its password off with: openssl pkey -in locked.key -out open.key"
    )]
    EncryptedKey,
    /// TLS cannot sign with the key.
    #[error("has a private key that cannot be used: it must be RSA of 2048 to 8192 bits, ECDSA or Ed25519")]
    UnusableKey,
    /// No certificate has the key's public half.
    #[error("has a private key that does not match its certificate")]
    KeyMismatch,
}

/// A certificate with its private key. It has no `Debug`, so that no log can hold it.
pub struct ClientCertificate {
    /// When it becomes valid.
    pub not_before: SystemTime,
    /// When it expires.
    pub not_after: SystemTime,
    /// The certificate, and then each one's issuer as far as the file has them.
    pub(crate) offered: Arc<CertifiedKey>,
    /// All other certificates in the file.
    pub(crate) issuers: Vec<CertificateDer<'static>>,
}

impl ClientCertificate {
    /// Takes blocks in any order, with any line ends and any text between them.
    pub fn from_pem(text: &str) -> Result<Self, CertificateError> {
        let pem = with_markers_on_own_lines(text);
        if !pem.contains("-----BEGIN ") {
            return Err(CertificateError::NotPem);
        }
        if pem.contains("BEGIN ENCRYPTED PRIVATE KEY") || pem.contains("Proc-Type: 4,ENCRYPTED") {
            return Err(CertificateError::EncryptedKey);
        }
        let (certificates, mut keys) = (blocks::<CertificateDer>(&pem)?, blocks::<PrivateKeyDer>(&pem)?);
        let mut others = certificates
            .into_iter()
            .map(Parsed::new)
            .collect::<der::Result<Vec<_>>>()
            .or(Err(CertificateError::Damaged))?;
        let key = match (others.is_empty(), keys.pop()) {
            (true, _) => return Err(CertificateError::NoCertificate),
            (_, None) => return Err(CertificateError::NoKey),
            _ if !keys.is_empty() => return Err(CertificateError::SeveralKeys),
            (_, Some(key)) => any_supported_type(&key).or(Err(CertificateError::UnusableKey))?,
        };
        let public_key = key.public_key().ok_or(CertificateError::UnusableKey)?.to_vec();
        // A renewed certificate may have the key of the one before it.
        let own = others.extract_if(.., |one| one.public_key == public_key).max_by_key(|one| one.not_after);
        let Parsed { der, mut issuer, not_before, not_after, .. } = own.ok_or(CertificateError::KeyMismatch)?;

        let issuers = others.iter().map(|one| one.der.clone()).collect();
        let mut chain = vec![der];
        while let Some(next) = others.iter().position(|one| one.subject == issuer).map(|at| others.remove(at)) {
            chain.push(next.der);
            issuer = next.issuer;
        }
        Ok(Self { not_before, not_after, offered: Arc::new(CertifiedKey::new(chain, key)), issuers })
    }
}

/// Mends what editors and forms do to PEM: line ends that are lost or escaped, and a mark before `-----BEGIN`.
fn with_markers_on_own_lines(text: &str) -> String {
    let text = text.replace("\\r", "").replace("\\n", "\n");
    let piece = |piece: &str| match piece.starts_with("BEGIN ") || piece.starts_with("END ") {
        true => format!("\n{DASHES}{piece}{DASHES}\n"),
        false => piece.to_owned(),
    };
    text.split(DASHES).map(piece).collect()
}

fn blocks<T: PemObject>(pem: &str) -> Result<Vec<T>, CertificateError> {
    T::pem_slice_iter(pem.as_bytes()).collect::<Result<_, _>>().or(Err(CertificateError::Damaged))
}

/// What is needed of RFC 5280's `TBSCertificate`. Judging the rest is the server's business.
struct Parsed {
    der: CertificateDer<'static>,
    issuer: Vec<u8>,
    subject: Vec<u8>,
    public_key: Vec<u8>,
    not_before: SystemTime,
    not_after: SystemTime,
}

impl Parsed {
    fn new(der: CertificateDer<'static>) -> der::Result<Self> {
        let [signed, ..] = members::<3>(AnyRef::from_der(&der)?)?;
        let [_serial, _algorithm, issuer, validity, subject, public_key] = members(signed)?;
        let [not_before, not_after] = members(validity)?;
        let (issuer, subject, public_key) = (issuer.value().to_vec(), subject.value().to_vec(), encoded(public_key)?);
        let (not_before, not_after) = (time(not_before)?, time(not_after)?);
        Ok(Self { der, issuer, subject, public_key, not_before, not_after })
    }
}

/// The first members of a sequence, after the tagged version with which a certificate may begin.
fn members<const N: usize>(sequence: AnyRef<'_>) -> der::Result<[AnyRef<'_>; N]> {
    let mut reader = SliceReader::new(sequence.value())?;
    if Tag::peek(&reader)?.is_context_specific() {
        reader.decode::<AnyRef>()?;
    }
    let mut found = [AnyRef::NULL; N];
    for member in &mut found {
        *member = reader.decode()?;
    }
    Ok(found)
}

fn encoded(value: AnyRef<'_>) -> der::Result<Vec<u8>> {
    let mut bytes = vec![0; value.encoded_len()?.try_into()?];
    value.encode_to_slice(&mut bytes)?;
    Ok(bytes)
}

fn time(value: AnyRef<'_>) -> der::Result<SystemTime> {
    let since_epoch = match value.tag() {
        Tag::UtcTime => value.decode_as::<UtcTime>()?.to_unix_duration(),
        _ => value.decode_as::<GeneralizedTime>()?.to_unix_duration(),
    };
    Ok(SystemTime::UNIX_EPOCH + since_epoch)
}
