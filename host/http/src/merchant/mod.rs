//! The merchant API, one module for each resource.

mod cors;
mod events;
mod gateway_webhooks;
mod gateways;
mod payment_intents;
mod payment_methods;
mod refunds;
mod transactions;
mod webhooks;

pub use cors::cors;

use crate::{extract::with_known_queries, prelude::Routes};

pub fn routes() -> Routes {
    let routes = Routes::new()
        .merge(payment_intents::routes())
        .merge(refunds::routes())
        .merge(transactions::routes())
        .merge(payment_methods::routes())
        .merge(events::routes())
        .merge(gateways::routes())
        .merge(gateway_webhooks::routes())
        .merge(webhooks::routes());
    with_known_queries(routes)
}
