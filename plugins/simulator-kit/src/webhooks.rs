//! Sends one account's webhooks, and keeps each so that it can be delivered later, again or out of order.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use chrono::{DateTime, Utc};
use futures_util::future::join_all;
use serde::{Deserialize, Serialize};
use tokio::task::JoinHandle;
use url::Url;

use crate::lock;

type Sign = fn(&Webhook, &str, DateTime<Utc>) -> Vec<(&'static str, String)>;

tokio::task_local! {
    static STARTED: RefCell<Vec<JoinHandle<()>>>;
}

/// Runs `work`, and also returns the deliveries that it started.
pub(crate) async fn watch<T>(work: impl Future<Output = T>) -> (T, Vec<JoinHandle<()>>) {
    STARTED.scope(RefCell::default(), async { (work.await, STARTED.with(RefCell::take)) }).await
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Webhook {
    /// The gateway's name for the event.
    pub kind: String,
    /// Where it goes, if not to the account's registered endpoint.
    pub url: Option<String>,
    /// Added to the URL's query.
    pub query: Vec<(String, String)>,
    pub body: String,
}

/// What a merchant enters in the gateway's dashboard. What is left out stays as it was.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Endpoint {
    pub url: Option<String>,
    pub secret: Option<String>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Switches {
    /// Keeps new webhooks back. One that is never asked for afterwards is lost.
    hold: bool,
    /// Extra copies, sent at the same instant.
    duplicates: u8,
    wrong_secret: bool,
}

#[derive(Clone, Serialize)]
pub(crate) struct Kept {
    id: usize,
    #[serde(flatten)]
    webhook: Webhook,
    attempts: Vec<Attempt>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Attempt {
    headers: BTreeMap<&'static str, String>,
    /// None if no answer came.
    status: Option<u16>,
    /// The receiver's body, or why there is none.
    answer: String,
}

#[derive(Default)]
struct Outbox {
    url: Option<String>,
    secret: String,
    switches: Switches,
    kept: Vec<Kept>,
}

#[derive(Clone)]
pub(crate) struct Sender {
    client: reqwest::Client,
    sign: Sign,
    content_type: &'static str,
    outbox: Arc<Mutex<Outbox>>,
}

impl Sender {
    pub(crate) fn new(client: reqwest::Client, sign: Sign, secret: &str, content_type: &'static str) -> Self {
        let outbox = Outbox { secret: secret.to_owned(), ..Outbox::default() };
        Self { client, sign, content_type, outbox: Arc::new(Mutex::new(outbox)) }
    }

    pub(crate) fn register(&self, endpoint: Endpoint) {
        let mut outbox = lock(&self.outbox);
        outbox.url = endpoint.url.or(outbox.url.take());
        if let Some(secret) = endpoint.secret {
            outbox.secret = secret;
        }
    }

    pub(crate) fn url(&self) -> Option<String> {
        lock(&self.outbox).url.clone()
    }

    pub(crate) fn switch(&self, switches: Switches) {
        lock(&self.outbox).switches = switches;
    }

    pub(crate) fn kept(&self) -> Vec<Kept> {
        lock(&self.outbox).kept.clone()
    }

    pub(crate) fn send(&self, webhook: Webhook) {
        let mut outbox = lock(&self.outbox);
        let id = outbox.kept.len();
        outbox.kept.push(Kept { id, webhook, attempts: Vec::new() });
        if outbox.switches.hold {
            return;
        }
        let (sender, copies) = (self.clone(), 0..=outbox.switches.duplicates);
        let delivery = tokio::spawn(async move {
            join_all(copies.map(|_| sender.deliver(id))).await;
        });
        // Outside an API request, nothing waits for it.
        STARTED.try_with(|started| started.borrow_mut().push(delivery)).ok();
    }

    /// Makes one attempt, freshly signed. None if there is no such webhook, or nowhere to send it.
    pub(crate) async fn deliver(&self, id: usize) -> Option<Attempt> {
        let (url, body, headers) = self.prepare(id)?;
        let request = self.client.post(url).header("content-type", self.content_type).body(body);
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, value));
        let (status, answer) = match request.send().await {
            Ok(answer) => (Some(answer.status().as_u16()), answer.text().await.unwrap_or_default()),
            Err(error) => (None, error.to_string()),
        };
        let attempt = Attempt { headers, status, answer };
        lock(&self.outbox).kept.get_mut(id)?.attempts.push(attempt.clone());
        Some(attempt)
    }

    fn prepare(&self, id: usize) -> Option<(Url, String, BTreeMap<&'static str, String>)> {
        let outbox = lock(&self.outbox);
        let webhook = &outbox.kept.get(id)?.webhook;
        let mut url = Url::parse(webhook.url.as_ref().or(outbox.url.as_ref())?).ok()?;
        if !webhook.query.is_empty() {
            url.query_pairs_mut().extend_pairs(&webhook.query);
        }
        let secret = if outbox.switches.wrong_secret { "another account's secret" } else { &outbox.secret };
        let headers = (self.sign)(webhook, secret, Utc::now()).into_iter().collect();
        Some((url, webhook.body.clone(), headers))
    }
}
