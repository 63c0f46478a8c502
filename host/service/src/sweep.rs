//! Looks an account's paid payments up again, for the disputes and refunds that no webhook told of.
//! It makes one look-up at a time for each account, which keeps it far inside a gateway's rate limit.

use std::time::{Duration, Instant};

use apipay_domain::{AccountId, IntentId, Scope, now, payment::Ending};

use crate::{Hub, Result, payments::Desk};

/// Card networks give a buyer 120 days to dispute, and the case then takes weeks.
const LOOK_BACK: Duration = Duration::from_secs(180 * 24 * 3600);
/// A payment is looked up in one sweep of this many, if the account's webhooks are silent; in each, while it is younger.
const ROUNDS_WHEN_SILENT: u32 = 7;
/// The same if they arrive, since a gateway may be set to send only some of its events.
const ROUNDS_WHEN_HEARD: u32 = 30;
const BATCH: u16 = 1_000;
/// Shorter than any lease, so that a step ends before the sweep is claimed again.
const STEP_TIME: Duration = Duration::from_secs(4);
const PAUSE_AFTER_ERROR: Duration = Duration::from_secs(60);

/// Takes the account's sweep one step further.
pub(crate) async fn advance(hub: &Hub, scope: Scope, account: AccountId) -> Result<()> {
    let (interval, step_began) = (hub.config.sweep_interval, Instant::now());
    let desk = Desk::open(hub, scope).await?;
    let mut tx = hub.store.tenant(scope.tenant_id).await?;
    let mut sweep = tx.sweep(account).await?;
    if sweep.position.is_none() {
        let next = sweep.started_at + interval;
        if now() < next {
            tx.save_sweep(account, sweep, next).await?;
            return Ok(tx.commit().await?);
        }
        sweep.started_at = now();
    }
    let heard = tx.has_heard_from_gateway(account, sweep.started_at - interval).await?;
    let batch = tx.paid_payments(scope.livemode, account, sweep.started_at - LOOK_BACK, sweep.position, BATCH).await?;
    tx.commit().await?;

    let rounds = if heard { ROUNDS_WHEN_HEARD } else { ROUNDS_WHEN_SILENT };
    let (mut finished, mut pause) = (batch.len() < usize::from(BATCH), Duration::ZERO);
    for (id, created_at, own) in batch {
        if created_at > sweep.started_at {
            finished = true;
            break;
        }
        sweep.position = Some(id.uuid());
        let young = !heard && sweep.started_at < created_at + interval * ROUNDS_WHEN_SILENT;
        if !own || !(young || has_its_turn(id, sweep.round, rounds)) {
            continue;
        }
        if !look_up(&desk, id).await? {
            pause = PAUSE_AFTER_ERROR.min(interval);
        }
        if !pause.is_zero() || step_began.elapsed() >= STEP_TIME {
            finished = false;
            break;
        }
    }
    if finished {
        (sweep.round, sweep.position) = (sweep.round + 1, None);
    }
    let mut tx = hub.store.tenant(scope.tenant_id).await?;
    tx.save_sweep(account, sweep, if finished { sweep.started_at + interval } else { now() + pause }).await?;
    Ok(tx.commit().await?)
}

/// The end of a UUIDv7 is random, which spreads payments evenly over the rounds.
fn has_its_turn(id: IntentId, round: i64, rounds: u32) -> bool {
    let lot = id.uuid().as_u64_pair().1 & u64::from(u32::MAX);
    (lot + round.unsigned_abs()).is_multiple_of(rounds.into())
}

/// False if the gateway did not answer. A payment that is busy is being heard of anyway.
async fn look_up(desk: &Desk<'_>, id: IntentId) -> Result<bool> {
    let mut draft = desk.lock(id).await?;
    draft.catch_up()?;
    match draft.payment.sweep(&draft.cx) {
        Some(turn) => Ok(!matches!(desk.run_alone(draft, turn).await?, Ending::NothingDone(_) | Ending::Unknown(_))),
        None => draft.commit().await.map(|()| true),
    }
}
