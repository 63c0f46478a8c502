use clap::{Args, ValueEnum};
use tracing_subscriber::filter::Targets;
use url::Url;

use super::values;

#[derive(ValueEnum, Debug, Clone, Copy)]
pub enum LogFormat {
    Json,
    Text,
}

#[derive(Args, Debug, Clone)]
#[command(next_help_heading = "Logs and traces")]
pub struct Observability {
    /// The least level that is logged, overall or by module, such as `warn,apipay_webhooks=debug`
    #[arg(long, value_name = "FILTER", default_value = "info", value_parser = log_filter)]
    pub log_level: Targets,

    /// `json` or `text`. The default is `json` for `serve` and `text` for `dev`
    #[arg(long, value_name = "FORMAT", value_parser = values::choice::<LogFormat>)]
    pub log_format: Option<LogFormat>,

    /// An OpenTelemetry collector that takes OTLP over HTTP, such as `http://collector:4318`. Unset, nothing is traced
    #[arg(long, value_name = "URL", value_parser = values::web_url)]
    pub otlp_endpoint: Option<Url>,

    /// The share of requests that is traced, from 0 to 1
    #[arg(long, value_name = "SHARE", default_value = "1", value_parser = share)]
    pub trace_ratio: f64,
}

/// A mistyped level would otherwise read as a module's name, and silence all the others.
fn log_filter(text: &str) -> Result<Targets, String> {
    let targets = text.replace(' ', "").parse::<Targets>().ok().filter(|targets| targets.default_level().is_some());
    targets.ok_or("it must start with off, error, warn, info, debug or trace".into())
}

fn share(text: &str) -> Result<f64, String> {
    text.parse().ok().filter(|share| (0.0..=1.0).contains(share)).ok_or(format!("`{text}` is not from 0 to 1"))
}
