use std::sync::{Arc, Once};
use std::time::{Duration, Instant};

use apipay_domain::TenantId;
use secrecy::{ExposeSecret, SecretString};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, PgPool, PgTransaction, SqlSafeStr, SqlStr};
use tokio::sync::{Notify, broadcast};

use crate::line::{Demand, Line, Place};
use crate::payments::Writer;
use crate::roles::{self, Role};
use crate::{Keyring, Notice, Result, StoreError, Subscription, TenantTx, WorkerTx, notices};

/// More than the hub has statements, so that none is prepared twice on a connection.
const STATEMENT_CACHE: usize = 1024;
const NOTICE_BACKLOG: usize = 1024;

#[derive(Debug, Clone)]
pub struct StoreConfig {
    pub app_url: SecretString,
    pub worker_url: SecretString,
    pub app_connections: u32,
    pub worker_connections: u32,
    /// How long to wait for a connection before giving [`StoreError::Unavailable`].
    pub acquire_timeout: Duration,
    /// The URLs lead to PgBouncer in transaction mode, where neither named statements nor `LISTEN` work.
    pub pgbouncer: bool,
    pub keyring: Keyring,
}

#[derive(Debug, Clone, Copy)]
pub struct PoolUsage {
    pub role: &'static str,
    pub open: u32,
    pub idle: u32,
    pub max: u32,
}

/// The connection pools of the two roles. Cheap to clone.
#[derive(Clone)]
pub struct Store(Arc<Shared>);

struct Shared {
    app: PgPool,
    app_line: Line,
    writer: Writer,
    worker: PgPool,
    listener: PgPool,
    listening: Once,
    notices: broadcast::Sender<Notice>,
    outbox_wakeup: Notify,
    config: StoreConfig,
}

impl Store {
    /// Connects, and refuses logins that row-level security would not hold.
    pub async fn connect(config: StoreConfig) -> Result<Self> {
        let (app, worker) = tokio::try_join!(
            checked_options(&config, &config.app_url, Role::App),
            checked_options(&config, &config.worker_url, Role::Worker),
        )?;
        let pool = |options, size| {
            PgPoolOptions::new()
                .max_connections(size)
                .acquire_timeout(config.acquire_timeout)
                .test_before_acquire(false)
                .connect_lazy_with(options)
        };
        let app = pool(app, config.app_connections);
        Ok(Self(Arc::new(Shared {
            writer: Writer::start(app.clone(), config.pgbouncer),
            app,
            app_line: Line::default(),
            listener: pool(worker.clone(), 1),
            worker: pool(worker, config.worker_connections),
            listening: Once::new(),
            notices: broadcast::Sender::new(NOTICE_BACKLOG),
            outbox_wakeup: Notify::new(),
            config,
        })))
    }

    pub async fn tenant(&self, tenant_id: TenantId) -> Result<TenantTx> {
        // One round trip. A UUID's text is only hex digits and hyphens.
        let statement = AssertSqlSafe(format!("BEGIN; SET LOCAL app.tenant_id = '{}'", tenant_id.uuid()));
        let _place = self.join_line();
        Ok(TenantTx::new(self.clone(), begin(&self.0.app, statement.into_sql_str()).await?, tenant_id))
    }

    pub(crate) fn writer(&self) -> &Writer {
        &self.0.writer
    }

    /// Counts the caller as waiting for the database, until the place is dropped.
    pub fn join_line(&self) -> Place<'_> {
        self.0.app_line.join()
    }

    /// Whether so much waits for the database that such a request should be turned away.
    pub fn is_overloaded(&self, demand: Demand) -> bool {
        self.0.app_line.is_full(demand, Instant::now())
    }

    pub async fn worker(&self) -> Result<WorkerTx> {
        Ok(WorkerTx::new(self.clone(), begin(&self.0.worker, "BEGIN".into_sql_str()).await?))
    }

    /// A worker transaction for batches on queue tables, all of whose statements are meant to probe indexes.
    ///
    /// A queue is nearly empty whenever it is analysed, so the planner would choose to scan it, and keep that plan
    /// through the next burst. Planning such a statement also costs more than running it.
    pub async fn queue_worker(&self) -> Result<WorkerTx> {
        const BEGIN: &str = "BEGIN; SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off;
            SET LOCAL enable_hashjoin = off; SET LOCAL enable_mergejoin = off; SET LOCAL enable_material = off;
            SET LOCAL jit = off; SET LOCAL plan_cache_mode = force_generic_plan";
        Ok(WorkerTx::new(self.clone(), begin(&self.0.worker, BEGIN.into_sql_str()).await?))
    }

    pub fn config(&self) -> &StoreConfig {
        &self.0.config
    }

    pub fn keyring(&self) -> &Keyring {
        &self.0.config.keyring
    }

    /// Notified, with `notify_one`, after each commit of this store that added to the outbox.
    pub fn outbox_wakeup(&self) -> &Notify {
        &self.0.outbox_wakeup
    }

    /// Hears what any node passes to `notify`. All subscriptions share one connection.
    pub fn subscribe(&self) -> Subscription {
        let subscription = Subscription(self.0.notices.subscribe());
        if !self.0.config.pgbouncer {
            self.0.listening.call_once(|| {
                tokio::spawn(notices::listen(self.0.listener.clone(), self.0.notices.clone()));
            });
        }
        subscription
    }

    pub(crate) fn announce(&self, notice: Notice) {
        // Fails only while nobody is subscribed.
        self.0.notices.send(notice).ok();
    }

    pub fn pool_usage(&self) -> [PoolUsage; 2] {
        [("app", &self.0.app), ("worker", &self.0.worker)].map(|(role, pool)| PoolUsage {
            role,
            open: pool.size(),
            idle: u32::try_from(pool.num_idle()).unwrap_or(u32::MAX),
            max: pool.options().get_max_connections(),
        })
    }

    /// Waits for transactions under way, and ends every connection.
    pub async fn close(&self) {
        tokio::join!(self.0.app.close(), self.0.worker.close(), self.0.listener.close());
    }
}

/// `BEGIN` doubles as the test of a pooled connection. After a restart of PostgreSQL each of them is dead, and
/// leaves the pool as it fails here.
async fn begin(pool: &PgPool, statement: SqlStr) -> Result<PgTransaction<'static>> {
    let mut retries = pool.options().get_max_connections();
    loop {
        // Boxed, or its 4 KB would be part of every future that may open a transaction, and be copied with it.
        match Box::pin(pool.begin_with(statement.clone())).await.map_err(StoreError::from) {
            Err(error) if error.is_lost_connection() && retries > 0 => retries -= 1,
            outcome => return outcome,
        }
    }
}

async fn checked_options(config: &StoreConfig, url: &SecretString, role: Role) -> Result<PgConnectOptions> {
    let cache = if config.pgbouncer { 0 } else { STATEMENT_CACHE };
    let options = connect_options(url, role.setting())?.statement_cache_capacity(cache);
    let mut conn = connect(&options, role.setting()).await?;
    roles::check_login(&mut conn, role).await?;
    conn.close().await?;
    Ok(options)
}

pub(crate) fn connect_options(url: &SecretString, setting: &str) -> Result<PgConnectOptions> {
    let url = url.expose_secret();
    let options = url.starts_with("postgres").then(|| url.parse::<PgConnectOptions>().ok()).flatten();
    let options = options.ok_or_else(|| {
        StoreError::Misconfigured(format!(
            "{setting} is not a URL like postgres://user:password@host:5432/database \
             (percent-encode any of / ? # @ in the password)"
        ))
    })?;
    // PgBouncer refuses `extra_float_digits` as a startup parameter.
    Ok(options.application_name("apipay").extra_float_digits(None).disable_statement_logging())
}

/// One connection outside any pool, whose failure gives the real cause where a pool would only time out.
pub(crate) async fn connect(options: &PgConnectOptions, setting: &str) -> Result<sqlx::PgConnection> {
    const PATIENCE: Duration = Duration::from_secs(30);
    let cause = match tokio::time::timeout(PATIENCE, options.connect()).await {
        Ok(Ok(conn)) => return Ok(conn),
        Ok(Err(error)) => error.to_string(),
        Err(_) => format!("no answer in {PATIENCE:?}"),
    };
    let (user, host, port) = (options.get_username(), options.get_host(), options.get_port());
    Err(StoreError::Misconfigured(format!(
        "cannot connect to PostgreSQL as {user} at {host}:{port} ({setting}): {cause}"
    )))
}
