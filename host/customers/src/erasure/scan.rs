//! Finding the copies that no column ties to the person, by reading the tenant's records from their first day on.
//! An index for each would cost every payment something, for the sake of a request that is rare.

use apipay_api_types::events::EVENT_TYPES;
use apipay_db::{
    ANSWER, Result, WorkerTx,
    erased::{INBOUND_REQUEST, Mentions, digest_of, digests_in},
};
use apipay_payments::inbound;
use apipay_types::Timestamp;
use serde_json::Value;
use sqlx::query;
use uuid::Uuid;

use super::{
    copies::{self, Rewritten},
    documents::Eraser,
    record::{Clues, Erasure, Position},
};

const BATCH: usize = 200;
/// Their events are listed on their intent.
const OF_PAYMENTS: [&str; 4] = ["payment_intent.", "payment_attempt.", "refund.", "chargeback."];

#[derive(Clone, Copy)]
enum Source {
    Events,
    Answers,
    Calls,
    Inbound,
}

const SOURCES: [Source; 4] = [Source::Events, Source::Answers, Source::Calls, Source::Inbound];

/// The time and the id of each record that was read.
type Read = Vec<(Timestamp, Uuid)>;

/// Reads and clears one batch. Gives where the next begins, or none at the end.
pub(super) async fn step(
    tx: &mut WorkerTx,
    erasure: &Erasure,
    eraser: &Eraser,
    from: Position,
) -> Result<(Option<Position>, Rewritten)> {
    tx.plan_afresh().await?;
    let mut rewritten = Rewritten::default();
    let read = match SOURCES.get(from.source) {
        Some(Source::Events) => {
            let read;
            (read, rewritten) = events(tx, erasure, eraser, from).await?;
            read
        }
        Some(Source::Answers) => answers(tx, erasure, eraser, from).await?,
        Some(Source::Calls) => calls(tx, erasure, from).await?,
        Some(Source::Inbound) => inbound_events(tx, erasure, from).await?,
        None => Vec::new(),
    };
    let next = match read.get(BATCH - 1) {
        Some(&(time, id)) => Some(Position { time, id, ..from }),
        None => (from.source + 1 < SOURCES.len()).then(|| erasure.start_of(from.run, from.source + 1)),
    };
    Ok((next, rewritten))
}

async fn events(tx: &mut WorkerTx, erasure: &Erasure, eraser: &Eraser, from: Position) -> Result<(Read, Rewritten)> {
    let is_listed = |name: &&str| OF_PAYMENTS.iter().any(|family| name.starts_with(family));
    let types: Vec<String> = EVENT_TYPES.into_iter().filter(|name| !is_listed(name)).map(str::to_owned).collect();
    let rows = query!(
        "SELECT id, body, created_at FROM apipay.events
         WHERE tenant_id = $1 AND livemode = $2 AND type = ANY($3) AND id > $4 ORDER BY id LIMIT $5",
        erasure.scope.tenant_id.uuid(),
        erasure.scope.livemode,
        &types,
        from.id,
        BATCH as i64
    );
    let rows = rows.fetch_all(tx.conn()).await?;
    let read = rows.iter().map(|row| (row.created_at, row.id)).collect();
    let events = rows.into_iter().map(|row| (row.id, row.body)).collect();
    Ok((read, copies::rewrite_events(tx, eraser, events).await?))
}

/// An answer stays stored, without the person, so that a late retry of its request still does nothing twice. Operators'
/// answers have the nil tenant.
async fn answers(tx: &mut WorkerTx, erasure: &Erasure, eraser: &Eraser, from: Position) -> Result<Read> {
    let rows = query!(
        r#"SELECT id, body AS "body!", created_at FROM apipay.idempotency_keys
           WHERE tenant_id = ANY($1) AND body IS NOT NULL AND created_at >= $2 AND (created_at, id) > ($2, $3)
           ORDER BY created_at, id LIMIT $4"#,
        &[erasure.scope.tenant_id.uuid(), Uuid::nil()],
        from.time,
        from.id,
        BATCH as i64
    );
    let rows = rows.fetch_all(tx.conn()).await?;
    for row in &rows {
        let Ok(mut answer) = serde_json::from_slice::<Value>(&tx.keyring().open(ANSWER, row.id, &row.body)?) else {
            continue;
        };
        if eraser.erase_in(&mut answer) {
            let update = query!(
                "UPDATE apipay.idempotency_keys SET body = $3::bytea WHERE id = $1 AND created_at = $2",
                row.id,
                row.created_at,
                tx.keyring().seal_json(ANSWER, row.id, &answer)?
            );
            update.execute(tx.conn()).await?;
        }
    }
    Ok(rows.iter().map(|row| (row.created_at, row.id)).collect())
}

/// A call about a gateway's event has no subject, and one that failed to save a card has one that was never stored.
async fn calls(tx: &mut WorkerTx, erasure: &Erasure, from: Position) -> Result<Read> {
    let rows = query!(
        r#"SELECT id, body AS "body!", created_at,
                  CASE WHEN (SELECT true FROM apipay.payment_methods WHERE id = c.subject
                             UNION ALL SELECT true FROM apipay.inscriptions WHERE id = c.subject LIMIT 1) IS NULL
                       THEN subject END AS never_stored
           FROM apipay.gateway_calls c
           WHERE tenant_id = $1 AND livemode = $2 AND id > $3 AND body IS NOT NULL
             AND (subject IS NULL OR method IN ('save_card', 'start_inscription'))
           ORDER BY id LIMIT $4"#,
        erasure.scope.tenant_id.uuid(),
        erasure.scope.livemode,
        from.id,
        BATCH as i64
    );
    let rows = rows.fetch_all(tx.conn()).await?;
    let texts = rows.iter().map(|row| Ok((row.id, tx.keyring().open_call(row.id, &row.body)?.into_bytes())));
    let texts = texts.collect::<Result<_>>()?;
    let theirs = about_the_person(tx, erasure, texts).await?;
    // The gateway may still send events about what such a call began.
    let begun = rows.iter().filter(|row| theirs.contains(&row.id)).filter_map(|row| row.never_stored);
    erasure.add_ids(tx, &begun.map(digest_of).collect::<Vec<_>>()).await?;
    query!("UPDATE apipay.gateway_calls SET body = NULL WHERE id = ANY($1)", &theirs).execute(tx.conn()).await?;
    Ok(rows.iter().map(|row| (row.created_at, row.id)).collect())
}

/// An event may be about several payments, or about a card, and its row names one payment at most.
async fn inbound_events(tx: &mut WorkerTx, erasure: &Erasure, from: Position) -> Result<Read> {
    let rows = query!(
        r#"SELECT id, request AS "request!", created_at FROM apipay.inbound_webhook_events
           WHERE tenant_id = $1 AND livemode = $2 AND id > $3 AND request IS NOT NULL AND processed_at IS NOT NULL
           ORDER BY id LIMIT $4"#,
        erasure.scope.tenant_id.uuid(),
        erasure.scope.livemode,
        from.id,
        BATCH as i64
    );
    let rows = rows.fetch_all(tx.conn()).await?;
    let text = |id, sealed| inbound::stored_text(&tx.keyring().open(INBOUND_REQUEST, id, sealed)?);
    let texts = rows.iter().map(|row| Ok((row.id, text(row.id, &row.request)?))).collect::<Result<_>>()?;
    let theirs = about_the_person(tx, erasure, texts).await?;
    let update =
        query!("UPDATE apipay.inbound_webhook_events SET request = NULL, error = NULL WHERE id = ANY($1)", &theirs);
    update.execute(tx.conn()).await?;
    Ok(rows.iter().map(|row| (row.created_at, row.id)).collect())
}

async fn about_the_person(tx: &mut WorkerTx, erasure: &Erasure, texts: Vec<(Uuid, Vec<u8>)>) -> Result<Vec<Uuid>> {
    let tenant_id = erasure.scope.tenant_id.uuid();
    let records: Vec<_> =
        texts.iter().map(|(id, text)| Mentions { id: *id, tenant_id, digests: digests_in(text) }).collect();
    let mut theirs = tx.about_erased(&records).await?;
    theirs.extend(texts.iter().filter(|(_, text)| has_clue(text, &erasure.clues)).map(|(id, _)| id));
    Ok(theirs)
}

/// Whole, so that `ana@example.com` is no clue to `mariana@example.com`.
fn has_clue(text: &[u8], clues: &Clues) -> bool {
    let text = String::from_utf8_lossy(text).to_lowercase().replace("%40", "@");
    let is_whole = |(at, clue): (usize, &str)| {
        !text[..at].ends_with(char::is_alphanumeric) && !text[at + clue.len()..].starts_with(char::is_alphanumeric)
    };
    clues.iter().any(|clue| text.match_indices(clue.as_str()).any(is_whole))
}
