//! Rate limits. Merchants, buyers, gateways and strangers each have their own, so that none can spend another's.

use std::{
    hash::Hash,
    num::NonZeroU32,
    sync::Arc,
    time::{Duration, Instant},
};

use apipay_api_types::{Error, Result};
use apipay_types::{AccountId, IntentId, Scope};
use governor::{DefaultDirectRateLimiter, Quota, clock::Clock};
use moka::sync::Cache;
use parking_lot::Mutex;
use redis::aio::{ConnectionManager, ConnectionManagerConfig};
use secrecy::{ExposeSecret, SecretString};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// Far above a checkout page that polls, and below what would hurt the intent's row.
const PER_INTENT: NonZeroU32 = NonZeroU32::new(100).expect("not zero");
/// The same before the client secret is checked, so that it takes many payments to spend their shop's limit.
const UNCHECKED_PER_INTENT: NonZeroU32 = NonZeroU32::new(200).expect("not zero");
const PER_TENANTS_BUYERS: NonZeroU32 = NonZeroU32::new(2_000).expect("not zero");
const PER_GATEWAY_ACCOUNT: NonZeroU32 = NonZeroU32::new(1_000).expect("not zero");
/// Refusals that a node gives at once, and logs, to senders who have shown no secret.
const STRANGERS: NonZeroU32 = NonZeroU32::new(100).expect("not zero");

/// Checking a signature needs only a processor, so this is the most cores that a flood at one URL can keep busy.
const CHECKS_PER_URL: usize = 2;
/// Applying one may take a call to the gateway.
const UNSIGNED_PER_ACCOUNT: usize = 16;

const REDIS_TIMEOUT: Duration = Duration::from_millis(250);
/// How long a node limits alone after Redis failed, so that an outage does not slow every request.
const REDIS_REST: Duration = Duration::from_secs(2);

/// The algorithm of the local limiter (GCRA), on Redis's clock. Gives the wait in microseconds, 0 if allowed.
const SPEND: &str = r"
local time = redis.call('TIME')
local now = time[1] * 1000000 + time[2]
local due = math.max(tonumber(redis.call('GET', KEYS[1]) or 0), now) + math.floor(1000000 / ARGV[1])
local wait = due - now - 1000000
if wait > 0 then return wait end
redis.call('SET', KEYS[1], string.format('%.0f', due), 'PX', 2000)
return 0";

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum WebhookUrl {
    Account(AccountId),
    Plugin(String),
}

#[derive(Clone, Debug)]
pub struct LimitsConfig {
    /// Requests a second per tenant and mode; 0 is off.
    pub rate_limit: u32,
    /// Shares that limit among nodes.
    pub redis_url: Option<SecretString>,
    /// How long a gateway's event may wait to be checked or applied.
    pub gateway_timeout: Duration,
}

pub struct Limits {
    merchants: Option<Limiter<Scope>>,
    shared: Option<Shared>,
    intents: Limiter<IntentId>,
    unchecked_secrets: Limiter<IntentId>,
    buyers: Limiter<Scope>,
    /// Signed events are counted apart from the others.
    gateways: Limiter<(AccountId, bool)>,
    strangers: DefaultDirectRateLimiter,
    webhook_checks: Slots<WebhookUrl>,
    unsigned_events: Slots<AccountId>,
}

impl Limits {
    pub fn new(config: &LimitsConfig) -> redis::RedisResult<Self> {
        Ok(Self {
            merchants: NonZeroU32::new(config.rate_limit).map(|rate| Limiter::new("tenant", rate)),
            shared: config.redis_url.as_ref().map(|url| Shared::new(url.expose_secret())).transpose()?,
            intents: Limiter::new("payment", PER_INTENT),
            unchecked_secrets: Limiter::new("payment", UNCHECKED_PER_INTENT),
            buyers: Limiter::new("shop's checkout", PER_TENANTS_BUYERS),
            gateways: Limiter::new("gateway account", PER_GATEWAY_ACCOUNT),
            strangers: DefaultDirectRateLimiter::direct(Quota::per_second(STRANGERS)),
            webhook_checks: Slots::new(CHECKS_PER_URL, config.gateway_timeout),
            unsigned_events: Slots::new(UNSIGNED_PER_ACCOUNT, config.gateway_timeout),
        })
    }

    /// Spends one request made with a secret key.
    pub async fn merchant(&self, scope: Scope) -> Result<()> {
        let Some(limiter) = &self.merchants else { return Ok(()) };
        if let Some(shared) = &self.shared
            && let Some(wait) = shared.spend(scope, limiter.rate).await
        {
            return if wait.is_zero() { Ok(()) } else { Err(limiter.refusal(wait)) };
        }
        limiter.spend(scope)
    }

    /// Spends one request made with a publishable key.
    pub fn buyer(&self, scope: Scope) -> Result<()> {
        self.buyers.spend(scope)
    }

    /// Spends one request of a browser about one payment.
    pub fn intent(&self, intent: IntentId) -> Result<()> {
        self.intents.spend(intent)
    }

    /// Spends one request with a client secret that names this payment, and may be wrong.
    pub fn unchecked_secret(&self, intent: IntentId) -> Result<()> {
        self.unchecked_secrets.spend(intent)
    }

    /// Spends one event of a gateway account, once it has been checked.
    pub fn gateway(&self, account: AccountId, signed: bool) -> Result<()> {
        self.gateways.spend((account, signed))
    }

    /// Spends one refusal of a sender who has shown no secret. False if they are coming as a flood.
    pub fn stranger(&self) -> bool {
        let allowed = self.strangers.check().is_ok();
        if !allowed {
            metrics::counter!("apipay_strangers_slowed_total").increment(1);
        }
        allowed
    }

    /// Waits to check an event. None is refused unread, since it may be the real one in a flood.
    pub async fn webhook_check(&self, url: WebhookUrl) -> Result<OwnedSemaphorePermit> {
        self.webhook_checks.take(url).await
    }

    /// Waits to apply an event of a gateway that does not sign them.
    pub async fn unsigned_event(&self, account: AccountId) -> Result<OwnedSemaphorePermit> {
        self.unsigned_events.take(account).await
    }
}

/// So many at once for each key, first come first served.
struct Slots<K> {
    each: usize,
    timeout: Duration,
    by_key: Cache<K, Arc<Semaphore>>,
}

impl<K: Hash + Eq + Send + Sync + 'static> Slots<K> {
    fn new(each: usize, timeout: Duration) -> Self {
        Self { each, timeout, by_key: Cache::builder().time_to_idle(2 * timeout).build() }
    }

    async fn take(&self, key: K) -> Result<OwnedSemaphorePermit> {
        let slots = self.by_key.get_with(key, || Arc::new(Semaphore::new(self.each)));
        let slot = tokio::time::timeout(self.timeout, slots.acquire_owned()).await;
        slot.map_err(|_| Error::overloaded())?.map_err(Error::internal)
    }
}

/// This node's own count, in bounded memory whatever keys are offered.
struct Limiter<K> {
    subject: &'static str,
    rate: NonZeroU32,
    buckets: Cache<K, Arc<DefaultDirectRateLimiter>>,
}

impl<K: Hash + Eq + Send + Sync + 'static> Limiter<K> {
    fn new(subject: &'static str, rate: NonZeroU32) -> Self {
        let buckets = Cache::builder().max_capacity(100_000).time_to_idle(Duration::from_secs(10)).build();
        Self { subject, rate, buckets }
    }

    fn spend(&self, key: K) -> Result<()> {
        let fresh = || Arc::new(DefaultDirectRateLimiter::direct(Quota::per_second(self.rate)));
        let bucket = self.buckets.get_with(key, fresh);
        bucket.check().map_err(|until| self.refusal(until.wait_time_from(bucket.clock().now())))
    }

    fn refusal(&self, wait: Duration) -> Error {
        metrics::counter!("apipay_rate_limited_total", "limit" => self.subject).increment(1);
        Error::rate_limited(format!("This {} is limited to {} requests a second.", self.subject, self.rate), wait)
    }
}

/// The count that all nodes share.
struct Shared {
    connection: ConnectionManager,
    script: redis::Script,
    resting_until: Mutex<Instant>,
}

impl Shared {
    fn new(url: &str) -> redis::RedisResult<Self> {
        let config = ConnectionManagerConfig::new()
            .set_number_of_retries(0)
            .set_connection_timeout(Some(REDIS_TIMEOUT))
            .set_response_timeout(Some(REDIS_TIMEOUT));
        Ok(Self {
            connection: ConnectionManager::new_lazy_with_config(redis::Client::open(url)?, config)?,
            script: redis::Script::new(SPEND),
            resting_until: Mutex::new(Instant::now()),
        })
    }

    /// How long the caller must wait (zero if not at all), or `None` if Redis cannot say.
    async fn spend(&self, scope: Scope, rate: NonZeroU32) -> Option<Duration> {
        if Instant::now() < *self.resting_until.lock() {
            return None;
        }
        let key = format!("apipay:rate:{}:{}", scope.tenant_id, scope.livemode);
        match self.script.key(key).arg(rate.get()).invoke_async(&mut self.connection.clone()).await {
            Ok(micros) => Some(Duration::from_micros(micros)),
            Err(error) => {
                tracing::warn!(%error, "Redis failed, so this node limits rates alone");
                metrics::counter!("apipay_redis_failures_total").increment(1);
                *self.resting_until.lock() = Instant::now() + REDIS_REST;
                None
            }
        }
    }
}
