//! What a plugin meets during a trial, in place of a gateway and a database.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use apipay_runtime::{HttpRequest, HttpResponse, PluginCache, Transport, TransportError};
use async_trait::async_trait;
use tokio::sync::Mutex;
use url::Url;

use super::recording::{Answer, Exchange, ExpectedRequest, Texts, body_text};

/// A request as the gateway would get it.
#[derive(Clone)]
pub struct Sent {
    pub method: String,
    pub url: Url,
    pub headers: Texts,
    pub body: String,
}

impl Sent {
    pub fn is_for(&self, expected: &ExpectedRequest) -> bool {
        self.method.eq_ignore_ascii_case(&expected.method) && self.url.path() == expected.path
    }

    pub fn is_write(&self) -> bool {
        !matches!(self.method.as_str(), "GET" | "HEAD")
    }
}

impl fmt::Display for Sent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.method, self.url.path())
    }
}

/// From request number `from` on, counted from 0, the gateway gives only this. `None` is no answer.
#[derive(Clone)]
pub struct Outage {
    pub from: usize,
    pub answer: Option<Answer>,
}

/// Answers each request with the first unused exchange that has its method and path.
pub struct ScriptedGateway {
    unused: Mutex<Vec<Exchange>>,
    outage: Option<Outage>,
    pub sent: Mutex<Vec<Sent>>,
    /// One for each of `sent`.
    pub answers: Mutex<Vec<Option<Answer>>>,
}

impl ScriptedGateway {
    pub fn new(exchanges: Vec<Exchange>, outage: Option<Outage>) -> Self {
        Self { unused: Mutex::new(exchanges), outage, sent: Mutex::default(), answers: Mutex::default() }
    }
}

#[async_trait]
impl Transport for ScriptedGateway {
    async fn send(&self, request: HttpRequest) -> Result<HttpResponse, TransportError> {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let request = Sent {
            method: request.method.to_string(),
            headers: request.headers.iter().map(|(name, value)| (name.to_string(), text(value.as_bytes()))).collect(),
            body: text(&request.body),
            url: request.url,
        };
        let (mut sent, mut unused) = (self.sent.lock().await, self.unused.lock().await);
        sent.push(request.clone());

        let answer = match &self.outage {
            Some(outage) if sent.len() > outage.from => Ok(outage.answer.clone()),
            _ => {
                let position = unused.iter().position(|exchange| request.is_for(&exchange.request));
                let unrecorded = || TransportError::NotSent(format!("the recording has no answer to {request}"));
                position.map(|position| unused.remove(position).response).ok_or_else(unrecorded)
            }
        };
        self.answers.lock().await.push(answer.as_ref().ok().cloned().flatten());
        let answer = answer?.ok_or_else(|| TransportError::NoAnswer("timed out".to_owned()))?;
        Ok(HttpResponse {
            status: answer.status,
            headers: answer.headers.into_iter().map(|(name, value)| (name.to_ascii_lowercase(), value)).collect(),
            body: body_text(&answer.body).into_bytes(),
        })
    }
}

pub type CacheEntries = BTreeMap<String, Vec<u8>>;

/// A cache whose entries can be copied, so that every run of a trial starts alike.
pub struct OpenCache(pub Mutex<CacheEntries>);

#[async_trait]
impl PluginCache for OpenCache {
    async fn get(&self, key: &str) -> Option<Vec<u8>> {
        self.0.lock().await.get(key).cloned()
    }

    async fn set(&self, key: &str, value: Vec<u8>, _: Duration) {
        self.0.lock().await.insert(key.to_owned(), value);
    }

    async fn delete(&self, key: &str) {
        self.0.lock().await.remove(key);
    }
}
