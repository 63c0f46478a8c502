//! `apipay-simulation PAYMENTS_A_DAY SEED...` prints, as JSON, how each strategy does over a week beside the best fixed
//! order and an oracle, and how long one decision takes.

mod run;
mod world;

use std::{collections::BTreeMap, env, hint::black_box, time::Instant};

use anyhow::{Context, Result};
use apipay_domain::{payment::Metadata, routing::*};
use apipay_types::{AccountId, Amount, Money};
use serde_json::json;

use crate::{
    run::{Policy, run},
    world::World,
};

const FIXED_ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

fn main() -> Result<()> {
    let numbers: Vec<u32> = env::args().skip(1).map(|text| text.parse()).collect::<Result<_, _>>()?;
    let (payments_a_day, seeds) = numbers.split_first().context("give the payments a day, and then the seeds")?;
    let amount = Money { amount: Amount::try_from(10_000_u64)?, currency: "USD".parse()? };
    let choices = [("a", 250), ("b", 270), ("c", 290)].map(|(gateway_id, percent_bp)| {
        let pricing = Some(Pricing { percent_bp, fixed_minor: Amount::ZERO });
        Choice { account_id: AccountId::new(), gateway_id, ineligible: None, pricing }
    });
    let rule = |strategy: Strategy| Rule {
        name: <&str>::from(strategy).to_owned(),
        when: Condition::default(),
        strategy,
        gateways: choices
            .iter()
            .map(|each| RuleGateway { gateway_id: each.gateway_id.into(), weight: Some(1) })
            .collect(),
    };
    let rules = [Strategy::Priority, Strategy::Split, Strategy::Approval, Strategy::Cost].map(rule);

    let mut weeks = Vec::new();
    for seed in seeds {
        let world = World::new((*seed).into(), *payments_a_day);
        let fixed = FIXED_ORDERS.map(|order| run(&world, Policy::Fixed(order)));
        let mut week = BTreeMap::from([("oracle", run(&world, Policy::Oracle))]);
        week.extend(fixed.into_iter().max_by_key(|outcome| outcome.approved).map(|best| ("best fixed order", best)));
        week.extend(rules.iter().map(|rule| (&*rule.name, run(&world, Policy::Rule(rule, &choices, amount)))));
        weeks.push(week);
    }
    let decision = time_a_decision(&rule(Strategy::Approval), &choices, amount)?;
    println!("{}", json!({"weeks": weeks, "decision_microseconds": decision}));
    Ok(())
}

/// Among 100 rules, of which the first 99 fail only at their last condition.
fn time_a_decision(rule: &Rule, choices: &[Choice<'_>], amount: Money) -> Result<f64> {
    const DECISIONS: u32 = 100_000;
    let channel = |number: u32| Metadata::from([("channel".to_owned(), format!("channel-{number}"))]);
    let amount_minor = AmountRange { gte: Some(Amount::ZERO), lt: Some(Amount::MAX) };
    let when = |number| Condition {
        currency: vec![amount.currency],
        amount_minor,
        method: vec!["card".into()],
        metadata: channel(number),
    };
    let rules: Vec<Rule> = (1..=100).map(|number| Rule { when: when(number), ..rule.clone() }).collect();
    let (metadata, health, started) = (channel(100), Health::default(), Instant::now());
    for seed in 0..DECISIONS {
        let rule = matching(black_box(&rules), &Facts { amount, method: "card", metadata: &metadata });
        black_box(route(rule.context("the last rule matches")?, amount, choices, &health, seed.into()));
    }
    Ok(started.elapsed().as_secs_f64() * 1e6 / f64::from(DECISIONS))
}
