//! What the bank holds, as an observation.

use apipay_plugin_sdk::amount::Decimal;
use apipay_plugin_sdk::lenient::Lenient;
use apipay_plugin_sdk::time::{self, DAY, MINUTE, SECOND};
use apipay_plugin_sdk::{
    Charge, ChargeStatus, Failure, FailureCode, GatewayError, Instructions, Money, Observation, Payment, Progress,
    Receipt, Refund, RefundStatus, Result, Timestamp,
};
use serde::{Deserialize, Serialize};

use crate::bank::{CURRENCY, EXPONENT};
use crate::br_code;

/// For a Pix that is on its way at the deadline, and for the difference between two clocks.
const EXPIRY_MARGIN: u64 = MINUTE;
/// For how long a closed cob is watched. The buyer's bank may hold a Pix back before it sends it.
const WATCH: u64 = DAY;
const SHORTEST_WAIT: u64 = 5 * SECOND;
const LONGEST_OPEN_WAIT: u64 = 10 * MINUTE;

#[derive(Deserialize)]
pub struct Cob {
    txid: String,
    status: String,
    #[serde(default)]
    calendario: Lenient<Calendar>,
    #[serde(default, rename = "pixCopiaECola")]
    code: Lenient<String>,
    #[serde(default)]
    location: Lenient<String>,
    #[serde(default)]
    loc: Lenient<Loc>,
    pix: Option<Vec<Received>>,
}

#[derive(Deserialize)]
struct Calendar {
    criacao: String,
    #[serde(default)]
    expiracao: Lenient<u32>,
}

#[derive(Deserialize)]
struct Loc {
    location: String,
}

#[derive(Deserialize)]
struct Received {
    #[serde(rename = "endToEndId")]
    end_to_end_id: String,
    valor: Decimal,
    #[serde(default)]
    horario: Lenient<String>,
    devolucoes: Option<Vec<Devolucao>>,
}

#[derive(Deserialize)]
pub struct Devolucao {
    pub id: String,
    status: String,
    valor: Decimal,
    #[serde(default)]
    natureza: Lenient<String>,
    #[serde(default)]
    motivo: Lenient<String>,
}

/// The host has it once it has been given the code, or told that the cob is closed.
#[derive(Default, Serialize, Deserialize)]
struct State {
    closed_at: Option<Timestamp>,
}

impl Cob {
    pub fn is_active(&self) -> bool {
        self.status == "ATIVA"
    }

    fn deadline(&self) -> Option<Timestamp> {
        let calendar = self.calendario.as_ref()?;
        Some(time::parse(&calendar.criacao)? + u64::from((*calendar.expiracao)?) * SECOND)
    }

    pub fn observe(&self, payment: &Payment) -> Result<Observation> {
        self.observe_with_margin(payment, EXPIRY_MARGIN)
    }

    /// For a cob that the hub has set out to close.
    pub fn observe_at_close(&self, payment: &Payment) -> Result<Observation> {
        self.observe_with_margin(payment, 0)
    }

    fn observe_with_margin(&self, payment: &Payment, margin: u64) -> Result<Observation> {
        if self.txid != payment.order_id {
            return Err(GatewayError::unknown("the bank answered with another cob"));
        }
        let received = self.pix.as_deref().unwrap_or_default();
        let deadline = self.deadline().unwrap_or(payment.expires_at);
        // A Pix can land on a cob of any status, and a cob past its time still reads ATIVA.
        let mut observation = match self.status.as_str() {
            _ if !received.is_empty() => Observation::new(Progress::Completed),
            "ATIVA" if time::now() >= deadline + margin => closed(payment, Progress::Expired)?,
            "ATIVA" => self.open(payment, deadline)?,
            removed if removed.starts_with("REMOVID") => closed(payment, Progress::Canceled)?,
            // A cob that the hub has closed may read as paid before it lists its Pix, and must stay watched.
            _ => Observation::new(Progress::Processing).look_again(None, deadline + WATCH),
        };
        for pix in received {
            observation.charges.push(pix.charge(&self.status)?);
            for refund in pix.devolucoes.iter().flatten() {
                observation.refunds.push(refund.observe(&pix.end_to_end_id)?);
            }
        }
        Ok(observation.with_gateway_reference(&self.txid).with_reference(&self.txid))
    }

    /// Webhooks may be missing, so it is polled: often while the buyer is likely to be watching, and then less.
    fn open(&self, payment: &Payment, deadline: Timestamp) -> Result<Observation> {
        let observation = match payment.state {
            Some(_) => Observation::new(Progress::AwaitingBuyer(None)),
            None => Observation::instructions(Instructions::qr(self.br_code()?).expires_at(deadline))
                .with_state(&State::default()),
        };
        let age = time::now().saturating_sub(payment.opened_at);
        Ok(observation.look_again(seconds((age / 10).min(LONGEST_OPEN_WAIT)), deadline + EXPIRY_MARGIN))
    }

    fn br_code(&self) -> Result<String> {
        let location = self.location.as_deref().or(self.loc.as_ref().map(|loc| loc.location.as_str()));
        let given = self.code.as_ref().filter(|code| !code.is_empty()).cloned();
        given
            .or_else(|| br_code::of_location(location?))
            .ok_or_else(|| GatewayError::unknown("the bank gave the cob no code and no location"))
    }
}

/// Each wait is as long as the time since it closed.
fn closed(payment: &Payment, progress: Progress) -> Result<Observation> {
    let now = time::now();
    let closed_at = payment.read_state::<State>()?.and_then(|state| state.closed_at).unwrap_or(now);
    let observation = Observation::new(progress).with_state(&State { closed_at: Some(closed_at) });
    Ok(observation.look_again(seconds(now.saturating_sub(closed_at)), closed_at + WATCH))
}

fn seconds(wait: u64) -> Option<u32> {
    (wait.max(SHORTEST_WAIT) / SECOND).try_into().ok()
}

fn reais(amount: &Decimal) -> Result<Money> {
    Ok(Money::new(amount.to_minor(EXPONENT)?, CURRENCY))
}

impl Received {
    fn charge(&self, cob_status: &str) -> Result<Charge> {
        let receipt = Receipt {
            authorized_at: self.horario.as_deref().and_then(time::parse),
            payment_type: Some("pix".to_owned()),
            details: vec![("end_to_end_id".to_owned(), self.end_to_end_id.clone())],
            ..Receipt::default()
        };
        Ok(Charge::new(&self.end_to_end_id, ChargeStatus::Captured, cob_status, reais(&self.valor)?)
            .with_receipt(receipt))
    }
}

impl Devolucao {
    pub fn observe(&self, end_to_end_id: &str) -> Result<Refund> {
        let status = match self.status.as_str() {
            "DEVOLVIDO" => RefundStatus::Succeeded,
            "NAO_REALIZADO" => RefundStatus::Failed,
            _ => RefundStatus::Pending,
        };
        let mut refund = Refund::new(end_to_end_id, status, &self.status, reais(&self.valor)?).with_reference(&self.id);
        match self.natureza.as_deref().filter(|nature| nature.starts_with("MED")) {
            Some(forced) => refund.raw_status = format!("{} {forced}", self.status),
            // The host knows which ids are those of its operations.
            None => refund.operation_id = Some(self.id.clone()),
        }
        if status == RefundStatus::Failed {
            let reason = self.motivo.as_deref().unwrap_or("The bank did not make the refund.");
            refund.failure = Some(Failure::new(FailureCode::ProcessingError, reason).with_gateway_code(&self.status));
        }
        Ok(refund)
    }
}
