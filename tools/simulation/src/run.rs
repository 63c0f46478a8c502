//! One way of choosing gateways, through one week. All fail over as the hub does.

use std::{collections::BTreeMap, time::Duration};

use apipay_domain::routing::{Cause, Choice, Health, Rule, Signal, Transition, route};
use apipay_types::{Money, Timestamp};
use serde::Serialize;

use crate::world::{HOUR, Payment, WEEK, World};

/// Nodes share what they learn about once a second.
const SHARING_DELAY: f64 = 1.0;
/// Of declines: the share that the gateway advises to try elsewhere, and the share that is plainly the buyer's doing.
const ELSEWHERE: f64 = 0.1;
const BUYERS: f64 = 0.3;
const BUCKET: f64 = 4.0 * HOUR;

pub enum Policy<'a> {
    Oracle,
    Fixed([usize; 3]),
    Rule(&'a Rule, &'a [Choice<'a>], Money),
}

#[derive(Default, Serialize)]
pub struct Outcome {
    pub approved: u32,
    /// Approved, and all real payments, in each four hours.
    buckets: Vec<(u32, u32)>,
    /// The attempts at a failing gateway before it lost its place. The collapse is counted for cards, since a hosted page
    /// tells of it only minutes later.
    attempts_in_outage: u32,
    attempts_in_collapse: u32,
    /// Times that a gateway which worked was marked as degraded, during the bad cards and at any other time.
    marked_by_bad_cards: u32,
    marked_otherwise: u32,
}

struct Run<'a> {
    world: &'a World,
    policy: Policy<'a>,
    /// Of cards, and of hosted pages.
    health: [Health; 2],
    /// By the microsecond at which each becomes known.
    signals: BTreeMap<(u64, usize), (usize, Signal, &'a Payment)>,
    sent: usize,
    outcome: Outcome,
}

pub fn run<'a>(world: &'a World, policy: Policy<'a>) -> Outcome {
    let outcome = Outcome { buckets: vec![(0, 0); (WEEK / BUCKET) as usize], ..Outcome::default() };
    let mut run = Run { world, policy, health: Default::default(), signals: BTreeMap::new(), sent: 0, outcome };
    for payment in &world.payments {
        run.learn(payment.at);
        let approved = u32::from(run.pay(payment));
        run.outcome.approved += approved;
        if let Some((paid, all)) = run.outcome.buckets.get_mut((payment.at / BUCKET) as usize) {
            (*paid, *all) = (*paid + approved, *all + u32::from(!payment.bad_card));
        }
    }
    run.outcome
}

fn time(seconds: f64) -> Timestamp {
    Timestamp::UNIX_EPOCH + Duration::from_secs_f64(seconds)
}

impl<'a> Run<'a> {
    fn pay(&mut self, payment: &'a Payment) -> bool {
        let mut draws = payment.luck.into_iter();
        for gateway in self.order(payment) {
            if self.world.is_down(gateway, payment.at) {
                self.tell(gateway, Signal::Error, payment, 0.0);
                continue;
            }
            self.tell(gateway, Signal::Answered { latency: Duration::from_millis(300) }, payment, 0.0);
            let delay = if payment.hosted { payment.delay } else { 0.0 };
            if draws.next().is_some_and(|luck| luck < self.world.rate(gateway, payment.at)) && !payment.bad_card {
                self.tell(gateway, Signal::Approved, payment, delay);
                return true;
            }
            let plain = self.world.has_collapsed(gateway, payment.at);
            if plain || payment.reason < 1.0 - BUYERS {
                self.tell(gateway, Signal::Declined, payment, delay);
            }
            if plain || payment.hosted || payment.reason >= ELSEWHERE {
                break;
            }
        }
        false
    }

    fn order(&mut self, payment: &Payment) -> Vec<usize> {
        let (rule, choices, amount) = match self.policy {
            Policy::Oracle => return self.world.best_first(payment.at).into(),
            Policy::Fixed(order) => return order.into(),
            Policy::Rule(rule, choices, amount) => (rule, choices, amount),
        };
        let health = &self.health[usize::from(payment.hosted)];
        let plan = route(rule, amount, choices, health, payment.seed);
        let place = |gateway_id: &str| choices.iter().position(|choice| choice.gateway_id == gateway_id);
        let order: Vec<usize> = plan.taken.iter().filter_map(|step| place(&step.gateway_id)).collect();
        if !health.of(choices[order[0]].account_id).is_in_doubt() {
            self.outcome.attempts_in_outage += u32::from(self.world.is_down(order[0], payment.at));
            self.outcome.attempts_in_collapse +=
                u32::from(self.world.has_collapsed(order[0], payment.at) && !payment.hosted);
        }
        order
    }

    fn tell(&mut self, gateway: usize, signal: Signal, payment: &'a Payment, delay: f64) {
        if matches!(self.policy, Policy::Rule(..)) {
            self.sent += 1;
            let known_at = ((payment.at + delay + SHARING_DELAY) * 1e6) as u64;
            self.signals.insert((known_at, self.sent), (gateway, signal, payment));
        }
    }

    fn learn(&mut self, until: f64) {
        let Policy::Rule(_, choices, _) = self.policy else { return };
        while let Some(next) = self.signals.first_entry().filter(|next| next.key().0 as f64 <= until * 1e6) {
            let (now, (gateway, signal, payment)) = (next.key().0 as f64 / 1e6, next.remove());
            let health = &mut self.health[usize::from(payment.hosted)];
            let transition = health.record(choices[gateway].account_id, signal, time(payment.at), time(now));
            let World { collapse, burst, .. } = self.world;
            // What began in a mishap may be judged some hours after it.
            let lately = |hours: &std::ops::Range<f64>| (hours.start..hours.end + 12.0 * HOUR).contains(&now);
            match transition {
                Some(Transition::Degraded(_, Cause::Errors)) if self.world.is_down(gateway, payment.at) => {}
                Some(Transition::Degraded(..)) if gateway == collapse.0 && lately(&collapse.1) => {}
                Some(Transition::Degraded(..)) if lately(burst) => self.outcome.marked_by_bad_cards += 1,
                Some(Transition::Degraded(..)) => self.outcome.marked_otherwise += 1,
                _ => {}
            }
        }
    }
}
