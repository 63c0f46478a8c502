//! What the two products do alike with a payment that Transbank holds: status and refund.

use apipay_plugin_sdk::amount::Decimal;
use apipay_plugin_sdk::http::segment;
use apipay_plugin_sdk::lenient::Lenient;
use apipay_plugin_sdk::*;
use serde::{Deserialize, Serialize};

use crate::api::{self, Refusal};
use crate::commerce::Commerce;
use crate::transaction::Transaction;
use crate::{oneclick, plus};

/// Just inside the seven days for which Transbank gives a status.
const LAST_LOOK_AFTER: u64 = 7 * time::DAY - 15 * time::MINUTE;

pub struct Order<'a> {
    pub commerce: &'a Commerce<'a>,
    pub payment: &'a Payment,
    pub state: State,
    /// Webpay Plus finds it by its token, and Oneclick by its parent buy order.
    pub path: String,
    /// The buy order that carries the amount, which is the charge's reference.
    pub buy_order: String,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct State {
    /// None for Oneclick.
    #[serde(flatten)]
    form: Option<plus::Form>,
    /// Kept, since a hold can outlast the status that gives its date.
    pub held_until: Option<Timestamp>,
}

pub enum Status {
    Found(Box<Transaction>),
    NotFound,
    /// Transbank answers for seven days.
    TooOld,
}

#[derive(Serialize)]
struct RefundRequest<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    commerce_code: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail_buy_order: Option<&'a str>,
    amount: Decimal,
}

#[derive(Deserialize)]
pub struct RefundAnswer {
    #[serde(rename = "type")]
    pub kind: String,
    response_code: Lenient<i32>,
    nullified_amount: Lenient<Decimal>,
}

impl RefundAnswer {
    /// Transbank chooses between a reversal, which has no response code, and a nullification.
    pub fn accepted(self, call: &str) -> Result<Self> {
        match (self.kind.as_str(), *self.response_code) {
            ("REVERSED", _) | ("NULLIFIED", Some(0)) => Ok(self),
            ("NULLIFIED", Some(code)) => Err(declined(call, code)),
            (kind, _) => Err(GatewayError::unknown(format!("a refund of type `{kind}` may or may not have been made"))),
        }
    }
}

impl<'a> Order<'a> {
    pub fn of(commerce: &'a Commerce<'a>, payment: &'a Payment) -> Result<Self> {
        let (key, buy_order) = match commerce.child_code {
            None => payment.require_state().map(|form: plus::Form| (form.token, form.buy_order))?,
            Some(_) => (payment.order_id.clone(), oneclick::child_order(payment)),
        };
        let state = payment.read_state()?.unwrap_or_default();
        Ok(Self { commerce, payment, state, path: format!("/transactions/{}", segment(&key)?), buy_order })
    }

    pub fn status(&self) -> Result<Status> {
        let answer = self.commerce.request("GET", &self.path).send()?;
        Ok(match Refusal::of(&answer) {
            Some(refusal) if refusal.says("not found") => Status::NotFound,
            Some(refusal) if refusal.says("max time") => Status::TooOld,
            _ => Status::Found(Box::new(self.read(answer)?)),
        })
    }

    pub fn read(&self, answer: http::Response) -> Result<Transaction> {
        api::success(answer)?.json::<Transaction>()?.part(&self.buy_order)
    }

    /// What a transaction shows, and whether it shows that a lost call had no effect.
    pub fn observe(&self, transaction: &Transaction, unsettled: Option<&Unsettled>) -> Result<Observation> {
        let Some(charge) = transaction.charge(self.commerce, self.payment)? else {
            log::warn("the transaction's status, response code and amount do not say how it ended");
            return Ok(Observation::undetermined());
        };
        let recorded = self.payment.charge(&self.buy_order).map_or(0, |known| known.refunded_minor);
        let not_performed = match unsettled.map(|lost| &lost.kind) {
            Some(OperationKind::Capture(_) | OperationKind::Cancel) => charge.status == ChargeStatus::Authorized,
            Some(OperationKind::Refund(lost)) => {
                charge.refunded_total_minor.is_some_and(|total| total < recorded + lost.amount_minor)
            }
            _ => false,
        };
        // A hold that was captured in Transbank's portal must be seen in time, or its release would refund it.
        let look_again = (charge.status == ChargeStatus::Authorized)
            .then(|| LookAgain { after_seconds: Some(24 * 3600), until: self.payment.opened_at + LAST_LOOK_AFTER });
        let seen = Observation { not_performed, look_again, ..Observation::of_charge(charge) };
        Ok(match transaction.held_until() {
            None => seen,
            held_until => seen.with_state(&State { held_until, ..self.state.clone() }),
        })
    }

    pub fn refund(&self, operation: &Operation, amount_minor: u64) -> Result<Observation> {
        let asked = self.payment.money(amount_minor);
        let refund = match self.give_back(amount_minor)?.accepted("refund") {
            Ok(answer) => {
                let amount = answer.nullified_amount.as_ref().map(|amount| self.commerce.read_amount(amount));
                Refund::new(&self.buy_order, RefundStatus::Succeeded, answer.kind, amount.unwrap_or(Ok(asked))?)
            }
            Err(GatewayError::Rejected(Rejection { message, gateway_code })) => {
                Refund::new(&self.buy_order, RefundStatus::Failed, "DECLINED", asked)
                    .with_failure(Failure { gateway_code, ..Failure::new(FailureCode::Declined, message) })
            }
            Err(error) => return Err(error),
        };
        Ok(Observation::undetermined().with_refund(refund.with_operation_id(&operation.id)))
    }

    pub fn give_back(&self, amount_minor: u64) -> Result<RefundAnswer> {
        let body = RefundRequest {
            commerce_code: self.commerce.child_code,
            detail_buy_order: self.commerce.child_code.map(|_| self.buy_order.as_str()),
            amount: self.commerce.write_amount(amount_minor),
        };
        let request = self.commerce.request("POST", &format!("{}/refunds", self.path)).json(&body);
        api::success(request.send()?)?.json()
    }
}

pub fn declined(call: &str, response_code: i32) -> GatewayError {
    GatewayError::rejected_with_code(format!("Transbank declined the {call}"), response_code.to_string())
}
