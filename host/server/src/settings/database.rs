use std::time::Duration;

use anyhow::{Context, Result};
use apipay_db::{Keyring, StoreConfig};
use apipay_types::Clock;
use clap::builder::BoolishValueParser;
use clap::{ArgAction, Args};
use secrecy::{ExposeSecret, SecretString};

use super::{sources::required, values};

#[derive(Args, Debug, Clone)]
#[command(next_help_heading = "Database")]
pub struct DatabaseUrls {
    /// PostgreSQL as a login that has only the role `apipay_app`. Off loopback, `sslmode` is `verify-full` unless the URL names another. Required
    #[arg(long, value_name = "SECRET")]
    pub database_url: Option<SecretString>,

    /// PostgreSQL as a login that has only the role `apipay_worker`. Required
    #[arg(long, value_name = "SECRET")]
    pub worker_database_url: Option<SecretString>,
}

/// What opens the database. `apipay dev` makes its own.
#[derive(Args, Debug, Clone)]
pub struct Credentials {
    #[command(flatten)]
    pub urls: DatabaseUrls,

    /// Keys that encrypt stored secrets, from `openssl rand -base64 32`: the newest first, with commas between. Required
    #[arg(long, value_name = "SECRET", help_heading = "Database")]
    pub master_key: Option<SecretString>,
}

#[derive(Args, Debug, Clone)]
#[command(next_help_heading = "Database")]
pub struct Pools {
    /// The most connections that a node opens for tenants' requests. One tenant's can hold three quarters of them
    #[arg(long, value_name = "COUNT", default_value = "10", value_parser = values::positive::<u32>)]
    pub database_connections: u32,

    /// The most connections that a node opens to find work and to administer the platform
    #[arg(long, value_name = "COUNT", default_value = "4", value_parser = values::positive::<u32>)]
    pub worker_connections: u32,

    /// How long a request waits for a connection, or for a lock, before it gets a 503. PostgreSQL also ends a transaction that is idle for this long, as a frozen node's is, and a statement that takes three times as long
    #[arg(long, value_name = "DURATION", default_value = "10s", value_parser = values::duration)]
    pub database_timeout: Duration,

    /// Whether the two URLs lead to PgBouncer in transaction mode
    #[arg(long, value_name = "BOOL", default_value = "false", value_parser = BoolishValueParser::new())]
    #[arg(action = ArgAction::Set, num_args = 0..=1, default_missing_value = "true")]
    pub pgbouncer: bool,
}

impl Credentials {
    pub fn store_config(&self, pools: &Pools) -> Result<StoreConfig> {
        let app_url = required(&self.urls.database_url, "database_url")?.clone();
        let worker_url = required(&self.urls.worker_database_url, "worker_database_url")?.clone();
        let master_key = required(&self.master_key, "master_key")?.expose_secret();
        Ok(StoreConfig {
            app_url,
            worker_url,
            app_connections: pools.database_connections,
            worker_connections: pools.worker_connections,
            acquire_timeout: pools.database_timeout,
            pgbouncer: pools.pgbouncer,
            clock: Clock::default(),
            keyring: Keyring::parse(master_key).context("APIPAY_MASTER_KEY is not valid")?,
        })
    }
}
