//! The options that only a gateway knows. Anyone with a checkout's link can ask, so the gateway is asked seldom.

use std::{num::NonZeroU32, sync::Arc, time::Duration};

use apipay_gateway::{FieldOption, GatewayError, PluginRef};
use apipay_types::AccountId;
use governor::{DefaultKeyedRateLimiter, Quota};
use moka::{Expiry, future::Cache};

const KEPT_FOR: Duration = Duration::from_secs(5 * 60);
const FAILURE_KEPT_FOR: Duration = Duration::from_secs(10);
/// Of all accounts together.
const MAX_OPTIONS: u64 = 200_000;
/// For each account. A fetch ends with the request that began it, so one who hangs up could start any number.
const FETCHES: Quota = Quota::per_second(NonZeroU32::MIN).allow_burst(NonZeroU32::new(20).expect("not zero"));

pub type Options = Result<Arc<Vec<FieldOption>>, GatewayError>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct OptionsOf {
    pub account: AccountId,
    /// New settings may be another merchant's at the gateway.
    pub revision: i64,
    pub plugin: PluginRef,
    pub method: String,
    pub field: String,
}

pub struct OptionLists {
    known: Cache<OptionsOf, Options>,
    fetches: DefaultKeyedRateLimiter<AccountId>,
}

impl OptionLists {
    pub fn new() -> Self {
        let weigh = |_: &OptionsOf, options: &Options| options.as_ref().map_or(0, |options| options.len() as u32) + 1;
        let known = Cache::builder().max_capacity(MAX_OPTIONS).weigher(weigh).expire_after(ByOutcome).build();
        Self { known, fetches: DefaultKeyedRateLimiter::keyed(FETCHES) }
    }

    /// Those who ask while `fetch` is out wait for its answer.
    pub async fn get(&self, key: OptionsOf, fetch: impl Future<Output = Options>) -> Options {
        let (account, too_often) = (key.account, "The gateway has been asked for its options too often.");
        let limited = async {
            self.fetches.check_key(&account).map_err(|_| GatewayError::Unavailable(too_often.into()))?;
            fetch.await
        };
        self.known.get_with(key, limited).await
    }
}

struct ByOutcome;

impl Expiry<OptionsOf, Options> for ByOutcome {
    fn expire_after_create(&self, _: &OptionsOf, options: &Options, _: std::time::Instant) -> Option<Duration> {
        Some(if options.is_ok() { KEPT_FOR } else { FAILURE_KEPT_FOR })
    }
}
