//! Everything that a simulator keeps for one credential.

use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

use axum::extract::{FromRequestParts, Query};
use axum::http::StatusCode;
use axum::http::request::Parts;
use chrono::{DateTime, TimeDelta, Utc};
use serde::Deserialize;

use crate::faults::Faults;
use crate::log::Log;
use crate::webhooks::Sender;
use crate::{Endpoint, Gateway, Simulator, Webhook, lock};

/// A handle to one merchant's account. As an extractor it is the caller of an API route, or the
/// account that `?credential=` names on a control route.
pub struct Account<G>(Arc<Parcel<G>>);

struct Parcel<G> {
    credential: String,
    records: Mutex<G>,
    seconds_ahead: AtomicI64,
    log: Log,
    faults: Faults,
    webhooks: Sender,
}

impl<G> Clone for Account<G> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<G: Gateway> Account<G> {
    pub(crate) fn open(credential: &str, client: reqwest::Client) -> Self {
        Self(Arc::new(Parcel {
            credential: credential.to_owned(),
            records: Mutex::default(),
            seconds_ahead: AtomicI64::new(0),
            log: Log::default(),
            faults: Faults::default(),
            webhooks: Sender::new(client, G::sign, G::WEBHOOK_SECRET, G::WEBHOOK_CONTENT_TYPE),
        }))
    }

    pub fn credential(&self) -> &str {
        &self.0.credential
    }

    /// Locks the gateway's records. Every other method may be called while they are locked.
    pub fn records(&self) -> MutexGuard<'_, G> {
        lock(&self.0.records)
    }

    /// The time on this account's clock.
    pub fn now(&self) -> DateTime<Utc> {
        Utc::now() + TimeDelta::seconds(self.0.seconds_ahead.load(Ordering::Relaxed))
    }

    /// Delivers a webhook in the background, as the account's switches allow.
    pub fn send(&self, webhook: Webhook) {
        self.0.webhooks.send(webhook);
    }

    /// Does what a merchant does in the gateway's dashboard to receive webhooks.
    pub fn register_endpoint(&self, endpoint: Endpoint) {
        self.0.webhooks.register(endpoint);
    }

    /// The URL that is registered, if any.
    pub fn endpoint(&self) -> Option<String> {
        self.0.webhooks.url()
    }

    pub(crate) fn advance(&self, seconds: u32) {
        self.0.seconds_ahead.fetch_add(seconds.into(), Ordering::Relaxed);
        G::catch_up(self);
    }

    pub(crate) fn log(&self) -> &Log {
        &self.0.log
    }

    pub(crate) fn faults(&self) -> &Faults {
        &self.0.faults
    }

    pub(crate) fn webhooks(&self) -> &Sender {
        &self.0.webhooks
    }
}

#[derive(Deserialize)]
struct Named {
    credential: String,
}

impl<G: Gateway> FromRequestParts<Simulator<G>> for Account<G> {
    type Rejection = (StatusCode, &'static str);

    async fn from_request_parts(parts: &mut Parts, simulator: &Simulator<G>) -> Result<Self, Self::Rejection> {
        let account = match parts.extensions.get::<Self>() {
            Some(caller) => caller.clone(),
            None => {
                let Query(Named { credential }) = Query::try_from_uri(&parts.uri)
                    .map_err(|_| (StatusCode::BAD_REQUEST, "Name the account with ?credential=..."))?;
                simulator.account(&credential)
            }
        };
        G::catch_up(&account);
        Ok(account)
    }
}
