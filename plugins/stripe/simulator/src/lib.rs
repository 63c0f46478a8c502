//! A stateful simulator of Stripe's API for cards: Checkout, PaymentIntents with 3D Secure, saved cards,
//! refunds, disputes and signed events. It refuses what Stripe refuses, unknown parameters included.

mod cards;
mod charges;
mod currency;
mod customers;
mod desk;
mod disputes;
mod endpoint;
mod error;
mod intents;
mod pages;
mod params;
mod refunds;
mod sessions;
mod table;

use std::collections::HashMap;

use apipay_simulator_kit::{Account, Books, Gateway, Simulator, Webhook};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::put;
use axum::{Json, Router};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use chrono::{DateTime, Utc};
use hmac::{Hmac, KeyInit, Mac};
use serde::Deserialize;
use serde_json::Value;
use sha2::Sha256;

use crate::desk::Desk;
use crate::error::Error;
use crate::table::Table;

pub const DEMO_SECRET_KEY: &str = "sk_test_demo";

/// The plugin's settings for the demo account.
pub const DEMO_SETTINGS: &[(&str, &str)] =
    &[("secret_key", DEMO_SECRET_KEY), ("webhook_secret", Stripe::WEBHOOK_SECRET)];

const API_VERSION: &str = "2026-12-16.endive";
const KEY_PREFIXES: [&str; 4] = ["sk_test_", "sk_live_", "rk_test_", "rk_live_"];

/// The objects of one Stripe account.
#[derive(Default)]
pub struct Stripe {
    sessions: Table<sessions::Session>,
    intents: Table<intents::Intent>,
    charges: Table<charges::Charge>,
    refunds: Table<refunds::Refund>,
    disputes: Table<disputes::Dispute>,
    customers: Table<customers::Customer>,
    methods: Table<customers::Method>,
    setups: Table<customers::Setup>,
    answers: HashMap<String, endpoint::StoredAnswer>,
    switches: Switches,
}

/// What a merchant sets in the Dashboard.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Switches {
    /// Managed Payments is on for every Checkout Session that does not turn it off.
    managed_payments: bool,
}

impl Stripe {
    /// Any object that another can expand to.
    fn object(&self, id: &str) -> Option<Value> {
        (self.intents.json(id))
            .or_else(|| self.charges.json(id))
            .or_else(|| self.customers.json(id))
            .or_else(|| self.methods.json(id))
            .or_else(|| self.setups.json(id))
    }
}

pub type Simulated = Stripe;

impl Gateway for Stripe {
    const NAME: &'static str = "Stripe";
    const WEBHOOK_SECRET: &'static str = "whsec_demo";


    fn demo_accounts(_: &Simulator<Self>) -> Vec<apipay_simulator_kit::Profile> {
        vec![apipay_simulator_kit::Profile::new("stripe", DEMO_SECRET_KEY, DEMO_SETTINGS).needing_webhook_url()]
    }

    fn new_account(simulator: &Simulator<Self>, _unique: &str) -> apipay_simulator_kit::Profile {
        Self::demo_accounts(simulator).remove(0)
    }

    fn pay(_: &Simulator<Self>, _: &apipay_simulator_kit::Account<Self>, _: &apipay_simulator_kit::Buyer) -> Result<apipay_simulator_kit::Paid, apipay_simulator_kit::NotPaid> {
        Err(apipay_simulator_kit::NotPaid::Unknown)
    }

    fn authenticate(request: &axum::http::request::Parts, _body: &[u8]) -> Result<String, Box<Response>> {
        let headers: &HeaderMap = &request.headers;
        let known = |key: &String| KEY_PREFIXES.iter().any(|prefix| key.starts_with(prefix));
        let refusal = || Error::invalid("Invalid API Key provided.").status(StatusCode::UNAUTHORIZED);
        api_key(headers).filter(known).ok_or_else(|| Box::new(refusal().into_response()))
    }

    fn api() -> Router<Simulator<Self>> {
        sessions::routes()
            .merge(intents::routes())
            .merge(charges::routes())
            .merge(refunds::routes())
            .merge(disputes::routes())
            .merge(customers::routes())
    }

    fn pages() -> Router<Simulator<Self>> {
        pages::routes().merge(disputes::controls()).route("/_sim/switches", put(set_switches))
    }

    fn books(&self) -> Books {
        Books {
            charges: self.charges.iter().map(charges::Charge::entry).collect(),
            refunds: self.refunds.iter().map(refunds::Refund::entry).collect(),
        }
    }

    fn catch_up(account: &Account<Self>) {
        let mut desk = Desk::open(account);
        sessions::expire_due(&mut desk);
        intents::release_lapsed_holds(&mut desk);
        refunds::settle_due(&mut desk);
    }

    fn sign(webhook: &Webhook, secret: &str, at: DateTime<Utc>) -> Vec<(&'static str, String)> {
        let time = at.timestamp();
        let mac = Hmac::<Sha256>::new_from_slice(secret.as_bytes()).expect("HMAC takes a key of any length");
        let signature = hex::encode(mac.chain_update(format!("{time}.{}", webhook.body)).finalize().into_bytes());
        vec![("stripe-signature", format!("t={time},v1={signature}"))]
    }
}

async fn set_switches(account: Account<Stripe>, Json(switches): Json<Switches>) -> StatusCode {
    account.records().switches = switches;
    StatusCode::NO_CONTENT
}

fn api_key(headers: &HeaderMap) -> Option<String> {
    match headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')? {
        ("Bearer", key) => Some(key.to_owned()),
        ("Basic", login) => {
            let login = String::from_utf8(STANDARD.decode(login).ok()?).ok()?;
            Some(login.split_once(':')?.0.to_owned())
        }
        _ => None,
    }
}
