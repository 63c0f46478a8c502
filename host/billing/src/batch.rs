//! One transaction on some of a tenant's customers. It takes a dozen statements however many they are.

use std::time::Duration;

use apipay_access::link_tokens::random_token;
use apipay_api_types::{Error, Result};
use apipay_cards::{CardStanding, SameCard};
use apipay_customers::Customer;
use apipay_db::{NewEvent, TenantTx};
use apipay_domain::payment::{Maker, OrderDetails};
use apipay_gateway::Initiator;
use apipay_payments::{
    groups::Group,
    owned::{Charge, Intents, NewIntent, Prepared, Reserved},
};
use apipay_types::{CustomerId, IntentId, InvoiceId, Money, Scope, Timestamp};
use chrono::TimeDelta;
use uuid::Uuid;

use crate::{
    Billing, jobs,
    rules::{
        Account, CancelReason, Card, Effect, Invoice, InvoiceEvent, InvoiceStatus, Payer, Subscription,
        SubscriptionStatus, Token,
    },
    store::{self, Named, Rows},
    wire::{InvoiceOut, SubscriptionOut},
};

const DAY: Duration = Duration::from_secs(24 * 3_600);
/// Long enough for a gateway that has a person review a charge.
const CHARGE_LIFETIME: Duration = DAY.saturating_mul(3);
const CHECKOUT_LIFETIME: Duration = DAY.saturating_mul(7);
/// Seconds. By then the node that made a charge has nearly always noted its end.
const CHARGE_JOB_DELAY: u8 = 5;
const WHILE_SUSPENDED: TimeDelta = TimeDelta::hours(1);

/// What holds for all of one request's transactions.
#[derive(Clone, Debug, Default)]
pub(crate) struct Focus {
    /// A request may need the cards even if nothing is due.
    pub named: Option<Named>,
    pub buyer_present: bool,
    pub erasing: bool,
    /// It begins no charge, and leaves what is due to the customer's job.
    pub only_settles: bool,
}

pub(crate) struct Batch<'a> {
    billing: &'a Billing,
    scope: Scope,
    intents: Intents<'a>,
    pub tx: TenantTx,
    entries: Vec<Entry>,
    cards: Vec<CardStanding>,
}

struct Entry {
    customer: Customer,
    reserved: Reserved,
    account: Account,
    stored_subscriptions: Vec<Subscription>,
    stored_invoices: Vec<Invoice>,
}

/// What is to be done at gateways, now that a batch has committed.
pub(crate) struct Committed<'a> {
    pub intents: Intents<'a>,
    pub charges: Vec<Charge>,
    pub closing: Vec<(CustomerId, IntentId)>,
    /// Those who have a charge among them, or still have something due.
    pub unfinished: Vec<CustomerId>,
}

impl<'a> Batch<'a> {
    /// Locks the customers, and brings their invoices in line with their intents. Any of another mode is left out.
    pub async fn open(billing: &'a Billing, scope: Scope, customers: &[CustomerId], focus: &Focus) -> Result<Self> {
        let mut intents = Intents::new(&billing.payments, scope).await?;
        if focus.named.is_none() {
            intents.put_in_background();
        }
        let suspended = billing.access.tenant(scope.tenant_id).await?.require_active().is_err();
        let mut reserved = Vec::new();
        for _ in customers {
            reserved.push(intents.reserve().await?);
        }
        let ids: Vec<Uuid> = customers.iter().map(|id| id.uuid()).collect();
        let mut tx =
            billing.store.tenant_batch(scope.tenant_id, ids.first().copied().filter(|_| ids.len() == 1)).await?;
        store::lock(&mut tx, &ids).await?;
        let mut customers = apipay_customers::find_each(&mut tx, customers).await?;
        customers.retain(|customer| customer.scope == scope);
        let clocks: Vec<Uuid> =
            customers.iter().filter_map(|customer| customer.test_clock_id).map(Uuid::from).collect();
        let clocks = store::clock_times(&mut tx, &clocks).await?;
        let Rows { mut subscriptions, mut invoices, intents: mut seen } =
            store::load(&mut tx, &ids, focus.named.as_ref().unwrap_or(&Named::default())).await?;
        let (real_now, mut entries) = (tx.now(), Vec::new());
        for (customer, reserved) in customers.into_iter().zip(reserved) {
            let stored_subscriptions: Vec<_> =
                subscriptions.extract_if(.., |it| it.customer_id == customer.id).collect();
            let stored_invoices: Vec<_> = invoices.extract_if(.., |it| it.customer_id == customer.id).collect();
            let mut account = Account {
                customer_id: customer.id,
                test_clock_id: customer.test_clock_id,
                erased: customer.erased_at.is_some() || focus.erasing,
                suspended,
                may_charge: !suspended && !focus.only_settles,
                buyer_present: focus.buyer_present,
                now: customer.test_clock_id.and_then(|id| clocks.get(&id).copied()).unwrap_or(real_now),
                real_now,
                subscriptions: stored_subscriptions.clone(),
                invoices: stored_invoices.clone(),
                intents: stored_invoices.iter().filter_map(|it| seen.remove_entry(&it.open_intent()?)).collect(),
                cards: Vec::new(),
                charge_id: reserved.id,
                effects: Vec::new(),
                events: Vec::new(),
            };
            account.settle();
            entries.push(Entry { customer, reserved, account, stored_subscriptions, stored_invoices });
        }
        let mut batch = Self { billing, scope, intents, tx, entries, cards: Vec::new() };
        batch.load_cards(focus.named.is_some()).await.map(|()| batch)
    }

    /// Only of those who may be charged, so that noting a paid renewal reads none.
    async fn load_cards(&mut self, always: bool) -> Result<()> {
        let may_be_charged = |account: &&Account| {
            let renews = |subscription: &Subscription| subscription.turns_at().is_some_and(|at| at <= account.now);
            always
                || account.subscriptions.iter().any(renews)
                || account.invoices.iter().any(|it| it.status == InvoiceStatus::Open)
        };
        let owners: Vec<_> =
            self.entries.iter().map(|entry| &entry.account).filter(may_be_charged).map(|it| it.customer_id).collect();
        self.cards = apipay_cards::standing_of_each(&mut self.tx, &owners).await?;
        for Entry { account, .. } in &mut self.entries {
            let own = self.cards.iter().filter(|each| each.card.customer_id == account.customer_id);
            account.cards = own
                .map(|CardStanding { card, declines, .. }| Card {
                    id: card.id,
                    given_by: card.given_by,
                    declines: declines.clone(),
                })
                .collect();
        }
        Ok(())
    }

    /// For a batch of one.
    pub fn account(&mut self) -> Result<&mut Account> {
        self.entries.first_mut().map(|entry| &mut entry.account).ok_or_else(|| Error::not_found("customer"))
    }

    /// Does all that is due, and stores it with its intents, its events and the time of each customer's next job.
    pub async fn commit(mut self) -> Result<Committed<'a>> {
        self.entries.iter_mut().for_each(Entry::advance);
        let (mut prepared, mut closing, mut unfinished) = (Vec::new(), Vec::new(), Vec::new());
        let maker = IntentMaker { billing: self.billing, intents: &self.intents, cards: &self.cards };
        for entry @ Entry { account, .. } in &self.entries {
            let mut has_more = !account.suspended && account.due_at().is_some_and(|at| at <= account.now);
            for effect in &account.effects {
                match *effect {
                    Effect::Open(invoice, id, payer) => {
                        has_more |= payer != Payer::Link;
                        prepared.push(maker.prepare(entry, invoice, id, payer).await?);
                    }
                    Effect::Close(id) => closing.push((account.customer_id, id)),
                }
            }
            unfinished.extend(has_more.then_some(account.customer_id));
            // Preparing an intent waits for nothing, so a batch would keep its thread from requests.
            tokio::task::yield_now().await;
        }
        let Self { billing, scope, intents, mut tx, entries, .. } = self;
        let subscriptions: Vec<_> = entries.iter().flat_map(Entry::changed_subscriptions).collect();
        store::save_subscriptions(&mut tx, scope, &subscriptions).await?;
        store::save_invoices(&mut tx, scope, &entries.iter().flat_map(Entry::changed_invoices).collect::<Vec<_>>())
            .await?;
        let charges = intents.save(&mut tx, prepared).await?;
        // In order, so that two batches cannot deadlock.
        let mut freed: Vec<_> = entries.iter().flat_map(Entry::links_of_abandoned).collect();
        freed.sort();
        for link in freed {
            Group::release(&mut tx, scope, link).await?;
        }

        let lease = TimeDelta::from_std(billing.payments.config.lease()).map_err(Error::internal)?;
        let next: Vec<_> = entries.iter().map(|entry| (entry.customer.id.uuid(), entry.next_job(lease))).collect();
        jobs::CUSTOMER.set_each(&mut tx, scope, &next).await?;
        let seen = entries.iter().flat_map(|entry| &entry.account.intents);
        let noted: Vec<_> = seen.filter(|(_, seen)| seen.status.is_final()).map(|(id, _)| (id.uuid(), None)).collect();
        jobs::INTENT_ENDED.set_each(&mut tx, scope, &noted).await?;

        let mut event_types = Vec::new();
        for entry in &entries {
            for event in entry.events(billing, scope.livemode)? {
                event_types.push(event.event_type);
                tx.emit(event);
            }
        }
        tx.commit().await?;
        for event_type in event_types {
            metrics::counter!("apipay_billing_events_total", "type" => event_type).increment(1);
        }
        Ok(Committed { intents, charges, closing, unfinished })
    }
}

struct IntentMaker<'a, 'b> {
    billing: &'b Billing,
    intents: &'b Intents<'a>,
    cards: &'b [CardStanding],
}

impl<'a> IntentMaker<'a, '_> {
    async fn prepare(&self, entry: &Entry, invoice: InvoiceId, id: IntentId, payer: Payer) -> Result<Prepared<'a>> {
        let (Entry { customer, account, .. }, missing) =
            (entry, || Error::internal("an intent is of no invoice or card"));
        let invoice = account.invoice(invoice).ok_or_else(missing)?;
        let is_attended = matches!(payer, Payer::Buyer(_) | Payer::Link);
        let maker = Maker {
            id: invoice.id.to_string(),
            job: jobs::INTENT_ENDED.name.to_owned(),
            delay: if is_attended { 0 } else { CHARGE_JOB_DELAY },
            clock_time: account.test_clock_id.map(|_| account.now),
        };
        let mut new = NewIntent {
            amount: Money { amount: invoice.amount_minor, currency: invoice.currency },
            customer_ref: Some(customer.customer_ref.clone()),
            reference: Some(invoice.id.to_string()),
            details: OrderDetails {
                description: Some(invoice.description.clone()),
                payer: customer.payer.clone(),
                merchant_return_url: is_attended.then(|| self.billing.url_of(invoice)),
                maker: Some(Box::new(maker)),
                ..OrderDetails::default()
            },
            lifetime: CHECKOUT_LIFETIME,
        };
        let Some(card) = payer.card() else { return self.intents.prepare_as(id, new) };
        let CardStanding { card, charged, .. } =
            self.cards.iter().find(|each| each.card.id == card).ok_or_else(missing)?;
        new.lifetime = CHARGE_LIFETIME;
        new.details.initiator = Some(if is_attended { Initiator::Buyer } else { Initiator::Merchant });
        new.details.payer.email =
            new.details.payer.email.or_else(|| Some(card.email.clone()).filter(|email| !email.is_empty()));
        let charged = charged.then_some(card.id).into_iter().collect();
        self.intents
            .prepare_charge(&entry.reserved, new, SameCard { saved: vec![card.clone()], charged, declines_left: 1 })
            .await
    }
}

impl Entry {
    /// Applies the rules, and marks what they have changed. What was stored keeps its place in the account's lists.
    fn advance(&mut self) {
        let account = &mut self.account;
        account.advance();
        for (subscription, stored) in account.subscriptions.iter_mut().zip(&self.stored_subscriptions) {
            if subscription.is_news_after(stored) {
                (subscription.version, subscription.updated_at) = (stored.version + 1, account.real_now);
            }
        }
        for (place, invoice) in account.invoices.iter_mut().enumerate() {
            match self.stored_invoices.get(place) {
                None => invoice.token = Token(random_token()),
                Some(stored) if stored == invoice => {}
                Some(stored) => (invoice.version, invoice.updated_at) = (stored.version + 1, account.real_now),
            }
        }
    }

    fn changed_subscriptions(&self) -> impl Iterator<Item = &Subscription> {
        changed(&self.account.subscriptions, &self.stored_subscriptions)
    }

    /// One for each sale that has now ended unpaid, and so gives its place back.
    fn links_of_abandoned(&self) -> impl Iterator<Item = Uuid> {
        let pairs = self.account.subscriptions.iter().zip(&self.stored_subscriptions);
        pairs
            .filter(|(now, stored)| now.cancel_reason == Some(CancelReason::NeverPaid) && !stored.has_ended())
            .filter_map(|(now, _)| now.payment_link_id.map(Uuid::from))
    }

    fn changed_invoices(&self) -> impl Iterator<Item = &Invoice> {
        changed(&self.account.invoices, &self.stored_invoices)
    }

    /// In real time. An intent that comes to nothing does not end by itself, so one that is waited for is looked at
    /// again, less often as it ages.
    fn next_job(&self, lease: TimeDelta) -> Option<Timestamp> {
        let account @ Account { now, real_now, .. } = &self.account;
        let due = account.due_at().and_then(|at| match account.test_clock_id {
            _ if account.suspended && at <= *now => Some(*real_now + WHILE_SUSPENDED),
            Some(_) => (at <= *now).then_some(*real_now),
            None => Some(at),
        });
        let waited_for =
            account.invoices.iter().filter(|it| account.is_waiting(it)).filter_map(|it| it.collecting.as_ref());
        waited_for.map(|collecting| *real_now + lease.max((*real_now - collecting.began_at) / 4)).chain(due).min()
    }

    fn events(&self, billing: &Billing, livemode: bool) -> Result<Vec<NewEvent>> {
        let (account, mut events) = (&self.account, Vec::new());
        for (place, subscription) in account.subscriptions.iter().enumerate() {
            let event_type = match self.stored_subscriptions.get(place) {
                None => "subscription.created",
                Some(stored) if stored.version == subscription.version => continue,
                Some(stored) if stored.status != SubscriptionStatus::Canceled && subscription.has_ended() => {
                    "subscription.canceled"
                }
                Some(_) => "subscription.updated",
            };
            events.push(NewEvent::new(
                livemode,
                event_type,
                account.real_now,
                &SubscriptionOut::new(subscription, livemode),
            )?);
        }
        for (invoice, event) in account.events.iter().filter_map(|(id, event)| Some((account.invoice(*id)?, event))) {
            let event_type = match event {
                InvoiceEvent::Created => "invoice.created",
                InvoiceEvent::Paid => "invoice.paid",
                InvoiceEvent::PaymentFailed => "invoice.payment_failed",
                InvoiceEvent::Voided => "invoice.voided",
                InvoiceEvent::Uncollectible => "invoice.uncollectible",
            };
            let shown =
                InvoiceOut::new(invoice, livemode, Some(billing.url_of(invoice)), account.intent_status(invoice));
            events.push(NewEvent::new(livemode, event_type, account.real_now, &shown)?);
        }
        Ok(events)
    }
}

fn changed<'a, T: PartialEq>(items: &'a [T], stored: &'a [T]) -> impl Iterator<Item = &'a T> {
    items.iter().enumerate().filter(|(place, item)| stored.get(*place) != Some(item)).map(|(_, item)| item)
}
