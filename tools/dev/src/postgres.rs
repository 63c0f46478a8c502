//! Finds PostgreSQL's programs, and runs them in a folder as a user that they accept.

use std::fs::File;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tokio::process::Command;

const OLDEST_VERSION: u32 = 15;

/// Folders that hold one installation for each version, and how those are named: Debian, Red Hat, Homebrew twice,
/// and Postgres.app.
const INSTALLATIONS: [(&str, &str); 5] = [
    ("/usr/lib/postgresql", ""),
    ("/usr", "pgsql-"),
    ("/opt/homebrew/opt", "postgresql@"),
    ("/usr/local/opt", "postgresql@"),
    ("/Applications/Postgres.app/Contents/Versions", ""),
];

pub struct Postgres {
    programs: PathBuf,
    /// The folder as the programs name it.
    home: PathBuf,
    /// PostgreSQL refuses to run as root.
    user: Option<(u32, u32)>,
    _home_descriptor: Option<OwnedFd>,
}

impl Postgres {
    /// `version` is that of the cluster in `folder`, if there is one.
    pub fn prepare(folder: &Path, programs: Option<&Path>, version: Option<u32>) -> Result<Self> {
        let programs = find_programs(programs, version)?;
        std::fs::DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
        let user = rustix::process::geteuid().is_root().then(|| hand_over(folder)).transpose()?;
        // That user may not be allowed through the folders above, such as /root. An inherited descriptor leads
        // past them, and nobody's permissions have to be loosened.
        let descriptor = match user {
            Some(_) if cfg!(target_os = "linux") => Some(rustix::io::dup(File::open(folder)?)?),
            _ => None,
        };
        let home = descriptor.as_ref().map_or(folder.into(), |fd| format!("/proc/self/fd/{}", fd.as_raw_fd()).into());
        Ok(Self { programs, home, user, _home_descriptor: descriptor })
    }

    /// A path inside the folder, to pass to a program.
    pub fn path(&self, name: &str) -> PathBuf {
        self.home.join(name)
    }

    pub fn write_file(&self, name: &str, text: &str) -> Result<()> {
        std::fs::write(self.path(name), text)?;
        let (uid, gid) = self.user.unzip();
        Ok(std::os::unix::fs::chown(self.path(name), uid, gid)?)
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.programs.join(program));
        // In a process group of its own, so that Ctrl-C reaches the hub alone and the database outlasts it.
        command.env_clear().env("LC_ALL", "C").current_dir("/").process_group(0);
        command.envs(["PATH", "LD_LIBRARY_PATH"].into_iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
        if let Some((uid, gid)) = self.user {
            command.uid(uid).gid(gid);
        }
        command
    }
}

/// Gives a folder of root's to `postgres` or `nobody`, and returns the ids of its owner.
fn hand_over(folder: &Path) -> Result<(u32, u32)> {
    if folder.metadata()?.uid() == 0 {
        let ids = |user| Some((number_from("id", &["-u", user])?, number_from("id", &["-g", user])?));
        let (uid, gid) =
            ids("postgres").or_else(|| ids("nobody")).context("there is no user `postgres` or `nobody`")?;
        std::os::unix::fs::chown(folder, Some(uid), Some(gid))?;
    }
    let owner = folder.metadata()?;
    ensure!(owner.uid() != 0, "the file system of {} keeps no owners; choose another --data-dir", folder.display());
    Ok((owner.uid(), owner.gid()))
}

fn find_programs(chosen: Option<&Path>, wanted: Option<u32>) -> Result<PathBuf> {
    let folders = chosen.map_or_else(usual_folders, |folder| vec![folder.into()]);
    let versions = folders.into_iter().filter_map(|folder| {
        let folder = std::path::absolute(folder).ok()?;
        Some((number_from(folder.join("postgres"), &["--version"])?, folder))
    });
    let fitting = versions.filter(|(version, _)| wanted.map_or(*version >= OLDEST_VERSION, |v| v == *version));
    fitting.max().map(|(_, folder)| folder).with_context(|| {
        let needed =
            wanted.map_or(format!("{OLDEST_VERSION} or newer"), |v| format!("{v}, which made this data folder,"));
        format!(
            "PostgreSQL {needed} was not found. Install it (Debian: apt-get install postgresql; macOS: brew install \
             postgresql@17), or give the folder that holds `initdb` as --postgres-bin"
        )
    })
}

fn usual_folders() -> Vec<PathBuf> {
    let installed = INSTALLATIONS.iter().flat_map(|(parent, prefix)| {
        let entries = std::fs::read_dir(parent).into_iter().flatten().flatten();
        entries
            .filter(move |entry| entry.file_name().to_string_lossy().starts_with(prefix))
            .map(|e| e.path().join("bin"))
    });
    installed.chain(std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())).collect()
}

/// The first number that a program prints.
fn number_from(program: impl AsRef<std::ffi::OsStr>, args: &[&str]) -> Option<u32> {
    let output = std::process::Command::new(program).args(args).output().ok()?;
    String::from_utf8_lossy(&output.stdout).split(|c: char| !c.is_ascii_digit()).find_map(|word| word.parse().ok())
}
