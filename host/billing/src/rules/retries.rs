//! Which saved card an invoice is tried on next, and when.

use apipay_domain::{
    routing::{NotRetryable, declines_left},
    saved_card::GivenBy,
};
use apipay_gateway::Advice;
use apipay_types::{PaymentMethodId, Timestamp};
use chrono::TimeDelta;

use super::invoice::{Invoice, Setback};

/// A first try and eight more, on all cards together.
pub const MAX_DECLINES: usize = 9;
/// After each decline of one card. The last try is 24 days after the first, so within any month.
const DAYS_AFTER_DECLINE: [i64; 8] = [1, 2, 2, 3, 4, 4, 4, 4];
/// After each try for which the gateway did nothing.
const MINUTES_AFTER_MISS: [i64; 12] = [1, 10, 60, 360, 1_440, 1_440, 1_440, 2_880, 2_880, 5_760, 5_760, 5_760];
/// Fewer may be a short outage, which is no reason to turn to another card or to trouble the buyer.
pub(super) const MISSES_BORNE: usize = 3;
/// After a card has been declined, the subscription's other invoices leave it alone for this long. It is under a day,
/// so that a daily plan's next period is tried on time.
const REST: TimeDelta = TimeDelta::hours(20);

/// One of the customer's cards that has not been revoked.
#[derive(Clone, Debug)]
pub struct Card {
    pub id: PaymentMethodId,
    pub given_by: GivenBy,
    /// Since its last approval, for any payment, newest first.
    pub declines: Vec<(Timestamp, Advice)>,
}

/// The earliest try that the rules allow, on the subscription's `own` card before others. `siblings` are the
/// subscription's invoices.
pub(super) fn next_try(
    invoice: &Invoice,
    siblings: &[&Invoice],
    own: PaymentMethodId,
    cards: &[Card],
    now: Timestamp,
) -> Option<(Timestamp, PaymentMethodId)> {
    let setbacks = &invoice.history.setbacks;
    let is_spent = setbacks.iter().filter(|each| each.advice.is_some()).count() >= MAX_DECLINES;
    let on_own = || setbacks.iter().filter(|each| each.card == own);
    let try_on = |card: &Card| Some((free_at(invoice, siblings, card, now)?, card.id));
    // A card that has just been given has its first try all the same.
    let first = cards.iter().find(|card| card.id == own && (!is_spent || on_own().count() == 0)).and_then(try_on);
    let only_missed = (1..MISSES_BORNE).contains(&on_own().count()) && on_own().all(|each| each.advice.is_none());
    if is_spent || (first.is_some() && only_missed) {
        return first;
    }
    first
        .into_iter()
        .chain(cards.iter().filter(|card| card.id != own && card.given_by.is_customer()).filter_map(try_on))
        .min_by_key(|(at, _)| *at.max(&now))
}

fn free_at(invoice: &Invoice, siblings: &[&Invoice], card: &Card, now: Timestamp) -> Option<Timestamp> {
    let by_networks = match declines_left(&card.declines, now) {
        Ok(_) => None,
        Err(NotRetryable::Until(free)) => Some(free),
        Err(NotRetryable::Never) => return None,
    };
    let others = siblings.iter().filter(|other| other.id != invoice.id && !card.declines.is_empty());
    let declined =
        others.flat_map(|other| &other.history.setbacks).filter(|it| it.card == card.id && it.advice.is_some());
    let rested = declined.map(|setback| setback.at + REST).max();
    let own: Vec<&Setback> = invoice.history.setbacks.iter().filter(|setback| setback.card == card.id).collect();
    [Some(scheduled(&own, invoice.issued_at.min(now))?), by_networks, rested].into_iter().flatten().max()
}

/// `setbacks` are of one invoice and one card.
fn scheduled(setbacks: &[&Setback], issued_at: Timestamp) -> Option<Timestamp> {
    let Some(last) = setbacks.last() else { return Some(issued_at) };
    let declines = setbacks.iter().filter(|each| each.advice.is_some()).count();
    let wait = match last.advice {
        _ if setbacks.iter().any(|each| each.advice.is_some_and(|advice| advice <= Advice::BuyerAction)) => {
            return None;
        }
        None => TimeDelta::minutes(*MINUTES_AFTER_MISS.get(setbacks.len() - declines - 1)?),
        Some(Advice::Elsewhere) if declines == 1 => TimeDelta::hours(1),
        Some(_) => TimeDelta::days(*DAYS_AFTER_DECLINE.get(declines - 1)?),
    };
    Some(last.at + wait)
}
