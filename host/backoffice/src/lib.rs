//! The backoffice: pages for operators, on the admin port.
//!
//! It is a client of the admin API, called in process as the operator who signed in. Pages read from it and forms
//! post to it, so roles, tenant isolation and the audit log are the API's and nothing here can get round them.

mod api;
mod browser;
mod export;
mod pages;
mod render;
mod session;
mod sheets;
mod sign_in;
mod view;

use std::sync::Arc;

use apipay_service::Hub;
use axum::{
    Router, middleware,
    routing::{any, get},
};
use tokio::sync::Mutex;

#[derive(Clone)]
struct Backoffice {
    hub: Arc<Hub>,
    api: api::AdminApi,
    /// A node reads one page of one export at a time, so that any number of them leave room for payments.
    export_turn: Arc<Mutex<()>>,
}

/// To be merged with the admin API's router.
pub fn router(hub: Arc<Hub>) -> Router {
    let router = Router::new()
        .merge(sign_in::routes())
        .merge(pages::routes())
        .merge(export::routes())
        .route("/api/{*path}", any(api::forward))
        .route("/assets/{name}", get(apipay_http::pages::asset::<render::Assets>))
        .route_layer(middleware::from_fn(browser::protect));
    let office = Backoffice { hub: hub.clone(), api: api::AdminApi::new(hub.clone()), export_turn: Arc::default() };
    apipay_http::observe(router, &hub).with_state(office)
}
