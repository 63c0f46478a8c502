use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::toolchain;

/// One of cargo's `compiler-artifact` messages.
#[derive(Deserialize)]
struct Artifact {
    manifest_path: PathBuf,
    filenames: Vec<PathBuf>,
}

/// Builds the crate in `folder`, with cargo's own progress and errors, and returns its component's path.
pub fn component(folder: &Path) -> Result<PathBuf> {
    let manifest = folder.join("Cargo.toml").canonicalize().with_context(|| {
        format!(
            "{} holds no Rust plugin; give a plugin's folder, or start one with `apipay plugin new`",
            folder.display()
        )
    })?;
    let cargo = toolchain::cargo_build(folder)?
        .args(["--release", "--lib", "--message-format=json-render-diagnostics"])
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo; install Rust from https://rustup.rs")?;
    ensure!(cargo.status.success(), "the plugin did not compile; cargo's errors are above");

    let module = String::from_utf8_lossy(&cargo.stdout)
        .lines()
        .filter_map(|line| serde_json::from_str::<Artifact>(line).ok())
        .filter(|artifact| artifact.manifest_path.canonicalize().is_ok_and(|path| path == manifest))
        .flat_map(|artifact| artifact.filenames)
        .find(|file| file.extension().is_some_and(|extension| extension == "wasm"))
        .context("cargo made no WebAssembly; add `crate-type = [\"cdylib\"]` under `[lib]` in Cargo.toml")?;

    let dist = folder.join("dist");
    let path = dist.join(module.file_name().unwrap_or_default());
    let component = toolchain::wrap(&fs::read(&module)?)?;
    fs::create_dir_all(&dist)
        .and_then(|()| fs::write(&path, component))
        .with_context(|| format!("cannot write {}", path.display()))?;
    Ok(path)
}
