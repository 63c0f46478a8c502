//! The data folder of `apipay dev`, and what it remembers there between runs.

use std::collections::BTreeMap;
use std::fs::{File, TryLockError};
use std::io::{ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use apipay_db::Keyring;
use rand::distr::{Alphanumeric, SampleString};
use secrecy::ExposeSecret;
use serde::{Deserialize, Serialize};

use crate::cluster::DATABASE;
use crate::demo::Demo;

const STATE_FILE: &str = "state.json";
const INFO_FILE: &str = "dev.json";

/// Below the ports that the kernel hands out, so that one is likely to be free again at the next start.
const PRIVATE_PORTS: std::ops::Range<u16> = 20_000..32_000;

#[derive(Serialize, Deserialize)]
pub struct State {
    pub master_key: String,
    passwords: BTreeMap<String, String>,
    ports: BTreeMap<String, u16>,
    pub demo: Option<Demo>,
}

pub struct Folder {
    pub path: PathBuf,
    pub state: State,
    _lock: File,
}

impl Folder {
    /// Takes the folder for this process alone.
    pub fn open(path: &Path) -> Result<Self> {
        let path = std::path::absolute(path)?;
        std::fs::DirBuilder::new().recursive(true).mode(0o700).create(&path)?;
        let lock = File::open(&path)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => bail!("another `apipay dev` is using it; stop that, or pass --data-dir"),
            other => other?,
        }
        let state = match std::fs::read(path.join(STATE_FILE)) {
            Err(error) if error.kind() == ErrorKind::NotFound => State::new(),
            read => serde_json::from_slice(&read?).with_context(|| format!("{STATE_FILE} is damaged"))?,
        };
        let folder = Self { path, state, _lock: lock };
        folder.withdraw_info()?;
        Ok(folder)
    }

    pub fn save(&self) -> Result<()> {
        self.write_private(STATE_FILE, &self.state)
    }

    /// Writes `dev.json`, whose appearance tells other programs that the hub is ready.
    pub fn publish_info(&self, info: &impl Serialize) -> Result<PathBuf> {
        self.write_private(INFO_FILE, info)?;
        Ok(self.path.join(INFO_FILE))
    }

    fn withdraw_info(&self) -> Result<()> {
        match std::fs::remove_file(self.path.join(INFO_FILE)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            other => Ok(other?),
        }
    }

    /// Atomically, and with mode 0600.
    fn write_private(&self, name: &str, value: &impl Serialize) -> Result<()> {
        let mut file = tempfile::NamedTempFile::new_in(&self.path)?;
        writeln!(file, "{}", serde_json::to_string_pretty(value)?)?;
        file.as_file().sync_all()?;
        file.persist(self.path.join(name))?;
        Ok(())
    }
}

impl State {
    fn new() -> Self {
        let master_key = Keyring::generate_key().expose_secret().to_owned();
        Self { master_key, passwords: BTreeMap::new(), ports: BTreeMap::new(), demo: None }
    }

    pub fn password(&mut self, login: &str) -> &str {
        self.passwords.entry(login.to_owned()).or_insert_with(|| Alphanumeric.sample_string(&mut rand::rng(), 32))
    }

    pub fn database_url(&mut self, login: &str, port: u16) -> String {
        format!("postgres://{login}:{}@127.0.0.1:{port}/{DATABASE}", self.password(login))
    }

    /// The port that `server` had last time if that is free, or else a new one.
    pub fn port_for(&mut self, server: &str) -> Result<u16> {
        let previous = self.ports.remove(server);
        let candidates = previous.into_iter().chain((0..100).map(|_| rand::random_range(PRIVATE_PORTS)));
        let mut unclaimed = candidates.filter(|port| !self.ports.values().any(|taken| taken == port));
        let port = unclaimed.find(|port| TcpListener::bind((Ipv4Addr::LOCALHOST, *port)).is_ok());
        let port = port.context("found no free port on 127.0.0.1")?;
        self.ports.insert(server.to_owned(), port);
        Ok(port)
    }
}
