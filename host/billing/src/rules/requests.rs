//! What a merchant or a buyer can ask of an account.

use apipay_domain::{
    payment::{Metadata, Status},
    routing::{NotRetryable, declines_left},
};
use apipay_types::{Amount, InvoiceId, PaymentLinkId, PaymentMethodId, SubscriptionId, Timestamp, Zone};
use chrono::TimeDelta;

use super::{
    account::Account,
    invoice::{Invoice, InvoiceStatus, Payer},
    period::Cadence,
    plan::Plan,
    proration::unused,
    subscription::{CancelReason, Subscription, SubscriptionStatus},
};

const MAX_SUBSCRIPTIONS: usize = 500;
/// Each has several tries, so without a limit an invoice's link would serve to test stolen cards.
const CHECKOUTS_A_DAY: usize = 5;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("{0}")]
    NotFound(&'static str),
    #[error("{0}")]
    State(&'static str),
    /// A field, and what is wrong with it.
    #[error("{0}: {1}")]
    Input(&'static str, &'static str),
    #[error("This card is not charged. {0}")]
    Card(NotRetryable),
    #[error("This invoice's payment has been begun too often. Try again later.")]
    TooManyCheckouts(TimeDelta),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Done,
    /// Something else must end first. Ask again.
    Waiting,
}

#[derive(Clone, Debug)]
pub struct NewSubscription {
    pub id: SubscriptionId,
    pub plan: Plan,
    pub quantity: u32,
    pub trial_days: u32,
    pub payment_method_id: Option<PaymentMethodId>,
    pub payment_link_id: Option<PaymentLinkId>,
    pub metadata: Metadata,
    pub time_zone: Zone,
}

/// What is none stays as it is.
#[derive(Clone, Debug, Default)]
pub struct Change {
    pub plan: Option<Plan>,
    pub quantity: Option<u32>,
    pub payment_method_id: Option<Option<PaymentMethodId>>,
    pub cancel_at_period_end: Option<bool>,
    pub metadata: Option<Metadata>,
    /// What an amount must be a multiple of, if some gateway takes no other.
    pub step: Option<Amount>,
}

type Outcome = Result<Progress, Refusal>;

const TOO_MUCH: Refusal = Refusal::Input("quantity", "makes the price more than one payment can be");
const ARCHIVED: Refusal = Refusal::Input("plan_id", "is archived, and takes no new subscribers");

impl Account {
    pub fn subscribe(&mut self, new: NewSubscription) -> Outcome {
        match () {
            () if self.subscription(new.id).is_some() => return Ok(Progress::Done),
            () if self.erased => return Err(Refusal::State("This customer has been erased.")),
            () if !new.plan.active => return Err(ARCHIVED),
            () if self.subscriptions.iter().filter(|each| !each.has_ended()).count() >= MAX_SUBSCRIPTIONS => {
                return Err(Refusal::State(
                    "This customer has 500 subscriptions, which is the most that one can have.",
                ));
            }
            () => new.plan.price_of(new.quantity).ok_or(TOO_MUCH)?,
        };
        self.require_card(new.payment_method_id)?;
        let anchor = Cadence::days(new.trial_days).end(new.time_zone, self.now, 1);
        self.subscriptions.push(Subscription {
            id: new.id,
            customer_id: self.customer_id,
            plan: new.plan,
            quantity: new.quantity,
            payment_method_id: new.payment_method_id,
            payment_link_id: new.payment_link_id,
            test_clock_id: self.test_clock_id,
            status: SubscriptionStatus::Active,
            version: 1,
            metadata: new.metadata,
            time_zone: new.time_zone,
            anchor,
            cycle: 0,
            current_period_start: self.now,
            current_period_end: anchor,
            trial_end: (new.trial_days > 0).then_some(anchor),
            period_billed: false,
            balance_minor: 0,
            invoice_count: 0,
            latest_invoice_id: None,
            paused_at: None,
            cancel_at_period_end: false,
            canceled_at: None,
            cancel_reason: None,
            ended_at: None,
            due_at: None,
            created_at: self.real_now,
            updated_at: self.real_now,
        });
        if new.trial_days == 0 {
            self.begin_period(self.subscriptions.len() - 1);
        }
        Ok(Progress::Done)
    }

    pub fn change(&mut self, id: SubscriptionId, change: Change) -> Outcome {
        self.require_card(change.payment_method_id.flatten())?;
        let place = self.running(id)?;
        match change.cancel_at_period_end {
            Some(true) => self.cancel(id, true, CancelReason::Merchant).map(|_| ())?,
            Some(false) => self.keep(place)?,
            None => {}
        }
        if change.plan.is_some() || change.quantity.is_some() {
            // A period that has fallen due began on the old terms.
            self.renew();
            if change.cancel_at_period_end == Some(true) && self.subscriptions[place].has_ended() {
                return Ok(Progress::Done);
            }
            let subscription = &self.subscriptions[self.running(id)?];
            if !self.suspended && subscription.turns_at().is_some_and(|at| at <= self.now) {
                return Ok(Progress::Waiting);
            }
            let plan = change.plan.unwrap_or_else(|| subscription.plan.clone());
            self.reprice(
                place,
                plan,
                change.quantity.unwrap_or(subscription.quantity),
                change.step.unwrap_or(Amount::ZERO),
            )?;
        }
        let subscription = &mut self.subscriptions[place];
        subscription.payment_method_id = change.payment_method_id.unwrap_or(subscription.payment_method_id);
        subscription.metadata = change.metadata.unwrap_or_else(|| subscription.metadata.clone());
        Ok(Progress::Done)
    }

    /// Takes back a cancellation at the period's end.
    fn keep(&mut self, place: usize) -> Result<(), Refusal> {
        let subscription = &mut self.subscriptions[place];
        if subscription.cancel_at_period_end && subscription.current_period_end <= self.now {
            return Err(Refusal::State("This subscription's last period has ended."));
        }
        (subscription.cancel_at_period_end, subscription.canceled_at, subscription.cancel_reason) = (false, None, None);
        Ok(())
    }

    fn reprice(&mut self, place: usize, plan: Plan, quantity: u32, step: Amount) -> Result<(), Refusal> {
        let subscription = &mut self.subscriptions[place];
        let (old_price, price) = (subscription.price(), plan.price_of(quantity).ok_or(TOO_MUCH)?);
        let restarts = plan.cadence() != subscription.plan.cadence() && subscription.cycle > 0;
        match () {
            () if plan.id != subscription.plan.id && !plan.active => return Err(ARCHIVED),
            () if plan.currency != subscription.plan.currency => {
                return Err(Refusal::Input("plan_id", "must be in the subscription's currency"));
            }
            () if restarts && subscription.is_stopped() => {
                return Err(Refusal::Input(
                    "plan_id",
                    "has another interval, which a paused or ending subscription cannot take",
                ));
            }
            () => {}
        }
        let Subscription { current_period_start: start, current_period_end: end, period_billed, .. } = *subscription;
        let left = |price| if period_billed { unused(price, step, start, end, self.now) } else { 0 };
        let difference = if restarts { 0 } else { left(price) } - left(old_price);
        subscription.balance_minor += difference;
        let is_unpaid = |it: &&mut Invoice| Some(it.id) == subscription.latest_invoice_id && it.is_owed();
        if let Some(invoice) = self.invoices.iter_mut().find(is_unpaid) {
            *invoice.history.prorated_minor.get_or_insert(0) += difference;
        }
        (subscription.plan, subscription.quantity) = (plan, quantity);
        if restarts {
            subscription.restart(self.now);
        }
        Ok(())
    }

    /// It goes before a renewal that has fallen due and has not been made. Asking twice is harmless.
    pub fn cancel(&mut self, id: SubscriptionId, at_period_end: bool, reason: CancelReason) -> Outcome {
        let now = self.now;
        let subscription = self.subscription_mut(id).ok_or(Refusal::NotFound("subscription"))?;
        if subscription.has_ended() {
            return Ok(Progress::Done);
        }
        subscription.cancel_at_period_end = at_period_end;
        if at_period_end {
            subscription.canceled_at.get_or_insert(now);
            subscription.cancel_reason.get_or_insert(reason);
        } else {
            subscription.canceled_at = Some(now);
            self.end(id, now, reason);
        }
        let charging =
            |invoice: &&mut Invoice| invoice.subscription_id == id && invoice.payer().and_then(Payer::card).is_some();
        self.invoices.iter_mut().filter(charging).for_each(Invoice::close_intent);
        Ok(Progress::Done)
    }

    /// As with a cancellation, a renewal that is due is not made.
    pub fn pause(&mut self, id: SubscriptionId) -> Outcome {
        let place = self.running(id)?;
        self.subscriptions[place].paused_at.get_or_insert(self.now);
        Ok(Progress::Done)
    }

    /// If the period has run out meanwhile, a new one begins now.
    pub fn resume(&mut self, id: SubscriptionId) -> Outcome {
        let place = self.running(id)?;
        let subscription = &mut self.subscriptions[place];
        let ran_out = subscription.current_period_end < self.now && !subscription.cancel_at_period_end;
        if subscription.paused_at.take().is_some() && ran_out {
            subscription.restart(self.now);
        }
        Ok(Progress::Done)
    }

    /// Charges `card`, or else the subscription's, now.
    pub fn pay(&mut self, id: InvoiceId, card: Option<PaymentMethodId>) -> Outcome {
        let place = self.owed(id)?;
        let own = self.subscription(self.invoices[place].subscription_id).and_then(|it| it.payment_method_id);
        let card = card
            .or(own)
            .ok_or(Refusal::Input("payment_method_id", "is required, since the subscription has no card"))?;
        self.charge_now(place, if self.buyer_present { Payer::Buyer(card) } else { Payer::Merchant(card) })
    }

    /// Tries, once, a card that was given on the invoice's page. Whoever gave it need not be the customer, so it becomes
    /// the subscription's only by paying: a subscription's card that is declined has the customer's others tried.
    pub fn pay_with_new_card(&mut self, id: InvoiceId, card: PaymentMethodId) -> Outcome {
        let is_untried = |invoice: &Invoice| {
            invoice.payer().and_then(Payer::card) != Some(card)
                && invoice.history.setbacks.iter().all(|setback| setback.card != card)
        };
        let Some(place) = self.owed(id).ok().filter(|place| is_untried(&self.invoices[*place])) else {
            return Ok(Progress::Done);
        };
        let progress = self.charge_now(place, Payer::Buyer(card))?;
        if let (Progress::Done, Some(collecting)) = (progress, &mut self.invoices[place].collecting) {
            collecting.keeps_card = true;
        }
        Ok(progress)
    }

    fn charge_now(&mut self, place: usize, payer: Payer) -> Outcome {
        self.require_card(payer.card())?;
        for known in self.cards.iter().filter(|known| Some(known.id) == payer.card()) {
            declines_left(&known.declines, self.now).map_err(Refusal::Card)?;
        }
        if self.awaits_buyer(&self.invoices[place]) {
            self.invoices[place].close_intent();
        }
        if self.invoices[place].collecting.is_some() || self.is_charging() {
            return Ok(Progress::Waiting);
        }
        self.open_intent(place, payer);
        Ok(Progress::Done)
    }

    /// Sees to it that the invoice has an intent which the buyer can pay.
    pub fn open_checkout(&mut self, id: InvoiceId) -> Outcome {
        let place = self.owed(id)?;
        let awaits_buyer = self.awaits_buyer(&self.invoices[place]);
        let is_choosing = self.intent_status(&self.invoices[place]) == Some(Status::Created);
        let invoice = &mut self.invoices[place];
        let checkouts = &mut invoice.history.checkouts;
        if let Some(collecting) = &mut invoice.collecting {
            if !awaits_buyer || collecting.closing {
                return Ok(Progress::Waiting);
            }
            // The wait for the buyer counts from the visit in which they choose how to pay.
            if is_choosing || checkouts.is_empty() {
                collecting.opened_at = self.now;
            }
            // The intent that was made with the invoice has its first visit.
            if checkouts.is_empty() {
                checkouts.push(self.real_now);
            }
            return Ok(Progress::Done);
        }
        checkouts.retain(|at| self.real_now - *at < TimeDelta::days(1));
        if checkouts.len() >= CHECKOUTS_A_DAY {
            return Err(Refusal::TooManyCheckouts(wait_for_room(checkouts, self.real_now)));
        }
        checkouts.push(self.real_now);
        self.open_intent(place, Payer::Link);
        Ok(Progress::Done)
    }

    pub fn void(&mut self, id: InvoiceId) -> Outcome {
        if self.invoice(id).is_some_and(|invoice| invoice.status == InvoiceStatus::Void) {
            return Ok(Progress::Done);
        }
        let place = self.owed(id)?;
        Ok(if self.void_when_closed(place) { Progress::Done } else { Progress::Waiting })
    }

    fn running(&self, id: SubscriptionId) -> Result<usize, Refusal> {
        let place =
            self.subscriptions.iter().position(|each| each.id == id).ok_or(Refusal::NotFound("subscription"))?;
        let ended = Refusal::State("This subscription is CANCELED, which is final. Make a new one.");
        if self.subscriptions[place].has_ended() { Err(ended) } else { Ok(place) }
    }

    fn owed(&self, id: InvoiceId) -> Result<usize, Refusal> {
        let place = self.invoices.iter().position(|each| each.id == id).ok_or(Refusal::NotFound("invoice"))?;
        match self.invoices[place].status {
            InvoiceStatus::Paid => {
                Err(Refusal::State("This invoice is PAID. To return the money, refund its payment."))
            }
            InvoiceStatus::Void => Err(Refusal::State("This invoice is VOID, so nothing is owed.")),
            InvoiceStatus::Open | InvoiceStatus::Uncollectible => Ok(place),
        }
    }

    fn require_card(&self, card: Option<PaymentMethodId>) -> Result<(), Refusal> {
        let is_known = card.is_none_or(|id| self.cards.iter().any(|card| card.id == id));
        is_known
            .then_some(())
            .ok_or(Refusal::Input("payment_method_id", "must be a card of this customer's that is not revoked"))
    }
}

fn wait_for_room(checkouts: &[Timestamp], now: Timestamp) -> TimeDelta {
    checkouts.first().map_or(TimeDelta::zero(), |first| *first + TimeDelta::days(1) - now)
}
