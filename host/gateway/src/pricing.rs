//! A gateway's fee.

use apipay_types::{Amount, Money};
use serde::{Deserialize, Serialize};

/// What an account charges for a payment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pricing {
    pub percent_bp: u16,
    pub fixed_minor: Amount,
}

impl Pricing {
    /// Rounded up to a minor unit.
    pub fn fee(self, on: Money) -> Money {
        let part = (on.amount.minor() * u64::from(self.percent_bp)).div_ceil(10_000);
        Money { amount: Amount::try_from(part).unwrap_or(Amount::MAX) + self.fixed_minor, ..on }
    }
}
