//! `apipay dev`: the whole hub on loopback, with a PostgreSQL cluster, gateway simulators and a tenant of its own.

mod accounts;
mod cluster;
mod demo;
mod folder;
mod info;
mod postgres;
mod shop;
pub mod simulators;

use std::path::PathBuf;

use anyhow::{Context, Result};
use apipay_db::{Logins, StoreConfig};
use clap::Args;
use tokio_util::sync::CancellationToken;

use apipay_server::node::{Listeners, Mode, Node, Signals};
use apipay_server::settings::{Credentials, DatabaseUrls, Hosts, LogFormat, Settings};
use apipay_server::telemetry::Telemetry;
use cluster::Cluster;
use demo::Demo;
use folder::{Folder, State};
use info::{Database, Info};
use simulators::Simulators;

#[derive(Args, Debug)]
#[command(next_help_heading = "Dev mode")]
pub struct DevArgs {
    /// Where `dev` keeps its database, its keys and `dev.json`
    #[arg(long, value_name = "FOLDER", default_value = ".apipay")]
    data_dir: PathBuf,

    /// The folder of PostgreSQL's `initdb` and `postgres`, if `dev` does not find it
    #[arg(long, value_name = "FOLDER")]
    postgres_bin: Option<PathBuf>,

    #[command(flatten)]
    settings: Settings,
}

pub async fn run(DevArgs { data_dir, postgres_bin, mut settings }: DevArgs, bundled: &[&'static [u8]]) -> Result<()> {
    let mut signals = Signals::catch()?;
    let telemetry = Telemetry::install(&settings.observability, LogFormat::Text)?;
    let mut folder =
        Folder::open(&data_dir).with_context(|| format!("cannot use the folder {}", data_dir.display()))?;
    let listeners = Listeners::bind(&settings.server, Hosts::LOOPBACK)?;
    let urls = listeners.urls();
    let own_url = urls.api_url.unwrap_or(urls.management_url).parse()?;
    settings.server.public_url.get_or_insert(own_url);
    settings.plugins.code_cache_dir.get_or_insert(folder.path.join("code-cache"));
    std::fs::create_dir_all(settings.plugins.plugin_dir.get_or_insert(folder.path.join("plugins")))?;

    // Saved before the cluster is made, which would be lost without its password.
    let password = folder.state.password(cluster::OWNER).to_owned();
    folder.save()?;
    let cluster = Cluster::open(&folder.path, postgres_bin.as_deref(), &password).await?;
    let port = folder.state.port_for("postgres")?;
    let database = database(&mut folder.state, port);
    folder.save()?;
    let server = cluster.start(port).await?;

    let stop_database = CancellationToken::new();
    let supervisor = cluster.supervise(server, port, stop_database.clone());
    let hub = async {
        let _stops_database = stop_database.drop_guard();
        let mut node = Node::start(&settings, Mode::Dev, migrate(&database, &settings).await?, bundled).await?;
        let simulators = start_simulators(&mut folder.state).await?;
        let demo = prepare_demo(&node, &mut folder, &simulators).await?;
        let shop_url = shop::open(&node.app, &demo, &simulators, folder.state.port_for("shop")?).await?;
        folder.save()?;
        let simulator_urls = simulators.iter().map(|(gateway, running)| (*gateway, running.url().to_owned()));
        let info = Info { urls: listeners.urls(), shop_url, demo, database, simulators: simulator_urls.collect() };
        node.serve(listeners, telemetry.metrics.clone());
        println!("{}", info.welcome(&folder.publish_info(&info)?));
        node.run(&mut signals).await
    };
    // The hub's error waits, so that the database is stopped whatever happened.
    let (outcome, ()) = tokio::try_join!(async { Ok(hub.await) }, supervisor)?;
    outcome
}

fn database(state: &mut State, port: u16) -> Database {
    Database {
        database_url: state.database_url(cluster::OWNER, port),
        app_database_url: state.database_url("apipay_app", port),
        worker_database_url: state.database_url("apipay_worker", port),
        master_key: state.master_key.clone(),
    }
}

async fn migrate(database: &Database, settings: &Settings) -> Result<StoreConfig> {
    let secret = |text: &str| Some(text.into());
    let (app_url, worker_url) = (secret(&database.app_database_url), secret(&database.worker_database_url));
    let urls = DatabaseUrls { database_url: app_url.clone(), worker_database_url: worker_url.clone() };
    apipay_db::migrate(&database.database_url.as_str().into(), &Logins { app_url, worker_url }).await?;
    Credentials { urls, master_key: secret(&database.master_key) }.store_config(&settings.pools)
}

async fn start_simulators(state: &mut State) -> Result<Simulators> {
    let mut simulators = Simulators::new();
    for gateway in apipay_bundled::GATEWAYS {
        simulators.push((gateway.id, simulators::start(gateway.id, state.port_for(gateway.id)?).await?));
    }
    Ok(simulators)
}

async fn prepare_demo(node: &Node, folder: &mut Folder, simulators: &Simulators) -> Result<Demo> {
    let demo = match folder.state.demo.take() {
        Some(demo) => demo.renewed(&node.app).await?,
        None => Demo::create(&node.app).await?,
    };
    folder.state.demo = Some(demo.clone());
    folder.save()?;
    accounts::connect(&node.app.registry, &demo::operator(), demo.tenant_id, simulators).await?;
    Ok(demo)
}
