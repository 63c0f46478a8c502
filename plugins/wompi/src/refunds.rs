//! Giving money back: a void of a card's whole payment, or the refunds API where the account has it.

use apipay_plugin_sdk::lenient::Lenient;
use apipay_plugin_sdk::time::{self, DAY, HOUR};
use apipay_plugin_sdk::{
    Account, ChargeAmount, Failure, FailureCode, GatewayError, Observation, Operation, OperationKind, Payment,
    Progress, Refund, RefundStatus, Result, Timestamp, Unsettled, log,
};
use serde::Deserialize;
use serde_json::json;

use crate::objects::{self, Transaction};
use crate::observe::{self, State};
use crate::{api, merchant, settings};

/// Before each read of a transaction that has been voided.
const PAUSES_MS: [u32; 3] = [0, 1000, 2000];
/// Colombia has no summer time.
const BEHIND_UTC: u64 = 5 * HOUR;
/// The host bounds the requests of one call.
const MAX_FOLLOWED: usize = 8;

pub fn refund(
    account: &Account,
    payment: &Payment,
    operation: &Operation,
    target: &ChargeAmount,
) -> Result<Observation> {
    let charge: Transaction =
        api::get(account, "transactions", &target.charge_reference).map_err(api::before_any_write)?;
    if charge.status != "APPROVED" {
        return Err(GatewayError::rejected(format!("the transaction is {} at Wompi", charge.status)));
    }
    if takes_void(account, &charge, operation, target) {
        void(account, payment, operation, target)
    } else if settings::has_refunds_api(account) {
        request(account, payment, operation, target)
    } else {
        Err(GatewayError::rejected("without refunds_api, Wompi gives back only the whole of a card's payment"))
    }
}

/// The same for every look at one operation, so that a lost answer is looked for in the right place.
fn takes_void(account: &Account, charge: &Transaction, operation: &Operation, target: &ChargeAmount) -> bool {
    let day = |time: Timestamp| time.saturating_sub(BEHIND_UTC) / DAY;
    let made_at = charge.created_at.as_deref().and_then(time::parse);
    let same_day = made_at.is_none_or(|made_at| day(made_at) >= day(operation.started_at));
    let whole_card = matches!(charge.kind(), "CARD" | "") && target.amount_minor == charge.amount_in_cents;
    whole_card && (same_day || !settings::has_refunds_api(account))
}

/// Only a void can be shown not to have happened: nothing says that Wompi's list of refunds is complete.
pub fn shows_undone(account: &Account, charge: &Transaction, operation: &Operation, target: &ChargeAmount) -> bool {
    charge.status == "APPROVED" && takes_void(account, charge, operation, target)
}

fn void(account: &Account, payment: &Payment, operation: &Operation, target: &ChargeAmount) -> Result<Observation> {
    /// The void's own result, and not the payment's status.
    #[derive(Deserialize)]
    struct Outcome {
        status: String,
        status_message: Lenient<String>,
    }
    let id = &target.charge_reference;
    let response = api::request(account, "POST", &(api::path("transactions", id)? + "/void")).send()?;
    if !response.is_success() {
        return Err(api::error(&response));
    }
    let declined = api::data::<Outcome>(&response).ok().filter(|outcome| outcome.status == "DECLINED");
    for pause in PAUSES_MS {
        time::sleep(pause);
        let charge: Transaction = api::get(account, "transactions", id).map_err(GatewayError::into_unknown)?;
        if charge.status == "VOIDED" {
            return Ok(Observation::new(Progress::Completed).with_charge(observe::charge(account, &charge)));
        }
        if let Some(outcome) = &declined {
            let message = outcome.status_message.as_deref().unwrap_or("Wompi declined the void.");
            return Ok(declined_void(payment, operation, target, message));
        }
    }
    Err(GatewayError::unknown("Wompi took the void, and does not yet show the transaction as voided"))
}

fn request(account: &Account, payment: &Payment, operation: &Operation, target: &ChargeAmount) -> Result<Observation> {
    let mut state: State = payment.require_state()?;
    let body = json!({
        "transaction_id": target.charge_reference,
        "amount_in_cents": target.amount_minor,
        "reason": "Reembolso solicitado por el comercio",
        "reference": operation.id,
    });
    let made = api::data(&api::request(account, "POST", "refunds").json(&body).send()?)?;
    let refund = observe_refund(payment, made, &mut state).with_operation_id(&operation.id);
    Ok(Observation::new(Progress::Completed).with_refund(refund).with_state(&state))
}

/// Reads the refunds that were pending, and looks for one whose answer was lost. One that cannot be read stays as it was.
pub fn follow(account: &Account, payment: &Payment, state: &mut State, unsettled: Option<&Unsettled>) -> Vec<Refund> {
    let pending = state.pending_refunds.iter().take(MAX_FOLLOWED).map(|id| api::get(account, "refunds", id));
    let lost = unsettled
        .filter(|lost| matches!(lost.kind, OperationKind::Refund(_)) && settings::has_refunds_api(account))
        .and_then(|lost| search(account, &lost.operation).transpose());
    let warn = |error: &GatewayError| log::warn(format!("a refund cannot be read: {}", error.message()));
    let read: Vec<objects::Refund> = pending.chain(lost).filter_map(|read| read.inspect_err(warn).ok()).collect();
    let is_ours = |refund: &objects::Refund| payment.charge(&refund.transaction_id).is_some();
    read.into_iter().filter(is_ours).map(|refund| observe_refund(payment, refund, state)).collect()
}

fn search(account: &Account, operation: &Operation) -> Result<Option<objects::Refund>> {
    let Some(merchant_id) = merchant::read(account)?.id.0 else { return Ok(None) };
    let request = api::request(account, "GET", "refunds").query("merchant_id", &merchant_id).query("region", "CO");
    let listed: Vec<Lenient<objects::Refund>> = api::data(&request.send()?)?;
    Ok(listed.into_iter().filter_map(|refund| refund.0).find(|refund| refund.reference.as_ref() == Some(&operation.id)))
}

fn observe_refund(payment: &Payment, refund: objects::Refund, state: &mut State) -> Refund {
    // Nothing says whether `ERROR` moved money, so it stays pending, for a person.
    let status = match refund.status.as_str() {
        "APPROVED" => RefundStatus::Succeeded,
        "DECLINED" | "CANCELLED" => RefundStatus::Failed,
        _ => RefundStatus::Pending,
    };
    let id = refund.id.0;
    state.pending_refunds.retain(|pending| *pending != id);
    if status == RefundStatus::Pending {
        state.pending_refunds.push(id.clone());
    }
    let message = refund.status_message.0.unwrap_or_else(|| "Wompi declined the refund.".to_owned());
    Refund {
        operation_id: refund.reference.0,
        failure: (status == RefundStatus::Failed).then(|| Failure::new(FailureCode::Declined, message)),
        ..Refund::new(refund.transaction_id, status, refund.status, payment.money(refund.amount_in_cents))
            .with_reference(id)
    }
}

fn declined_void(payment: &Payment, operation: &Operation, target: &ChargeAmount, message: &str) -> Observation {
    let refund =
        Refund::new(&target.charge_reference, RefundStatus::Failed, "DECLINED", payment.money(target.amount_minor))
            .with_operation_id(&operation.id)
            .with_failure(Failure::new(FailureCode::Declined, message));
    Observation::new(Progress::Completed).with_refund(refund)
}
