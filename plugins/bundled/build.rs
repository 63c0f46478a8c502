//! Writes the table of simulators.

use std::{env, fs, io, path::Path};

mod list;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=Cargo.toml");
    let row = |id: &str| format!("Bundled::of::<{}_simulator::Simulated>({id:?}),", id.replace('-', "_"));
    let rows: String = list::gateways().into_iter().map(row).collect();
    let out = env::var("OUT_DIR").map_err(io::Error::other)?;
    fs::write(Path::new(&out).join("gateways.rs"), format!("&[{rows}]"))
}
