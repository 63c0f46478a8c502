//! The rules of billing, with no I/O: when periods begin, what is owed, and which card is tried when.

mod account;
mod collect;
mod invoice;
mod period;
mod plan;
mod proration;
mod raw_id;
mod renew;
mod requests;
mod retries;
mod settle;
mod subscription;
mod void;

pub use account::{Account, Effect, InvoiceEvent, Seen};
pub use invoice::{Collecting, Invoice, InvoiceFailure, InvoiceStatus, Line, LineKind, Payer, Setback, Token};
pub use period::{Cadence, Interval};
pub use plan::Plan;
pub use proration::unused;
pub use requests::{Change, NewSubscription, Progress, Refusal};
pub use retries::{Card, MAX_DECLINES};
pub use subscription::{CancelReason, Subscription, SubscriptionStatus};
