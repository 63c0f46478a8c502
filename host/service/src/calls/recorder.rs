//! Collects finished calls in memory and writes them in batches, so that no payment waits for its record.
//! A crash loses the last moment's records; the operations that move money are stored elsewhere.

use std::{
    num::NonZeroU32,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use apipay_domain::{
    AccountId, GatewayCallId,
    gateway::{Call, GatewayError, Reply, Verdict},
    now,
};
use apipay_runtime::CallReport;
use apipay_store::{Store, StoreError, registry::CallRow};
use governor::{DefaultKeyedRateLimiter, Quota};
use uuid::Uuid;

use super::record::{CallOutcome, Record};
use crate::{
    Result,
    accounts::{Account, Binding},
};

/// How much may wait while the database is away. Past it, records are dropped and counted.
const MAX_WAITING_BYTES: usize = 32 << 20;
const BATCH: usize = 500;
/// For each account. Anyone can cause these, and they must not fill the table or crowd out payments' records.
const UNSIGNED_CHECKS: Quota = Quota::per_second(NonZeroU32::new(10).expect("not zero"));

pub struct Recorder {
    store: Store,
    waiting: Mutex<Waiting>,
    /// Rows stay here until they are committed, so a flush may fail or be cancelled at any point.
    writing: tokio::sync::Mutex<Vec<CallRow>>,
    unsigned_checks: DefaultKeyedRateLimiter<AccountId>,
}

#[derive(Default)]
struct Waiting {
    rows: Vec<CallRow>,
    /// Of these rows, and of those being written.
    bytes: usize,
}

/// What a row says of a call, besides whose it was.
pub struct Finished {
    subject: Option<Uuid>,
    method: &'static str,
    outcome: CallOutcome,
    duration: Duration,
    cpu_time: Duration,
    record: Record,
    /// It checked a webhook, and found no valid signature.
    unsigned_check: bool,
}

impl Finished {
    /// Also gives back the call's result.
    pub fn call(
        binding: &Binding,
        subject: Option<Uuid>,
        call: Call,
        report: CallReport,
    ) -> (Self, Result<Reply, GatewayError>) {
        let (method, outcome, duration) = (call.name(), CallOutcome::of(&report), report.duration);
        let (result, cpu_time) = (report.result.clone(), report.cpu_time);
        let signed = matches!(&result, Ok(Reply::Verification(checked)) if checked.verdict == Verdict::Valid);
        let unsigned_check = matches!(call, Call::VerifyWebhook { .. }) && !signed;
        let record = Record::new(binding.info.clone(), call, report);
        (Self { subject, method, outcome, duration, cpu_time, record, unsigned_check }, result)
    }

    pub fn failed_capabilities(error: String, duration: Duration) -> Self {
        let record = Record { error: Some(error), endpoint_override: None, body: None };
        Self {
            subject: None,
            method: "capabilities",
            outcome: CallOutcome::Fault,
            duration,
            cpu_time: Duration::ZERO,
            record,
            unsigned_check: false,
        }
    }
}

impl Recorder {
    pub fn new(store: Store) -> Self {
        let unsigned_checks = DefaultKeyedRateLimiter::keyed(UNSIGNED_CHECKS);
        Self { store, waiting: Mutex::default(), writing: tokio::sync::Mutex::default(), unsigned_checks }
    }

    pub fn record(&self, account: &Account, binding: &Binding, finished: Finished) {
        let Finished { subject, method, outcome, duration, cpu_time, mut record, unsigned_check } = finished;
        // Anyone can post a webhook, and must not be able to fill the log.
        let mistake = record.plugin_mistake(outcome).filter(|_| method != "verify_webhook").map(str::to_owned);
        let (plugin, outcome) = (&binding.version.plugin, <&str>::from(outcome));
        metrics::counter!("apipay_gateway_calls_total",
            "plugin" => plugin.id.clone(), "version" => plugin.version.clone(), "call" => method, "outcome" => outcome)
        .increment(1);
        metrics::histogram!("apipay_gateway_call_duration_seconds",
            "plugin" => plugin.id.clone(), "version" => plugin.version.clone())
        .record(duration);
        metrics::counter!("apipay_gateway_call_cpu_microseconds_total", "plugin" => plugin.id.clone())
            .increment(cpu_time.as_micros().try_into().unwrap_or(u64::MAX));

        if unsigned_check && self.unsigned_checks.check_key(&account.id).is_err() {
            return;
        }
        let id = GatewayCallId::new();
        if let Some(cause) = mistake {
            tracing::warn!(%plugin, method, cause, call = %id, "a plugin failed; `apipay plugin calls` shows the call");
        }
        record.endpoint_override = account.endpoint_origin();
        let body = match record.seal(id, self.store.keyring()) {
            Ok(body) => body,
            Err(error) => return lose(1, &error),
        };
        let mut waiting = self.waiting();
        if waiting.bytes + body.len() > MAX_WAITING_BYTES {
            return count_lost(1);
        }
        waiting.bytes += body.len();
        waiting.rows.push(CallRow {
            id,
            tenant_id: account.scope.tenant_id,
            livemode: account.scope.livemode,
            account_id: account.id,
            subject,
            plugin_id: plugin.id.clone(),
            plugin_version: plugin.version.clone(),
            method: method.to_owned(),
            outcome: outcome.to_owned(),
            duration_ms: duration.as_millis().try_into().unwrap_or(i32::MAX),
            body,
            created_at: now(),
        });
    }

    /// Writes all that was recorded before this call.
    pub async fn flush(&self) -> Result<()> {
        let mut writing = self.writing.lock().await;
        writing.append(&mut self.waiting().rows);
        while !writing.is_empty() {
            let count = writing.len().min(BATCH);
            match self.write(&writing[..count]).await {
                Err(error) if error.is_unavailable() => return Err(error.into()),
                Err(error) => lose(count, &error),
                Ok(()) => {}
            }
            self.waiting().bytes -= writing.drain(..count).map(|row| row.body.len()).sum::<usize>();
        }
        Ok(())
    }

    async fn write(&self, rows: &[CallRow]) -> Result<(), StoreError> {
        let mut tx = self.store.worker().await?;
        tx.insert_gateway_calls(rows).await?;
        tx.commit().await
    }

    fn waiting(&self) -> MutexGuard<'_, Waiting> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn lose(count: usize, error: &StoreError) {
    tracing::error!(count, error = error as &dyn std::error::Error, "cannot record plugin calls");
    count_lost(count);
}

fn count_lost(count: usize) {
    metrics::counter!("apipay_gateway_call_records_lost_total").increment(count as u64);
}
