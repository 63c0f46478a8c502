//! How a plugin's requests travel, once the host has checked them and filled in their secrets.

use std::time::Duration;

use apipay_egress::{BodyLimit, Cause, Identity};
use async_trait::async_trait;
use http::{HeaderMap, Method};
use url::Url;

#[async_trait]
pub trait Transport: Send + Sync {
    async fn send(&self, request: HttpRequest) -> Result<HttpResponse, TransportError>;
}

/// It holds secrets in clear, which is why it cannot be printed.
#[derive(Clone, PartialEq, Eq)]
pub struct HttpRequest {
    pub method: Method,
    pub url: Url,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
    pub timeout: Duration,
    pub max_response_bytes: usize,
    /// The client certificate to offer, and the account whose connections carry it.
    pub identity: Option<Identity>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HttpResponse {
    pub status: u16,
    pub headers: Vec<(String, String)>,
    pub body: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TransportError {
    /// The host refused to send it.
    #[error("{0}")]
    Denied(String),
    /// No byte of it reached the gateway.
    #[error("{0}")]
    NotSent(String),
    /// It may have arrived.
    #[error("{0}")]
    NoAnswer(String),
}

/// Denies every request.
pub struct NoNetwork;

#[async_trait]
impl Transport for NoNetwork {
    async fn send(&self, _request: HttpRequest) -> Result<HttpResponse, TransportError> {
        Err(TransportError::Denied("there is no network here".into()))
    }
}

#[async_trait]
impl Transport for apipay_egress::Client {
    async fn send(&self, request: HttpRequest) -> Result<HttpResponse, TransportError> {
        let HttpRequest { method, url, headers, body, timeout, max_response_bytes, identity } = request;
        let body_limit = BodyLimit::Refuse(max_response_bytes);
        let request = apipay_egress::Request { method, url, headers, body: body.into(), timeout, body_limit };
        let answer = match &identity {
            Some(identity) => self.send_as(identity, request).await,
            None => apipay_egress::Client::send(self, request).await,
        };
        let response = answer.map_err(|error| match error.cause {
            _ if error.may_have_left => TransportError::NoAnswer(error.to_string()),
            Cause::Blocked | Cause::Invalid => TransportError::Denied(error.to_string()),
            _ => TransportError::NotSent(error.to_string()),
        })?;
        let headers = response.headers.iter();
        Ok(HttpResponse {
            status: response.status.as_u16(),
            headers: headers
                .map(|(name, value)| (name.to_string(), String::from_utf8_lossy(value.as_bytes()).into_owned()))
                .collect(),
            body: response.body.into(),
        })
    }
}
