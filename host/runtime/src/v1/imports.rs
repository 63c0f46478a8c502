//! The imports, forwarded to the session. A fault becomes a trap, which ends the guest.

use std::time::Duration;

use apipay_gateway::Advice;
use wasmtime::Result;

use super::bindings::apipay::gateway::{annotations, cache, clock, http, log, manifest, random, secrets, types};
use crate::{
    HttpResponse, LogLevel, TransportError,
    session::{Algorithm, Escaping, HeaderValue, KeyFormat, Part, Request, SecretError, Session},
};

impl types::Host for Session {}

impl manifest::Host for Session {}

impl http::Host for Session {
    async fn send(&mut self, request: http::Request) -> Result<Result<http::Response, http::HttpError>> {
        let http::Request { method, url, headers, body } = request;
        let header = |(name, value)| match value {
            http::HeaderValue::Plain(value) => (name, HeaderValue::Plain(parts(value))),
            http::HeaderValue::Basic(value) => (name, HeaderValue::Basic(parts(value))),
        };
        let request = Request { method, url, headers: headers.into_iter().map(header).collect(), body: parts(body) };
        let answer = Session::send(self, request).await?.map_err(Into::into);
        Ok(answer.map(|HttpResponse { status, headers, body }| http::Response { status, headers, body }))
    }
}

impl secrets::Host for Session {
    fn hmac(
        &mut self,
        algorithm: secrets::Algorithm,
        key: String,
        format: secrets::KeyFormat,
        message: Vec<u8>,
    ) -> Result<Result<Vec<u8>, secrets::SecretError>> {
        Ok(Session::hmac(self, algorithm.into(), &key, format.into(), &message)?.map_err(Into::into))
    }

    fn digest(
        &mut self,
        algorithm: secrets::Algorithm,
        message: Vec<secrets::Part>,
    ) -> Result<Result<Vec<u8>, secrets::SecretError>> {
        Ok(Session::digest(self, algorithm.into(), &parts(message))?.map_err(Into::into))
    }
}

impl cache::Host for Session {
    async fn get(&mut self, key: String) -> Result<Option<Vec<u8>>> {
        Ok(self.cache_get(key).await?)
    }

    async fn set(&mut self, key: String, value: Vec<u8>, ttl_seconds: u32) -> Result<()> {
        Ok(self.cache_set(&key, value, Duration::from_secs(ttl_seconds.into())).await?)
    }

    async fn delete(&mut self, key: String) -> Result<()> {
        Ok(self.cache_delete(&key).await?)
    }
}

impl log::Host for Session {
    fn write(&mut self, level: log::Level, message: String) -> Result<()> {
        Ok(self.log(level.into(), &message)?)
    }
}

impl clock::Host for Session {
    fn now(&mut self) -> Result<u64> {
        Ok(Session::now(self)?)
    }

    async fn sleep(&mut self, milliseconds: u32) -> Result<()> {
        Ok(Session::sleep(self, Duration::from_millis(milliseconds.into())).await?)
    }
}

impl random::Host for Session {
    fn bytes(&mut self, length: u32) -> Result<Vec<u8>> {
        Ok(self.random(length)?)
    }
}

impl annotations::Host for Session {
    fn decline(
        &mut self,
        charge_reference: Option<String>,
        advice: Option<annotations::Advice>,
        network_code: Option<String>,
    ) -> Result<()> {
        Ok(self.annotations.decline(charge_reference, advice.map(Into::into), network_code.as_deref())?)
    }
}

fn parts(parts: Vec<secrets::Part>) -> Vec<Part> {
    let part = |part| match part {
        secrets::Part::Literal(bytes) => Part::Literal(bytes),
        secrets::Part::Secret(secrets::SecretRef { name, escaping }) => {
            Part::Secret { name, escaping: escaping.into() }
        }
    };
    parts.into_iter().map(part).collect()
}

/// Converts enums whose cases have the same names and contents on both sides.
macro_rules! same_cases {
    ($($from:ty => $to:ty { $($case:ident $(($inner:ident))?),* })*) => {$(
        impl From<$from> for $to {
            fn from(value: $from) -> Self {
                type Source = $from;
                match value { $(Source::$case $(($inner))? => Self::$case $(($inner))?),* }
            }
        }
    )*};
}

same_cases! {
    secrets::Escaping => Escaping { None, Json, Form }
    secrets::Algorithm => Algorithm { Sha1, Sha256, Sha512 }
    secrets::KeyFormat => KeyFormat { Text, Hex, Base64 }
    annotations::Advice => Advice { Never, BuyerAction, Later, Elsewhere }
    log::Level => LogLevel { Debug, Info, Warn, Error }
    SecretError => secrets::SecretError { NotSet(name), Denied(reason), Malformed(reason) }
    TransportError => http::HttpError { Denied(reason), NotSent(reason), NoAnswer(reason) }
}
