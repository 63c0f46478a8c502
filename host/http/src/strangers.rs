//! Requests whose sender has shown no secret: what they may hold, and how a flood of them is slowed.

use std::{cell::Cell, time::Duration};

use apipay_api_types::Result;

use crate::connections::{Connection, Waiting};

/// A flood mostly waits for its answers, so this bounds what it costs to one request a second for each connection.
const DELAY: Duration = Duration::from_secs(1);

struct Sender {
    connection: Option<Connection>,
    known: Cell<bool>,
}

tokio::task_local! {
    static SENDER: Sender;
}

/// On a response that is no error, but that anyone could have had the hub work for.
#[derive(Clone, Copy)]
pub(crate) struct Unproven;

pub(crate) fn scope<F: Future>(connection: Option<Connection>, request: F) -> impl Future<Output = F::Output> {
    SENDER.scope(Sender { connection, known: Cell::new(false) }, request)
}

/// The request has shown a secret key, an operator's credential or a gateway's signature.
pub fn note_known() {
    let note = |sender: &Sender| {
        sender.known.set(true);
        sender.connection.iter().for_each(Connection::note_known_caller);
    };
    SENDER.try_with(note).ok();
}

pub(crate) fn is_known() -> bool {
    SENDER.try_with(|sender| sender.known.get()).unwrap_or(false)
}

pub(crate) fn begin_waiting() -> Waiting {
    Waiting::on(SENDER.try_with(|sender| sender.connection.clone()).ok().flatten())
}

/// Runs `check`, which holds `bytes` and changes nothing, unless its room is needed or its client leaves.
pub(crate) async fn while_unproven<T>(bytes: usize, check: impl Future<Output = Result<T>>) -> Result<T> {
    let mut waiting = begin_waiting();
    waiting.hold(bytes)?;
    let outcome = waiting.until_ended(check).await?;
    waiting.finish().and(outcome)
}

pub(crate) async fn delay(connection: Option<Connection>) {
    Waiting::on(connection).until_ended(tokio::time::sleep(DELAY)).await.ok();
}
