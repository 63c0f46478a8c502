//! Making, reading and removing a payment's cob.

use apipay_plugin_sdk::http::segment;
use apipay_plugin_sdk::time::SECOND;
use apipay_plugin_sdk::{
    GatewayError, Observation, Operation, OperationKind, Payment, Progress, Result, Unsettled, amount,
};
use serde::Serialize;

use crate::api::{Api, accepted};
use crate::bank::{CURRENCY, EXPONENT};
use crate::observe::Cob;
use crate::refunds;

const MAX_MESSAGE_CHARS: usize = 140;

#[derive(Serialize)]
struct NewCob<'a> {
    calendario: Calendar,
    valor: Amount,
    chave: &'a str,
    #[serde(rename = "solicitacaoPagador", skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

#[derive(Serialize)]
struct Calendar {
    expiracao: u64,
}

#[derive(Serialize)]
struct Amount {
    original: String,
}

#[derive(Serialize)]
struct Removal {
    status: &'static str,
}

fn path(payment: &Payment) -> Result<String> {
    Ok(format!("/cob/{}", segment(&payment.order_id)?))
}

/// For a cob whose code nobody has been given, and which therefore nobody can pay. Banks word "no such cob" in several
/// ways, and here it is safe to take any refusal for that.
fn find_unshown(api: &Api, payment: &Payment) -> Result<Option<Cob>> {
    match api.find(&path(payment)?) {
        Err(GatewayError::Rejected(_)) => Ok(None),
        found => found,
    }
}

pub fn create(api: &Api, payment: &Payment, operation: &Operation) -> Result<Observation> {
    if payment.amount.currency != CURRENCY {
        return Err(GatewayError::rejected("Pix takes only BRL"));
    }
    // A second PUT would revise the cob, and a buyer's bank can see a revision late.
    if operation.attempt > 1
        && let Some(cob) = find_unshown(api, payment)?
    {
        return cob.observe(payment);
    }
    let request = api.request("PUT", &path(payment)?).json(&new_cob(api, payment, operation));
    let answer = api.send(request)?.and_then(accepted);
    match answer.and_then(|response| response.json::<Cob>()?.observe(payment)) {
        Err(error @ (GatewayError::Rejected(_) | GatewayError::Unknown(_))) => match find_unshown(api, payment) {
            Ok(Some(cob)) => cob.observe(payment),
            Ok(None) | Err(_) => Err(error),
        },
        outcome => outcome,
    }
}

fn new_cob<'a>(api: &'a Api, payment: &Payment, operation: &Operation) -> NewCob<'a> {
    let message = [&payment.description, &payment.reference].into_iter().flatten().find_map(|text| {
        let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
        (!line.is_empty()).then(|| line.chars().take(MAX_MESSAGE_CHARS).collect())
    });
    NewCob {
        calendario: Calendar { expiracao: (payment.expires_at.saturating_sub(operation.started_at) / SECOND).max(1) },
        valor: Amount { original: amount::to_decimal(payment.amount.minor, EXPONENT) },
        chave: &api.merchant.pix_key,
        message,
    }
}

pub fn fetch(api: &Api, payment: &Payment, unsettled: Option<&Unsettled>) -> Result<Observation> {
    let kind = unsettled.map(|unsettled| &unsettled.kind);
    if kind == Some(&OperationKind::Create) {
        let found = find_unshown(api, payment)?;
        return found.map_or(Ok(Observation::undetermined().not_performed()), |cob| cob.observe(payment));
    }
    let Some(cob) = api.find::<Cob>(&path(payment)?)? else { return Ok(Observation::undetermined()) };
    let observation = cob.observe(payment)?;
    match unsettled {
        Some(Unsettled { kind: OperationKind::Cancel, .. }) if cob.is_active() => Ok(observation.not_performed()),
        Some(Unsettled { kind: OperationKind::Refund(target), operation, .. }) => {
            refunds::settle(api, observation, operation, target)
        }
        _ => Ok(observation),
    }
}

/// The answer to a removal lists no Pix, and a refusal does not say why, so the cob is read after either.
pub fn remove(api: &Api, payment: &Payment) -> Result<Observation> {
    let path = path(payment)?;
    let request = api.request("PATCH", &path).json(&Removal { status: "REMOVIDA_PELO_USUARIO_RECEBEDOR" });
    let refusal = match api.send(request)?.and_then(accepted) {
        Err(error @ GatewayError::Unavailable(_)) => return Err(error),
        answer => answer.err(),
    };
    let found = api.find::<Cob>(&path).map_err(GatewayError::into_unknown)?;
    match found.map(|cob| cob.observe_at_close(payment)).transpose()? {
        Some(observation) if !matches!(observation.progress, Progress::AwaitingBuyer(_)) => Ok(observation),
        _ => Err(refusal.unwrap_or_else(|| GatewayError::unknown("the bank took the removal, and does not show it"))),
    }
}
