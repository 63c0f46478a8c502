//! An example shop, on a port of its own. It takes orders as any merchant does: through the API, with a secret key.

use std::{net::Ipv4Addr, sync::Arc};

use anyhow::Result;
use apipay_access::tenants;
use apipay_api_types::access::TenantPatch;
use apipay_api_types::links::with_query;
use apipay_http::App;
use axum::{
    Json, Router,
    extract::{Path, State},
    http::{StatusCode, header::CONTENT_TYPE},
    response::Html,
    routing::get,
};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::{
    demo::{self, Demo},
    simulators::Simulators,
};

/// The mug's price in each currency, in minor units.
const PRICES: [(&str, u64); 4] = [("CLP", 15_990), ("BRL", 8_990), ("MXN", 34_900), ("COP", 6_990_000)];

type Answer = Result<Json<Value>, (StatusCode, String)>;

struct Shop {
    url: String,
    intents_url: String,
    secret_key: String,
    client: reqwest::Client,
}

#[derive(Deserialize)]
struct Purchase {
    lang: String,
    currency: String,
}

/// Serves until the process ends, and gives the shop's URL.
pub async fn open(app: &App, demo: &Demo, simulators: &Simulators, port: u16) -> Result<String> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await?;
    let url = format!("http://{}", listener.local_addr()?);
    let mut origins = app.access.tenant(demo.tenant_id).await?.allowed_origins.clone();
    if !origins.contains(&url) {
        origins.push(url.clone());
        let patch = TenantPatch { allowed_origins: Some(origins), ..TenantPatch::default() };
        tenants::update(&app.access, &demo::operator(), demo.tenant_id, patch).await?;
    }
    let config = &app.payments.config;
    let shop = Shop {
        url: url.clone(),
        intents_url: config.public("/v1/payment-intents"),
        secret_key: demo.secret_key.clone(),
        client: reqwest::Client::builder().no_proxy().build()?,
    };
    let pay_pages: Vec<_> = simulators.iter().map(|(id, each)| (id, format!("{}/_sim/pay", each.url()))).collect();
    let router = Router::new()
        .route("/catalogue", get(Json(json!({"prices": PRICES, "pay_pages": pay_pages}))))
        .route("/", get(Html(include_str!("index.html").replace("{{api_url}}", &config.public("")))))
        .route("/shop.js", get(([(CONTENT_TYPE, "text/javascript")], include_str!("shop.js"))))
        .route("/orders/{number}", get(read_order).put(place_order));
    tokio::spawn(axum::serve(listener, router.with_state(Arc::new(shop))).into_future());
    Ok(url)
}

/// The price is set here, on the server. With `unique_reference`, a double click or a second tab gets the same intent.
async fn place_order(
    State(shop): State<Arc<Shop>>,
    Path(number): Path<String>,
    Json(purchase): Json<Purchase>,
) -> Answer {
    let price = PRICES.iter().find(|(currency, _)| *currency == purchase.currency);
    let (currency, amount_minor) =
        price.ok_or((StatusCode::BAD_REQUEST, "There is no price in this currency".into()))?;
    let back = [("order", &number), ("lang", &purchase.lang), ("currency", &purchase.currency)];
    let intent = json!({
        "amount_minor": amount_minor,
        "currency": currency,
        "reference": number,
        "unique_reference": true,
        "description": mug(&purchase.lang),
        "merchant_return_url": with_query(&shop.url, back),
    });
    // A new key each time, since an order whose intent has failed needs another.
    let request = shop.client.post(&shop.intents_url).header("Idempotency-Key", rand::random::<u128>().to_string());
    Ok(for_browser(&shop.ask(request.json(&intent)).await?))
}

/// Only the hub can say that an order is paid: anyone can open the return link, or fake a widget's event. A real shop
/// also checks that the order is this customer's, and ships it on the `payment_intent.succeeded` webhook.
async fn read_order(State(shop): State<Arc<Shop>>, Path(number): Path<String>) -> Answer {
    let newest_first = shop.ask(shop.client.get(with_query(&shop.intents_url, [("reference", number)]))).await?;
    Ok(for_browser(&newest_first["data"][0]))
}

/// The reason for a decline stays here, since it may be a fraud verdict.
fn for_browser(intent: &Value) -> Json<Value> {
    let tried = !intent["last_error"].is_null();
    Json(json!({"status": intent["status"], "tried": tried, "checkout_url": intent["checkout_url"]}))
}

fn mug(lang: &str) -> &'static str {
    match lang {
        "es" => "Taza esmaltada de camping",
        "pt" => "Caneca esmaltada de camping",
        _ => "Enamel camping mug",
    }
}

impl Shop {
    async fn ask(&self, request: reqwest::RequestBuilder) -> Result<Value, (StatusCode, String)> {
        let answer =
            async { request.header("X-API-Key", &self.secret_key).send().await?.error_for_status()?.json().await };
        answer.await.map_err(|error| (StatusCode::BAD_GATEWAY, error.to_string()))
    }
}
