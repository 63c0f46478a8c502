//! The money that a simulator holds for one account.

use apipay_gateway::{ChargeStatus, RefundStatus};
use apipay_types::{Amount, Currency, Money};
use serde::Deserialize;

#[derive(Deserialize, PartialEq)]
pub struct Books {
    charges: Vec<Entry<ChargeStatus>>,
    refunds: Vec<Entry<RefundStatus>>,
}

#[derive(Deserialize, PartialEq)]
struct Entry<Status> {
    amount_minor: Amount,
    currency: Currency,
    status: Status,
}

impl Books {
    pub fn charges(&self, statuses: &[ChargeStatus]) -> Vec<Money> {
        amounts(&self.charges, statuses)
    }

    pub fn captured(&self) -> Vec<Money> {
        self.charges(&[ChargeStatus::Captured])
    }

    pub fn refunds(&self, statuses: &[RefundStatus]) -> Vec<Money> {
        amounts(&self.refunds, statuses)
    }

    pub fn refunded(&self, statuses: &[RefundStatus]) -> Amount {
        self.refunds(statuses).iter().map(|money| money.amount).sum()
    }
}

fn amounts<Status: PartialEq>(entries: &[Entry<Status>], statuses: &[Status]) -> Vec<Money> {
    let wanted = entries.iter().filter(|entry| statuses.contains(&entry.status));
    wanted.map(|entry| Money { amount: entry.amount_minor, currency: entry.currency }).collect()
}

/// Whether each of `some` has an amount of its own among `all`.
pub fn are_among(some: &[Money], all: &[Money]) -> bool {
    let count = |list: &[Money], wanted: &Money| list.iter().filter(|money| *money == wanted).count();
    some.iter().all(|money| count(some, money) <= count(all, money))
}

pub fn listed(amounts: &[Money]) -> String {
    match amounts {
        [] => "nothing".to_owned(),
        _ => amounts.iter().map(Money::to_string).collect::<Vec<_>>().join(" and "),
    }
}
