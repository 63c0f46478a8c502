//! Compiled code kept on disk, so that a restart compiles nothing.
//!
//! Loading machine code means trusting it. Each entry therefore starts with an HMAC over its name and its
//! code, and is checked in memory: whoever can write to the folder can at worst cause a compilation.

use std::{
    cmp::Reverse,
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, Read, Write},
};

use cap_std::{
    ambient_authority,
    fs::{Dir, File},
};
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use wasmtime::Engine;

use super::compiler::OwnCode;
use crate::{
    CodeCacheConfig, StartError,
    limits::{KIB, MIB},
};

const TAG_BYTES: usize = 32;
const MAX_ENTRY_BYTES: u64 = 1024 * MIB as u64;
/// Past this the oldest entries go, which also clears out those of earlier engines.
const MAX_FOLDER_BYTES: u64 = 2048 * MIB as u64;
const EXTENSION: &str = ".cwasm";

pub(super) struct CodeCache {
    folder: Dir,
    mac: Hmac<Sha256>,
    /// Stands for the wasmtime version, its settings and the processor.
    engine: u64,
}

impl CodeCache {
    pub(super) fn open(config: &CodeCacheConfig, engine: &Engine) -> Result<Self, StartError> {
        let failed = |source| StartError::CodeCache { folder: config.folder.clone(), source };
        Dir::create_ambient_dir_all(&config.folder, ambient_authority()).map_err(failed)?;
        let mut hasher = DefaultHasher::new();
        engine.precompile_compatibility_hash().hash(&mut hasher);
        Ok(Self {
            folder: Dir::open_ambient_dir(&config.folder, ambient_authority()).map_err(failed)?,
            mac: Hmac::new_from_slice(&config.key).map_err(io::Error::other).map_err(failed)?,
            engine: hasher.finish(),
        })
    }

    pub(super) fn get(&self, digest: &str) -> Option<OwnCode> {
        let name = self.name(digest);
        let (tag, mut entry) = self.entry(&name).ok()?;
        // Sized at once, since the allocator keeps the pages of each buffer that is outgrown.
        let mut code = Vec::with_capacity(entry.limit().try_into().ok()?);
        entry.read_to_end(&mut code).ok()?;
        if self.authenticator(&name, &code).verify_slice(&tag).is_err() {
            tracing::warn!(digest, "ignoring cached plugin code that this host did not write");
            return None;
        }
        Some(OwnCode(code))
    }

    /// Whether [`Self::get`] would give code, found out without holding any.
    pub(super) fn has(&self, digest: &str) -> bool {
        let name = self.name(digest);
        let Ok((tag, mut entry)) = self.entry(&name) else { return false };
        let (mut mac, mut piece) = (self.authenticator(&name, &[]), [0; 16 * KIB]);
        while let Ok(length @ 1..) = entry.read(&mut piece) {
            mac.update(&piece[..length]);
        }
        mac.verify_slice(&tag).is_ok()
    }

    /// An entry's tag, and a reader of its code.
    fn entry(&self, name: &str) -> io::Result<([u8; TAG_BYTES], io::Take<File>)> {
        let (mut file, mut tag) = (self.folder.open(name)?, [0; TAG_BYTES]);
        file.read_exact(&mut tag)?;
        let length = file.metadata()?.len().min(MAX_ENTRY_BYTES);
        Ok((tag, file.take(length)))
    }

    /// A cache that cannot be written costs only time, so that is no error.
    pub(super) fn put(&self, digest: &str, code: &OwnCode) {
        if let Err(error) = self.write(&self.name(digest), &code.0).and_then(|()| self.prune()) {
            tracing::warn!(digest, %error, "cannot write to the compiled-code cache");
        }
    }

    fn write(&self, name: &str, code: &[u8]) -> io::Result<()> {
        let partial = format!("partial-{:016x}{EXTENSION}", rand::random::<u64>());
        let mut file = self.folder.create(&partial)?;
        file.write_all(&self.authenticator(name, code).finalize().into_bytes())
            .and_then(|()| file.write_all(code))
            .and_then(|()| self.folder.rename(&partial, &self.folder, name))
            .inspect_err(|_| drop(self.folder.remove_file(&partial)))
    }

    fn prune(&self) -> io::Result<()> {
        let ours =
            self.folder.entries()?.flatten().filter(|entry| entry.file_name().to_string_lossy().ends_with(EXTENSION));
        let mut entries: Vec<_> = ours.filter_map(|entry| Some((entry.metadata().ok()?, entry))).collect();
        entries.sort_by_key(|(metadata, _)| Reverse(metadata.modified().ok()));
        let mut total = 0;
        for (metadata, entry) in entries {
            total += metadata.len();
            if total > MAX_FOLDER_BYTES {
                entry.remove_file()?;
            }
        }
        Ok(())
    }

    fn name(&self, digest: &str) -> String {
        format!("{}-{:016x}{EXTENSION}", digest.replace(':', "-"), self.engine)
    }

    fn authenticator(&self, name: &str, code: &[u8]) -> Hmac<Sha256> {
        self.mac.clone().chain_update(name).chain_update([0]).chain_update(code)
    }
}
