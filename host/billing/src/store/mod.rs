//! The rows of subscriptions and invoices. Each travels as JSON whose keys are its columns.

mod load;
mod read;
mod save;

pub(crate) use load::{Named, Rows, clock_times, load, lock};
pub(crate) use read::{InvoiceFilter, SubscriptionFilter, invoice, invoices, subscription, subscriptions};
pub(crate) use save::{save_invoices, save_subscriptions};
