//! Events: where they go, and their RSA signature.

use std::sync::LazyLock;

use apipay_simulator_kit::{self as kit, Account, Webhook};
use aws_lc_rs::encoding::AsDer;
use aws_lc_rs::rand::SystemRandom;
use aws_lc_rs::rsa::KeySize;
use aws_lc_rs::signature::{KeyPair, RSA_PKCS1_SHA256, RsaKeyPair};
use axum::Json;
use axum::extract::{Path, Query};
use axum::routing::{post, put};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use url::Url;

use crate::wire::{Answer, Body, Error, Paging, Result, new_id, require};
use crate::{Conekta, Routes, is_live, now};

/// The kit's secret of an account that has made its key.
const HAS_KEY: &str = "has a key";

/// A key is slow to make, so all accounts share one. The other signs when the `wrong_secret` switch is on.
static KEY: LazyLock<RsaKeyPair> = LazyLock::new(new_key);
static OTHER_KEY: LazyLock<RsaKeyPair> = LazyLock::new(new_key);

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Endpoint {
    #[serde(skip_deserializing)]
    id: String,
    url: String,
    #[serde(default)]
    subscribed_events: Vec<String>,
    active: Option<bool>,
}

pub fn routes() -> Routes {
    Routes::new()
        .route("/webhooks", post(add_endpoint).get(list_endpoints))
        .route("/webhooks/{id}", put(change_endpoint))
        .route("/webhook_keys", post(create_key))
}

/// The body is indented, so a receiver that writes it anew fails the signature.
pub fn emit(account: &Account<Conekta>, kind: &str, object: Value) {
    let event = json!({
        "id": new_id(""),
        "object": "event",
        "type": kind,
        "livemode": is_live(account),
        "created_at": now(account),
        "data": {"object": object},
    });
    account.send(Webhook { kind: kind.to_owned(), body: format!("{event:#}"), ..Webhook::default() });
}

/// None until the account has made a key.
pub fn signature(body: &str, secret: &str) -> Option<String> {
    let key = match secret {
        "" => return None,
        HAS_KEY => &KEY,
        _ => &OTHER_KEY,
    };
    let mut signature = vec![0; key.public_modulus_len()];
    key.sign(&RSA_PKCS1_SHA256, &SystemRandom::new(), body.as_bytes(), &mut signature).ok()?;
    Some(STANDARD.encode(signature))
}

/// Gives the public key, as PEM.
pub fn start_signing(account: &Account<Conekta>) -> String {
    account.register_endpoint(kit::Endpoint { url: None, secret: Some(HAS_KEY.to_owned()) });
    let der = KEY.public_key().as_der().expect("a key that was just made can be written");
    let lines: String = der.as_ref().chunks(48).map(|line| STANDARD.encode(line) + "\n").collect();
    format!("-----BEGIN PUBLIC KEY-----\n{lines}-----END PUBLIC KEY-----\n")
}

fn new_key() -> RsaKeyPair {
    RsaKeyPair::generate(KeySize::Rsa2048).expect("the system has randomness")
}

async fn create_key(account: Account<Conekta>) -> Json<Value> {
    Json(json!({
        "id": new_id(""),
        "object": "webhook_key",
        "active": true,
        "livemode": is_live(&account),
        "created_at": now(&account),
        "public_key": start_signing(&account),
    }))
}

async fn list_endpoints(account: Account<Conekta>, Query(paging): Query<Paging>) -> Answer {
    paging.page(account.records().endpoints.iter().map(|endpoint| json!(endpoint)))
}

async fn add_endpoint(account: Account<Conekta>, Body(asked): Body<Endpoint>) -> Answer {
    let endpoint = accept(&account, new_id(""), asked)?;
    let answer = json!(endpoint);
    account.records().endpoints.push(endpoint);
    Ok(Json(answer))
}

async fn change_endpoint(account: Account<Conekta>, Path(id): Path<String>, Body(asked): Body<Endpoint>) -> Answer {
    let mut records = account.records();
    let endpoint = records.endpoints.iter_mut().find(|it| it.id == id).ok_or_else(|| Error::missing(&id))?;
    *endpoint = accept(&account, id, asked)?;
    Ok(Json(json!(endpoint)))
}

/// Every event then goes to this URL. Conekta refuses loopback in both modes, but a test account here has no other.
fn accept(account: &Account<Conekta>, id: String, asked: Endpoint) -> Result<Endpoint> {
    let loopback = asked.url.contains("localhost") || asked.url.contains("127.0.0.1");
    require(Url::parse(&asked.url).is_ok() && !(loopback && is_live(account)), "url", "must be a public URL")?;
    account.register_endpoint(kit::Endpoint { url: Some(asked.url.clone()), secret: None });
    Ok(Endpoint { id, active: asked.active.or(Some(true)), ..asked })
}
