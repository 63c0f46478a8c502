//! What the use cases need, built once and shared.

use std::{sync::Arc, time::Duration};

use apipay_access::{Access, Limits};
use apipay_db::Store;
use apipay_gateway::Gateways;
use url::Url;

pub struct Cards {
    pub store: Store,
    pub access: Arc<Access>,
    pub limits: Arc<Limits>,
    pub gateways: Arc<dyn Gateways>,
    /// Where buyers reach the hub.
    pub public_url: Url,
    /// How long one call to a gateway may last, with the time to record it.
    pub lease: Duration,
}
