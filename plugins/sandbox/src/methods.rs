//! Pix and OXXO: a code that the buyer pays elsewhere. The test page stands in for their bank and for the shop's till.

use apipay_plugin_sdk::*;

use crate::charges::{self, OXXO, PIX, WEEK_SECONDS};

const VOUCHER_LIFE: u64 = 3 * time::DAY;
/// The state of a code that can no longer be paid.
const CLOSED: &str = "closed";

#[derive(Clone, Copy, PartialEq)]
pub enum Code {
    Pix,
    Oxxo,
}

pub fn list() -> Vec<Method> {
    vec![Method::card(), Method::new(PIX, "Pix"), Method::new(OXXO, "OXXO")]
}

impl Code {
    /// Of the payment that this call is about.
    pub fn chosen() -> Option<Self> {
        match context::method()?.id.as_str() {
            PIX => Some(Self::Pix),
            OXXO => Some(Self::Oxxo),
            _ => None,
        }
    }

    /// Of the payment, and of the charge that pays it.
    pub fn reference(self, payment: &Payment) -> String {
        format!("{}_{}", if self == Self::Pix { PIX } else { OXXO }, payment.order_id)
    }

    pub fn issue(self, payment: &Payment) -> Observation {
        let url = payment.test_page_url.clone();
        let issued = match self {
            Self::Pix => {
                Observation::instructions(Instructions::qr(br_code(payment)).url(url).expires_at(payment.expires_at))
            }
            Self::Oxxo => {
                let number = voucher_number(payment);
                Observation::instructions(
                    Instructions::code(&number).url(url).expires_at(payment.opened_at + VOUCHER_LIFE),
                )
                .with_detail(Label::new("Pay at", "Paga en", "Pague em"), "OXXO")
                .with_detail(Label::new("Payee", "Beneficiario", "Beneficiário"), "ApiPay Sandbox")
                .with_barcode(Barcode::Code128(number))
            }
        };
        // An event may name only the payment.
        cache::set(&payment.id, &self.reference(payment), WEEK_SECONDS);
        issued.with_reference(self.reference(payment))
    }

    /// What the test page's `result` does. Leaving that page leaves the code as it was.
    pub fn answer(self, payment: &Payment, result: Option<&str>) -> Observation {
        let charge = |status| charges::charge(payment, &self.reference(payment), status, payment.amount.minor);
        match result {
            _ if payment.read_state::<String>().is_ok_and(|state| state.as_deref() == Some(CLOSED)) => {
                Observation::undetermined()
            }
            Some("approved") => Observation::of_charge(charge(ChargeStatus::Captured)),
            Some("declined") => {
                let failure = Failure::new(FailureCode::Declined, "The payment was declined.");
                Observation::of_charge(
                    charge(ChargeStatus::Rejected).with_failure(failure.with_gateway_code("declined")),
                )
            }
            _ => Observation::new(Progress::AwaitingBuyer(None)),
        }
    }

    /// As at most real gateways, a voucher cannot be withdrawn before its deadline.
    pub fn close(self, reason: &CancelReason) -> Result<Observation> {
        let progress = match (self, reason) {
            (_, CancelReason::Expired) => Progress::Expired,
            (Self::Pix, _) => Progress::Canceled,
            (Self::Oxxo, _) => return Err(GatewayError::unsupported("a voucher cannot be canceled")),
        };
        Ok(Observation::new(progress).with_state(&CLOSED))
    }
}

/// Fourteen digits. No card's number begins with a 9.
fn voucher_number(payment: &Payment) -> String {
    let mixed = payment.order_id.bytes().fold(0, |sum: u64, byte| (sum * 131 + u64::from(byte)) % 10_u64.pow(13));
    format!("9{mixed:013}")
}

/// A dynamic BR Code. Its location is under a reserved domain, so no bank's app can pay it.
fn br_code(payment: &Payment) -> String {
    let field = |id: &str, value: &str| format!("{id}{:02}{value}", value.len());
    let account = field("00", "br.gov.bcb.pix") + &field("25", &format!("pix.sandbox.invalid/{}", payment.order_id));
    let fields = [
        ("00", "01"),
        ("01", "12"),
        ("26", &account),
        ("52", "0000"),
        ("53", "986"),
        ("58", "BR"),
        ("59", "APIPAY SANDBOX"),
        ("60", "SAO PAULO"),
        ("62", &field("05", "***")),
    ];
    let text = fields.map(|(id, value)| field(id, value)).concat() + "6304";
    format!("{text}{:04X}", crc::Crc::<u16>::new(&crc::CRC_16_IBM_3740).checksum(text.as_bytes()))
}
