//! Which card is tried when, and that no invoice is paid twice.

use std::collections::HashSet;

use apipay_billing::rules::*;
use apipay_domain::{payment::Status, saved_card::GivenBy};
use apipay_gateway::{Advice, Failure, FailureCode};
use apipay_types::{PaymentLinkId, PaymentMethodId, SubscriptionId};
use chrono::TimeDelta;
use proptest::prelude::*;

use crate::world::*;

const LATER: Answer = Answer::Decline(Advice::Later);

fn yearly(answer: Answer) -> (World, SubscriptionId, PaymentMethodId) {
    let mut world = World::new();
    let card = world.card(answer);
    let id = world.subscribe(plan(1000, Interval::Year), Some(card));
    (world, id, card)
}

fn hours_of_tries(world: &World) -> Vec<i64> {
    world.tries.iter().map(|tried| (tried.at - world.tries[0].at).num_hours()).collect()
}

#[test]
fn retries_follow_the_advice() {
    let cases = [
        (LATER, [0, 1, 3, 5, 8, 12, 16, 20, 24].map(|days| 24 * days).to_vec()),
        (Answer::Decline(Advice::Elsewhere), vec![0, 1, 49, 97, 169, 265, 361, 457, 553]),
        (Answer::Decline(Advice::Never), vec![0]),
        (Answer::Decline(Advice::BuyerAction), vec![0]),
        (Answer::Authenticate, vec![0]),
    ];
    for (answer, hours) in cases {
        let (mut world, ..) = yearly(answer);
        world.pass(TimeDelta::days(300));
        assert_eq!(hours_of_tries(&world), hours, "{answer:?}");
        assert_eq!((world.status(), world.account.invoices[0].next_attempt_at), (SubscriptionStatus::PastDue, None));
    }
}

#[test]
fn another_card_is_tried_after_a_decline_but_not_for_a_short_outage() {
    for (answer, tries, wait) in [(Answer::Decline(Advice::Never), 2, 0), (LATER, 2, 0), (Answer::Unavailable, 4, 11)] {
        let mut world = World::new();
        let (own, other) = (world.card(answer), world.card(Answer::Approve));
        world.subscribe(plan(1000, Interval::Year), Some(own));
        world.pass(TimeDelta::days(30));
        let last = world.tries[tries - 1];
        assert_eq!((world.tries.len(), last.payer), (tries, Payer::Schedule(other)));
        assert_eq!(((last.at - world.tries[0].at).num_minutes(), world.status()), (wait, SubscriptionStatus::Active));
    }
}

#[test]
fn an_unknown_outcome_holds_every_other_way_to_pay_until_it_is_known() {
    let (mut world, _, card) = yearly(Answer::Unknown);
    let (invoice, other) = (world.account.invoices[0].id, world.card(Answer::Approve));
    world.subscribe(plan(500, Interval::Month), Some(other));
    world.pass(TimeDelta::days(40));
    assert_eq!(world.ask(|account| account.pay(invoice, Some(other))), Ok(Progress::Waiting));
    assert_eq!(world.ask(|account| account.open_checkout(invoice)), Ok(Progress::Waiting));
    assert_eq!((world.tries.len(), world.account.invoices[0].failed_at), (1, None));

    world.set(world.tries[0].intent, Status::Succeeded, None);
    world.run();
    let payers: Vec<_> = world.tries.iter().map(|tried| tried.payer.card()).collect();
    assert_eq!(payers, [card, other, other].map(Some));
}

#[test]
fn after_a_stop_each_period_is_billed_and_a_declining_card_is_tried_once() {
    for (answer, tries) in [(Answer::Approve, 4), (LATER, 2)] {
        let mut world = World::new();
        let card = world.card(Answer::Approve);
        world.subscribe(plan(100, Interval::Day), Some(card));
        world.answers.insert(card, answer);
        world.jump(TimeDelta::hours(3 * 24 + 1));
        world.run();
        assert_eq!((world.amounts(), world.tries.len()), (vec![100; 4], tries));
    }
}

#[test]
fn a_retry_waits_for_a_buyer_who_has_a_voucher() {
    let (mut world, _, card) = yearly(LATER);
    let invoice = world.account.invoices[0].id;
    world.ask(|account| account.open_checkout(invoice)).unwrap();
    let voucher = world.account.invoices[0].open_intent().unwrap();
    world.set(voucher, Status::RequiresAction, None);
    world.answers.insert(card, Answer::Approve);
    world.pass(TimeDelta::days(10));
    assert_eq!((hours_of_tries(&world), world.account.intents[&voucher].status), (vec![0, 96], Status::Canceled));
}

#[test]
fn the_wait_for_a_voucher_counts_from_the_visit_in_which_it_was_taken() {
    let mut world = World::new();
    let (id, card) = (world.subscribe(plan(1000, Interval::Year), None), world.card(Answer::Approve));
    let invoice = world.account.invoices[0].id;
    for _ in 0..2 {
        world.pass(TimeDelta::days(3));
        world.ask(|account| account.open_checkout(invoice)).unwrap();
    }
    world.set(world.account.invoices[0].open_intent().unwrap(), Status::RequiresAction, None);
    world
        .ask(|account| account.change(id, Change { payment_method_id: Some(Some(card)), ..Change::default() }))
        .unwrap();
    assert_eq!(world.account.invoices[0].next_attempt_at, Some(world.account.now + TimeDelta::days(4)));
}

#[test]
fn a_first_card_is_tried_at_once_unless_the_buyer_is_at_the_checkout() {
    for has_come in [false, true] {
        let mut world = World::new();
        let (id, card) = (world.subscribe(plan(1000, Interval::Year), None), world.card(Answer::Approve));
        let invoice = world.account.invoices[0].id;
        world.pass(TimeDelta::days(2));
        if has_come {
            world.ask(|account| account.open_checkout(invoice)).unwrap();
        }
        world
            .ask(|account| account.change(id, Change { payment_method_id: Some(Some(card)), ..Change::default() }))
            .unwrap();
        assert_eq!(world.tries.len(), usize::from(!has_come));
        world.pass(TimeDelta::hours(1));
        assert_eq!(world.account.invoices[0].status, InvoiceStatus::Paid);
    }
}

#[test]
fn a_card_from_an_invoices_page_is_tried_once_and_alone_and_is_kept_only_if_it_pays() {
    let mut world = World::new();
    let id = world.subscribe(plan(1000, Interval::Month), None);
    let invoice = world.account.invoices[0].id;
    let [_customers, declined, good] = [Answer::Approve, LATER, Answer::Authenticate].map(|answer| world.card(answer));
    let own = |world: &World| world.account.subscription(id).unwrap().payment_method_id;
    for card in [declined, declined, good, good] {
        assert_eq!(world.ask(|account| account.pay_with_new_card(invoice, card)), Ok(Progress::Done));
        world.pass(TimeDelta::days(10));
    }
    let payers: Vec<_> = world.tries.iter().map(|tried| tried.payer).collect();
    assert_eq!((payers, own(&world)), ([declined, good].map(Payer::Buyer).to_vec(), None));

    world.set(world.tries[1].intent, Status::Succeeded, None);
    world.run();
    assert_eq!((world.account.invoices[0].status, own(&world)), (InvoiceStatus::Paid, Some(good)));
}

#[test]
fn a_card_from_an_invoices_page_pays_that_subscription_and_stands_in_for_no_other_card() {
    let (mut world, ..) = yearly(LATER);
    let (invoice, friends) = (world.account.invoices[0].id, world.card(Answer::Approve));
    world.account.cards[0].given_by = GivenBy::InvoicePayer;
    world.ask(|account| account.pay_with_new_card(invoice, friends)).unwrap();
    let declining = world.card(LATER);
    world.subscribe(plan(500, Interval::Year), Some(declining));
    world.pass(TimeDelta::days(370));
    let on_it = world.tries.iter().filter(|tried| tried.payer.card() == Some(friends));
    let paid: Vec<i64> = on_it.map(|tried| world.account.invoice(tried.invoice).unwrap().amount_minor.into()).collect();
    assert_eq!(paid, [1000, 1000]);
}

#[test]
fn a_link_opens_only_so_many_payments_a_day() {
    let (mut world, ..) = yearly(Answer::Decline(Advice::Never));
    let invoice = world.account.invoices[0].id;
    for _ in 0..5 {
        world.ask(|account| account.open_checkout(invoice)).unwrap();
        world.set(world.account.invoices[0].open_intent().unwrap(), Status::Failed, None);
    }
    assert_eq!(world.ask(|account| account.open_checkout(invoice)), Err(Refusal::TooManyCheckouts(TimeDelta::days(1))));
    world.pass(TimeDelta::days(1));
    assert_eq!(world.ask(|account| account.open_checkout(invoice)), Ok(Progress::Done));
}

#[test]
fn a_buyer_who_has_told_their_bank_to_stop_is_unsubscribed() {
    let (mut world, ..) = yearly(Answer::Unknown);
    world.card(Answer::Approve);
    let failure = Failure { network_code: Some("R1".to_owned()), ..Failure::new(FailureCode::Declined, "stop") };
    world.set(world.tries[0].intent, Status::Failed, Some(failure));
    world.run();
    assert_eq!(
        (world.account.subscriptions[0].cancel_reason, world.tries.len()),
        (Some(CancelReason::ConsentWithdrawn), 1)
    );
}

#[test]
fn a_stop_on_a_card_from_an_invoices_page_unsubscribes_nobody() {
    let (mut world, ..) = yearly(LATER);
    let (invoice, card) = (world.account.invoices[0].id, world.card(Answer::Unknown));
    world.ask(|account| account.pay_with_new_card(invoice, card)).unwrap();
    let failure = Failure { network_code: Some("R1".to_owned()), ..Failure::new(FailureCode::Declined, "stop") };
    world.set(world.tries[1].intent, Status::Failed, Some(failure));
    world.run();
    assert_eq!((world.status(), world.tries.len()), (SubscriptionStatus::PastDue, 2));
}

#[test]
fn a_sale_by_link_is_not_active_until_it_is_paid_and_ends_if_it_never_is() {
    let mut world = World::new();
    world.subscribe_with(plan(1000, Interval::Month), None, Some(PaymentLinkId::new()));
    assert_eq!(world.status(), SubscriptionStatus::PastDue);
    world.pass(TimeDelta::days(60));
    let statuses: Vec<_> = world.account.invoices.iter().map(|invoice| invoice.status).collect();
    assert_eq!((world.status(), statuses), (SubscriptionStatus::Canceled, vec![InvoiceStatus::Void]));
}

fn sold(interval: Interval) -> World {
    let mut world = World::new();
    world.subscribe_with(plan(1000, interval), None, Some(PaymentLinkId::new()));
    world
}

#[test]
fn a_sale_waits_for_a_voucher_that_was_taken_on_its_last_day() {
    for (days, ending) in [(3, None), (4, Some(CancelReason::NeverPaid))] {
        let mut world = sold(Interval::Month);
        let (invoice, intent) = (world.account.invoices[0].id, world.account.invoices[0].open_intent().unwrap());
        world.pass(TimeDelta::days(6));
        world.ask(|account| account.open_checkout(invoice)).unwrap();
        world.set(intent, Status::RequiresAction, None);
        world.pass(TimeDelta::days(days));
        assert_eq!(world.account.subscriptions[0].cancel_reason, ending);
    }
}

#[test]
fn a_sale_goes_on_if_closing_its_payment_shows_that_it_was_paid() {
    let mut world = sold(Interval::Month);
    world.jump(TimeDelta::days(7));
    world.account.advance();
    let Some(Effect::Close(intent)) = world.account.effects.pop() else { panic!("nothing is closed") };
    world.set(intent, Status::Succeeded, None);
    world.run();
    assert_eq!(world.status(), SubscriptionStatus::Active);
}

#[test]
fn a_sale_goes_on_if_any_of_its_invoices_is_paid() {
    for (ending, reason) in [(Status::Succeeded, None), (Status::Expired, Some(CancelReason::NeverPaid))] {
        let mut world = sold(Interval::Day);
        world.pass(TimeDelta::days(2));
        world.set(world.account.invoices[1].open_intent().unwrap(), ending, None);
        world.pass(TimeDelta::days(10));
        assert_eq!(world.account.subscriptions[0].cancel_reason, reason);
    }
}

#[test]
fn an_old_invoice_is_written_off_and_can_still_be_paid() {
    let mut world = World::new();
    world.subscribe(plan(1000, Interval::Month), None);
    assert_eq!(world.status(), SubscriptionStatus::Active);
    world.pass(TimeDelta::days(90));
    let first = world.account.invoices[0].clone();
    assert_eq!((world.status(), first.status), (SubscriptionStatus::PastDue, InvoiceStatus::Uncollectible));
    let card = world.card(Answer::Approve);
    world.ask(|account| account.pay(first.id, Some(card))).unwrap();
    assert_eq!(world.account.invoices[0].status, InvoiceStatus::Paid);
}

const ANSWERS: [Answer; 9] = [
    Answer::Approve,
    LATER,
    LATER,
    Answer::Decline(Advice::Elsewhere),
    Answer::Decline(Advice::BuyerAction),
    Answer::Decline(Advice::Never),
    Answer::Unavailable,
    Answer::Unknown,
    Answer::Authenticate,
];

fn act(world: &mut World, cards: &[PaymentMethodId], (kind, one, other): (u8, usize, usize)) {
    let (card, id) = (cards[one % cards.len()], world.account.subscriptions[one % 3].id);
    let invoice = &world.account.invoices[one % world.account.invoices.len()];
    let (invoice, intent) = (invoice.id, invoice.open_intent());
    let hours = TimeDelta::hours(i64::try_from(other).unwrap_or(0));
    let _ = match kind {
        0..=2 => return world.pass(hours),
        3 => return world.jump(hours),
        4 | 5 => return world.answers.extend([(card, ANSWERS[other % ANSWERS.len()])]),
        6 | 7 => {
            let ending = [Status::Succeeded, Status::Expired, Status::Processing][other % 3];
            return intent
                .filter(|it| !world.account.intents[it].status.is_final())
                .into_iter()
                .for_each(|it| world.set(it, ending, None));
        }
        8 | 9 => world.ask(|account| account.pay(invoice, Some(card))),
        10 => world.ask(|account| account.open_checkout(invoice)),
        11 => world.ask(|account| account.void(invoice)),
        12 => world.ask(|account| if other.is_multiple_of(3) { account.pause(id) } else { account.resume(id) }),
        13 => {
            world.ask(|account| account.change(id, Change { payment_method_id: Some(Some(card)), ..Change::default() }))
        }
        _ if other.is_multiple_of(3) => {
            world.ask(|account| account.cancel(id, other.is_multiple_of(2), CancelReason::Merchant))
        }
        _ => return,
    };
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn whatever_happens_no_invoice_is_paid_twice_and_no_card_is_tried_too_often(
        actions in proptest::collection::vec((0..15_u8, 0..1000_usize, 0..100_usize), 1..60),
    ) {
        let mut world = World::new();
        let cards = [world.card(LATER), world.card(LATER)];
        for interval in [Interval::Day, Interval::Week, Interval::Week] {
            world.subscribe(plan(100, interval), Some(cards[0]));
        }
        for action in actions {
            let stopped: HashSet<_> = world.account.subscriptions.iter().filter(|it| it.canceled_at.is_some()).map(|it| it.id).collect();
            let earlier = world.tries.len();
            act(&mut world, &cards, action);
            world.run();
            for tried in world.tries[earlier..].iter().filter(|tried| matches!(tried.payer, Payer::Schedule(_))) {
                prop_assert!(!stopped.contains(&world.account.invoice(tried.invoice).unwrap().subscription_id));
            }
            let out = world.tries.iter().filter(|tried| world.account.intents[&tried.intent].status == Status::Processing);
            prop_assert!(out.count() <= 1);
            let mut may_keep_money = HashSet::new();
            for (intent, seen) in world.account.intents.iter().filter(|(_, it)| it.status == Status::Succeeded || !it.status.is_final()) {
                let invoice = world.account.invoice(world.made_for[intent]).unwrap();
                prop_assert!(may_keep_money.insert(invoice.id) && invoice.status != InvoiceStatus::Void);
                prop_assert_eq!(invoice.status == InvoiceStatus::Paid, seen.status == Status::Succeeded);
            }
        }
        for card in cards {
            let mut declines = Vec::new();
            for tried in world.tries.iter().filter(|tried| tried.payer.card() == Some(card)) {
                let within = |days| declines.iter().filter(|(at, _)| tried.at - *at < TimeDelta::days(days)).count();
                prop_assert!(within(1) < 7 && within(30) < 15 && declines.iter().all(|(_, advice)| *advice != Advice::Never));
                match tried.answer {
                    Answer::Approve => declines.clear(),
                    Answer::Decline(advice) => declines.push((tried.at, advice)),
                    _ => {}
                }
            }
        }
        for subscription in &world.account.subscriptions {
            let own: Vec<_> = world.account.invoices.iter().filter(|it| it.subscription_id == subscription.id).collect();
            prop_assert!(own.windows(2).all(|pair| pair[0].period_end <= pair[1].period_start && pair[0].period + 1 == pair[1].period));
        }
    }
}
