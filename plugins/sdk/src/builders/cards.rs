use serde::Serialize;

use crate::{Card, Expiry, InscriptionOutcome, InscriptionStart, Redirect, SavedCard, state};

impl Card {
    /// A card whose brand and last digits are both known.
    pub fn new(brand: impl Into<String>, last4: impl Into<String>) -> Self {
        Self { brand: Some(brand.into()), last4: Some(last4.into()) }
    }

    /// A card of which only the last digits are known.
    pub fn ending_in(last4: impl Into<String>) -> Self {
        Self { brand: None, last4: Some(last4.into()) }
    }
}

impl SavedCard {
    /// Read the credential back with [`state::decode`].
    pub fn new(credential: &impl Serialize, card: Card) -> Self {
        Self { credential: state::encode(credential), card, expiry: None }
    }

    /// Its expiry, if the gateway gave both halves. The year may have two digits or four.
    pub fn expiring(self, month: Option<u8>, year: Option<u16>) -> Self {
        let in_full = |year| if year < 100 { year + 2000 } else { year };
        Self { expiry: month.zip(year).map(|(month, year)| Expiry { month, year: in_full(year) }), ..self }
    }
}

impl InscriptionStart {
    /// Where to send the buyer, and what [`Inscription::require_state`](crate::Inscription::require_state) will give.
    pub fn new(redirect: Redirect, value: &impl Serialize) -> Self {
        Self { redirect, state: state::encode(value) }
    }
}

impl InscriptionOutcome {
    /// The card is saved, and its expiry is not known.
    pub fn saved(credential: &impl Serialize, card: Card) -> Self {
        Self::Saved(SavedCard::new(credential, card))
    }
}
