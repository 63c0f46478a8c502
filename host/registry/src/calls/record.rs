//! What is kept of one call, sealed.

use std::{borrow::Cow, mem, sync::Arc};

use apipay_api_types::registry::{CallBodyOut, CallOutcome};
use apipay_db::{Keyring, StoreError};
use apipay_gateway::{AccountInfo, Call, ChargeStatus, GatewayError, Params, Progress, Reply, Verdict, Webhook};
use apipay_runtime::{
    CallReport, Exchange, Fault, Outcome, Payload, RecordedRequest, Recording, hidden_values, redact_json,
};
use apipay_types::{AccountId, AttemptId, GatewayCallId, Scope, card::mask_card_numbers};
use serde::{Deserialize, Serialize};
use serde_json::json;
use uuid::Uuid;

/// A larger call is recorded without its body.
const MAX_BYTES: usize = 256 * 1024;
/// Fields of a call or a result that the hub keeps sealed everywhere else.
const NEVER_SHOWN: [&str; 3] = ["state", "credential", "saved_card"];
/// Fields of a call that say where the buyer is.
const BUYER_DETAILS: [&str; 2] = ["buyer_ip", "shipping"];
const HIDDEN: &str = "[REDACTED]";

/// The account and the version that calls are recorded under.
pub struct Caller {
    pub scope: Scope,
    pub account_id: AccountId,
    pub plugin_id: Arc<str>,
    pub version: Arc<str>,
    pub info: Arc<AccountInfo>,
    pub endpoint_override: Option<String>,
}

#[derive(Clone, Copy, Default)]
pub struct About {
    /// The intent, inscription or saved card.
    pub subject: Option<Uuid>,
    pub attempt_id: Option<AttemptId>,
}

/// It borrows from the call's report while it is being sealed.
#[derive(Serialize, Deserialize)]
pub struct Record<'a> {
    pub error: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub endpoint_override: Option<String>,
    pub body: Option<Body<'a>>,
}

#[derive(Serialize, Deserialize)]
pub struct Body<'a> {
    pub account: Arc<AccountInfo>,
    /// Without a webhook's body, which as part of the call would be written out as a list of numbers.
    call: Call,
    webhook_body: Option<Payload>,
    pub result: Cow<'a, Result<Reply, GatewayError>>,
    pub recording: Cow<'a, Recording>,
}

impl<'a> Record<'a> {
    pub fn of_error(error: String) -> Self {
        Self { error: Some(error), endpoint_override: None, body: None }
    }

    pub fn new(account: Arc<AccountInfo>, mut call: Call, report: &'a CallReport) -> Self {
        // Anyone can post a webhook with a bad signature, so its bytes are not worth keeping.
        if let Ok(Reply::Verification(checked)) = &report.result
            && let Verdict::Invalid(reason) = &checked.verdict
        {
            return Self::of_error(reason.clone());
        }
        // Settlements hold many buyers' data, where an erasure could not find one's. Evidence is kept once, with its dispute.
        if matches!(call, Call::FetchSettlements { .. } | Call::ReadRows { .. } | Call::SubmitEvidence { .. }) {
            return Self {
                error: report.result.as_ref().err().map(ToString::to_string),
                endpoint_override: None,
                body: None,
            };
        }
        for (_, value) in outside_values(&mut call) {
            *value = mask_card_numbers(value).into_owned();
        }
        let webhook_body = webhook(&mut call).map(|webhook| Payload::masked(&mem::take(&mut webhook.body)));
        let (result, recording) = (Cow::Borrowed(&report.result), Cow::Borrowed(&report.recording));
        Self {
            error: report.result.as_ref().err().map(ToString::to_string),
            endpoint_override: None,
            body: Some(Body { account, call, webhook_body, result, recording }),
        }
    }

    /// The host's own words on a crash, a broken limit or a denied request, which only the plugin's author can mend.
    pub fn plugin_mistake(&self, outcome: CallOutcome) -> Option<&str> {
        if outcome == CallOutcome::Fault {
            return self.error.as_deref();
        }
        self.body.as_ref()?.recording.exchanges.iter().find_map(|exchange| match &exchange.outcome {
            Outcome::Denied(reason) => Some(reason.as_str()),
            _ => None,
        })
    }

    pub fn seal(self, id: GatewayCallId, keyring: &Keyring) -> Result<Vec<u8>, StoreError> {
        let mut json = Vec::with_capacity(2_048);
        serde_json::to_writer(&mut json, &self)?;
        if json.len() > MAX_BYTES {
            json = serde_json::to_vec(&Self { body: None, ..self })?;
        }
        Ok(keyring.seal_call(id.uuid(), &json))
    }

    pub fn open(id: GatewayCallId, sealed: Option<&[u8]>, keyring: &Keyring) -> Result<Self, StoreError> {
        let erased = Self { error: None, endpoint_override: None, body: None };
        sealed.map_or(Ok(erased), |sealed| Ok(serde_json::from_str(&keyring.open_call(id.uuid(), sealed)?)?))
    }
}

impl Body<'_> {
    /// The call as it was made.
    pub fn call(&self) -> Call {
        let mut call = self.call.clone();
        if let Some((webhook, body)) = webhook(&mut call).zip(self.webhook_body.as_ref()) {
            webhook.body = body.to_bytes();
        }
        call
    }

    /// `names` is the manifest's `redact`.
    pub fn shown(mut self, names: &[String]) -> CallBodyOut {
        let all_names: Vec<String> =
            names.iter().cloned().chain(NEVER_SHOWN.into_iter().chain(BUYER_DETAILS).map(String::from)).collect();
        let hide = |(_, value): &mut (String, String)| mem::replace(value, HIDDEN.to_owned());
        let typed: Vec<String> = method_fields(&mut self.call).iter_mut().map(hide).collect();
        if self.recording.has_log() {
            let mut values = hidden_values(&json!([self.call, self.result]), &all_names);
            values.extend(hidden_values(&json!([self.webhook_body, self.recording.exchanges]), names));
            values.extend(typed);
            self.recording.to_mut().mask_log(names, &values);
        }
        for (name, value) in outside_values(&mut self.call) {
            if names.iter().any(|hidden| hidden.eq_ignore_ascii_case(name)) {
                *value = HIDDEN.to_owned();
            }
        }
        let posted = webhook(&mut self.call).zip(self.webhook_body);
        let posted = posted.map(|(webhook, body)| redact_posted(mem::take(&mut webhook.headers), body, names));
        let mut input = json!(self.call);
        if let Some(posted) = posted {
            input["webhook"]["headers"] = json!(posted.headers);
            input["webhook"]["body"] = json!(posted.body);
        }
        let mut result = self.result.into_owned().map_or_else(|error| json!({"error": error}), |reply| json!(reply));
        redact_json(&mut input, &all_names);
        redact_json(&mut result, &all_names);
        let Recording { exchanges, logs, stderr, .. } = self.recording.redacted(names);
        CallBodyOut { input, exchanges: json!(exchanges), result, logs: json!(logs), stderr }
    }
}

/// A request that came in is redacted by the rules for one that went out.
fn redact_posted(headers: Params, body: Payload, names: &[String]) -> RecordedRequest {
    let request =
        RecordedRequest { method: String::new(), url: String::new(), headers, body, client_certificate: None };
    let exchange = Exchange { request, outcome: Outcome::NotSent(String::new()), duration_ms: 0 };
    Recording { exchanges: vec![exchange], ..Recording::default() }.redacted(names).exchanges.swap_remove(0).request
}

fn webhook(call: &mut Call) -> Option<&mut Webhook> {
    match call {
        Call::VerifyWebhook { webhook } | Call::ResolveWebhook { webhook } => Some(webhook),
        _ => None,
    }
}

/// The named values that a merchant, a browser or a gateway chose freely.
fn outside_values(call: &mut Call) -> &mut [(String, String)] {
    match call {
        Call::CreatePayment { params, .. } => params,
        Call::ConfirmPayment { returned, .. } | Call::FinishInscription { returned, .. } => returned,
        Call::VerifyWebhook { webhook } | Call::ResolveWebhook { webhook } => &mut webhook.query,
        _ => &mut [],
    }
}

/// What the buyer gave for the fields of a method.
fn method_fields(call: &mut Call) -> &mut [(String, String)] {
    match call {
        Call::CreatePayment { payment, .. } => {
            payment.context.method.as_mut().map_or(&mut [], |method| &mut method.fields)
        }
        Call::SaveCard { request } => &mut request.fields,
        _ => &mut [],
    }
}

pub fn outcome(report: &CallReport) -> CallOutcome {
    match (&report.fault, &report.result) {
        (Some(Fault::Timeout), _) => CallOutcome::Timeout,
        (Some(fault), _) if fault.blames_plugin() => CallOutcome::Fault,
        (_, Ok(reply)) => outcome_of_reply(reply),
        (_, Err(GatewayError::Rejected { .. })) => CallOutcome::Rejected,
        (_, Err(GatewayError::Unavailable(_))) => CallOutcome::Unavailable,
        (_, Err(GatewayError::Unknown(_))) => CallOutcome::Unknown,
        (_, Err(GatewayError::Unsupported(_))) => CallOutcome::Unsupported,
    }
}

fn outcome_of_reply(reply: &Reply) -> CallOutcome {
    match reply {
        Reply::Observation(seen) => {
            let has = |status| seen.charges.iter().any(|charge| charge.status == status);
            if has(ChargeStatus::Captured) || has(ChargeStatus::Authorized) {
                CallOutcome::Approved
            } else if has(ChargeStatus::Rejected) || matches!(seen.progress, Progress::Failed(_)) {
                CallOutcome::Declined
            } else {
                CallOutcome::Ok
            }
        }
        Reply::Verification(checked) if matches!(checked.verdict, Verdict::Invalid(_)) => CallOutcome::BadSignature,
        _ => CallOutcome::Ok,
    }
}
