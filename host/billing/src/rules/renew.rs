//! Begins periods, with one invoice each, and ends subscriptions.

use apipay_types::{Amount, Currency, InvoiceId, SubscriptionId, Timestamp};
use chrono::TimeDelta;

use super::{
    account::{Account, InvoiceEvent},
    invoice::{History, Invoice, InvoiceStatus, Line, LineKind, Token},
    subscription::{CancelReason, Subscription},
};

/// How long an invoice that has not failed may stay unpaid before its subscription is past due.
pub(super) const GRACE: TimeDelta = TimeDelta::days(7);
/// Keeps a transaction short after a long stop. The rest are still due.
const MOST_AT_ONCE: usize = 50;

impl Account {
    pub(super) fn renew(&mut self) {
        for place in 0..self.subscriptions.len() {
            while self.subscriptions[place].turns_at().is_some_and(|at| at <= self.now)
                && self.events.len() < MOST_AT_ONCE
            {
                let Subscription { id, current_period_end, cancel_reason, canceled_at, .. } = self.subscriptions[place];
                match cancel_reason {
                    Some(reason) => self.end(id, current_period_end.max(canceled_at.unwrap_or_default()), reason),
                    None if self.suspended => break,
                    None => self.begin_period(place),
                }
            }
        }
    }

    pub(super) fn begin_period(&mut self, place: usize) {
        let subscription = &mut self.subscriptions[place];
        let Subscription { time_zone, anchor, cycle, quantity, current_period_end: start, .. } = *subscription;
        (subscription.cycle, subscription.current_period_end) =
            subscription.plan.cadence().next(time_zone, anchor, cycle);
        (subscription.current_period_start, subscription.period_billed) = (start, true);
        let name = &subscription.plan.name;
        let description = if quantity == 1 { name.clone() } else { format!("{name} × {quantity}") };
        let line = Line { r#type: LineKind::Plan, description, amount_minor: subscription.price().into() };
        let end = subscription.current_period_end;
        self.issue(place, Some(line), start, end);
    }

    /// What changes of plan have left owing gets a last invoice, which only the buyer or the merchant can have paid.
    pub(super) fn end(&mut self, id: SubscriptionId, at: Timestamp, reason: CancelReason) {
        let Some(place) = self.subscriptions.iter().position(|each| each.id == id && !each.has_ended()) else { return };
        let subscription = &mut self.subscriptions[place];
        subscription.canceled_at.get_or_insert(at);
        (subscription.ended_at, subscription.cancel_reason, subscription.paused_at) = (Some(at), Some(reason), None);
        if subscription.balance_minor > 0 && !subscription.forgives_debts() {
            self.issue(place, None, at, at);
        }
    }

    fn issue(&mut self, place: usize, plan: Option<Line>, period_start: Timestamp, period_end: Timestamp) {
        let (subscription, id) = (&mut self.subscriptions[place], InvoiceId::new());
        let description = plan.as_ref().map_or(&subscription.plan.name, |line| &line.description).clone();
        let price = plan.as_ref().map_or(0, |line| line.amount_minor);
        let total = price + subscription.balance_minor;
        let is_too_little = total < price.min(least_charge(subscription.plan.currency));
        let amount = if is_too_little { 0 } else { total.min(Amount::MAX.into()) };
        let brought = if subscription.balance_minor > 0 {
            (LineKind::Proration, "Changes during the last period", subscription.balance_minor)
        } else {
            (LineKind::Credit, "Credit from earlier changes", subscription.balance_minor)
        };
        let carried = (LineKind::CarriedForward, "Carried forward", amount - total);
        let others = [brought, carried].into_iter().filter(|(.., minor)| *minor != 0);
        let others =
            others.map(|(r#type, text, amount_minor)| Line { r#type, description: text.to_owned(), amount_minor });
        subscription.balance_minor = total - amount;
        subscription.invoice_count += 1;
        subscription.latest_invoice_id = Some(id);
        // Anyone can open a link, so what it sells is not active until it is paid.
        let is_sale = subscription.payment_link_id.is_some()
            && subscription.invoice_count == 1
            && subscription.trial_end.is_none();
        self.invoices.push(Invoice {
            id,
            subscription_id: subscription.id,
            customer_id: self.customer_id,
            period: subscription.invoice_count,
            status: InvoiceStatus::Open,
            version: 1,
            amount_minor: amount.try_into().unwrap_or(Amount::ZERO),
            currency: subscription.plan.currency,
            description,
            lines: plan.into_iter().chain(others).collect(),
            period_start,
            period_end,
            issued_at: self.now,
            overdue_at: self.now + if is_sale { TimeDelta::zero() } else { GRACE.min(period_end - period_start) },
            payment_intent_id: None,
            collecting: None,
            attempt_count: 0,
            next_attempt_at: None,
            history: History::default(),
            last_failure: None,
            failed_at: None,
            paid_at: None,
            token: Token::default(),
            created_at: self.real_now,
            updated_at: self.real_now,
        });
        self.events.push((id, InvoiceEvent::Created));
        if amount == 0 {
            self.conclude_invoice(self.invoices.len() - 1, InvoiceStatus::Paid);
        }
    }
}

/// About a US dollar. Gateways refuse less than some such amount, so less than this that a credit leaves waits for the next invoice.
fn least_charge(currency: Currency) -> i64 {
    let major = match currency.code() {
        "PYG" => 8_000,
        "COP" => 4_000,
        "ARS" => 1_500,
        "CLP" => 1_000,
        "CRC" => 500,
        "UYU" => 40,
        "MXN" => 20,
        "BRL" | "PEN" => 5,
        _ => 1,
    };
    major * 10_i64.pow(currency.exponent().into())
}
