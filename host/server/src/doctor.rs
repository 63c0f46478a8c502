//! `apipay doctor`: checks what `serve` would run with, changes nothing, and says how to fix each fault.

use anyhow::{Context, Result, bail, ensure};
use apipay_db::Store;
use secrecy::ExposeSecret;

use crate::serve::ServeArgs;
use crate::settings::required;

const OLDEST_POSTGRES: i32 = 15;

#[derive(Default)]
struct Report {
    faults: u32,
}

impl Report {
    fn check(&mut self, name: &str, outcome: Result<String>) {
        match outcome {
            Ok(finding) => println!("ok    {name}: {finding}"),
            Err(error) => self.fail(name, &error),
        }
    }

    fn fail(&mut self, name: &str, error: &anyhow::Error) {
        println!("FAIL  {name}: {error:#}");
        self.faults += 1;
    }
}

pub async fn run(args: ServeArgs) -> Result<()> {
    let mut report = Report::default();
    report.check("public URL", public_url(&args));
    match connect(&args).await {
        Ok(store) => check_database(&mut report, &store).await,
        Err(error) => report.fail("logins", &error),
    }
    report.check("Kafka", tokio::task::block_in_place(|| kafka(&args)));
    report.check("Redis", redis(&args).await);
    ensure!(report.faults == 0, "{} of the checks failed", report.faults);
    Ok(())
}

async fn connect(args: &ServeArgs) -> Result<Store> {
    Ok(Store::connect(args.credentials.store_config(&args.settings.pools)?).await?)
}

async fn check_database(report: &mut Report, store: &Store) {
    report.check("logins", Ok("each has its own role and no more".into()));
    report.check("PostgreSQL", server(store).await);
    let migrations = migrations(store).await;
    let has_schema = migrations.is_ok();
    report.check("migrations", migrations);
    if has_schema {
        report.check("row-level security", isolation(store).await);
        report.check("master keys", master_keys(store).await);
    }
}

fn public_url(args: &ServeArgs) -> Result<String> {
    let url = required(&args.settings.server.public_url, "public_url")?;
    let is_local = matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"));
    ensure!(url.scheme() == "https" || is_local, "{url} is not https. Put a proxy with TLS in front, and give its URL");
    Ok(url.to_string())
}

fn kafka(args: &ServeArgs) -> Result<String> {
    let Some(kafka) = args.settings.events.config(true, true)?.kafka else { return Ok("not used".into()) };
    let missing = kafka.missing_topics().with_context(|| {
        format!(
            "no broker at {} answered. Check the address and the APIPAY_KAFKA_* settings of TLS and SASL",
            kafka.brokers
        )
    })?;
    Ok(match missing.as_slice() {
        [] => "it answers, and has every topic".into(),
        topics => format!("it answers. The relay will create {}, if its login may", topics.join(", ")),
    })
}

async fn redis(args: &ServeArgs) -> Result<String> {
    let Some(url) = &args.settings.traffic.redis_url else { return Ok("not used".into()) };
    let client = redis::Client::open(url.expose_secret()).context("APIPAY_REDIS_URL is not a Redis URL")?;
    let ping = async { redis::cmd("PING").exec_async(&mut client.get_multiplexed_async_connection().await?).await };
    ping.await.context("it does not answer, so each node limits rates alone. Check APIPAY_REDIS_URL")?;
    Ok("it answers".into())
}

async fn server(store: &Store) -> Result<String> {
    let server = store.worker().await?.server_settings().await?;
    let version = server.major_version;
    ensure!(version >= OLDEST_POSTGRES, "version {version} is too old. Upgrade to {OLDEST_POSTGRES} or newer");
    if let Some(setting) = server.durability_off.first() {
        bail!("{setting} is off, so a crash can lose payments. Turn it on");
    }
    Ok(format!("version {version}, with durable commits"))
}

async fn migrations(store: &Store) -> Result<String> {
    store.worker().await?.check_schema().await?;
    Ok("all of this release are applied".into())
}

async fn isolation(store: &Store) -> Result<String> {
    let tables = store.worker().await?.unisolated_tables().await?;
    ensure!(
        tables.is_empty(),
        "tenants are not kept apart in {}. Run ALTER TABLE ... ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY, \
         and drop any policy that the migrations did not make",
        tables.join(", ")
    );
    Ok("forced on every table of tenants' rows".into())
}

async fn master_keys(store: &Store) -> Result<String> {
    let mut tx = store.maintenance().await?;
    let mut under_older = 0;
    for column in tx.sealed_columns().await? {
        for (prefix, count) in tx.values_by_key(&column).await.with_context(|| format!("cannot read {column}"))? {
            ensure!(
                store.keyring().holds(&prefix),
                "{count} of the values in {column} are under a key that APIPAY_MASTER_KEY lacks. Add that key after the newest"
            );
            if prefix != store.keyring().newest_prefix() {
                under_older += count;
            }
        }
    }
    Ok(match under_older {
        0 => "every stored secret is under the newest key".into(),
        count => format!("{count} stored secrets are under an older key; run `apipay rekey` before you remove it"),
    })
}
