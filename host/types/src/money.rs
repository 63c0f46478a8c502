//! Money: whole minor units of an ISO 4217 currency.

use std::{fmt, iter::Sum, ops::Add, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A count of minor units, never negative.
///
/// One that comes from outside is at most [`Amount::MAX`], so millions of them add up without overflow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Amount(i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("must be a whole number of minor units, at most {}", Amount::MAX)]
pub struct AmountError;

impl Amount {
    pub const ZERO: Self = Self(0);
    pub const MAX: Self = Self(999_999_999_999);

    pub fn minor(self) -> u64 {
        self.0.unsigned_abs()
    }

    pub fn is_zero(self) -> bool {
        self == Self::ZERO
    }

    /// What is left after taking `other` away; zero if that is more than there is.
    pub fn saturating_sub(self, other: Self) -> Self {
        Self((self.0 - other.0).max(0))
    }
}

impl TryFrom<i64> for Amount {
    type Error = AmountError;

    fn try_from(minor: i64) -> Result<Self, AmountError> {
        (0..=Self::MAX.0).contains(&minor).then_some(Self(minor)).ok_or(AmountError)
    }
}

impl TryFrom<u64> for Amount {
    type Error = AmountError;

    fn try_from(minor: u64) -> Result<Self, AmountError> {
        i64::try_from(minor).map_err(|_| AmountError)?.try_into()
    }
}

impl From<Amount> for i64 {
    fn from(amount: Amount) -> Self {
        amount.0
    }
}

impl Add for Amount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sum for Amount {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Minor;

        impl de::Visitor<'_> for Minor {
            type Value = Amount;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an integer, in the currency's minor units")
            }

            fn visit_i64<E: de::Error>(self, minor: i64) -> Result<Amount, E> {
                minor.try_into().map_err(|_| E::custom(format_args!("must be from 1 to {}", Amount::MAX)))
            }

            fn visit_u64<E: de::Error>(self, minor: u64) -> Result<Amount, E> {
                self.visit_i64(minor.try_into().unwrap_or(i64::MAX))
            }
        }

        deserializer.deserialize_i64(Minor)
    }
}

/// An ISO 4217 currency that has minor units, which leaves out metals and test codes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Currency {
    code: &'static str,
    exponent: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("must be an ISO 4217 currency code, such as CLP or USD")]
pub struct CurrencyError;

impl Currency {
    /// Upper case.
    pub fn code(self) -> &'static str {
        self.code
    }

    /// The number of digits after the decimal point.
    pub fn exponent(self) -> u8 {
        self.exponent
    }

    /// `2590` in USD is `25.90`.
    pub fn major_units(self, minor: u64) -> String {
        let digits = usize::from(self.exponent);
        let padded = format!("{minor:0width$}", width = digits + 1);
        let (whole, fraction) = padded.split_at(padded.len() - digits);
        if digits == 0 { whole.to_owned() } else { format!("{whole}.{fraction}") }
    }
}

impl FromStr for Currency {
    type Err = CurrencyError;

    fn from_str(code: &str) -> Result<Self, CurrencyError> {
        let currency = iso_currency::Currency::from_code(&code.to_ascii_uppercase()).ok_or(CurrencyError)?;
        let exponent = currency.exponent().and_then(|digits| digits.try_into().ok()).ok_or(CurrencyError)?;
        Ok(Self { code: currency.code(), exponent })
    }
}

impl fmt::Display for Currency {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code)
    }
}

impl fmt::Debug for Currency {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code)
    }
}

impl Serialize for Currency {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code)
    }
}

impl<'de> Deserialize<'de> for Currency {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Money {
    pub amount: Amount,
    pub currency: Currency,
}

/// Major units and the code, as in `25.90 USD`.
impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.currency.major_units(self.amount.minor()), self.currency)
    }
}
