//! Holds: capturing and releasing them, telling one from a sale, and their end.

use apipay_plugin_sdk::amount::Decimal;
use apipay_plugin_sdk::lenient::Lenient;
use apipay_plugin_sdk::*;
use serde::{Deserialize, Serialize};

use crate::api::{self, Refusal};
use crate::order::{Order, Status, declined};
use crate::transaction::Transaction;

#[derive(Serialize)]
struct CaptureRequest<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    commerce_code: Option<&'a str>,
    buy_order: &'a str,
    authorization_code: &'a str,
    capture_amount: Decimal,
}

#[derive(Deserialize)]
struct CaptureAnswer {
    response_code: Lenient<i32>,
    captured_amount: Lenient<Decimal>,
}

impl Order<'_> {
    /// What a commit or a charge made. On a code entered as immediate and not yet shown to be, that may be a hold,
    /// so it is captured. If that is turned away it is reported as a hold, which the host then captures.
    pub fn observe_authorization(&self, transaction: &Transaction) -> Result<Observation> {
        let mut seen = self.observe(transaction, None)?;
        let unsure = |charge: &&mut Charge| !self.commerce.deferred && charge.status == ChargeStatus::Authorized;
        let Some(charge) = seen.charges.first_mut().filter(unsure) else { return Ok(seen) };
        let code = charge.receipt.as_ref().and_then(|receipt| receipt.authorization_code.as_deref());
        match self.take(code, charge.amount.minor) {
            Ok(Charge { status, raw_status, amount, .. }) => {
                *charge = Charge { status, raw_status, amount, capture_before: None, ..charge.clone() };
                seen.look_again = None;
            }
            Err(unknown @ GatewayError::Unknown(_)) => return Err(unknown),
            Err(error) => log::warn(format!("the authorization may be only a hold: {}", error.message())),
        }
        Ok(seen)
    }

    pub fn capture(&self, amount_minor: u64) -> Result<Observation> {
        let code = self.hold().and_then(|hold| hold.authorization_code.as_deref());
        self.take(code, amount_minor).map(Observation::of_charge)
    }

    fn take(&self, authorization_code: Option<&str>, amount_minor: u64) -> Result<Charge> {
        let body = CaptureRequest {
            commerce_code: self.commerce.child_code,
            buy_order: &self.buy_order,
            authorization_code: authorization_code
                .ok_or_else(|| GatewayError::rejected("the hold has no authorization code"))?,
            capture_amount: self.commerce.write_amount(amount_minor),
        };
        let parent = if self.commerce.child_code.is_some() { "/transactions" } else { &self.path };
        let answer = self.commerce.request("PUT", &format!("{parent}/capture")).json(&body).send()?;
        let not_allowed = Refusal::of(&answer).is_some_and(|refusal| refusal.says("not allowed"));
        let answer: CaptureAnswer = match api::success(answer) {
            Err(refusal @ GatewayError::Rejected(_)) if !self.commerce.deferred => {
                return self.after_refusal(not_allowed, refusal.message(), amount_minor);
            }
            answer => answer?.json()?,
        };
        let amount = match (answer.response_code.0, answer.captured_amount.0) {
            (Some(0), Some(amount)) => self.commerce.read_amount(&amount)?,
            (Some(0) | None, _) => return Err(GatewayError::unknown("Transbank gave no response code or no amount")),
            (Some(code), _) => return Err(declined("capture", code)),
        };
        if !self.commerce.deferred {
            log::warn("this commerce code is a deferred one, which the account's `product` does not say");
        }
        Ok(Charge::new(&self.buy_order, ChargeStatus::Captured, "CAPTURED", amount))
    }

    /// An immediate code refuses every capture, in known words. Any other refusal shows neither a sale nor a hold.
    /// It is not passed on as `rejected`, which would fail the payment: the host tries again, and then asks a person.
    fn after_refusal(&self, not_allowed: bool, refusal: &str, amount_minor: u64) -> Result<Charge> {
        if !not_allowed {
            return Err(GatewayError::unavailable(format!(
                "nothing shows whether this is a sale or a hold: {refusal}"
            )));
        }
        self.commerce.remember_immediate();
        Ok(Charge::new(&self.buy_order, ChargeStatus::Captured, "AUTHORIZED", self.payment.money(amount_minor)))
    }

    /// A hold is released by refunding all of it.
    pub fn release(&self, amount_minor: u64, reason: &CancelReason) -> Result<Observation> {
        let raw_status = match self.give_back(amount_minor).and_then(|answer| answer.accepted("release")) {
            Ok(answer) => answer.kind,
            Err(GatewayError::Rejected(_)) if *reason != CancelReason::Requested && self.has_lapsed()? => {
                "LAPSED".to_owned()
            }
            Err(error) => return Err(error),
        };
        Ok(Observation::of_charge(self.voided(&raw_status, amount_minor)))
    }

    /// Past its end, and with no status to be had, a hold ends its payment. The charge is left as it is, so that
    /// the host sends a release before it is written off.
    pub fn observe_too_old(&self, unsettled: Option<&Unsettled>) -> Observation {
        let Some(hold) = self.hold().filter(|_| self.is_past_its_date()) else { return Observation::undetermined() };
        match unsettled {
            None => Observation::new(Progress::Expired),
            Some(Unsettled { kind: OperationKind::Cancel, overdue: true, .. }) => {
                Observation::new(Progress::Expired).with_charge(self.voided("LAPSED", hold.amount_minor))
            }
            Some(_) => Observation::undetermined(),
        }
    }

    fn has_lapsed(&self) -> Result<bool> {
        Ok(self.is_past_its_date() && matches!(self.status()?, Status::TooOld))
    }

    /// With no date, a hold lasts as long as its status is given.
    fn is_past_its_date(&self) -> bool {
        self.state.held_until.is_none_or(|end| end <= time::now())
    }

    fn hold(&self) -> Option<&KnownCharge> {
        self.payment.charge(&self.buy_order).filter(|known| known.status == ChargeStatus::Authorized)
    }

    fn voided(&self, raw_status: &str, amount_minor: u64) -> Charge {
        Charge::new(&self.buy_order, ChargeStatus::Voided, raw_status, self.payment.money(amount_minor))
    }
}
