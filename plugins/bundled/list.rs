//! Reads the list of gateways, for build scripts.

pub fn gateways() -> Vec<&'static str> {
    let lines = include_str!("Cargo.toml").lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| Some(line.split_once("-simulator.path")?.0)).collect()
}
