//! The sandbox's charges, and how they move on.

use apipay_plugin_sdk::*;

pub const PIX: &str = "pix";
pub const OXXO: &str = "oxxo";
pub const WEEK_SECONDS: u32 = 7 * 24 * 60 * 60;
const HOLD: u64 = 7 * time::DAY;

/// Follows from the payment's id, so that a merchant's event can leave it out.
pub fn first_reference(payment_id: &str) -> String {
    format!("ch_{}", payment_id.trim_start_matches("pi_"))
}

pub fn card() -> Card {
    Card::new("visa", "4242")
}

pub fn failure(code: FailureCode) -> Failure {
    let because =
        |message, gateway_code, advice| Failure::new(code, message).with_gateway_code(gateway_code).with_advice(advice);
    match code {
        FailureCode::InsufficientFunds => {
            because("The card has insufficient funds.", "insufficient_funds", Advice::Later)
        }
        FailureCode::SuspectedFraud => {
            because("The card was reported stolen.", "stolen_card", Advice::Never).with_network_code("43")
        }
        FailureCode::ExpiredCard => because("The card has expired.", "expired_card", Advice::BuyerAction),
        FailureCode::ProcessingError => {
            because("The card could not be processed.", "processing_error", Advice::Elsewhere)
        }
        _ => because("The card was declined.", "declined", Advice::Later),
    }
}

pub fn raw_status(status: ChargeStatus) -> &'static str {
    match status {
        ChargeStatus::Pending => "pending",
        ChargeStatus::Authorized => "authorized",
        ChargeStatus::Captured => "approved",
        ChargeStatus::Rejected => "declined",
        ChargeStatus::Voided => "voided",
    }
}

/// A charge's reference begins with its method, so that an event can tell cash from a card.
pub fn bare(reference: &str, status: ChargeStatus, amount: Money) -> Charge {
    let charge = Charge::new(reference, status, raw_status(status), amount);
    match reference.split_once('_') {
        Some((PIX, _)) => charge,
        Some((OXXO, _)) => charge.not_refundable(),
        _ => charge.with_card(card()),
    }
}

pub fn charge(payment: &Payment, reference: &str, status: ChargeStatus, minor: u64) -> Charge {
    let charge = bare(reference, status, payment.money(minor));
    match status {
        _ if charge.card.is_none() => charge,
        ChargeStatus::Authorized => charge.with_receipt(receipt(payment, minor)).capture_before(hold_end(payment)),
        ChargeStatus::Captured => charge.with_receipt(receipt(payment, minor)),
        _ => charge,
    }
}

pub fn approved(payment: &Payment) -> Charge {
    first(payment, approved_status(payment))
}

pub fn pending(payment: &Payment) -> Charge {
    first(payment, ChargeStatus::Pending)
}

pub fn declined(payment: &Payment, code: FailureCode) -> Charge {
    first(payment, ChargeStatus::Rejected).with_failure(failure(code))
}

/// Voids a charge that has not been decided or captured.
pub fn void(charge: Charge) -> Charge {
    match charge.status {
        ChargeStatus::Pending | ChargeStatus::Authorized => {
            Charge::new(charge.reference, ChargeStatus::Voided, raw_status(ChargeStatus::Voided), charge.amount)
        }
        _ => charge,
    }
}

pub fn require<'a>(payment: &'a Payment, reference: &str) -> Result<&'a KnownCharge> {
    payment.charge(reference).ok_or_else(|| GatewayError::rejected_with_code("no such charge", "unknown_charge"))
}

pub fn recorded(payment: &Payment) -> Vec<Charge> {
    payment.charges.iter().map(|known| charge(payment, &known.reference, known.status, known.amount_minor)).collect()
}

/// A look-up approves what is pending, and finds that a week-old hold has lapsed.
pub fn look_up(payment: &Payment) -> Observation {
    if payment.charges.is_empty() {
        let opened = payment.gateway_reference.is_some();
        return Observation::new(if opened { Progress::AwaitingBuyer(None) } else { Progress::Undetermined });
    }
    let on_hold = payment.charges.iter().all(|known| known.status == ChargeStatus::Authorized);
    if on_hold && time::now() >= hold_end(payment) {
        let charges = recorded(payment).into_iter().map(void).collect();
        return Observation { charges, ..Observation::new(Progress::Expired) };
    }
    let settled = payment.charges.iter().map(|known| {
        let status = if known.status == ChargeStatus::Pending { approved_status(payment) } else { known.status };
        charge(payment, &known.reference, status, known.amount_minor)
    });
    standing(settled.collect())
}

/// A payment stands as its best charge does.
pub fn standing(charges: Vec<Charge>) -> Observation {
    let paid = |charge: &&Charge| matches!(charge.status, ChargeStatus::Captured | ChargeStatus::Authorized);
    let best = charges.iter().find(paid).or(charges.last()).cloned();
    Observation { charges, ..best.map_or_else(Observation::undetermined, Observation::of_charge) }
}

fn first(payment: &Payment, status: ChargeStatus) -> Charge {
    charge(payment, &first_reference(&payment.id), status, payment.amount.minor)
}

fn approved_status(payment: &Payment) -> ChargeStatus {
    if payment.manual_capture { ChargeStatus::Authorized } else { ChargeStatus::Captured }
}

fn hold_end(payment: &Payment) -> Timestamp {
    payment.opened_at + HOLD
}

fn receipt(payment: &Payment, minor: u64) -> Receipt {
    let installments = payment.installments.filter(|&count| count > 1);
    Receipt {
        authorization_code: Some(format!("{:06}", payment.opened_at % 1_000_000)),
        authorized_at: Some(payment.opened_at),
        payment_type: Some("credit".to_owned()),
        installments: payment.installments,
        installment_amount_minor: installments.map(|count| minor.div_ceil(count.into())),
        details: Vec::new(),
    }
}
