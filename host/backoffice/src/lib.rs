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
mod sign_in;
mod view;

use std::sync::Arc;

use apipay_service::Hub;
use axum::{
    Router, middleware,
    routing::{any, get},
};

#[derive(Clone)]
struct Backoffice {
    hub: Arc<Hub>,
    api: api::AdminApi,
}

/// To be merged with the admin API's router.
pub fn router(hub: Arc<Hub>) -> Router {
    let router = Router::new()
        .merge(sign_in::routes())
        .merge(pages::routes())
        .route("/payments.csv", get(export::payments))
        .route("/api/{*path}", any(api::forward))
        .route("/assets/{name}", get(apipay_http::pages::asset::<render::Assets>))
        .route_layer(middleware::from_fn(browser::protect));
    apipay_http::observe(router, &hub).with_state(Backoffice { api: api::AdminApi::new(hub.clone()), hub })
}
