//! Reading columns as domain values.

use std::{fmt::Display, str::FromStr};

use apipay_types::Money;
use serde::{Serialize, de::DeserializeOwned};
use uuid::Uuid;

use crate::{
    Keyring, Result, StoreError,
    compression::{compress, decompress},
};

const CALL_BODY: &str = "gateway_calls.body";

pub fn parse<T: FromStr<Err: Display>>(text: &str) -> Result<T> {
    text.parse().map_err(|error| StoreError::corrupt(format_args!("{text:?}: {error}")))
}

pub fn money(minor: i64, currency: &str) -> Result<Money> {
    Ok(Money { amount: minor.try_into().map_err(StoreError::corrupt)?, currency: parse(currency)? })
}

impl Keyring {
    pub fn seal_json(&self, purpose: &str, row: Uuid, value: &impl Serialize) -> Result<Vec<u8>> {
        Ok(self.seal(purpose, row, &serde_json::to_vec(value)?))
    }

    pub fn open_json<T: DeserializeOwned>(&self, purpose: &str, row: Uuid, sealed: &[u8]) -> Result<T> {
        Ok(serde_json::from_slice(&self.open(purpose, row, sealed)?)?)
    }

    /// The record of a plugin's call.
    pub fn seal_call(&self, id: Uuid, json: &[u8]) -> Vec<u8> {
        self.seal(CALL_BODY, id, compress(json))
    }

    pub fn open_call(&self, id: Uuid, sealed: &[u8]) -> Result<String> {
        decompress(&self.open(CALL_BODY, id, sealed)?)
    }
}
