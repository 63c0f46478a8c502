//! One fresh account at the simulator, through which a case calls the plugin.

use std::cell::{Cell, RefCell};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use apipay_egress::AddressPolicy;
use apipay_gateway::{AccountInfo, Call, Capabilities, GatewayError, Reply, Webhook};
use apipay_runtime::{CallEnv, CallReport, Outcome as Answered, Secrets};
use apipay_types::{AccountId, Clock, Timestamp};
use tokio::sync::Mutex;
use url::Url;

use super::books::Books;
use super::controls::{Simulator, Way};
use super::inbox::Inbox;
use super::wire::{Loss, Wire, is_write};
use crate::conformance::report::Outcome;
use crate::conformance::script::{CacheEntries, OpenCache};
use crate::conformance::trial::{Bench, CALL_TIMEOUT, stayed_in_bounds};

/// No cache entry is trusted to outlast a longer wait.
const CACHE_LIFE: Duration = Duration::from_secs(60);

/// What all cases share.
pub struct Venue<'a> {
    pub bench: Bench<'a>,
    simulator: Simulator,
    client: apipay_egress::Client,
    inbox: Inbox,
}

impl<'a> Venue<'a> {
    pub async fn new(bench: Bench<'a>, simulator: Simulator) -> Result<Self> {
        let loopback = [IpAddr::from(Ipv4Addr::LOCALHOST), Ipv6Addr::LOCALHOST.into()];
        let client = apipay_egress::Client::new(AddressPolicy::allowing(loopback.map(Into::into)))?;
        Ok(Self { bench, simulator, client, inbox: Inbox::open().await? })
    }
}

/// Where a way is in the simulator's lists. Each case gets it anew, since a token may be good for one account only.
#[derive(Clone, Copy)]
pub struct Place {
    pub other_account: Option<usize>,
    pub way: usize,
}

pub struct Merchant<'a> {
    venue: &'a Venue<'a>,
    pub simulator: Simulator,
    pub way: Way,
    pub capabilities: Capabilities,
    account: Arc<AccountInfo>,
    secrets: Arc<Secrets>,
    endpoint: Url,
    cache: Arc<OpenCache>,
    /// How far the simulator's clock and the plugin's have been moved.
    ahead: Cell<Duration>,
    /// The writes of the latest call.
    pub writes: RefCell<Vec<String>>,
    /// What has happened so far, for the report of a failure.
    pub trail: RefCell<Vec<String>>,
}

impl<'a> Merchant<'a> {
    pub async fn open(venue: &'a Venue<'a>, place: Place) -> Result<Self> {
        const ALIKE: &str = "the simulator must list the same accounts and ways each time";
        let profile = match place.other_account {
            None => venue.simulator.open_account().await?,
            Some(other) => venue.simulator.open_other_accounts().await?.into_iter().nth(other).context(ALIKE)?,
        };
        let (account, secrets) = venue.bench.account(&profile.settings);
        let id = AccountId::new().to_string();
        let account = AccountInfo { webhook_url: venue.inbox.url_of(&id), id, ..account };
        let capabilities = venue.bench.runtime.capabilities(venue.bench.plugin, &account).await?;
        let capabilities = capabilities.map_err(|refusal| anyhow!("the plugin refused the account's {refusal}"))?;

        let simulator = venue.simulator.of(&profile);
        if capabilities.webhooks {
            simulator.hold_webhooks().await?;
            if profile.needs_webhook_url {
                simulator.send_webhooks_to(&account.webhook_url).await?;
            }
        }
        Ok(Self {
            venue,
            simulator,
            way: profile.ways.get(place.way).context(ALIKE)?.clone(),
            capabilities,
            account: Arc::new(account),
            secrets: Arc::new(secrets),
            endpoint: venue.simulator.endpoint_of(&profile)?,
            cache: Arc::new(OpenCache(Mutex::new(CacheEntries::new()))),
            ahead: Cell::default(),
            writes: RefCell::default(),
            trail: RefCell::default(),
        })
    }

    pub fn now(&self) -> Timestamp {
        Clock::default().now() + self.ahead.get()
    }

    pub async fn wait(&self, seconds: u64) -> Outcome {
        let time = Duration::from_secs(seconds);
        if !time.is_zero() {
            self.simulator.advance(time).await?;
            self.ahead.set(self.ahead.get() + time);
            self.note(format!("{seconds} s pass"));
        }
        if time > CACHE_LIFE {
            self.cache.0.lock().await.clear();
        }
        Ok(())
    }

    pub async fn wait_until(&self, time: Timestamp) -> Outcome {
        self.wait((time - self.now()).num_seconds().try_into().unwrap_or(0)).await
    }

    pub async fn books(&self) -> Outcome<Books> {
        Ok(self.simulator.books().await?)
    }

    /// All that the gateway has had to tell so far.
    pub async fn webhooks(&self) -> Outcome<Vec<Webhook>> {
        if self.capabilities.webhooks {
            self.simulator.deliver_webhooks().await?;
        }
        Ok(self.venue.inbox.take(&self.account.id).await)
    }

    /// Gives what the plugin itself said, before the host corrects it.
    pub async fn call(&self, call: &Call, loss: Option<Loss>) -> Outcome<Result<Reply, GatewayError>> {
        let env = CallEnv {
            account: self.account.clone(),
            secrets: self.secrets.clone(),
            endpoint_override: Some(self.endpoint.clone()),
            cache: self.cache.clone(),
            transport: Arc::new(Wire::new(self.venue.client.clone(), loss)),
            timeout: CALL_TIMEOUT,
        };
        let Bench { runtime, plugin } = self.venue.bench;
        let mut report = runtime.call_ahead(plugin, env, call, self.ahead.get()).await;
        if let Some(error) = report.plugin_error.take() {
            report.result = Err(error);
        }
        self.record(call, &report);
        stayed_in_bounds(&report)?;
        Ok(report.result)
    }

    pub fn note(&self, line: impl Into<String>) {
        self.trail.borrow_mut().push(line.into());
    }

    fn record(&self, call: &Call, report: &CallReport) {
        let (mut requests, mut writes) = (Vec::new(), Vec::new());
        for exchange in &report.recording.exchanges {
            let path = Url::parse(&exchange.request.url).map(|url| url.path().to_owned()).unwrap_or_default();
            let request = format!("{} {path}", exchange.request.method);
            requests.push(match &exchange.outcome {
                Answered::Answered(response) => format!("{request} {}", response.status),
                _ => format!("{request} unanswered"),
            });
            writes.extend(is_write(&exchange.request.method).then_some(request));
        }
        self.writes.replace(writes);
        self.note(format!("{} [{}]: {}", call.name(), requests.join(", "), summary(&report.result)));
    }
}

fn summary(result: &Result<Reply, GatewayError>) -> String {
    match result {
        Ok(Reply::Observation(seen)) => {
            let mut parts = vec![<&str>::from(&seen.progress).to_owned()];
            parts.extend(seen.charges.iter().map(|charge| format!("charge {:?} {}", charge.status, charge.amount)));
            parts.extend(seen.refunds.iter().map(|refund| format!("refund {:?} {}", refund.status, refund.amount)));
            parts.extend(seen.not_performed.then(|| "not_performed".to_owned()));
            parts.join(", ")
        }
        Ok(Reply::Verification(verification)) => format!("{:?}", verification.verdict),
        Ok(Reply::Notices(notices)) => format!("{} notices", notices.len()),
        Ok(_) => "done".to_owned(),
        Err(error) => format!("{}: {error}", <&str>::from(error)),
    }
}
