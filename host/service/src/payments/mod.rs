//! Payments. The rules are the domain's; here they meet the database and the gateways.

pub mod admin;
pub mod browser;
mod confirm;
mod confirmation;
mod create;
mod desk;
mod draft;
mod errors;
mod hold;
mod input;
pub mod movements;
mod read;
mod recent;
pub mod refund_list;
pub mod refunds;
pub mod reviews;
mod routing;
mod setbacks;
mod turns;
mod views;

pub use confirm::confirm;
pub use confirmation::ConfirmIn;
pub(crate) use confirmation::gateway_params;
pub use create::create;
pub use desk::Caller;
pub(crate) use desk::Desk;
pub(crate) use errors::gateway_error_code;
pub use hold::{cancel, capture};
pub use input::{CaptureIn, PaymentIntentIn};
pub use read::{IntentQuery, LedgerQuery, get, get_transaction, list, list_transactions};
pub(crate) use recent::Recent;
pub(crate) use routing::named_account;
pub use views::*;
