use anyhow::Result;
use apipay_gateway::{Manifest, SecretUse, Setting};
use serde_json::{Value, json};

use super::source;
use crate::output::{Output, cell, line, table};

const FIELDS: &[&str] = &[
    "id",
    "version",
    "name",
    "digest",
    "size_bytes",
    "interface_version",
    "imports",
    "test_only",
    "test_origins",
    "live_origins",
    "state_format",
    "reads_state_formats",
];

pub async fn show(component: Vec<u8>, output: Output) -> Result<()> {
    let inspection = apipay_runtime::inspect(&component)?;
    let loaded = source::load(component).await?;
    let manifest = loaded.plugin.manifest();

    let mut facts = serde_json::to_value(manifest)?;
    facts["digest"] = json!(inspection.digest);
    facts["size_bytes"] = json!(inspection.size);
    facts["interface_version"] = json!(inspection.interface_version);
    facts["imports"] = json!(inspection.imports);
    output.record(&facts, FIELDS)?;
    if output.json || manifest.settings.is_empty() { Ok(()) } else { line(&format!("\n{}", settings_table(manifest))) }
}

fn settings_table(manifest: &Manifest) -> String {
    let header = ["SETTING", "REQUIRED", "DEFAULT", "CHOICES", "SECRET, FOR USE IN"].map(String::from).to_vec();
    let row = |setting: &Setting| {
        let uses: Vec<String> = setting.secret_uses.iter().map(place).collect();
        let values: [Value; 5] = [
            json!(setting.name),
            json!(setting.required),
            json!(setting.default_value),
            json!(setting.choices),
            json!(uses),
        ];
        values.iter().map(cell).collect()
    };
    table([header].into_iter().chain(manifest.settings.iter().map(row)))
}

fn place(secret_use: &SecretUse) -> String {
    match secret_use {
        SecretUse::Header(name) => format!("header:{name}"),
        SecretUse::Body => "body".to_owned(),
        SecretUse::Hmac => "hmac".to_owned(),
        SecretUse::Digest => "digest".to_owned(),
        SecretUse::ClientCertificate => "client_certificate".to_owned(),
        SecretUse::Url => "url".to_owned(),
    }
}
