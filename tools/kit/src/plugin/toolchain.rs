//! How a Rust plugin becomes a component. The binary's build script includes this file too, so that
//! bundled plugins and an author's are built alike.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub const TARGET: &str = "wasm32-unknown-unknown";

/// The default of 1 MiB would be most of an instance's memory.
const STACK_BYTES: u32 = 256 * 1024;

/// `cargo build` for WebAssembly, in `folder`.
pub fn cargo_build(folder: &Path) -> Result<Command> {
    require_target(folder)?;
    let mut flags = vec![format!("-Clink-arg=-zstack-size={STACK_BYTES}")];
    // Panic messages name source files, and the same source must give the same bytes in any home.
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    flags.extend(cargo_home.map(|home| format!("--remap-path-prefix={}=/cargo", home.display())));

    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.current_dir(folder).args(["build", "--target", TARGET]);
    // These are meant for the host's own code, or are clippy's.
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")).env_remove("RUSTC_WORKSPACE_WRAPPER");
    Ok(cargo)
}

fn require_target(folder: &Path) -> Result<()> {
    let output = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
        .current_dir(folder)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()
        .context("cannot run rustc; install Rust from https://rustup.rs")?;
    ensure!(output.status.success(), "rustc failed: {}", String::from_utf8_lossy(&output.stderr));
    let libraries = String::from_utf8_lossy(&output.stdout);
    ensure!(
        Path::new(libraries.trim()).is_dir(),
        "Rust's WebAssembly target is missing; run `rustup target add {TARGET}`"
    );
    Ok(())
}

/// Makes a component of the core module that cargo built.
pub fn wrap(module: &[u8]) -> Result<Vec<u8>> {
    wit_component::ComponentEncoder::default()
        .module(module)
        .and_then(|encoder| encoder.validate(true).encode())
        .context("the module is not a gateway; name your type in `export_gateway!`, and use no crate that needs JavaScript or WASI")
}
