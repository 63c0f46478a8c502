//! What a merchant sends and sees of a payment, in answers and in events alike.

mod activity;
mod attempt;
mod errors;
mod input;
mod intent;
pub mod methods;
pub mod order;
mod parts;

pub use activity::*;
pub use attempt::*;
pub use input::*;
pub use intent::*;
pub use methods::{FieldOptionOut, FieldOut, MethodOut, Text};
pub use order::{Item, Payer, Shipping};
pub use parts::*;
