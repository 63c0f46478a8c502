//! A call whose answer was lost is found again, or left undetermined. It is never denied.

use apipay_gateway::{ChargeStatus, GatewayError, RefundStatus, Unsettled};

use super::controls::{Buyer, Visit};
use super::merchant::Merchant;
use super::order::{Order, UNDER_WAY};
use super::stage::{LOSSES, Stage};
use super::steps::{Ready, Step};
use super::wire::{Loss, Mishap};
use crate::conformance::report::{Outcome, fail};

/// Past the hub's default `APIPAY_LOST_CALL_WAIT`.
const SECONDS_UNTIL_OVERDUE: u64 = 11 * 60;
const FIX: &str = "find it by `order_id` or `operation.id`; where the gateway cannot tell, report `undetermined`";

const MISHAPS: [(Mishap, &str); 3] = [
    (Mishap::AnswerLost, "no answer to"),
    (Mishap::ServerErrorAfter, "a 500 after"),
    (Mishap::RequestLost, "the gateway never getting"),
];

/// How the call goes when nothing is lost.
struct Normal {
    writes: Vec<String>,
    prompts_buyer: bool,
}

pub async fn check(stage: &mut Stage<'_>) {
    for step in Step::ALL {
        let rehearsal = stage.rehearse(LOSSES, step.name(), async |merchant| rehearse(merchant, step).await);
        let Some(normal) = rehearsal.await else { continue };
        for (write, request) in normal.writes.iter().enumerate() {
            // What comes before the last is most often a log-in.
            let mishaps = if write + 1 == normal.writes.len() { &MISHAPS[..] } else { &MISHAPS[..1] };
            for &(mishap, words) in mishaps {
                let name = format!("{}, with {words} {request}", step.name());
                let loss = Loss { write, mishap };
                stage.play(LOSSES, &name, async |merchant| lose(merchant, step, loss, &normal).await).await;
            }
        }
    }
}

async fn rehearse(merchant: &Merchant<'_>, step: Step) -> Outcome<Normal> {
    let Ready { mut order, call, .. } = step.reach(merchant).await?;
    order.perform(&call).await?;
    Ok(Normal { writes: merchant.writes.take(), prompts_buyer: step == Step::Create && order.prompts_buyer() })
}

async fn lose(merchant: &Merchant<'_>, step: Step, loss: Loss, normal: &Normal) -> Outcome {
    let Ready { mut order, call, operation, kind } = step.reach(merchant).await?;
    let before = merchant.books().await?;
    let result = order.attempt(&call, Some(loss)).await?;
    // A page that was opened is in no books.
    let last_arrived = loss.mishap != Mishap::RequestLost && loss.write + 1 == normal.writes.len();
    let done = last_arrived || merchant.books().await? != before;

    match result {
        Ok(_) if step.is_settled(&order) => return follow(&mut order, step, normal).await,
        Ok(_) | Err(GatewayError::Unknown(_)) => {}
        Err(error) if done => {
            return fail(
                format!("it said that nothing was done ({error}), but the gateway had done it"),
                "return `unknown` when a write gets no answer or a 5xx",
            );
        }
        Err(_) => return Ok(()),
    }

    let unsettled = |overdue| Some(Unsettled { operation: operation.clone(), kind: kind.clone(), overdue });
    // The early look may fail at a real gateway, so the late one must do without what it learnt.
    let mut early = order.clone();
    early.look_up(unsettled(false), Vec::new()).await?;
    let gave_up_early = merchant.way.token.is_some() && early.is_closed() && early.charges.is_empty();
    if !gave_up_early {
        follow(&mut early, step, normal).await?;
    }
    merchant.wait(SECONDS_UNTIL_OVERDUE).await?;
    if order.look_up(unsettled(true), Vec::new()).await?.not_performed && done {
        return fail("it reported `not_performed`, but the gateway had done it", FIX);
    }
    follow(&mut order, step, normal).await
}

/// Takes the payment on from what the plugin has reported, as the hub and the buyer would.
async fn follow(order: &mut Order<'_>, step: Step, normal: &Normal) -> Outcome {
    let books = order.merchant.books().await?;
    order.invents_nothing(&books)?;
    if !step.is_settled(order) {
        return Ok(());
    }
    let taken = books.charges(&[ChargeStatus::Authorized, ChargeStatus::Captured]);
    if order.is_closed() && order.captured().is_empty() && !taken.is_empty() {
        return fail("it reported that the payment ended unpaid, but the gateway had taken the money", FIX);
    }
    if order.refunds.iter().any(|refund| refund.status == RefundStatus::Failed) && !books.refunds(&UNDER_WAY).is_empty()
    {
        return fail("it reported that the refund failed, but the gateway had made it", FIX);
    }
    let can_be_paid = normal.prompts_buyer || (order.awaits_buyer() && order.action.is_some());
    if step == Step::Create
        && can_be_paid
        && let Visit::Paid(returned) = order.visit(Buyer::default()).await?
    {
        if !order.is_watched() {
            return fail("it ended the payment, but the gateway had asked the buyer, who then paid", FIX);
        }
        order.come_back(returned).await?;
    }
    order.catch_up(0).await
}
