//! The simulated bank's certificate authority.
//!
//! Its keys follow from their names, so a certificate outlasts a restart. Anyone can work them out: they guard nothing.

use chrono::{Datelike, Utc};
use rcgen::{
    BasicConstraints, Certificate, CertificateParams, CertifiedIssuer, DnType, Error, ExtendedKeyUsagePurpose, IsCa,
    KeyPair, KeyUsagePurpose, date_time_ymd,
};
use sha2::{Digest, Sha256};

const NAME: &str = "ApiPay Pix simulator";

/// The DER of a PKCS #8 document for P-256, up to the 32 bytes of its private key.
const P256_DOCUMENT: [u8; 35] = [
    0x30, 0x41, 0x02, 0x01, 0x00, 0x30, 0x13, 0x06, 0x07, 0x2a, 0x86, 0x48, 0xce, 0x3d, 0x02, 0x01, 0x06, 0x08, 0x2a,
    0x86, 0x48, 0xce, 0x3d, 0x03, 0x01, 0x07, 0x04, 0x27, 0x30, 0x25, 0x02, 0x01, 0x01, 0x04, 0x20,
];

fn derived_key(name: &str) -> Result<KeyPair, Error> {
    let mut scalar = Sha256::digest(name);
    // Keeps it below the order of the curve.
    scalar[0] &= 0x7f;
    KeyPair::try_from([P256_DOCUMENT.as_slice(), &scalar].concat())
}

pub fn client_key(client_id: &str) -> Result<KeyPair, Error> {
    derived_key(&format!("client {client_id}"))
}

fn named(name: &str, mut params: CertificateParams) -> CertificateParams {
    params.distinguished_name.push(DnType::CommonName, name);
    params
}

pub struct Authority(CertifiedIssuer<'static, KeyPair>);

impl Authority {
    pub fn new() -> Result<Self, Error> {
        let mut params = named(NAME, CertificateParams::default());
        params.is_ca = IsCa::Ca(BasicConstraints::Constrained(0));
        params.key_usages = vec![KeyUsagePurpose::KeyCertSign];
        CertifiedIssuer::self_signed(params, derived_key(NAME)?).map(Self)
    }

    pub fn certificate(&self) -> &Certificate {
        self.0.as_ref()
    }

    pub fn server(&self) -> Result<(Certificate, KeyPair), Error> {
        let mut params = named("127.0.0.1", CertificateParams::new(["127.0.0.1".into(), "localhost".into()])?);
        // macOS refuses a server's certificate that lasts over 825 days.
        let year = Utc::now().year();
        (params.not_before, params.not_after) = (date_time_ymd(year - 1, 12, 1), date_time_ymd(year + 2, 1, 1));
        let key = KeyPair::generate()?;
        Ok((self.sign(params, ExtendedKeyUsagePurpose::ServerAuth, &key)?, key))
    }

    /// The account's certificate, this authority's, and the account's key, in PEM.
    pub fn client_bundle(&self, client_id: &str) -> Result<String, Error> {
        let key = client_key(client_id)?;
        let params = named(client_id, CertificateParams::default());
        let certificate = self.sign(params, ExtendedKeyUsagePurpose::ClientAuth, &key)?;
        Ok([certificate.pem(), self.0.pem(), key.serialize_pem()].concat())
    }

    fn sign(
        &self,
        mut params: CertificateParams,
        purpose: ExtendedKeyUsagePurpose,
        key: &KeyPair,
    ) -> Result<Certificate, Error> {
        params.key_usages = vec![KeyUsagePurpose::DigitalSignature];
        params.extended_key_usages = vec![purpose];
        params.use_authority_key_identifier_extension = true;
        params.signed_by(key, &self.0)
    }
}
