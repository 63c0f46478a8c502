//! The gateway components that the binary carries. `build.rs` makes them.

macro_rules! bundle {
    ($($id:literal),*) => { &[$(($id, include_bytes!(concat!(env!("OUT_DIR"), "/", $id, ".wasm")))),*] };
}

pub static BY_ID: &[(&str, &[u8])] = bundle!("sandbox", "stripe", "webpay", "mercadopago");

pub fn components() -> Vec<&'static [u8]> {
    BY_ID.iter().map(|(_, component)| *component).collect()
}
