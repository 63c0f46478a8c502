//! What loads, what is refused and why, and which compiled code is trusted.

use std::{fs, path::Path, time::Duration};

use apipay_gateway::SecretUse;
use apipay_runtime::{
    CodeCacheConfig, Compiler, Limits, LoadError, MAX_COMPONENT_BYTES, Runtime, RuntimeConfig, digest, inspect,
};
use bytes::Bytes;

use crate::support::*;

fn child(program: &str, args: &[&str]) -> Compiler {
    Compiler::ChildProcess { program: program.into(), args: args.iter().map(|&arg| arg.into()).collect() }
}

fn cached_in(folder: &Path, key: u8, compiler: Compiler) -> Runtime {
    let code_cache = Some(CodeCacheConfig { folder: folder.into(), key: [key; 32] });
    Runtime::new(RuntimeConfig { code_cache, compiler, ..config() }).unwrap()
}

#[tokio::test]
async fn a_plugin_built_against_the_frozen_first_interface_loads_and_pays() {
    let bench = Bench::new().await;
    assert_eq!(bench.plugin.interface_version(), "1.0.0");
    assert_eq!(bench.plugin.digest(), inspect(&COMPONENT).unwrap().digest);
    assert_eq!(bench.plugin.manifest().plugin_ref().to_string(), "unruly@1.0.0");
    assert_eq!(bench.plugin.manifest().settings[1].secret_uses[0], SecretUse::Header("authorization".into()));
    assert!(bench.run("approve").await.result.is_ok());
}

#[tokio::test]
async fn each_kind_of_bad_file_is_named() {
    let runtime = Runtime::new(config()).unwrap();
    for (bytes, code, detail) in [
        (Bytes::new(), "not_webassembly", "not WebAssembly"),
        (Bytes::from_static(b"(component)"), "not_webassembly", "not WebAssembly"),
        (vec![0; MAX_COMPONENT_BYTES].into(), "not_webassembly", "not WebAssembly"),
        (vec![0; MAX_COMPONENT_BYTES + 1].into(), "too_large", "64 MiB"),
        (MODULE.clone().into(), "core_module", "not a component"),
        (COMPONENT.slice(..COMPONENT.len() / 2), "invalid_component", "not valid"),
        (COMPONENT.slice(..8), "wrong_world", "exports nothing"),
        (patched("payment-gateway", "payment-gadgets"), "wrong_world", "`apipay:gateway/payment-gadgets@1.0.0`"),
        (patched("not-performed", "not-completed"), "wrong_world", "not-performed"),
        (patched("@1.0.0", "@2.0.0"), "unsupported_version", "`2.0.0`"),
        (patched("@1.0.0", "@1.2.0"), "unsupported_version", "`1.2.0`"),
        (patched("gateway/random", "gateway/socket"), "unknown_import", "`apipay:gateway/socket@1.0.0`"),
        (patched("not-sent", "not-seen"), "unknown_import", "apipay:gateway/http"),
        (patched("unruly@1.0.0", "Unruly@1.0.0"), "invalid_manifest", "the id `Unruly`"),
        (patched("unruly@1.0.0", "unruly@1.0.x"), "invalid_manifest", "semantic version"),
        (patched("https://gateway.test", "http://gateways.test"), "invalid_manifest", "`https://host[:port]`"),
    ] {
        let error = runtime.compile(bytes).await.unwrap_err();
        assert_eq!((error.code(), error.is_internal()), (code, false), "{error}");
        assert_has(error, detail);
    }
}

#[tokio::test]
async fn a_component_that_starts_with_too_much_memory_is_refused() {
    let limits = Limits { memory_bytes: 128 * 1024, ..Limits::default() };
    let error =
        Runtime::new(RuntimeConfig { limits, ..config() }).unwrap().compile(COMPONENT.clone()).await.unwrap_err();
    assert_eq!(error.code(), "invalid_component");
    assert_has(error, "exceeds the limit");
}

#[tokio::test]
async fn a_compiler_that_is_slow_or_dies_is_explained() {
    let limits = Limits { compile_time: Duration::from_millis(100), ..Limits::default() };
    let slow = Runtime::new(RuntimeConfig { limits, compiler: child("/bin/sleep", &["600"]), ..config() }).unwrap();
    assert_eq!(slow.compile(COMPONENT.clone()).await.unwrap_err(), LoadError::CompileLimit("time"));

    for (end, code) in [("exit 1", "internal"), ("exit 101", "invalid_component"), ("kill -9 $$", "compile_limit")] {
        let broken = Runtime::new(RuntimeConfig { compiler: child("/bin/sh", &["-c", end]), ..config() }).unwrap();
        assert_eq!(broken.compile(COMPONENT.clone()).await.unwrap_err().code(), code);
    }
}

#[tokio::test]
async fn only_code_that_this_host_wrote_is_loaded_from_the_cache() {
    let folder = tempfile::tempdir().unwrap();
    let digest = digest(&COMPONENT);
    cached_in(folder.path(), 1, Compiler::InProcess).compile(COMPONENT.clone()).await.unwrap();
    let entry = fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap().path();
    let code = fs::read(&entry).unwrap();

    let restarted = cached_in(folder.path(), 1, child("/bin/sh", &["-c", "exit 1"]));
    assert!(restarted.compile(COMPONENT.clone()).await.is_ok(), "it needed the compiler");
    assert!(restarted.cached(&digest).await.is_some());
    assert!(cached_in(folder.path(), 2, Compiler::InProcess).cached(&digest).await.is_none(), "another key");

    let other = apipay_runtime::digest(b"another plugin");
    fs::copy(&entry, entry.to_str().unwrap().replace(&digest[7..], &other[7..])).unwrap();
    assert!(restarted.cached(&other).await.is_none(), "another plugin's entry");

    let mut altered = code.clone();
    altered[code.len() / 2] ^= 1;
    for damaged in [&altered[..], &code[..code.len() - 1], &[]] {
        fs::write(&entry, damaged).unwrap();
        assert!(restarted.cached(&digest).await.is_none() && !restarted.is_cached(&digest).await);
    }
    cached_in(folder.path(), 1, Compiler::InProcess).compile(COMPONENT.clone()).await.unwrap();
    assert!(restarted.cached(&digest).await.is_some(), "the damaged entry was not replaced");
    assert!(restarted.is_cached(&digest).await);
}
