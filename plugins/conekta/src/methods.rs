//! The ways to pay that a buyer can name.

use apipay_plugin_sdk::{Field, Label, Method};

pub const CASH: &str = "oxxo";
pub const TRANSFER: &str = "spei";

/// A price has 32 bits.
pub const MAX_AMOUNT: u64 = i32::MAX.unsigned_abs() as u64;

pub fn all() -> Vec<Method> {
    let with_buyer = |method: Method| method.field(Field::name()).field(Field::email()).field(Field::phone("MX"));
    // Which chains take the cash depends on the merchant's contract, so the name has none.
    let cash = Method::new(CASH, Label::new("Cash at a store", "Efectivo en tienda", "Dinheiro em loja"));
    let transfer = Method::new(TRANSFER, Label::new("SPEI transfer", "Transferencia SPEI", "Transferência SPEI"));
    // A card has the flows' payer fields instead, since its holder may have a phone of any country.
    [Method::card(), with_buyer(cash), with_buyer(transfer)].map(|method| method.at_most(MAX_AMOUNT)).into()
}
