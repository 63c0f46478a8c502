//! The test cards, and their tokens.

use crate::Conekta;
use crate::wire::{Error, Result};

#[derive(Clone, Copy)]
pub struct Card {
    pub token: &'static str,
    pub label: &'static str,
    pub brand: &'static str,
    pub last4: &'static str,
    pub decline: Option<Decline>,
}

#[derive(Clone, Copy)]
pub struct Decline {
    pub code: &'static str,
    pub message: &'static str,
}

impl Decline {
    pub fn error(self) -> Error {
        Error::processing(&format!("bank.{}", self.code), self.message)
    }
}

pub const EXPIRY: (&str, &str) = ("02", "2035");

pub const APPROVED: Card =
    Card { token: "tok_test_visa_4242", label: "Visa", brand: "visa", last4: "4242", decline: None };
pub const DECLINED: Card = declined("tok_test_card_declined", "card_declined", "The bank declined the card.");
/// Conekta's own fraud check turns this one away even from being saved.
pub const FRAUDULENT: Card = declined("tok_test_suspected_fraud", "suspected_fraud", "The card looks fraudulent.");

pub const CARDS: [Card; 6] = [
    APPROVED,
    Card { token: "tok_test_mastercard_4444", label: "Mastercard", brand: "mastercard", last4: "4444", decline: None },
    DECLINED,
    declined("tok_test_insufficient_funds", "insufficient_funds", "The card has insufficient funds."),
    declined("tok_test_restricted_card", "restricted_card", "The card is restricted."),
    FRAUDULENT,
];

const fn declined(token: &'static str, code: &'static str, message: &'static str) -> Card {
    Card { token, label: message, last4: "0002", decline: Some(Decline { code, message }), ..APPROVED }
}

pub fn named(token: &str) -> Option<Card> {
    CARDS.into_iter().find(|card| card.token == token)
}

impl Conekta {
    /// A test token works any number of times. With `-` and any text after it, it works once, as a real one does.
    pub(crate) fn redeem(&mut self, token: &str) -> Result<Card> {
        let card = token.split('-').next().and_then(named).ok_or_else(|| Error::missing(token))?;
        if token != card.token && !self.used_tokens.insert(token.to_owned()) {
            return Err(Error::invalid("token_id", "has been used already"));
        }
        Ok(card)
    }
}
