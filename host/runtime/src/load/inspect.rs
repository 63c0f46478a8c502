//! What can be told of a file before any time is spent compiling it.

use serde::Serialize;
use sha2::{Digest as _, Sha256};
use wasmparser::{BinaryReaderError, Parser, Payload};

use super::LoadError;
use crate::{MAX_COMPONENT_BYTES, recording::printable, v1};

const GATEWAY_EXPORT: &str = "apipay:gateway/payment-gateway";
/// Linked with nothing in them, so that components from other toolchains load.
const WASI_PACKAGES: [&str; 6] =
    ["wasi:cli", "wasi:clocks", "wasi:filesystem", "wasi:io", "wasi:random", "wasi:sockets"];
const MAX_QUOTED_CHARS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Inspection {
    pub digest: String,
    /// The version of `apipay:gateway` that it was built against.
    pub interface_version: String,
    pub imports: Vec<String>,
    /// The optional interfaces that it exports, such as `methods`.
    pub abilities: Vec<String>,
    pub size: usize,
}

/// The name by which a component's bytes are known: `sha256:` and hex.
pub fn digest(bytes: &[u8]) -> String {
    format!("sha256:{}", hex::encode(Sha256::digest(bytes)))
}

/// Checks that `bytes` is a component that exports a gateway and imports only what the host gives.
pub fn inspect(bytes: &[u8]) -> Result<Inspection, LoadError> {
    if bytes.len() > MAX_COMPONENT_BYTES {
        return Err(LoadError::TooLarge(bytes.len()));
    }
    if !Parser::is_component(bytes) {
        return Err(if Parser::is_core_wasm(bytes) { LoadError::CoreModule } else { LoadError::NotWebAssembly });
    }
    let (imports, exports) =
        imports_and_exports(bytes).map_err(|error| LoadError::InvalidComponent(error.to_string()))?;
    let exported = exports.iter().filter_map(|name| v1::Interface::exported_as(name));
    let abilities = exported.filter(|one| *one != v1::Interface::PaymentGateway).map(|one| one.to_string()).collect();
    let interface_version = gateway_export(exports)?;
    let unknown: Vec<&str> = imports.iter().copied().filter(|name| !is_given(name)).collect();
    if !unknown.is_empty() {
        return Err(LoadError::UnknownImport(quote(&unknown)));
    }
    let imports = imports.into_iter().map(String::from).collect();
    Ok(Inspection { digest: digest(bytes), interface_version, imports, abilities, size: bytes.len() })
}

/// Finds the gateway interface among a component's exports, and gives its version.
pub(super) fn gateway_export(exports: Vec<&str>) -> Result<String, LoadError> {
    match exports.iter().find(|name| split_version(name).0 == GATEWAY_EXPORT) {
        Some(name) => match split_version(name).1 {
            version if v1::supports(version) => Ok(version.to_owned()),
            version => Err(LoadError::UnsupportedVersion(quote(&[version]))),
        },
        None if exports.is_empty() => Err(LoadError::WrongWorld("it exports nothing".into())),
        None => Err(LoadError::WrongWorld(format!("it exports {} and not `{GATEWAY_EXPORT}`", quote(&exports)))),
    }
}

/// The outermost component's names: those of the components inside it are its own business.
fn imports_and_exports(bytes: &[u8]) -> Result<(Vec<&str>, Vec<&str>), BinaryReaderError> {
    let (mut imports, mut exports, mut depth) = (Vec::new(), Vec::new(), 0_usize);
    for payload in Parser::new(0).parse_all(bytes) {
        match payload? {
            Payload::Version { .. } => depth += 1,
            Payload::End(_) => depth -= 1,
            Payload::ComponentImportSection(section) if depth == 1 => {
                for import in section {
                    imports.push(import?.name.name);
                }
            }
            Payload::ComponentExportSection(section) if depth == 1 => {
                for export in section {
                    exports.push(export?.name.name);
                }
            }
            _ => {}
        }
    }
    Ok((imports, exports))
}

fn is_given(import: &str) -> bool {
    let (path, version) = split_version(import);
    match path.split_once('/') {
        Some(("apipay:gateway", interface)) => v1::supports(version) && v1::IMPORTS.contains(&interface),
        Some((package, _)) => WASI_PACKAGES.contains(&package) && version.starts_with("0.2."),
        None => false,
    }
}

fn split_version(name: &str) -> (&str, &str) {
    name.split_once('@').unwrap_or((name, "none"))
}

fn quote(names: &[&str]) -> String {
    let quoted: Vec<String> =
        names.iter().take(5).map(|name| format!("`{}`", printable(name, MAX_QUOTED_CHARS))).collect();
    quoted.join(", ")
}
