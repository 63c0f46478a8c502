use std::{
    collections::VecDeque,
    path::Path,
    process::Command,
    sync::{Arc, LazyLock, Mutex},
    time::Duration,
};

use apipay_gateway::{AccountInfo, Call, GatewayError, Operation, Payer, Payment, Reply, Source, Webhook};
use apipay_runtime::{
    CallEnv, CallReport, CodeCacheConfig, HttpRequest, HttpResponse, Limits, MemoryCache, Plugin, Runtime,
    RuntimeConfig, Transport, TransportError, bind_secret,
};
use apipay_types::{IntentId, Money};
use async_trait::async_trait;
use bytes::Bytes;
use tokio::sync::OnceCell;

pub const API_KEY: &str = "key/with+odd \"chars\"&0123456789";
pub const SIGNING_KEY: &str = "Jefe";
/// Far longer than anything here takes, on however busy a machine.
pub const PATIENCE: Duration = Duration::from_secs(300);

pub static MODULE: LazyLock<Vec<u8>> = LazyLock::new(|| build("unruly"));
pub static COMPONENT: LazyLock<Bytes> = LazyLock::new(|| component(&MODULE));
pub static ABLE: LazyLock<Bytes> = LazyLock::new(|| component(&build("able")));

fn build(fixture: &str) -> Vec<u8> {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("plugins");
    let status = Command::new(env!("CARGO"))
        .args(["build", "--quiet", "--locked", "--package", fixture, "--profile=plugin"])
        .args(["--target=wasm32-unknown-unknown", "--target-dir"])
        .arg(&target)
        .env("CARGO_ENCODED_RUSTFLAGS", "-Clink-arg=-zstack-size=262144")
        .status()
        .unwrap();
    assert!(status.success(), "the fixture did not build");
    std::fs::read(target.join(format!("wasm32-unknown-unknown/plugin/{fixture}.wasm"))).unwrap()
}

fn component(module: &[u8]) -> Bytes {
    wit_component::ComponentEncoder::default().module(module).unwrap().encode().unwrap().into()
}

/// The fixture with each `old` in its bytes replaced by `new`.
pub fn patched(old: &str, new: &str) -> Bytes {
    patch(&COMPONENT, old, new)
}

pub fn patch(component: &[u8], old: &str, new: &str) -> Bytes {
    let mut bytes = component.to_vec();
    let places: Vec<usize> = (0..bytes.len()).filter(|&at| bytes[at..].starts_with(old.as_bytes())).collect();
    assert!(!places.is_empty(), "the fixture has no `{old}`");
    places.into_iter().for_each(|at| bytes[at..at + old.len()].copy_from_slice(new.as_bytes()));
    bytes.into()
}

pub fn config() -> RuntimeConfig {
    RuntimeConfig { max_concurrent_calls: 8, ..RuntimeConfig::default() }
}

pub type Answer = Result<HttpResponse, TransportError>;

pub fn answer(status: u16, body: impl Into<Vec<u8>>) -> Answer {
    Ok(HttpResponse { status, headers: vec![], body: body.into() })
}

/// Stands in for the network. It gives its answers in order, and then empty 200s.
#[derive(Default)]
pub struct Gateway {
    pub answers: Mutex<VecDeque<Answer>>,
    pub requests: Mutex<Vec<HttpRequest>>,
}

#[async_trait]
impl Transport for Gateway {
    async fn send(&self, request: HttpRequest) -> Answer {
        self.requests.lock().unwrap().push(request);
        self.answers.lock().unwrap().pop_front().unwrap_or_else(|| answer(200, ""))
    }
}

#[derive(Clone)]
pub struct Bench {
    pub runtime: Runtime,
    pub plugin: Plugin,
    pub gateway: Arc<Gateway>,
    pub env: CallEnv,
}

impl Bench {
    pub async fn new() -> Self {
        Self::with(config()).await
    }

    pub async fn limited(limits: Limits) -> Self {
        Self::with(RuntimeConfig { limits, ..config() }).await
    }

    /// Benches share a code cache, so that the fixture is compiled once.
    pub async fn with(config: RuntimeConfig) -> Self {
        static COMPILED: OnceCell<Plugin> = OnceCell::const_new();
        let cache = CodeCacheConfig { folder: Path::new(env!("CARGO_TARGET_TMPDIR")).join("code"), key: [7; 32] };
        let runtime = Runtime::new(RuntimeConfig { code_cache: Some(cache), ..config }).unwrap();
        let compile = async || runtime.compile(COMPONENT.clone()).await.unwrap();
        COMPILED.get_or_init(compile).await;
        let plugin = compile().await;

        let secrets = [("api_key", API_KEY), ("signing_key", SIGNING_KEY)];
        let bind = |(name, value): (&str, &str)| (name.to_owned(), bind_secret(plugin.manifest(), false, name, value));
        let gateway = Arc::new(Gateway::default());
        let env = CallEnv {
            account: Arc::new(AccountInfo {
                id: "account".into(),
                livemode: false,
                settings: vec![],
                secrets: secrets.map(|(name, _)| name.to_owned()).into(),
                webhook_url: "https://hub.test/webhooks".into(),
            }),
            secrets: Arc::new(secrets.map(bind).into()),
            endpoint_override: None,
            cache: Arc::new(MemoryCache::default()),
            transport: gateway.clone(),
            timeout: PATIENCE,
        };
        Self { runtime, plugin, gateway, env }
    }

    pub fn will_answer(&self, answers: impl IntoIterator<Item = Answer>) {
        self.gateway.answers.lock().unwrap().extend(answers);
    }

    pub fn requests(&self) -> Vec<HttpRequest> {
        self.gateway.requests.lock().unwrap().clone()
    }

    pub async fn call(&self, call: Call) -> CallReport {
        self.runtime.call(&self.plugin, self.env.clone(), &call).await
    }

    pub async fn run(&self, script: &str) -> CallReport {
        self.call(pay(script, &[])).await
    }

    /// What the plugin saw as it took these steps.
    pub async fn notes(&self, steps: &str, params: &[(&str, &str)]) -> String {
        notes(&self.call(pay(&format!("{steps}+approve"), params)).await)
    }
}

pub fn notes(report: &CallReport) -> String {
    match &report.result {
        Ok(Reply::Observation(observation)) => observation.state.clone().unwrap(),
        other => panic!("expected an observation, got {other:?}"),
    }
}

pub fn error(report: &CallReport) -> &GatewayError {
    report.result.as_ref().unwrap_err()
}

pub fn error_kind(report: &CallReport) -> &'static str {
    error(report).into()
}

pub fn pay(script: &str, params: &[(&str, &str)]) -> Call {
    let now = apipay_types::Clock::default().now();
    Call::CreatePayment {
        payment: Payment {
            id: IntentId::new(),
            order_id: "ORDER".into(),
            amount: Money { amount: 1000_u64.try_into().unwrap(), currency: "USD".parse().unwrap() },
            manual_capture: false,
            description: None,
            reference: None,
            customer_ref: None,
            payer: Payer::default(),
            installments: None,
            return_url: "https://shop.test/return".into(),
            test_page_url: None,
            opened_at: now,
            expires_at: now,
            gateway_reference: None,
            state: None,
            charges: vec![],
            refund_references: vec![],
            context: Default::default(),
        },
        operation: Operation { id: "OPERATION".into(), started_at: now, attempt: 1 },
        source: Source::Token(script.into()),
        params: params.iter().map(|&(name, value)| (name.into(), value.into())).collect(),
    }
}

pub fn webhook(script: &str) -> Webhook {
    Webhook {
        headers: vec![],
        query: vec![],
        suffix: None,
        body: script.into(),
        received_at: apipay_types::Clock::default().now(),
    }
}

#[track_caller]
pub fn assert_has(text: impl ToString, wanted: &str) {
    let text = text.to_string();
    assert!(text.contains(wanted), "expected `{wanted}` in: {text}");
}
