//! Voids invoices. The balance that several voids leave does not depend on their order.

use super::{
    account::Account,
    invoice::{Invoice, InvoiceStatus, LineKind},
};

impl Account {
    /// False while it has an intent, which may yet turn out to have paid it.
    pub(super) fn void_when_closed(&mut self, place: usize) -> bool {
        if self.invoices[place].collecting.is_some() {
            self.invoices[place].close_intent();
            return false;
        }
        let invoice @ &Invoice { id, subscription_id, .. } = &self.invoices[place];
        let void =
            self.invoices.iter().filter(|it| it.subscription_id == subscription_id && it.status == InvoiceStatus::Void);
        let twice: i64 = void.map(|other| forgiven_by_both(invoice, other) + forgiven_by_both(other, invoice)).sum();
        // The credit that it used is given back. Changes during a period that is not owed are neither charged nor credited.
        let difference = brought_in(invoice).min(0) - prorated(invoice) + twice;
        if let Some(subscription) = self.subscription_mut(subscription_id) {
            subscription.balance_minor += difference;
            subscription.period_billed &= subscription.latest_invoice_id != Some(id);
        }
        self.conclude_invoice(place, InvoiceStatus::Void);
        true
    }
}

/// What an invoice took from the balance. Below zero for a credit.
fn brought_in(invoice: &Invoice) -> i64 {
    invoice.lines.iter().filter(|line| line.r#type != LineKind::Plan).map(|line| line.amount_minor).sum()
}

fn prorated(invoice: &Invoice) -> i64 {
    invoice.history.prorated_minor.unwrap_or(0)
}

/// An upgrade is billed on the invoice after its period's. Voiding either forgives it, and voiding both must not do so twice.
fn forgiven_by_both(earlier: &Invoice, later: &Invoice) -> i64 {
    if earlier.period + 1 == later.period { prorated(earlier).min(brought_in(later)).max(0) } else { 0 }
}
