//! Plays the cases of one way to pay, each on an account of its own.

use super::merchant::{Merchant, Place, Venue};
use crate::conformance::report::Outcome;

pub const PLAIN: &str = "payments and refunds";
pub const WEBHOOKS: &str = "real webhooks";
pub const LOSSES: &str = "lost answers";
pub const REPEATS: &str = "repeated calls";
pub const LATE: &str = "late payments";
pub const DOUBLE: &str = "double payments";
pub const AMOUNTS: &str = "other amounts";
pub const FORGERIES: &str = "forgeries";
pub const RULES: [&str; 8] = [PLAIN, WEBHOOKS, LOSSES, REPEATS, LATE, DOUBLE, AMOUNTS, FORGERIES];

pub struct Played {
    pub rule: &'static str,
    pub name: String,
    pub outcome: Outcome,
    pub calls: Vec<String>,
}

pub struct Stage<'a> {
    venue: &'a Venue<'a>,
    place: Place,
    way: String,
    pub played: Vec<Played>,
}

impl<'a> Stage<'a> {
    pub fn new(venue: &'a Venue<'a>, place: Place, way: String) -> Self {
        Self { venue, place, way, played: Vec::new() }
    }

    pub async fn play(&mut self, rule: &'static str, name: &str, case: impl AsyncFnOnce(&Merchant) -> Outcome) {
        if self.rehearse(rule, name, case).await.is_some() {
            self.note(rule, name, Ok(()), Vec::new());
        }
    }

    /// A run that later cases build on. It is reported only if it stops.
    pub async fn rehearse<T>(
        &mut self,
        rule: &'static str,
        name: &str,
        case: impl AsyncFnOnce(&Merchant) -> Outcome<T>,
    ) -> Option<T> {
        let (outcome, calls) = match Merchant::open(self.venue, self.place).await {
            Ok(merchant) => (case(&merchant).await, merchant.trail.take()),
            Err(error) => (Err(error.into()), Vec::new()),
        };
        outcome.map_err(|stop| self.note(rule, name, Err(stop), calls)).ok()
    }

    fn note(&mut self, rule: &'static str, name: &str, outcome: Outcome, calls: Vec<String>) {
        self.played.push(Played { rule, name: format!("{}: {name}", self.way), outcome, calls });
    }
}
