//! A plugin's claim that nothing happened counts only if the requests that the host carried agree.

use apipay_gateway::GatewayError;

use crate::{Exchange, Fault, Outcome};

/// The error for a call that the host stopped, or whose result it refused.
pub(crate) fn after_fault(fault: &Fault, exchanges: &[Exchange]) -> GatewayError {
    let message = fault.to_string();
    if exchanges.iter().any(Exchange::left) {
        GatewayError::Unknown(message)
    } else {
        GatewayError::Unavailable(message)
    }
}

/// Whether the gateway took a request that can change something. It may have been a login, or the charge itself.
pub(crate) fn accepted_a_write(exchanges: &[Exchange]) -> bool {
    exchanges.iter().any(|exchange| {
        !matches!(exchange.request.method.as_str(), "GET" | "HEAD")
            && matches!(&exchange.outcome, Outcome::Answered(response) if response.status < 400)
    })
}

/// The plugin's own error, or `Unknown` where the gateway may have acted all the same.
pub(crate) fn corrected(error: GatewayError, exchanges: &[Exchange]) -> GatewayError {
    let contradicts = |status: u16| match error {
        GatewayError::Unavailable(_) => !(400..500).contains(&status),
        // A 202 promises work that is still to be done.
        _ => status >= 500 || status == 202,
    };
    let doubt = exchanges.iter().find_map(|exchange| match &exchange.outcome {
        Outcome::NoAnswer(_) => Some("got no answer".to_owned()),
        Outcome::Answered(response) if contradicts(response.status) => {
            Some(format!("was answered with status {}", response.status))
        }
        _ => None,
    });
    match (error, doubt) {
        (error @ GatewayError::Unknown(_), _) | (error, None) => error,
        (error, Some(doubt)) => {
            GatewayError::Unknown(format!("{error} (a request {doubt}, so the outcome is unknown)"))
        }
    }
}
