//! The plugin against scripted answers, for what the simulator cannot be made to say.

mod creating;
mod reading;
mod refunding;
mod signatures;

use apipay_plugin_sdk::testing::{self, FakeHost};
use apipay_plugin_sdk::{
    Account, Gateway, NextAction, Observation, OperationKind, Payment, Progress, Redirect, Result, Source, Unsettled,
};
use apipay_plugin_wompi::Wompi;
use serde_json::{Value, json};

const AMOUNT: u64 = 4_950_000;
const CONSENTS: [(&str, &str); 2] = [("accept_terms", "true"), ("accept_personal_data", "true")];

fn connect_with(changes: &[(&str, &str)]) -> (FakeHost, Account) {
    let usual = [
        ("public_key", "pub_test_example"),
        ("private_key", "prv_test_example"),
        ("integrity_secret", "test_integrity_example"),
        ("events_secret", "test_events_example"),
    ];
    let host = FakeHost::of::<Wompi>();
    let account = host.account(&[changes, &usual].concat());
    (host, account)
}

fn connect() -> (FakeHost, Account) {
    connect_with(&[])
}

fn order() -> Payment {
    testing::payment(AMOUNT, "COP", 2)
}

fn create(account: &Account, payment: &Payment, source: Source) -> Result<Observation> {
    Wompi::create_payment(account, payment, &testing::operation(), &source, &Vec::new())
}

fn page(account: &Account, payment: &Payment) -> Redirect {
    match create(account, payment, Source::Hosted).expect("a page").progress {
        Progress::AwaitingBuyer(Some(NextAction::Redirect(page))) => page,
        other => panic!("{other:?}"),
    }
}

/// A payment whose hosted page is open.
fn opened(account: &Account) -> Payment {
    let mut payment = order();
    let seen = create(account, &payment, Source::Hosted).expect("a page");
    testing::remember(&mut payment, &seen);
    payment
}

fn transaction(id: &str, status: &str) -> Value {
    json!({
        "id": id, "status": status, "reference": order().order_id, "amount_in_cents": AMOUNT, "currency": "COP",
        "payment_method_type": "CARD", "created_at": "2026-01-01T00:00:00.000Z",
    })
}

fn with(mut object: Value, name: &str, value: impl Into<Value>) -> Value {
    object[name] = value.into();
    object
}

fn data(inner: impl Into<Value>) -> Value {
    json!({"data": inner.into()})
}

fn merchant() -> Value {
    let document = |token| json!({"acceptance_token": token, "permalink": format!("https://wompi.example/{token}")});
    data(json!({"id": 7, "presigned_acceptance": document("terms"), "presigned_personal_data_auth": document("data")}))
}

fn refusal(messages: Value) -> Value {
    json!({"error": {"type": "INPUT_VALIDATION_ERROR", "messages": messages}})
}

fn lost(kind: OperationKind, overdue: bool) -> Unsettled {
    Unsettled { operation: testing::operation(), kind, overdue }
}
