//! Reads Transbank's transaction object as a charge.

use apipay_plugin_sdk::amount::Decimal;
use apipay_plugin_sdk::lenient::Lenient;
use apipay_plugin_sdk::*;
use serde::Deserialize;

use crate::commerce::Commerce;

/// How long Transbank keeps a hold for which it gives no date.
const HOLD_LIFE: u64 = 7 * time::DAY;

/// A Webpay Plus transaction, a Oneclick charge, or one of a charge's `details`. Any field can be missing.
#[derive(Deserialize)]
pub struct Transaction {
    buy_order: Lenient<String>,
    status: Lenient<String>,
    response_code: Lenient<i32>,
    amount: Lenient<Decimal>,
    balance: Lenient<Decimal>,
    authorization_code: Lenient<String>,
    payment_type_code: Lenient<String>,
    installments_number: Lenient<u8>,
    installments_amount: Lenient<Decimal>,
    card_detail: Lenient<CardDetail>,
    accounting_date: Lenient<String>,
    transaction_date: Lenient<String>,
    capture_expiration_date: Lenient<String>,
    details: Lenient<Vec<Transaction>>,
}

#[derive(Deserialize)]
struct CardDetail {
    card_number: Lenient<String>,
}

impl Transaction {
    /// The part that has this buy order: the transaction itself, or a detail with its parent's card and dates.
    pub fn part(self, buy_order: &str) -> Result<Self> {
        let is_wanted = |part: &Self| part.buy_order.as_deref() == Some(buy_order);
        if is_wanted(&self) {
            return Ok(self);
        }
        let detail = self.details.0.into_iter().flatten().find(is_wanted);
        let detail = detail.ok_or_else(|| GatewayError::unknown("Transbank's answer is not about this buy order"))?;
        Ok(Self {
            card_detail: self.card_detail,
            accounting_date: self.accounting_date,
            transaction_date: self.transaction_date,
            balance: Lenient(detail.balance.0.or(self.balance.0)),
            capture_expiration_date: Lenient(detail.capture_expiration_date.0.or(self.capture_expiration_date.0)),
            ..detail
        })
    }

    /// When Transbank says that the hold lapses. Only some of its answers do.
    pub fn held_until(&self) -> Option<Timestamp> {
        self.capture_expiration_date.as_deref().and_then(time::parse)
    }

    /// No commit has taken effect, whatever the reason.
    pub fn is_uncommitted(&self) -> bool {
        self.status.as_deref() == Some("INITIALIZED")
    }

    /// None if the transaction does not plainly say that it was approved or declined.
    pub fn charge(&self, commerce: &Commerce, payment: &Payment) -> Result<Option<Charge>> {
        let (Some(reference), Some(raw_status), Some(amount)) = (&*self.buy_order, &*self.status, &*self.amount) else {
            return Ok(None);
        };
        let amount = commerce.read_amount(amount)?;
        // On a deferred code, the same words mean a released hold or a refunded capture.
        let was_taken = payment.charge(reference).is_some_and(|known| known.status == ChargeStatus::Captured)
            || (self.held_until().is_none() && commerce.is_shown_immediate());
        let (status, refunded_total_minor) = match (raw_status.as_str(), *self.response_code) {
            ("FAILED", _) => (ChargeStatus::Rejected, None),
            // Oneclick's own refusals are documented by their codes alone.
            (other, Some(-99..=-96)) if other != "AUTHORIZED" => (ChargeStatus::Rejected, None),
            ("AUTHORIZED", Some(0)) if commerce.deferred || !was_taken => (ChargeStatus::Authorized, None),
            ("AUTHORIZED" | "CAPTURED", Some(0)) => (ChargeStatus::Captured, Some(0)),
            ("REVERSED" | "NULLIFIED", Some(0)) if was_taken => (ChargeStatus::Captured, Some(amount.minor)),
            ("REVERSED" | "NULLIFIED", Some(0)) => (ChargeStatus::Voided, None),
            ("PARTIALLY_NULLIFIED", Some(0)) if was_taken || !commerce.deferred => {
                let balance = self.balance.as_ref().map(|balance| commerce.read_amount(balance)).transpose()?;
                (ChargeStatus::Captured, balance.and_then(|balance| amount.minor.checked_sub(balance.minor)))
            }
            _ => return Ok(None),
        };
        let (declined, receipt) = (status == ChargeStatus::Rejected, self.receipt(commerce));
        let authorized_at = receipt.authorized_at.unwrap_or(payment.opened_at);
        let card_number = self.card_detail.as_ref().and_then(|card| card.card_number.as_deref());
        Ok(Some(Charge {
            refunded_total_minor,
            // Debit, prepaid and instalment sales go back only whole.
            partial_refunds: self.payment_type_code.as_deref().is_none_or(|code| code == "VN"),
            card: card_number.map(|number| Card { brand: None, last4: last_four(number) }),
            failure: declined.then(|| decline(*self.response_code).with_advice(self.advice(commerce))),
            receipt: (!declined).then_some(receipt),
            capture_before: (status == ChargeStatus::Authorized)
                .then(|| self.held_until().unwrap_or(authorized_at + HOLD_LIFE)),
            ..Charge::new(reference, status, raw_status, amount)
        }))
    }

    fn advice(&self, commerce: &Commerce) -> Advice {
        use Advice::*;
        let both = |advice| (advice, advice);
        let (level_1, level_2) = match *self.response_code {
            Some(-2) => (Later, Elsewhere),
            Some(-3) => (Elsewhere, Later),
            Some(-4) => (Later, BuyerAction),
            Some(-5) => (Never, BuyerAction),
            Some(-7 | -11) => both(Never),
            Some(-1 | -8 | -96) => both(BuyerAction),
            Some(-9 | -10 | -98) => both(Elsewhere),
            _ => both(Later),
        };
        match commerce.response_code_level {
            Some(1) => level_1,
            Some(2) => level_2,
            _ => level_1.min(level_2),
        }
    }

    fn receipt(&self, commerce: &Commerce) -> Receipt {
        let details = [
            ("payment_type_code", self.payment_type_code.as_deref()),
            ("installments_kind", self.payment_type_code.as_deref().and_then(installments_kind)),
            ("accounting_date", self.accounting_date.as_deref()),
        ];
        let installment = self.installments_amount.as_ref().and_then(|amount| commerce.read_amount(amount).ok());
        Receipt {
            authorization_code: self.authorization_code.0.clone(),
            authorized_at: self.transaction_date.as_deref().and_then(time::parse),
            payment_type: self.payment_type_code.as_deref().map(|code| payment_type(code).to_owned()),
            installments: self.installments_number.filter(|count| *count > 0),
            installment_amount_minor: installment.map(|money| money.minor).filter(|minor| *minor > 0),
            details: details
                .into_iter()
                .filter_map(|(name, value)| Some((name.to_owned(), value?.to_owned())))
                .collect(),
        }
    }
}

/// Some merchants are given the whole number.
pub fn last_four(card_number: &str) -> Option<String> {
    card_number.get(card_number.len().checked_sub(4)?..).map(str::to_owned)
}

fn installments_kind(code: &str) -> Option<&'static str> {
    match code {
        "VC" => Some("issuer"),
        "S2" | "SI" | "NC" => Some("interest_free"),
        _ => None,
    }
}

fn payment_type(code: &str) -> &str {
    match code {
        "VD" => "debit",
        "VP" => "prepaid",
        "VN" | "VC" | "S2" | "SI" | "NC" => "credit",
        other => other,
    }
}

/// Codes -2 to -5 mean one thing or another by the merchant's contract, so they are plain declines.
pub fn decline(response_code: Option<i32>) -> Failure {
    let (code, message) = match response_code {
        Some(-1) => (FailureCode::InvalidCard, "The card's details were not accepted."),
        Some(-7) => (FailureCode::InvalidCard, "The card is blocked."),
        Some(-8) => (FailureCode::ExpiredCard, "The card has expired."),
        Some(-9 | -10) => (FailureCode::ProcessingError, "The transaction could not be processed."),
        Some(-11) => (FailureCode::LimitExceeded, "The card has been tried too many times."),
        Some(-96) => (FailureCode::InvalidCard, "Transbank no longer holds this saved card."),
        Some(-99..=-97) => (FailureCode::LimitExceeded, "The charge is over a Oneclick limit."),
        _ => (FailureCode::Declined, "The card was declined."),
    };
    Failure { gateway_code: response_code.map(|code| code.to_string()), ..Failure::new(code, message) }
}
