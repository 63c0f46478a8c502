//! The private PostgreSQL cluster of `apipay dev`: on loopback only, with passwords, and durable.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use rustix::process::{Pid, Signal, kill_process};
use tokio::io::AsyncWriteExt;
use tokio::process::{Child, Command};
use tokio_util::sync::CancellationToken;

use crate::postgres::Postgres;

pub const OWNER: &str = "postgres";
pub const DATABASE: &str = "apipay";

const POLL: Duration = Duration::from_millis(10);
const STOP_TIMEOUT: Duration = Duration::from_secs(180);

/// Written once, so that a user may change them.
const TUNING: &str = "
listen_addresses = '127.0.0.1'
unix_socket_directories = ''
max_connections = 200
shared_buffers = 256MB
max_wal_size = 2GB
random_page_cost = 1.1
jit = off
autovacuum_naptime = 5s
bgwriter_delay = 50ms
bgwriter_lru_maxpages = 1000
log_checkpoints = off
";

pub struct Cluster {
    postgres: Postgres,
    folder: PathBuf,
    log: PathBuf,
}

impl Cluster {
    /// Creates the cluster under `data_dir` if there is none, and stops a server that a killed hub left running.
    pub async fn open(data_dir: &Path, programs: Option<&Path>, password: &str) -> Result<Self> {
        let folder = data_dir.join("postgres");
        let version = std::fs::read_to_string(folder.join("data/PG_VERSION")).ok().and_then(|v| v.trim().parse().ok());
        let postgres = Postgres::prepare(&folder, programs, version)?;
        let cluster = Self { postgres, folder, log: data_dir.join("postgres.log") };
        if !cluster.folder.join("data").try_exists()? {
            cluster.create(password).await.context("cannot create the database cluster")?;
        }
        cluster.claim().await?;
        Ok(cluster)
    }

    /// Starts the server, and waits until it takes connections.
    pub async fn start(&self, port: u16) -> Result<Child> {
        let lock = self.claim().await?;
        let log = File::options().create(true).append(true).open(&self.log)?;
        let mut command = self.postgres.command("postgres");
        command.arg("-D").arg(self.postgres.path("data")).arg("-p").arg(port.to_string());
        let mut server = command.stdin(lock).stdout(log.try_clone()?).stderr(log).spawn()?;
        while self.pid_file_line(7).as_deref() != Some("ready") {
            if server.try_wait()?.is_some() {
                let log = std::fs::read_to_string(&self.log)?;
                let lines: Vec<&str> = log.lines().collect();
                let last = lines[lines.len().saturating_sub(5)..].join("\n");
                bail!("PostgreSQL did not start. {} ends with:\n{last}", self.log.display());
            }
            tokio::time::sleep(POLL).await;
        }
        Ok(server)
    }

    /// Starts the server again whenever it dies, and shuts it down at `stop`.
    pub async fn supervise(self, mut server: Child, port: u16, stop: CancellationToken) -> Result<()> {
        while let Some(status) = stop.run_until_cancelled(server.wait()).await {
            tracing::warn!(status = %status?, "PostgreSQL has stopped; starting it again");
            tokio::time::sleep(Duration::from_millis(200)).await;
            server = self.start(port).await?;
        }
        self.claim().await?;
        server.wait().await?;
        Ok(())
    }

    /// Stops any server of this cluster, and returns the lock that the next one gets as its standard input.
    ///
    /// Every process of a server inherits that lock, so it is free exactly when all of them are gone. The pid file
    /// cannot tell that: after a crash it may name a zombie or a stranger.
    async fn claim(&self) -> Result<File> {
        let lock = File::open(self.folder.join("data"))?;
        let started = Instant::now();
        let mut asked = false;
        while lock.try_lock().is_err() {
            ensure!(started.elapsed() < STOP_TIMEOUT, "the PostgreSQL in {} does not stop", self.folder.display());
            let pid = self.pid_file_line(0).and_then(|line| Pid::from_raw(line.parse::<u32>().ok()?.try_into().ok()?));
            if let Some(pid) = pid.filter(|_| !asked) {
                // A fast shutdown. If the main process is already dead, the others notice and leave.
                kill_process(pid, Signal::INT).ok();
                asked = true;
            }
            tokio::time::sleep(POLL).await;
        }
        if self.pid_file().try_exists()? {
            std::fs::remove_file(self.pid_file())?;
        }
        Ok(lock)
    }

    fn pid_file(&self) -> PathBuf {
        self.folder.join("data/postmaster.pid")
    }

    fn pid_file_line(&self, index: usize) -> Option<String> {
        Some(std::fs::read_to_string(self.pid_file()).ok()?.lines().nth(index)?.trim().to_owned())
    }

    /// Builds it under another name, so that an interrupted attempt is never taken for a cluster.
    async fn create(&self, password: &str) -> Result<()> {
        let draft = self.postgres.path(&format!("draft-{}", std::process::id()));
        let password_file = self.postgres.path("password");
        self.postgres.write_file("password", password)?;
        let mut initdb = self.postgres.command("initdb");
        initdb.args(["--auth=scram-sha-256", "--encoding=UTF8", "--locale=C", "--username", OWNER]);
        initdb.arg("--pwfile").arg(&password_file).arg(&draft);
        let initialised = run(initdb, "").await;
        std::fs::remove_file(password_file)?;
        initialised?;

        let mut single_user = self.postgres.command("postgres");
        single_user.args(["--single", "-c", "exit_on_error=on", "-D"]).arg(&draft).arg("postgres");
        run(single_user, &format!("CREATE DATABASE {DATABASE}\n")).await?;
        let settings = draft.join("postgresql.conf");
        std::fs::write(&settings, std::fs::read_to_string(&settings)? + TUNING)?;
        Ok(std::fs::rename(draft, self.postgres.path("data"))?)
    }
}

async fn run(mut command: Command, input: &str) -> Result<()> {
    let program = command.as_std().get_program().display().to_string();
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = command.spawn().with_context(|| format!("cannot run {program}"))?;
    if let Some(mut stdin) = child.stdin.take() {
        stdin.write_all(input.as_bytes()).await?;
    }
    let output = child.wait_with_output().await?;
    ensure!(output.status.success(), "{program} failed: {}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(())
}
