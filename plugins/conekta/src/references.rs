//! What a buyer takes away to pay later: a cash voucher, or the account for a transfer.

use apipay_plugin_sdk::time::{self, MINUTE};
use apipay_plugin_sdk::{Account, Barcode, Instructions, Label, Observation, Progress, Timestamp};

use crate::objects::{Charge, Kind, PaymentMethod, Seconds};

/// A store can take ten minutes to report a payment.
const REPORTING_DELAY: u64 = 15 * MINUTE;

/// A reference that nobody has paid.
pub struct Reference<'a> {
    charge: &'a Charge,
    method: &'a PaymentMethod,
}

impl<'a> Reference<'a> {
    pub fn of(charge: &'a Charge) -> Option<Self> {
        let unpaid = matches!(charge.status.as_str(), "pending_payment" | "expired" | "canceled");
        let method = charge.payment_method.as_ref()?;
        (unpaid && matches!(charge.kind(), Kind::Cash | Kind::Transfer)).then_some(Self { charge, method })
    }

    pub fn expires_at(&self) -> Option<Timestamp> {
        self.method.expires_at.map(Seconds::timestamp)
    }

    /// One that has only just expired may have been paid in time.
    pub fn is_open(&self) -> bool {
        let just_now = |end: Timestamp| (end..end.saturating_add(REPORTING_DELAY)).contains(&time::now());
        self.charge.status == "pending_payment"
            || (self.charge.status == "expired" && self.expires_at().is_some_and(just_now))
    }

    pub fn has_expired(&self) -> bool {
        self.charge.status == "expired"
    }

    /// What the buyer must do.
    pub fn observe(&self, account: &Account) -> Observation {
        let shown = if self.charge.kind() == Kind::Cash { self.voucher(account) } else { self.transfer() };
        Observation {
            payable_until: self.expires_at().map(|end| end.saturating_add(REPORTING_DELAY)),
            ..shown.unwrap_or_else(|| Observation::new(Progress::AwaitingBuyer(None)))
        }
    }

    fn voucher(&self, account: &Account) -> Option<Observation> {
        let code = text(&self.method.reference)?;
        // The host would refuse the whole voucher for a link that is not secure.
        let image = text(&self.method.barcode_url).filter(|url| url.starts_with("https://") || !account.livemode);
        let voucher = Observation {
            barcode: code.bytes().all(|byte| byte.is_ascii_alphanumeric()).then(|| Barcode::Code128(code.to_owned())),
            ..Observation::instructions(self.instructions(code).url(image.map(str::to_owned)))
        };
        let details = [
            (Label::new("Service", "Servicio", "Serviço"), text(&self.method.service_name)),
            (Label::new("Agreement", "Convenio", "Convênio"), text(&self.method.agreement)),
        ];
        Some(with_details(voucher, details))
    }

    fn transfer(&self) -> Option<Observation> {
        let holder = text(&self.method.receiving_account_holder_name);
        let details = [
            (Label::new("Bank", "Banco", "Banco"), text(&self.method.bank)),
            (Label::new("Beneficiary", "Beneficiario", "Beneficiário"), holder),
        ];
        Some(with_details(Observation::transfer(self.instructions(text(&self.method.clabe)?)), details))
    }

    fn instructions(&self, code: &str) -> Instructions {
        Instructions { expires_at: self.expires_at(), ..Instructions::code(code) }
    }
}

fn text(field: &Option<String>) -> Option<&str> {
    field.as_deref().filter(|text| !text.trim().is_empty())
}

fn with_details(shown: Observation, details: [(Label, Option<&str>); 2]) -> Observation {
    let given = details.into_iter().filter_map(|(label, value)| Some((label, value?)));
    given.fold(shown, |shown, (label, value)| shown.with_detail(label, value))
}
