//! Stops sending new payments to a gateway that is down, where each would end as an unknown outcome.
//! Calls about payments already under way always go through: refusing those could lose a buyer's commit.

use std::time::{Duration, Instant};

use apipay_gateway::{Call, GatewayError};
use apipay_runtime::{CallReport, Fault, Outcome};
use parking_lot::Mutex;

const FAILURES_TO_OPEN: u32 = 10;
const PROBE_EVERY: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Breaker(Mutex<State>);

#[derive(Default)]
struct State {
    failures: u32,
    /// Set while the breaker is open.
    next_probe: Option<Instant>,
}

impl State {
    fn check(&self, call: &Call) -> Result<(), GatewayError> {
        if starts_something(call) && self.next_probe.is_some_and(|next_probe| Instant::now() < next_probe) {
            let reason = format!("The gateway failed {FAILURES_TO_OPEN} calls in a row, so nothing was sent.");
            return Err(GatewayError::Unavailable(reason));
        }
        Ok(())
    }
}

impl Breaker {
    /// Spares a call the wait for a slot, if it would be refused now.
    pub fn check(&self, call: &Call) -> Result<(), GatewayError> {
        self.0.lock().check(call)
    }

    /// For a call that is about to be made. While the breaker is open, it is the probe.
    pub fn admit(&self, call: &Call) -> Result<(), GatewayError> {
        let mut state = self.0.lock();
        state.check(call)?;
        if let Some(next_probe) = state.next_probe.as_mut().filter(|_| starts_something(call)) {
            *next_probe = Instant::now() + PROBE_EVERY;
        }
        Ok(())
    }

    /// Only a call that opens a payment shows that payments work: look-ups often do while charges fail.
    pub fn observe(&self, call: &Call, report: &CallReport) {
        match gateway_is_up(report) {
            Some(true) if matches!(call, Call::CreatePayment { .. } | Call::StartInscription { .. }) => {
                *self.0.lock() = State::default();
            }
            Some(false) if starts_something(call) => {
                let mut state = self.0.lock();
                state.failures = state.failures.saturating_add(1);
                if state.failures == FAILURES_TO_OPEN {
                    tracing::warn!("the gateway is down; new payments on this account are refused until it answers");
                    metrics::counter!("apipay_gateway_breakers_opened_total").increment(1);
                    state.next_probe = Some(Instant::now() + PROBE_EVERY);
                }
            }
            _ => {}
        }
    }
}

fn starts_something(call: &Call) -> bool {
    match call {
        Call::CreatePayment { operation, .. } => operation.attempt <= 1,
        Call::StartInscription { .. } => true,
        _ => false,
    }
}

/// Judged by what the host carried, and by whether the plugin could make out an outcome. `None` if the gateway was not tried.
fn gateway_is_up(report: &CallReport) -> Option<bool> {
    let answered = report.recording.exchanges.iter().filter_map(|exchange| match &exchange.outcome {
        Outcome::Answered(response) => Some(response.status < 500),
        Outcome::NotSent(_) | Outcome::NoAnswer(_) => Some(false),
        Outcome::Denied(_) => None,
    });
    match answered.reduce(|all, next| all && next) {
        _ if matches!(report.fault, Some(Fault::Timeout)) => Some(false),
        Some(_) if matches!(report.plugin_error, Some(GatewayError::Unknown(_))) => Some(false),
        Some(all) => Some(all || report.result.is_ok()),
        None => None,
    }
}
