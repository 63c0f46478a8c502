//! The secrets in the links that a buyer's browser is given.

use data_encoding::HEXLOWER;
use subtle::ConstantTimeEq;

/// 128 random bits that are safe in a URL.
pub fn random_token() -> String {
    HEXLOWER.encode(&rand::random::<[u8; 16]>())
}

pub fn same_secret(given: &str, stored: &str) -> bool {
    given.as_bytes().ct_eq(stored.as_bytes()).into()
}
