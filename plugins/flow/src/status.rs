//! Reading an order at Flow, and what its status means.

use apipay_plugin_sdk::amount::Decimal;
use apipay_plugin_sdk::lenient::{Lenient, Text};
use apipay_plugin_sdk::time::{DAY, HOUR, MINUTE};
use apipay_plugin_sdk::*;
use serde::{Deserialize, Serialize};

use crate::api::{self, Api, CURRENCY};
use crate::failure::{self, LastError};

/// For a buyer who was at the bank's page when the order timed out.
const TIME_TO_FINISH: u64 = 15 * MINUTE;
/// Flow does not say how long a cash coupon lasts, nor whether the order's timeout ends it.
const COUPON_LIFE: u64 = 7 * DAY;
const LATE_NEWS: u64 = 2 * HOUR;

/// Comes back as the status's `optional`. Nothing else tells a card that Flow is still charging from an unpaid page.
pub const SAVED_CARD_MARK: &str = r#"{"source":"saved_card"}"#;

const OPEN: &str = "1";
const PAID: &str = "2";
const REJECTED: &str = "3";
const ANNULLED: &str = "4";

/// The payment's state.
#[derive(Default, Serialize, Deserialize)]
pub struct Order {
    /// Of its page. The charge of a saved card has none, and is read by its `flow_order`.
    pub token: Option<String>,
    pub flow_order: Option<String>,
    pub closes_at: Timestamp,
    /// Those that have not ended. Flow finds a refund by its token alone.
    pub refunds: Vec<OpenRefund>,
}

#[derive(Serialize, Deserialize)]
pub struct OpenRefund {
    pub token: String,
    pub operation_id: String,
    pub charge_reference: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub flow_order: Text,
    commerce_order: Text,
    status: Text,
    amount: Decimal,
    currency: Option<String>,
    pub payer: Lenient<String>,
    #[serde(rename = "pending_info")]
    coupon: Lenient<Coupon>,
    payment_data: Option<PaymentData>,
    last_error: Lenient<LastError>,
    optional: Lenient<Mark>,
}

#[derive(Deserialize)]
struct Mark {
    source: String,
}

#[derive(Deserialize)]
struct Coupon {
    media: Lenient<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PaymentData {
    amount: Option<Decimal>,
    currency: Option<String>,
    fee: Lenient<Decimal>,
    media: Lenient<String>,
    media_type: Lenient<String>,
    card_last4_numbers: Lenient<String>,
}

impl Order {
    pub fn status(&self, api: &Api) -> Result<Status> {
        let answer = match (&self.token, &self.flow_order) {
            (Some(token), _) => api.get("/payment/getStatusExtended", &[("token", token)])?,
            (None, Some(number)) => api.get("/payment/getStatusByFlowOrderExtended", &[("flowOrder", number)])?,
            (None, None) => return Err(GatewayError::rejected("the payment's state names no order")),
        };
        api::success(answer)?.json()
    }

    pub fn read(&self, api: &Api, payment: &Payment) -> Result<Observation> {
        self.observe(payment, &self.status(api)?)
    }

    pub fn observe(&self, payment: &Payment, status: &Status) -> Result<Observation> {
        if status.commerce_order.0 != payment.order_id {
            return Err(GatewayError::unknown("Flow answered about another order"));
        }
        let has_coupon =
            status.coupon.as_ref().is_some_and(|coupon| coupon.media.as_ref().is_some_and(|at| !at.is_empty()));
        let payable_until = self.closes_at + if has_coupon { COUPON_LIFE } else { TIME_TO_FINISH };
        // An order that has timed out may still read as open, and one that was rejected may take another try.
        let is_payable = self.token.is_some() && time::now() < payable_until;
        let waiting = || Observation {
            payable_until: has_coupon.then_some(payable_until),
            ..Observation::new(Progress::AwaitingBuyer(None))
        };
        let mut seen = match status.status.0.as_str() {
            PAID => Observation::of_charge(status.charge(ChargeStatus::Captured)?),
            // The hub may have ended it already, having found no such order at first.
            OPEN if self.token.is_none() => {
                Observation::new(Progress::Processing).look_again(None, payment.opened_at + DAY)
            }
            OPEN if is_payable => waiting(),
            OPEN => Observation::new(Progress::Expired),
            REJECTED => {
                let charge =
                    status.charge(ChargeStatus::Rejected)?.with_failure(failure::of(status.last_error.as_ref()));
                if is_payable { waiting().with_charge(charge) } else { Observation::of_charge(charge) }
            }
            ANNULLED => Observation::new(Progress::Canceled),
            _ => Observation::undetermined(),
        };
        if self.token.is_some() && seen.progress != Progress::Completed {
            seen = seen.look_again(None, payable_until + LATE_NEWS);
        }
        Ok(seen.with_gateway_reference(&status.flow_order.0))
    }

    pub fn watched(&self, opened: Observation) -> Observation {
        opened.look_again(None, self.closes_at + TIME_TO_FINISH + LATE_NEWS)
    }
}

impl Status {
    pub fn is_open_page(&self) -> bool {
        self.status.0 == OPEN && self.optional.as_ref().is_none_or(|mark| mark.source != "saved_card")
    }

    fn charge(&self, status: ChargeStatus) -> Result<Charge> {
        let data = self.payment_data.as_ref();
        let (amount, currency) = match data.and_then(|data| Some((data.amount.as_ref()?, &data.currency))) {
            Some((paid, currency)) => (paid, currency.as_ref().or(self.currency.as_ref())),
            None => (&self.amount, self.currency.as_ref()),
        };
        let money = |minor| Money::new(minor, currency.map_or(CURRENCY, String::as_str));
        let mut charge = Charge::new(&self.flow_order.0, status, &self.status.0, money(amount.to_minor(0)?));
        if let Some(data) = data.filter(|_| status == ChargeStatus::Captured) {
            charge.fee = data.fee.as_ref().and_then(|fee| fee.to_minor(0).ok()).map(money);
            charge.card = data.card_last4_numbers.as_ref().map(Card::ending_in);
            charge.receipt = Some(data.receipt());
        }
        Ok(charge)
    }
}

impl PaymentData {
    fn receipt(&self) -> Receipt {
        let payment_type = self.media_type.as_deref().map(|kind| match kind {
            "Crédito" => "credit",
            "Débito" => "debit",
            "Prepago" => "prepaid",
            other => other,
        });
        let details = self.media.iter().map(|media| ("media".to_owned(), media.clone())).collect();
        Receipt { payment_type: payment_type.map(str::to_owned), details, ..Receipt::default() }
    }
}
