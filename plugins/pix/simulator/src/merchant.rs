//! What the bank gives a merchant who signs up.

use apipay_simulator_kit::{Gateway, Profile, Simulator, Way};
use rcgen::PublicKeyData;
use sha2::{Digest, Sha256};

use crate::authority::{Authority, client_key};
use crate::dialect::Dialect;
use crate::tls;

/// Known by the client id.
#[derive(Clone, Copy)]
pub struct Merchant<'a>(pub &'a str);

impl Merchant<'_> {
    fn derived(self, what: &str) -> [u8; 16] {
        let digest = Sha256::digest(format!("{what} {}", self.0));
        std::array::from_fn(|index| digest[index])
    }

    pub fn secret(self) -> String {
        format!("Client_Secret_{}", hex::encode(self.derived("secret")))
    }

    pub fn pix_key(self) -> String {
        uuid::Builder::from_random_bytes(self.derived("key")).into_uuid().to_string()
    }

    pub fn owns(self, public_key: &[u8]) -> bool {
        client_key(self.0).is_ok_and(|key| key.subject_public_key_info() == public_key)
    }

    pub fn sign_up<G: Gateway>(self, simulator: &Simulator<G>, bank: Dialect) -> Profile {
        simulator.serve_over_tls(tls::serve);
        let bundle = Authority::new().and_then(|authority| authority.client_bundle(self.0));
        let bundle = bundle.expect("a fixed key can sign a certificate of fixed form");
        let settings = [
            ("bank", if bank == Dialect::Efi { "efi" } else { "inter" }),
            ("pix_key", &self.pix_key()),
            ("client_id", self.0),
            ("client_secret", &self.secret()),
            ("client_certificate", &bundle),
        ];
        Profile::new("pix", self.0, &settings).needing_webhook_url().way(Way::page("BRL", 2590).method("pix", &[]))
    }
}
