//! Does all that has fallen due on an account, and works out when there will be more.

use apipay_domain::payment::{ERASED_MESSAGE, Status};
use apipay_types::{IntentId, PaymentMethodId, Timestamp};
use chrono::TimeDelta;

use super::{
    account::{Account, Effect, InvoiceEvent},
    invoice::{Collecting, Invoice, InvoiceStatus, Payer},
    renew::GRACE,
    retries::next_try,
    subscription::{CancelReason, Subscription, SubscriptionStatus},
};

const WRITE_OFF_AFTER: TimeDelta = TimeDelta::days(90);
/// How long a retry waits for a buyer who has opened the checkout, and for one who has been given a code or a voucher.
const WAIT_FOR_CHOICE: TimeDelta = TimeDelta::hours(1);
const WAIT_FOR_PAYMENT: TimeDelta = TimeDelta::days(4);

impl Account {
    /// Comes after [`Self::settle`] and any request. Running it again changes nothing.
    pub fn advance(&mut self) {
        self.end_abandoned();
        self.renew();
        for place in 0..self.invoices.len() {
            self.review(place);
        }
        for place in 0..self.invoices.len() {
            self.collect(place);
        }
        if self.erased {
            let failures = self.invoices.iter_mut().filter_map(|invoice| invoice.last_failure.as_mut());
            failures.for_each(|failure| ERASED_MESSAGE.clone_into(&mut failure.message));
        }
        let closing = self.invoices.iter().filter(|invoice| invoice.is_closing());
        self.effects.extend(closing.filter_map(Invoice::open_intent).map(Effect::Close));
        for place in 0..self.subscriptions.len() {
            let subscription = &self.subscriptions[place];
            (self.subscriptions[place].status, self.subscriptions[place].due_at) =
                (self.status_of(subscription), self.next_due(subscription));
        }
    }

    fn invoices_of<'a>(&'a self, subscription: &'a Subscription) -> impl Iterator<Item = &'a Invoice> {
        self.invoices.iter().filter(|invoice| invoice.subscription_id == subscription.id)
    }

    fn end_abandoned(&mut self) {
        for place in 0..self.subscriptions.len() {
            let subscription @ &Subscription { id, .. } = &self.subscriptions[place];
            if self.erased {
                self.end(id, self.now, CancelReason::CustomerErased);
                self.subscriptions[place].metadata.clear();
            } else if self.abandoned_at(subscription).is_some_and(|at| at <= self.now) {
                // Closing an intent may show that it was paid.
                if self.invoices_of(subscription).all(|invoice| invoice.collecting.is_none()) {
                    self.end(id, self.now, CancelReason::NeverPaid);
                }
                self.invoices.iter_mut().filter(|it| it.subscription_id == id).for_each(Invoice::close_intent);
            }
        }
    }

    /// When one that was sold by link is given up, if all its invoices stay unpaid.
    fn abandoned_at(&self, subscription: &Subscription) -> Option<Timestamp> {
        let is_sale = subscription.payment_link_id.is_some() && subscription.trial_end.is_none();
        let unpaid =
            || self.invoices_of(subscription).filter(|it| it.status == InvoiceStatus::Open && !self.is_waiting(it));
        if !is_sale || subscription.has_ended() || u32::try_from(unpaid().count()) != Ok(subscription.invoice_count) {
            return None;
        }
        let earliest = unpaid().next()?.issued_at + GRACE;
        let left_to_buyer = unpaid().filter_map(|invoice| self.left_to_buyer_until(invoice)).max();
        Some(left_to_buyer.map_or(earliest, |until| until.clamp(earliest, earliest + WAIT_FOR_PAYMENT)))
    }

    /// A running subscription's latest invoice stays open, so that it stays past due.
    fn written_off_at(&self, invoice: &Invoice, subscription: &Subscription) -> Option<Timestamp> {
        let is_latest = subscription.latest_invoice_id == Some(invoice.id) && !subscription.has_ended();
        (invoice.status == InvoiceStatus::Open && !is_latest && !self.is_waiting(invoice))
            .then_some(invoice.issued_at + WRITE_OFF_AFTER)
    }

    /// Stops what is no longer wanted of an invoice.
    fn review(&mut self, place: usize) {
        let invoice = &self.invoices[place];
        let Some(subscription) = self.subscription(invoice.subscription_id) else { return };
        if (self.erased || subscription.forgives_debts()) && invoice.is_owed() {
            self.void_when_closed(place);
        } else if subscription.is_stopped() && matches!(invoice.payer(), Some(Payer::Schedule(_))) {
            self.invoices[place].close_intent();
        } else if self.written_off_at(invoice, subscription).is_some_and(|at| at <= self.now) {
            self.conclude_invoice(place, InvoiceStatus::Uncollectible);
        }
    }

    fn collect(&mut self, place: usize) {
        let invoice = &self.invoices[place];
        let Some(subscription) = self.subscription(invoice.subscription_id) else { return };
        let is_open = invoice.status == InvoiceStatus::Open;
        let Some(own) = subscription.payment_method_id.filter(|_| is_open && !subscription.is_stopped()) else {
            if is_open && invoice.collecting.is_none() && self.events.contains(&(invoice.id, InvoiceEvent::Created)) {
                self.open_intent(place, Payer::Link);
            }
            self.invoices[place].next_attempt_at = None;
            return;
        };
        let is_counted = invoice.collecting.as_ref().is_none_or(|collecting| collecting.counted);
        let is_taken = !is_counted && !self.awaits_buyer(invoice);
        let siblings: Vec<&Invoice> = self.invoices_of(subscription).collect();
        let next = next_try(invoice, &siblings, own, &self.cards, self.now).filter(|_| !is_taken);
        let next = next
            .map(|(at, card)| (at.max(self.left_to_buyer_until(invoice).filter(|_| !is_counted).unwrap_or(at)), card));
        let is_untried = invoice.failed_at.is_none() && invoice.collecting.is_none();
        self.invoices[place].next_attempt_at = next.map(|(at, _)| at);
        match next {
            Some((at, card)) if at <= self.now => self.charge(place, card),
            // The card has failed for another invoice, and waits its turn.
            Some(_) if is_untried && self.invoices[place].history.setbacks.is_empty() => {
                self.fail(place, "no_usable_card", "The card has been declined lately, and is tried again later.");
            }
            None if is_untried => {
                self.fail(
                    place,
                    "no_usable_card",
                    "The card has been revoked or may not be tried again, and there is no other.",
                );
            }
            _ => {}
        }
    }

    /// Charging a card over a voucher that is then paid would leave cash to be returned by hand.
    fn left_to_buyer_until(&self, invoice: &Invoice) -> Option<Timestamp> {
        let has_code =
            self.intent_status(invoice) == Some(Status::RequiresAction) && invoice.payer() == Some(Payer::Link);
        // A buyer who has just given a card, or has never come, is not at the checkout.
        let is_away = self.buyer_present || invoice.history.checkouts.is_empty();
        let is_idle = is_away && !has_code && invoice.payer() == Some(Payer::Link);
        let opened_at = invoice.collecting.as_ref().filter(|_| !is_idle)?.opened_at;
        Some(opened_at + if has_code { WAIT_FOR_PAYMENT } else { WAIT_FOR_CHOICE })
    }

    fn charge(&mut self, place: usize, card: PaymentMethodId) {
        if !self.may_charge || self.is_charging() {
            return;
        }
        if self.invoices[place].collecting.is_some() {
            return self.invoices[place].close_intent();
        }
        let invoice = &self.invoices[place];
        let is_own = self.subscription(invoice.subscription_id).is_some_and(|it| it.payment_method_id == Some(card));
        let is_first = invoice.history.setbacks.iter().all(|setback| setback.card != card);
        self.open_intent(
            place,
            if self.buyer_present && is_own && is_first { Payer::Buyer(card) } else { Payer::Schedule(card) },
        );
    }

    /// The invoice must have no open intent.
    pub(super) fn open_intent(&mut self, place: usize, payer: Payer) {
        let invoice = &mut self.invoices[place];
        let id = if payer == Payer::Link { IntentId::new() } else { self.charge_id };
        invoice.collecting = Some(Collecting {
            payer,
            opened_at: self.now,
            began_at: self.real_now,
            closing: false,
            counted: false,
            keeps_card: false,
        });
        invoice.attempt_count += u32::from(payer != Payer::Link);
        (invoice.payment_intent_id, invoice.next_attempt_at) = (Some(id), None);
        self.effects.push(Effect::Open(invoice.id, id, payer));
    }

    fn status_of(&self, subscription: &Subscription) -> SubscriptionStatus {
        match subscription {
            _ if subscription.has_ended() => SubscriptionStatus::Canceled,
            Subscription { paused_at: Some(_), .. } => SubscriptionStatus::Paused,
            _ if self.invoices_of(subscription).any(|it| it.is_overdue(self.now)) => SubscriptionStatus::PastDue,
            Subscription { invoice_count: 0, trial_end: Some(_), .. } => SubscriptionStatus::Trialing,
            _ => SubscriptionStatus::Active,
        }
    }

    /// What waits for a gateway has no time: the end of that intent brings the account up again.
    fn next_due(&self, subscription: &Subscription) -> Option<Timestamp> {
        let times =
            self.invoices_of(subscription).filter(|it| it.status == InvoiceStatus::Open && !self.is_waiting(it));
        let times = times.flat_map(|invoice| {
            let retry = invoice.next_attempt_at.filter(|at| *at > self.now || !self.may_charge);
            let overdue = Some(invoice.overdue_at).filter(|_| !invoice.is_overdue(self.now));
            [retry, overdue, self.written_off_at(invoice, subscription)]
        });
        times.chain([subscription.turns_at(), self.abandoned_at(subscription)]).flatten().min()
    }
}
