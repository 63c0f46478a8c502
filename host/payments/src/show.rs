//! An intent with its links.

use apipay_api_types::{
    links::{BuyerLinks, checkout_url},
    payments::PaymentIntentOut,
};
use apipay_domain::payment::Payment;

use crate::Config;

pub fn intent(config: &Config, payment: &Payment) -> PaymentIntentOut {
    let links = BuyerLinks::new(&config.public_url, payment.intent.id, &payment.intent.secrets.return_token);
    PaymentIntentOut::new(payment, |redirect| links.following(redirect))
}

/// For a caller who may confirm the intent.
pub fn intent_with_link(config: &Config, payment: &Payment) -> PaymentIntentOut {
    PaymentIntentOut { checkout_url: Some(checkout_url(&config.public_url, payment)), ..intent(config, payment) }
}
