//! Giving back a Pix, or part of one.

use apipay_plugin_sdk::http::segment;
use apipay_plugin_sdk::{ChargeAmount, GatewayError, Observation, Operation, Refund, Result, amount};
use serde::Serialize;

use crate::api::{Api, accepted};
use crate::bank::EXPONENT;
use crate::observe::Devolucao;

#[derive(Serialize)]
struct NewRefund {
    valor: String,
}

fn path(operation: &Operation, target: &ChargeAmount) -> Result<String> {
    Ok(format!("/pix/{}/devolucao/{}", segment(&target.charge_reference)?, segment(&operation.id)?))
}

fn observe(answer: &Devolucao, operation: &Operation, target: &ChargeAmount) -> Result<Refund> {
    if answer.id != operation.id {
        return Err(GatewayError::unknown("the bank answered with another refund"));
    }
    answer.observe(&target.charge_reference)
}

fn find(api: &Api, operation: &Operation, target: &ChargeAmount) -> Result<Option<Refund>> {
    api.find(&path(operation, target)?)?.map(|found| observe(&found, operation, target)).transpose()
}

pub fn request(api: &Api, operation: &Operation, target: &ChargeAmount) -> Result<Observation> {
    let body = NewRefund { valor: amount::to_decimal(target.amount_minor, EXPONENT) };
    let answer = api.send(api.request("PUT", &path(operation, target)?).json(&body))?.and_then(accepted);
    let refund = match answer.and_then(|response| observe(&response.json()?, operation, target)) {
        // The standard refuses a repeat in the same words as a refund that is too large or too late.
        Err(error @ (GatewayError::Rejected(_) | GatewayError::Unknown(_))) => {
            find(api, operation, target).map_err(GatewayError::into_unknown)?.ok_or(error)?
        }
        outcome => outcome?,
    };
    Ok(Observation::undetermined().with_refund(refund))
}

/// Adds what became of a refund whose answer was lost. That the cob does not list it proves nothing.
pub fn settle(api: &Api, cob: Observation, operation: &Operation, target: &ChargeAmount) -> Result<Observation> {
    if cob.refunds.iter().any(|refund| refund.operation_id.as_ref() == Some(&operation.id)) {
        return Ok(cob);
    }
    Ok(match find(api, operation, target)? {
        Some(refund) => cob.with_refund(refund),
        None => cob.not_performed(),
    })
}
