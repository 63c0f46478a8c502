//! The gateway components that the binary carries. `build.rs` makes them.

pub static BY_ID: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/plugins.rs"));

pub fn components() -> Vec<&'static [u8]> {
    BY_ID.iter().map(|(_, component)| *component).collect()
}
