//! `apipay serve`.

use anyhow::Result;
use clap::Args;

use crate::node::{Listeners, Mode, Node, Signals};
use crate::settings::{Credentials, Hosts, LogFormat, Settings, required};
use crate::telemetry::Telemetry;

#[derive(Args, Debug)]
pub struct ServeArgs {
    #[command(flatten)]
    pub credentials: Credentials,
    #[command(flatten)]
    pub hosts: Hosts,
    #[command(flatten)]
    pub settings: Settings,
}

pub async fn run(ServeArgs { credentials, hosts, settings }: ServeArgs, bundled: &[&'static [u8]]) -> Result<()> {
    let store = credentials.store_config(&settings.pools)?;
    required(&settings.server.public_url, "public_url")?;
    let telemetry = Telemetry::install(&settings.observability, LogFormat::Json)?;
    let listeners = Listeners::bind(&settings.server, hosts)?;
    let mut node = Node::start(&settings, Mode::Production, store, bundled).await?;
    let mut signals = Signals::catch()?;
    let urls = listeners.urls();
    node.serve(listeners, telemetry.metrics.clone());
    tracing::info!(
        version = env!("CARGO_PKG_VERSION"),
        roles = ?settings.server.roles,
        api_url = urls.api_url,
        admin_url = urls.admin_url,
        management_url = urls.management_url,
        "ready"
    );
    node.run(&mut signals).await
}
