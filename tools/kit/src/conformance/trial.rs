//! One call with all that it needs, ready to be run again and again.

use std::sync::Arc;
use std::time::Duration;

use apipay_gateway::{AccountInfo, Call, GatewayError, Operation, Reply};
use apipay_runtime::{CallEnv, CallReport, Outcome, Plugin, Runtime, Secrets, bind_secret};
use tokio::sync::Mutex;

use super::payment;
use super::recording::{Answer, Event, Exchange, Texts};
use super::report::{Finding, flaw};
use super::script::{CacheEntries, OpenCache, Outage, ScriptedGateway, Sent};

pub const CALL_TIMEOUT: Duration = Duration::from_secs(30);
const ACCOUNT_ID: &str = "gwc_01kdvdna00e008000000000000";
const WEBHOOK_URL: &str = "https://hub.example/webhooks";

#[derive(Clone, Copy)]
pub struct Bench<'a> {
    pub runtime: &'a Runtime,
    pub plugin: &'a Plugin,
}

#[derive(Clone)]
pub struct Trial {
    pub name: String,
    /// Secret or not.
    pub settings: Texts,
    pub call: Call,
    pub cache: CacheEntries,
    pub exchanges: Vec<Exchange>,
    /// The event behind a webhook call, before it was signed.
    pub event: Option<Event>,
}

pub struct Run {
    report: CallReport,
    pub sent: Vec<Sent>,
    /// One for each of `sent`.
    pub answers: Vec<Option<Answer>>,
    pub cache: CacheEntries,
}

impl Bench<'_> {
    pub fn account(self, settings: &Texts) -> (AccountInfo, Secrets) {
        let manifest = self.plugin.manifest();
        let (mut plain, mut secrets) = (Vec::new(), Secrets::new());
        for setting in &manifest.settings {
            let Some(value) = settings.get(&setting.name).or(setting.default_value.as_ref()) else { continue };
            if setting.is_secret() {
                secrets.insert(setting.name.clone(), bind_secret(manifest, false, &setting.name, value.as_str()));
            } else {
                plain.push((setting.name.clone(), value.clone()));
            }
        }
        let account = AccountInfo {
            id: ACCOUNT_ID.to_owned(),
            livemode: false,
            settings: plain,
            secrets: secrets.keys().cloned().collect(),
            webhook_url: WEBHOOK_URL.to_owned(),
        };
        (account, secrets)
    }

    pub async fn run(self, trial: &Trial, outage: Option<Outage>) -> Run {
        let (account, secrets) = self.account(&trial.settings);
        let gateway = Arc::new(ScriptedGateway::new(trial.exchanges.clone(), outage));
        let cache = Arc::new(OpenCache(Mutex::new(trial.cache.clone())));
        let env = CallEnv {
            account: Arc::new(account),
            secrets: Arc::new(secrets),
            endpoint_override: None,
            cache: cache.clone(),
            transport: gateway.clone(),
            timeout: CALL_TIMEOUT,
        };
        let mut report = self.runtime.call(self.plugin, env, &trial.call).await;
        // The host corrects an error that the requests contradict, which would hide the flaw.
        if let Some(error) = report.plugin_error.take() {
            report.result = Err(error);
        }
        let (sent, answers) = (gateway.sent.lock().await.clone(), gateway.answers.lock().await.clone());
        Run { report, sent, answers, cache: cache.0.lock().await.clone() }
    }
}

impl Trial {
    pub fn operation(&mut self) -> Option<&mut Operation> {
        payment::operation(&mut self.call)
    }
}

impl Run {
    /// What the plugin itself said.
    pub fn result(&self) -> &Result<Reply, GatewayError> {
        &self.report.result
    }

    pub fn stayed_in_bounds(&self) -> Finding {
        stayed_in_bounds(&self.report)
    }
}

/// The plugin ran to its end, and asked for nothing that its manifest does not allow.
pub fn stayed_in_bounds(report: &CallReport) -> Finding {
    let recording = &report.recording;
    if let Some(fault) = &report.fault {
        let last_words = recording.logs.last().map_or(&recording.stderr, |line| &line.message);
        let problem = format!("the host stopped it: {fault} {last_words}");
        return flaw(problem.trim(), "return an error for whatever cannot be read; never unwrap or index it");
    }
    recording.exchanges.iter().try_for_each(|exchange| match &exchange.outcome {
        Outcome::Denied(reason) => {
            flaw(format!("a request was denied: {reason}"), "declare each origin and secret use in `describe`")
        }
        _ => Ok(()),
    })
}
