//! Resources with their links.

use apipay_api_types::{payments::PaymentIntentOut, saved_cards::InscriptionOut};
use apipay_domain::{payment::Payment, saved_card::Inscription};

use crate::{
    Config,
    links::{BuyerLinks, checkout_url},
};

pub fn intent(config: &Config, payment: &Payment) -> PaymentIntentOut {
    let links = BuyerLinks::new(config, payment.intent.id, &payment.intent.secrets.return_token);
    PaymentIntentOut::new(payment, |redirect| links.following(redirect))
}

/// For a caller who may confirm the intent.
pub fn intent_with_link(config: &Config, payment: &Payment) -> PaymentIntentOut {
    PaymentIntentOut { checkout_url: Some(checkout_url(config, payment)), ..intent(config, payment) }
}

pub fn inscription(config: &Config, inscription: &Inscription) -> InscriptionOut {
    let links = BuyerLinks::new(config, inscription.id, &inscription.secrets.return_token);
    InscriptionOut::new(inscription, |redirect| links.following(redirect))
}
