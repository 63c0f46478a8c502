//! The RSA signature on an event.

use apipay_plugin_sdk::{Account, SettingError, Webhook};
use data_encoding::BASE64;
use rsa::PublicKey;
use rsa::pkcs8::DecodePublicKey;
use rsa::sha2::Sha256;

use crate::WEBHOOK_PUBLIC_KEY;

pub struct Key(PublicKey);

impl Key {
    /// None if the account has no key.
    pub fn of(account: &Account) -> Result<Option<Self>, SettingError> {
        let fault = || SettingError::new(WEBHOOK_PUBLIC_KEY, "is not an RSA key that starts with BEGIN PUBLIC KEY");
        account.setting(WEBHOOK_PUBLIC_KEY).map(|pasted| Self::parse(pasted).ok_or_else(fault)).transpose()
    }

    /// The key is copied out of JSON and into a field of one line, so its line ends may be `\n` spelled out, or gone.
    fn parse(pasted: &str) -> Option<Self> {
        let noise = ["-----BEGIN PUBLIC KEY-----", "-----END PUBLIC KEY-----", "\\n", "\\r", "\""];
        let bare = noise.iter().fold(pasted.to_owned(), |text, noise| text.replace(noise, ""));
        let der = BASE64.decode(bare.split_whitespace().collect::<String>().as_bytes()).ok()?;
        PublicKey::from_public_key_der(&der).ok().map(Self)
    }

    /// `Digest` is the base64 of a PKCS #1 v1.5 signature, with SHA-256, of the raw body.
    pub fn verify(&self, webhook: &Webhook) -> Result<(), &'static str> {
        let header = webhook.header("digest").ok_or("there is no Digest header")?;
        let signature = BASE64.decode(header.trim().as_bytes()).map_err(|_| "the Digest header is not base64")?;
        let verified = self.0.pkcs1v15_verify::<Sha256>(&webhook.body, &signature);
        verified.map_err(|_| "the signature does not match this account's webhook_public_key")
    }
}
