//! Stands in for the hub's webhook route, on a loopback port.

use std::collections::HashMap;
use std::net::Ipv4Addr;
use std::sync::Arc;

use anyhow::{Context, Result};
use apipay_gateway::Webhook;
use apipay_types::Clock;
use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, Uri};
use tokio::net::TcpListener;
use tokio::sync::Mutex;
use tokio::task::JoinHandle;

type Received = Arc<Mutex<HashMap<String, Vec<Webhook>>>>;

pub struct Inbox {
    origin: String,
    received: Received,
    server: JoinHandle<std::io::Result<()>>,
}

impl Inbox {
    pub async fn open() -> Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.context("cannot listen for webhooks")?;
        let (origin, received) = (format!("http://{}", listener.local_addr()?), Received::default());
        let routes = Router::new().fallback(receive).with_state(received.clone());
        Ok(Self { origin, received, server: tokio::spawn(axum::serve(listener, routes).into_future()) })
    }

    pub fn url_of(&self, account_id: &str) -> String {
        format!("{}/{account_id}", self.origin)
    }

    pub async fn take(&self, account_id: &str) -> Vec<Webhook> {
        self.received.lock().await.remove(account_id).unwrap_or_default()
    }
}

impl Drop for Inbox {
    fn drop(&mut self) {
        self.server.abort();
    }
}

async fn receive(State(received): State<Received>, uri: Uri, headers: HeaderMap, body: Bytes) {
    let path = uri.path().trim_start_matches('/');
    let (account_id, suffix) = path.split_at(path.find('/').unwrap_or(path.len()));
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let webhook = Webhook {
        headers: headers.iter().map(|(name, value)| (name.to_string(), text(value.as_bytes()))).collect(),
        query: url::form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes()).into_owned().collect(),
        body: body.into(),
        // A simulator signs with the real time, wherever its clock stands.
        received_at: Clock::default().now(),
        suffix: (!suffix.is_empty()).then(|| suffix.to_owned()),
    };
    received.lock().await.entry(account_id.to_owned()).or_default().push(webhook);
}
