//! The generated bindings.

pub(super) use self::apipay::gateway::{manifest, types};

wasmtime::component::bindgen!({
    path: "../../wit",
    world: "gateway",
    imports: {
        "apipay:gateway/http.send": async | trappable,
        "apipay:gateway/cache.get": async | trappable,
        "apipay:gateway/cache.set": async | trappable,
        "apipay:gateway/cache.delete": async | trappable,
        "apipay:gateway/clock.sleep": async | trappable,
        default: trappable,
    },
    exports: { default: async },
});
