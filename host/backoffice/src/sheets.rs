//! What each CSV export holds.

use apipay_http::pages::major_units;
use serde_json::Value;

use crate::{api::text, pages};

pub struct Sheet {
    /// As in its address and its file's name.
    pub name: &'static str,
    /// The list of the admin API that it is made from.
    pub list: &'static str,
    /// Paths in an item of that list.
    pub columns: &'static [&'static str],
    /// Adds to an item what the columns need and the API does not give.
    complete: fn(&mut Value),
}

pub const SHEETS: &[Sheet] = &[
    Sheet {
        name: "payments",
        list: pages::PAYMENTS,
        columns: &[
            "id",
            "created_at",
            "tenant_id",
            "livemode",
            "status",
            "amount",
            "currency",
            "amount_minor",
            "amount_captured_minor",
            "amount_refunded_minor",
            "gateway_id",
            "gateway_reference",
            "reference",
            "description",
            "customer_ref",
            "email",
            "card.brand",
            "card.last4",
            "failure.code",
            "amount_requested_minor",
            "amount_refund_pending_minor",
            "refund_failed",
            "amount_disputed_minor",
            "amount_charged_back_minor",
        ],
        complete: use_captured_amount,
    },
    Sheet {
        name: "movements",
        list: pages::MOVEMENTS,
        columns: &[
            "effective_at",
            "type",
            "amount",
            "currency",
            "amount_minor",
            "reversal",
            "surplus",
            "reference",
            "payment_intent_id",
            "transaction_id",
            "gateway_id",
            "gateway_reference",
            "tenant_id",
            "livemode",
        ],
        complete: |_| {},
    },
];

impl Sheet {
    /// `amount` is `amount_minor` in major units.
    pub fn row(&self, mut item: Value) -> Vec<String> {
        (self.complete)(&mut item);
        let minor = item["amount_minor"].as_i64().unwrap_or_default();
        let sign = if minor < 0 { "-" } else { "" };
        let cell = |column: &&str| match *column {
            "amount" => format!("{sign}{}", major_units(minor.unsigned_abs(), &text(&item, "currency"))),
            number if item[number].is_number() => text(&item, number),
            other => inert(text(&item, other)),
        };
        self.columns.iter().map(cell).collect()
    }
}

/// Once money has moved, a payment's amount is what moved.
fn use_captured_amount(payment: &mut Value) {
    payment["amount_requested_minor"] = payment["amount_minor"].clone();
    if payment["amount_captured_minor"] != 0 {
        payment["amount_minor"] = payment["amount_captured_minor"].clone();
    }
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. One that splits at
/// semicolons, as Excel does in much of the world, can find such a start in the middle of our cell.
fn inert(cell: String) -> String {
    let defuse = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if start.starts_with(['=', '+', '-', '@']) { format!("'{part}") } else { part.to_owned() }
    };
    cell.split_inclusive([';', '\t', '\r', '\n']).map(defuse).collect()
}
