//! Logs on standard error, traces to an OpenTelemetry collector, and Prometheus metrics.

use std::io::IsTerminal;

use anyhow::{Context, Result};
use metrics_exporter_prometheus::{Matcher, PrometheusBuilder, PrometheusHandle};
use opentelemetry::trace::TracerProvider;
use opentelemetry_sdk::trace::SdkTracerProvider;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;
use url::Url;

use crate::settings::{LogFormat, Observability};

const SECONDS: [f64; 15] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0, 30.0, 60.0];

/// Sends the last spans when dropped.
pub struct Telemetry {
    pub metrics: PrometheusHandle,
    traces: Option<SdkTracerProvider>,
}

impl Telemetry {
    pub fn install(settings: &Observability, default_format: LogFormat) -> Result<Self> {
        let logs = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).log_internal_errors(false);
        let logs = match settings.log_format.unwrap_or(default_format) {
            LogFormat::Json => logs.json().flatten_event(true).with_current_span(false).boxed(),
            LogFormat::Text => logs.with_ansi(std::io::stderr().is_terminal()).with_target(false).boxed(),
        };
        let traces = settings.otlp_endpoint.as_ref().map(|url| tracer_provider(url, settings.trace_ratio));
        let traces = traces.transpose().context("cannot use APIPAY_OTLP_ENDPOINT")?;
        let spans = traces.as_ref().map(|provider| {
            let layer = tracing_opentelemetry::layer().with_tracer(provider.tracer("apipay"));
            layer
                .with_location(false)
                .with_threads(false)
                .with_filter(Targets::new().with_target("apipay", LevelFilter::INFO))
        });
        // PostgreSQL's notices, such as "already exists, skipping", tell an operator nothing.
        let log_filter = settings.log_level.clone().with_target("sqlx::postgres::notice", LevelFilter::WARN);
        tracing_subscriber::registry().with(logs.with_filter(log_filter)).with(spans).try_init()?;

        let recorder = PrometheusBuilder::new().set_buckets_for_metric(Matcher::Suffix("_seconds".into()), &SECONDS)?;
        let metrics = recorder.install_recorder()?;
        metrics::gauge!("apipay_build_info", "version" => env!("CARGO_PKG_VERSION")).set(1);
        Ok(Self { metrics, traces })
    }
}

impl Drop for Telemetry {
    fn drop(&mut self) {
        if let Some(Err(error)) = self.traces.as_ref().map(SdkTracerProvider::shutdown) {
            tracing::warn!(%error, "the last spans were not sent");
        }
    }
}

#[cfg(not(feature = "otlp"))]
fn tracer_provider(_: &Url, _: f64) -> Result<SdkTracerProvider> {
    anyhow::bail!("this binary was built without the `otlp` feature")
}

#[cfg(feature = "otlp")]
fn tracer_provider(collector: &Url, ratio: f64) -> Result<SdkTracerProvider> {
    use opentelemetry_otlp::{SpanExporter, WithExportConfig};
    use opentelemetry_sdk::{Resource, trace::Sampler};

    let base = collector.as_str().trim_end_matches('/').trim_end_matches("/v1/traces");
    let exporter = SpanExporter::builder().with_http().with_endpoint(format!("{base}/v1/traces")).build()?;
    // By trace id alone, so that a caller's `traceparent` cannot raise the share.
    Ok(SdkTracerProvider::builder()
        .with_batch_exporter(exporter)
        .with_sampler(Sampler::TraceIdRatioBased(ratio))
        .with_resource(Resource::builder().with_service_name("apipay").build())
        .build())
}
