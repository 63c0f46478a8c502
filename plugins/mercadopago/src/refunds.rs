//! Refunds. They have no field for a reference of ours, and no notification topic of their own.

use apipay_plugin_sdk::amount::Decimal;
use apipay_plugin_sdk::lenient::{Lenient, Text};
use apipay_plugin_sdk::*;
use serde::{Deserialize, Serialize};

use crate::tries::{self, Try};
use crate::{api, seller};

/// Without it a delayed refund is answered as an error, and may complete all the same.
const SHOW_DELAYED: &str = "X-Render-In-Process-Refunds";
const CLOCK_SKEW: u64 = 5 * time::MINUTE;

#[derive(Serialize)]
struct RefundRequest {
    amount: Decimal,
}

#[derive(Deserialize)]
struct Entry {
    id: Text,
    status: String,
    amount: Decimal,
    date_created: Lenient<String>,
}

impl Entry {
    fn refund(&self, try_id: &str, currency: &str) -> Result<Refund> {
        let status = match self.status.as_str() {
            "approved" => RefundStatus::Succeeded,
            "rejected" | "cancelled" => RefundStatus::Failed,
            _ => RefundStatus::Pending,
        };
        let amount = seller::read_amount(&self.amount, currency)?;
        Ok(Refund::new(try_id, status, &self.status, amount).with_reference(&self.id.0))
    }
}

pub fn create(payment: &Payment, operation: &Operation, target: &ChargeAmount) -> Result<Refund> {
    let (try_id, amount) = (&target.charge_reference, payment.money(target.amount_minor));
    seller::check_whole_steps(&amount)?;
    let body = RefundRequest { amount: seller::write_amount(&amount) };
    let answer =
        api::success(api::write("POST", &path(try_id)?, &operation.id, &body).header(SHOW_DELAYED, "true").send()?)?;
    if !answer.body.is_empty() {
        return Ok(answer.json::<Entry>()?.refund(try_id, &amount.currency)?.with_operation_id(&operation.id));
    }
    // A repeat is answered with nothing.
    let listed =
        list(payment, try_id, &amount.currency, Some((operation, target))).map_err(GatewayError::into_unknown)?;
    let ours = listed.into_iter().find(|refund| refund.operation_id.is_some());
    ours.ok_or_else(|| GatewayError::unknown("Mercado Pago has taken the refund, and does not list it yet"))
}

/// A try's refunds, from anywhere. Its own `refunds` may leave out those in process, so they are listed.
pub fn of(payment: &Payment, one: &Try, unsettled: Option<&Unsettled>) -> Result<Vec<Refund>> {
    let lost = unsettled.and_then(|lost| match &lost.kind {
        OperationKind::Refund(target) if target.charge_reference == one.id.0 => Some((&lost.operation, target)),
        _ => None,
    });
    if lost.is_none() && !one.shows_refunds() && payment.refund_references.is_empty() {
        return Ok(Vec::new());
    }
    list(payment, &one.id.0, &one.currency_id, lost)
}

/// The refund that a `lost` call made is one of its amount, made since, that the host has not recorded.
fn list(
    payment: &Payment,
    try_id: &str,
    currency: &str,
    mut lost: Option<(&Operation, &ChargeAmount)>,
) -> Result<Vec<Refund>> {
    let entries: Vec<Entry> = api::call(&api::get(&path(try_id)?).header(SHOW_DELAYED, "true"))?;
    let mut refunds = Vec::new();
    for entry in entries {
        let refund = entry.refund(try_id, currency)?;
        let made_at = entry.date_created.as_deref().and_then(time::parse);
        let maker = lost.take_if(|(operation, target)| {
            refund.amount.minor == target.amount_minor
                && made_at.is_none_or(|at| at + CLOCK_SKEW >= operation.started_at)
                && !payment.refund_references.contains(&entry.id.0)
        });
        refunds.push(Refund { operation_id: maker.map(|(operation, _)| operation.id.clone()), ..refund });
    }
    Ok(refunds)
}

fn path(try_id: &str) -> Result<String> {
    Ok(format!("{}/refunds", tries::path(try_id)?))
}
