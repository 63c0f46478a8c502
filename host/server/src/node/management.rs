//! The management port: `/healthz`, `/readyz` and `/metrics`.

use std::time::Duration;

use apipay_db::{PoolUsage, Store};
use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use metrics_exporter_prometheus::PrometheusHandle;
use tokio_util::sync::CancellationToken;

const DATABASE_TIMEOUT: Duration = Duration::from_secs(5);
const UPKEEP_INTERVAL: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Management {
    pub store: Store,
    pub events_store: Store,
    pub metrics: PrometheusHandle,
    pub stopping: CancellationToken,
}

impl Management {
    pub fn router(self) -> Router {
        Router::new()
            .route("/healthz", get("ok\n"))
            .route("/readyz", get(readiness))
            .route("/metrics", get(scrape))
            .with_state(self)
    }
}

/// Folds recorded samples into their histograms, which would otherwise grow while nobody scrapes.
pub async fn upkeep(metrics: PrometheusHandle) {
    loop {
        tokio::time::sleep(UPKEEP_INTERVAL).await;
        metrics.run_upkeep();
    }
}

/// Kafka and Redis are left out, since payments go on without them.
async fn readiness(State(node): State<Management>) -> (StatusCode, &'static str) {
    if node.stopping.is_cancelled() {
        return (StatusCode::SERVICE_UNAVAILABLE, "stopping\n");
    }
    match tokio::time::timeout(DATABASE_TIMEOUT, node.store.worker()).await {
        Ok(Ok(_)) => (StatusCode::OK, "ready\n"),
        _ => (StatusCode::SERVICE_UNAVAILABLE, "the database is unavailable\n"),
    }
}

async fn scrape(State(node): State<Management>) -> impl IntoResponse {
    let ([app, worker], [_, events]) = (node.store.pool_usage(), node.events_store.pool_usage());
    for pool in [app, worker, PoolUsage { role: "events", ..events }] {
        let busy = pool.open.saturating_sub(pool.idle);
        metrics::gauge!("apipay_db_connections", "pool" => pool.role, "state" => "busy").set(busy);
        metrics::gauge!("apipay_db_connections", "pool" => pool.role, "state" => "idle").set(pool.idle);
        metrics::gauge!("apipay_db_connections_max", "pool" => pool.role).set(pool.max);
    }
    ([(CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], node.metrics.render())
}
