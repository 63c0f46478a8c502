//! The commands that an operator runs against the database: `migrate`, `bootstrap` and `rekey`.

use anyhow::{Result, ensure};
use apipay_db::{Logins, Store, StoreConfig};
use clap::Args;
use secrecy::SecretString;

use crate::settings::{Credentials, DatabaseUrls, Pools, Sources, required};

#[derive(Args, Debug)]
pub struct MigrateArgs {
    /// For `migrate` only: PostgreSQL as a login that has `CREATEROLE` and owns the database, never through PgBouncer
    #[arg(long, value_name = "SECRET", help_heading = "Database")]
    migration_database_url: Option<SecretString>,
    #[command(flatten)]
    urls: DatabaseUrls,
    #[command(flatten)]
    _sources: Sources,
}

#[derive(Args, Debug)]
pub struct StoreArgs {
    #[command(flatten)]
    credentials: Credentials,
    #[command(flatten)]
    pools: Pools,
    #[command(flatten)]
    _sources: Sources,
}

/// Connects, and refuses a database that is not migrated or is sealed under another master key.
pub async fn open_store(config: StoreConfig) -> Result<Store> {
    let store = Store::connect(config).await?;
    let mut tx = store.worker().await?;
    tx.check_schema().await?;
    tx.check_master_key().await?;
    tx.commit().await?;
    Ok(store)
}

impl StoreArgs {
    async fn open(&self) -> Result<Store> {
        open_store(self.credentials.store_config(&self.pools)?).await
    }
}

pub async fn migrate(args: MigrateArgs) -> Result<()> {
    let admin_url = args.migration_database_url.or(args.urls.database_url.clone());
    let logins = Logins { app_url: args.urls.database_url, worker_url: args.urls.worker_database_url };
    apipay_db::migrate(required(&admin_url, "migration_database_url")?, &logins).await?;
    println!("The database is up to date.");
    Ok(())
}

pub async fn bootstrap(args: StoreArgs) -> Result<()> {
    let token = apipay_access::bootstrap(&args.open().await?).await?;
    eprintln!("A new PLATFORM_ADMIN token. It is shown only this once.");
    println!("{token}");
    Ok(())
}

pub async fn rekey(args: StoreArgs) -> Result<()> {
    let store = args.open().await?;
    let columns = store.worker().await?.sealed_columns().await?;
    for column in columns {
        let rewrapped = store.rewrap(&column).await?;
        println!("{column}: {} rewrapped", rewrapped.done);
        ensure!(
            rewrapped.left == 0,
            "{} values of {column} are still under an older key. Check that every node has the newest key first, and \
             run this again",
            rewrapped.left
        );
    }
    println!("Every stored secret is under the newest key. Keep the older keys for as long as you keep older backups.");
    Ok(())
}
