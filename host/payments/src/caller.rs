//! Who is acting on a payment.

use apipay_access::link_tokens::same_secret;
use apipay_api_types::{Error, Result};
use apipay_db::AuditEntry;
use apipay_domain::payment::Payment;
use secrecy::{ExposeSecret, SecretString};

use crate::Payments;

pub enum Caller {
    /// The merchant's server, or the hub itself.
    Merchant,
    /// A browser, with the client secret that it offered.
    Buyer(SecretString),
    /// An operator, with the audit entry to write if anything is done.
    Operator(AuditEntry),
}

impl Caller {
    pub(crate) fn is_buyer(&self) -> bool {
        matches!(self, Self::Buyer(_))
    }

    pub(crate) fn authorize(&self, payments: &Payments, payment: &Payment) -> Result<()> {
        let Self::Buyer(offered) = self else { return Ok(()) };
        if !same_secret(offered.expose_secret(), &payment.intent.secrets.client_secret) {
            return Err(Error::not_found("payment intent with this client secret"));
        }
        payments.limits.intent(payment.intent.id)
    }
}
