//! Builds the bundled plugins for WebAssembly, and leaves each as a component in `OUT_DIR`.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

#[path = "../kit/src/plugin/toolchain.rs"]
mod toolchain;

#[path = "../../plugins/bundled/list.rs"]
mod list;

/// The sandbox is no gateway's, and has no simulator.
fn plugins() -> impl Iterator<Item = &'static str> {
    ["sandbox"].into_iter().chain(list::gateways())
}

fn main() -> Result<()> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    // The outer cargo holds the lock on its own folder. This one serves all of its profiles.
    let target_dir = out.ancestors().nth(4).context("OUT_DIR is not inside a target folder")?.join("plugins");

    watch_sources();
    compile(&root, &target_dir)?;
    let built = target_dir.join(toolchain::TARGET).join("plugin");
    let mut table = String::new();
    for plugin in plugins() {
        let path = built.join(format!("apipay_plugin_{}.wasm", plugin.replace('-', "_")));
        let module = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        fs::write(out.join(format!("{plugin}.wasm")), toolchain::wrap(&module)?)?;
        table += &format!("({plugin:?}, include_bytes!(\"{plugin}.wasm\")),");
    }
    Ok(fs::write(out.join("plugins.rs"), format!("&[{table}]"))?)
}

fn watch_sources() {
    println!("cargo::rerun-if-changed=../../wit");
    println!("cargo::rerun-if-changed=../../Cargo.lock");
    for name in plugins().chain(["sdk"]) {
        println!("cargo::rerun-if-changed=../../plugins/{name}/src");
        println!("cargo::rerun-if-changed=../../plugins/{name}/Cargo.toml");
    }
}

fn compile(root: &Path, target_dir: &Path) -> Result<()> {
    let status = toolchain::cargo_build(root)?
        .args(["--locked", "--profile", "plugin", "--target-dir"])
        .arg(target_dir)
        .args(plugins().map(|plugin| format!("--package=apipay-plugin-{plugin}")))
        .status()
        .context("cannot run cargo")?;
    ensure!(status.success(), "the bundled plugins did not compile; the errors are above");
    Ok(())
}
