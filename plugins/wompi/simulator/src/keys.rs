//! An account's credentials, and which of them each route takes.

use apipay_simulator_kit::Account;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use sha2::{Digest, Sha256};

use crate::Wompi;
use crate::error::{Error, Result};

#[derive(Clone, Copy)]
pub struct Keys<'a> {
    /// `test` or `prod`.
    pub environment: &'a str,
    pub ending: &'a str,
}

impl<'a> Keys<'a> {
    /// From a key of this kind: `pub` or `prv`.
    pub fn parse(key: &'a str, kind: &str) -> Option<Self> {
        let (environment, ending) = key.strip_prefix(kind)?.strip_prefix('_')?.split_once('_')?;
        matches!(environment, "test" | "prod").then_some(Self { environment, ending })
    }

    pub fn of(account: &'a Account<Wompi>) -> Self {
        Self::parse(account.credential(), "prv").unwrap_or(Self { environment: "test", ending: "" })
    }

    pub fn public(self) -> String {
        format!("pub_{}_{}", self.environment, self.ending)
    }

    pub fn private(self) -> String {
        format!("prv_{}_{}", self.environment, self.ending)
    }

    pub fn integrity_secret(self) -> String {
        format!("{}_integrity_{}", self.environment, self.ending)
    }

    pub fn events_secret(self) -> String {
        format!("{}_events_{}", self.environment, self.ending)
    }

    /// `expiry` is empty if none was sent.
    pub fn integrity(self, reference: &str, amount_in_cents: u64, currency: &str, expiry: &str) -> String {
        sha256(&format!("{reference}{amount_in_cents}{currency}{expiry}{}", self.integrity_secret()))
    }
}

pub fn sha256(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}

/// The private key of the account that is calling.
pub fn authenticate(request: &Parts) -> Result<String> {
    let header = |name: &str| request.headers.get(name)?.to_str().ok();
    let bearer = header(AUTHORIZATION.as_str()).and_then(|value| value.strip_prefix("Bearer ")).unwrap_or_default();
    let keys = match request.uri.path() {
        "/v1/merchants/info" => header("x-merchant-public-key").and_then(|key| Keys::parse(key, "pub")),
        "/v1/tokens/cards" | "/v1/pse/financial_institutions" => Keys::parse(bearer, "pub"),
        path if path.starts_with("/v1/transactions/") && bearer.starts_with("pub_") => return Err(Error::not_found()),
        _ => Keys::parse(bearer, "prv"),
    };
    keys.map(Keys::private).ok_or_else(Error::unauthorized)
}
