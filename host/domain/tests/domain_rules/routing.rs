//! Which gateway a rule puts first, and what health does to that.

use std::time::Duration;

use apipay_domain::{
    payment::Metadata,
    routing::{Strategy, *},
};
use apipay_gateway::Advice;
use apipay_types::{AccountId, Timestamp};
use proptest::prelude::*;
use uuid::Uuid;

use crate::fixtures::{amount, usd};

const NAMES: [&str; 3] = ["a", "b", "c"];
const ANSWERED: Signal = Signal::Answered { latency: Duration::from_millis(200) };

fn account(place: usize) -> AccountId {
    Uuid::from_u128(place as u128).into()
}

fn rule(strategy: Strategy, weights: &[u32]) -> Rule {
    let gateways = NAMES
        .iter()
        .zip(weights)
        .map(|(name, weight)| RuleGateway { gateway_id: (*name).into(), weight: Some(*weight) });
    Rule { name: "rule".to_owned(), when: Condition::default(), strategy, gateways: gateways.collect() }
}

fn choices() -> Vec<Choice<'static>> {
    let choice =
        |(place, gateway_id)| Choice { account_id: account(place), gateway_id, ineligible: None, pricing: None };
    NAMES.into_iter().enumerate().map(choice).collect()
}

/// Of 10,000 payments, how many go first to `name`.
fn firsts(name: &str, rule: &Rule, choices: &[Choice<'_>], health: &Health) -> usize {
    (0..10_000).filter(|seed| route(rule, usd(10_000), choices, health, *seed).taken[0].gateway_id == name).count()
}

fn record(health: &mut Health, times: usize, signals: &[(usize, Signal)]) -> Vec<Transition> {
    let (now, all) = (Timestamp::UNIX_EPOCH, signals.iter().cycle().take(times * signals.len()));
    all.filter_map(|(place, signal)| health.record(account(*place), *signal, now, now)).collect()
}

#[test]
fn the_first_rule_whose_every_condition_holds_decides() {
    let web = Metadata::from([("channel".to_owned(), "web".to_owned())]);
    let amount_minor = AmountRange { gte: Some(amount(100)), lt: Some(amount(200)) };
    let when =
        Condition { currency: vec![usd(1).currency], amount_minor, method: vec!["card".into()], metadata: web.clone() };
    let rules = [Rule { when, ..rule(Strategy::Cost, &[1]) }, rule(Strategy::Priority, &[1])];
    let fits = Facts { amount: usd(100), method: "card", metadata: &web };
    assert_eq!(matching(&rules, &fits), rules.first());

    let euros = apipay_types::Money { currency: "EUR".parse().unwrap(), ..usd(100) };
    let others = [usd(99), usd(200), euros].map(|amount| Facts { amount, ..fits });
    for facts in
        others.into_iter().chain([Facts { method: "pix", ..fits }, Facts { metadata: &Metadata::new(), ..fits }])
    {
        assert_eq!(matching(&rules, &facts), rules.last());
    }
}

#[test]
fn a_split_follows_its_weights_and_a_weight_of_zero_only_stands_in() {
    let (rule, health) = (rule(Strategy::Split, &[70, 30, 0]), Health::default());
    assert!(firsts("a", &rule, &choices(), &health).abs_diff(7_000) < 200);
    assert_eq!(firsts("c", &rule, &choices(), &health), 0);
}

#[test]
fn cost_is_the_fee_over_the_approval_rate() {
    let (rule, mut choices, mut health) = (rule(Strategy::Cost, &[1, 1, 1]), choices(), Health::default());
    choices[1].pricing = Some(Pricing { percent_bp: 200, fixed_minor: amount(0) });
    choices[2].pricing = Some(Pricing { percent_bp: 200, fixed_minor: amount(30) });
    assert_eq!(firsts("b", &rule, &choices, &health), 10_000);
    record(&mut health, 100, &[(1, Signal::Approved), (1, Signal::Declined), (2, Signal::Approved)]);
    assert_eq!(firsts("c", &rule, &choices, &health), 10_000);
}

#[test]
fn a_gateway_whose_calls_fail_goes_last_is_probed_and_comes_back() {
    let (rule, mut health) = (rule(Strategy::Priority, &[1, 1]), Health::default());
    assert_eq!(record(&mut health, 5, &[(0, Signal::Error)]), [Transition::Degraded(account(0), Cause::Errors)]);
    assert!((100..300).contains(&firsts("a", &rule, &choices(), &health)));
    assert_eq!(record(&mut health, 4, &[(0, ANSWERED)]), [Transition::Recovered(account(0))]);
    assert_eq!(firsts("a", &rule, &choices(), &health), 10_000);
}

#[test]
fn declines_mark_a_gateway_only_if_another_approves_meanwhile() {
    for (other, marked) in [(Signal::Approved, true), (Signal::Declined, false)] {
        let mut health = Health::default();
        record(&mut health, 50, &[(0, Signal::Approved), (1, Signal::Approved)]);
        let transitions = record(&mut health, 200, &[(0, Signal::Declined), (1, other)]);
        assert_eq!(transitions, Vec::from_iter(marked.then_some(Transition::Degraded(account(0), Cause::Approvals))));
    }
}

#[test]
fn answering_again_after_errors_does_not_end_a_fall_in_approvals() {
    let mut health = Health::default();
    record(&mut health, 50, &[(0, Signal::Approved), (1, Signal::Approved)]);
    record(&mut health, 200, &[(0, Signal::Declined), (1, Signal::Approved)]);
    record(&mut health, 10, &[(0, Signal::Error)]);
    assert_eq!(record(&mut health, 10, &[(0, ANSWERED)]), []);
    assert!(matches!(health.of(account(0)).degraded(), Some((Cause::Approvals, _))));
}

#[test]
fn a_card_is_declined_at_most_7_times_a_day_and_15_in_30_days_and_never_after_a_never() {
    let hour = |hours: u64| Timestamp::UNIX_EPOCH + Duration::from_secs(hours * 3_600);
    let mut declines = Vec::new();
    for now in (0..31 * 24).map(hour) {
        if declines_left(&declines, now).is_ok_and(|left| left > 0) {
            declines.insert(0, (now, Advice::Later));
        }
    }
    let expected: Vec<_> = (0..7).chain(24..31).chain([48]).chain(720..727).map(hour).rev().collect();
    assert_eq!(declines.iter().map(|(at, _)| *at).collect::<Vec<_>>(), expected);
    assert_eq!(declines_left(&declines, hour(740)), Err(NotRetryable::Until(hour(744))));
    assert_eq!(declines_left(&[(hour(0), Advice::Never)], hour(100_000)), Err(NotRetryable::Never));
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn whatever_their_health_each_eligible_gateway_is_tried_once_and_no_other(
        strategy in prop::sample::select(vec![Strategy::Priority, Strategy::Split, Strategy::Approval, Strategy::Cost]),
        signals in prop::collection::vec((0..3usize, prop::sample::select(vec![ANSWERED, Signal::Error, Signal::Approved, Signal::Declined])), 0..200),
        (ineligible, seed) in (0..3usize, any::<u64>()),
    ) {
        let (mut choices, mut health) = (choices(), Health::default());
        choices[ineligible].ineligible = Some("It takes no holds.".to_owned());
        record(&mut health, 1, &signals);
        let plan = route(&rule(strategy, &[5, 0, 1]), usd(100), &choices, &health, seed);
        let mut names: Vec<_> = plan.taken.iter().chain(&plan.skipped).map(|step| step.gateway_id.as_str()).collect();
        prop_assert_eq!((plan.skipped.len(), names[2]), (1, NAMES[ineligible]));
        names.sort_unstable();
        prop_assert_eq!(names, NAMES);
        // It is stored as JSON, which has no number for what is not finite.
        prop_assert!(serde_json::from_str::<Health>(&serde_json::to_string(&health).unwrap()).is_ok());
    }
}
