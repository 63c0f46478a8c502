//! What changes of plan and quantity come to.

use apipay_billing::rules::*;
use apipay_types::SubscriptionId;
use chrono::TimeDelta;
use proptest::prelude::*;

use crate::world::*;

const JANUARY: TimeDelta = TimeDelta::days(31);

fn subscribed(minor: i64) -> (World, SubscriptionId) {
    let mut world = World::new();
    let card = world.card(Answer::Approve);
    let id = world.subscribe(plan(minor, Interval::Month), Some(card));
    (world, id)
}

fn move_to(world: &mut World, id: SubscriptionId, plan: &Plan) {
    let change = Change { plan: Some(plan.clone()), ..Change::default() };
    assert_eq!(world.ask(|account| account.change(id, change.clone())), Ok(Progress::Done));
}

#[test]
fn a_credit_larger_than_an_invoice_is_carried_forward() {
    let (mut world, id) = subscribed(3100);
    world.pass(TimeDelta::days(1));
    move_to(&mut world, id, &plan(930, Interval::Month));
    world.pass(TimeDelta::days(120));
    // Thirty days at 70 less a day.
    assert_eq!(world.amounts(), [3100, 0, 0, 690, 930]);
    assert_eq!(world.tries.len(), 3);
}

#[test]
fn what_a_credit_leaves_waits_for_the_next_invoice_if_it_is_too_little_to_charge() {
    for (price, amounts) in [(1510, [3000, 0, 1530]), (1550, [3000, 100, 1550])] {
        let (mut world, id) = subscribed(3000);
        move_to(&mut world, id, &plan(price, Interval::Month));
        world.pass(TimeDelta::days(60));
        assert_eq!(world.amounts(), amounts);
    }
    assert_eq!(subscribed(60).0.amounts(), [60]);
}

#[test]
fn a_change_that_cancels_at_the_instant_of_renewal_ends_the_subscription() {
    let (mut world, id) = subscribed(1000);
    world.jump(JANUARY);
    let change = Change { quantity: Some(2), cancel_at_period_end: Some(true), ..Change::default() };
    assert_eq!(world.ask(|account| account.change(id, change.clone())), Ok(Progress::Done));
    assert_eq!((world.status(), world.amounts()), (SubscriptionStatus::Canceled, vec![1000]));
}

#[test]
fn prices_in_whole_pesos_are_prorated_in_whole_pesos_where_a_gateway_takes_no_other() {
    let whole = 100_i64.try_into().ok();
    for (first, step, second) in [(100_000, whole, 293_600), (100_000, None, 293_549), (100_001, whole, 293_551)] {
        let (mut world, id) = subscribed(first);
        world.pass(TimeDelta::days(2));
        let change = Change { plan: Some(plan(200_000, Interval::Month)), step, ..Change::default() };
        world.ask(|account| account.change(id, change.clone())).unwrap();
        world.pass(TimeDelta::days(29));
        assert_eq!(world.amounts(), [first, second]);
    }
}

#[test]
fn another_interval_begins_a_period_now_less_what_was_unused() {
    let (mut world, id) = subscribed(3100);
    world.pass(TimeDelta::days(10));
    move_to(&mut world, id, &plan(30_000, Interval::Year));
    assert_eq!(world.amounts(), [3100, 30_000 - 2100]);
    assert_eq!(world.account.subscriptions[0].current_period_end, at("2028-01-11T12:00:00Z"));
}

#[test]
fn a_change_at_the_instant_of_renewal_costs_the_same_on_either_side_of_it() {
    let totals = [true, false].map(|renewed| {
        let (mut world, id) = subscribed(1000);
        if renewed {
            world.pass(JANUARY)
        } else {
            world.jump(JANUARY)
        }
        move_to(&mut world, id, &plan(2500, Interval::Month));
        world.pass(TimeDelta::days(28));
        world.amounts().iter().sum::<i64>()
    });
    assert_eq!(totals, [1000 + 2500 + 2500; 2]);
}

#[test]
fn what_an_upgrade_leaves_owing_is_invoiced_at_the_end_and_not_charged() {
    let (mut world, id) = subscribed(1000);
    world.ask(|account| account.change(id, Change { quantity: Some(3), ..Change::default() })).unwrap();
    world.ask(|account| account.cancel(id, true, CancelReason::Buyer)).unwrap();
    world.pass(TimeDelta::days(40));
    assert_eq!((world.amounts(), world.tries.len()), (vec![1000, 2000], 1));
    assert_eq!(world.account.invoices[1].payer(), Some(Payer::Link));
}

#[test]
fn a_void_period_earns_no_credit_and_gives_back_the_credit_that_it_used() {
    let mut world = World::new();
    let id = world.subscribe(plan(3000, Interval::Month), None);
    move_to(&mut world, id, &plan(2000, Interval::Month));
    world.pass(JANUARY);
    assert_eq!(world.amounts(), [3000, 1000]);
    let second = world.account.invoices[1].id;
    world.ask(|account| account.void(second)).unwrap();
    move_to(&mut world, id, &plan(1500, Interval::Month));
    assert_eq!(world.account.subscriptions[0].balance_minor, -1000);
}

#[test]
fn voiding_an_earlier_period_takes_back_the_credit_that_it_gave() {
    let mut world = World::new();
    let id = world.subscribe(plan(12_000, Interval::Year), None);
    move_to(&mut world, id, &plan(1000, Interval::Month));
    let year = world.account.invoices[0].id;
    world.ask(|account| account.void(year)).unwrap();
    world.pass(JANUARY);
    // The first month was paid from that credit, so the second invoice has both.
    assert_eq!((world.amounts(), world.account.subscriptions[0].balance_minor), (vec![12_000, 0, 2000], 0));
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn voiding_every_invoice_in_any_order_leaves_no_balance(
        prices in proptest::array::uniform3(2000..3000_i64),
        order in Just(vec![0_usize, 1, 2]).prop_shuffle(),
    ) {
        let mut world = World::new();
        let id = world.subscribe(plan(2500, Interval::Week), None);
        for price in prices {
            world.pass(TimeDelta::days(1));
            move_to(&mut world, id, &plan(price, Interval::Week));
            if world.account.invoices.len() < 3 {
                world.pass(TimeDelta::days(6));
            }
        }
        for place in order {
            let invoice = world.account.invoices[place].id;
            prop_assert_eq!(world.ask(|account| account.void(invoice)), Ok(Progress::Done));
        }
        prop_assert_eq!(world.account.subscriptions[0].balance_minor, 0);
    }

    #[test]
    fn all_that_is_invoiced_is_each_price_for_the_time_that_it_held(
        first in 1..1_000_000_000_i64,
        changes in proptest::collection::vec((0..5 * 86_400_000_i64, 1..1_000_000_000_i64), 0..6),
    ) {
        let (mut world, id) = subscribed(first);
        let (whole, mut left, mut price, mut exact) = (JANUARY.num_milliseconds(), JANUARY.num_milliseconds(), first, 0_i128);
        for (wait, next) in &changes {
            world.pass(TimeDelta::milliseconds(*wait));
            exact += i128::from(price) * i128::from(*wait);
            // There and back comes to nothing.
            let balance = world.account.subscriptions[0].balance_minor;
            move_to(&mut world, id, &plan(*next, Interval::Month));
            move_to(&mut world, id, &plan(price, Interval::Month));
            prop_assert_eq!(world.account.subscriptions[0].balance_minor, balance);
            move_to(&mut world, id, &plan(*next, Interval::Month));
            (left, price) = (left - wait, *next);
        }
        exact += i128::from(price) * i128::from(left);
        let january = first + world.account.subscriptions[0].balance_minor;
        prop_assert!((i128::from(january) * i128::from(whole) - exact).abs() <= i128::from(whole) * changes.len() as i128);

        world.pass(TimeDelta::milliseconds(left) + TimeDelta::days(28 + 31));
        prop_assert_eq!(world.amounts().iter().sum::<i64>() + world.account.subscriptions[0].balance_minor, january + 3 * price);
        for invoice in &world.account.invoices {
            prop_assert_eq!(invoice.lines.iter().map(|line| line.amount_minor).sum::<i64>(), i64::from(invoice.amount_minor));
        }
    }
}
